"""The drills in progress, each under a token that only its own link holds."""

from collections.abc import Iterator
from contextlib import contextmanager
from secrets import token_urlsafe
from threading import Lock

from fastapi import Request, Response

import poker_domain as poker
from croupier_web.http.kept import Kept
from croupier_web.http.pages import redirect
from croupier_web.http.workload import WorkQueue, current_job, quick_work

PATH = "/poker/drill"
# In bytes. Most of it is the reasons of the grades.
SIZE_A_HAND = 20_000


class Run:
    def __init__(self, drill: poker.Drill, size: int, work: WorkQueue, left_out: int) -> None:
        self._drill, self._size, self._work = drill, size, work
        self.left_out = left_out  # Of a review's mistakes.
        self._lock = Lock()

    @contextmanager
    def turn(self) -> Iterator[poker.Drill]:
        """Give the drill to one request at a time, so that a double tap makes one move."""
        with self._work(), self._lock:
            yield self._drill

    def start_again(self, request: Request) -> Response:
        return start(request, self._drill.again(), self._size, self._work, self.left_out)


def runs_of(request: Request) -> Kept[Run]:
    runs: Kept[Run] = request.app.state.drills
    return runs


def start(
    request: Request,
    drill: poker.Drill,
    size: int = 0,
    work: WorkQueue = quick_work,
    left_out: int = 0,
) -> Response:
    """Keep a drill, and lead to its first question. `size` is that of what it deals from."""
    token, whole = token_urlsafe(16), size + drill.hands * SIZE_A_HAND
    run = Run(drill, size, work, left_out)
    runs_of(request).keep(token, run, whole, current_job.get().visitor)
    return redirect(request, f"{PATH}/{token}/1", [])
