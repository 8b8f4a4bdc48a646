"""Reading a file of hand histories, hand by hand."""

from collections.abc import Callable, Iterable, Iterator
from typing import BinaryIO, NamedTuple, TypeVar, cast

from poker_domain.base.checks import whole_number
from poker_domain.base.errors import HistoryError, Location, PokerError
from poker_domain.base.plain_text import printable
from poker_domain.files.encodings import check_encoding
from poker_domain.files.notices import Notice
from poker_domain.files.text import UNDECODABLE, TextFile, read_chunks
from poker_domain.histories import archives
from poker_domain.histories.blocks import PHH, SUMMARY, Block
from poker_domain.histories.history import History
from poker_domain.histories.phh.reading import read_phh
from poker_domain.histories.sites import SITES, foreign
from poker_domain.histories.sites.documents import DOCUMENTS
from poker_domain.histories.sites.reader import Reader
from poker_domain.histories.sites.tournament_summary import SummaryError, TournamentSummary
from poker_domain.histories.splitting import fault_outside_hands, split_file
from poker_domain.limits import MAX_UNPACKED_BYTES

T = TypeVar("T")

SITE_NAMES = frozenset([*[site.name for site in SITES.values()], *DOCUMENTS])


class HistoryLine(NamedTuple):
    """A hand and the line where it starts, from 1; or an error and the line at fault."""

    number: int
    result: History | PokerError
    file: str = ""  # As it was named to `read_histories`, with any path inside an archive.
    notice: Notice | None = None  # Names the encoding, if the hand's text depends on a guess.


class Histories(Iterator[HistoryLine]):
    """What `read_histories` returns. `review` takes the hands' text from it, to share the work."""

    def __init__(self, blocks: Iterator[tuple[str, Block]]) -> None:
        self._blocks = blocks
        self._waiting: list[HistoryLine] = []

    def __next__(self) -> HistoryLine:
        while not self._waiting:
            file, block = next(self._blocks)
            self._waiting = [line._replace(notice=block.notice) for line in read_block(file, block)]
        return self._waiting.pop(0)

    def _unread(self) -> Iterator[HistoryLine | tuple[str, Block]]:
        while self._waiting:
            yield self._waiting.pop(0)
        yield from self._blocks


def read_histories(
    file: bytes | BinaryIO,
    name: str = "",
    *,
    max_bytes: int = MAX_UNPACKED_BYTES,
    encoding: str | None = None,
    should_stop: Callable[[], bool] | None = None,
) -> Histories:
    """Read the hands of any known site, or PHH, as they come, also from a zip archive.

    A hand that cannot be read is yielded with its error, and the rest go on. A file of some other
    kind yields one error that says what it is, and so does an archive that would unpack to more
    than `max_bytes`. Without an `encoding`, each file's is guessed. `should_stop` is asked after
    each 64 KiB and before each packed file, whether or not they hold a hand, and ends the reading
    with an error. Raises `PokerError` only for a bad argument.
    """
    limit = whole_number(max_bytes, Location("max_bytes"), 1, 1 << 62)
    encoding = check_encoding(encoding)
    start, rest = read_chunks(file)
    if start.startswith(archives.SIGNATURES):
        blocks = blocks_of_archive(file, start, str(name), limit, encoding, should_stop)
    else:
        blocks = blocks_of_text(start, watched(rest, should_stop), str(name), encoding)
    return Histories(until_stopped(blocks, str(name)))


class StoppedError(Exception):
    """The caller has asked to stop, so the hand that was being read is not to be judged."""


def watched(pieces: Iterable[T], should_stop: Callable[[], bool] | None) -> Iterator[T]:
    for piece in pieces:
        if should_stop and should_stop():
            raise StoppedError
        yield piece


def until_stopped(blocks: Iterator[tuple[str, Block]], name: str) -> Iterator[tuple[str, Block]]:
    try:
        yield from blocks
    except StoppedError:
        yield name, Block(0, "", "", HistoryError("history.stopped"))


