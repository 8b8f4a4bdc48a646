"""Work cut into chunks, so that it can use threads, report progress and be stopped."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from contextvars import ContextVar
from typing import TYPE_CHECKING, TypeVar

from poker_domain.base.checks import whole_number
from poker_domain.base.errors import ArgumentError, Location, quote
from poker_domain.limits import MAX_THREADS

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Task = TypeVar("Task")
Result = TypeVar("Result")
Progress = Callable[[int, int], object]
ShouldStop = Callable[[], object]

POLL_SECONDS = 0.1
STOPS = ContextVar[tuple[ShouldStop, ...]]("stops", default=())


class StoppedError(Exception):
    """Work that was told to stop. The input was not at fault, so this is no `PokerError`."""


@contextmanager
def stop_when(should_stop: ShouldStop | None) -> Iterator[None]:
    """Have this thread's odds, charts and luck ask `should_stop` many times a second.

    Once it is true they raise `StoppedError`. This also reaches the work behind a property, such
    as a history's `expected_net`, which takes no arguments.
    """
    check_callback(should_stop, "should_stop")
    token = STOPS.set((*STOPS.get(), should_stop) if should_stop else STOPS.get())
    try:
        yield
    finally:
        STOPS.reset(token)


def stop_if_asked() -> None:
    for should_stop in STOPS.get():
        if should_stop():
            raise StoppedError


class Workers:
    """Runs `work(start, stop)` over a span. The chunks never depend on the number of threads."""

    def __init__(self, threads: int | None, progress: Progress | None = None) -> None:
        if threads is not None:
            threads = whole_number(threads, Location("threads"), 1, MAX_THREADS)
        check_callback(progress, "progress")
        self.threads = threads
        self.progress = progress

    def run(self, work: Callable[[int, int], Result], total: int, chunk: int) -> Iterator[Result]:
        """Yield the chunks' results in order."""
        spans = ((start, min(start + chunk, total)) for start in range(0, total, chunk))
        threads = 1 if total <= chunk else min(self.threads or processors(), -(-total // chunk))
        with (
            thread_pool(threads) as pool,
            closing(map_in_order(lambda span: work(*span), spans, pool, 4 * threads)) as results,
        ):
            for (_, stop), result in results:
                stop_if_asked()
                yield result
                if self.progress:
                    self.progress(stop, total)


def processors() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def thread_pool(threads: int) -> AbstractContextManager[Executor | None]:
    """One thread needs no pool, and is spared the import."""
    if threads == 1:
        return nullcontext()
    from concurrent.futures import ThreadPoolExecutor

    return ThreadPoolExecutor(threads)


def map_in_order(
    work: Callable[[Task], Result],
    tasks: Iterable[Task],
    executor: Executor | None,
    most_waiting: int,
    while_waiting: Callable[[], object] | None = None,
) -> Generator[tuple[Task, Result], None, None]:
    """Yield each task with its result, in order. Without an executor, the work is done here.

    Only so many tasks wait at a time, so that memory does not grow with the work. Closing the
    generator cancels those that have not begun, and so does an error from `while_waiting`.
    """

    def result_of(future: Future[Result]) -> Result:
        while while_waiting and not future.done():
            while_waiting()
            with suppress(TimeoutError):
                future.exception(POLL_SECONDS)
        return future.result()

    if executor is None:
        yield from ((task, work(task)) for task in tasks)
        return
    waiting: deque[tuple[Task, Future[Result]]] = deque()
    try:
        for task in tasks:
            waiting.append((task, executor.submit(work, task)))
            while waiting and (len(waiting) > most_waiting or waiting[0][1].done()):
                first, future = waiting.popleft()
                yield first, result_of(future)
        for task, future in waiting:
            yield task, result_of(future)
    finally:
        for _, future in waiting:
            future.cancel()


def check_executor(executor: object) -> None:
    if executor is not None and (isinstance(executor, type) or not hasattr(executor, "submit")):
        raise ArgumentError("not_an_executor", argument="executor", given=quote(executor))


def check_callback(callback: object, argument: str) -> None:
    if callback is not None and not callable(callback):
        raise ArgumentError("not_callable", argument=argument, given=quote(callback))
