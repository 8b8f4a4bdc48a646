"""The stores that pages ask: a temporary one that requests share, or the owner's file."""

import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from threading import Lock
from typing import Any, TypeVar
from weakref import finalize

from croupier_web.http.workload import LOOK_SECONDS, current_job
from poker_domain import Store

Result = TypeVar("Result")
OpenStore = Callable[[], AbstractContextManager[Store]]


class SharedStore(Executor):
    """Serves one request at a time. It is closed, and so erased, once nothing refers to it.

    As the executor of the request that has it open, it serves others while each task is done.
    """

    def __init__(self, store: Store) -> None:
        self.store, self.lock = store, Lock()
        finalize(self, store.close)

    @contextmanager
    def open(self) -> Iterator[Store]:
        while not self.lock.acquire(timeout=LOOK_SECONDS):
            current_job.get().check()
        try:
            yield self.store
        finally:
            self.lock.release()

    def measure(self) -> int:
        """Return the bytes that it takes now, with any grades."""
        with self.open() as store:
            return store.size()

    def submit(self, work: Callable[..., Result], /, *given: Any, **named: Any) -> Future[Result]:
        done = Future[Result]()
        self.lock.release()
        try:
            done.set_result(work(*given, **named))
        finally:
            self.lock.acquire()
        return done


@contextmanager
def open_file(path: Path) -> Iterator[Store]:
    """Each request connects afresh, and so sees all that has been imported until then."""
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True)) as connection:
        yield Store(connection, create=False)
