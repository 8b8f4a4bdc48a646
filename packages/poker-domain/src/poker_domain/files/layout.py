"""Telling a file's showdowns from its comments, titles and header."""

import re
import unicodedata
from collections import deque
from collections.abc import Iterator

from poker_domain.base.errors import LineError, quote
from poker_domain.files.rows import Row, read_bare, read_labelled
from poker_domain.files.sheet import SITTING_OUT, Sheet
from poker_domain.files.words import DELIMITERS, QUOTES, WORD, cards_within, is_of_cards
from poker_domain.limits import MAX_LINE_LENGTH
from poker_domain.rules.cards import INVISIBLE
from poker_domain.rules.variants import Variant

MOST_TITLES = 20
MOST_LINES_IN_A_CELL = 20

# After a #, these make "#,Ana,Bo", "#1,As Kd,..." and "#1: As Kd" content rather than comments.
NUMBERING = re.compile(r'#[0-9]*"?[\t;,|]|#[0-9]+\s*:')
TRAILING_COMMENT = re.compile(r'\s#(?![0-9]+\s*:)[^"]*$')
RANKS_ALONE = re.compile("(?:[2-9TJQKA]|10){2,}[so]?")
OPEN_CELL = re.compile(r'(?:^|[\t;,|]) *"(?:[^"]|"")*$')


def numbered_rows(lines: Iterator[str]) -> Iterator[tuple[int, str]]:
    """Number the lines, and join those that a spreadsheet broke within a quoted cell."""
    held: list[tuple[int, str]] = []
    for number, line in enumerate(lines, 1):
        # A stray quote must not swallow the showdowns after it.
        if held and (len(held) > MOST_LINES_IN_A_CELL or cards_within(line.split('"')[0]) > 3):
            yield from held
            held = []
        if not held:
            if line.count('"') % 2 and OPEN_CELL.search(line) and line.lstrip()[0] != "#":
                held = [(number, line)]
            else:
                yield number, line
            continue
        held.append((number, line))
        if line.count('"') % 2:
            yield held[0][0], " ".join(part for _, part in held)
            held = []
    yield from held


def is_not_a_name(word: str) -> bool:
    return word.lower() in SITTING_OUT or bool(RANKS_ALONE.fullmatch(word))


class Layout:
    """Reads the lines of one file in order, and remembers what stood above the first showdown."""

    def __init__(self, rules: Variant | None) -> None:
        self.rules = rules
        self.titles = deque[str](maxlen=MOST_TITLES)
        self.last_title = 0
        self.sheet: Sheet | None = None
        self.started = False

    def read(self, line: str, number: int) -> Row | None:
        """Return the line's showdown, or None if it is not meant to hold one."""
        if len(line) > MAX_LINE_LENGTH:
            raise LineError("line_too_long", limit=MAX_LINE_LENGTH)
        if not line.isascii():
            line = unicodedata.normalize("NFC", line.translate(INVISIBLE))
        line = line.rstrip("\x1a\x00")  # Some programs end a file with these.
        opening = line.lstrip().lstrip(QUOTES + DELIMITERS + " ")
        if not opening.strip() or (opening[0] == "#" and not NUMBERING.match(opening)):
            return None
        if not is_of_cards(line):
            self.read_title(line, number)
            return None

        if self.titles and not self.sheet:
            self.sheet = Sheet.find(reversed(self.titles), line)
        self.started = True
        if self.sheet and (row := self.sheet.read(line)):
            return row
        line = TRAILING_COMMENT.sub("", line) if "#" in line else line
        return read_labelled(line, self.rules) if ":" in line else read_bare(line, self.rules)

    def read_title(self, line: str, number: int) -> None:
        if line in self.titles:  # Files that were joined repeat their headings.
            return
        # Under a header, a row of folds or of ranks alone is no second header.
        is_a_row = self.titles and all(map(is_not_a_name, WORD.findall(line)))
        if self.started or is_a_row:
            raise LineError("no_cards", given=quote(line.strip()))
        self.titles.append(line)
        self.last_title = number

    def title_without_cards(self) -> tuple[int, LineError] | None:
        """At the end: if the file had words but no showdown, blame the last of them."""
        if self.started or not self.titles:
            return None
        return self.last_title, LineError("no_cards", given=quote(self.titles[-1].strip()))
