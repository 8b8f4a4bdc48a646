"""Adding up rows. Amounts are exact, and no sum depends on the order in which hands came in."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from decimal import MAX_PREC, Context, Decimal, localcontext
from itertools import chain
from math import erfc, fsum, sqrt
from sqlite3 import Cursor
from typing import Any, NamedTuple

from poker_domain.base.money import CENT_PLACES, Amount, places_in
from poker_domain.histories.game_type import GameType
from poker_domain.histories.history import MEAN_PLACES
from poker_domain.histories.transcript import TOURNAMENT_CHIPS
from poker_domain.tracker.seat_facts import STATISTICS
from poker_domain.tracker.statistics import Rate, Statistics
from poker_domain.tracker.store.entries import Extras
from poker_domain.tracker.store.kinds import Kind, per_big_blind, per_unit_shown, stake_of
from poker_domain.tracker.store.rows import Rows
from poker_domain.tracker.store.selection import Selection
from poker_domain.tracker.totals import ENOUGH_ALL_INS, LARGEST_SHARE

# A game and its big blind, which is None in tournaments.
Part = tuple[GameType, Amount | None]

# The caller's own context might round a sum.
EXACT = Context(prec=MAX_PREC)
# SQLite groups by one number faster than by two, so the kind's id is in the low bits of a key.
KIND_BITS = 24
# Each of these takes about 30 ms for a million rows, so what is rare is left to `extras`.
AGGREGATES = """
    count(*), sum(net), total(shown), total(shown * shown), total(rake),
    max(CASE WHEN played THEN abs(shown) END), group_concat(facts), group_concat(extras)
"""
# A breakdown's row shows no rake, largest pot or luck. Extras matter only if they hold the result.
ROW_AGGREGATES = """
    count(*), sum(net), total(shown), total(shown * shown), 0.0,
    NULL, group_concat(facts), group_concat(CASE WHEN net = 0 THEN extras END)
