"""`push_fold`: checking its arguments, searching, and writing down the chart."""

from collections.abc import Iterable

from poker_domain.base.checks import read_list
from poker_domain.base.errors import ArgumentError, Location
from poker_domain.base.money import Amount
from poker_domain.base.workers import Progress, ShouldStop, Workers, stop_when
from poker_domain.betting.stacks import read_stacks
from poker_domain.betting.stakes import NO_LIMIT, Stakes, read_stakes
from poker_domain.limits import MAX_PUSH_FOLD_BIG_BLINDS, MAX_PUSH_FOLD_PLAYERS
from poker_domain.odds.icm import Number, check_tournament, read_numbers
from poker_domain.odds.preflop import HOLDEM
from poker_domain.ranges.range import range_of
from poker_domain.solver.push_fold.chart import PushFold, PushFoldDecision
from poker_domain.solver.push_fold.equilibrium import ROUNDS, Search, check_engine
from poker_domain.solver.push_fold.matchups import COMBOS, HANDS, count_matchups
from poker_domain.solver.push_fold.strategy import WEIGHT_PLACES
from poker_domain.solver.push_fold.table import Line, Table, positions_of

GAIN_PLACES = 5


def push_fold(
    stacks: Iterable[Amount],
    stakes: Stakes,
    prizes: Iterable[Number] | None = None,
    *,
    threads: int | None = None,
    progress: Progress | None = None,
    should_stop: ShouldStop | None = None,
) -> PushFold:
    """Return the hands that each seat should play, when the only moves are all in and fold.

    Seats are as in `Game`, and stacks are counted before the forced bets. With `prizes`, players
    seek their Malmuth-Harville value, and otherwise chips. At most three go all in. The chart is
    the same on every run. `progress(done, total)` is called as the work goes on. Raises
    `PokerError`, or `StoppedError` once `should_stop()` is true.
    """
    stakes = read_stakes(stakes, Location("stakes"))
    if stakes.limit != NO_LIMIT or stakes.in_use(HOLDEM) != stakes:
        raise ArgumentError("push_fold.not_no_limit", argument="stakes")
    unit, chips = read_stacks(read_list(stacks, "stacks", 2, MAX_PUSH_FOLD_PLAYERS), stakes)
    amounts, paid = tuple(map(unit.amount, chips)), read_prizes(prizes, chips)
    table = Table.of(chips, stakes.in_units(unit), [float(prize) for prize in paid])
    if max(chips) > MAX_PUSH_FOLD_BIG_BLINDS * table.payoffs.big_blind:
        raise ArgumentError("push_fold.too_deep", argument="stacks", limit=MAX_PUSH_FOLD_BIG_BLINDS)
    with stop_when(should_stop):
        search = find_equilibrium(table, Workers(threads, progress))
    return PushFold(
        stacks=amounts,
        stakes=stakes,
        prizes=paid,
        order=tuple(table.order),
        positions=positions_of(len(chips), stakes.in_units(unit)),
        decisions=tuple([decision_at(line, search) for line in table.lines if line != table.walk]),
        exploitability=search.exploitability,
        trials=search.trials,
    )


def read_prizes(prizes: Iterable[Number] | None, stacks: list[int]) -> tuple[Number, ...]:
    if prizes is None:
        return ()
    paid = read_numbers(prizes, "prizes")
    check_tournament(tuple(stacks), paid)
    if paid.count(paid[0]) == len(stacks):
        raise ArgumentError("solver.equal_prizes", argument="prizes")
    return paid


def find_equilibrium(table: Table, workers: Workers) -> Search:
    check_engine()
    quiet, steps = Workers(workers.threads), 1 + len(ROUNDS)
    report = workers.progress or (lambda done, total: None)
    report(0, steps)
    search = Search(table, count_matchups(quiet))
    for done, (trials, accuracy, most_iterations) in enumerate(ROUNDS, 1):
        report(done, steps)
        if trials:
            search.sample(trials, quiet)
        search.improve(accuracy, most_iterations)
    report(steps, steps)
    return search


def decision_at(line: Line, search: Search) -> PushFoldDecision:
    weights = [round(weight, WEIGHT_PLACES) for weight in search.strategies[line].weights]
    has_choice = line in search.gains
    figures = (search.gains[line], search.values.std_errors(line)) if has_choice else ([], [])
    gains, errors = (tuple([round(each, GAIN_PLACES) for each in row]) for row in figures)
    combos = {combo: weights[hand] for hand in HANDS if weights[hand] for combo in COMBOS[hand]}
    return PushFoldDecision(
        line[-1], line[:-1], has_choice, range_of(combos, HOLDEM), gains, errors
    )
