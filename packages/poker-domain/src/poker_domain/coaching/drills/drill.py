"""The one loop of every drill: deal a hand, ask, grade the move, and go on."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import Protocol

from poker_domain.base.checks import whole_number
from poker_domain.base.errors import ArgumentError, Location, MoveError
from poker_domain.coaching.drills.question import DrillQuestion
from poker_domain.coaching.drills.score import DrillAnswer, DrillScore, score_of
from poker_domain.coaching.grade import Grade
from poker_domain.limits import MAX_DRILL_HANDS
from poker_domain.play.events import Events
from poker_domain.play.shuffle import derived_key, new_key

# A deal may give the player no choice, as when everyone folds to the big blind.
MOST_DEALS_A_HAND = 500


class Choice(Protocol):
    """A point in a dealt hand where the player is to move. It never changes."""

    @property
    def question(self) -> DrillQuestion: ...

    def play(self, move: str) -> tuple[Grade, Choice | Events]:
        """Grade a move on offer. Also return the next choice, or else how the hand ended."""


# Deals the hand of this number, from 0, as far as the player's first choice, if there is one.
Dealer = Callable[[int, Random], Choice | None]


class Drill:
    """Made by `drill_solution`, `drill_chart` or `drill_mistakes`.

    Each hand's cards follow from the seed and its number, whatever moves were made before it.
    """

    def __init__(self, deal: Dealer, hands: int, seed: int | None) -> None:
        self.hands = whole_number(hands, Location("hands"), 1, MAX_DRILL_HANDS)
        self.hand = 0  # The one being played, from 0. It equals `hands` when the drill is over.
        self.answers: tuple[DrillAnswer, ...] = ()
        self._deal, self._key = deal, new_key(seed, "drill")
        self._choice: Choice | None = None

    @property
    def is_over(self) -> bool:
        return self.hand == self.hands

    @property
    def question(self) -> DrillQuestion | None:
        """The choice to make, or None when the drill is over. Dealing a mistake solves it first."""
        return None if self.is_over else self._current().question

    @property
    def score(self) -> DrillScore:
        return score_of(self.answers)

    def answer(self, move: str) -> Grade:
        """Make a move. One that is not on offer raises `MoveError`, and changes nothing."""
        if (question := self.question) is None:
            raise MoveError("drill.is_over", argument="move")
        grade, sequel = self._current().play(question.read(move))
        self._choice, ending = (None, sequel) if isinstance(sequel, tuple) else (sequel, ())
        number, ends_hand = len(self.answers), self._choice is None
        self.answers += (DrillAnswer(number, self.hand, question, grade, ends_hand, ending),)
        self.hand += ends_hand
        return grade

    def again(self, seed: int | None = None) -> Drill:
        """Return a new drill of the same kind and length."""
        return Drill(self._deal, self.hands, seed)

    def _current(self) -> Choice:
        if not self._choice:
            chance = Random(derived_key(self._key, f"hand {self.hand}"))
            deals = (self._deal(self.hand, chance) for _ in range(MOST_DEALS_A_HAND))
            self._choice = next(filter(None, deals), None)
        if not self._choice:
            raise ArgumentError("drill.no_choice", argument="player", count=MOST_DEALS_A_HAND)
        return self._choice
