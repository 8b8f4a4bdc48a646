"""Finding strategies from which no player gains by departing.

The method is predictive regret matching+, with old regrets discounted. It is not sure to converge,
above all with more than two players, so what is left to gain is measured in each iteration.
"""

from math import inf
from typing import NamedTuple

from poker_domain.base.errors import OutOfReachError
from poker_domain.base.workers import Workers, stop_if_asked
from poker_domain.engine import ENGINE
from poker_domain.ranges.starting_hands import STARTING_HANDS
from poker_domain.solver.push_fold import three_way
from poker_domain.solver.push_fold.matchups import NAMES, Matchups, Vector
from poker_domain.solver.push_fold.strategy import WEIGHT_PLACES, Strategy
from poker_domain.solver.push_fold.table import MOST_ALL_IN, Line, Table
from poker_domain.solver.push_fold.values import ALWAYS, Values

FIRST_GUESS = [float(name in STARTING_HANDS[:25]) for name in NAMES]
# With no discount, the same accuracy takes several times the iterations. At 0.9, some spots cycle.
DISCOUNT = 0.97
# The third player in has everything at stake three ways, and the other two only if joined.
SHARES_OF_TRIALS = (0.12, 0.12, 0.76)
# A table with fewer three-way endings than this needs fewer trials in all.
FEWEST_ENDINGS = 8
MOST_WORK = 3_200  # Decisions times iterations in a round, which keeps nine players to seconds.


class Round(NamedTuple):
    """Three-way showdowns are sampled anew for the ranges so far, and then those are improved."""

    trials: int
    accuracy: float  # In big blinds: what may be left to gain at any decision.
    most_iterations: int


ROUNDS = (Round(0, 0.01, 20), Round(400_000, 0.002, 20), Round(4_000_000, 0.00005, 100))


def check_engine() -> None:
    if ENGINE != "native":
        raise OutOfReachError("push_fold.needs_compiler")


class Regrets:
    """How much each hand regrets not having stayed in, and not having folded, at one decision."""

    def __init__(self) -> None:
        self.sums = [(weight, 1 - weight) for weight in FIRST_GUESS]

    def next_weights(self, weights: Vector, gains: Vector) -> Vector:
        following = []
        for hand, (weight, gain) in enumerate(zip(weights, gains, strict=True)):
            stay, fold = self.sums[hand]
            for_staying, for_folding = (1 - weight) * gain, -weight * gain
            stay, fold = DISCOUNT * stay + for_staying, DISCOUNT * fold + for_folding
            self.sums[hand] = stay, fold = stay if stay > 0 else 0, fold if fold > 0 else 0
            # The prediction is that the same regrets will come again.
            stay, fold = stay + for_staying, fold + for_folding
            is_mixed = stay > 0 and fold > 0
            following.append(
                round(stay / (stay + fold), WEIGHT_PLACES) if is_mixed else float(stay > fold)
            )
        return following


class Search:
    def __init__(self, table: Table, matchups: Matchups) -> None:
        self.matchups = matchups
        self.strategies = {
            line: Strategy(matchups, FIRST_GUESS if table.has_choice(line) else ALWAYS)
            for line in table.lines
        }
        self.values = Values(table, self.strategies)
        self.regrets = {line: Regrets() for line in table.lines}
        self.trials = 0  # In the last sampling.
        self.gains: dict[Line, Vector] = {}
        self.exploitability = inf  # The most that a best reply gains at any one decision.

    def improve(self, accuracy: float, most_iterations: int) -> None:
        """Iterate, and keep the strategies that left the least to gain."""
        best, self.exploitability = {}, inf
        for _ in range(min(most_iterations, MOST_WORK // len(self.strategies))):
            stop_if_asked()
            gains = self.values.gains()
            left = max([self.values.best_reply_gain(*each) for each in gains.items()], default=0.0)
            if left < self.exploitability:
                best, self.gains, self.exploitability = dict(self.strategies), gains, left
            if left <= accuracy:
                break
            for line, gain in gains.items():
                weights = self.regrets[line].next_weights(self.strategies[line].weights, gain)
                self.strategies[line] = Strategy(self.matchups, weights)
        self.strategies.update(best)

    def sample(self, trials: int, workers: Workers, start: Line = ()) -> None:
        """Measure each three-way ending of a line, for each seat. A task's number is its seed."""
        endings = [line for line in self.strategies if len(line) == MOST_ALL_IN]
        endings = [line for line in endings if line[: len(start)] == start]
        each = trials / max(len(endings), FEWEST_ENDINGS)
        tasks = [
            (ending, seat, round(each * share))
            for ending in endings
            for seat, share in zip(ending, SHARES_OF_TRIALS, strict=True)
        ]

        def work(task: int, _: int) -> list[list[int]]:
            ending, seat, count = tasks[task]
            one, other = self.values.opponents(ending, seat)
            return three_way.sample(one, other, count, seed=task)

        for (ending, seat, _), found in zip(tasks, workers.run(work, len(tasks), 1), strict=True):
            self.values.correct(ending, seat, found)
        self.trials = sum([count for _, _, count in tasks])
