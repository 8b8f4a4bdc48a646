"""The options that the poker commands share."""

from typing import Annotated, Any

import typer

import poker_domain as poker

VARIANT_HELP = f"One of {', '.join(poker.VARIANTS)}."
VARIANT: dict[str, Any] = {"metavar": "NAME", "autocompletion": lambda: poker.VARIANTS}

Variant = Annotated[
    str | None, typer.Option(help=f"{VARIANT_HELP} By default the card counts choose.", **VARIANT)
]
NamedVariant = Annotated[str, typer.Option(help=VARIANT_HELP, **VARIANT)]
Board = Annotated[str, typer.Option(metavar="CARDS", help="The community cards.")]
Dead = Annotated[
    list[str] | None,
    typer.Option(metavar="CARDS", help="Cards that are out of play. Repeats add up."),
]
Wild = Annotated[
    list[str] | None,
    typer.Option(
        metavar="CARDS",
        help='Wild ranks or cards, as in 2 or "Js Jh". Jk adds two jokers. Repeats add up.',
    ),
]
Names = Annotated[
    list[str] | None, typer.Option("--name", metavar="NAME", help="Give it once for each player.")
]


def joined(repeats: list[str] | None) -> str:
    """Return all the cards of an option whose repeats add up."""
    return " ".join(repeats or ())
