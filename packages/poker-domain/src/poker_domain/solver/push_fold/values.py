"""What each hand gains by staying in, given everyone's strategies. Worth is in big blinds.

A player's own cards change what each opponent may hold. Folded cards count as unknown.
"""

from collections.abc import Iterator
from functools import cache
from itertools import groupby, permutations
from math import prod, sqrt
from operator import add, itemgetter, mul

from poker_domain.solver.push_fold import three_way
from poker_domain.solver.push_fold.matchups import DEALT, HANDS, Vector
from poker_domain.solver.push_fold.strategy import Strategy, dot
from poker_domain.solver.push_fold.table import Line, Table

ALWAYS = [1.0] * len(HANDS)


class Values:
    def __init__(self, table: Table, strategies: dict[Line, Strategy]) -> None:
        self.table, self.strategies, self.worth = table, strategies, cache(table.payoffs.worth)
        # For each three-way ending, and each seat in it.
        self.corrections: dict[tuple[Line, int], three_way.Correction] = {}

    def correct(self, ending: Line, seat: int, samples: list[list[int]]) -> None:
        """Take in a seat's sample of a three-way ending, dealt from the present ranges."""
        seats, worths = (seat, *[each for each in ending if each != seat]), []
        for outcome in three_way.OUTCOMES:
            ranked = sorted(zip(outcome, seats, strict=True))
            places = [
                tuple([each for _, each in tied]) for _, tied in groupby(ranked, itemgetter(0))
            ]
            worths.append(self.worth(*places)[seat])
        modelled = self._modelled_three_way(ending, seat)
        self.corrections[ending, seat] = three_way.correction_from(samples, worths, modelled)

    def gains(self) -> dict[Line, Vector]:
        """Return, for each decision, what each hand gains by staying in over folding."""
        folds: dict[Line, float] = {}
        self._watch((), folds)
        gains = {}
        for line, fold in folds.items():
            gain = [-fold] * len(HANDS)
            for ending, reach in self._endings(line, line[-1], ALWAYS):
                worth = self._showdown(ending, line[-1])
                gain = [g + r * w for g, r, w in zip(gain, reach, worth, strict=True)]
            gains[line] = gain
        return gains

    def std_errors(self, line: Line) -> Vector:
        """Return the error that sampling three-way showdowns leaves in a decision's gains."""
        seat, variances = line[-1], [0.0] * len(HANDS)
        for ending, reach in self._endings(line, seat, ALWAYS):
            if correction := self.corrections.get((ending, seat)):
                for hand in HANDS:
                    variances[hand] += (reach[hand] * correction.errors[hand]) ** 2
        return list(map(sqrt, variances))

    def best_reply_gain(self, line: Line, gains: Vector) -> float:
        """Return what a best reply gains at a decision, on average over the hands that face it."""
        met = [opponent.faced.meets for opponent in self.opponents(line, line[-1])]
        held = [prod(chances) for chances in zip(DEALT, *met, strict=True)]
        weights = self.strategies[line].weights
        missed = [max(gain, 0) - weight * gain for gain, weight in zip(gains, weights, strict=True)]
        return dot(held, missed) / sum(held)

    def opponents(self, line: Line, seat: int | None) -> list[Strategy]:
        return [self.strategies[line[:end]] for end, each in enumerate(line, 1) if each != seat]

    def _blocking(self, line: Line, seat: int | None) -> float:
        """Return how the cards of those already in, but for `seat`, scale the last one's share."""
        *before, last = self.opponents(line, seat)
        return prod([last.share_beside(other) / last.share for other in before])

    def _endings(self, line: Line, seat: int, reach: Vector) -> Iterator[tuple[Line, Vector]]:
        """Yield the ways for a line to end, with their chances for each hand of a seat in it."""
        for longer in self.table.joined[line]:
            if not self.table.has_choice(longer):
                yield from self._endings(longer, seat, reach)
                return
            scale, meets = self._blocking(longer, seat), self.strategies[longer].faced.meets
            joins = [r * min(scale * met, 1) for r, met in zip(reach, meets, strict=True)]
            yield from self._endings(longer, seat, joins)
            reach = [r - joined for r, joined in zip(reach, joins, strict=True)]
        yield line, reach

    def _showdown(self, ending: Line, seat: int) -> Vector:
        """Return what an ending is worth to a seat in it, with each hand."""
        opponents = self.opponents(ending, seat)
        if not opponents:
            return [self.worth(ending)[seat]] * len(HANDS)
        if len(opponents) == 1:
            won, tied, lost = (worth[seat] for worth in self._heads_up(ending, seat))
            return [
                lost + (wins * (won - lost) + ties * (tied - lost)) / meets
                for meets, wins, ties in zip(*opponents[0].faced, strict=True)
            ]
        worths = self._modelled_three_way(ending, seat)
        correction = self.corrections.get((ending, seat))
        return list(map(add, worths, correction.offsets)) if correction else worths

    def _modelled_three_way(self, ending: Line, seat: int) -> Vector:
        one, other = self.opponents(ending, seat)
        last, for_one, for_other, for_both = self._three_way_terms(ending, seat)[seat]
        both = three_way.beats_both(one, other)
        return [
            last + for_one * x + for_other * y + for_both * xy
            for x, y, xy in zip(one.beaten, other.beaten, both, strict=True)
        ]

    def _heads_up(self, ending: Line, seat: int) -> list[list[float]]:
        """Return each seat's worth after this one wins, ties and loses."""
        own, other = (seat,), tuple([each for each in ending if each != seat])
        return [self.worth(own, other), self.worth(ending), self.worth(other, own)]

    def _three_way_terms(self, ending: Line, seat: int) -> list[list[float]]:
        """Return each seat's worth if this one is last, and what its beating each or both adds.

        When this seat is first or last, the other two are taken to finish as they would heads-up.
        """
        own, (one, other) = (seat,), [(each,) for each in ending if each != seat]
        wins, ties = Strategy.against(*self.opponents(ending, seat))
        ahead, terms = wins + ties / 2, []
        worths = [self.worth(*places) for places in permutations((own, one, other))]
        for first_a, first_b, over_other, last_a, over_one, last_b in zip(*worths, strict=True):
            first, last = first_b + ahead * (first_a - first_b), last_b + ahead * (last_a - last_b)
            for_both = first - over_one - over_other + last
            terms.append([last, over_one - last, over_other - last, for_both])
        return terms

    def _watch(self, line: Line, folds: dict[Line, float]) -> list[float]:
        """Return what a line is worth to the seats not in it, and note each later fold's worth."""
        longer_lines = self.table.joined[line]
        can_end = not longer_lines or self.table.has_choice(longer_lines[-1])
        worth = self._watched_showdown(line) if can_end else []
        for longer in reversed(longer_lines):
            joined = self._watch(longer, folds)
            if not self.table.has_choice(longer):
                worth = joined
                continue
            folds[longer] = worth[longer[-1]]
            chance = min(self.strategies[longer].share * self._blocking(longer, None), 1)
            worth = [w + chance * (j - w) for w, j in zip(worth, joined, strict=True)]
        return worth

    def _watched_showdown(self, ending: Line) -> list[float]:
        """Return what an ending is worth to the seats that have folded."""
        if len(ending) == 1 or not self.table.payoffs.prizes:  # It is the same whoever wins.
            return self.worth(ending)
        seat, own = ending[-1], self.strategies[ending]
        opponents = self.opponents(ending, seat)
        if len(opponents) == 1:
            wins, ties = own.against(opponents[0])
            outcomes = zip(*self._heads_up(ending, seat), strict=True)
            return [dot((wins, ties, 1 - wins - ties), worths) for worths in outcomes]
        one, other = opponents
        both = three_way.beats_both(one, other)
        held = list(map(mul, own.played, map(mul, one.faced.meets, other.faced.meets)))
        chances = [dot(held, each) / sum(held) for each in (ALWAYS, one.beaten, other.beaten, both)]
        return [dot(chances, terms) for terms in self._three_way_terms(ending, seat)]
