"""Opening a zip archive, within limits."""

import zipfile
import zlib
from collections.abc import Iterator
from io import BytesIO
from typing import BinaryIO, cast

from poker_domain.base.errors import HistoryError
from poker_domain.limits import MAX_ARCHIVE_FILES

SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
# Histories shrink to between a fifth and a thirtieth. A small file may shrink by any ratio.
HIGHEST_RATIO, SMALL = 500, 1 << 24
# The most of an archive that is held in memory, when it comes through a pipe.
MAX_PIPED = 1 << 28
# With the other methods, `zipfile` cannot bound what one read unpacks.
METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
# All the ways in which `zipfile` fails on a damaged archive.
DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    NotImplementedError,
    OSError,
    ValueError,
    OverflowError,
)
ENCRYPTED = 1


def open_archive(file: bytes | BinaryIO, start: bytes, max_bytes: int) -> zipfile.ZipFile:
    """Check the sizes that an archive declares. `zipfile` never unpacks more than those."""
    stream = BytesIO(file) if isinstance(file, bytes | bytearray | memoryview) else file
    is_seekable = getattr(stream, "seekable", bool)()
    archive = zipfile.ZipFile(stream if is_seekable else BytesIO(start + stream.read(MAX_PIPED)))
    members = archive.infolist()
    if len(members) > MAX_ARCHIVE_FILES:
        raise HistoryError("history.too_many_files", count=len(members), limit=MAX_ARCHIVE_FILES)
    size = sum([member.file_size for member in members])
    packed = min(sum([member.compress_size for member in members]), archive.start_dir)
    if size > (limit := min(max_bytes, max(SMALL, HIGHEST_RATIO * packed))):
        raise HistoryError("history.unpacks_too_far", size=size, limit=limit)
    return archive


def files_in(archive: zipfile.ZipFile) -> Iterator[zipfile.ZipInfo]:
    """List the files by name, without folders and the hidden files that systems add."""
    for member in sorted(archive.infolist(), key=lambda member: member.filename):
        *folders, name = member.filename.split("/")
        if name and not name.startswith(".") and "__MACOSX" not in folders:
            yield member


def open_file(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> BinaryIO:
    if member.flag_bits & ENCRYPTED or member.compress_type not in METHODS:
        raise HistoryError("history.cannot_unpack")
    return cast(BinaryIO, archive.open(member))
