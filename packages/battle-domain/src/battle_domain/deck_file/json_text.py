"""Decks saved as JSON: a list of objects, whose keys are the headings."""

import json
from collections.abc import Callable, Mapping
from itertools import chain, islice

from battle_domain.deck_file.cells import cell_text
from battle_domain.deck_file.headings import find_columns, fold
from battle_domain.deck_file.table import Edits, Row, Table
from battle_domain.errors import DeckFileError
from battle_domain.limits import MAX_CARDS, MAX_COLUMNS

LIST_NAMES = ("cards", "cartes", "cartas", "deck", "paquet", "mazo")


def read_table(text: str, chosen: Mapping[str, str]) -> Table:
    # As floats, numbers of any length are read quickly, and all within the limit exactly.
    entries = card_list(parse(text, float))
    if len(entries) > MAX_CARDS:
        raise DeckFileError("too_many_cards")
    if not entries:
        raise DeckFileError("no_cards")
    objects = [entry if isinstance(entry, dict) else {} for entry in entries]
    # Keys that differ only in case or accents are one column, headed by the first of them.
    columns: dict[str, int] = {}
    column_of = {
        key: columns.setdefault(fold(key) or key, len(columns))
        for key in islice(dict.fromkeys(chain.from_iterable(objects)), MAX_COLUMNS)
    }
    if not columns:
        raise DeckFileError("not_json_cards")
    header = Row(0, dict(sorted({at: key for key, at in reversed(column_of.items())}.items())))

    def cells(entry: dict[str, object]) -> dict[int, str]:
        texts = {column_of[key]: cell_text(entry[key]) for key in entry if key in column_of}
        return {column: text for column, text in texts.items() if text}

    rows = (Row(number, cells(entry)) for number, entry in enumerate(objects, 1))
    return Table(header, find_columns(header.cells, chosen), rows, unit="entry")


def parse(text: str, parse_int: Callable[[str], object]) -> object:
    try:
        return json.loads(text, parse_int=parse_int, strict=False)
    except RecursionError:
        raise DeckFileError("not_json_cards") from None


def card_list(document: object) -> list[object]:
    """Find the cards: the document itself, or what it holds under a name such as "cards"."""
    while isinstance(document, dict):
        members = islice(document.items(), MAX_COLUMNS)
        named = {
            key.strip().casefold(): value
            for key, value in members
            if isinstance(value, list | dict)
        }
        document = next((named[name] for name in LIST_NAMES if name in named), None)
    if not isinstance(document, list):
        raise DeckFileError("not_json_cards")
    return document


def rewrite(text: str, header: Row, edits: Edits) -> str:
    """Return the same document with new numbers, indented by two spaces."""
    # Python refuses to read an integer of thousands of digits.
    document = parse(text, lambda digits: int(digits) if len(digits) < 100 else float(digits))
    for number, entry in enumerate(card_list(document), 1):
        for column, value in edits.numbers.get(number, {}).items():
            assert isinstance(entry, dict)
            heading = fold(header.text(column)) or header.text(column)
            entry.update({key: value for key in entry if (fold(key) or key) == heading})
    return json.dumps(document, indent=2, ensure_ascii=False)
