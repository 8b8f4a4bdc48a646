"""A currency's `Totals`, from one pass over its rows."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from heapq import nsmallest
from itertools import accumulate
from math import fsum
from typing import NamedTuple

from poker_domain.histories.history import MEAN_PLACES
from poker_domain.tracker.seat_facts import POSITIONS
from poker_domain.tracker.store.kinds import per_big_blind, per_unit_shown, stake_of
from poker_domain.tracker.store.rows import Rows
from poker_domain.tracker.store.selection import Selection
from poker_domain.tracker.store.spans import MOST_POINTS, Span, groups_by_span
from poker_domain.tracker.store.sums import EXACT, Group, Part, Sums, add_up, combine
from poker_domain.tracker.totals import NotableHand, Point, Totals
from poker_domain.tracker.upsets import BAD_BEAT, LUCKY_WIN

MOST_NOTABLE = 5
UPSET_LISTS = {"bad_beats": BAD_BEAT, "lucky_wins": LUCKY_WIN}


class Tally(NamedTuple):
    """What the pass found of some games and stakes."""

    groups: list[tuple[Span, Group]]
    positions: list[tuple[int, Sums]]


class Totalling:
    def __init__(self, selection: Selection, rows: Rows) -> None:
        self.selection, self.rows = selection, rows
        self.notable: dict[int, NotableHand] = {}
        self.heroes = Counter[str]()
        # These break ties, since a kind's id depends on the order of importing.
        self.kind_texts = {id: ascii(kind) for id, kind in selection.kinds.items()}

    def run(self) -> Totals | None:
        by_kind = defaultdict[int, list[tuple[Span, Group]]](list)
        for span, group in groups_by_span(self.selection, self.rows):
            by_kind[group.kind_id].append((span, group))
        parts = defaultdict[Part, Tally](lambda: Tally([], []))
        whole = Tally([], [])
        for id, groups in by_kind.items():
            kind, by_position = self.selection.kinds[id], defaultdict[int, list[Group]](list)
            for _, group in groups:
                by_position[group.value].append(group)
            positions = [
                (at, add_up(each, self.selection.facts)) for at, each in by_position.items()
            ]
            name = kind.hero or self.selection.player or ""
            self.heroes[name] += sum([sums.hands for _, sums in positions])
            for tally in (whole, parts[kind.game, stake_of(kind)]):
                tally.groups.extend(groups)
                tally.positions.extend(positions)
        several = [self.totals(parts[part]) for part in sorted(parts)] if len(parts) > 1 else []
        several.sort(key=lambda part: -part.hands)
        return self.totals(whole, tuple(several)) if parts else None

    def totals(self, tally: Tally, parts: tuple[Totals, ...] = ()) -> Totals:
        positions = {
            name: combine(found)
            for index, name in enumerate(POSITIONS)
            if (found := [sums for at, sums in tally.positions if at == index])
        }
        sums = combine([sums for _, sums in tally.positions])
        games, stakes, has_rate = sums.games(), sums.stakes(), sums.has_rate()
        one_game, one_stake = len(games) == 1, len(stakes) == 1
        statistics = sums.statistics("all", has_rate=has_rate)
        expected_rate, expected_error = sums.per_100(expected=True) if has_rate else (None, None)
        net, luck = sums.rounded(sums.net), sums.rounded(sums.luck)
        played = [each.statistics(name, has_rate=has_rate) for name, each in positions.items()]
        return Totals(
            currency=self.rows.currency,
            game=games.pop() if one_game else None,
            big_blind=stakes.pop() if one_stake else None,
            hands=sums.hands,
            net=net,
            bb_per_100=statistics.bb_per_100,
            std_error=statistics.std_error,
            expected_net=sums.rounded(EXACT.subtract(net or 0, luck or 0)),
            expected_bb_per_100=expected_rate,
            expected_std_error=expected_error,
            expected_is_exact=not sums.estimates,
            all_ins=len(sums.lucks),
            luck=luck,
            luck_in_big_blinds=sums.luck_in_big_blinds if one_stake else None,
            luck_deviations=sums.luck_deviations(),
            luck_chance=sums.luck_chance(),
            rake=sums.rounded(sums.rake),
            insurance=sums.rounded(sums.insurance),
            statistics=statistics if one_game else None,
            positions=tuple(played) if one_game else (),
            series=series_of(tally, amounts=net is not None, big_blinds=one_stake),
            biggest_pots=self.read_again(self.biggest_pots(tally)),
            **{name: self.read_again(upsets(tally, kind)) for name, kind in UPSET_LISTS.items()},
            parts=parts,
        )

    def biggest_pots(self, tally: Tally) -> Iterator[tuple[float, int, int]]:
        """The largest hands are all in the groups whose own largest are the largest."""

        def rank(found: tuple[Span, Group]) -> tuple[float, Span, int, str]:
            span, group = found
            size = (group.largest or 0) / per_unit_shown(group.kind)
            return -size, span, group.value, self.kind_texts[group.kind_id]

        played = [(span, group) for span, group in tally.groups if group.largest is not None]
        ending = (
            "AND played AND kind = :kind AND position = :position"
            f" ORDER BY abs(shown) DESC, tick, hand LIMIT {MOST_NOTABLE}"
        )
        for span, group in nsmallest(MOST_NOTABLE, played, key=rank):
            rows, which = self.rows.between(*span), {"kind": group.kind_id, "position": group.value}
            for shown, tick, hand in rows.select("shown, tick, hand", ending, **which):
                yield -abs(shown) / per_unit_shown(group.kind), tick, hand

    def read_again(self, ranked: Iterator[tuple[float, int, int]]) -> tuple[NotableHand, ...]:
        """Among equals, the earlier hand comes first."""
        keys = [key for *_, key in nsmallest(MOST_NOTABLE, ranked)]
        for key in set(keys).difference(self.notable):
            [self.notable[key]] = self.selection.records.hands([key], self.selection.player)
        return tuple([self.notable[key] for key in keys])


def upsets(tally: Tally, upset: str) -> Iterator[tuple[float, int, int]]:
    for _, group in tally.groups:
        for each in group.extras:
            if each.upset == upset:
                yield -abs(each.shown) / per_unit_shown(group.kind), each.tick, each.hand


def series_of(tally: Tally, *, amounts: bool, big_blinds: bool) -> tuple[Point, ...]:
    steps = defaultdict[Span, list[tuple[float, ...]]](list)
    for span, group in tally.groups:
        unit, blind = 10**group.kind.places, per_big_blind(group.kind)
        net, shown, luck, shown_luck = group.net, group.shown, 0.0, 0.0
        if group.extras:
            luck = sum([each.luck for each in group.extras]) / 10**MEAN_PLACES
            shown_luck = fsum([each.shown_luck for each in group.extras])
        money = net / unit, (net - luck) / unit
        steps[span].append((group.hands, *money, shown / blind, (shown - shown_luck) / blind))
    in_order = [map(fsum, zip(*steps[span], strict=True)) for span in sorted(steps)]
    hands, *sums = (accumulate(each, initial=0.0) for each in zip(*in_order, strict=True))
    kept = amounts, amounts, big_blinds, big_blinds
    columns = [
        [round(number, 6) + 0.0 if keep else None for number in column]  # Never -0.0.
        for column, keep in zip(sums, kept, strict=True)
    ]
    *points, end = map(Point, map(int, hands), *columns)
    return (*points[:: -(-len(points) // MOST_POINTS)], end)
