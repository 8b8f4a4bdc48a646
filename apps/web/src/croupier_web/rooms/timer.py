"""Work that a room starts by itself, after a wait."""

import asyncio
from collections.abc import Callable, Coroutine

Work = Callable[[], Coroutine[None, None, None]]


class Timer:
    """Waits for one piece of work at a time. Work that has started goes on until `close`."""

    def __init__(self) -> None:
        self._waiting: asyncio.TimerHandle | None = None
        self._tasks: set[asyncio.Task[None]] = set()  # The event loop keeps only weak references.
        self._is_closed = False

    def start_after(self, seconds: float, work: Work) -> None:
        self.cancel()
        if not self._is_closed:
            self._waiting = asyncio.get_running_loop().call_later(seconds, self._start, work)

    def cancel(self) -> None:
        if self._waiting:
            self._waiting.cancel()

    def close(self) -> None:
        self._is_closed = True
        self.cancel()
        for task in self._tasks:  # It would otherwise save to a closed store.
            task.cancel()

    def _start(self, work: Work) -> None:
        task = asyncio.create_task(work())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