"""


class Group(NamedTuple):
    """What SQLite makes of some rows of one kind. It adds them up in the order of play."""

    value: int  # Of the column that they were grouped by.
    kind_id: int
    kind: Kind
    hands: int
    net: int
    shown: float
    squares: float
    rake: float
    largest: float | None  # The most that was won or lost in a hand that the player played.
    facts: str  # The id of each row's, joined by commas.
    extras: list[Extras]
    tournaments: Sequence[int]  # The ids of two at most.


def groups_of(
    selection: Selection, rows: Rows, column: str = "0", aggregates: str = ROW_AGGREGATES
) -> Iterator[Group]:
    """Group the rows by their kind and by a column, and add up each group."""
    if rows.currency == TOURNAMENT_CHIPS:
        aggregates += ", min(tournament), max(tournament)"
    found = rows.select(f"{column} << {KIND_BITS} | kind, {aggregates}", "GROUP BY 1")
    return groups_in(selection, found)


def groups_in(selection: Selection, found: Cursor) -> Iterator[Group]:
    for key, hands, net, shown, squares, rake, largest, facts, text, *ids in found:
        value, id = divmod(key, 1 << KIND_BITS)
        extras = list(map(Extras._make, json.loads(f"[{text}]"))) if text else []
        net += sum([each.large_net for each in extras])
        kind = selection.kinds[id]
        ids = ids if kind.currency == TOURNAMENT_CHIPS else []
        yield Group(value, id, kind, hands, net, shown, squares, rake, largest, facts, extras, ids)


class Sums(NamedTuple):
    """The sums of any rows. Whoever shows one must check that its `parts` are alike."""

    hands: int
    net: Decimal
    luck: Decimal
    insurance: Decimal
    rake: float
    big_blinds: float
    squares: float
    luck_in_big_blinds: float
    expected_squares: float
    estimates: int
    variances: list[float]  # Of each all-in, and its luck, in the unit that is shown.
    lucks: list[float]
    rates: list[Rate]
    parts: list[tuple[Kind, Part]]
    tournaments: set[tuple[str | None, int]]

    def rounded(self, amount: Decimal | float) -> Amount | None:
        """Round a sum as the amounts are. A site may split a tournament chip, but we do not."""
        if len(self.tournaments) > 1:
            return None
        if not (places := 0 if self.tournaments else places_in(self.net)):
            return int(Decimal(amount).to_integral_value(context=EXACT))
        cent = Decimal(f"1E-{max(places, CENT_PLACES)}")
        return EXACT.plus(EXACT.quantize(Decimal(amount), cent))

    def games(self) -> set[GameType]:
        return {game for _, (game, _) in self.parts}

    def stakes(self) -> set[Amount | None]:
        """Of 2 and 2.00, the set holds the one with more places."""
        return {stake for _, (_, stake) in sorted(self.parts, key=lambda each: -each[0].places)}

    def has_rate(self) -> bool:
        return len({part for _, part in self.parts}) == 1

    def per_100(self, *, expected: bool = False) -> tuple[float, float | None]:
        """Return the big blinds won in 100 hands, and their standard error."""
        total, squares, hands = self.big_blinds, self.squares, self.hands
        if expected:
            total, squares = total - self.luck_in_big_blinds, self.expected_squares
        deviations = max(squares - total * total / hands, 0)
        error = 100 * sqrt(deviations / (hands - 1) / hands) if hands > 1 else None
        return 100 * total / hands, error

    def statistics(self, position: str, *, has_rate: bool) -> Statistics:
        rate, error = self.per_100() if has_rate else (None, None)
        return Statistics(position, self.hands, rate, error, *self.rates)

    def luck_deviations(self) -> float | None:
        return fsum(self.lucks) / sqrt(variance) if (variance := fsum(self.variances)) else None

    def luck_chance(self) -> float | None:
        if len(self.lucks) < ENOUGH_ALL_INS or (deviations := self.luck_deviations()) is None:
            return None
        is_uneven = max(self.variances) > LARGEST_SHARE * fsum(self.variances)
        return None if is_uneven else erfc(abs(deviations) / sqrt(2)) / 2


def sums_of_kind(groups: Sequence[Group], facts: dict[int, Any]) -> Sums:
    kind, extras = groups[0].kind, [each for group in groups for each in group.extras]
    all_ins = [each for each in extras if each.shown_spread is not None]
    blind, unit, places = per_big_blind(kind), per_unit_shown(kind), kind.places
    squares = fsum([group.squares for group in groups])
    # What taking the luck out of each all-in does to the sum of the squares.
    changes = fsum([each.shown_luck * (each.shown_luck - 2 * each.shown) for each in all_ins])
    return Sums(
        hands=sum([group.hands for group in groups]),
        net=Decimal(f"{sum([group.net for group in groups])}E-{places}"),
        luck=Decimal(f"{sum([each.luck for each in all_ins])}E-{places + MEAN_PLACES}"),
        insurance=Decimal(f"{sum([each.insurance for each in extras])}E-{places}"),
        rake=fsum([group.rake for group in groups]) / 10**places,
        big_blinds=fsum([group.shown for group in groups]) / blind,
        squares=squares / blind**2,
        luck_in_big_blinds=fsum([each.shown_luck for each in all_ins]) / blind,
        expected_squares=(squares + changes) / blind**2,
        estimates=sum([not each.is_exact for each in all_ins]),
        variances=[((each.shown_spread or 0) / unit) ** 2 for each in all_ins],
        lucks=[each.shown_luck / unit for each in all_ins],
        rates=rates_of(groups, facts),
        parts=[(kind, (kind.game, stake_of(kind)))],
        tournaments={(kind.site, id) for group in groups for id in group.tournaments},
    )


def rates_of(groups: Sequence[Group], facts: dict[int, Any]) -> list[Rate]:
    """Few different things happen to a seat, so each is counted before it is looked up."""
    times, chances = [0] * len(STATISTICS), [0] * len(STATISTICS)
    for id, count in Counter(",".join([group.facts for group in groups]).split(",")).items():
        done, possible, _ = facts[int(id)]
        for index, number in enumerate(possible):
            if number:
                times[index] += count * done[index]
                chances[index] += count * number
    return list(map(Rate, times, chances))


def add_up(groups: Iterable[Group], facts: dict[int, Any]) -> Sums:
    """Add up groups of any kinds. `facts` is the store's dictionary of them."""
    by_kind = defaultdict[int, list[Group]](list)
    for group in groups:
        by_kind[group.kind_id].append(group)
    return combine([sums_of_kind(each, facts) for each in by_kind.values()])


def combine(several: Sequence[Sums]) -> Sums:
    """Exact sums and `fsum` give the same result in any order."""
    if len(several) == 1:
        return several[0]
    each: Any = Sums._make(zip(*several, strict=True))  # Each field holds all their values of it.
    with localcontext(EXACT):
        return Sums(
            hands=sum(each.hands),
            net=sum(each.net, Decimal()),
            luck=sum(each.luck, Decimal()),
            insurance=sum(each.insurance, Decimal()),
            rake=fsum(each.rake),
            big_blinds=fsum(each.big_blinds),
            squares=fsum(each.squares),
            luck_in_big_blinds=fsum(each.luck_in_big_blinds),
            expected_squares=fsum(each.expected_squares),
            estimates=sum(each.estimates),
            variances=list(chain(*each.variances)),
            lucks=list(chain(*each.lucks)),
            rates=list(map(total_rate, zip(*each.rates, strict=True))),
            parts=list(chain(*each.parts)),
            tournaments=set(chain(*each.tournaments)),
        )


def total_rate(rates: Sequence[Rate]) -> Rate:
    return Rate(sum([rate.times for rate in rates]), sum([rate.chances for rate in rates]))
