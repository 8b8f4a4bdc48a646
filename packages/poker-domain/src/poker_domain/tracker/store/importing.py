"""Importing files, a batch at a time, so that an import which is cut off loses nothing."""

from __future__ import annotations

import json
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from poker_domain.base.errors import ArgumentError, quote
from poker_domain.files.notices import Notice
from poker_domain.histories.blocks import Block
from poker_domain.tracker.results import MOST_PROBLEMS, Imported
from poker_domain.tracker.store.database import Database
from poker_domain.tracker.store.entries import BATCH_PIECES, Entry, Scope, examined
from poker_domain.tracker.store.pieces import Hands, Piece, pieces_of
from poker_domain.tracker.store.records import READINGS, UNREAD, WITH_FINDINGS, Records
from poker_domain.tracker.store.spans import sum_spans
from poker_domain.tracker.store.writing import writing

if TYPE_CHECKING:
    from concurrent.futures import Executor

IS_KEPT = """
    SELECT 1 FROM sources JOIN records ON source = sources.id AND NOT is_gone
    WHERE path = ? AND member = ? AND position = ? AND line = ? AND context = ?
"""
SUMMARIES = f"SELECT count(DISTINCT digest) FROM {READINGS} WHERE summary NOT NULL"
AMONG_PATHS = "path IN (SELECT value FROM json_each(?))"


class HistoryFile(NamedTuple):
    """A file to import. A generator as its `hands` need not open a file that is skipped."""

    name: str  # As it is named to `read_histories`.
    hands: Hands  # What that returns, or an iterable of it. With nothing in it, nothing changes.
    path: str  # What identifies the file from one import to the next.
    stamp: str  # What changes whenever the file does, such as its size and time.


class FileEnd(NamedTuple):
    after: int  # How many pieces of this import are to be written before it.
    path: str
    stamp: str
    lengths: dict[str, int]


class Importer:
    def __init__(self, records: Records, should_stop: Callable[[], bool] | None) -> None:
        self.records, self.database = records, records.database
        self.should_stop, self.complete = should_stop or bool, True
        self.paths: list[str] = []
        self.notices: dict[Notice, None] = {}
        self.ends: deque[FileEnd] = deque()
        self.read = self.skipped = self.sent = self.written = self.new = self.copies = 0

    def run(self, files: Iterable[HistoryFile], executor: Executor | None) -> Imported:
        with closing(examined(self.unknown_pieces(files), Scope(), executor)) as stream:
            # A batch is read before the lock is taken, so that other imports get their turns.
            while (batch := list(islice(stream, BATCH_PIECES))) or self.ends:
                self.write(batch)
        sum_spans(self.database)
        with self.database.transaction():
            return self.result()

    def unknown_pieces(self, files: Iterable[HistoryFile]) -> Iterator[Piece]:
        """A changed file is cut up again, which is quick. Only what differs in it is read."""
        for file in files:
            if not isinstance(file, HistoryFile):
                raise ArgumentError("store.not_a_file", argument="files", given=quote(file))
            self.paths.append(path := json.dumps(file.path))
            if self.ask("SELECT stamp FROM files WHERE path = ?", path) == file.stamp:
                self.skipped += 1
                continue
            lengths = {}
            for piece in pieces_of(file.hands, file.path, file.name):
                if not isinstance(piece.content, Block):
                    given = quote(type(piece.content).__name__)
                    raise ArgumentError("review.not_hands", argument="files", given=given)
                if self.should_stop():
                    self.complete = False
                    return
                lengths[piece.member] = piece.position + 1
                place = json.dumps(piece.member), piece.position, piece.line, piece.context
                if not self.ask(IS_KEPT, path, *place):
                    self.sent += 1
                    if piece.notice:
                        self.notices[piece.notice] = None
                    yield piece
            if lengths:
                self.read += 1
                self.ends.append(FileEnd(self.sent, file.path, file.stamp, lengths))

    def ask(self, query: str, *values: object) -> object:
        with self.database.transaction():
            return self.database.value(query, values)

    def write(self, batch: list[tuple[Piece, Entry]]) -> None:
        with writing(self.records, Scope()) as writer:
            for piece, entry in batch:
                writer.add(piece, entry)
            self.written += len(batch)
            while self.ends and self.ends[0].after <= self.written:
                writer.end_file(*self.ends.popleft()[1:])
        self.new += writer.hands_added
        self.copies += writer.copies_added

    def result(self) -> Imported:
        """The problems of a skipped file are told again, since they are still there."""
        paths, counts = [json.dumps(self.paths)], self.records.counts()
        among = f"FROM {READINGS} WHERE {AMONG_PATHS}"
        unread = self.database.value(f"SELECT sum(unread) {among} AND {UNREAD}", paths)
        with_findings = self.database.value(f"SELECT count(*) {among} AND {WITH_FINDINGS}", paths)
        return Imported(
            files=self.read,
            skipped=self.skipped,
            new=max(self.new, 0),
            repeated=self.copies - max(self.new, 0),
            unread=unread or 0,
            with_findings=with_findings,
            hands=counts["copies"] - counts["repeated"],
            summaries=self.database.value(SUMMARIES),
            problems=tuple(islice(self.records.problems(AMONG_PATHS, paths), MOST_PROBLEMS)),
            complete=self.complete,
            notices=tuple(self.notices),
        )


def forget_deleted(database: Database, exists: Callable[[str], bool]) -> None:
    """What could not be read keeps its text, since a later release may read it."""
    with database.transaction():
        unread = database.execute(f"SELECT path, record FROM {READINGS} WHERE {UNREAD}").fetchall()
    deleted = {path for path in dict(unread) if not exists(json.loads(path))}
    if deleted:
        with database.transaction(write=True):
            for path, record in unread:
                if path in deleted:
                    database.execute("UPDATE records SET is_gone = 1 WHERE id = ?", [record])
                    database.execute("DELETE FROM files WHERE path = ?", [path])


def derive_again(
    records: Records, executor: Executor | None, progress: Callable[[int, int], object] | None
) -> None:
    """Read the records that have no reading, as after an upgrade. They are always the last ones."""
    database, waiting = records.database, deque[int]()
    done = "SELECT coalesce(max(record), 0) FROM readings"
    with database.transaction():
        first, last = database.value(done), database.value("SELECT max(id) FROM records") or 0

    def pieces(after: int) -> Iterator[Piece]:
        while after < last:
            with database.transaction():
                after = database.value("SELECT min(id) FROM records WHERE id > ?", [after])
                if after is None:
                    return
                piece = records.piece(after)
            waiting.append(after)
            yield piece

    with closing(examined(pieces(first), Scope(), executor)) as stream:
        while batch := [(waiting.popleft(), entry) for _, entry in islice(stream, BATCH_PIECES)]:
            with writing(records, Scope()) as writer:
                latest = database.value(done)
                for record, entry in batch:
                    if record > latest:  # Another program may be at the same work.
                        writer.add_reading(record, entry, writer.kept_copy(entry.hand))
            if progress:
                progress(batch[-1][0] - first, last - first)
    if first < last:
        sum_spans(database)
