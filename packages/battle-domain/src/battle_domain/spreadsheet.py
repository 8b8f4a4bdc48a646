"""Tables written for a spreadsheet, in which a name is never taken for a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from string import ascii_uppercase, digits

MAX_COLUMN_LETTERS = 3
# A formula that already has apostrophes in front gets one more, since `unmark` takes one off.
FORMULA = re.compile(r"'*\s*[-=+@＝＋－＠]")
CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")


def without_controls(text: str) -> str:
    """Replace what a workbook cannot hold and a terminal would obey."""
    return CONTROLS.sub("\N{REPLACEMENT CHARACTER}", text)


def mark_as_text(text: str) -> str:
    return "'" + text if FORMULA.match(text) else text


def unmark(text: str) -> str:
    return text.removeprefix("'") if FORMULA.match(text) else text


def csv_file(rows: Iterable[Sequence[object]], separator: str = ",") -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(
        [mark_as_text(without_controls(cell)) if isinstance(cell, str) else cell for cell in row]
        for row in rows
    )
    table = text.getvalue()
    # Without a byte-order mark, Excel takes UTF-8 for the system's old code page.
    return table.encode("ascii" if table.isascii() else "utf-8-sig")


def column_letters(column: int) -> str:
    """Return a spreadsheet's name for a column counted from 0: A, B, ..., Z, AA."""
    before, last = divmod(column, len(ascii_uppercase))
    return (column_letters(before - 1) if before else "") + ascii_uppercase[last]


def column_index(cell: str) -> int:
    """Return the column, counted from 0, of a cell's name such as AB12."""
    number = 0
    for letter in cell.rstrip(digits)[:MAX_COLUMN_LETTERS]:
        number = number * len(ascii_uppercase) + ascii_uppercase.index(letter.upper()) + 1
    return number - 1
