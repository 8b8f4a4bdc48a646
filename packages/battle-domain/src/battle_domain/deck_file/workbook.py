"""Decks saved as .xlsx workbooks, through openpyxl."""

import io
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import count
from typing import Any

from battle_domain.card import Card
from battle_domain.deck_file.archive import repack, unpack
from battle_domain.deck_file.headings import FIELDS
from battle_domain.deck_file.table import Row, Table, find_table, read_cards
from battle_domain.errors import BattleError, DeckFileError
from battle_domain.extras import require_extra
from battle_domain.limits import MAX_COLUMNS, MAX_WORKBOOK_ROWS
from battle_domain.spreadsheet import mark_as_text, unmark, without_controls

ZIP_SIGNATURE = b"PK\x03\x04"
# The second marks both the old .xls and a workbook with a password.
SIGNATURES = (ZIP_SIGNATURE, b"\xd0\xcf\x11\xe0")
SAVED_RESULT = re.compile(rb'f>\s{0,99}<(?:\w{1,9}:)?v[^<>]{0,99}>[^<]|t="str"')
# How Excel saves the carriage return in pasted text, which openpyxl leaves as it is.
SAVED_RETURN = re.compile(rb"(?<!_x005F)_x000D_")
NAME_COLUMN_WIDTH = 24


def read(content: bytes) -> list[Card]:
    if not content.startswith(ZIP_SIGNATURE):
        raise DeckFileError("not_xlsx")
    require_extra("xlsx")
    import openpyxl

    try:
        parts = {name: SAVED_RETURN.sub(b"&#13;", part) for name, part in unpack(content).items()}
        # A workbook written by a script has formulas without results. Read as text, they can be
        # named in a message, where they would otherwise pass for empty cells.
        calculated = any(SAVED_RESULT.search(part) for part in parts.values())
        with warnings.catch_warnings():
            # These are about styles and extensions that it would lose in saving the workbook.
            warnings.filterwarnings("ignore", module="openpyxl")
            workbook = openpyxl.load_workbook(
                repack(parts), read_only=True, data_only=calculated, keep_links=False
            )
            with closing(workbook):
                return read_cards(deck_table(workbook))
    except BattleError:
        raise
    except Exception as error:
        if isinstance(error.__cause__, DeckFileError):
            # openpyxl wraps every ValueError that it meets, ours included.
            raise error.__cause__ from None
        # A damaged workbook makes zipfile, the XML parser and openpyxl raise almost anything.
        raise DeckFileError("not_xlsx") from error


def deck_table(workbook: Any) -> Table:
    """Take the first sheet with the three columns: the open one, then the visible, then any."""
    active = workbook.active
    sheets = sorted(
        workbook.worksheets, key=lambda sheet: (sheet.sheet_state != "visible", sheet is not active)
    )
    walked = count()
    tables = []
    for sheet in sheets:
        tables.append(find_table(sheet_rows(sheet, walked)))
        if len(tables[-1].candidates) == len(FIELDS):
            break
    return max(tables, key=lambda table: (len(table.candidates), bool(table.header.cells)))


def sheet_rows(sheet: Any, walked: Iterator[int]) -> Iterator[Row]:
    # Some programs record a wrong size for the sheet, and openpyxl would stop there.
    sheet.reset_dimensions()
    empty = (None,) * MAX_COLUMNS
    for number, cells in enumerate(sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True), 1):
        if next(walked) > MAX_WORKBOOK_ROWS:
            raise DeckFileError("workbook_too_complex")
        # The rows that openpyxl makes up are all one tuple, and there may be a million of them.
        if cells is empty or cells == empty:
            empty = cells
        else:
            yield Row(number, cells)


def write(rows: Iterable[Sequence[object]]) -> bytes:
    require_extra("xlsx")
    import openpyxl

    workbook = openpyxl.Workbook()
    sheet = workbook.worksheets[0]
    sheet.column_dimensions["A"].width = NAME_COLUMN_WIDTH
    for number, (name, *points) in enumerate(rows, 1):
        text = without_controls(str(name))
        # The cell's type keeps a formula as text; a mark is added only for reading to take off.
        sheet.append([text if unmark(text) == text else mark_as_text(text), *points])
        sheet.cell(number, 1).data_type = "s"
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()
