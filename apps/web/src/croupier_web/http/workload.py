"""Limiting how many slow requests run at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from threading import Semaphore

from croupier_web.http.errors import RequestError
from croupier_web.limits import JOBS_AT_ONCE, JOBS_WAITING, RETRY_SECONDS


class WorkQueue:
    def __init__(self, at_once: int, waiting: int) -> None:
        self.admitted = Semaphore(at_once + waiting)
        self.running = Semaphore(at_once)

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Wait for a turn, or refuse at once if the queue is full.

        This blocks, so it is for routes declared with a plain `def`, which FastAPI runs in threads.
        """
        if not self.admitted.acquire(blocking=False):
            raise RequestError(
                "every table is busy: try again in %(seconds)s seconds",
                status=HTTPStatus.SERVICE_UNAVAILABLE,
                seconds=RETRY_SECONDS,
            )
        try:
            with self.running:
                yield
        finally:
            self.admitted.release()


heavy_work = WorkQueue(JOBS_AT_ONCE, JOBS_WAITING).turn
