"""A spreadsheet's rows, read under its header."""

import csv
import re
from collections.abc import Iterable

from poker_domain.base.errors import LineError, quote
from poker_domain.files.rows import Row, cards_of, is_board
from poker_domain.files.words import DELIMITERS, QUOTES, cards_within, count_cards, is_of_cards

# These may mention cards without being a hand.
NOTE_COLUMNS = frozenset(
    {"note", "notes", "nota", "notas", "comment", "comments", "comentario", "comentarios"}
    | {"commentaire", "commentaires", "winner", "ganador", "gagnant", "result", "resultado"}
    | {"résultat"}
)
SITTING_OUT = frozenset({"", "-", "–", "—", "fold", "folded", "folds", "n/a"})
COMMENT = re.compile(r"\s#.*")


class Sheet:
    def __init__(self, header: list[str], delimiter: str) -> None:
        self.header = header
        self.delimiter = delimiter
        self.columns_of_cards: set[int] = set()

    @classmethod
    def find(cls, titles: Iterable[str], first_row: str) -> "Sheet | None":
        """Return the sheet under the last title that has a cell above each of the row's hands."""
        for title in titles:
            # A file with a title and no header asks again at every line, so rule most out quickly.
            for delimiter in (mark for mark in DELIMITERS if mark in title and mark in first_row):
                header = split_cells(title.partition(" # ")[0], delimiter)
                cells = split_cells(first_row, delimiter)
                overhang = any(map(cards_within, cells[len(header) :]))
                if sum(map(bool, header)) > 1 and len(cells) > 1 and not overhang:
                    return cls(header, delimiter)
        return None

    def read(self, line: str) -> Row | None:
        """Return None if the line is laid out in some other way."""
        cells = split_cells(line, self.delimiter)
        cells[-1] = COMMENT.sub("", cells[-1])
        headings = self.header + [""] * (len(cells) - len(self.header))
        used = {
            at: cell
            for at, cell in enumerate(cells)
            if headings[at].lower() not in NOTE_COLUMNS and self.holds_cards(at, cell)
        }
        if any(":" in cell for cell in used.values()):
            return None
        if all(count_cards(cell) == 1 for cell in used.values()):
            columns = join_columns(headings, used)
            if len(columns) in (1, len(used)):  # The header numbers the cards, or names each.
                return None
        elif len(cells) == 1 and cards_within(line) > 7:
            return None
        else:
            columns = [(headings[at], cell) for at, cell in used.items()]

        self.columns_of_cards.update(used)
        for heading, cell in columns:
            if not heading:
                raise LineError("extra_cell", given=quote(cell))
        hands = [(name, cards_of(cell)) for name, cell in columns if not is_board(name)]
        if len(hands) < 2:
            raise LineError("lone_hand", given=quote(line.strip()))
        board = " ".join(cards_of(cell) for name, cell in columns if is_board(name))
        return Row([cards for _, cards in hands], [name for name, _ in hands], board)

    def holds_cards(self, column: int, cell: str) -> bool:
        """Tell a hand, however mistyped, from a date, a number or a remark."""
        if cell.lower() in SITTING_OUT:
            return False
        return column in self.columns_of_cards or cards_within(cell) > 0 or is_of_cards(cell)


def join_columns(headings: list[str], cells: dict[int, str]) -> list[tuple[str, str]]:
    """Gather single cards under "Ana, Ana", "Ana 1, Ana 2", or "Ana" and then an empty heading."""
    name, columns = "", dict[str, str]()
    for at, cell in cells.items():
        if headings.count(headings[at]) > 1 or "" in headings[at + 1 : at + 2]:
            name = headings[at] or name
        else:
            name = headings[at].rstrip("0123456789 _") or name
        columns[name] = f"{columns.get(name, '')} {cell}"
    return list(columns.items())


def split_cells(line: str, delimiter: str) -> list[str]:
    lines = [line.replace("\0", "\N{REPLACEMENT CHARACTER}")]
    cells = next(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
    return [unquote(" ".join(cell.split())).removesuffix(":").strip() for cell in cells]


def unquote(cell: str) -> str:
    return cell[1:-1] if len(cell) > 1 and cell[0] in QUOTES and cell[-1] in QUOTES else cell
