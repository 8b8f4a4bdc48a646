"""Writing a hand as PHH."""

from collections.abc import Iterable
from decimal import Decimal

from poker_domain.base.errors import HistoryError
from poker_domain.base.money import Amount
from poker_domain.betting.stakes import FIXED_LIMIT
from poker_domain.histories.audit import Outcome
from poker_domain.histories.game_type import GameType
from poker_domain.histories.phh import VARIANTS
from poker_domain.histories.phh.action_writing import ActionWriter, joined
from poker_domain.histories.phh.forced_bets import by_position
from poker_domain.histories.phh.time_fields import write_time
from poker_domain.histories.phh.toml import write_toml
from poker_domain.histories.replay import Replay
from poker_domain.histories.transcript import (
    CHIPS,
    PLAY_MONEY,
    TOURNAMENT_CHIPS,
    UNKNOWN_STACK,
    Transcript,
)
from poker_domain.rules.variants import BY_NAME

CODES = {game: code for code, game in VARIANTS.items()}


def write_phh(ended: Replay, outcome: Outcome) -> str:
    transcript, rules, stakes = ended.transcript, ended.rules, ended.transcript.stakes
    code = CODES.get((rules.name, stakes.limit)) if rules == BY_NAME.get(rules.name) else None
    if transcript.cancelled:
        raise HistoryError("history.cancelled_in_phh")
    if code is None:
        raise HistoryError("history.not_in_phh", game=GameType.of(rules, stakes.limit))
    writer = ActionWriter(ended, outcome)
    actions, amount, forced = writer.write(), ended.flow.amount, writer.forced_bets
    if rules.is_stud and any(forced.blinds):
        raise HistoryError("history.stud_blinds_in_phh")

    def by_seat(units: Iterable[int]) -> list[Amount]:
        return [Decimal("inf") if n > UNKNOWN_STACK // 2 else amount(n) for n in units]

    is_fixed, stacks = stakes.limit == FIXED_LIMIT, transcript.stacks
    # PHH wants a bring-in above 0, but a site names none when the opener bets in full.
    bring_in = writer.bring_in or (1 if transcript.site else 0)
    antes = [amount for kind, _, amount in transcript.posts if kind == "ante"]
    is_plain_ante = sum(antes) >= sum(forced.antes) and len(antes) > 1
    fields: dict[str, object] = {
        "variant": code,
        "ante_trimming_status": transcript.trims_antes and is_plain_ante,
        "antes": by_position(by_seat(forced.antes)),
        "blinds_or_straddles": None if rules.is_stud else by_position(by_seat(forced.blinds)),
        "bring_in": amount(bring_in) if rules.is_stud else None,
        "small_bet" if is_fixed else "min_bet": stakes.small_bet,
        "big_bet": stakes.big_bet if is_fixed else None,
        "starting_stacks": by_seat(stacks),
        **describe(transcript),
    }
    if outcome.finished:
        fields["finishing_stacks"] = by_seat(map(sum, zip(stacks, outcome.net, strict=True)))
        fields["winnings"] = by_seat([max(won, 0) for won in outcome.won])
    # PHH has no fields for these, and lets a user add any that start with an underscore.
    payments = {kind: by_seat(paid) for kind, paid in ended.payments.items()}
    posts = [[kind, 0 if at is None else at + 1, amount(n)] for kind, at, n in forced.posts]
    # A rake that was only inferred is not stated, so that the audit still doubts it.
    knows_rake = outcome.finished and (transcript.rake is not None or not outcome.rake)
    fields |= {
        "_forced_bets": None if forced.are_exact() else posts,
        "_big_bet": None if is_fixed or stakes.big_bet == stakes.small_bet else stakes.big_bet,
        "_rake": amount(outcome.rake) if knows_rake else None,
        "_cap": stakes.cap or 0 if is_fixed else None,
        "_house_money": amount(transcript.house_money) or None,
        "_cash_outs": payments.get("cash_out"),
        "_insurance": payments.get("insurance"),
        "_side_bets": payments.get("side_bet"),
        "_other_boards": list(map(joined, ended.boards[1:])) or None,
    }
    # Every hand needs its actions, so with those last, one that is cut cannot pass for whole.
    return write_toml(fields | {"actions": actions})


def describe(transcript: Transcript) -> dict[str, object]:
    number, currency = transcript.id, transcript.currency
    is_whole = number and number.isascii() and number.isdigit() and number == str(int(number))
    fields: dict[str, object] = {
        "venue": transcript.site,
        "hand": int(number) if number and is_whole and len(number) < 19 else number,
        "table": transcript.table,
        "players": [name or "" for name in transcript.names] if any(transcript.names) else None,
        "currency": None if currency in (CHIPS, PLAY_MONEY, TOURNAMENT_CHIPS) else currency,
    }
    fields |= write_time(transcript.time)
    return fields | {
        "_hero": None if transcript.hero is None else transcript.hero + 1,
        "_log": transcript.log,
        "_tournament": transcript.tournament,
        "_play_money": currency == PLAY_MONEY or None,
        "_aliases": not transcript.lasting_names or None,
        "_capped": transcript.capped or None,
    }
