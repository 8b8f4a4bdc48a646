"""Deck files, to and from bytes. Each format yields a table, and `table` makes cards of it."""

import json
from collections.abc import Iterable

from battle_domain.card import Card
from battle_domain.checks import wrong_type
from battle_domain.deck import Deck, distinct_cards
from battle_domain.deck_file import text, workbook
from battle_domain.deck_file.headings import FIELDS
from battle_domain.errors import BattleError, DeckFileError
from battle_domain.limits import MAX_FILE_BYTES
from battle_domain.quoting import quote
from battle_domain.spreadsheet import csv_file

FORMATS = ("csv", "tsv", "json", "xlsx")


def read_deck(content: bytes, *, seed: int | None = None) -> Deck:
    """Read CSV, TSV, JSON or, with the extra `xlsx`, a workbook. The content tells which.

    Raises DeckFileError, whose `faults` list every row and column that is wrong.
    """
    if not isinstance(content, bytes | bytearray):
        raise wrong_type(content, "bytes", "content")
    if len(content) > MAX_FILE_BYTES:
        raise DeckFileError("file_too_large")
    reader = workbook if content.startswith(workbook.SIGNATURES) else text
    return Deck(reader.read(bytes(content)), seed)


def write_deck(deck: Iterable[Card], format: str = "csv") -> bytes:
    """Write the cards as `csv`, `tsv`, `json` or, with the extra of that name, `xlsx`."""
    cards = distinct_cards(deck, "deck")
    if not isinstance(format, str) or format not in FORMATS:
        raise BattleError(
            "unknown_format", argument="format", given=quote(format), known=", ".join(FORMATS)
        )
    if format == "json":
        return (json.dumps(Deck(cards).to_dict(), indent=2) + "\n").encode()
    rows = [FIELDS, *((card.name, card.life, card.damage) for card in cards)]
    if format == "xlsx":
        return workbook.write(rows)
    return csv_file(rows, "\t" if format == "tsv" else ",")