def blocks_of_text(
    start: bytes, rest: Iterator[bytes], name: str, encoding: str | None
) -> Iterator[tuple[str, Block]]:
    notices: list[Notice] = []
    try:
        text = TextFile(start, rest, encoding, notices.append)
    except PokerError:
        yield name, Block(0, "", "", HistoryError("history.not_text"))
        return
    for block in split_file(text.pieces):
        if (at := block.text.find(UNDECODABLE)) >= 0:
            number = block.number + block.text.count("\n", 0, at)
            block = Block(number, "", "", text.decoding_error())
        elif notices and not block.text.isascii():
            block = block._replace(notice=notices[0])
        yield name, block


def blocks_of_archive(
    file: bytes | BinaryIO,
    start: bytes,
    name: str,
    max_bytes: int,
    encoding: str | None,
    should_stop: Callable[[], bool] | None,
) -> Iterator[tuple[str, Block]]:
    def failure(error: Exception) -> Block:
        known = error if isinstance(error, PokerError) else HistoryError("history.damaged_archive")
        return Block(0, "", "", known)

    try:
        archive = archives.open_archive(file, start, max_bytes)
        if not (members := list(archives.files_in(archive))):
            raise HistoryError("history.no_hands")
    except archives.DAMAGE as error:
        yield name, failure(error)
        return
    for member in watched(members, should_stop):
        path = f"{name}/{member.filename}" if name else member.filename
        try:
            with archives.open_file(archive, member) as stream:
                first, rest = read_chunks(stream)
                yield from blocks_of_text(first, watched(rest, should_stop), path, encoding)
        except archives.DAMAGE as error:
            yield path, failure(error)


def read_block(file: str, block: Block) -> list[HistoryLine]:
    """Read a hand. What follows it, up to the next one, gives an error if it is part of another."""
    if block.error:
        return [fault(file, block.number, block.error)]
    if block.format == PHH or block.format in DOCUMENTS:
        read = read_phh if block.format == PHH else DOCUMENTS[block.format].read
        try:
            return [HistoryLine(block.number, History._of(read(block.text)), file)]
        except PokerError as error:
            return [fault(file, block.number + (error.item or 0), error)]
    if block.format == SUMMARY:
        return read_summary(file, block)
    if not block.format:
        stray = fault_outside_hands(block)
        return [fault(file, block.number + stray[0], stray[1])] if stray else []

    reader = Reader(SITES[block.format], block.text)
    try:
        transcript = reader.read()
    except PokerError as error:
        return [fault(file, block.number + reader.at, error)]
    try:
        found = [HistoryLine(block.number, History._of(transcript), file)]
    except PokerError as error:
        found = [fault(file, block.number, error)]
    rest = reader.lines[reader.at :]
    if rest and (stray := foreign.find_unread(rest)):
        found.append(fault(file, block.number + reader.at + stray[0], stray[1]))
    return found


def read_summary(file: str, block: Block) -> list[HistoryLine]:
    try:
        summary = TournamentSummary(block.text)
    except PokerError as error:
        return [fault(file, block.number + (error.item or 0), error)]
    found = [fault(file, block.number, SummaryError("history.tournament_summary"), SummaryError)]
    cast(SummaryError, found[0].result).summary = summary
    if stray := foreign.find_unread(summary.passed_over):
        found.append(fault(file, block.number + stray[0], stray[1]))
    return found


def fault(
    file: str, number: int, error: PokerError, kind: type[HistoryError] = HistoryError
) -> HistoryLine:
    """Say where an error is. One that concerns the whole file comes with the number 0."""
    if number:
        details = {"number": str(number), "error": error}
        error = kind("in_line", argument="file", item=number - 1, **details)
    if file:
        where = {"file": printable(file), "error": error}
        error = kind("history.in_file", argument="file", item=error.item, **where)
    return HistoryLine(max(number, 1), error, file)
