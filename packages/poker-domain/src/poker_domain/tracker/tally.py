"""Adding up hands, in memory that does not grow with their number."""

from collections import Counter, defaultdict
from collections.abc import Callable
from decimal import MAX_PREC, Context, Decimal
from heapq import heappush, heappushpop
from math import erfc, sqrt
from typing import Generic, TypeVar

from poker_domain.base.mean import Mean
from poker_domain.base.money import CENT_PLACES, Amount, places_in
from poker_domain.histories.game_type import GameType
from poker_domain.histories.transcript import TOURNAMENT_CHIPS
from poker_domain.tracker.hand_result import HandResult
from poker_domain.tracker.seat_facts import POSITIONS, STATISTICS
from poker_domain.tracker.series import Series
from poker_domain.tracker.statistics import Rate, Statistics
from poker_domain.tracker.totals import (
    ENOUGH_ALL_INS,
    LARGEST_SHARE,
    NOTABLE,
    NotableHand,
    Totals,
)
from poker_domain.tracker.upsets import BAD_BEAT, LUCKY_WIN

Source = TypeVar("Source")  # Whatever a hand can be read from again.
# A game and its big blind, which is None in tournaments.
Part = tuple[GameType, Amount | None]

MOST_NOTABLE = 5
UPSET_LISTS = {BAD_BEAT: "bad_beats", LUCKY_WIN: "lucky_wins"}
# The caller's own context might round a sum.
EXACT = Context(prec=MAX_PREC)


class PositionTally:
    def __init__(self) -> None:
        self.big_blinds = Mean()
        self.times, self.chances = Counter[str](), Counter[str]()

    def add(self, result: HandResult, big_blinds: float) -> None:
        self.big_blinds.add(big_blinds)
        for name in STATISTICS:
            times, chances = result.times_and_chances(name)
            self.times[name] += times
            self.chances[name] += chances

    def statistics(self, position: str, *, has_rate: bool) -> Statistics:
        rates = [Rate(self.times[name], self.chances[name]) for name in STATISTICS]
        rate, error = per_100(self.big_blinds) if has_rate else (None, None)
        return Statistics(position, self.big_blinds.count, rate, error, *rates)


def per_100(big_blinds: Mean) -> tuple[float, float | None]:
    return 100 * big_blinds.total / big_blinds.count, big_blinds.error(100)


class LuckTally:
    def __init__(self) -> None:
        self.all_ins, self.total, self.variance, self.largest = 0, 0.0, 0.0, 0.0

    def add(self, luck: float, spread: float) -> None:
        self.all_ins += 1
        self.total += luck
        self.variance += spread**2
        self.largest = max(self.largest, spread**2)

    def deviations(self) -> float | None:
        return self.total / sqrt(self.variance) if self.variance else None

    def chance(self) -> float | None:
        is_few = self.all_ins < ENOUGH_ALL_INS or self.largest > LARGEST_SHARE * self.variance
        deviations = self.deviations()
        return None if is_few or deviations is None else erfc(abs(deviations) / sqrt(2)) / 2


