"""Leaks: the kinds of mistake, and the rules that say which kind a mistake is."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from poker_domain.base.record import Record
from poker_domain.base.sentences import say
from poker_domain.betting.moves import BETS, BETTING, kind_of, total_of
from poker_domain.coaching.grade import Grade
from poker_domain.coaching.remarks import write_big_blinds
from poker_domain.solver.sizes import STREETS
from poker_domain.tracker.statistics import Rate

# A hand is weak below the first equity, and strong from the second. On the river there are no draws
# and nothing to protect, so each bet is for value or a bluff.
WEAK_AND_STRONG = {"flop": (0.3, 0.6), "turn": (0.3, 0.6), "river": (0.5, 0.5)}
# A habit takes this many mistakes, and at least this share of the chances beyond doubt.
TIMES_FOR_A_HABIT, SHARE_FOR_A_HABIT = 3, 0.05

# The situations of a choice. Before the flop it is "unraised" or "raised". After it, a bet is faced
# on a street, or else the hand's strength names the situation. Stud and draw games are "other".
UNBET = ("strong", "medium", "weak")
SITUATIONS = ("unraised", "raised", *STREETS, *UNBET, "other")
SIZES = ("larger", "smaller")


class Rule(NamedTuple):
    situations: tuple[str, ...]
    made: tuple[str, ...]
    better: tuple[str, ...] = BETTING

    def is_chance(self, situation: str, made: str) -> bool:
        """Only a bet or a raise can have the wrong size."""
        return situation in self.situations and (self.better[0] not in SIZES or made in self.made)


# A mistake belongs to the first rule that it fits.
RULES = {
    "free-folds": Rule(UNBET, ("fold",)),
    "tight-pushes": Rule(("unraised",), ("fold",)),
    "wide-pushes": Rule(("unraised",), ("call", "raise"), ("fold",)),
    "preflop-folds": Rule(("raised",), ("fold",)),
    "preflop-calls": Rule(("raised",), ("call", "raise"), ("fold",)),
    "early-folds": Rule(("flop", "turn"), ("fold",)),
    "early-calls": Rule(("flop", "turn"), ("call",), ("fold",)),
    "river-folds": Rule(("river",), ("fold",)),
    "river-calls": Rule(("river",), ("call",), ("fold",)),
    "missed-raises": Rule(STREETS, ("call",), ("raise",)),
    "loose-raises": Rule(STREETS, ("raise",), ("fold", "call")),
    "missed-value": Rule(("strong",), ("check",)),
    "missed-bluffs": Rule(("weak",), ("check",)),
    "missed-bets": Rule(("medium",), ("check",)),
    "bad-bluffs": Rule(("weak",), ("bet",), ("check",)),
    "thin-bets": Rule(("strong", "medium"), ("bet",), ("check",)),
    "small-bets": Rule(SITUATIONS, BETS, ("larger",)),
    "large-bets": Rule(SITUATIONS, BETS, ("smaller",)),
}
OTHER = "other"
LEAKS = (*RULES, OTHER)


def situation_of(grade: Grade) -> str:
    if grade.street == "preflop":
        # A grade assumes a range for each player who has chosen to come in.
        return "raised" if grade.ranges else "unraised"
    if grade.street not in STREETS:
        return OTHER
    if grade.call:
        return grade.street
    weak, strong = WEAK_AND_STRONG[grade.street]
    equity = 1 if grade.equity is None else grade.equity  # Pot odds grade only a sure winner here.
    return "strong" if equity >= strong else "weak" if equity < weak else "medium"


def leak_of(grade: Grade) -> str | None:
    """Name the leak that a mistake belongs to. Any other grade has none."""
    if not (grade.is_mistake and grade.best):
        return None
    situation, made, better = situation_of(grade), kind_of(grade.move), kind_of(grade.best)
    if made == better:
        is_larger = (total_of(grade.best) or 0) > (total_of(grade.move) or 0)
        better = "larger" if is_larger else "smaller"
    for name, rule in RULES.items():
        if situation in rule.situations and made in rule.made and better in rule.better:
            return name
    return OTHER


class Mistake(NamedTuple):
    """Where a mistake is, and what it cost."""

    key: str  # What `Store.find` and `coach_hand` know its hand by.
    hand: str | None  # The site's own number.
    turn: int  # Its grade's `turn`.
    loss: float

    def to_dict(self) -> dict[str, Any]:
        return self._asdict()


@dataclass(frozen=True)
class Leak(Record):
    """One kind of mistake. Its `rate` is out of the graded choices that gave a chance of it."""

    name: str  # One of `LEAKS`.
    rate: Rate
    loss: float  # In big blinds.
    hands: tuple[Mistake, ...]  # Every one, the costliest first.

    @property
    def count(self) -> int:
        return self.rate.times

    @property
    def is_habit(self) -> bool:
        is_common = self.count >= TIMES_FOR_A_HABIT and self.rate.bounds[0] >= SHARE_FOR_A_HABIT
        return is_common and self.name != OTHER

    def title(self, lang: str = "en") -> str:
        """Name the mistake. Only a habit is said to happen too often."""
        return say(lang, f"leak.{self.name}.habit" if self.is_habit else f"leak.{self.name}")

    def explain_cost(self, lang: str = "en") -> str:
        """Give the count, the chances and the loss."""
        loss = write_big_blinds(lang, self.loss)
        return say(lang, "leaks.cost", times=self.count, chances=self.rate.chances, loss=loss)

    def advice(self, lang: str = "en") -> str:
        return say(lang, f"leak.{self.name}.advice")

    def explain(self, lang: str = "en") -> str:
        return f"{self.title(lang)}\n  {self.explain_cost(lang)}\n  {self.advice(lang)}"

    def to_dict(self) -> dict[str, Any]:
        derived = {"count": self.count, "is_habit": self.is_habit}
        return super().to_dict() | derived | {"title": self.title(), "advice": self.advice()}
