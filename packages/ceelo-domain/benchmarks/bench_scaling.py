"""Odds must grow gently with the opponents, and a round not at all with the rounds played."""

from collections.abc import Callable
from functools import partial
from statistics import median
from timeit import timeit

from ceelo_domain import RULE_SETS, Table, limits, win_chance

NAMES = ["Ana", "Bo", "Cy", "Di"]
BATCHES = 21


def play(table: Table, rounds: int) -> Table:
    """Play for one chip, so that nobody goes broke and every round has four players."""
    last = table.rounds_played + rounds
    while table.rounds_played < last and (turn := table.turn):
        if turn.action == "stake":
            table.stake(turn.player, 1)
        else:
            table.throw(turn.player)
    return table


def report(label: str, pairs: list[tuple[float, float]], target: str) -> None:
    small, large = (median(times) * 1e6 for times in zip(*pairs, strict=True))
    ratio = median(second / first for first, second in pairs)
    print(f"{label:14}{small:9.1f} us{large:9.1f} us{ratio:7.2f}x   target: {target}")


def seconds_each(call: Callable[[], object], count: int) -> float:
    return timeit(call, number=count) / count


def bench_odds() -> None:
    print("win_chance of 2-2-4 against 1 opponent, and against 99")
    for rules in RULE_SETS:
        one, many = (partial(win_chance, "224", opponents, rules) for opponents in (1, 99))
        pairs = [(seconds_each(one, 100), seconds_each(many, 100)) for _ in range(BATCHES)]
        report(rules, pairs, "at most 100x")


def bench_rounds() -> None:
    print("\nA round of four players after 100 rounds, and after 100,000")
    for rules in ("one-throw", "chinchirorin"):
        new_table = partial(Table, NAMES, rules, chips=limits.MAX_CHIPS)
        old = play(new_table(seed=0), 100_000)
        pairs = []
        for batch in range(BATCHES):
            young = play(new_table(seed=batch), 100)
            after_few, after_many = (partial(play, table, 1) for table in (young, old))
            pairs.append((seconds_each(after_few, 100), seconds_each(after_many, 100)))
        report(rules, pairs, "about 1x")


if __name__ == "__main__":
    bench_odds()
    bench_rounds()
