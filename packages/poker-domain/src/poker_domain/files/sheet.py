"""A spreadsheet's rows, read under its header."""

import csv
import re

from poker_domain.base.errors import LineError, quote
from poker_domain.files.notices import Notice, Notify
from poker_domain.files.rows import Row, row_of
from poker_domain.files.words import (
    CARD,
    DELIMITERS,
    NO_HAND,
    PLAIN_CARDS,
    QUOTES,
    Role,
    cards_of,
    cards_within,
    is_meant_as_cards,
    resembles_a_hand,
    role_of,
    without_number,
)
from poker_domain.rules.cards import split_cards
from poker_domain.rules.hand_words import FOLDED, MUCKED

# These may mention cards without being a hand.
NOTE_HEADINGS = frozenset(
    {"note", "notes", "nota", "notas", "comment", "comments", "comentario", "comentarios"}
    | {"commentaire", "commentaires", "winner", "ganador", "gagnant", "result", "resultado"}
    | {"résultat"}
)
# Under these, "55" is a number and "AJ" is a person, though real cards are still a hand.
DETAIL_HEADINGS = frozenset(
    {"id", "no", "no.", "n°", "nº", "number", "hand", "game", "round", "table", "seat", "time"}
    | {"pot", "bet", "stake", "stakes", "amount", "chips", "blinds", "dealer", "host"}
    | {"mano", "partida", "ronda", "mesa", "bote", "apuesta", "fichas", "repartidor"}
    | {"main", "partie", "donne", "manche", "mise", "montant", "jetons", "donneur"}
)
COMMENT = re.compile(r"\s#.*")
UNTIDY = re.compile(rf"[{QUOTES}:\0]|[^\S \t]|  ")
MOST_CARDS_IN_A_HAND = 7


