"""The options that say what is played for, which `play` and `match` share."""

from __future__ import annotations

import re
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, Any

import typer

import poker_domain as poker

Amount = int | Decimal

USUAL_BLINDS = "1/2"
USUAL_BIG_BLINDS = 100
# These short names of a variant also name its limit.
LIMIT_IN_NAME = {"plo": "pot-limit", "plo8": "pot-limit", "lhe": "fixed-limit", "nlhe": "no-limit"}

Blinds = Annotated[
    str | None,
    typer.Option(
        metavar="AMOUNT/AMOUNT",
        help="The blinds. By default, 1/2. In stud, the bring-in and the small bet.",
    ),
]
Limit = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        autocompletion=lambda: poker.LIMITS,
        help="One of no-limit, pot-limit, fixed-limit. By default, the first.",
    ),
]
Ante = Annotated[str | None, typer.Option(metavar="AMOUNT", help="An ante from each player.")]
Chips = Annotated[
    str | None,
    typer.Option(
        metavar="AMOUNT", help="What each player starts with. By default, 100 big blinds."
    ),
]


@dataclass(frozen=True)
class StakesOptions:
    """What the user typed. None stands for an option left out."""

    blinds: str | None = None
    limit: str | None = None
    ante: str | None = None

    def stakes(self, variant: str | None = None, old: poker.Stakes | None = None) -> poker.Stakes:
        """Return stakes that serve every variant. What was left out stays as it is in `old`."""
        kept = ("limit", "ante", "big_blind_ante", "button_blind", "cap")
        terms: dict[str, Any] = {name: getattr(old, name) for name in kept} if old else {}
        if old and self.blinds is None:
            terms |= {"blinds": old.blinds, "bring_in": old.bring_in, "small_bet": old.small_bet}
        else:
            parts = re.split(r"\s*[/\s-]\s*", (self.blinds or USUAL_BLINDS).strip())
            blinds = [poker.parse_amount(part, "blinds") for part in parts]
            has_small_blind = len(blinds) > 1 and blinds[0] < blinds[1]
            terms |= {"blinds": blinds, "bring_in": blinds[0] if has_small_blind else 0}
        if limit := self.limit or LIMIT_IN_NAME.get((variant or "").lower()):
            terms["limit"] = limit
        if self.ante is not None:
            terms["ante"] = poker.parse_amount(self.ante, "ante")
        return poker.Stakes(**terms)


def starting_chips(chips: str | None, stakes: poker.Stakes) -> Amount:
    if chips is None:
        return USUAL_BIG_BLINDS * stakes.big_blind
    return poker.parse_amount(chips, "chips")
