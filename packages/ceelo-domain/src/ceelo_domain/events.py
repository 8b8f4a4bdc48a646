"""What a table reports to its caller: who must act, and what happened in a step."""

from dataclasses import dataclass
from typing import Literal

from ceelo_domain import sentences
from ceelo_domain.combinations import Combination
from ceelo_domain.record import Record
from ceelo_domain.rules import Rules
from ceelo_domain.throw import Case, Throw
from ceelo_domain.verdict import Verdict

Action = Literal["stake", "throw"]
EventKind = Literal[
    "stake",
    "level",
    "void",
    "miss",
    "throw",
    "tie",
    "verdict",
    "shortfall",
    "payout",
    "broke",
    "bank",
    "game_over",
    "join",
    "add_chips",
    "next_round",
    "leaving",
    "leave",
    "paused",
    "sit_out",
    "sit_in",
    "change",
]


@dataclass(frozen=True)
class Turn(Record):
    """The one action that the table awaits.

    The stakes are None for a throw. `throws_left` is None for a stake, and where a player throws
    until they score. A computer player stakes `suggested_stake`, a fair default for people too.
    """

    player: int
    name: str
    computer: bool
    action: Action
    min_stake: int | None = None
    max_stake: int | None = None
    suggested_stake: int | None = None
    throws_left: int | None = None

    def explain(self, lang: str = "en") -> str:
        if self.max_stake is None:
            return sentences.say(lang, "turn_throw", name=self.name)
        phrase = "turn_stake" if self.max_stake > 1 else "turn_stake_one"
        return sentences.say(lang, phrase, name=self.name, high=self.max_stake)


@dataclass(frozen=True)
class Event(Record):
    """One thing that happened. The attributes that its `kind` has no use for are None."""

    kind: EventKind
    player: int | None = None
    name: str | None = None
    chips: int | None = None
    owed: int | None = None
    throw: Throw | None = None
    combination: Combination | None = None
    verdict: Verdict | None = None
    rules: Rules | None = None

    def explain(self, lang: str = "en") -> str:
        if self.verdict:
            return self.verdict.explain(lang)
        return sentences.say(
            lang,
            f"event_{self._phrase()}",
            name=self.name,
            chips=sentences.count(lang, "chip", abs(self.chips or 0)),
            owed=sentences.count(lang, "chip", self.owed or 0),
            throw=self.throw,
            rules=self.rules and self.rules.explain_name(lang),
            made=self.combination and self.combination.explain(lang),
        )

    def _phrase(self) -> str:
        if self.kind == "payout":
            return "gain" if (self.chips or 0) > 0 else "loss"
        if self.kind == "throw" and self.combination:
            if self.combination.case is None:
                return "last_miss"
            if self.combination.case in (Case.AUTOMATIC_WIN_456, Case.AUTOMATIC_LOSE_123):
                return "named_throw"
        return self.kind
