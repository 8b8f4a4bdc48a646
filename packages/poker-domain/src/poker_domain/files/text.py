"""From saved bytes to lines of text, in constant memory."""

import codecs
import re
from collections.abc import Iterable, Iterator
from functools import partial
from io import BytesIO
from itertools import chain
from typing import BinaryIO

from poker_domain.base.errors import ArgumentError, quote
from poker_domain.limits import MAX_LINE_LENGTH

CHUNK = 1 << 16

MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # It starts like UTF-16's, so it comes first.
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# A zip (.xlsx, .ods), an old .xls, a PDF and a gzip.
NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"\x1f\x8b")
LINE_END = re.compile("\r\r\n|\r\n|[\r\n\x85\u2028\u2029]")
ESCAPED_BYTE = re.compile("[\udc80-\udcff]")


def read_lines(file: bytes | BinaryIO) -> Iterator[str]:
    """Yield each line. One that is too long comes cut to a character past the limit."""
    stream = BytesIO(file) if isinstance(file, bytes | bytearray | memoryview) else file
    # `read1` returns what has arrived, so a line typed into a pipe is judged at once.
    read = getattr(stream, "read1", None) or getattr(stream, "read", None)
    is_open = read is not None and not getattr(stream, "closed", False)
    if not (read and is_open and isinstance(start := read(CHUNK), bytes)):
        raise ArgumentError("not_a_file", argument="file", given=quote(file))
    while 0 < len(start) < 4 and (more := read(CHUNK)):
        start += more
    if start.startswith(NOT_TEXT):
        raise ArgumentError("not_text", argument="file")

    encoding = guess_encoding(start)
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    chunks = chain([start], iter(partial(read, CHUNK), b"")) if start else ()
    return chain.from_iterable(split_lines(codecs.iterdecode(chunks, encoding, errors)))


def guess_encoding(start: bytes) -> str:
    for mark, encoding in MARKS.items():
        if start.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows by the zero that is half of each Latin letter.
    even, odd = start[:400:2].count(0), start[1:400:2].count(0)
    if 4 * max(even, odd) > len(start[:400]):
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


def split_lines(texts: Iterator[str]) -> Iterator[Iterable[str]]:
    """Yield the lines that each piece of text completes."""
    unfinished, after_return = "", False
    for text in texts:
        # A line ending may be cut in two by the end of a chunk.
        whole = text.removeprefix("\n") if after_return else text
        after_return = text.endswith("\r")
        whole = unfinished + whole
        is_plain = whole.isascii() and "\r" not in whole  # Most files are, and split far faster.
        *lines, unfinished = whole.split("\n") if is_plain else LINE_END.split(whole)
        unfinished = unfinished[: MAX_LINE_LENGTH + 1]
        yield lines if whole.isascii() else map(decode_cp1252, lines)
    if unfinished:
        yield [decode_cp1252(unfinished)]


def decode_cp1252(line: str) -> str:
    """Read a line that is not UTF-8 as Windows-1252."""
    if line.isascii() or not ESCAPED_BYTE.search(line):
        return line
    return (
        line.encode("utf-8", "surrogateescape")
        .removeprefix(codecs.BOM_UTF8)
        .decode("cp1252", "replace")
    )
