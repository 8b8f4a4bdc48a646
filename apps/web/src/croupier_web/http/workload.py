"""The one way to run heavy work: in its turn, with a deadline, and only while someone waits for it.

    with quick_work() as job:
        return render(request, "odds.html", odds=poker.equity(hands, **SEEDED))

A turn blocks, so it is for routes declared with a plain `def`, which FastAPI runs in threads.
Poker's work looks at the job by itself. Other work is given `job.check` as its `progress`, or
`job.should_stop` if it can end early with a result.
"""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from http import HTTPStatus
from math import inf
from threading import Condition, Event
from time import monotonic
from typing import Any, TypeVar

from anyio.to_thread import current_default_thread_limiter
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send

from croupier_web import limits
from croupier_web.http.errors import RequestError
from croupier_web.http.proxy import visitor_of
from poker_domain import stop_when

Result = TypeVar("Result")

# The keyword arguments that hold poker's odds to one core, and to the limit on time.
BOUNDED: dict[str, Any] = {"threads": 1, "max_seconds": limits.MAX_ODDS_SECONDS}
# For a page. A fixed seed shows the same estimate to everyone who follows the link.
SEEDED: dict[str, Any] = BOUNDED | {"seed": 0}
# How often a job that waits looks whether it is still wanted.
LOOK_SECONDS = 0.05
# Past its deadline, work that can end early with a result has this long to do so.
GRACE_SECONDS = 5
# Besides one for each place in the queues, so that a cheap page never waits for a thread.
THREADS_FOR_CHEAP_PAGES = 40

server_is_stopping = Event()


class Job:
    """One request's heavy work. A visitor is known by their address."""

    def __init__(self, visitor: str, receive: Receive) -> None:
        self.visitor = visitor
        self.seconds = self.deadline = inf
        self.is_stopped = self.is_abandoned = False
        self._receive, self._loop = receive, asyncio.get_running_loop()
        self._watching: Future[None] | None = None

    def stop(self) -> None:
        """Have the work end early, with its result so far."""
        self.is_stopped = True

    def should_stop(self) -> bool:
        """Say whether it is time to end with the result so far. Raises if nobody waits for one."""
        self.check_wanted()
        return self.is_stopped or monotonic() >= self.deadline

    def check(self, *_progress: object) -> None:
        """Raise if the work must not go on."""
        self.check_wanted()
        if monotonic() >= self.deadline + GRACE_SECONDS:
            raise RequestError(
                "this takes more than %(seconds)s seconds, so it was stopped: ask for less, or use "
                "the command croupier",
                seconds=self.seconds,
            )

    def check_wanted(self) -> None:
        if self.is_abandoned:
            raise ClientDisconnect
        check_server()

    def watch_visitor(self) -> None:
        """From now on, notice if the visitor leaves. Any body that is still unread is discarded."""

        async def watch() -> None:
            while (await self._receive())["type"] != "http.disconnect":
                pass
            self.is_abandoned = True

        if not self._watching:
            self._watching = asyncio.run_coroutine_threadsafe(watch(), self._loop)

    def close(self) -> None:
        self.is_abandoned = True
        if self._watching:
            self._watching.cancel()


current_job = ContextVar[Job]("job")


def check_server() -> None:
    if server_is_stopping.is_set():
        raise RequestError("the server is stopping", status=HTTPStatus.SERVICE_UNAVAILABLE)


class WorkQueue:
    """Runs so many jobs at once, and takes the visitors in rotation.

    One visitor gets at most half of the places, and leaves another job room to run.
    """

    def __init__(self, limit: limits.QueueLimit) -> None:
        self.at_once, self.places, self.seconds = limit
        self.running: list[Job] = []
        self.waiting: list[Job] = []
        self.changed = Condition()

    @contextmanager
    def __call__(self) -> Iterator[Job]:
        """Wait for this request's turn, or refuse at once if there is no place for it."""
        job = current_job.get()
        if job.deadline < inf:  # It has a turn already, and must not wait for itself.
            yield job
            return
        job.watch_visitor()
        try:
            self.wait_for_turn(job)
            job.seconds, job.deadline = self.seconds, monotonic() + self.seconds
            with stop_when(job.check):
                yield job
        finally:
            job.deadline = inf
            self.leave(job)

    def wait_for_turn(self, job: Job) -> None:
        with self.changed:
            admitted = self.running + self.waiting
            if len(admitted) >= self.places or count_own(job, admitted) >= self.places // 2:
                raise RequestError(
                    "every table is busy: try again in %(seconds)s seconds",
                    status=HTTPStatus.SERVICE_UNAVAILABLE,
                    seconds=limits.RETRY_SECONDS,
                )
            self.waiting.append(job)
            job.check_wanted()
            while self.next_to_run() is not job:
                self.changed.wait(LOOK_SECONDS)
                job.check_wanted()
            self.waiting.remove(job)
            self.running.append(job)
            self.changed.notify_all()

    def next_to_run(self) -> Job | None:
        most = max(self.at_once - 1, 1)
        ready = (job for job in self.waiting if count_own(job, self.running) < most)
        return next(ready, None) if len(self.running) < self.at_once else None

    def leave(self, job: Job) -> None:
        with self.changed:
            if job in self.running:
                self.running.remove(job)
                self.waiting.sort(key=lambda other: other.visitor == job.visitor)
            with suppress(ValueError):
                self.waiting.remove(job)
            self.changed.notify_all()


def count_own(job: Job, jobs: list[Job]) -> int:
    return sum(other.visitor == job.visitor for other in jobs)


# Work of one length never waits behind longer work.
quick_work = WorkQueue(limits.QUICK_WORK)
deck_work = WorkQueue(limits.DECK_WORK)
long_work = WorkQueue(limits.LONG_WORK)
solver_work = WorkQueue(limits.SOLVER_WORK)
coach_work = WorkQueue(limits.COACH_WORK)
QUEUES = quick_work, deck_work, long_work, solver_work, coach_work


class Jobs:
    """Middleware that gives each request its job, and the queues their threads."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            places = sum(queue.places for queue in QUEUES)
            current_default_thread_limiter().total_tokens = THREADS_FOR_CHEAP_PAGES + places
        job = Job(visitor_of(scope), receive)
        token = current_job.set(job)
        try:
            await self.app(scope, receive, send)
        finally:
            current_job.reset(token)
            job.close()


class RoomWork:
    """Work that a room does for all who are in it. It takes no place in the visitors' queues.

    It is never refused. Past its deadline, poker's work raises `StoppedError`.
    """

    def __init__(self, name: str) -> None:
        self.threads = ThreadPoolExecutor(limits.ROOM_THREADS, name)

    def __call__(self, work: Callable[[], Result]) -> asyncio.Future[Result]:
        def run() -> Result:
            deadline = monotonic() + limits.ROOM_WORK_SECONDS

            def is_late() -> bool:
                check_server()
                return monotonic() >= deadline

            check_server()
            with stop_when(is_late):
                return work()

        return asyncio.get_running_loop().run_in_executor(self.threads, run)


# Apart, so that no move waits for the odds of another room's showdown.
move_work, showdown_work = RoomWork("rooms-move"), RoomWork("rooms-showdown")
