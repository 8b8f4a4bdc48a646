"""The grade of one choice, and those of one player in one hand. Worth is in big blinds."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from math import fsum
from typing import Any

from poker_domain.base.money import Amount
from poker_domain.base.record import Record
from poker_domain.base.sentences import name_of, say
from poker_domain.coaching.remarks import Remark, write_big_blinds, write_move
from poker_domain.play.views import View
from poker_domain.rules.cards import Cards
from poker_domain.solver.reasons.phrases import capitalised, write_share
from poker_domain.solver.spot import Spot

# A move that good play makes this often is one of a mix.
LEAST_IN_A_MIX = 0.1


@dataclass(frozen=True)
class AssumedRange(Record):
    """The hands that a player is taken to hold, from their play before the flop."""

    seat: int
    name: str | None
    source: str  # The entries of the starting ranges that gave it.
    hands: str
    position: str = ""
    plays: tuple[str, ...] = ()  # What the player did, such as "open" and "call-three-bet".


@dataclass(frozen=True)
class Grade(Record):
    """Moves are written as the solver writes them. A fold is worth 0."""

    street: str
    cards: Cards
    board: Cards
    pot: Amount  # With this street's bets.
    call: Amount  # 0 if there was no bet to answer.
    big_blind: Amount
    move: str
    # "solver", "push-fold", "equity" or "pot-odds". Without a grade it is None, and `cause` is why.
    method: str | None = None
    cause: str | None = None
    values: Mapping[str, float] = field(default_factory=dict)
    frequencies: Mapping[str, float] = field(default_factory=dict)  # In good play, where known.
    error: float = 0.0  # A loss up to this is no mistake.
    equity: float | None = None  # Against the opponent's range here, in a grade of the solver's.
    reasons: tuple[Remark, ...] = ()
    assumptions: tuple[Remark, ...] = ()
    ranges: tuple[AssumedRange, ...] = ()
    # What the solver was given: the start of this street, and the moves from there to this choice.
    spot: Spot | None = field(default=None, repr=False)
    line: str = ""
    turn: int = 0  # Its place among the hand's `turns()`.

    @classmethod
    def of(cls, view: View, move: str, **judgement: Any) -> Grade:
        """Describe the move at a view, with the other fields as given."""
        call = view.turn.call if view.turn else 0
        table = view.cards, view.board, view.pot, call, view.stakes.big_blind
        return cls(view.street, *table, move, **judgement)

    @property
    def best(self) -> str | None:
        """The move that is worth most. Of equal ones, it is the move that was made."""
        if not self.values:
            return None
        return max([self.move, *self.values], key=self.values.__getitem__)

    @property
    def loss(self) -> float | None:
        """The best move's lead over the move that was made, or None if there is no grade."""
        return max(self.values.values()) - self.values[self.move] if self.values else None

    @property
    def is_mistake(self) -> bool:
        return self.loss is not None and self.loss > self.error

    @property
    def can_be_drilled(self) -> bool:
        """Whether it is a mistake at a choice that was solved for other cards too."""
        return self.is_mistake and self.method in ("solver", "push-fold")

    @property
    def mixed(self) -> tuple[str, ...]:
        """The moves among which good play varies with this hand, the commonest first."""
        made = [move for move, share in self.frequencies.items() if share >= LEAST_IN_A_MIX]
        made.sort(key=self.frequencies.__getitem__, reverse=True)
        return tuple(made) if len(made) > 1 else ()

    def explain_verdict(self, lang: str = "en") -> str:
        """Say in one sentence whether the move was best, and if not what it cost."""
        move = write_move(lang, self.move)
        if self.best is None or self.loss is None:
            return capitalised(say(lang, "coach.no_grade", move=move))
        others = [worth for each, worth in self.values.items() if each != self.move]
        if self.is_mistake:  # Pot odds give a lower bound.
            phrase = "proof.mistake" if self.method == "pot-odds" else "mistake"
        elif any(self.values[self.move] - worth <= self.error for worth in others):
            phrase = "close"
        else:  # Only the solver weighs more than two moves.
            phrase = "best" if self.method == "solver" else "better"
        worst = min(self.values, key=self.values.__getitem__)
        moves = {
            "move": move,
            "best": write_move(lang, self.best),
            "worst": write_move(lang, worst),
        }
        loss = write_big_blinds(lang, self.loss)
        return capitalised(say(lang, f"coach.{phrase}", loss=loss, **moves))

    def explain_reasons(self, lang: str = "en") -> str:
        """Give the reasons for the grade, or for there being none."""
        lines = [each.explain(lang) for each in self.reasons]
        if self.mixed:
            moves = [
                f"{write_move(lang, move)} ({write_share(lang, self.frequencies[move])})"
                for move in self.mixed
            ]
            lines.append(say(lang, "coach.mixed", moves=", ".join(moves)))
        return "\n".join(lines)

    def explain_values(self, lang: str = "en") -> str:
        """List what each move is worth, the best first, and the error. Bounds are not listed."""
        if self.method == "pot-odds" or not self.values:
            return ""
        moves = [
            f"{write_move(lang, move)} ({write_big_blinds(lang, self.values[move])})"
            for move in sorted(self.values, key=self.values.__getitem__, reverse=True)
        ]
        values = say(lang, "coach.values", moves=", ".join(moves))
        return ". ".join(filter(None, [values, self.explain_error(lang)]))

    def explain_error(self, lang: str = "en") -> str:
        error = write_big_blinds(lang, self.error)
        return say(lang, "coach.error", error=error) if self.error else ""

    def explain_assumptions(self, lang: str = "en") -> str:
        return "\n".join([each.explain(lang) for each in self.assumptions])

    def explain(self, lang: str = "en") -> str:
        """Give the verdict, the reasons, and what was assumed."""
        street = name_of(lang, "street", self.street)
        verdict = say(lang, "coach.on_street", street=street, verdict=self.explain_verdict(lang))
        parts = self.explain_reasons, self.explain_values, self.explain_assumptions
        return "\n".join(filter(None, [verdict, *(part(lang) for part in parts)]))

    def to_dict(self) -> dict[str, Any]:
        by_move = {"values": dict(self.values), "frequencies": dict(self.frequencies)}
        derived = {"best": self.best, "loss": self.loss, "is_mistake": self.is_mistake}
        return super().to_dict() | by_move | derived | {"mixed": list(self.mixed)}