class Sheet:
    """A header, with what the rows so far have shown of its columns."""

    def __init__(self, header: list[str], delimiter: str) -> None:
        self.header = header
        self.delimiter = delimiter
        words = [heading.lower() for heading in header]
        self.notes = {at for at, word in enumerate(words) if word in NOTE_HEADINGS}
        # "Table" may name a place, and "Turn" without a flop may count the turns.
        doubtful = {"table", "mesa"} if "flop" in words else {"table", "mesa", "turn"}
        self.of_cards = {
            at
            for at, word in enumerate(words)
            if role_of(word) is Role.BOARD and without_number(word) not in doubtful
        }
        self.passed_over: set[int] = set()
        # Most rows have plain cards under every heading. After the first, they need no rules.
        self.full_row: re.Pattern[str] | None = None
        self.labels = tuple(header)

    @classmethod
    def over(cls, title: str, row: str) -> "Sheet | None":
        """Return the title as a header, if it has several cells, and they reach over the cards."""
        for delimiter in DELIMITERS:
            if delimiter in title and delimiter in row:
                header = split_cells(title.partition(" # ")[0], delimiter)
                cells = split_cells(row, delimiter)
                overhang = any(map(cards_within, cells[len(header) :]))
                if sum(map(bool, header)) > 1 and len(cells) > 1 and not overhang:
                    return cls(header, delimiter)
        return None

    def has_names_over(self, row: str, known: list[str]) -> bool:
        """Tell a header from a row without cards, such as "fold,fold", "AA,KK" or "Total,3,2"."""
        cells = split_cells(row, self.delimiter)
        # With a card in each cell, a heading may stand over several columns.
        over_cards = [
            heading
            for heading, cell in zip(self.header, cells, strict=False)
            if cards_within(cell) > (0 if heading else 1)
        ]
        if any(role_of(heading) is Role.BOARD for heading in over_cards):
            return True
        # Only the first header may call the players by numbers.
        names = sum(
            is_a_name(heading) or (heading in known if known else heading.isdigit())
            for heading in filter(None, over_cards)
        )
        has_a_fold = any(heading.lower() in FOLDED | MUCKED for heading in over_cards)
        return 2 * names >= len(over_cards) > 1 and not has_a_fold

    def is_a_row(self, line: str) -> bool:
        """Does a line without cards have a cell that stands for a hand?"""
        cells = split_cells(line, self.delimiter)
        return len(cells) > 1 and any(map(stands_for_a_hand, filter(None, cells)))

    def read(self, line: str, number: int, notify: Notify) -> Row | None:
        """Return None if the line is laid out in some other way."""
        if self.full_row and (match := self.full_row.fullmatch(line)):
            return row_of(self.labels, match.groups())
        cells = split_cells(line, self.delimiter)
        if "#" in cells[-1]:
            cells[-1] = COMMENT.sub("", cells[-1])
        headings = self.header + [""] * (len(cells) - len(self.header))
        used, unused = {}, []
        for at, cell in enumerate(cells):
            if at not in self.notes and PLAIN_CARDS.fullmatch(cell):
                used[at] = cell
            elif cell.lower() in NO_HAND:
                continue
            elif at in self.notes or not self.holds_cards(at, headings[at], cell):
                unused.append(at)
            elif ":" in cell:
                return None
            else:
                used[at] = cards_of(cell)

        labels, cards = tuple([headings[at] for at in used]), list(used.values())
        if all(len(held) <= 3 and len(split_cards(held)) == 1 for held in cards):
            columns = join_columns(headings, used)
            if len(columns) in (1, len(used)):  # The header numbers the cards, or names each.
                return None
            labels, cards = tuple(columns), list(columns.values())
        elif len(cells) == 1 and cards_within(line) > MOST_CARDS_IN_A_HAND:
            return None

        self.of_cards.update(used)
        for at in unused:
            if at not in self.passed_over:
                self.passed_over.add(at)
                kind = "column" if headings[at] else "cell"
                notify(Notice(number, kind, headings[at] or cells[at]))
        if "" in labels:
            raise LineError("extra_cell", given=quote(cards[labels.index("")]))
        if len((row := row_of(labels, cards)).hands) < 2:
            raise LineError("lone_hand", given=quote(line.strip()))
        if labels == self.labels and not self.full_row:
            self.full_row = full_row_pattern(labels, self.delimiter)
        return row

    def holds_cards(self, column: int, heading: str, cell: str) -> bool:
        """Tell a hand, however mistyped, from a date, a number or a remark."""
        if column in self.of_cards:
            return True
        if not any(map(str.isalpha, cell)) and column in self.passed_over and cell.isascii():
            return False  # One more of its numbers or dates.
        if cards_within(cell) or is_meant_as_cards(cell):
            return True
        is_index = heading == "#" or (column == 0 and not heading)
        is_detail = is_index or heading.lower().strip(" #") in DETAIL_HEADINGS
        return cell == "Jk" or (resembles_a_hand(cell) and not is_detail)


def full_row_pattern(headings: tuple[str, ...], delimiter: str) -> re.Pattern[str]:
    """Match plain cards under each heading, with at least two under a player's."""
    repeats = ["+" if role_of(heading) is Role.HAND else "*" for heading in headings]
    cells = [f"({CARD}(?: ?{CARD}){repeat})" for repeat in repeats]
    return re.compile(f"{re.escape(delimiter)} ?".join(cells))


def stands_for_a_hand(cell: str) -> bool:
    return cell.lower() in NO_HAND or resembles_a_hand(cell)


def is_a_name(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not stands_for_a_hand(cell)


def join_columns(headings: list[str], cells: dict[int, str]) -> dict[str, str]:
    """Gather single cards under "Ana, Ana", "Ana 1, Ana 2", or "Ana" and then an empty heading."""
    name, columns = "", dict[str, str]()
    for at, cell in cells.items():
        if headings.count(headings[at]) > 1 or "" in headings[at + 1 : at + 2]:
            name = headings[at] or name
        else:
            name = without_number(headings[at]) or name
        columns[name] = f"{columns.get(name, '')} {cell}".lstrip()
    return columns


def split_cells(line: str, delimiter: str) -> list[str]:
    if not UNTIDY.search(line) and (delimiter == "\t" or "\t" not in line):
        return [cell.strip() for cell in line.split(delimiter)]
    lines = [line.replace("\0", "\N{REPLACEMENT CHARACTER}")]
    cells = next(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
    return [unquote(" ".join(cell.split())).removesuffix(":").strip() for cell in cells]


def unquote(cell: str) -> str:
    return cell[1:-1] if len(cell) > 1 and cell[0] in QUOTES and cell[-1] in QUOTES else cell
