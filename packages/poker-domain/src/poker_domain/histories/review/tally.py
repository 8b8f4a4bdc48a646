"""Adding up one currency's hands, in memory that does not grow with their number."""

from collections import Counter, defaultdict
from collections.abc import Callable
from datetime import datetime
from decimal import MAX_PREC, Context, Decimal
from heapq import heappush, heappushpop
from math import sqrt
from typing import Generic, TypeVar

from poker_domain.base.mean import Mean
from poker_domain.base.money import CENT_PLACES, Amount, places_in
from poker_domain.histories.review.hand_result import POSITIONS, HandResult
from poker_domain.histories.review.results import (
    NOTABLE,
    STATISTICS,
    NotableHand,
    Point,
    Rate,
    Statistics,
    Totals,
)
from poker_domain.histories.transcript import TOURNAMENT_CHIPS

Source = TypeVar("Source")  # Whatever a hand can be read from again.

MOST_NOTABLE = 5
MOST_POINTS = 1000
# The caller's own context might round a sum.
EXACT = Context(prec=MAX_PREC)


class Series:
    """Sums over spans of time, which double in length whenever there are too many.

    Files overlap in time, and some sites write the newest hand first.
    """

    def __init__(self) -> None:
        self.spans: dict[int, list[float]] = {}
        self.doublings = self.second = 0
        self.last_time: str | None = None

    def add(self, time: str | None, values: tuple[float, ...]) -> None:
        # A hand without a time of its own comes just after the one before it.
        is_new, self.last_time = time != self.last_time, time
        self.second = (is_new and seconds_of(time)) or self.second + 1
        self.add_to(self.second >> self.doublings, values)
        while len(self.spans) > MOST_POINTS:
            spans, self.spans = self.spans, {}
            self.doublings += 1
            for start, sums in spans.items():
                self.add_to(start >> 1, tuple(sums))

    def add_to(self, span: int, values: tuple[float, ...]) -> None:
        sums = self.spans.get(span)
        self.spans[span] = [a + b for a, b in zip(sums, values, strict=True)] if sums else [*values]

    def points(self) -> tuple[Point, ...]:
        points = [Point(0, 0.0, 0.0, 0.0, 0.0)]
        for _, sums in sorted(self.spans.items()):
            hands, *money = (a + b for a, b in zip(points[-1], sums, strict=True))
            points.append(Point(int(hands), *(round(amount, 6) for amount in money)))
        return tuple(points)


def seconds_of(time: str | None) -> int | None:
    try:
        return int((datetime.fromisoformat(time or "") - datetime.min).total_seconds())
    except ValueError:
        return None


class PositionTally:
    def __init__(self) -> None:
        self.hands, self.big_blinds = 0, 0.0
        self.times, self.chances = Counter[str](), Counter[str]()

    def add(self, result: HandResult, big_blinds: float) -> None:
        self.hands += 1
        self.big_blinds += big_blinds
        for name in STATISTICS:
            if (done := getattr(result, name)) is not None:
                self.chances[name] += 1
                self.times[name] += done

    def statistics(self, position: str) -> Statistics:
        rates = [Rate(self.times[name], self.chances[name]) for name in STATISTICS]
        return Statistics(position, self.hands, 100 * self.big_blinds / self.hands, *rates)


class Tally(Generic[Source]):
    def __init__(self, currency: str) -> None:
        self.currency = currency
        self.net = self.luck = self.insurance = Decimal(0)
        self.results, self.expected = Mean(), Mean()
        self.all_ins, self.luck_in_big_blinds, self.luck_variance, self.rake = 0, 0.0, 0.0, 0.0
        self.positions = defaultdict[str, PositionTally](PositionTally)
        self.series = Series()
        # Heaps, with the least notable hand on top. Among equals, the earlier hand stays.
        self.notable: dict[str, list[tuple[float, int, HandResult, Source]]] = {
            name: [] for name in NOTABLE
        }

    def add(self, result: HandResult, source: Source) -> None:
        blind, net, expected = map(float, (result.big_blind, result.net, result.expected_net))
        self.net = EXACT.add(self.net, result.net)
        self.results.add(net / blind)
        self.expected.add(expected / blind)
        self.rake += result.rake
        self.insurance = EXACT.add(self.insurance, result.insurance)
        for position in ("all", result.position):
            self.positions[position].add(result, net / blind)
        self.series.add(result.time, (1, net, expected, net / blind, expected / blind))
        if result.vpip or result.went_to_showdown is not None:
            self.consider("biggest_pots", abs(net) / blind, result, source)
        if result.all_in_equity is not None:
            self.add_all_in(result, (net - expected) / blind, source)

    def add_all_in(self, result: HandResult, luck: float, source: Source) -> None:
        self.all_ins += 1
        self.luck = EXACT.add(self.luck, EXACT.subtract(result.net, result.expected_net))
        self.luck_in_big_blinds += luck
        self.luck_variance += ((result.all_in_spread or 0) / float(result.big_blind)) ** 2
        was_favourite = (result.all_in_equity or 0) > 0.5
        if was_favourite and result.net < 0 and luck < 0:
            self.consider("bad_beats", -luck, result, source)
        elif not was_favourite and result.net > 0 and luck > 0:
            self.consider("lucky_wins", luck, result, source)

    def consider(self, name: str, size: float, result: HandResult, source: Source) -> None:
        heap, entry = self.notable[name], (size, -self.results.count, result, source)
        if len(heap) < MOST_NOTABLE:
            heappush(heap, entry)
        else:
            heappushpop(heap, entry)

    def totals(self, read_again: Callable[[HandResult, Source], NotableHand]) -> Totals:
        # A site may split a tournament chip, but a total is no place for that.
        places = 0 if self.currency == TOURNAMENT_CHIPS else places_in(self.net)

        def rounded(amount: Decimal) -> Amount:
            if not places:
                return int(amount.to_integral_value(context=EXACT))
            return EXACT.plus(EXACT.quantize(amount, Decimal(f"1E-{max(places, CENT_PLACES)}")))

        statistics = self.positions["all"].statistics("all")
        luck, spread = rounded(self.luck), sqrt(self.luck_variance)
        played = [position for position in POSITIONS if position in self.positions]
        notable = {
            name: tuple([read_again(*entry[2:]) for entry in sorted(heap, reverse=True)])
            for name, heap in self.notable.items()
        }
        return Totals(
            currency=self.currency,
            hands=self.results.count,
            net=rounded(self.net),
            bb_per_100=statistics.bb_per_100,
            std_error=self.results.error(100),
            expected_net=rounded(EXACT.subtract(self.net, luck)),
            expected_bb_per_100=100 * self.expected.total / self.expected.count,
            expected_std_error=self.expected.error(100),
            all_ins=self.all_ins,
            luck=luck,
            luck_in_big_blinds=self.luck_in_big_blinds,
            luck_deviations=self.luck_in_big_blinds / spread if spread else None,
            rake=rounded(Decimal(self.rake)),
            insurance=rounded(self.insurance),
            statistics=statistics,
            positions=tuple([self.positions[name].statistics(name) for name in played]),
            series=self.series.points(),
            **notable,
        )
