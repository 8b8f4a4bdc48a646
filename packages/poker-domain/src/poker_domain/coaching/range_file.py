"""Reading the TOML file of starting ranges, ours or a user's."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import chain
from pkgutil import get_data
from typing import Any, BinaryIO

from poker_domain.base.errors import ArgumentError, HistoryError, PokerError, RangeError, quote
from poker_domain.coaching.situations import ACTIONS, QUALIFIERS
from poker_domain.files.text import BYTE_ORDER_MARK, TextFile, read_chunks
from poker_domain.histories.phh.toml import read_toml
from poker_domain.limits import MAX_RANGES_FILE_BYTES, MAX_RANGES_IN_FILE
from poker_domain.ranges.range import Range

PLAYERS = "players"
ENTRY_MOVES = ("raise", "call", "all-in")
ENTRY = re.compile(
    f"({'|'.join(ACTIONS)})"
    + "".join([rf"(\.({'|'.join(words)}))?" for words in QUALIFIERS])
    + rf"\.({'|'.join(ENTRY_MOVES)})"
)


def built_in_text() -> str:
    return (get_data("poker_domain.coaching", "starting_ranges.toml") or b"").decode()


@cache
def built_in_entries() -> dict[str, str]:
    return dict(flatten(read_toml(built_in_text())))


def read_ranges_file(file: bytes | BinaryIO) -> tuple[dict[str, Range], dict[str, Any]]:
    """Return a file's entries, which are checked, and its table of players, which is not."""
    tables = read_tables(read_text(file))
    players = tables.pop(PLAYERS) if isinstance(tables.get(PLAYERS), dict) else {}
    listed = list(flatten(tables))
    if not 0 < len(listed) + len(players) <= MAX_RANGES_IN_FILE:
        count = len(listed) + len(players)
        raise ArgumentError(
            "starting.count", argument="file", count=count, limit=MAX_RANGES_IN_FILE
        )
    entries: dict[str, Range] = {}
    for name, hands in listed:
        check_name(name)
        if name in entries:  # As both "a.b" in quotes and a.b, which TOML tells apart.
            raise ArgumentError("starting.repeated", argument="file", entry=quote(name))
        entries[name] = read_hands(name, hands, "file")
    return entries, players


def read_text(file: bytes | BinaryIO) -> str:
    start, rest = read_chunks(file)
    content = b""
    for chunk in chain([start], rest):
        if len(content := content + chunk) > MAX_RANGES_FILE_BYTES:
            raise ArgumentError("starting.too_large", argument="file", limit=MAX_RANGES_FILE_BYTES)
    text = TextFile(content, iter(()), None, lambda _: None)
    return "\n".join("".join(text.pieces).replace(BYTE_ORDER_MARK, "").splitlines())


def read_tables(text: str) -> dict[str, Any]:
    try:
        return read_toml(text)
    except HistoryError as error:
        at = error.item or 0
        given = quote(text.split("\n")[at])
        raise ArgumentError(
            "starting.not_toml", argument="file", line=at + 1, given=given
        ) from None


def flatten(table: dict[str, Any], above: tuple[str, ...] = ()) -> Iterator[tuple[str, Any]]:
    """Yield each value under its dotted name. A table too deep to be ours counts as a value."""
    for key, value in table.items():
        if isinstance(value, dict) and len(above) <= len(QUALIFIERS):
            yield from flatten(value, (*above, key))
        else:
            yield ".".join([*above, key]), value


def check_name(name: str) -> None:
    if ENTRY.fullmatch(name):
        return
    if name.partition(".")[0] not in ACTIONS:
        cause, known = "starting.unknown_action", ", ".join([*ACTIONS, PLAYERS])
    elif name.rpartition(".")[2] not in ENTRY_MOVES:
        cause, known = "starting.unknown_move", ", ".join(ENTRY_MOVES)
    else:
        cause, known = "starting.unknown_word", "; ".join(map("|".join, QUALIFIERS))
    raise ArgumentError(cause, argument="file", entry=quote(name), known=known)


def read_hands(entry: str, hands: Any, argument: str) -> Range:
    try:
        return Range(hands)
    except PokerError as error:
        raise RangeError(
            "starting.in_entry", argument=argument, entry=quote(entry), error=error
        ) from None
