"""What one hand adds to a player's review. It is also a row of the CSV file."""

import csv
from io import StringIO
from typing import NamedTuple

from poker_domain.base.money import Amount
from poker_domain.base.plain_text import spreadsheet_text
from poker_domain.base.record import jsonable
from poker_domain.histories.history import History
from poker_domain.histories.replay import Replay
from poker_domain.rules.cards import write_cards
from poker_domain.rules.wilds import write_wild
from poker_domain.tracker.upsets import upset_of

POSITIONS = ("early", "middle", "cutoff", "button", "small-blind", "big-blind", "stud")


class HandResult(NamedTuple):
    """A statistic is None if the hand gave the player no chance of it."""

    site: str | None
    hand: str | None
    time: str | None
    variant: str
    currency: str
    big_blind: Amount
    player: str
    position: str
    cards: str
    board: str
    pot: Amount
    net: Amount
    expected_net: Amount
    rake: float  # The player's share of it, by what they put in.
    insurance: Amount
    all_in_equity: float | None  # The share of the pots within reach that was theirs on average.
    all_in_spread: float | None  # The standard deviation of its result. None after a cash-out.
    vpip: bool | None
    pfr: bool | None
    three_bet: bool | None
    went_to_showdown: bool | None
    won_at_showdown: bool | None
    findings: int
    file: str
    line: int
    moment: str | None  # `time` with its offset from UTC, if the record gives a zone.
    tournament: str | None
    limit: str
    hand_size: int
    wild: str
    expected_is_exact: bool
    cashed_out: bool
    upset: str | None  # "bad-beat" or "lucky-win".

    @classmethod
    def csv_header(cls) -> str:
        """Return the first line of a CSV file, with the mark that tells Excel that it is UTF-8."""
        return "\ufeff" + ",".join(cls._fields) + "\n"

    def to_csv(self) -> str:
        """Return one line of CSV, in which no text can be taken for a formula."""
        text = StringIO()
        csv.writer(text, lineterminator="\n").writerow(map(cell, self))
        return text.getvalue()

    def to_dict(self) -> dict[str, object]:
        return {name: jsonable(value) for name, value in self._asdict().items()}


def cell(value: object) -> object:
    if isinstance(value, str):
        return spreadsheet_text(value)
    if isinstance(value, float):
        return f"{value:.4f}"
    return int(value) if isinstance(value, bool) else jsonable(value)


def result_of(hand: History, seat: int, file: str, line: int) -> HandResult:
    replay, outcome = hand._replay, hand._outcome
    scale, put_in = 10**hand._transcript.places, sum(outcome.put_in)
    equity = spread = upset = None
    cashed_out = hand._cashed_out(seat)
    expected = net = hand.net[seat]
    if seat in replay.betting.live and (all_in := hand._all_in):
        most, deviation = all_in.spread(seat)
        equity = all_in.means[seat] / most if most else 0.0
        if not cashed_out:
            expected, spread = hand.expected_net[seat], deviation / scale
            upset = upset_of(hand, seat, equity)
    went_to_showdown, won = showdown_statistics(replay, seat, outcome.won[seat] > 0)
    insurance = replay.payments.get("insurance")
    return HandResult(
        hand.site,
        hand.id,
        hand.time,
        replay.rules.name,
        hand.currency,
        hand._amount(hand._transcript.big_blind),
        hand.labels[seat],
        position_of(replay, seat),
        write_cards(filter(None, replay.hands[seat])),
        " / ".join(map(write_cards, replay.boards)),
        hand.pot,
        net,
        expected,
        outcome.rake * outcome.put_in[seat] / put_in / scale if put_in else 0.0,
        hand._amount(insurance[seat]) if insurance else 0,
        equity,
        spread,
        *first_round_statistics(replay, seat),
        went_to_showdown,
        None if cashed_out else won,
        len(hand.findings),
        file,
        line,
        hand.moment.isoformat() if hand.moment else None,
        hand.tournament,
        hand.stakes.limit,
        replay.rules.hand_size,
        write_wild(replay.rules.wild),
        equity is None or hand.expected_is_exact,
        cashed_out,
        upset,
    )


def position_of(replay: Replay, seat: int) -> str:
    """Of the seats before the cutoff, the later half are in the middle and the rest are early."""
    if replay.rules.is_stud:
        return "stud"
    for kind, poster, _ in replay.transcript.posts:
        if poster == seat and kind in ("small_blind", "big_blind"):
            return kind.replace("_", "-")
    seats = len(replay.hands)
    before_button = seats - 1 - seat
    if before_button < 2:
        return "cutoff" if before_button else "button"
    return "middle" if before_button - 1 <= max((seats - 3) // 2, 1) else "early"


def first_round_statistics(
    replay: Replay, seat: int
) -> tuple[bool | None, bool | None, bool | None]:
    """Return VPIP, PFR and 3-bet. A player who never had to act, as in a walk, has none."""
    own, three_bet, raises = set(), None, 0
    for kind, actor, could_raise in replay.first_round:
        if actor == seat:
            own.add(kind)
            if raises == 1 and (could_raise or kind == "raise"):
                three_bet = kind == "raise"
        raises += kind == "raise"
    if not own:
        return None, None, None
    return "call" in own or "raise" in own, "raise" in own, three_bet


def showdown_statistics(replay: Replay, seat: int, won: bool) -> tuple[bool | None, bool | None]:
    """Return whether a player who saw the second street went to showdown, and won money there."""
    live = replay.betting.live
    if seat in live and len(live) > 1:
        return True, won
    return (False if replay.folded_on.get(seat, replay.flow.street) else None), None
