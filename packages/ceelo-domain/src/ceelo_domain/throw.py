"""Three dice, what they make, and which of two throws is better."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum
from functools import total_ordering
from typing import Any, Self

from ceelo_domain import sentences
from ceelo_domain.chance import RandomSource, draw_below
from ceelo_domain.errors import CeeloError
from ceelo_domain.notation import Dice, read_dice

NOT_A_DOUBLET = 0
NOT_A_TRIPLET = 0


@total_ordering
class Case(Enum):
    """The kinds of throw, best first. The better of two cases compares as greater."""

    AUTOMATIC_WIN_456 = "automatic_win_456"
    TRIPLET = "triplet"
    DOUBLET = "doublet"
    STRAIGHT_234_345 = "straight_234_345"
    OTHERS = "others"
    AUTOMATIC_LOSE_123 = "automatic_lose_123"

    def __lt__(self, other: Self) -> bool:
        if not isinstance(other, Case):
            return NotImplemented
        best_first = list(Case)
        return best_first.index(self) > best_first.index(other)

    def __str__(self) -> str:
        return self.value


class Outcome(StrEnum):
    WIN = "win"
    LOSE = "lose"
    RETHROW = "rethrow"


@dataclass(frozen=True, init=False, eq=False, repr=False)
class Throw:
    """Three dice. `dice` keeps them as they fell; nothing else depends on their order."""

    dice: Dice

    def __init__(self, *dice: int) -> None:
        object.__setattr__(self, "dice", read_dice(dice, "dice"))

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read "2-2-6", "226", "2 2 6", "(2, 2, 6)" or "⚁⚁⚅"."""
        return cls(*read_dice(text, "text"))

    @classmethod
    def roll(cls, rng: RandomSource | None = None) -> Self:
        """Throw with a `random.Random`, or with the operating system's chance."""
        number = draw_below(6**3, rng)
        return cls(number // 36 + 1, number // 6 % 6 + 1, number % 6 + 1)

    @property
    def is_456(self) -> bool:
        return set(self.dice) == {4, 5, 6}

    @property
    def is_123(self) -> bool:
        return set(self.dice) == {1, 2, 3}

    @property
    def is_straight(self) -> bool:
        return set(self.dice) in ({2, 3, 4}, {3, 4, 5})

    @property
    def is_uniform_triplet(self) -> bool:
        return len(set(self.dice)) == 1

    @property
    def uniform_triplet_value(self) -> int:
        return self.dice[0] if self.is_uniform_triplet else NOT_A_TRIPLET

    @property
    def is_uniform_doublet(self) -> bool:
        return len(set(self.dice)) == 2

    @property
    def uniform_doublet_value(self) -> int:
        """The odd die beside the pair, which players call the point."""
        return min(self.dice, key=self.dice.count) if self.is_uniform_doublet else NOT_A_DOUBLET

    @property
    def which_case(self) -> Case:
        if self.is_456:
            return Case.AUTOMATIC_WIN_456
        if self.is_123:
            return Case.AUTOMATIC_LOSE_123
        if self.is_uniform_triplet:
            return Case.TRIPLET
        if self.is_uniform_doublet:
            return Case.DOUBLET
        return Case.STRAIGHT_234_345 if self.is_straight else Case.OTHERS

    @property
    def value(self) -> int:
        """What ranks a throw within its case: a triplet's face, the odd die, or else the sum."""
        return self.uniform_triplet_value or self.uniform_doublet_value or sum(self.dice)

    def compare_throws(self, other: "ThrowLike") -> Outcome:
        """Say how this throw fares against another, under the one-throw rules."""
        rival = read_throw(other, "other")
        mine, theirs = (self.which_case, self.value), (rival.which_case, rival.value)
        if mine == theirs:
            return Outcome.RETHROW
        return Outcome.WIN if mine > theirs else Outcome.LOSE

    def on_same_case(self, other: "ThrowLike") -> Outcome:
        """Compare two throws of one case. Across cases this is a `CeeloError`."""
        rival = read_throw(other, "other")
        if self.which_case is not rival.which_case:
            raise CeeloError(
                "different_cases", argument="other", first=str(self), second=str(rival)
            )
        return self.compare_throws(rival)

    def explain(self, lang: str = "en") -> str:
        """Name what the dice make, as in "a point of 6"."""
        return sentences.say(lang, f"a_{self.which_case}", value=self.value, run=self._in_order())

    def to_dict(self) -> dict[str, Any]:
        return {"dice": list(self.dice), "which_case": str(self.which_case), "value": self.value}

    def _in_order(self) -> str:
        return "-".join(map(str, sorted(self.dice)))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Throw):
            return NotImplemented
        return sorted(self.dice) == sorted(other.dice)

    def __hash__(self) -> int:
        return hash(tuple(sorted(self.dice)))

    def __str__(self) -> str:
        return "-".join(map(str, self.dice))

    def __repr__(self) -> str:
        return f"Throw{self.dice}"


ThrowLike = Throw | str | Sequence[int]


def read_throw(given: object, argument: str, item: int | None = None) -> Throw:
    return given if isinstance(given, Throw) else Throw(*read_dice(given, argument, item))
