"""The rooms on disk, in SQLite.

One thread owns the connection. Saves that arrive while it waits for the disk share its next commit.
"""

import asyncio
import sqlite3
import stat
import time
from collections import deque
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

FILE_NAME = "rooms.sqlite3"
LOCK_NAME = f"{FILE_NAME}.lock"
LOCKS_HELD: set[Path] = set()  # By this process.
# The schema's version is the number of these that were run. Add to the list, and never edit it.
MIGRATIONS = [
    """
    CREATE TABLE rooms (
        id TEXT PRIMARY KEY, version INTEGER NOT NULL, changed_at REAL NOT NULL, saved TEXT NOT NULL
    );
    CREATE TABLE hands (
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        number INTEGER NOT NULL,
        saved TEXT NOT NULL,
        PRIMARY KEY (room, number)
    );
    """,
    # Rooms are saved in format 2, which a release of schema 1 must refuse to open.
    # `Room.from_json` upgrades each room as it is read.
    "",
    # Rooms are kept for good, unless nothing was played in them. The older ones count as played.
    """
    ALTER TABLE rooms ADD played INTEGER NOT NULL DEFAULT 1;
    CREATE INDEX unplayed ON rooms (changed_at) WHERE NOT played;
    """,
]

# At one time, since every move waits meanwhile.
MOST_DELETED = 1_000

Found = TypeVar("Found")


class StorageError(Exception):
    """The disk could not be read or written. Its text is the cause."""


class FolderInUseError(StorageError):
    """Another server holds the folder's lock."""


class Save(NamedTuple):
    room: str
    version: int
    saved: str
    played: bool = False  # Whether a hand or a round has ever been finished in it.
    hand: tuple[int, str] | None = None  # The number of a hand that has just ended, and its JSON.
    step: int = 1  # From the version on the disk. With 0, only a level's clock has run on.


class Store:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.used = 0  # The bytes of the file that are in use, as of the last write.
        self._thread = ThreadPoolExecutor(1, "rooms-store")
        self._connection: sqlite3.Connection | None = None
        self._waiting: deque[tuple[Save, Future[bool]]] = deque()

    def check(self) -> None:
        """Open the file now if there is one, and raise `StorageError` if it cannot be used."""
        self._thread.submit(self._rows, "SELECT 1").result()

    async def save(self, save: Save) -> bool:
        """Return once the room is on the disk, or False if it was not accepted.

        A version is accepted only over the one before it, so no save can undo another.
        """
        done: Future[bool] = Future()
        done.set_running_or_notify_cancel()
        self._waiting.append((save, done))
        self._thread.submit(self._commit_waiting)
        return await asyncio.wrap_future(done)

    async def load(self, room: str) -> tuple[int, str] | None:
        """Return a room's version and its saved text."""
        rows = await self._query("SELECT version, saved FROM rooms WHERE id = ?", room)
        return rows[0] if rows else None

    def hands(self, room: str, first: int, last: int) -> list[tuple[int, str]]:
        """Return each hand's number and its JSON. This blocks: call it from a thread."""
        query = "SELECT number, saved FROM hands WHERE room = ? AND number BETWEEN ? AND ?"
        return self._thread.submit(
            self._rows, f"{query} ORDER BY number", room, first, last
        ).result()

    async def first_hand(self, room: str) -> int:
        """Return the number of the oldest hand. Earlier releases kept only a room's last 2,000."""
        [(number,)] = await self._query("SELECT min(number) FROM hands WHERE room = ?", room)
        return int(number or 1)

    async def delete(self, room: str) -> None:
        """Delete a room with its hands, and overwrite them in the file and in its journal."""

        def delete(connection: sqlite3.Connection) -> None:
            connection.execute("DELETE FROM rooms WHERE id = ?", (room,))

        await asyncio.wrap_future(self._thread.submit(self._commit, delete))
        with suppress(StorageError):  # The room is gone all the same.
            await self._query("PRAGMA wal_checkpoint(TRUNCATE)")

    async def delete_unplayed(
        self, below: float, quiet_seconds: float, spared: Collection[str]
    ) -> list[str]:
        """Delete unplayed rooms, the longest quiet first, until under `below` bytes are used."""
        query = (
            "SELECT id FROM rooms WHERE NOT played AND changed_at <= ? ORDER BY changed_at LIMIT ?"
        )

        def delete(connection: sqlite3.Connection) -> list[str]:
            values, deleted = (time.time() - quiet_seconds, len(spared) + MOST_DELETED), []
            for (room,) in connection.execute(query, values).fetchall():
                if room not in spared and bytes_used(connection) >= below:
                    connection.execute("DELETE FROM rooms WHERE id = ?", (room,))
                    deleted.append(room)
            return deleted

        return await asyncio.wrap_future(self._thread.submit(self._commit, delete))

    async def close(self) -> None:
        await asyncio.wrap_future(self._thread.submit(self._disconnect))

    async def _query(self, query: str, *values: object) -> list[Any]:
        return await asyncio.wrap_future(self._thread.submit(self._rows, query, *values))

    def _rows(self, query: str, *values: object) -> list[Any]:
        with storage_errors():
            if not (self._connection or self.path.exists()):
                return []  # Only a first room creates the file.
            return self._connect().execute(query, values).fetchall()

    def _commit_waiting(self) -> None:
        batch = [self._waiting.popleft() for _ in range(len(self._waiting))]

        def write_all(connection: sqlite3.Connection) -> list[bool]:
            return [write(connection, save) for save, _ in batch]

        try:
            accepted = self._commit(write_all) if batch else []
        except Exception as error:
            for _, done in batch:
                done.set_exception(error)
        else:
            for (_, done), is_accepted in zip(batch, accepted, strict=True):
                done.set_result(is_accepted)

    def _commit(self, work: Callable[[sqlite3.Connection], Found]) -> Found:
        with storage_errors(), self._connect() as connection:
            connection.execute("BEGIN IMMEDIATE")
            found, used = work(connection), bytes_used(connection)
        self.used = used
        return found

    def _connect(self) -> sqlite3.Connection:
        if not self._connection:
            self._connection = connect(self.path)
            self.used = bytes_used(self._connection)
        return self._connection

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None


