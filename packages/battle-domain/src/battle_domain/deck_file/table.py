"""From the rows of any format to cards, or to a list of everything that is wrong."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import NamedTuple

from battle_domain.card import Card, name_key
from battle_domain.checks import is_name
from battle_domain.deck_file.cells import cell_number, cell_text, read_points
from battle_domain.deck_file.headings import FIELDS, find_columns
from battle_domain.deck_file.summaries import MAX_SUMMARY_ROWS, count_summary_rows
from battle_domain.errors import DeckFileError, Fault
from battle_domain.limits import MAX_CARDS, MAX_HEADER_ROW, MAX_NAME_LENGTH, MAX_ROWS
from battle_domain.quoting import quote
from battle_domain.spreadsheet import unmark


class Row(NamedTuple):
    number: int
    cells: Sequence[object]

    def text(self, column: int) -> str:
        return cell_text(self.cells[column]) if column < len(self.cells) else ""


@dataclass
class Table:
    """A header and the rows below it. `unit` is what people call a row: in JSON, an entry."""

    header: Row
    rows: Iterable[Row]
    unit: str = "row"
    split_at_commas: bool = False
    candidates: dict[str, list[int]] = field(init=False)

    def __post_init__(self) -> None:
        self.candidates = find_columns(self.header.cells)


def find_table(rows: Iterator[Row]) -> Table:
    """Take for the header the first row that names all three columns, or else the most."""
    top = []
    for row in islice(rows, MAX_HEADER_ROW):
        top.append(Table(row, ()))
        if len(top[-1].candidates) == len(FIELDS):
            break
    table = max(top, key=lambda table: len(table.candidates), default=Table(Row(0, ()), ()))
    below = [other.header for other in top if other.header.number > table.header.number]
    table.rows = chain(below, rows)
    return table


def read_cards(table: Table) -> list[Card]:
    if not table.candidates:
        if not table.header.cells:
            raise DeckFileError("empty_file")
        start = ", ".join(filter(None, map(cell_text, table.header.cells[:MAX_HEADER_ROW])))
        raise DeckFileError("no_header", given=quote(start))
    rows = card_rows(table)
    columns, faults = choose_columns(table, rows)
    if table.unit == "row" and len(columns) == len(FIELDS):
        texts = [[row.text(columns[name]) for name in FIELDS] for row in rows]
        del rows[len(rows) - count_summary_rows(texts) :]
    if len(rows) > MAX_CARDS:
        raise DeckFileError("too_many_cards")

    cards = []
    rows_by_name: dict[str, int] = {}
    for row in rows:
        faults += row_faults(table, row, columns, rows_by_name)
        if not faults:
            life, damage = (int(read_points(row.text(columns[name]))) for name in FIELDS[1:])
            cards.append(Card(card_name(row.text(columns["name"]), table), life, damage))
    if faults:
        raise DeckFileError("faults", faults=tuple(faults))
    if not cards:
        raise DeckFileError("no_cards")
    return cards


def card_rows(table: Table) -> list[Row]:
    """Leave out the rows that hold no card: notes, comments and the header printed again."""
    columns = sorted(chain.from_iterable(table.candidates.values()))
    headings = [table.header.text(column) for column in columns]
    rows = []
    for count, row in enumerate(table.rows):
        texts = [row.text(column) for column in columns]
        comment = row.text(0).startswith(("# ", "```")) and not any(texts[1:])
        if table.unit == "entry" or (any(texts) and texts != headings and not comment):
            rows.append(row)
        if len(rows) > MAX_CARDS + MAX_SUMMARY_ROWS:
            raise DeckFileError("too_many_cards")
        if count >= MAX_ROWS:
            raise DeckFileError("too_many_rows")
    return rows


def choose_columns(table: Table, rows: list[Row]) -> tuple[dict[str, int], list[Fault]]:
    """Settle on a column for each field. Between two that disagree, there is no guessing."""
    columns, faults = {}, []
    header_row = table.header.number or None
    for name in FIELDS:
        if name not in table.candidates:
            faults.append(Fault(header_row, None, f"no_{name}_column"))
            continue
        candidates = table.candidates[name]
        if len(candidates) > 1:
            # Beside "Damage", a column "Attack" may hold the attack's name, or nothing.
            useful = [column for column in candidates if holds(name, column, rows)]
            candidates = useful or candidates[:1]
        chosen, *rivals = candidates
        columns[name] = chosen
        heading = quote(table.header.text(chosen))
        faults += [
            Fault(header_row, table.header.text(rival), "rival_column", heading, unit=table.unit)
            for rival in rivals
            if any(row.text(rival) != row.text(chosen) for row in rows)
        ]
    return columns, faults


def holds(name: str, column: int, rows: list[Row]) -> bool:
    texts = filter(None, (row.text(column) for row in rows))
    return any((cell_number(text) is None) == (name == "name") for text in texts)


def card_name(text: str, table: Table) -> str:
    # Normalising can take quadratic time, and a text this long is refused anyway.
    name = unicodedata.normalize("NFC", text[: 4 * MAX_NAME_LENGTH + 2])
    # JSON has no formulas to guard against.
    return unmark(name).strip() if table.unit == "row" else name


def row_faults(
    table: Table, row: Row, columns: dict[str, int], rows_by_name: dict[str, int]
) -> Iterator[Fault]:
    """Yield the row's faults from left to right, and note its name in `rows_by_name`."""
    if is_shifted(table, row, max(columns.values())):
        yield Fault(row.number, None, "extra_cells")
        return
    for name, column in sorted(columns.items(), key=lambda pair: pair[1]):
        text, first_row = row.text(column), None
        cause: int | str | None = None
        if name != "name":
            cause = read_points(text)
        elif not text:
            cause = "empty_name"
        elif isinstance(row.cells[column], list | dict) or not is_name(card_name(text, table)):
            cause = "unfit_name"
        else:
            first_row = rows_by_name.setdefault(name_key(card_name(text, table)), row.number)
            cause = "name_taken" if first_row != row.number else None
        if isinstance(cause, str):
            heading = table.header.text(column)
            yield Fault(row.number, heading, cause, quote(text), first_row, table.unit)


def is_shifted(table: Table, row: Row, last_column: int) -> bool:
    """Could a comma without quotes, as in 5,0, have pushed this row's values out of place?"""
    past_header = filter(None, row.cells[len(table.header.cells) :])
    if not table.split_at_commas or not any(map(cell_text, past_header)):
        return False
    ends_in_name = last_column in table.candidates.get("name", ())
    return ends_in_name or cell_number(row.text(last_column + 1)) is not None
