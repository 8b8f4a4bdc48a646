"""Solving a spot with a fixed amount of work, small enough to do for every hand."""

from typing import NamedTuple

from poker_domain.base.workers import stop_if_asked
from poker_domain.limits import USUAL_MAX_MEMORY
from poker_domain.rules.variants import FLOP
from poker_domain.solver.choice_of_engine import new_engine
from poker_domain.solver.engine import never
from poker_domain.solver.runouts import sample_of_runouts
from poker_domain.solver.solution import Solution
from poker_domain.solver.solve import is_wide, run
from poker_domain.solver.spot import Spot

# By the number of cards on the board.
ACCURACY = {3: 0.008, 4: 0.008, 5: 0.002}
ITERATIONS = {3: 60, 4: 80, 5: 300}
# A flop with more hands than this in its two ranges is slow to solve.
MOST_HANDS_OF_A_QUICK_FLOP = 1_000


class Care(NamedTuple):
    rivers: int  # For each turn of a flop. More would gain less than more iterations do.
    iterations: int | None = None


FULL, FIRST_LOOK = Care(rivers=2), Care(rivers=1)
ROUGH = Care(rivers=1, iterations=20)  # Enough to narrow a range, though not to grade a move.


def cares_to_grade(spot: Spot) -> tuple[Care, ...]:
    """A slow flop gets a first look, and is solved in full only if that finds a mistake."""
    is_slow = len(spot.board) == FLOP and sum(map(len, spot._hands)) > MOST_HANDS_OF_A_QUICK_FLOP
    return (FIRST_LOOK, FULL) if is_slow else (FULL,)


def solve_quickly(spot: Spot, effort: int = 1, *, max_memory: int = USUAL_MAX_MEMORY) -> Solution:
    """Solve a spot as the coach does. The same spot and effort give the same solution.

    A flop's solution has only a sample of the rivers, so use only its first street. Raises
    `StoppedError` within `stop_when`.
    """
    return solve_with(FULL, spot, effort, max_memory)


def solve_with(care: Care, spot: Spot, effort: int, max_memory: int = USUAL_MAX_MEMORY) -> Solution:
    cards = len(spot.board)
    accuracy, iterations = ACCURACY[cards] / effort, (care.iterations or ITERATIONS[cards]) * effort
    sample = sample_of_runouts(spot._board_mask, care.rivers * effort) if cards == FLOP else None
    engine = new_engine(
        spot, is_wide=is_wide(spot, accuracy), threads=1, max_memory=max_memory, sample=sample
    )
    with engine.solving_on(1, never):
        return run(engine, accuracy, iterations, lambda _: stop_if_asked())
