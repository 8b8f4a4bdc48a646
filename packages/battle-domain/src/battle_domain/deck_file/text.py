"""Decks saved as text: CSV with any of three separators, and JSON."""

import codecs
import csv
import io
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice

from battle_domain.card import Card
from battle_domain.deck_file.cells import PADDING
from battle_domain.deck_file.headings import FIELDS, fold, meaning
from battle_domain.deck_file.table import Row, Table, find_table, read_cards
from battle_domain.errors import DeckFileError
from battle_domain.limits import MAX_CARDS, MAX_COLUMNS
from battle_domain.quoting import quote

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
MARKED_ENCODINGS = {
    (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE): "utf-32",
    (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE): "utf-16",
    (codecs.BOM_UTF8,): "utf-8-sig",
}
SEPARATORS = ",;\t"
# The start of a file is enough to tell its encoding and its separator.
SAMPLE_LENGTH = 65_536
OPENING_FENCE = re.compile(r"\A\s*```\w*")
LIST_NAMES = ("cards", "cartes", "cartas", "deck", "paquet", "mazo")


def read(content: bytes) -> list[Card]:
    text = OPENING_FENCE.sub("", decode(content)).rstrip(PADDING + "\x1a").removesuffix("```")
    separator, fields_named = best_separator(text[:SAMPLE_LENGTH])
    if text.lstrip(PADDING).startswith(("{", "[", "//", "/*")):
        try:
            return read_cards(json_table(parse_json(text)))
        except json.JSONDecodeError as error:
            # A table whose title is "[Draft]" is no broken JSON.
            if fields_named < len(FIELDS):
                near = quote(text[error.pos :] or text[-20:])
                raise DeckFileError(
                    "bad_json", line=error.lineno, column=error.colno, given=near
                ) from None
    table = find_table(split_rows(text, separator))
    table.split_at_commas = separator == ","
    return read_cards(table)


def decode(content: bytes) -> str:
    for encoding in likely_encodings(content):
        with suppress(UnicodeDecodeError):
            return content.decode(encoding).lstrip("\ufeff")
    raise DeckFileError("not_text")


def likely_encodings(content: bytes) -> tuple[str, ...]:
    for marks, encoding in MARKED_ENCODINGS.items():
        if content.startswith(marks):
            return (encoding,)
    # UTF-16 without a mark shows in the zero half of each digit, separator and Latin letter.
    sample = content[:SAMPLE_LENGTH]
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if abs(even - odd) > len(sample) // 8:
        return ("utf-16-be" if even > odd else "utf-16-le",)
    return ("utf-8", "cp1252")


def best_separator(sample: str) -> tuple[str, int]:
    """Return the separator under which a row names the most fields, and how many those are."""
    named = dict.fromkeys(SEPARATORS, 0)
    for separator in SEPARATORS:
        rows = split_rows(sample, separator, complete=False)
        named[separator] = len(find_table(rows).candidates)
    return max(named.items(), key=lambda pair: pair[1])


def split_rows(text: str, separator: str, *, complete: bool = True) -> Iterator[Row]:
    """Yield the rows that hold something, numbered as a spreadsheet would."""
    # The blank line added here is a row of its own, unless a quote left open swallows it and,
    # with it, every card on the way. The reader's strict mode would also refuse padded quotes.
    lines = chain(io.StringIO(text, newline=""), ["\n"])
    number = 0
    cells: list[str] = []
    try:
        for number, cells in enumerate(
            csv.reader(lines, delimiter=separator, skipinitialspace=True), 1
        ):
            if cells and "".join(cells).strip(PADDING):
                yield Row(number, cells)
    except csv.Error:
        raise DeckFileError("open_quote", row=number + 1) from None
    if cells and complete:
        raise DeckFileError("open_quote", row=number)


def parse_json(text: str) -> object:
    try:
        # As floats, numbers of any length are read quickly, and all within the limit exactly.
        return json.loads(text, parse_int=float, strict=False)
    except RecursionError:
        raise DeckFileError("not_json_cards") from None


def json_table(document: object) -> Table:
    entries = card_list(document)
    if len(entries) > MAX_CARDS:
        raise DeckFileError("too_many_cards")
    if not entries:
        raise DeckFileError("no_cards")
    objects = [entry for entry in entries if isinstance(entry, dict)]
    keys = islice(dict.fromkeys(chain.from_iterable(objects)), MAX_COLUMNS)
    spellings: dict[str, list[str]] = {}
    for key in filter(meaning, keys):
        spellings.setdefault(fold(key), []).append(key)
    if not spellings:
        raise DeckFileError("not_json_cards")

    def cells(entry: object) -> list[object]:
        values = entry if isinstance(entry, dict) else {}
        return [
            next((values[key] for key in alike if key in values), None)
            for alike in spellings.values()
        ]

    header = Row(0, [alike[0] for alike in spellings.values()])
    rows = (Row(number, cells(entry)) for number, entry in enumerate(entries, 1))
    return Table(header, rows, unit="entry")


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
