"""The sentences of a grade, kept as plain JSON so that a stored grade speaks every language."""

import json
from collections.abc import Callable
from decimal import Decimal
from typing import Any, NamedTuple

from poker_domain.base.money import write_amount
from poker_domain.base.plain_text import printable
from poker_domain.base.sentences import player, say
from poker_domain.solver.classes import write_kind
from poker_domain.solver.reasons.phrases import capitalised, write_share


def write_move(lang: str, move: str) -> str:
    """Put a move such as "bet 50" in words: "betting 50"."""
    kind, _, total = move.partition(" ")
    if kind == "discard":
        return say(lang, "coach.discarding", cards=total)
    if move in ("stand pat", "bring in"):
        return say(lang, f"coach.{kind}_{total}")
    return say(lang, f"doing.{kind}", total=total and write_amount(lang, Decimal(total)))


def write_big_blinds(lang: str, big_blinds: float) -> str:
    return say(lang, "coach.big_blinds", amount=write_amount(lang, float(big_blinds)))


def write_mix(lang: str, mix: list[tuple[str, float]]) -> str:
    """Write phrases with their shares, as in "raise (70%) or fold (30%)"."""
    *others, last = [f"{say(lang, phrase)} ({write_share(lang, share)})" for phrase, share in mix]
    if not others:
        return say(lang, mix[0][0])
    return say(lang, "reason.or", others=", ".join(others), last=last)


# A detail's name says how it is written. Any other detail is written as it is.
WRITERS: dict[str, Callable[[str, Any], str]] = {
    "equity": write_share,
    "needed": write_share,
    "share": write_share,
    "least": write_share,
    "most": write_share,
    "mix": write_mix,
    "move": write_move,
    "big_blinds": write_big_blinds,
    "amount": lambda lang, amount: write_amount(lang, Decimal(amount)),
    "kinds": lambda lang, kinds: ", ".join([write_kind(lang, kind) for kind in kinds]),
    "phrases": lambda lang, phrases: ", ".join([say(lang, phrase) for phrase in phrases]),
    "player": lambda lang, who: printable(player(lang, *who)),  # A seat and a name.
    "it_is": say,
}


class Remark(NamedTuple):
    phrase: str
    details: dict[str, Any]

    def explain(self, lang: str = "en") -> str:
        written = {
            name: WRITERS[name](lang, detail) if name in WRITERS else detail
            for name, detail in self.details.items()
        }
        return capitalised(say(lang, self.phrase, **written))

    def to_dict(self) -> dict[str, Any]:
        return self._asdict()


def remark(phrase: str, /, **details: Any) -> Remark:
    """Tuples become lists, so that a stored remark equals a new one."""
    return Remark(phrase, json.loads(json.dumps(details)))
