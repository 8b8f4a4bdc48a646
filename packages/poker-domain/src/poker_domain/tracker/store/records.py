"""Reading kept records again: as pieces, as hands and as problems."""

import json
import zlib
from collections.abc import Iterable, Iterator
from typing import Any

from poker_domain.base.errors import PokerError, StoreError
from poker_domain.files.notices import Notice
from poker_domain.histories.history import History
from poker_domain.histories.reading import HistoryLine
from poker_domain.histories.sites.tournament_summary import SummaryError
from poker_domain.tracker.hand_result import result_of
from poker_domain.tracker.results import Problem
from poker_domain.tracker.store.database import Database
from poker_domain.tracker.store.entries import seat_in
from poker_domain.tracker.store.pieces import Piece, unpack
from poker_domain.tracker.totals import NotableHand

# A record with all that is known of it. CROSS JOIN keeps SQLite to this order of the tables.
READINGS = """
    readings CROSS JOIN records ON records.id = record
    CROSS JOIN sources ON sources.id = source CROSS JOIN texts ON texts.id = text
"""
UNREAD, WITH_FINDINGS = "unread AND NOT is_gone", "has_findings AND is_kept"
BY_NAME = "ORDER BY name, line, record"


class Records:
    def __init__(self, database: Database, *, is_trusted: bool) -> None:
        self.database, self.is_trusted = database, is_trusted

    def piece(self, record: int) -> Piece:
        query = """
            SELECT path, member, name, position, line, context, format, packed FROM records
            JOIN sources ON sources.id = source JOIN texts ON texts.id = text WHERE records.id = ?
        """
        row = self.database.execute(query, [record]).fetchone()
        path, member, name, position, line, context, format, packed = row
        try:
            content = unpack(format, packed, line, is_trusted=self.is_trusted)
        except (zlib.error, ValueError) as error:
            raise StoreError("store.damaged", reason=str(error)) from None
        path, member, name = map(json.loads, (path, member, name))
        return Piece(path, member, name, position, line, context, content)

    def where(self, condition: str, values: Any = ()) -> Iterator[list[HistoryLine]]:
        """Yield the lines of each record, in the order of the files' names."""
        query = f"SELECT record FROM {READINGS} WHERE {condition} {BY_NAME}"
        for (record,) in self.database.execute(query, values):
            yield self.piece(record).lines()

    def kept(self, key: int) -> tuple[History, str, int] | None:
        """Return the copy of a hand that counts, with its file and its line."""
        query = "SELECT record FROM readings WHERE hand = ? AND is_kept = 1"
        with self.database.transaction():
            if not (record := self.database.value(query, [key])):
                return None
            piece = self.piece(record)
        number, hand, file, _ = piece.lines()[0]
        if not isinstance(hand, History):
            raise StoreError("store.damaged", reason=str(hand))
        return hand, file, number

    def hands(self, keys: Iterable[int], player: str | None) -> Iterator[NotableHand]:
        """Yield those of the hands that are still there, are finished and have the player."""
        for key in keys:
            if kept := self.kept(key):
                hand, file, line = kept
                if hand.finished and (seat := seat_in(hand, player)) is not None:
                    yield NotableHand(hand, seat, result_of(hand, seat, file, line), write_key(key))

    def problems(self, condition: str = "1", values: Any = ()) -> Iterator[Problem]:
        """Yield what could not be read, and then the hands in which the audit found something."""
        for lines in self.where(f"{UNREAD} AND {condition}", values):
            for number, error, file, _ in lines:
                if isinstance(error, PokerError) and not isinstance(error, SummaryError):
                    yield Problem(file, number, None, error, ())
        query = f"SELECT hand FROM {READINGS} WHERE {WITH_FINDINGS} AND {condition} {BY_NAME}"
        for (key,) in self.database.execute(query, values):
            if kept := self.kept(key):
                hand, file, number = kept
                yield Problem(file, number, hand.id, None, hand.findings, write_key(key))

    def notices(self) -> tuple[Notice, ...]:
        query = "SELECT DISTINCT encoding FROM records WHERE encoding NOT NULL ORDER BY 1"
        return tuple([Notice(1, "encoding", name) for (name,) in self.database.execute(query)])

    def counts(self) -> dict[str, int]:
        """Each of these is read from an index, and only the count of `copies` from a large one."""
        counts = {
            "copies": "count(*) FROM readings WHERE hand NOT NULL",
            "repeated": "count(*) FROM readings WHERE NOT is_kept",
            "look_alikes": "count(*) - count(DISTINCT look) FROM readings"
            " WHERE look NOT NULL AND is_kept",
            "unfinished": "count(*) FROM readings WHERE NOT is_finished AND is_kept",
            "unread": f"sum(unread) FROM {READINGS} WHERE {UNREAD}",
            "with_findings": f"count(*) FROM readings WHERE {WITH_FINDINGS}",
        }
        return {name: self.database.value(f"SELECT {sql}") or 0 for name, sql in counts.items()}


def write_key(key: int) -> str:
    return key.to_bytes(8, signed=True).hex()


def read_key(text: str) -> int | None:
    try:
        return int.from_bytes(bytes.fromhex(text), signed=True) if len(text) == 16 else None
    except ValueError:
        return None
