"""Decks saved as workbooks: which kind a file is, and which of its sheets holds the deck.

They are read from their XML, by `xlsx` and `ods`. The manual's page on deck files says why no
library does this. openpyxl writes a new workbook.
"""

import io
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from battle_domain.deck_file import ods
from battle_domain.deck_file.archive import Archive
from battle_domain.deck_file.options import FIELDS, Options
from battle_domain.deck_file.table import Edits, Table, find_table
from battle_domain.deck_file.xlsx import XlsxWorkbook
from battle_domain.errors import BattleError, DeckFileError
from battle_domain.extras import require_extra
from battle_domain.quoting import quote
from battle_domain.spreadsheet import mark_as_text, unmark, without_controls

ZIP_SIGNATURE = b"PK\x03\x04"
# This container holds both the old .xls and an .xlsx with a password.
COMPOUND_SIGNATURE = b"\xd0\xcf\x11\xe0"
SIGNATURES = (ZIP_SIGNATURE, COMPOUND_SIGNATURE)
NAME_COLUMN_WIDTH = 24


class WorkbookFile:
    encoding = None

    def __init__(self, content: bytes, options: Options) -> None:
        with refusing_damage():
            self.book = open_workbook(content)
            self.format = self.book.format
            self.key, self.table = self.find_deck(options)

    def find_deck(self, options: Options) -> tuple[str, Table]:
        """Take the first sheet with the three columns: the open one, then the visible, then any."""
        sheets = self.book.sheets
        keys = sorted(sheets, key=lambda key: (sheets[key].hidden, not sheets[key].active))
        if options.sheet is not None:
            keys = [key for key in keys if sheets[key].name.casefold() == options.sheet.casefold()]
            if not keys:
                known = quote(", ".join(sheet.name for sheet in sheets.values()))
                raise DeckFileError("no_such_sheet", given=quote(options.sheet), known=known)
        tables = {key: find_table(self.book.rows(key), options.columns) for key in keys}
        best = max(tables, key=lambda key: tables[key].likelihood)
        table = tables.pop(best)
        # The rows are taken now, so that any damage in them shows here.
        table.rows = list(table.rows)
        table.sheet = sheets[best].name if len(sheets) > 1 else None
        table.other_decks = [
            sheets[key].name for key, other in tables.items() if other.fields_named == len(FIELDS)
        ]
        return best, table

    def rewrite(self, edits: Edits) -> bytes:
        # The other sheets get no new numbers, but their formulas may depend on the deck's.
        edited = dict.fromkeys(self.book.sheets, Edits()) | {self.key: edits}
        with refusing_damage():
            return self.book.rewrite(edited)


def open_workbook(content: bytes) -> XlsxWorkbook | ods.OdsWorkbook:
    if content.startswith(COMPOUND_SIGNATURE):
        # The container names its streams in UTF-16.
        if "EncryptedPackage".encode("utf-16-le") in content:
            raise DeckFileError("has_password")
        if any(stream.encode("utf-16-le") in content for stream in ("Workbook", "Book\0")):
            raise DeckFileError("unread_format", given="Excel 97-2003 (.xls)")
        raise DeckFileError("not_xlsx")
    archive = Archive(content)
    if archive.parts.get("mimetype", b"").startswith(ods.MIME_TYPE):
        return ods.OdsWorkbook(archive)
    if any(name.endswith(".iwa") for name in archive.parts):
        raise DeckFileError("unread_format", given="Apple Numbers")
    return XlsxWorkbook(archive)


@contextmanager
def refusing_damage() -> Iterator[None]:
    try:
        yield
    except BattleError:
        raise
    except Exception as error:
        # A damaged workbook makes zipfile, the XML parser and our reading raise almost anything.
        raise DeckFileError("not_xlsx") from error


def write(rows: Iterable[Sequence[object]]) -> bytes:
    require_extra("xlsx")
    import openpyxl

    workbook = openpyxl.Workbook()
    sheet = workbook.worksheets[0]
    sheet.column_dimensions["A"].width = NAME_COLUMN_WIDTH
    for number, (name, *points) in enumerate(rows, 1):
        text = without_controls(str(name))
        # A text cell is never run as a formula, so it needs an apostrophe only if reading would
        # otherwise take off the name's own.
        sheet.append([text if unmark(text) == text else mark_as_text(text), *points])
        sheet.cell(number, 1).data_type = "s"
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()
