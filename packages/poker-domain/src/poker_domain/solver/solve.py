"""Solving a spot: iterating until the strategies are as near to perfect as was asked."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from poker_domain.base.checks import whole_number
from poker_domain.base.errors import ArgumentError, Location, quote
from poker_domain.base.money import Amount, multiply_amount
from poker_domain.base.workers import check_callback, processors
from poker_domain.engine.interface import BOARD_SIZE
from poker_domain.limits import (
    MAX_ITERATIONS,
    MAX_MEMORY,
    MAX_THREADS,
    MIN_ACCURACY,
    USUAL_MAX_MEMORY,
)
from poker_domain.ranges.range import Range
from poker_domain.rules.cards import CardsLike
from poker_domain.solver import schedule
from poker_domain.solver.choice_of_engine import new_engine
from poker_domain.solver.engine import Engine, Mode, StoppedError, never
from poker_domain.solver.layout import PARTS, lay_out
from poker_domain.solver.measure import Measure
from poker_domain.solver.shares import float_or_nan
from poker_domain.solver.solution import Solution
from poker_domain.solver.spot import Spot

USUAL_ACCURACY = 0.005
# With rake, prizes or locks, nothing proves that a solve reaches its accuracy. So it ends here.
USUAL_MAX_ITERATIONS = 10_000
# Tables of 16 bits are used down to this accuracy. A river's are small, and always have 32.
FINEST_IN_16_BITS = 0.001
# With stacks of more pots than this, a regret can pass what 16 bits hold.
DEEPEST_IN_16_BITS = 100


class SolveProgress(NamedTuple):
    iterations: int
    expected_iterations: int | None  # None, like the next, until the first measure.
    exploitability_share: float | None  # Of the pot, at the last measure.


def solve(
    ranges: Iterable[str | Range],
    board: CardsLike,
    pot: Amount,
    stack: Amount | Iterable[Amount],
    bets: str | None = None,
    raises: str | None = None,
    accuracy: float = USUAL_ACCURACY,
    threads: int | None = None,
    *,
    max_memory: int = USUAL_MAX_MEMORY,
    max_iterations: int = USUAL_MAX_ITERATIONS,
    progress: Callable[[SolveProgress], object] | None = None,
    should_stop: Callable[[], object] | None = None,
    **terms: Any,
) -> Solution:
    """Find both players' best strategies, until a best reply gains at most `accuracy` of the pot.

    `terms` are the other arguments of `Spot`: all-in thresholds, rake, prizes and locks.
    `progress` is called after each iteration, and `should_stop` at least as often. A solve that is
    stopped gives a solution too, with its true exploitability. Raises `PokerError`.
    """
    spot = Spot(ranges, board, pot, stack, bets, raises, **terms)
    accuracy, threads = read_accuracy(accuracy), read_threads(threads, spot)
    max_iterations = whole_number(max_iterations, Location("max_iterations"), 1, MAX_ITERATIONS)
    check_callback(progress, "progress")
    check_callback(should_stop, "should_stop")
    engine = new_engine(
        spot, is_wide=is_wide(spot, accuracy), threads=threads, max_memory=max_memory
    )
    with engine.solving_on(threads, should_stop or never):
        return run(engine, accuracy, max_iterations, progress)


def run(
    engine: Engine, accuracy: float, most: int, progress: Callable[[SolveProgress], object] | None
) -> Solution:
    measure, spot = Measure(engine), engine.layout.spot
    iterations, share = iterate(measure, accuracy, most, progress)
    gains = zip(engine.even_split, measure.values(), strict=True)
    values = tuple([even + engine.pot_worth * gain for even, gain in gains])
    return Solution(spot, values, share * engine.pot_worth, accuracy, iterations, engine)


def iterate(
    measure: Measure, accuracy: float, most: int, progress: Callable[[SolveProgress], object] | None
) -> tuple[int, float]:
    """Return how many iterations were finished, and the exploitability as a share of the pot."""
    engine, due = measure.engine, schedule.FIRST_MEASURE
    done, expected, share = 0, None, None
    with suppress(StoppedError):
        while done < most:
            discount, step = schedule.regret_discount(done + 1), schedule.average_step(done + 1)
            for player in (0, 1):
                engine.run_pass(Mode.UPDATE, player, measure.reach[1 - player], b"", discount, step)
            done += 1
            measured = measure.exploitability() if done == due else None
            if measured is not None:
                expected, share = schedule.expected_iterations(done, measured, accuracy), measured
                due = schedule.next_measure(done, expected)
            if progress:
                progress(SolveProgress(done, expected, share))
            if engine.should_stop() or (measured is not None and measured <= accuracy):
                return done, measure.exploitability() if measured is None else measured
    return done, measure.exploitability()


def memory_to_solve(
    ranges: Iterable[str | Range],
    board: CardsLike,
    pot: Amount,
    stack: Amount | Iterable[Amount],
    bets: str | None = None,
    raises: str | None = None,
    accuracy: float = USUAL_ACCURACY,
    threads: int | None = None,
    *,
    max_memory: int | None = None,
    **terms: Any,
) -> int:
    """Return the bytes that `solve` would take for the same arguments, without taking them.

    Past `max_memory`, if it is given, the spot is refused as `solve` would refuse it.
    """
    spot = Spot(ranges, board, pot, stack, bets, raises, **terms)
    wide, threads = is_wide(spot, read_accuracy(accuracy)), read_threads(threads, spot)
    if max_memory is not None:
        max_memory = whole_number(max_memory, Location("max_memory"), 1, MAX_MEMORY)
    return lay_out(spot, is_wide=wide, threads=threads, max_memory=max_memory).memory


def is_wide(spot: Spot, accuracy: float) -> bool:
    is_deep = min(spot.stacks) > multiply_amount(spot.pot, DEEPEST_IN_16_BITS)
    return is_deep or accuracy < FINEST_IN_16_BITS or len(spot.board) == BOARD_SIZE


def read_accuracy(accuracy: object) -> float:
    """A quarter of the pot or more is refused, since 0.3 or 0.5 surely means a percentage."""
    if MIN_ACCURACY <= (share := float_or_nan(accuracy)) < 0.25:
        return share
    raise ArgumentError("solver.not_an_accuracy", argument="accuracy", given=quote(accuracy))


def read_threads(threads: int | None, spot: Spot) -> int:
    """Threads share the next street's cards, so a river takes only one."""
    wanted = (
        processors()
        if threads is None
        else whole_number(threads, Location("threads"), 1, MAX_THREADS)
    )
    return min(wanted, PARTS) if len(spot.board) < BOARD_SIZE else 1
