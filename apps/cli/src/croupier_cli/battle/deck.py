"""`croupier battle deck`."""

from pathlib import Path
from typing import Annotated

import typer

from battle_domain import Deck, write_deck
from croupier_cli.battle.drawing import draw_deck
from croupier_cli.battle.options import load_deck, print_bytes
from croupier_cli.battle.phrases import phrase
from croupier_cli.files import write_file
from croupier_cli.options import Json, Lang, Seed
from croupier_cli.terminal import print_json, say


def deck(
    file: Annotated[
        Path | None,
        typer.Argument(
            metavar="FILE",
            help="CSV, TSV, JSON or .xlsx; - reads standard input.",
            show_default=False,
        ),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="Write the deck to this .csv, .tsv, .json or .xlsx file.",
            show_default=False,
        ),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Let --output replace a file.")] = False,
    seed: Seed = None,
    as_json: Json = False,
    lang: Lang = "",
) -> None:
    """Show a deck file as it was understood, or write a generated deck to start from."""
    cards = Deck(seed=seed) if file is None else load_deck(file, lang)
    if output is not None:
        save(cards, output, force, lang)
    if as_json:
        print_json(cards.to_dict())
    elif output is not None:
        say(phrase(lang, "written", path=output))
    elif file is None:
        print_bytes(write_deck(cards))
    else:
        draw_deck(cards, lang)


def save(cards: Deck, path: Path, force: bool, lang: str) -> None:
    content = write_deck(cards, path.suffix.lower().removeprefix(".") or "csv")
    try:
        write_file(path, content, overwrite=force)
    except FileExistsError:
        raise typer.TyperException(phrase(lang, "exists", path=path)) from None
