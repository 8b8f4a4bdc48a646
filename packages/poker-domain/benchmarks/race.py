"""Timing two things against each other on a machine whose speed drifts."""

from collections.abc import Callable
from statistics import median
from threading import Thread
from time import perf_counter


def timed(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def race(
    label: str,
    ours: Callable[[], object],
    theirs: Callable[[], object],
    target: str,
    rounds: int = 15,
    units: int = 1,
) -> None:
    """Take turns, and print the median time of a unit of work and the median of the ratios."""
    pairs = [(timed(ours), timed(theirs)) for _ in range(rounds)]
    report(label, [(one / units, other / units) for one, other in pairs], target)


def race_threads(label: str, work: Callable[..., object], rounds: int) -> None:
    """Two threads against one. Two separate calls at once show what the machine itself gives."""

    def two_calls() -> None:
        other = Thread(target=work, kwargs={"threads": 1})
        other.start()
        work(threads=1)
        other.join()

    turns = [
        (timed(lambda: work(threads=2)), timed(lambda: work(threads=1)), timed(two_calls))
        for _ in range(rounds)
    ]
    control = median(2 * one / both for _, one, both in turns)
    pairs = [(two, one) for two, one, _ in turns]
    report(f"{label}, two threads against one", pairs, f"1.7x; separate calls: {control:.2f}x")


def report(label: str, pairs: list[tuple[float, float]], target: str) -> None:
    ours, theirs = (duration(median(times)) for times in zip(*pairs, strict=True))
    ratio = median(other / one for one, other in pairs)
    print(f"{label:46}{ours:>10}{theirs:>10}{ratio:9.2f}x   {target}", flush=True)


def heading(title: str) -> None:
    print(f"\n{title:46}{'ours':>10}{'peer':>10}{'ratio':>10}   target")


def duration(seconds: float) -> str:
    for unit, size in (("s", 1), ("ms", 1e-3), ("us", 1e-6)):
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e9:.3g} ns"
