"""Writing a hand as PHH, in the order in which PokerKit expects its actions."""

from collections.abc import Iterable
from datetime import time
from decimal import Decimal

from poker_domain.base.errors import HistoryError
from poker_domain.base.money import Amount, Unit
from poker_domain.base.sentences import say
from poker_domain.betting.stakes import FIXED_LIMIT
from poker_domain.histories.audit import Outcome
from poker_domain.histories.deal_order import faces_up
from poker_domain.histories.phh import VARIANTS
from poker_domain.histories.phh.toml import write_toml
from poker_domain.histories.replay import Replay
from poker_domain.histories.transcript import (
    BLINDS_IN_POSITION,
    CHIPS,
    PLAY_MONEY,
    TOURNAMENT_CHIPS,
    UNKNOWN_STACK,
    Transcript,
)
from poker_domain.play import stud_order
from poker_domain.play.dealer import Held, known, write_held
from poker_domain.rules.cards import Card, Cards
from poker_domain.rules.variants import BY_NAME, Variant

CODES = {game: code for code, game in VARIANTS.items()}


def joined(cards: Iterable[Card | None]) -> str:
    return write_held(cards).replace(" ", "")


class Writer(Replay):
    """Replays a hand a second time, knowing how it ends, and writes each action in its turn."""

    def __init__(self, ended: Replay, outcome: Outcome) -> None:
        super().__init__(ended.transcript)
        self.ended, self.amount = ended, Unit(ended.transcript.places).amount
        self.won = outcome.won
        self.written: list[str] = []
        seats = len(self.hands)
        self.antes, self.blinds = [0] * seats, [0] * seats
        self.bring_in_size = self.transcript.bring_in
        self.early_folds: set[int] = set()
        self.to_deal: dict[int, int] = {}  # How many cards each seat is owed on this street.
        self.has_shown = False

    def write(self) -> list[str]:
        self.run()
        self.deal_cards()
        live = self.betting.live
        if len(live) > 1 and (self.ended.shown or self.ended.mucked):
            self.show_down()
        return self.written

    def tell(self, kind: str, seat: int, amount: int = 0, cards: Held = ()) -> None:
        bets, player = self.betting.bets, f"p{seat + 1}"
        if kind in ("ante", "big_blind_ante", "dead_blind"):
            self.antes[seat] += amount
        elif kind in BLINDS_IN_POSITION:
            self.blinds[seat] = bets[seat]
        elif kind == "late_blind":
            self.blinds[seat] = -bets[seat]
        elif kind == "street" and not seat:
            street = self.rules.streets[self.street]
            self.written += [f"d db {joined(cards)}"] if cards else []
            count = 0 if cards else street.down + street.up
            self.to_deal = dict.fromkeys(self.betting.live, count) if count else {}
        elif kind in ("draw", "stand_pat"):
            self.written.append(f"{player} sd {joined(cards)}".rstrip())
            self.to_deal |= {seat: len(cards)} if cards else {}
        elif kind == "bring_in":
            self.bring_in_size = max(amount, self.bring_in_size)
            self.written.append(f"{player} pb")
        elif kind in ("bet", "raise", "complete"):
            self.written.append(f"{player} cbr {self.amount(bets[seat])}")
        elif kind in ("fold", "check", "call"):
            self.written.append(f"{player} {'f' if kind == 'fold' else 'cc'}")

    def deal_cards(self) -> None:
        """Write the street's deals, once the record has had its chance to name the cards."""
        if not self.to_deal:
            return
        is_draw = self.rules.streets[-1].draw
        for seat, count in sorted(self.to_deal.items()):
            size = len(self.hands[seat])
            cards = (self.hands if is_draw else self.ended.hands)[seat][size - count : size]
            self.written.append(f"d dh p{seat + 1} {joined(cards)}")
        self.to_deal = {}
        if self.rules.is_stud and len(self.betting.live) > 1 and (up_cards := self.up_cards()):
            choose = stud_order.best_showing if self.street else stud_order.brings_it_in
            self.betting.begin_round(choose(self.rules, up_cards), self.transcript.big_blind)

    def up_cards(self) -> dict[int, Cards]:
        faces = faces_up(self.rules)
        showing = {
            seat: known(card for card, up in zip(self.hands[seat], faces, strict=False) if up)
            for seat in self.betting.live
        }
        return {seat: cards for seat, cards in showing.items() if cards}

    def fold(self, seat: int, shown: Held | None = None) -> None:
        """A fold out of turn waits for its turn."""
        self.early_folds.add(seat)
        self.catch_up()

    def catch_up(self) -> None:
        self.deal_cards()
        while (to_act := self.betting.to_act) and to_act[0] in self.early_folds:
            self.early_folds.remove(to_act[0])
            super().fold(to_act[0])

    def call(self, seat: int, amount: int | None) -> None:
        self.catch_up()
        total = self.betting.bets[seat] + (amount or 0)
        if self.posts_short_blind(seat, total):
            self.betting.call(seat, amount or 0)
            self.written += [f"p{seat + 1} cc"] if self.betting.stacks[seat] else []
        elif total > max(self.betting.bets):
            # The bring-in was short, or its player was all in. PHH passes it to the next.
            (super().raise_to if any(self.betting.bets) else super().bring_in)(seat, total)
        elif amount or seat in self.betting.to_act:
            super().call(seat, amount)
        self.catch_up()

    def raise_to(self, seat: int, total: int) -> None:
        self.catch_up()
        betting = self.betting
        if not betting.could_be_called(seat):  # A site lets a seat raise all the same.
            self.call(seat, min(max(betting.bets), total) - betting.bets[seat])
            return
        self.posts_short_blind(seat, min(betting.highest, total))
        super().raise_to(seat, total)
        self.catch_up()

    def posts_short_blind(self, seat: int, total: int) -> bool:
        """PHH cannot say that a short blind is owed in full, so whoever first pays it posts it."""
        if self.street or self.rules.is_stud or total <= max(self.betting.bets):
            return False
        self.blinds[seat] = -total
        return True

    def bring_in(self, seat: int, amount: int) -> None:
        self.deal_cards()
        super().bring_in(seat, amount)

    def discard(self, seat: int, cards: Held) -> None:
        if seat in self.drawn or not self.drawn:
            self.deal_cards()
        super().discard(seat, cards)

    def next_street(self, run: int, board: Cards) -> None:
        self.deal_cards()
        betting = self.betting
        if len(betting.live) > 1 and not betting.can_go_on() and not self.has_shown:
            self.has_shown = True
            self.written += filter(None, map(self.shown_hand, betting.live))
        super().next_street(run, board)

    def show(self, seat: int, cards: Held | None) -> None:
        """Hands are shown where PHH expects it, and not where the record did."""

    def see(self, seat: int, cards: Held) -> None:
        """The deal already names these cards."""

    def muck(self, seat: int, _: object = None) -> None:
        """This waits for the showdown."""

    def shown_hand(self, seat: int) -> str | None:
        cards = self.ended.hands[seat][: len(self.hands[seat])]
        gave_up = seat not in self.ended.betting.live or seat in self.ended.mucked
        if gave_up or (None in cards and not self.won[seat]):
            return None
        return f"p{seat + 1} sm {joined(cards)}"

    def show_down(self) -> None:
        shown = {seat: self.shown_hand(seat) for seat in self.betting.live}
        self.written += [line for line in shown.values() if line and line not in self.written]
        self.written += [f"p{seat + 1} sm" for seat, line in shown.items() if not line]


