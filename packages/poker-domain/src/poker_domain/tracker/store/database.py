"""The store's tables, their versions, and transactions."""

import json
import sqlite3
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import Any

from poker_domain.base.errors import ArgumentError, StoreError, quote
from poker_domain.histories.reading import SITE_NAMES
from poker_domain.tracker.seat_facts import EVENTS, STATISTICS

APPLICATION_ID = int.from_bytes(b"Crpr")
# What was imported. The schema's version is the number of these that were run, so add to the list
# and never edit it. Text that a user chose is kept as JSON, which can hold any file's name.
MIGRATIONS = [
    """
    CREATE TABLE files (path TEXT PRIMARY KEY, stamp TEXT NOT NULL);  -- Those read to their end.
    CREATE TABLE sources (  -- A file, or one that is packed in it.
        id INTEGER PRIMARY KEY, path TEXT NOT NULL, member TEXT NOT NULL, name TEXT NOT NULL,
        UNIQUE (path, member)
    );
    CREATE TABLE texts (
        id INTEGER PRIMARY KEY, format TEXT NOT NULL, digest INTEGER NOT NULL, packed BLOB NOT NULL
    );
    CREATE TABLE records (  -- The pieces of each source: its hands, and what could not be read.
        id INTEGER PRIMARY KEY,
        source INTEGER NOT NULL,
        position INTEGER NOT NULL,
        line INTEGER NOT NULL,
        context INTEGER NOT NULL,
        text INTEGER NOT NULL,
        encoding TEXT,  -- If it was a guess.
        is_gone INTEGER NOT NULL  -- The source has been rewritten without it.
    );
    CREATE UNIQUE INDEX records_in_sources ON records (source, position) WHERE NOT is_gone;
    CREATE INDEX guessed_encodings ON records (encoding) WHERE encoding NOT NULL;
    CREATE TABLE derivation (version TEXT NOT NULL);
    """
]
KEPT_TABLES = ("files", "sources", "texts", "records", "derivation")

# All else is derived from the records, and is made again in a store of another `DERIVATION`. Raise
# its number with any change to these tables, or to what a reader or a statistic gives for a hand.
DERIVATION = json.dumps([4, STATISTICS, EVENTS, sorted(SITE_NAMES)])
DICTIONARIES = ("names", "kinds", "facts", "cards", "notes")
DERIVED = """
    CREATE TABLE readings (  -- What each record turned out to be.
        record INTEGER PRIMARY KEY,
        unread INTEGER NOT NULL,
        hand INTEGER,  -- The key that its copies share.
        is_kept INTEGER,  -- The one copy that counts.
        number TEXT,
        soundness INTEGER,
        detail INTEGER,
        is_finished INTEGER,
        may_be_cut INTEGER,
        has_findings INTEGER,
        look INTEGER,  -- The fingerprint of a hand that has no number or time.
        summary TEXT  -- What a tournament's summary says of its owner, as JSON.
    );
    CREATE INDEX copies ON readings (hand, is_kept) WHERE hand NOT NULL;
    CREATE INDEX unread ON readings (unread) WHERE unread;
    CREATE INDEX repeated ON readings (is_kept) WHERE NOT is_kept;
    CREATE INDEX unfinished ON readings (is_kept) WHERE NOT is_finished;
    CREATE INDEX with_findings ON readings (is_kept) WHERE has_findings;
    CREATE INDEX looks ON readings (is_kept, look) WHERE look NOT NULL;
    CREATE INDEX summaries ON readings (record) WHERE summary NOT NULL;
    CREATE TABLE seats (  -- `entries.Seat` explains these. A review reads one stretch, in order.
        player INTEGER, currency INTEGER, tick INTEGER, hand INTEGER,
        kind INTEGER, position INTEGER, net INTEGER, shown REAL, played INTEGER, rake REAL,
        facts INTEGER, extras TEXT, clock INTEGER, cards INTEGER, players INTEGER,
        tournament INTEGER, opponents TEXT, note INTEGER,
        PRIMARY KEY (player, currency, tick, hand)
    ) WITHOUT ROWID;
    CREATE TABLE counts (  -- Of the rows in seats.
        player INTEGER, currency INTEGER, hands INTEGER, PRIMARY KEY (player, currency)
    ) WITHOUT ROWID;
    CREATE TABLE sums (  -- Of a span of seats, up to this tick. `spans` explains them.
        player INTEGER, currency INTEGER, tick INTEGER, kind INTEGER, position INTEGER,
        clock INTEGER, hands INTEGER, net INTEGER, shown REAL, squares REAL, rake REAL,
        largest REAL, facts TEXT, extras TEXT, tournament INTEGER, last_tournament INTEGER
    );
    CREATE INDEX spans ON sums (player, currency, tick);
""" + "".join(
    f"CREATE TABLE {name} (id INTEGER PRIMARY KEY, value TEXT NOT NULL UNIQUE);"
    for name in DICTIONARIES
)

