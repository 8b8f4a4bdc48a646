"""The options of `play` that make it a tournament."""

from __future__ import annotations

from dataclasses import dataclass, fields
from typing import Annotated, Any

import typer

import poker_domain as poker

HANDS_PER_LEVEL = 10

SitAndGo = Annotated[
    bool, typer.Option("--sit-and-go", help="Play a tournament for chips, at blinds that double.")
]
BuyIn = Annotated[
    str | None,
    typer.Option(metavar="AMOUNT", help="Play a tournament, in which each entry costs this money."),
]
Prizes = Annotated[
    str | None,
    typer.Option(
        metavar="AMOUNT/AMOUNT",
        help="The shares of the prize pool, from the first place down, such as 50/30/20.",
    ),
]
Levels = Annotated[
    str | None,
    typer.Option(help="The levels after the first, such as '2/4, 5/10, 10/20 ante 2'."),
]
HandsPerLevel = Annotated[
    int | None, typer.Option(min=1, help="A level lasts this many hands. By default, 10.")
]
MinutesPerLevel = Annotated[
    int | None, typer.Option(min=1, help="A level lasts this many minutes.")
]
BreakEvery = Annotated[
    int | None, typer.Option(min=1, help="Take a break each time that this many levels are played.")
]
LateEntryUntil = Annotated[
    int | None, typer.Option(min=0, help="Players may join until the end of this level.")
]
RebuysUntil = Annotated[
    int | None,
    typer.Option(min=0, help="A player with no chips may rebuy until the end of this level."),
]


@dataclass(frozen=True)
class TournamentOptions:
    """What the user typed. None stands for an option left out."""

    sit_and_go: bool
    buy_in: str | None
    prizes: str | None
    levels: str | None
    hands_per_level: int | None
    minutes_per_level: int | None
    break_every: int | None
    late_entry_until: int | None
    rebuys_until: int | None

    def given(self, lang: str) -> dict[str, Any]:
        """Return the arguments of `Table` that the user gave."""
        typed = {field.name: getattr(self, field.name) for field in fields(self)[1:]}
        if self.buy_in is not None:
            typed["buy_in"] = poker.parse_amount(self.buy_in, "buy_in", lang=lang)
        if self.prizes is not None:
            typed["prizes"] = poker.parse_prizes(self.prizes, lang=lang)
        if self.levels is not None:
            typed["levels"] = poker.parse_levels(self.levels, lang=lang)
        return {name: value for name, value in typed.items() if value is not None}

    def terms(self, lang: str) -> dict[str, Any]:
        terms = self.given(lang)
        if (terms or self.sit_and_go) and not self.minutes_per_level:
            terms.setdefault("hands_per_level", HANDS_PER_LEVEL)
        return terms

    def agreement_with(self, saved: poker.Table, lang: str) -> dict[str, bool]:
        """Say of each option that was given whether the saved table has the same."""
        agrees, given = (
            {"--sit-and-go": bool(saved.structure or not self.sit_and_go)},
            self.given(lang),
        )
        asked = poker.Table(saved.first_stakes, saved.next_game.variant, **given).structure
        for name in given:
            is_same = getattr(asked, name, None) == getattr(saved.structure, name, None)
            agrees["--" + name.replace("_", "-")] = is_same
        return agrees
