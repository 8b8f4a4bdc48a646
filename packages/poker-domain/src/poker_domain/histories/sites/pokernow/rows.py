"""A log's rows in the order of play, also after a spreadsheet has saved it."""

import csv
import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from io import StringIO
from itertools import pairwise
from typing import NamedTuple

from poker_domain.base.errors import HistoryError
from poker_domain.files.words import DELIMITERS
from poker_domain.histories.sites.pokernow import entries

COLUMNS = ["entry", "at", "order"]
DELIMITER = re.compile(f"([{DELIMITERS}])")
DELIMITER_BEFORE_TIME = re.compile(rf'([{DELIMITERS}])"?\d{{4}}-\d\d-\d\dT')
TIME = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:\.\d+)?Z?")
# An `order` is the time in milliseconds, and then two digits that count within the millisecond.
ORDER = re.compile(r"[12][0-9]{14}")
NUMBER = re.compile(r"[0-9][0-9.,]*(?:[Ee]\+?[0-9]+)?")
FAILED_FORMULA = re.compile(r"#\S+ ?[?!]|Err:\d+")  # Such as #NAME?, in any language.
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class Row(NamedTuple):
    line: int
    entry: str
    at: str  # In ISO 8601 and UTC, as the site writes it. It is empty if it cannot be read.
    order: str

    @property
    def is_whole(self) -> bool:
        """False for a row that was cut, and for other text."""
        return bool(self.at) or NUMBER.fullmatch(self.order) is not None


def is_heading(line: str) -> bool:
    cells = {cell.strip('" ').lower() for cell in DELIMITER.split(line[:100])}
    return "entry" in cells and not cells.isdisjoint(("at", "order"))


def oldest_first(rows: list[Row]) -> list[Row]:
    orders = {row.order for row in rows}
    if all(map(ORDER.fullmatch, orders)) and len(orders) == len({row[1:] for row in rows}):
        # Two downloads that were pasted together have rows in common.
        rows = sorted({row.order: row for row in rows}.values(), key=lambda row: row.order)
        return [r if r.at.endswith("Z") else r._replace(at=time_of(r.order)) for r in rows]
    if not any(row.at for row in rows):
        raise HistoryError("history.log_rewritten")
    return sorted_by_time(rows)


def read_rows(lines: Sequence[str], first: int) -> Iterator[Row]:
    """`first` is the number of the first line."""
    has_heading = is_heading(lines[0])
    found = (DELIMITER if has_heading else DELIMITER_BEFORE_TIME).search(lines[0])
    reader = csv.reader([line + "\n" for line in lines], delimiter=found[1] if found else ",")
    try:
        columns = [cell.strip().lower() for cell in next(reader)] if has_heading else COLUMNS
        line = first + reader.line_num
        for cells in reader:
            named = dict(zip(columns, cells, strict=False))
            entry, at, order = [" ".join(named.get(name, "").split()) for name in COLUMNS]
            # A spreadsheet takes an entry that starts with "--" for a formula.
            if FAILED_FORMULA.fullmatch(entry):
                raise HistoryError("history.log_rewritten")
            if entry:
                at = at.replace(" ", "T") if TIME.fullmatch(at) else ""
                yield Row(line, entry.lstrip("'="), at, order)
            line = first + reader.line_num
    except csv.Error:
        raise HistoryError("history.log_rewritten") from None


def time_of(order: str) -> str:
    moment = EPOCH + timedelta(milliseconds=int(order) // 100)
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def sorted_by_time(rows: list[Row]) -> list[Row]:
    """Sort without the `order`. Rows of one moment are still as the site wrote them, or reversed.

    A hand's first entry tells which, since the stacks follow it.
    """
    times = [row.at for row in rows if row.at]
    is_newest_first = times[0] >= times[-1]
    for one, other in pairwise([row.entry for row in rows]):
        if entries.START.match(one) and entries.STACKS.match(other):
            is_newest_first = False
        elif entries.STACKS.match(one) and entries.START.match(other):
            is_newest_first = True
    rows = rows[::-1] if is_newest_first else rows
    timed, at = [], min(times)
    for row in rows:  # One whose time is lost stays beside the one before it.
        timed.append((at := row.at or at, row))
    return [row for _, row in sorted(timed, key=lambda pair: pair[0])]


def write_rows(rows: Sequence[Row]) -> str:
    text = StringIO()
    csv.writer(text, lineterminator="\n").writerows([COLUMNS, *[row[1:] for row in rows]])
    return text.getvalue().rstrip()
