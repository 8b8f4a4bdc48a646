"""From saved bytes to lines of text, in constant memory."""

import codecs
from collections.abc import Iterator
from functools import partial
from io import BytesIO
from itertools import chain
from typing import BinaryIO

from poker_domain.base.errors import ArgumentError, LineError, quote
from poker_domain.base.plain_text import without_colours
from poker_domain.files.encodings import CODE_PAGES, WIDE_CHARACTER, guess_encoding, with_byte_order
from poker_domain.files.notices import Notice, Notify
from poker_domain.limits import MAX_LINE_LENGTH

CHUNK = 1 << 16
SIGNATURE_LENGTH = 4
# A zip (.xlsx, .ods), an old .xls, a PDF and a gzip.
NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"\x1f\x8b")
OTHER_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029")
# Each of several joined files may start with one, even within a line.
BYTE_ORDER_MARK = "\ufeff"
# Stands for bytes that do not fit the encoding, so that their line is refused and the rest go on.
# It is half of a surrogate pair, which no text holds.
UNDECODABLE = "\udcff"
codecs.register_error(__name__, lambda error: (UNDECODABLE, error.end))


def read_chunks(file: bytes | BinaryIO) -> tuple[bytes, Iterator[bytes]]:
    """Return a file's first bytes, which are enough for its signature, and the rest in pieces."""
    stream = BytesIO(file) if isinstance(file, bytes | bytearray | memoryview) else file
    # `read1` returns what has arrived, so a line typed into a pipe is judged at once.
    read = getattr(stream, "read1", None) or getattr(stream, "read", None)
    is_open = read is not None and not getattr(stream, "closed", False)
    if not (read and is_open and isinstance(start := read(CHUNK), bytes)):
        raise ArgumentError("not_a_file", argument="file", given=quote(file))
    rest = iter(partial(read, CHUNK), b"") if start else iter(())
    while len(start) < SIGNATURE_LENGTH and (more := next(rest, b"")):
        start += more
    return start, rest


class TextFile:
    """The `lines` of a file, without byte order marks or a terminal's colour codes.

    A line that is too long comes cut to a character past the limit. Unless an `encoding` is named,
    it is guessed where the file stops being ASCII. `notify` hears of a guess that is not Unicode.
    """

    def __init__(
        self, start: bytes, rest: Iterator[bytes], encoding: str | None, notify: Notify
    ) -> None:
        if start.startswith(NOT_TEXT):
            raise ArgumentError("not_text", argument="file")
        self.encoding, self.notify = encoding, notify
        self.pieces = self.decode(chain([start], rest))  # For a format that has no lines.
        self.lines = lines_in(self.pieces)

    def decode(self, chunks: Iterator[bytes]) -> Iterator[str]:
        sample = b""
        for chunk in chunks:
            sample += chunk
            if not self.encoding and sample.isascii() and not WIDE_CHARACTER.search(sample):
                yield sample.decode("ascii")
                sample = b""
            # A chunk may end within a character, so the sample goes on to the end of a line.
            elif sample.endswith((b"\n", b"\r", b"\n\0")) or len(sample) >= 2 * CHUNK:
                break
        if not sample:
            return
        if not self.encoding:
            self.encoding = guess_encoding(sample)
            if self.encoding in CODE_PAGES:
                self.notify(Notice(1, "encoding", self.encoding))
        codec = with_byte_order(self.encoding, sample)
        yield from codecs.iterdecode(chain([sample], chunks), codec, errors=__name__)

    def decoding_error(self) -> LineError:
        """The error for a line that holds `UNDECODABLE`."""
        return LineError("wrong_encoding", given=quote(self.encoding))


def lines_in(pieces: Iterator[str]) -> Iterator[str]:
    return chain.from_iterable(split_lines(pieces))


def split_lines(texts: Iterator[str]) -> Iterator[list[str]]:
    """Yield the lines that each piece of text completes."""
    unfinished, after_return = "", False
    for text in texts:
        # A line ending may be cut in two by the end of a chunk.
        whole = text.removeprefix("\n") if after_return else text
        after_return = text.endswith("\r")
        plain = without_colours(unfinished + whole).replace(BYTE_ORDER_MARK, "")
        for ending in OTHER_LINE_ENDS:  # This is several times as fast as one pattern.
            plain = plain.replace(ending, "\n")
        *lines, unfinished = plain.split("\n")
        unfinished = unfinished[: MAX_LINE_LENGTH + 1]
        yield lines
    if unfinished:
        yield [unfinished]
