"""The options that the battle's commands share."""

from pathlib import Path
from typing import Annotated

import typer

FILE_HELP = "CSV, TSV, JSON, .xlsx or .ods; - reads standard input."

DeckArgument = Annotated[Path | None, typer.Argument(metavar="FILE", help=FILE_HELP)]
DeckFile = Annotated[
    Path | None,
    typer.Option("--deck", metavar="FILE", help="Your own cards. By default, 30 generated ones."),
]
Health = Annotated[int, typer.Option("--health", help="Each player's health at the start.")]
Games = Annotated[int, typer.Option("--games", help="How many games to play with a deck.")]
