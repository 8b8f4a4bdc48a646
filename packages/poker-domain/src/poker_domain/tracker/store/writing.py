"""Putting pieces into the store, so that one copy of each hand counts."""

import json
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import NamedTuple, cast

from poker_domain.tracker.store.entries import Entry, Play, Scope, examine
from poker_domain.tracker.store.pieces import Piece, text_of
from poker_domain.tracker.store.records import READINGS, Records

# In place of a name's id, which starts from 1. The hero's seat is filed under this one too.
HERO = 0
IDS_REMEMBERED = 20_000
# Nothing in this order depends on when a copy was imported.
BEST_FIRST = "soundness DESC, is_gone, detail DESC, digest, name, line"


class Kept(NamedTuple):
    """The copy of a hand that counts."""

    record: int
    text: int
    digest: int


@contextmanager
def writing(records: Records, scope: Scope) -> Iterator["Writer"]:
    """A writer serves one transaction, since the ids that it remembers are void if that fails."""
    with records.database.transaction(write=True):
        yield (writer := Writer(records, scope))
        writer.save_changes()


@cache
def insertion(table: str, columns: int) -> str:
    return f"INSERT INTO {table} VALUES ({', '.join('?' * columns)})"


class Writer:
    def __init__(self, records: Records, scope: Scope) -> None:
        self.records, self.scope, self.database = records, scope, records.database
        self.execute = self.database.execute
        self.id_of = lru_cache(IDS_REMEMBERED)(self.add_value)
        self.source_of = lru_cache(1)(self.add_source)
        self.copies_added = self.hands_added = 0
        # For each player and currency: the rows that were gained, and the first tick that changed.
        self.changes: dict[tuple[int, int], tuple[int, int]] = {}

    def insert(self, table: str, *values: object) -> int:
        return cast(int, self.execute(insertion(table, len(values)), values).lastrowid)

    def add_value(self, dictionary: str, value: Hashable) -> int:
        known = self.database.id_of(dictionary, value)
        return known or self.insert(dictionary, None, json.dumps(value))

    def add_source(self, path: str, member: str, name: str) -> int:
        values = [json.dumps(each) for each in (path, member, name)]
        self.execute(
            "INSERT INTO sources VALUES (NULL, ?, ?, ?)"
            " ON CONFLICT (path, member) DO UPDATE SET name = excluded.name",
            values,
        )
        query = "SELECT id FROM sources WHERE path = ? AND member = ?"
        return cast(int, self.database.value(query, values[:2]))

    def add(self, piece: Piece, entry: Entry) -> bool:
        """Keep a piece in place of what its source had there. Return whether its hand is new."""
        source = self.source_of(piece.path, piece.member, piece.name)
        query = "SELECT id, line, context FROM records WHERE source = ? AND position = ?"
        if old := self.execute(f"{query} AND NOT is_gone", (source, piece.position)).fetchone():
            if old[1:] == (piece.line, piece.context):
                return False  # Another import has just added it.
            earlier_text = text_of(self.records.piece(old[0]).content)
            self.take_away(old[0], is_continued=text_of(piece.content).startswith(earlier_text))
        kept = self.kept_copy(entry.hand)
        if kept and kept.digest == entry.digest:
            text = kept.text
        else:
            text = self.insert("texts", None, entry.format, entry.digest, entry.packed)
        place = source, piece.position, piece.line, piece.context
        record = self.insert("records", None, *place, text, piece.notice and piece.notice.text, 0)
        return self.add_reading(record, entry, kept)

    def add_reading(self, record: int, entry: Entry, kept: Kept | None) -> bool:
        """Note what a record holds, given its hand's `kept` copy. Return whether it is new."""
        if entry.hand is None or not (copy := entry.copy):
            summary = entry.summary and json.dumps(entry.summary)
            self.insert("readings (record, unread, summary)", record, entry.unread, summary)
            return False
        self.insert(
            "readings",
            *(record, entry.unread, entry.hand, not kept, json.dumps(entry.number)),
            *(copy.soundness, copy.detail, copy.is_finished, copy.may_be_cut, entry.has_findings),
            None if copy.is_identified else copy.fingerprint,
            None,
        )
        self.copies_added += 1
        if kept:
            best = self.best_of("record IN (?, ?)", kept.record, record)
            self.replace(entry.hand, kept, best, entry)
        else:
            self.hands_added += 1
            self.add_seats(entry)
        return not kept

    def kept_copy(self, hand: int | None) -> Kept | None:
        query = """
            SELECT record, text, digest FROM readings CROSS JOIN records ON records.id = record
            CROSS JOIN texts ON texts.id = text WHERE hand = ? AND is_kept = 1
        """
        return Kept(*row) if (row := self.execute(query, [hand]).fetchone()) else None

    def best_of(self, condition: str, *values: int) -> Kept | None:
        query = f"SELECT record, text, digest FROM {READINGS} WHERE {condition}"
        row = self.execute(f"{query} ORDER BY {BEST_FIRST} LIMIT 1", values).fetchone()
        return Kept(*row) if row else None

    def replace(self, hand: int, old: Kept, new: Kept | None, entry: Entry | None = None) -> None:
        """Let another copy count, or none. A caller may have the new one's `entry` at hand."""
        if new == old:
            return
        if not new or new.digest != old.digest:
            self.remove_seats(hand, self.entry_of(old.record).play)
            if new:
                self.add_seats(entry or self.entry_of(new.record))
        self.execute("UPDATE readings SET is_kept = 0 WHERE record = ?", [old.record])
        if new:
            self.execute("UPDATE readings SET is_kept = 1 WHERE record = ?", [new.record])
        else:
            self.hands_added -= 1
        if self.database.value("SELECT is_gone FROM records WHERE id = ?", [old.record]):
            self.delete(old.record)

    def take_away(self, record: int, *, is_continued: bool = False) -> None:
        """Its source has lost this record. What it held stays, unless a longer one goes on."""
        self.execute("UPDATE records SET is_gone = 1 WHERE id = ?", [record])
        query = "SELECT hand, is_kept, summary FROM readings WHERE record = ?"
        hand, is_kept, summary = self.execute(query, [record]).fetchone()
        if is_kept and (kept := self.kept_copy(hand)):
            best = self.best_of("hand = ? AND record != ?", hand, record if is_continued else 0)
            self.replace(hand, kept, best)
        elif is_continued or not summary:
            self.delete(record)

    def delete(self, record: int) -> None:
        self.execute("DELETE FROM records WHERE id = ?", [record])
        self.execute("DELETE FROM readings WHERE record = ?", [record])

    def end_file(self, path: str, stamp: str, lengths: dict[str, int]) -> None:
        """Note that a file was read to its end, and how many pieces each of its sources has."""
        path = json.dumps(path)
        beyond = "SELECT id FROM records WHERE source = ? AND position >= ? AND NOT is_gone LIMIT 1"
        sources = self.execute("SELECT id, member FROM sources WHERE path = ?", [path]).fetchall()
        for source, member in sources:
            length = lengths.get(json.loads(member), 0)
            while record := self.database.value(beyond, (source, length)):
                self.take_away(record)
        self.execute("INSERT OR REPLACE INTO files VALUES (?, ?)", (path, stamp))

    def entry_of(self, record: int) -> Entry:
        return examine(self.records.piece(record), self.scope)

    def filings(self, play: Play, name: str) -> list[tuple[int, int]]:
        """List the players that a seat is filed under, each with the id of its kind."""
        is_everyone, player, _ = self.scope
        filings = []
        if is_everyone or player is not None:
            filings.append((self.id_of("names", name), self.id_of("kinds", play.kind)))
        if name == play.hero and player is None:
            filings.append((HERO, self.id_of("kinds", play.kind._replace(hero=name))))
        return filings

    def add_seats(self, entry: Entry) -> None:
        if not (play := entry.play):
            return
        id_of = self.id_of
        currency, tournament = id_of("names", play.kind.currency), id_of("names", play.tournament)
        # A space on each side of every id lets `instr` find one.
        opponents = f" {' '.join([str(id_of('names', name)) for name in play.opponents])} "
        for seat in play.seats:
            for player, kind in self.filings(play, seat.name):
                self.insert(
                    "seats",
                    *(player, currency, play.tick, entry.hand),
                    *(kind, seat.position, seat.net, seat.shown, seat.played, seat.rake),
                    *(id_of("facts", seat.facts), seat.extras, play.clock),
                    *(seat.cards and id_of("cards", seat.cards), play.players),
                    *(tournament, opponents, seat.note and id_of("notes", seat.note)),
                )
                self.note_change(player, currency, play.tick, 1)

    def remove_seats(self, hand: int, play: Play | None) -> None:
        query = "DELETE FROM seats WHERE player = ? AND currency = ? AND tick = ? AND hand = ?"
        if play:
            currency = self.id_of("names", play.kind.currency)
            for seat in play.seats:
                for player, _ in self.filings(play, seat.name):
                    self.execute(query, (player, currency, play.tick, hand))
                    self.note_change(player, currency, play.tick, -1)

    def note_change(self, player: int, currency: int, tick: int, rows: int) -> None:
        gained, first = self.changes.get((player, currency), (0, tick))
        self.changes[player, currency] = gained + rows, min(first, tick)

    def save_changes(self) -> None:
        """Update the counts of rows, and drop the stored sums that no longer hold."""
        for (player, currency), (gained, tick) in self.changes.items():
            self.execute(
                "INSERT INTO counts VALUES (?, ?, ?)"
                " ON CONFLICT (player, currency) DO UPDATE SET hands = hands + excluded.hands",
                (player, currency, gained),
            )
            query = "DELETE FROM sums WHERE player = ? AND currency = ? AND tick >= ?"
            self.execute(query, (player, currency, tick))
