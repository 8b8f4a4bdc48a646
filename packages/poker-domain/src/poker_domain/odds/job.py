"""A piece of work for the engine, with an estimate of its cost."""

from collections.abc import Callable
from operator import add
from typing import NamedTuple

from poker_domain.base.workers import Workers, stop_if_asked
from poker_domain.engine.interface import Tally

CHUNK_SECONDS = 0.01
# A chunk lasts at least this many times as long as it takes to set up.
WORK_PER_SETUP = 10


class Job(NamedTuple):
    work: Callable[[int, int], Tally]
    steps: int
    step_seconds: float
    setup_seconds: float = 0  # What each chunk spends on handing over its options and its tally.

    @property
    def seconds(self) -> float:
        return self.steps * self.step_seconds

    def run(self, workers: Workers) -> Tally:
        seconds = max(CHUNK_SECONDS, WORK_PER_SETUP * self.setup_seconds)
        chunk = max(int(seconds / self.step_seconds), 1)
        if self.steps <= chunk and not workers.progress:
            stop_if_asked()
            return self.work(0, self.steps)
        total: Tally = ()
        for tally in workers.run(self.work, self.steps, chunk):
            total = list(map(add, total, tally)) if total else tally
        return total
