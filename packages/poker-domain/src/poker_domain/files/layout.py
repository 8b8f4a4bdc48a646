"""Telling a file's showdowns from its comments, titles and header."""

import csv
import re
import unicodedata

from poker_domain.cards import INVISIBLE
from poker_domain.errors import LineError, quote
from poker_domain.files.rows import (
    BOARD_LABELS,
    QUOTES,
    Row,
    count_cards,
    read_bare,
    read_labelled,
    words_in,
)
from poker_domain.limits import MAX_LINE_LENGTH
from poker_domain.variants import Variant

DELIMITERS = "\t;,|"
NOTE_COLUMNS = frozenset(
    {"#", "id", "no", "no.", "n°", "nº", "date", "fecha", "time", "hora", "heure", "note", "notes"}
    | {"nota", "notas", "comment", "comments", "comentario", "comentarios", "commentaire"}
    | {"commentaires", "winner", "ganador", "gagnant", "result", "resultado", "résultat"}
)
NUMBER_OR_DATE = re.compile(r"#?[0-9][0-9 .,:/TZ+-]*")
TRAILING_COMMENT = re.compile(r"\s#(?![0-9]+\s*:)[^\"]*$")
MISTYPED_CARD = re.compile(r"(?:[0-9]{1,2}|[AKQJTX])[A-Za-z?]", re.IGNORECASE)


class Layout:
    """Reads the lines of one file in order, and remembers its header."""

    def __init__(self, rules: Variant | None) -> None:
        self.rules = rules
        self.header: list[str] = []
        self.delimiter = ","
        self.titles: dict[str, int] = {}  # The latest lines above the first showdown.
        self.started = False

    def read(self, line: str, number: int) -> Row | None:
        """Return the line's showdown, or None if it is not meant to hold one."""
        if len(line) > MAX_LINE_LENGTH:
            raise LineError("line_too_long", limit=MAX_LINE_LENGTH)
        if not line.isascii():
            line = unicodedata.normalize("NFC", line.translate(INVISIBLE))
        line = line.rstrip("\x1a\x00")  # Some programs end a file with these.
        opening = line.lstrip().lstrip(QUOTES + DELIMITERS + " ")
        if not opening.strip() or (opening[0] == "#" and not self.is_numbered_header(opening)):
            return None
        if "#" in line and not self.header:
            line = TRAILING_COMMENT.sub("", line)

        if not is_of_cards(line):
            self.read_heading(line, number)
            return None
        self.started = True
        if self.header and (row := self.read_cells(line)):
            return row
        return read_labelled(line, self.rules) if ":" in line else read_bare(line, self.rules)

    def is_numbered_header(self, line: str) -> bool:
        """Is this "#,Ana,Bo", rather than a comment?"""
        return not self.started and line[1:].lstrip(QUOTES)[:1] in tuple(DELIMITERS)

    def read_heading(self, line: str, number: int) -> None:
        if self.started:
            if line not in self.titles:  # Files that were joined repeat their headings.
                raise LineError("no_cards", given=quote(line.strip()))
            return
        self.titles = dict([*self.titles.items(), (line, number)][-20:])
        for delimiter in DELIMITERS:
            cells = split_cells(line, delimiter)
            if sum(map(bool, cells)) > 1:
                self.header, self.delimiter = cells, delimiter
                return

    def title_without_cards(self) -> tuple[int, LineError] | None:
        """At the end: if the file had words but no showdown, blame the last of them."""
        if self.started or not self.titles or self.header:
            return None
        line, number = self.titles.popitem()
        return number, LineError("no_cards", given=quote(line.strip()))

    def read_cells(self, line: str) -> Row | None:
        """Read a line under the header. Return None if it is laid out in some other way."""
        cells = split_cells(TRAILING_COMMENT.sub("", line), self.delimiter)
        filled = list(filter(None, cells))
        if len(cells) < 2 or all(
            count_cards(cell) == 1 or not is_of_cards(cell) for cell in filled
        ):
            return None
        headings = self.header + [""] * (len(cells) - len(self.header))
        hands, board = [], []
        names: list[str | None] = []
        for heading, cell in zip(headings, cells, strict=False):
            if not cell or heading.lower() in NOTE_COLUMNS or NUMBER_OR_DATE.fullmatch(cell):
                continue
            if ":" in cell:
                return None
            if not heading:
                raise LineError("extra_cell", given=quote(cell))
            if heading.lower() in BOARD_LABELS:
                board += words_in(cell)
            else:
                hands.append(" ".join(words_in(cell)))
                names.append(heading)
        if len(hands) < min(2, sum(map(names_a_player, self.header))) or not hands:
            raise LineError("lone_hand", given=quote(line.strip()))
        return Row(hands, names, " ".join(board))


def names_a_player(heading: str) -> bool:
    return bool(heading) and heading.lower() not in NOTE_COLUMNS | BOARD_LABELS


def split_cells(line: str, delimiter: str) -> list[str]:
    cells = next(
        csv.reader([line.replace("\0", "\ufffd")], delimiter=delimiter, skipinitialspace=True)
    )
    return [unquote(" ".join(cell.split())).removesuffix(":").strip() for cell in cells]


def unquote(cell: str) -> str:
    return cell[1:-1] if len(cell) > 1 and cell[0] in QUOTES and cell[-1] in QUOTES else cell


def is_of_cards(line: str) -> bool:
    """Tell a showdown, however mistyped, from a title such as "Hands as dealt"."""
    words = words_in(line.replace(":", ": "))
    counts = [count_cards(word) for word in words]
    if sum(counts) >= 3:
        return True
    others = [
        word for word, count in zip(words, counts, strict=True) if not count and word[-1] != ":"
    ]
    slips = sum(bool(MISTYPED_CARD.fullmatch(word)) for word in others)
    return (
        sum(counts) + slips >= 4
        or sum(counts) > len(others) - slips
        or (len(others) == slips and any(counts))
    )
