"""A quick estimate of what a change to one card does to a deck's report.

A battle is won on the sum of its rounds' margins, which is roughly normal. So a card's distance
from the fair rate follows from its mean margin against the other cards, and the share of
knockouts from the mean hit. This is rough: `search` corrects it with real games.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]

# The logistic curve that is nearest to the normal distribution's has this slope.
LOGISTIC_SLOPE = 1.702
# Keeps the odds finite in a deck whose other cards are all alike.
LEAST_VARIANCE = 0.25


class Estimate(NamedTuple):
    """For each deck, the log-odds that each card's holder wins, and those of a knockout.

    A rate stops at 100%, where log-odds still show that weakening a very strong card helps.
    """

    win_odds: Floats
    knockout_odds: Floats


class Model:
    """One deck. `points` has a row of life and damage for each different card."""

    def __init__(self, points: Floats, copies: Floats, health: int) -> None:
        self.points, self.copies, self.health = points, copies, health
        self.size = float(copies.sum())
        # dealt[i, j] is the damage that card i gets past card j.
        self.dealt = self.hits(points[:, 1], points[:, 0])
        self.margins = self.dealt - self.dealt.T

    def hits(self, damages: Floats, lives: Floats) -> Floats:
        hits: Floats = np.maximum(damages[:, None] - lives, 0)
        return hits

    def total(self, values: Floats) -> Floats:
        """Sum each row over every copy. With `@`, a thread on each core would only slow this."""
        total: Floats = np.einsum("...j,j", values, self.copies)
        return total

    def estimate(self) -> Estimate:
        """Estimate the deck as it is, which is a change of a card to its own numbers."""
        return self.estimate_changes(np.zeros(1, np.intp), self.points[:1])

    def estimate_changes(self, cards: Indices, points: Floats) -> Estimate:
        """Estimate one deck for each of `cards`, in which that card alone has the new `points`."""
        copies, each = self.copies, np.arange(len(cards))
        dealt = self.hits(points[:, 1], self.points[:, 0])
        taken = self.hits(self.points[:, 1], points[:, 0]).T
        dealt[each, cards] = taken[each, cards] = np.maximum(points[:, 1] - points[:, 0], 0)
        margins = dealt - taken
        sums = self.total(self.margins) - (margins - self.margins[cards]) * copies[cards, None]
        sums[each, cards] = self.total(margins)

        def pair_mean(old: Floats, row: Floats, column: Floats) -> Floats:
            """Average a matrix over all pairs of cards, with a new row and column in each deck."""
            own = row[each, cards] - old[cards, cards]
            change = self.total(row - old[cards] + column - old.T[cards]) - own * copies[cards]
            mean: Floats = (self.total(self.total(old)) + change * copies[cards]) / self.size**2
            return mean

        rounds = self.size // 2
        # Each card's mean margin. Whoever holds a card gains it, and the opponent lacks it.
        worth = sums / (self.size - 1)
        spread = self.total((sums / self.size) ** 2) / self.size
        unexplained = pair_mean(self.margins**2, margins**2, margins**2) - 2 * spread
        variance = self.total(worth**2) + rounds * np.maximum(unexplained, 0)
        others = np.maximum(variance[:, None] - worth**2 * self.size / (self.size - 1), 0)
        win_odds = LOGISTIC_SLOPE * worth / np.sqrt(others + LEAST_VARIANCE)

        hit = pair_mean(self.dealt, dealt, taken)
        hit_variance = np.maximum(pair_mean(self.dealt**2, dealt**2, taken**2) - hit**2, 0)
        # The loser takes the mean, and half of the final margin, whose mean size is 0.8 deviations.
        worst = rounds * hit + 0.4 * np.sqrt(variance)
        deviation = np.sqrt(rounds * hit_variance / 2 + LEAST_VARIANCE)
        return Estimate(win_odds, LOGISTIC_SLOPE * (worst - self.health + 0.5) / deviation)
