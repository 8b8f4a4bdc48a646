"""The options that the battle's commands share, and the files that they name."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from battle_domain import Deck, DeckFileError, limits, read_deck
from croupier_cli.battle.phrases import phrase

STANDARD_INPUT = Path("-")

DeckFile = Annotated[
    Path | None,
    typer.Option(
        "--deck",
        metavar="FILE",
        help="Your own cards: CSV, TSV, JSON or .xlsx. By default, 30 generated ones.",
        show_default=False,
    ),
]
Health = Annotated[int, typer.Option("--health", help="Each player's health at the start.")]


def load_deck(path: Path, lang: str) -> Deck:
    # One byte past the limit is enough for the domain to refuse a file of any size.
    if path == STANDARD_INPUT:
        content = sys.stdin.buffer.read(limits.MAX_FILE_BYTES + 1) if sys.stdin else b""
    else:
        with path.open("rb") as file:
            content = file.read(limits.MAX_FILE_BYTES + 1)
    try:
        return read_deck(content)
    except DeckFileError as error:
        message = phrase(lang, "in_file", path=path, message=error.explain(lang))
        raise typer.TyperException(message) from None


def print_bytes(content: bytes) -> None:
    """Print a file's content as it is, whatever the encoding of the locale."""
    sys.stdout.flush()
    sys.stdout.buffer.write(content)
