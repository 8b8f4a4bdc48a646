"""Cutting a log into hands, each of which is a small log that can be read alone."""

import re
from collections.abc import Iterator
from itertools import islice

from poker_domain.base.errors import HistoryError, PokerError, quote
from poker_domain.files.text import lines_in
from poker_domain.histories.blocks import Block
from poker_domain.histories.sites.pokernow import NAME, entries
from poker_domain.histories.sites.pokernow.notes import notes_for
from poker_domain.histories.sites.pokernow.rows import (
    Row,
    is_heading,
    oldest_first,
    read_rows,
    write_rows,
)
from poker_domain.limits import MAX_HISTORY_LINES, MAX_LOG_CHARACTERS

# A shorter line counts as this long, so that the limit bounds the number of rows too.
SHORTEST_ROW = 50
TITLE_LINES = 6
END_OF_ROW = re.compile(r"\d\dT[\d:.]{8,12}Z\W{1,3}\d{15}\W*$")
# A log need not end with a line break, so the next may start within its last line.
JOINED_HEADING = re.compile(r"(?<=[0-9])entry,at,order$")


def starts_log(opening: str) -> bool:
    """Someone may have put a title above the heading, or have taken the heading away."""
    lines = list(islice(lines_in(iter([opening])), TITLE_LINES))
    return any(map(is_heading, lines)) or any(map(END_OF_ROW.search, lines[:1]))


def split_logs(pieces: Iterator[str]) -> Iterator[Block]:
    """A log is held whole, since it must be turned round. Each heading starts another."""
    lines: list[str] = []
    first = size = 0
    for number, line in enumerate(lines_in(pieces), 1):
        if joined := JOINED_HEADING.search(line):
            lines.append(line[: joined.start()])
            line = joined[0]
        if lines and is_heading(line):
            yield from split_log(lines, first)
            lines, size = [], 0
        if lines or line.strip():
            first = first if lines else number
            lines.append(line)
        if (size := size + max(len(line), SHORTEST_ROW)) > MAX_LOG_CHARACTERS:
            yield Block(0, "", "", HistoryError("history.log_too_long", limit=MAX_LOG_CHARACTERS))
            return
    if lines:
        yield from split_log(lines, first)


def split_log(lines: list[str], first: int) -> Iterator[Block]:
    try:
        rows = list(read_rows(lines, first))
        parts = list(parts_of(oldest_first([row for row in rows if row.is_whole])))
    except PokerError as error:
        yield Block(first, "", "", error)
        return
    if not any(row.is_whole for row in rows):  # It is a title, or some other text.
        yield Block(first, "", "\n".join(lines[is_heading(lines[0]) :][:MAX_HISTORY_LINES]))
    elif stray := next((row for row in rows if not row.is_whole), None):
        yield Block(stray.line, "", "", HistoryError("history.not_a_row", given=quote(stray.entry)))
    notes = notes_for([[row.entry for row in part] for part in parts], [p[0].at for p in parts])
    for rows, added in zip(parts, notes, strict=True):
        start = rows[0]
        if not entries.START.fullmatch(start.entry):
            yield Block(start.line, "", "", HistoryError("history.no_first_line"))
        elif len(rows) > MAX_HISTORY_LINES:
            too_long = HistoryError("history.too_long", limit=MAX_HISTORY_LINES)
            yield Block(start.line, "", "", too_long)
        else:
            last = rows[-1]._replace(order="")
            text = write_rows([*rows, *[last._replace(entry=note) for note in added]])
            yield Block(start.line, NAME, text)


def parts_of(rows: list[Row]) -> Iterator[list[Row]]:
    """Yield each hand with what follows it, and any play whose first entry is missing."""
    part: list[Row] = []
    is_between_hands = True
    for row in rows:
        if entries.START.fullmatch(row.entry) or (is_between_hands and is_play(row.entry)):
            if part:
                yield part
            part, is_between_hands = [row], False
        elif part:
            part.append(row)
        is_between_hands |= bool(entries.END.fullmatch(row.entry))
    if part:
        yield part


def is_play(entry: str) -> bool:
    """Can this only be within a hand? Cards may be shown after it, and a bounty paid."""
    patterns = (entries.END, entries.STACKS, entries.STREET, entries.UNCALLED)
    return any(each.fullmatch(entry) for each in patterns) or bool(entries.read_move(entry))