class Tally(Generic[Source]):
    """Luck is judged, and hands are ranked, in the unit that is shown: money, or big blinds."""

    def __init__(self, currency: str) -> None:
        self.currency, self.in_big_blinds = currency, currency == TOURNAMENT_CHIPS
        self.parts: set[Part] = set()
        self.tournaments: set[tuple[str | None, str | None]] = set()  # Two at most.
        self.net = self.luck = self.insurance = Decimal(0)
        self.rake, self.is_exact = 0.0, True
        self.expected, self.all_ins, self.series = Mean(), LuckTally(), Series()
        self.positions = defaultdict[str, PositionTally](PositionTally)
        # Heaps, with the least notable hand on top. Among equals, the earlier hand stays.
        self.notable: dict[str, list[tuple[float, int, int, HandResult, Source]]] = {
            name: [] for name in NOTABLE
        }

    def add(self, part: Part, result: HandResult, source: Source, tick: int) -> None:
        blind, net, expected = map(float, (result.big_blind, result.net, result.expected_net))
        self.parts.add(part)
        if self.in_big_blinds and len(self.tournaments) < 2:
            self.tournaments.add((result.site, result.tournament))
        self.net = EXACT.add(self.net, result.net)
        self.insurance = EXACT.add(self.insurance, result.insurance)
        self.rake += result.rake
        self.expected.add(expected / blind)
        for position in ("all", result.position):
            self.positions[position].add(result, net / blind)
        self.series.add(tick, (1, net, expected, net / blind, expected / blind))
        unit = blind if self.in_big_blinds else 1
        if result.all_in_spread is not None:
            self.luck = EXACT.add(self.luck, EXACT.subtract(result.net, result.expected_net))
            self.all_ins.add((net - expected) / unit, result.all_in_spread / unit)
            self.is_exact &= result.expected_is_exact
        ranked = abs(net) / unit, -tick, -self.expected.count, result, source
        if result.vpip or result.went_to_showdown is not None:
            self.consider("biggest_pots", ranked)
        if result.upset:
            self.consider(UPSET_LISTS[result.upset], ranked)

    def consider(self, name: str, ranked: tuple[float, int, int, HandResult, Source]) -> None:
        heap = self.notable[name]
        if len(heap) < MOST_NOTABLE:
            heappush(heap, ranked)
        else:
            heappushpop(heap, ranked)

    def rounded(self, amount: Decimal) -> Amount | None:
        """Round a sum as the amounts are. A site may split a tournament chip, but we do not."""
        if len(self.tournaments) > 1:
            return None
        places = 0 if self.in_big_blinds else places_in(self.net)
        if not places:
            return int(amount.to_integral_value(context=EXACT))
        return EXACT.plus(EXACT.quantize(amount, Decimal(f"1E-{max(places, CENT_PLACES)}")))

    def totals(
        self,
        read_again: Callable[[HandResult, Source], NotableHand],
        parts: tuple[Totals, ...] = (),
    ) -> Totals:
        games, blinds = map(set, zip(*self.parts, strict=True))
        has_rate, one_game, one_stake = len(self.parts) == 1, len(games) == 1, len(blinds) == 1
        statistics = self.positions["all"].statistics("all", has_rate=has_rate)
        expected_rate, expected_error = per_100(self.expected) if has_rate else (None, None)
        played = [position for position in POSITIONS if position in self.positions and one_game]
        net, luck = self.rounded(self.net), self.rounded(self.luck)
        luck_in_big_blinds = self.positions["all"].big_blinds.total - self.expected.total
        notable = {
            name: tuple([read_again(*entry[3:]) for entry in sorted(heap, reverse=True)])
            for name, heap in self.notable.items()
        }
        return Totals(
            currency=self.currency,
            game=games.pop() if one_game else None,
            big_blind=blinds.pop() if one_stake else None,
            hands=statistics.hands,
            net=net,
            bb_per_100=statistics.bb_per_100,
            std_error=statistics.std_error,
            expected_net=self.rounded(EXACT.subtract(net or 0, luck or 0)),
            expected_bb_per_100=expected_rate,
            expected_std_error=expected_error,
            expected_is_exact=self.is_exact,
            all_ins=self.all_ins.all_ins,
            luck=luck,
            luck_in_big_blinds=luck_in_big_blinds if one_stake else None,
            luck_deviations=self.all_ins.deviations(),
            luck_chance=self.all_ins.chance(),
            rake=self.rounded(Decimal(self.rake)),
            insurance=self.rounded(self.insurance),
            statistics=statistics if one_game else None,
            positions=tuple([self.positions[p].statistics(p, has_rate=has_rate) for p in played]),
            series=self.series.points(amounts=net is not None, big_blinds=one_stake),
            **notable,
            parts=parts,
        )


class CurrencyTally(Generic[Source]):
    """One currency's hands, both together and by game and stake."""

    def __init__(self, currency: str) -> None:
        self.whole = Tally[Source](currency)
        self.parts: dict[Part, Tally[Source]] = {}

    def add(self, result: HandResult, source: Source, tick: int) -> None:
        game = GameType(result.variant, result.limit, result.hand_size, result.wild)
        part = game, None if self.whole.in_big_blinds else result.big_blind
        if part not in self.parts:
            self.parts[part] = Tally(result.currency)
        for tally in (self.whole, self.parts[part]):
            tally.add(part, result, source, tick)

    def totals(self, read_again: Callable[[HandResult, Source], NotableHand]) -> Totals:
        several = sorted(self.parts) if len(self.parts) > 1 else []
        parts = [self.parts[part].totals(read_again) for part in several]
        return self.whole.totals(read_again, tuple(sorted(parts, key=lambda part: -part.hands)))
