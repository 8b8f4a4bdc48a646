"""Work cut into chunks, so that it can use threads, report progress and stop at Ctrl-C."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterator
from typing import TypeVar

from poker_domain.base.checks import whole_number
from poker_domain.base.errors import ArgumentError, Location, quote
from poker_domain.limits import MAX_THREADS

Result = TypeVar("Result")
Progress = Callable[[int, int], object]


class Workers:
    """Runs `work(start, stop)` over a span. The chunks never depend on the number of threads."""

    def __init__(self, threads: int | None, progress: Progress | None = None) -> None:
        if threads is not None:
            threads = whole_number(threads, Location("threads"), 1, MAX_THREADS)
        if progress is not None and not callable(progress):
            raise ArgumentError("not_callable", argument="progress", given=quote(progress))
        self.threads = threads
        self.progress = progress

    def run(self, work: Callable[[int, int], Result], total: int, chunk: int) -> Iterator[Result]:
        """Yield the chunks' results in order."""
        spans = ((start, min(start + chunk, total)) for start in range(0, total, chunk))
        threads = 1 if total <= chunk else min(self.threads or processors(), -(-total // chunk))
        if threads == 1:
            results = (work(*span) for span in spans)
        else:
            results = in_threads(work, spans, threads)
        try:
            for finished, result in enumerate(results, 1):
                yield result
                if self.progress:
                    self.progress(min(finished * chunk, total), total)
        finally:
            results.close()


def processors() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_threads(
    work: Callable[[int, int], Result], spans: Iterator[tuple[int, int]], threads: int
) -> Generator[Result, None, None]:
    from concurrent.futures import Future, ThreadPoolExecutor

    pool = ThreadPoolExecutor(threads)
    # Only a few chunks wait at a time, so that memory does not grow with the work.
    waiting: deque[Future[Result]] = deque()
    try:
        for span in spans:
            waiting.append(pool.submit(work, *span))
            if len(waiting) > 4 * threads:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
