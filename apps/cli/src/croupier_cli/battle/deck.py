"""`croupier battle deck`."""

from pathlib import Path
from typing import Annotated

from battle_domain import Deck, write_deck
from croupier_cli.battle.drawing import draw_deck
from croupier_cli.battle.options import DeckArgument
from croupier_cli.battle.reading import DeckReader, reads_decks
from croupier_cli.files import write_file
from croupier_cli.language import translate
from croupier_cli.options import Force, Json, Lang, Seed, output_option
from croupier_cli.terminal import out, print_bytes, print_json, say


@reads_decks
def deck(
    reader: DeckReader,
    file: DeckArgument = None,
    output: Annotated[
        Path | None, output_option("Write the deck to this .csv, .tsv, .json or .xlsx file.")
    ] = None,
    force: Force = False,
    seed: Seed = None,
    as_json: Json = False,
    lang: Lang = "",
) -> None:
    """Show a deck file as it was understood, or write a generated deck to start from."""
    if file is not None and output is None and not as_json:
        loaded = reader.load(file)
        draw_deck(loaded.deck, lang)
        reader.report(loaded, out)
        return
    cards = Deck(seed=seed) if file is None else reader.read(file)
    if output is not None:
        content = write_deck(cards, output.suffix.lower().removeprefix(".") or "csv")
        write_file(output, content, overwrite=force)
    if as_json:
        print_json(cards.to_dict())
    elif output is not None:
        say(translate(lang, "Wrote %(path)s", path=output))
    else:
        print_bytes(write_deck(cards))
