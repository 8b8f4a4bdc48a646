"""Decks saved as .xlsx workbooks, through openpyxl."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import count
from typing import Any

from battle_domain.card import Card
from battle_domain.deck_file.headings import FIELDS
from battle_domain.deck_file.table import Row, Table, find_table, read_cards
from battle_domain.errors import BattleError, DeckFileError
from battle_domain.extras import require_extra
from battle_domain.limits import MAX_COLUMNS, MAX_FILE_BYTES, MAX_WORKBOOK_PARTS
from battle_domain.spreadsheet import mark_as_text, unmark, without_controls

ZIP_SIGNATURE = b"PK\x03\x04"
# The second marks both the old .xls and a workbook with a password.
SIGNATURES = (ZIP_SIGNATURE, b"\xd0\xcf\x11\xe0")
# openpyxl makes up every empty row above a full one, whatever number that one claims to have.
MAX_ROWS_WALKED = 1_100_000
SAVED_RESULT = re.compile(rb'f>\s{0,99}<(?:\w{1,9}:)?v[^<>]{0,99}>[^<]|t="str"')
NAME_COLUMN_WIDTH = 24


class MeteredFile(io.BytesIO):
    """A file that can be read only a few times over, since many sheets can point to one part."""

    allowance = 3 * MAX_FILE_BYTES

    def read(self, size: int | None = -1, /) -> bytes:
        block = super().read(size)
        self.allowance -= len(block)
        if self.allowance < 0:
            raise DeckFileError("workbook_too_large")
        return block


def read(content: bytes) -> list[Card]:
    if not content.startswith(ZIP_SIGNATURE):
        raise DeckFileError("not_xlsx")
    require_extra("xlsx")
    import openpyxl

    try:
        parts = unpack(content)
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
        # A damaged workbook makes zipfile, the XML parser and openpyxl raise almost anything.
        raise DeckFileError("not_xlsx") from error


def unpack(content: bytes) -> dict[str, bytes]:
    """Unpack the archive, never taking more memory than it says it needs."""
    parts = {}
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        entries = archive.infolist()
        size = sum(entry.file_size for entry in entries)
        if size > MAX_FILE_BYTES or len(entries) > MAX_WORKBOOK_PARTS:
            raise DeckFileError("workbook_too_large")
        for entry in entries:
            # zipfile cannot bound the other methods, and no spreadsheet uses them.
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise DeckFileError("not_xlsx")
            with archive.open(entry) as part:
                parts[entry.filename] = part.read(entry.file_size)
    # XML entities are a second way to pack much into little. Without its zeros, UTF-16 shows too.
    if any(b"<!ENTITY" in part.replace(b"\0", b"") for part in parts.values()):
        raise DeckFileError("not_xlsx")
    return parts


def repack(parts: dict[str, bytes]) -> MeteredFile:
    file = MeteredFile()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_STORED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return file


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
        if next(walked) > MAX_ROWS_WALKED:
            raise DeckFileError("too_many_rows")
        if cells == empty:
            continue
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
