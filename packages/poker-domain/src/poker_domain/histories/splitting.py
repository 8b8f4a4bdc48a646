"""Cutting a file into the text of each hand, and recognising each one's format by its content."""

import re
from collections.abc import Iterator
from itertools import chain, islice, pairwise

from poker_domain.base.errors import HistoryError, PokerError
from poker_domain.files.text import TextFile, lines_in, read_chunks
from poker_domain.histories.blocks import PHH, SUMMARY, Block
from poker_domain.histories.phh import splitting as phh
from poker_domain.histories.sites import SITES, foreign, tournament_summary
from poker_domain.histories.sites.documents import OPENING_LENGTH, document_starting
from poker_domain.histories.sites.lines import CHAT, LONGEST_LINE
from poker_domain.histories.sites.skins import SKIN
from poker_domain.limits import MAX_HISTORY_LINES, MAX_LINE_LENGTH, MAX_LINES_BETWEEN_HANDS

NAMED_SITES = [site for site in SITES.values() if site is not SKIN]
START = re.compile("|".join(f"(?:{site.start})" for site in NAMED_SITES))
OPENINGS = tuple([opening for site in SITES.values() for opening in site.openings])
SCRAPS = {each[:end].rstrip() for each in OPENINGS for end in range(1, len(each))}
SCRAPS -= {"*", "**", "***", "B", "Bo"}  # A line of a street or a "Board" starts so too.
# Enough for the heading of an e-mail.
OPENING_LINES = 100
NO_BREAK = "\N{NO-BREAK SPACE}"
# No-break spaces that are in no player's name: in a hand's first words, or all through a line.
FROM_A_WEB_PAGE = re.compile(r"\A.{0,19}\xa0|^[^ \n\xa0]*\xa0[^ \n]*$", re.MULTILINE)
# What is trimmed from a line: spaces, and what some programs end a file with.
MARGIN = " \t\xa0\x00\x1a"
# What an e-mail or a forum puts before each line that it quotes.
QUOTE_MARKS = re.compile(r"[>|](?: *[>|])*")


def is_history(start: bytes) -> bool:
    """Do a file's first bytes look like a hand history, from any site? A few thousand will do."""
    try:
        text = TextFile(*read_chunks(start), None, lambda notice: None)
    except PokerError:
        return False
    # In a file of showdowns, a comment may quote anything.
    lines = [line for line in islice(text.lines, OPENING_LINES) if not line.startswith("# ")]
    if document_starting("\n".join(lines)):
        return True
    return any(b.format for b in cut_blocks(iter(lines))) or foreign.identify(lines) is not None


def split_file(pieces: Iterator[str]) -> Iterator[Block]:
    """Take a file's text in pieces. How it starts tells CSV and XML from lines of play."""
    opening = ""
    while len(opening) < OPENING_LENGTH and (piece := next(pieces, None)) is not None:
        opening += piece
    pieces = chain([opening], pieces)
    if document := document_starting(opening):
        blocks = (b for b in document.split(pieces) if b.format or fault_outside_hands(b))
        yield next(blocks, Block(0, "", "", HistoryError("history.no_hands")))
        yield from blocks
    else:
        yield from split_hands(lines_in(pieces))


def split_hands(lines: Iterator[str]) -> Iterator[Block]:
    """A file that is not a history that can be read gives a single block, with its error."""
    blocks = phh.whole_hands(cut_blocks(lines))
    first_fault: tuple[int, PokerError] | None = None
    for block in blocks:
        if block.format:
            break
        if not first_fault and (found := fault_outside_hands(block)):
            first_fault = block.number + found[0], found[1]
    else:
        yield Block(0, "", "", first_fault[1] if first_fault else HistoryError("history.no_hands"))
        return
    if any(map(foreign.TRANSLATED_SEAT.match, block.text.split("\n", 3)[:3])):
        yield Block(0, "", "", HistoryError("history.translated"))
        return
    if first_fault:
        yield Block(first_fault[0], "", "", first_fault[1])
    yield from chain([block], blocks)


def fault_outside_hands(block: Block) -> tuple[int, PokerError] | None:
    return (0, block.error) if block.error else foreign.find_unread(block.text.split("\n"))


def cut_blocks(lines: Iterator[str]) -> Iterator[Block]:
    """Start a block wherever a hand may start, which is within a line if files were joined."""
    held = HeldLines(1, "")
    last_start = 0
    for number, line in enumerate(lines, 1):
        # A line that is cut stays too long, since what was cut off may have mattered.
        line = line[: MAX_LINE_LENGTH + 1] if len(line) > MAX_LINE_LENGTH else line.strip(MARGIN)
        starts = site_starts(line, held) if "#" in line or "Game " in line else []
        if "Tournament" in line and not starts:
            starts = summary_starts(line, held)
        if "=" in line and (starts or held.format in SITES) and (at := phh.start_within(line)):
            starts.append((at, PHH))
        if starts:
            held.add(line[: starts[0][0]].rstrip(MARGIN))
            for (start, format), (end, _) in pairwise([*starts, (len(line), "")]):
                yield from held.blocks()
                held = HeldLines(number, format, [line[start:end].rstrip(MARGIN)])
            last_start = number
            continue
        if held.format == PHH:
            if phh.starts_hand(line, held.table):
                yield from held.blocks()
                held, last_start = HeldLines(number, PHH), number
                held.table = phh.table_of(line)
        elif "=" in line and (field := phh.FIELD.match(line)):
            earlier = phh.take_earlier_lines(held.lines)
            yield from held.blocks()
            held, last_start = HeldLines(number - len(earlier), PHH, earlier), number
            held.table = field["table"]
        elif held.is_full:
            yield from held.blocks()
            held = HeldLines(number, "")
        if number - last_start > MAX_LINES_BETWEEN_HANDS:
            yield from held.blocks()
            error = HistoryError("history.no_more_hands", limit=MAX_LINES_BETWEEN_HANDS)
            yield Block(number, "", "", error)
            return
        if held.format == PHH and phh.LONG_QUOTE.search(line):
            held.has_long_string = True
        held.add(line)
    yield from held.blocks()


