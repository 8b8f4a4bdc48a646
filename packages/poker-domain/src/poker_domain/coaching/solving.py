"""Solving a spot with a fixed amount of work, small enough to do for every hand."""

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
ROUGH_ITERATIONS = 20  # Enough to narrow a range, though not to grade a move.
# A flop has two rivers for each turn, since more would gain less than more iterations do. Ranges
# of more hands than this together, which are slow and are mostly those of small pots, get one.
MOST_HANDS_FOR_TWO_RIVERS = 1_000


def solve_quickly(
    spot: Spot, effort: int = 1, *, is_rough: bool = False, max_memory: int = USUAL_MAX_MEMORY
) -> Solution:
    """The same spot and effort give the same solution. Raises `StoppedError` within `stop_when`.

    A flop's solution has only a sample of the rivers, so use only its first street.
    """
    cards = len(spot.board)
    accuracy = ACCURACY[cards] / effort
    rivers = 2 if sum(map(len, spot._hands)) <= MOST_HANDS_FOR_TWO_RIVERS else 1
    sample = sample_of_runouts(spot._board_mask, rivers * effort) if cards == FLOP else None
    engine = new_engine(
        spot, is_wide=is_wide(spot, accuracy), threads=1, max_memory=max_memory, sample=sample
    )
    with engine.solving_on(1, never):
        iterations = (ROUGH_ITERATIONS if is_rough else ITERATIONS[cards]) * effort
        return run(engine, accuracy, iterations, lambda _: stop_if_asked())
