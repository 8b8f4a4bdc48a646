"""What `coach_review` returns, and how it is explained."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from poker_domain.base.errors import StoreError
from poker_domain.base.money import write_amount
from poker_domain.base.plain_text import printable
from poker_domain.base.record import Record
from poker_domain.base.sentences import name_of, say, whole_percent
from poker_domain.coaching.grade import Grade, write_loss
from poker_domain.coaching.leaks import Leak
from poker_domain.coaching.remarks import write_big_blinds
from poker_domain.odds.icm import Number
from poker_domain.rules.cards import write_cards
from poker_domain.tracker.totals import NotableHand

FAILURES_SHOWN = 20


@dataclass(frozen=True)
class CostlyChoice(Record):
    """A mistake with its grade. `hand.history` is the hand, and `hand.seat` the player's seat."""

    hand: NotableHand
    grade: Grade
    leak: str

    @property
    def key(self) -> str:
        return self.hand.key

    def title(self, lang: str = "en") -> str:
        return self.hand.history.title(lang)

    def explain_spot(self, lang: str = "en") -> str:
        """Give the street, the position, the pot and what there was to call."""
        grade, position = self.grade, self.hand.result.position
        return say(
            lang,
            "leaks.spot_facing" if grade.call else "leaks.spot",
            street=name_of(lang, "street", grade.street),
            position=say(lang, "position.stud" if position == "stud" else f"coach.from.{position}"),
            pot=write_amount(lang, grade.pot),
            call=write_amount(lang, grade.call),
        )

    def explain(self, lang: str = "en") -> str:
        grade = self.grade
        cards = " | ".join(filter(None, map(write_cards, (grade.cards, grade.board))))
        lines = self.title(lang), f"{cards}   {self.explain_spot(lang)}"
        reasons = grade.explain_reasons(lang).splitlines()
        return "\n  ".join([*lines, grade.explain_verdict(lang), *reasons])

    def to_dict(self) -> dict[str, Any]:
        return {"key": self.key, "title": self.title()} | super().to_dict()


class Failure(NamedTuple):
    """A hand on which the coach failed. The next run tries it again."""

    key: str
    hand: str | None
    reason: str

    def explain(self, lang: str = "en") -> str:
        hand, reason = printable(self.hand or self.key), printable(self.reason)
        return say(lang, "leaks.failure", id=hand, reason=reason)

    def to_dict(self) -> dict[str, Any]:
        return self._asdict()


@dataclass(frozen=True)
class CoachReview(Record):
    """Losses are in big blinds, and only mistakes count. Choices are those of the hands done."""

    hands: int  # All that a review with the same filters counts.
    pending: int  # Of those, the ones that are still to grade.
    failures: tuple[Failure, ...]
    choices: int
    graded: int
    ungraded: Mapping[str, int]  # The other choices by their `Grade.cause`, the commonest first.
    mistakes: int
    loss: float
    loss_per_100: float | None  # None for few hands, or for several games.
    leaks: tuple[Leak, ...]  # The costliest first.
    costliest: tuple[CostlyChoice, ...]  # Those that were asked for.
    prizes: tuple[Number, ...]
    tournament_hands: int  # Only these are graded by the prizes. Without prizes, in chips.
    unsaved: StoreError | None  # Why the store did not keep this run's grades.

    @property
    def done(self) -> int:
        """The hands that the coach has been through."""
        return self.hands - self.pending - len(self.failures)

    @property
    def complete(self) -> bool:
        return not self.pending

    def title(self, lang: str = "en") -> str:
        """Say how many choices were graded."""
        counts = {"graded": self.graded, "choices": self.choices, "hands": self.done}
        if not self.choices:
            return say(lang, "leaks.no_choices")
        share = whole_percent(lang, self.graded / self.choices)
        return say(lang, "leaks.graded", share=share, **counts)

    def explain_loss(self, lang: str = "en") -> str:
        """Say what the mistakes cost. It is empty if nothing was graded."""
        sentence = write_loss(lang, self.mistakes, self.loss) if self.graded else ""
        if not self.loss_per_100:
            return sentence
        rate = write_big_blinds(lang, self.loss_per_100)
        return say(lang, "leaks.per_100", sentence=sentence, loss=rate)

    def explain_ungraded(self, lang: str = "en") -> tuple[str, ...]:
        """Say in a sentence for each cause how many choices have no grade."""
        return tuple([
            say(lang, "leaks.ungraded", count=count, cause=say(lang, f"coach.cause.{cause}"))
            for cause, count in self.ungraded.items()
        ])  # fmt: skip

    def notes(self, lang: str = "en") -> tuple[str, ...]:
        """Say what is missing or in doubt: a partial run, failures, prizes and unsaved grades."""
        notes = []
        if self.pending:
            notes.append(say(lang, "leaks.partial", count=self.pending, hands=self.hands))
        notes += [failure.explain(lang) for failure in self.failures[:FAILURES_SHOWN]]
        if self.failures[FAILURES_SHOWN:]:
            notes.append(say(lang, "leaks.failures", count=len(self.failures)))
        if self.tournament_hands:
            phrase = "leaks.by_prizes" if self.prizes else "leaks.in_chips"
            notes.append(say(lang, phrase, count=self.tournament_hands))
        elif self.prizes:
            notes.append(say(lang, "leaks.prizes_unused"))
        if self.unsaved:
            notes.append(say(lang, "leaks.unsaved", reason=self.unsaved.explain(lang)))
        return tuple(notes)

    def explain(self, lang: str = "en") -> str:
        head = self.title(lang), self.explain_loss(lang), *self.explain_ungraded(lang)
        parts = [each.explain(lang) for each in self.leaks + self.costliest]
        parts = ["\n".join(filter(None, head)), *parts, "\n".join(self.notes(lang))]
        return "\n\n".join(filter(None, parts))

    def to_dict(self) -> dict[str, Any]:
        derived = {"ungraded": dict(self.ungraded), "done": self.done, "complete": self.complete}
        return super().to_dict() | derived