def site_starts(line: str, held: "HeldLines") -> list[tuple[int, str]]:
    """List where a site's hands start in a line, each with its site. Some lines only quote one."""
    if "hand" not in (words := line.lower()) and "game" not in words:  # Every start has one.
        return []
    line = line.replace(NO_BREAK, " ")
    found = list(START.finditer(line))
    if CHAT.fullmatch(line) or phh.FIELD_OR_COMMENT.match(line) or held.has_long_string:
        return []
    if not found or has_brand(line, found[0].start(), held):
        return skin_start(line)
    return [
        (start.start(), site.format)
        for start in found
        for site in NAMED_SITES
        # Within a line, a few words may be no more than a mention, as in an e-mail's subject.
        if (site.first_line if start.start() else site.first_words).match(
            line, start.start(), start.start() + LONGEST_LINE
        )
    ]


def has_brand(line: str, start: int, held: "HeldLines") -> bool:
    """Tell "PPPoker Hand #" from GGPoker's "Poker Hand #" after a line that was cut."""
    if not (brand := foreign.BRAND.match(line)):
        return False
    follows_hand = held.format and held.lines[-1] and not held.lines[0].startswith(brand[0])
    return not (follows_hand or is_scrap(line[:start]))


def skin_start(line: str) -> list[tuple[int, str]]:
    """The end of a known site's name, as in "Stars Hand #", is no skin's name."""
    found = SKIN.first_words.match(line, len(line) - len(line.lstrip(">| ")))
    if not found or any(opening.endswith(found[0]) for opening in OPENINGS):
        return []
    return [(found.start(), SKIN.format)]


def summary_starts(line: str, held: "HeldLines") -> list[tuple[int, str]]:
    found = tournament_summary.START.search(line.replace(NO_BREAK, " "))
    if not found or CHAT.fullmatch(line) or phh.FIELD_OR_COMMENT.match(line):
        return []
    # Within a line it is only a mention, unless it is quoted or was joined to another file's end.
    before = line[: found.start()].strip(" >|\ufeff")
    is_joined = held.format and held.lines[-1] and before and found["site"]
    is_joined = is_joined or (held.format == SUMMARY and before.startswith("You "))
    return [] if (before and not is_joined) or held.has_long_string else [(found.start(), SUMMARY)]


class HeldLines:
    """The lines of the block that is being read, in bounded memory."""

    def __init__(self, number: int, format: str, lines: list[str] | None = None) -> None:
        self.number, self.format, self.lines = number, format, lines or []
        self.count = len(self.lines)  # Without chat and blank lines.
        self.is_full = False  # At the limit, but not within a hand: another block may follow.
        self.has_long_string = False  # In TOML's triple quotes.
        self.table: str | None = None  # The name of a PHH hand's table, if its keys give it.

    def add(self, line: str) -> None:
        if self.format == SUMMARY and tournament_summary.IS_STANDING.match(line.lstrip("> |")):
            pass  # There is one for each player, and only the lines between hands limit them.
        elif line and (line[-1] != '"' or self.format == PHH or not CHAT.fullmatch(line)):
            self.count += 1
            if self.count > MAX_HISTORY_LINES:
                return
            if self.count == MAX_HISTORY_LINES:
                self.is_full = not self.is_within_hand()
        elif len(self.lines) >= MAX_HISTORY_LINES:
            line = ""  # It still has a number.
        self.lines.append(line)

    def is_within_hand(self) -> bool:
        summary = SITES[self.format].summary if self.format in SITES else None
        return bool(self.format) and not (summary and summary in "\n".join(self.lines))

    def blocks(self) -> Iterator[Block]:
        """Yield the block, and then an error for each scrap of a first line that follows it."""
        if self.count > MAX_HISTORY_LINES:
            error = HistoryError("history.too_long", limit=MAX_HISTORY_LINES)
            yield Block(self.number, self.format, "", error)
            return
        lines, scraps = without_quote_marks(self.lines), list[int]()
        while len(lines) > bool(self.format) and (not lines[-1] or is_scrap(lines[-1])):
            # Within a hand, a few letters are more likely the start of a player's name.
            if lines[-1].isalpha() and not scraps and self.is_within_hand():
                break
            if lines.pop():
                scraps.append(self.number + len(lines))
        text = "\n".join(lines)
        if self.format != PHH and NO_BREAK in text and FROM_A_WEB_PAGE.search(text):
            text = text.replace(NO_BREAK, " ")
        yield Block(self.number, self.format, text)
        for number in reversed(scraps):
            yield Block(number, "", "", HistoryError("history.cut_first_line"))


def is_scrap(line: str) -> bool:
    """Is this the start of a hand's first line, cut before it could be recognised?"""
    return line.rstrip() in SCRAPS or line.startswith(OPENINGS)


def without_quote_marks(lines: list[str]) -> list[str]:
    """A player's name may start with such a mark, but no line as early in a hand does."""
    marks = next(filter(None, map(QUOTE_MARKS.match, lines[:3])), None)
    return [line.removeprefix(marks[0]).lstrip(MARGIN) for line in lines] if marks else lines