@dataclass(frozen=True)
class Coaching(Record):
    """The result of `coach`: one grade for each choice of the player, in order."""

    seat: int
    player: str | None
    grades: tuple[Grade, ...]

    @property
    def loss(self) -> float:
        """What the mistakes cost together."""
        return fsum([grade.loss or 0 for grade in self.grades if grade.is_mistake])

    def explain_total(self, lang: str = "en") -> str:
        """Say how many choices were graded, and on a second line what the mistakes cost."""
        graded = [grade for grade in self.grades if grade.loss is not None]
        mistakes = sum([grade.is_mistake for grade in graded])
        count = say(lang, "leaks.in_hand", graded=len(graded), choices=len(self.grades))
        return f"{count}\n{write_loss(lang, mistakes, self.loss)}" if graded else count

    def without_repeats(self) -> list[Grade]:
        """Return the grades as they are told in a row, with no assumptions and each cause once."""
        told: list[Grade] = []
        for grade in self.grades:
            # Without a grade, the first reason is the cause.
            is_repeat = grade.cause is not None and grade.cause in [each.cause for each in told]
            told.append(replace(grade, reasons=grade.reasons[is_repeat:], assumptions=()))
        return told

    def explain_assumptions(self, lang: str = "en") -> str:
        """Say once each thing that any grade assumed."""
        lines = [each.explain(lang) for grade in self.grades for each in grade.assumptions]
        return "\n".join(dict.fromkeys(lines))

    def explain(self, lang: str = "en") -> str:
        grades = [grade.explain(lang) for grade in self.without_repeats()]
        return "\n\n".join(filter(None, [*grades, self.explain_assumptions(lang)]))

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"loss": self.loss}


def write_loss(lang: str, mistakes: int, loss: float) -> str:
    phrase = "leaks.loss" if mistakes else "leaks.no_mistakes"
    return say(lang, phrase, count=mistakes, loss=write_big_blinds(lang, loss))
