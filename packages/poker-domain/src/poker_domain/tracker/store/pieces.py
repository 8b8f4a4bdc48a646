"""Cutting what is given into numbered pieces, and packing each one's text to be kept."""

import json
import pickle
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice
from typing import NamedTuple

from poker_domain.base.errors import ArgumentError, HistoryError, PokerError, quote
from poker_domain.base.wording import LANGUAGES
from poker_domain.files.notices import Notice
from poker_domain.histories.blocks import PHH, SUMMARY, Block
from poker_domain.histories.history import History
from poker_domain.histories.reading import Histories, HistoryLine, read_block
from poker_domain.histories.sites import SITES
from poker_domain.histories.sites.documents import DOCUMENTS
from poker_domain.histories.sites.tournament_summary import SummaryError
from poker_domain.tracker.repeats import digest

Hands = Iterable[History | HistoryLine | Iterator[HistoryLine] | PokerError]
# A piece's text, or a hand or an error that the caller has read already.
Content = Block | History | PokerError

# The formats of what has no text: an error in each language, and an object of the caller's.
ERROR, PICKLE = "error", "pickle"
# Each hand is compressed alone, and knowing these words beforehand saves about a quarter. They are
# part of the stored format, so they must never change.
COMMON_WORDS = (
    b"variant = 'NT'\nantes = [0, 0, 0]\nblinds_or_straddles = [\nmin_bet = \nstarting_stacks = ["
    b"\nactions = ['d dh p1 ????', 'd db ', 'p2 cbr ', 'p3 cc', 'p4 f', 'p5 sm ']\nplayers = ["
    b"\nfinishing_stacks = [ Tournament #, Level Omaha Pot Limit posts the ante  is sitting out\n"
    b"PokerStars Hand #:  Hold'em No Limit ($0.25/$0.50 USD) - 2025/ ET\nTable '' 6-max Seat #1 is"
    b" the button\n*** FLOP *** [\n*** TURN *** [\n*** RIVER *** [\n*** SHOW DOWN ***\n: shows ["
    b"] (a pair of two pair, high card : mucks hand\n: doesn't show hand\n and is all-in\nUncalled"
    b" bet ($) returned to  collected $ from pot\n*** SUMMARY ***\nTotal pot $ | Rake $0\nBoard ["
    b" showed [] and won ($) with ] and lost with  folded on the River Turn Flop (button) (small"
    b" blind) (big blind) folded before Flop (didn't bet)\nSeat 2:  in chips)\nSeat 3: posts small"
    b" blind $: posts big blind $\n*** HOLE CARDS ***\nDealt to Hero [: raises $ to $: bets $"
    b": calls $: checks\n: folds\n"
)
# Raw deflate, with a window and tables that suit a hand's size and are quick to set up.
WINDOW_BITS, MEMORY_LEVEL = -12, 5


class Piece(NamedTuple):
    """What should be one hand, and where it is."""

    path: str  # What identifies its file.
    member: str  # What identifies its source within that file, which may be an archive.
    name: str  # What people call its source.
    position: int  # Among its source's pieces, from 0.
    line: int  # 0 if it has no place in a file.
    context: int  # A digest of all that its source holds up to here.
    content: Content
    notice: Notice | None = None

    def lines(self) -> list[HistoryLine]:
        if isinstance(self.content, Block):
            return read_block(self.name, self.content)
        return [HistoryLine(self.line, self.content, self.name)]


def text_of(content: Content) -> str:
    if isinstance(content, Block):
        return str(content.error or content.text)
    if isinstance(content, SummaryError):
        return "\n".join(content.summary.lines)
    return content.source if isinstance(content, History) else str(content)


def pieces_of(hands: Hands, path: str, name: str = "") -> Iterator[Piece]:
    """Cut up the file that has this `name`, or with none, any number of files.

    Many hands are a fold of the same two cards, so one without a number or a time is known by its
    context. That is of two pieces at least, or else of one and the source's name.
    """
    met, files = Counter[str](), FileCounter()
    for (source, _), found in groupby(contents_of(hands, files), files.file_of):
        met[source] += 1
        member = f"{source.removeprefix(name)}:{met[source]}"
        opening = list(islice(found, 2))
        context = digest(text_of(opening[1].content) if opening[1:] else source)
        for position, (_, line, content, notice) in enumerate(chain(opening, found)):
            # A later release may know the format of text that this one does not.
            context = digest(f"{context} {getattr(content, 'format', '')} {text_of(content)}")
            yield Piece(path, member, source, position, line, context, content, notice)


class Found(NamedTuple):
    source: str
    line: int
    content: Content
    notice: Notice | None = None


class FileCounter:
    """Tells apart files of the same name, or of none."""

    def __init__(self) -> None:
        self.count = self.line = 0

    def file_of(self, found: Found) -> tuple[str, int]:
        if not isinstance(found.content, Block):  # Loose lines start again with each file.
            self.count += 0 < found.line <= self.line
        self.line = found.line
        return found.source, self.count


def contents_of(hands: Hands, files: FileCounter) -> Iterator[Found]:
    if isinstance(hands, str | bytes) or not isinstance(hands, Iterable):
        raise ArgumentError("review.not_hands", argument="hands", given=quote(hands))
    for item in [hands] if isinstance(hands, Histories) else hands:
        if isinstance(item, Histories):
            files.count += 1
            yield from map(found_in, item._unread())
        elif isinstance(item, Iterator):
            yield from contents_of(item, files)
        elif isinstance(item, HistoryLine):
            yield found_in(item)
        elif isinstance(item, History | PokerError):
            yield Found("", 0, item)
        else:
            raise ArgumentError("review.not_hands", argument="hands", given=quote(item))


def found_in(item: HistoryLine | tuple[str, Block]) -> Found:
    if isinstance(item, HistoryLine):
        return Found(item.file, item.number, item.result, item.notice)
    source, block = item
    return Found(source, block.number, block, block.notice)


class Worded(dict[str, str]):
    """A kept error's sentence in each language. A later release may no longer have its phrase."""

    def explain(self, lang: str) -> str:
        return self.get(lang, self["en"])


def pack(content: Content) -> tuple[str, bytes]:
    """Return a format, and the bytes to keep."""
    if not isinstance(content, Block):
        return PICKLE, pickle.dumps(content)
    format, text = content.format, content.text
    if content.error:
        format, text = ERROR, json.dumps({lang: content.error.explain(lang) for lang in LANGUAGES})
    packer = zlib.compressobj(wbits=WINDOW_BITS, memLevel=MEMORY_LEVEL, zdict=COMMON_WORDS)
    return format, packer.compress(text.encode("utf-8", "surrogatepass")) + packer.flush()


def unpack(format: str, packed: bytes, line: int, *, is_trusted: bool) -> Content:
    """Only a temporary store is trusted to hold objects, since loading one can run any code."""
    if format == PICKLE and is_trusted:
        content: Content = pickle.loads(packed)
        return content
    unpacked = zlib.decompressobj(WINDOW_BITS, COMMON_WORDS).decompress(packed)
    text = unpacked.decode("utf-8", "surrogatepass")
    if format == ERROR:
        return Block(line, "", "", HistoryError("store.as_worded", text=Worded(json.loads(text))))
    if format not in ("", PHH, SUMMARY, *SITES, *DOCUMENTS):
        return Block(line, "", "", HistoryError("store.later_format", given=quote(format)))
    return Block(line, format, text)
