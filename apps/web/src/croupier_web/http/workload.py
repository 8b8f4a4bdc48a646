"""Limiting how many slow requests run at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from threading import Semaphore
from typing import Any

from croupier_web.http.errors import RequestError
from croupier_web.limits import JOBS_AT_ONCE, JOBS_WAITING, MAX_ODDS_SECONDS, RETRY_SECONDS

# The keyword arguments that hold poker's odds to one core, and to the limit on time.
BOUNDED: dict[str, Any] = {"threads": 1, "max_seconds": MAX_ODDS_SECONDS}
# For a page. A fixed seed shows the same estimate to everyone who follows the link.
SEEDED: dict[str, Any] = BOUNDED | {"seed": 0}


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