@contextmanager
def storage_errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise StorageError(str(error)) from error
    except OSError as error:
        raise StorageError(str(error.strerror).lower()) from error


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other processes out of a folder, until the block or this process ends.

    The lock is on an empty file of its own, so that the rooms can still be read and backed up.
    """
    path = folder.resolve() / LOCK_NAME
    if path in LOCKS_HELD:  # As by the command, before it starts the app.
        yield
        return
    with ExitStack() as held:
        with storage_errors():
            make_private(path)
            connection = held.enter_context(closing(sqlite3.connect(path, timeout=0)))
            try:
                connection.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            except sqlite3.Error as error:
                if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                    raise FolderInUseError("another croupier-web is using this folder") from None
                raise
        LOCKS_HELD.add(path)
        held.callback(LOCKS_HELD.discard, path)
        yield


def connect(path: Path) -> sqlite3.Connection:
    make_private(path)
    connection = sqlite3.connect(path, timeout=2, isolation_level=None)
    try:
        # FULL waits for the disk at each commit, which WAL makes one write.
        for pragma in (
            "synchronous = FULL",
            "journal_mode = WAL",
            "foreign_keys = ON",
            "secure_delete = ON",
        ):
            connection.execute(f"PRAGMA {pragma}")
        migrate(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def make_private(path: Path) -> None:
    """Create the file, or close it to other users of this computer: it holds everyone's cards.

    SQLite gives a new journal the file's permissions. A folder that also holds something else,
    such as a home folder, is not ours to close.
    """
    folder = path.parent
    folder.mkdir(0o700, parents=True, exist_ok=True)
    if not path.exists():
        path.touch(0o600)
    ours = [Path(f"{path.resolve()}{suffix}") for suffix in ("", "-wal", "-shm", "-journal")]
    is_shared = folder.stat().st_mode & stat.S_ISVTX  # As /tmp is, even while it is empty.
    if not is_shared and all(entry.name.startswith(FILE_NAME) for entry in folder.iterdir()):
        ours.append(folder)
    for entry in ours:
        # Some disks, such as FAT ones, have no permissions to set.
        with suppress(FileNotFoundError, PermissionError):
            entry.chmod(entry.stat().st_mode & stat.S_IRWXU)


def migrate(connection: sqlite3.Connection) -> None:
    """Bring the schema up to date. Each step is done whole, or not at all."""
    [(found,)] = connection.execute("PRAGMA user_version")
    if found > len(MIGRATIONS):
        raise StorageError(
            f"a later release wrote {FILE_NAME} (schema {found}; this one reads {len(MIGRATIONS)})"
        )
    for version, script in enumerate(MIGRATIONS[found:], found + 1):
        connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {version}; COMMIT")


def bytes_used(connection: sqlite3.Connection) -> int:
    """The file never shrinks, but the pages that a deletion frees are used again."""
    pages, free, size = (
        connection.execute(f"PRAGMA {name}").fetchone()[0]
        for name in ("page_count", "freelist_count", "page_size")
    )
    return int((pages - free) * size)


def write(connection: sqlite3.Connection, save: Save) -> bool:
    if save.version == 0:
        statement = """
            INSERT INTO rooms (id, version, changed_at, saved, played)
            VALUES (:room, 0, :now, :saved, :played)
        """
    else:
        statement = """
            UPDATE rooms
            SET version = :version, changed_at = :now, saved = :saved, played = played OR :played
            WHERE id = :room AND version = :version - :step
        """
    if not connection.execute(statement, save._asdict() | {"now": time.time()}).rowcount:
        return False
    if save.hand:
        connection.execute("INSERT INTO hands VALUES (?, ?, ?)", (save.room, *save.hand))
    return True
