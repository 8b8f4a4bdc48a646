"""A piece of work for the engine, with an estimate of its cost."""

from collections.abc import Callable
from math import comb
from operator import add
from typing import NamedTuple

from poker_domain.base.workers import Workers
from poker_domain.engine import kernel
from poker_domain.engine.interface import NO_LOW, Spot, Tally

# Costs are estimates, in seconds of one core. No choice is ever made by the clock.
NANOSECOND = 1e-9 * kernel.SLOWNESS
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


def unknown_cards(spot: Spot) -> list[int]:
    """Return how many cards each seat lacks, and then the board."""
    seats = [spot.hand_size - holding.known.bit_count() for holding in spot.holdings]
    return [*seats, spot.board_size - spot.board.bit_count()]


def lookups(spot: Spot) -> int:
    """Return how many table lookups it takes to rank one seat."""
    fives = comb(spot.hand_size, 2) * comb(spot.board_size, 3) if spot.two_from_hand else 1
    return fives if spot.low == NO_LOW else 2 * fives


def deal_seconds(spot: Spot) -> float:
    """Estimate the cost of playing out one deal."""
    per_seat = 15 + lookups(spot) / 2 if spot.two_from_hand else 1 + 2 * lookups(spot)
    return NANOSECOND * (2 + sum(unknown_cards(spot)) + len(spot.holdings) * per_seat)
