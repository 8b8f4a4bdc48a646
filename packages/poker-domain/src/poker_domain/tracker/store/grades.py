"""The grades that a store keeps. The coach, on the floor above, says what is in them."""

from typing import Any, NamedTuple

from poker_domain.base.errors import StoreError
from poker_domain.tracker.store.database import Database

# It is made when the first grade is saved, and is derived: a new `DERIVATION` drops it. A row holds
# only for the coach's `version`, and for the text that has its `digest`.
TABLE = """
    CREATE TABLE IF NOT EXISTS grades (
        hand INTEGER, terms INTEGER, version INTEGER, digest INTEGER, summary TEXT, packed BLOB,
        PRIMARY KEY (hand, terms)
    )
"""
EXISTS = "SELECT 1 FROM sqlite_master WHERE name = 'grades'"
SAVE = "REPLACE INTO grades VALUES (?, ?, ?, ?, ?, ?)"
COPY = """
    SELECT number, texts.digest, {column} FROM readings CROSS JOIN records ON records.id = record
    CROSS JOIN texts ON texts.id = text {join} WHERE readings.hand = :hand AND is_kept = 1
"""
ITS_GRADES = """
    LEFT JOIN grades ON (grades.hand, terms, version, grades.digest)
    = (:hand, :terms, :version, texts.digest)
"""


class Graded(NamedTuple):
    summary: str  # All that a report adds up, so that it unpacks only the hands that it lists.
    packed: bytes


def copy_grades(source: Database, target: Database) -> None:
    """A row is found only for the text that it was made from, so a needless one does no harm."""
    with source.transaction():
        rows = source.execute("SELECT * FROM grades").fetchall() if source.value(EXISTS) else []
    with target.transaction(write=True):
        target.execute(TABLE)
        target.connection.executemany(SAVE, rows)


class KeptGrades:
    """Read within a transaction. What cannot be saved is remembered, and `error` says why."""

    def __init__(self, database: Database, version: int) -> None:
        self.database, self.version = database, version
        self.unsaved: dict[tuple[int, int, int], Graded] = {}
        self.error: StoreError | None = None
        self.has_table = False

    def find(self, hand: int, terms: int, column: str) -> tuple[str, int, Any]:
        """Return a hand's number as JSON, the digest of its text, and a field of its `Graded`."""
        self.has_table = self.has_table or bool(self.database.value(EXISTS))
        parts = (f"grades.{column}", ITS_GRADES) if self.has_table else ("NULL", "")
        values = {"hand": hand, "terms": terms, "version": self.version}
        query = COPY.format(column=parts[0], join=parts[1])
        number, digest, kept = self.database.execute(query, values).fetchone()
        unsaved = self.unsaved.get((hand, terms, digest))
        return number, digest, getattr(unsaved, column) if unsaved else kept

    def save(self, hand: int, terms: int, digest: int, graded: Graded) -> None:
        """After one failure it tries no more, since a try may wait a minute for the lock."""
        if not self.error:
            row = hand, terms, self.version, digest, *graded
            try:
                with self.database.transaction(write=True):
                    self.database.execute(TABLE)
                    self.database.execute(SAVE, row)
                return
            except StoreError as error:
                self.error = error
        self.unsaved[hand, terms, digest] = graded
