"""The options that the battle's commands share."""

import sys
from pathlib import Path
from typing import Annotated

import typer

FILE_HELP = "CSV, TSV, JSON, .xlsx or .ods; - reads standard input."

DeckArgument = Annotated[
    Path | None, typer.Argument(metavar="FILE", help=FILE_HELP, show_default=False)
]
DeckFile = Annotated[
    Path | None,
    typer.Option(
        "--deck",
        metavar="FILE",
        help="Your own cards. By default, 30 generated ones.",
        show_default=False,
    ),
]
Health = Annotated[int, typer.Option("--health", help="Each player's health at the start.")]
Games = Annotated[int, typer.Option("--games", help="How many games to play with a deck.")]
Force = Annotated[bool, typer.Option("--force", help="Let --output replace a file.")]


def output_option(help: str) -> object:
    return typer.Option("--output", "-o", metavar="FILE", help=help, show_default=False)


def print_bytes(content: bytes) -> None:
    """Print a file's content as it is, whatever the encoding of the locale."""
    sys.stdout.flush()
    sys.stdout.buffer.write(content)