def write_phh(ended: Replay, outcome: Outcome) -> str:
    transcript, rules = ended.transcript, ended.rules
    code = CODES.get((rules.name, transcript.limit)) if rules == BY_NAME.get(rules.name) else None
    if transcript.cancelled:
        raise HistoryError("history.cancelled_in_phh")
    if code is None:
        raise HistoryError("history.not_in_phh", game=GameName(rules, transcript.limit))
    writer = Writer(ended, outcome)
    actions, amount = writer.write(), writer.amount

    def by_seat(units: Iterable[int]) -> list[Amount]:
        return [Decimal("inf") if n > UNKNOWN_STACK // 2 else amount(n) for n in units]

    def by_position(units: list[int]) -> list[Amount]:
        return by_seat(units[::-1] if len(units) == 2 else units)

    is_fixed, stacks = transcript.limit == FIXED_LIMIT, transcript.stacks
    antes = [amount for kind, _, amount in transcript.posts if kind == "ante"]
    is_plain_ante = sum(antes) >= sum(writer.antes) and len(antes) > 1
    fields: dict[str, object] = {
        "variant": code,
        "ante_trimming_status": transcript.trims_antes and is_plain_ante,
        "antes": by_position(writer.antes),
        "blinds_or_straddles": None if rules.is_stud else by_position(writer.blinds),
        "bring_in": amount(writer.bring_in_size or 1) if rules.is_stud else None,
        "small_bet" if is_fixed else "min_bet": amount(transcript.big_blind),
        "big_bet": amount(transcript.big_bet) if is_fixed else None,
        "starting_stacks": by_seat(stacks),
        "actions": actions,
        **describe(transcript),
    }
    if outcome.finished:
        fields["finishing_stacks"] = by_seat(map(sum, zip(stacks, outcome.net, strict=True)))
        fields["winnings"] = by_seat([max(won, 0) for won in outcome.won])
    # PHH has no fields for these, and lets a user add any that start with an underscore.
    payments = {kind: by_seat(paid) for kind, paid in ended.payments.items()}
    fields |= {
        "_rake": amount(outcome.rake) or None,
        "_house_money": amount(transcript.house_money) or None,
        "_cash_outs": payments.get("cash_out"),
        "_insurance": payments.get("insurance"),
        "_other_boards": list(map(joined, ended.boards[1:])) or None,
    }
    return write_toml(fields)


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
    if transcript.time:
        date, _, clock = transcript.time.partition("T")
        fields |= zip(("year", "month", "day"), map(int, date.split("-")), strict=True)
        fields["time"] = read_clock(clock)
    return fields | {
        "_hero": None if transcript.hero is None else transcript.hero + 1,
        "_tournament": transcript.tournament,
        "_play_money": currency == PLAY_MONEY or None,
        "_capped": transcript.capped or None,
    }


def read_clock(text: str) -> time | None:
    try:
        return time.fromisoformat(text)
    except ValueError:
        return None


class GameName:
    """A game in an error, which is named once the language is known."""

    def __init__(self, rules: Variant, limit: str) -> None:
        self.rules, self.limit = rules, limit

    def explain(self, lang: str) -> str:
        size = self.rules.hand_size
        is_usual = size == BY_NAME.get(self.rules.name, self.rules).hand_size
        cards = [] if is_usual else [say(lang, "many_cards", count=size)]
        return ", ".join([self.rules.explain(lang), *cards, say(lang, f"limit.{self.limit}")])
