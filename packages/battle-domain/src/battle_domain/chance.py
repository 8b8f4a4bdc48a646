"""Seeds, and a shuffle that they fix for good."""

import random
from enum import IntEnum
from typing import TypeVar

T = TypeVar("T")

# `random()` returns a multiple of 2**-53, and is all that Python promises never to change.
STEPS = 2**53


class Purpose(IntEnum):
    """One seed gives each purpose its own stream, so that none disturbs another."""

    GENERATE = 0
    SHUFFLE = 1
    ODDS = 2
    LAB = 3


def new_seed() -> int:
    """Draw a seed from the operating system, short enough to read out or to put in a link."""
    return random.SystemRandom().randrange(1_000_000_000)


def stream_key(seed: int, purpose: Purpose) -> int:
    """Return a different natural number for each seed and purpose.

    The sign is folded in, because `Random` gives a seed and its negative the same stream.
    """
    return 8 * abs(seed) + 4 * (seed < 0) + purpose


def stream(seed: int | None, purpose: Purpose) -> random.Random:
    return random.Random(None if seed is None else stream_key(seed, purpose))


def random_below(bound: int, rng: random.Random) -> int:
    """Draw from range(bound), throwing away the few draws that would favour low numbers."""
    while (draw := int(rng.random() * STEPS)) >= STEPS - STEPS % bound:
        pass
    return draw % bound


def shuffle(pile: list[T], rng: random.Random) -> None:
    """Fisher-Yates: fill each place, from the last, with one of the items not yet placed."""
    for place in range(len(pile) - 1, 0, -1):
        chosen = random_below(place + 1, rng)
        pile[place], pile[chosen] = pile[chosen], pile[place]
