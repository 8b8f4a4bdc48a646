"""Bets as shares of the pot, and raises as multiples of the bet faced."""

from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from poker_domain.base.errors import ArgumentError, quote
from poker_domain.base.money import parse_factor


class BetSize(NamedTuple):
    factor: Fraction
    of_pot: bool = True  # Otherwise the factor multiplies the bet faced.

    def raise_to(self, *, pot: int, faced: int, call: int, least: int, most: int) -> int:
        """Return the total to bet or raise to: the nearest chip, halves up, within the bounds.

        `pot` includes this round's bets. `faced` is the highest of them, and `call` is what it
        costs to match it. A raise adds its share of the pot as it is after that call.
        """
        total = faced + self.factor * (pot + call) if self.of_pot else self.factor * faced
        return max(least, min((2 * total + 1) // 2, most))


def parse_size(text: str, lang: str | None = None) -> BetSize | None:
    """Read "50%" or "2.5x". Return None for text that has neither ending."""
    if not text.endswith(("%", "x", "X", "×")):
        return None
    number = Fraction(parse_factor(text[:-1], "size", lang))
    return BetSize(number / 100) if text.endswith("%") else BetSize(number, of_pot=False)


def read_share(share: float | Fraction) -> BetSize:
    """Check a share of the pot. A float is taken as it is written, so 0.35 of 10 rounds to 4."""
    with suppress(TypeError, ValueError, ArithmeticError):
        if share >= 0:
            return BetSize(share if isinstance(share, Fraction) else Fraction(str(share)))
    raise ArgumentError("not_a_pot_share", argument="share", given=quote(share))
