"""The processes behind `--workers`."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager

# The most that a process pool can have on Windows.
MAX_WORKERS = 61


@contextmanager
def worker_pool(workers: int) -> Iterator[Executor | None]:
    """Yield a pool, or None for one worker, which is this process."""
    if workers == 1:
        yield None
        return
    # Forking is unsafe beside the threads of NumPy and of the progress bar.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), follow_parent)
    try:
        # Ctrl-C reaches every process. Workers born ignoring it leave this one to end quietly.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            for _ in range(workers):
                pool.submit(os.getpid)
        finally:
            signal.signal(signal.SIGINT, handler)
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def follow_parent() -> None:
    """Make a worker end with the command, however that ends, and not before."""

    def wait_then_leave() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    # On Windows a new process does not inherit what its parent ignores.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait_then_leave, daemon=True).start()
