"""The kinds of hand."""

from __future__ import annotations

from enum import StrEnum, auto
from typing import NoReturn

from poker_domain.base.checks import whole_number
from poker_domain.base.errors import ArgumentError, Location, quote
from poker_domain.base.sentences import say


class OrderedKind(StrEnum):
    """Kinds of hand, which compare in the order in which they are listed, and not as text."""

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        known = ", ".join(cls)
        raise ArgumentError(
            "unknown_category", argument="category", given=quote(value), known=known
        )

    def explain(self, lang: str = "en") -> str:
        """Return the name that players use."""
        return say(lang, f"category.{self}")

    def _steps_above(self, other: str) -> int:
        kinds = list(type(self))
        return kinds.index(self) - kinds.index(type(self)(other))

    def __lt__(self, other: str) -> bool:
        return self._steps_above(other) < 0

    def __le__(self, other: str) -> bool:
        return self._steps_above(other) <= 0

    def __gt__(self, other: str) -> bool:
        return self._steps_above(other) > 0

    def __ge__(self, other: str) -> bool:
        return self._steps_above(other) >= 0


class Category(OrderedKind):
    """The kinds of five-card hand, from the lowest up."""

    HIGH_CARD = auto()
    PAIR = auto()
    TWO_PAIR = auto()
    THREE_OF_A_KIND = auto()
    STRAIGHT = auto()
    FLUSH = auto()
    FULL_HOUSE = auto()
    FOUR_OF_A_KIND = auto()
    STRAIGHT_FLUSH = auto()
    ROYAL_FLUSH = auto()
    FIVE_OF_A_KIND = auto()  # Only wild cards can make it.

    @classmethod
    def of(cls, strength: int) -> Category:
        """Return the category of a `strength`, from 1 to 7462."""
        strength = whole_number(strength, Location("strength"), 1, STRONGEST[-1])
        return USUAL_ORDER[sum(strength > strongest for strongest in STRONGEST)]


class BadugiCategory(OrderedKind):
    """The kinds of hand in badugi, by how many cards play."""

    ONE_CARD = auto()
    TWO_CARD = auto()
    THREE_CARD = auto()
    BADUGI = auto()


AnyCategory = Category | BadugiCategory
USUAL_ORDER = tuple(Category)
# The highest strength within each category.
STRONGEST = (1277, 4137, 4995, 5853, 5863, 7140, 7296, 7452, 7461, 7462)
