"""A workbook's zip archive, made safe for openpyxl, which puts no bound on what it reads."""

import io
import re
import zipfile

from battle_domain.errors import DeckFileError
from battle_domain.limits import (
    MAX_FILE_BYTES,
    MAX_SETTINGS_ELEMENTS,
    MAX_WORKBOOK_ELEMENTS,
    MAX_WORKBOOK_PARTS,
    MAX_WORKBOOK_SHEETS,
)

STYLES = "xl/styles.xml"
BOOK = "xl/workbook.xml"
SETTINGS = (STYLES, BOOK, "[Content_Types].xml")
SHEET = re.compile(rb"[<:]sheet\s")


class MeteredFile(io.BytesIO):
    """A file that can be read only a few times over, since many sheets can point to one part."""

    allowance = 3 * MAX_FILE_BYTES

    def read(self, size: int | None = -1, /) -> bytes:
        block = super().read(size)
        self.allowance -= len(block)
        if self.allowance < 0:
            raise DeckFileError("workbook_too_large")
        return block


def unpack(content: bytes) -> dict[str, bytes]:
    """Unpack the archive, never taking more memory than it says it needs."""
    parts = {}
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        entries = archive.infolist()
        if len(entries) > MAX_WORKBOOK_PARTS:
            raise DeckFileError("workbook_too_complex")
        if sum(entry.file_size for entry in entries) > MAX_FILE_BYTES:
            raise DeckFileError("workbook_too_large")
        for entry in entries:
            # zipfile cannot bound the other methods, and no spreadsheet uses them.
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise DeckFileError("not_xlsx")
            with archive.open(entry) as part:
                parts[entry.filename] = part.read(entry.file_size)
    if STYLES in parts:
        parts[STYLES] = without_named_styles(parts[STYLES])
    check_xml(parts)
    return parts


def without_named_styles(styles: bytes) -> bytes:
    """They say nothing of a cell's value, pile up in old workbooks, and can make openpyxl print."""
    before, _, rest = styles.partition(b"<cellStyles")
    _, closed, after = rest.partition(b"</cellStyles>")
    return before + after if closed else styles


def check_xml(parts: dict[str, bytes]) -> None:
    elements = {name: part.count(b"<") - part.count(b"</") for name, part in parts.items()}
    settings = max(elements.get(name, 0) for name in SETTINGS)
    if (
        sum(elements.values()) > MAX_WORKBOOK_ELEMENTS
        or settings > MAX_SETTINGS_ELEMENTS
        or len(SHEET.findall(parts.get(BOOK, b""))) > MAX_WORKBOOK_SHEETS
    ):
        raise DeckFileError("workbook_too_complex")
    # XML entities are a second way to pack much into little. Without its zeros, UTF-16 shows too.
    if any(b"<!ENTITY" in part.replace(b"\0", b"") for part in parts.values()):
        raise DeckFileError("not_xlsx")


def repack(parts: dict[str, bytes]) -> MeteredFile:
    file = MeteredFile()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_STORED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return file