# An import holds the lock for a fraction of a second at a time, so this is ample for several.
WAIT_MILLISECONDS = 60_000
# A try fails only if another program is making the same store at that moment.
WAL_TRIES = 100
CACHE_KIBIBYTES = 16_384
CAUSES = {
    "SQLITE_NOTADB": "store.not_a_store",
    "SQLITE_CORRUPT": "store.damaged",
    "SQLITE_FULL": "store.cannot_write",
    "SQLITE_IOERR": "store.cannot_write",
    "SQLITE_READONLY": "store.read_only",
    "SQLITE_CANTOPEN": "store.read_only",
    "SQLITE_BUSY": "store.busy",
}


class Database:
    def __init__(self, connection: sqlite3.Connection, *, create: bool) -> None:
        """Check what the connection holds before anything is written, and then upgrade it."""
        if not isinstance(connection, sqlite3.Connection):
            raise ArgumentError(
                "store.no_connection", argument="connection", given=quote(connection)
            )
        self.connection, self.execute = connection, connection.execute
        connection.isolation_level = connection.row_factory = None
        with explained_failures():
            self.execute(f"PRAGMA busy_timeout = {WAIT_MILLISECONDS}")
        with self.transaction():
            version = self.version(create)
            is_current = version == len(MIGRATIONS) and self.is_derived_alike()
        with explained_failures():
            self.execute(f"PRAGMA cache_size = -{CACHE_KIBIBYTES}")
            # With WAL this cannot damage the store: a power cut at worst undoes the last commits.
            self.execute("PRAGMA synchronous = NORMAL")
            if not version:
                self.use_wal()
        if not is_current:
            with self.transaction(write=True):
                self.upgrade(self.version(create))  # Another program may have done it meanwhile.

    def use_wal(self) -> None:
        """Let a review read while an import writes.

        SQLite does not wait for the lock that this takes, so an empty transaction waits for it.
        """
        for tries_left in reversed(range(WAL_TRIES)):
            try:
                self.execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not tries_left:
                    raise
            self.connection.executescript("BEGIN EXCLUSIVE; COMMIT")

    def version(self, create: bool) -> int:
        if self.value("PRAGMA application_id") != APPLICATION_ID:
            if create and not self.value("SELECT count(*) FROM sqlite_master"):
                return 0
            raise StoreError("store.not_a_store")
        version: int = self.value("PRAGMA user_version")
        if version > len(MIGRATIONS):
            raise StoreError("store.newer", given=version, known=len(MIGRATIONS))
        return version

    def is_derived_alike(self) -> bool:
        return bool(self.value("SELECT version FROM derivation") == DERIVATION)

    def upgrade(self, version: int) -> None:
        self.run_script("".join(MIGRATIONS[version:]))
        self.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        self.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
        if self.is_derived_alike():
            return
        tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        for (name,) in self.execute(tables).fetchall():
            if name not in KEPT_TABLES:
                self.execute(f'DROP TABLE "{name}"')
        # A file that was refused whole left no text, so the next import tries every file again.
        self.run_script(f"{DERIVED} DELETE FROM files; DELETE FROM derivation")
        self.execute("INSERT INTO derivation VALUES (?)", [DERIVATION])

    def run_script(self, script: str) -> None:
        """`executescript` would end the transaction."""
        for statement in script.split(";"):
            self.execute(statement)

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[None]:
        """All that is read within it is of one moment, and all that is written is saved or none."""
        with explained_failures():
            if self.connection.in_transaction and not write:
                yield
                return
            self.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            with self.connection:
                yield

    def value(self, query: str, values: Any = ()) -> Any:
        """Return the first column of the first row, or None."""
        row = self.execute(query, values).fetchone()
        return row and row[0]

    def id_of(self, dictionary: str, value: Hashable) -> int | None:
        query = f"SELECT id FROM {dictionary} WHERE value = ?"
        found: int | None = self.value(query, [json.dumps(value)])
        return found

    def value_of(self, dictionary: str, id: int) -> Any:
        return json.loads(self.value(f"SELECT value FROM {dictionary} WHERE id = ?", [id]))

    def values_in(self, dictionary: str) -> dict[int, Any]:
        query = f"SELECT group_concat('[' || id || ',' || value || ']') FROM {dictionary}"
        return dict(json.loads(f"[{self.value(query) or ''}]"))


@contextmanager
def explained_failures() -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        if not (name := getattr(error, "sqlite_errorname", None)):
            raise  # A fault of the caller's, such as a closed connection.
        cause = CAUSES.get("_".join(name.split("_")[:2]), "store.damaged")
        raise StoreError(cause, reason=str(error)) from error
