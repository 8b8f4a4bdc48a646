"""Cutting a file into the text of each hand, and recognising its format by its content."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from poker_domain.base.errors import HistoryError, PokerError
from poker_domain.files.notices import Notice
from poker_domain.files.text import TextFile, read_chunks
from poker_domain.histories.sites import SITES, foreign
from poker_domain.limits import MAX_HISTORY_LINES, MAX_LINE_LENGTH

PHH = "PHH"
START = re.compile("|".join(f"({site.start})" for site in SITES.values()))
SITE_NAMES = list(SITES)
PHH_FIELD = re.compile(r"\s*(?:variant|antes|starting_stacks|actions)\s*=")
# A table whose name, or the last part of it, starts with an underscore is a hand's own field.
PHH_TABLE = re.compile(r"\[(?!_|.*\._)[^\[\],=]{1,100}\]\s*(?:#.*)?")
# Enough for the heading of an e-mail.
OPENING_LINES = 100
NO_BREAK = "\N{NO-BREAK SPACE}"
# What is trimmed from a line: spaces, and the mark that each of several joined files starts with.
MARGIN = " \t\xa0\ufeff\x00\x1a"


class Block(NamedTuple):
    """The text of what should be one hand, or the reason that there is none."""

    number: int  # Of its first line, from 1.
    format: str  # A site's name or "PHH". It is empty for text that follows no first line.
    text: str
    error: PokerError | None = None
    notice: Notice | None = None  # Names the text's encoding, if that is a guess.


def site_starting(line: str) -> tuple[str, int] | None:
    """Return the site whose hand starts in this line, and where.

    It starts in the middle when a file without a last line ending was joined to the next.
    """
    start = START.search(line[:1000].replace(NO_BREAK, " "))
    if start and (not start.start() or line.startswith("Seat ")):
        return SITE_NAMES[(start.lastindex or 1) - 1], start.start()
    return None


def format_of(line: str) -> str | None:
    site = site_starting(line.strip(MARGIN))
    return site[0] if site else PHH if PHH_FIELD.match(line.lstrip(MARGIN)) else None


def is_history(start: bytes) -> bool:
    """Do a file's first bytes look like a hand history, from any site? A few thousand will do."""
    try:
        text = TextFile(*read_chunks(start), None, lambda notice: None)
    except PokerError:
        return False
    # In a file of showdowns, a comment may quote anything.
    opening = islice(text.lines, OPENING_LINES)
    lines = [line for line in opening if line and not line.startswith("# ")]
    return any(map(format_of, lines)) or foreign.identify(lines) is not None


def split_hands(lines: Iterator[str]) -> Iterator[Block]:
    """A file that is not a history that can be read gives a single block, with its error."""
    opening: list[str] = []
    found = None
    for line in islice(lines, MAX_HISTORY_LINES):
        opening.append(line[: MAX_LINE_LENGTH + 1])
        if found := format_of(line):
            break
    if found == PHH:
        yield from split_phh(chain(opening, lines))
        return
    if found:
        opening += islice(lines, 2)
        if not foreign.TRANSLATED_SEAT.match(opening[-1]):
            yield from split_sites(chain(opening, lines))
            return
        error = HistoryError("history.translated")
    else:
        other = foreign.identify(opening) or foreign.find_headless(opening)
        error = other[1] if other else HistoryError("history.no_hands")
    yield Block(0, "", "", error)


def split_sites(lines: Iterator[str]) -> Iterator[Block]:
    first, site, held = 1, "", list[str]()
    for line in lines:
        # A line that is cut stays too long, since what was cut off may have mattered.
        line = line[: MAX_LINE_LENGTH + 1] if len(line) > MAX_LINE_LENGTH else line.strip(MARGIN)
        if "#" in line and (start := site_starting(line)):
            if held:
                ending = [line[: start[1]].rstrip(MARGIN)] if start[1] else []
                yield site_block(first, site, held + ending)
            first, site, held, line = first + len(held), start[0], [], line[start[1] :]
        elif len(held) == MAX_HISTORY_LINES:
            yield site_block(first, site, held)
            first, site, held = first + len(held), "", []
        held.append(line)
    yield site_block(first, site, held)


def site_block(number: int, site: str, lines: list[str]) -> Block:
    """A hand that was copied from a web page may have no-break spaces, from its first word on."""
    text = "\n".join(lines)
    return Block(number, site, text.replace(NO_BREAK, " ") if NO_BREAK in text[:20] else text)


def split_phh(lines: Iterator[str]) -> Iterator[Block]:
    first, held = 1, list[str]()
    error: PokerError | None = None
    for number, line in enumerate(chain(lines, ["[end]"]), 1):
        line = line.strip(MARGIN)
        if line[:1] == "[" and PHH_TABLE.fullmatch(line):
            if error or any(text and text[0] != "#" for text in held):
                yield Block(first, PHH, "\n".join(held), error)
            first, held, error = number + 1, [], None
        elif len(line) > MAX_LINE_LENGTH:
            first, error = number, HistoryError("line_too_long", limit=MAX_LINE_LENGTH)
        elif len(held) == MAX_HISTORY_LINES:
            error = error or HistoryError("history.too_long", limit=MAX_HISTORY_LINES)
        else:
            held.append(line)
