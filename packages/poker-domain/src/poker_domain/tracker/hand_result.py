"""What one hand adds to a player's review. It is also a row of the CSV file."""

import csv
from io import StringIO
from typing import Any, NamedTuple

from poker_domain.base.money import Amount
from poker_domain.base.plain_text import spreadsheet_text
from poker_domain.base.record import jsonable
from poker_domain.histories.history import History
from poker_domain.rules.cards import write_cards
from poker_domain.rules.wilds import write_wild
from poker_domain.tracker.seat_facts import STATISTICS, SeatFacts, facts_of
from poker_domain.tracker.upsets import upset_of

# One hand may give several chances of these, so each has a second column.
SEVERAL_CHANCES = ("check_raise", "aggression")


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
    fold_to_three_bet: bool | None
    steal: bool | None
    fold_to_steal: bool | None
    continuation_bet: bool | None
    fold_to_continuation_bet: bool | None
    check_raise: int | None
    check_raise_chances: int
    aggression: int | None
    aggression_chances: int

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


def result_of(
    hand: History, seat: int, file: str, line: int, facts: SeatFacts | None = None
) -> HandResult:
    """A caller that has the seat's `facts` already can save working them out again."""
    facts = facts or facts_of(hand)[seat]
    replay, scale = hand._replay, 10**hand._transcript.places
    equity = spread = upset = None
    cashed_out = hand._cashed_out(seat)
    expected = net = hand.net[seat]
    if seat in replay.betting.live and (all_in := hand._all_in):
        most, deviation = all_in.spread(seat)
        equity = all_in.means[seat] / most if most else 0.0
        if not cashed_out:
            expected, spread = hand.expected_net[seat], deviation / scale
            upset = upset_of(hand, seat, equity)
    insurance = replay.payments.get("insurance")
    return HandResult(
        hand.site,
        hand.id,
        hand.time,
        replay.rules.name,
        hand.currency,
        hand._amount(hand._transcript.big_blind),
        hand.labels[seat],
        facts.position,
        write_cards(filter(None, hand._own_cards(seat))),
        " / ".join(map(write_cards, replay.boards)),
        hand.pot,
        net,
        expected,
        rake_paid(hand, seat) / scale,
        hand._amount(insurance[seat]) if insurance else 0,
        equity,
        spread,
        findings=len(hand.findings),
        file=file,
        line=line,
        moment=hand.moment.isoformat() if hand.moment else None,
        tournament=hand.tournament,
        limit=hand.stakes.limit,
        hand_size=replay.rules.hand_size,
        wild=write_wild(replay.rules.wild),
        expected_is_exact=equity is None or hand.expected_is_exact,
        cashed_out=cashed_out,
        upset=upset,
        **statistic_columns(facts),
    )


def rake_paid(hand: History, seat: int) -> float:
    """Return a seat's share of the rake in smallest units, by what it put in."""
    rake, put_in = hand._outcome.rake, hand._outcome.put_in
    return rake * put_in[seat] / sum(put_in) if rake and put_in[seat] else 0.0


def statistic_columns(facts: SeatFacts) -> dict[str, Any]:
    columns: dict[str, int | None] = {}
    for name, times, chances in zip(STATISTICS, facts.times, facts.chances, strict=True):
        if name in SEVERAL_CHANCES:
            columns[name], columns[f"{name}_chances"] = times if chances else None, chances
        else:
            columns[name] = bool(times) if chances else None
    return columns
