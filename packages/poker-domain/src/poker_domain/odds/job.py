"""A piece of work for the engine, with an estimate of its cost."""

from collections.abc import Callable
from operator import add
from typing import NamedTuple

from poker_domain.base.workers import Workers
from poker_domain.engine.interface import Tally

CHUNK_SECONDS = 0.01


class Job(NamedTuple):
    work: Callable[[int, int], Tally]
    steps: int
    step_seconds: float

    @property
    def seconds(self) -> float:
        return self.steps * self.step_seconds

    def run(self, workers: Workers) -> Tally:
        chunk = max(int(CHUNK_SECONDS / self.step_seconds), 1)
        total: Tally = ()
        for tally in workers.run(self.work, self.steps, chunk):
            total = list(map(add, total, tally)) if total else tally
        return total
