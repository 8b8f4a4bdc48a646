"""Random numbers for the dice. A seeded result here must never change."""

import hashlib
import random
from dataclasses import dataclass
from typing import Protocol, Self

from ceelo_domain.checks import integer
from ceelo_domain.errors import CeeloError
from ceelo_domain.quoting import quote

FLOAT_STEPS = 2**53
WORD = 2**64
OPERATING_SYSTEM = random.SystemRandom()


class RandomSource(Protocol):
    """Only `random()` is used: Python keeps no other method's sequence across versions."""

    def random(self) -> float: ...


@dataclass
class SplitMix64:
    """A seeded table's generator, chosen because its whole state is one number to save."""

    state: int

    @classmethod
    def seeded(cls, seed: object) -> Self:
        number = integer(seed)
        if number is None:
            raise CeeloError("seed", argument="seed", given=quote(seed))
        digest = hashlib.sha256(hex(number).encode()).digest()
        return cls(int.from_bytes(digest[:8], "big"))

    def random(self) -> float:
        self.state = bits = (self.state + 0x9E3779B97F4A7C15) % WORD
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 % WORD
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB % WORD
        return ((bits ^ bits >> 31) >> 11) / FLOAT_STEPS


def draw_below(count: int, rng: RandomSource | None) -> int:
    """Draw from `range(count)`, each number with exactly the same chance."""
    source = OPERATING_SYSTEM if rng is None else rng
    if not isinstance(source, type) and callable(getattr(source, "random", None)):
        # The few floats left over by the division are drawn again. A working generator
        # all but never gives two in a row; a stuck one must not hang us.
        for _ in range(10):
            share = source.random()
            if isinstance(share, float) and 0 <= share < 1:
                number = int(share * FLOAT_STEPS) // (FLOAT_STEPS // count)
                if number < count:
                    return number
    raise CeeloError("rng", argument="rng", given=quote(rng))
