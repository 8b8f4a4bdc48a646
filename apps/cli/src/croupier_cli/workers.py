"""The processes behind `--workers`, and the Dask cluster behind `--cluster`."""

import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from importlib import import_module
from typing import Annotated, Any, TypeVar

import typer

from croupier_cli.errors import CommandError

Result = TypeVar("Result")

# The most that a process pool can have on Windows.
MAX_WORKERS = 61
CONNECT_SECONDS = 5

Workers = Annotated[
    int,
    typer.Option(
        "--workers",
        min=1,
        max=MAX_WORKERS,
        help="How many processes share the work. The result stays the same.",
    ),
]
Cluster = Annotated[
    str | None,
    typer.Option(
        "--cluster", metavar="ADDRESS", help="Send the work to the Dask scheduler at this address."
    ),
]


@contextmanager
def worker_pool(workers: int, cluster: str | None = None) -> Iterator[Executor | None]:
    """Yield an executor for a domain, or None for one worker, which is this process.

    Ctrl-C or an error abandons the work at once. A worker that dies raises CommandError.
    """
    if cluster is None and workers == 1:
        yield None
    elif cluster is not None and workers != 1:
        raise CommandError("choose one of --workers and --cluster")
    else:
        with process_pool(workers) if cluster is None else dask_cluster(cluster) as executor:
            yield executor


class KillablePool(ProcessPoolExecutor):
    """A pool whose work is stopped by killing its workers, and not by cancelling its tasks."""

    def submit(self, fn: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        future = super().submit(fn, *args, **kwargs)
        # Python 3.11's pool prints a traceback if a worker dies while a task stands cancelled.
        future.cancel = lambda: False  # type: ignore[method-assign]
        return future

    def kill(self) -> None:
        for process in list(self._processes.values()):
            process.kill()
        # A result may be half sent. With this end closed, the pool stops waiting for the rest.
        self._result_queue._writer.close()  # type: ignore[attr-defined]


@contextmanager
def process_pool(workers: int) -> Iterator[Executor]:
    # Forking is unsafe beside the threads of NumPy and of the progress bar.
    with KillablePool(workers, multiprocessing.get_context("spawn"), follow_parent) as pool:
        try:
            start_workers(pool, workers)
            yield pool
        except BaseException as error:
            pool.kill()
            if isinstance(error, BrokenExecutor):
                raise CommandError(
                    "a worker process was killed, perhaps for lack of memory: try again, or with"
                    " fewer --workers"
                ) from None
            raise


def start_workers(pool: Executor, workers: int) -> None:
    """Ctrl-C reaches every process, so the workers start out ignoring it and print nothing."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        for _ in range(workers):
            pool.submit(os.getpid)
    finally:
        signal.signal(signal.SIGINT, handler)


def follow_parent() -> None:
    """Make a worker end with the command, however that ends, and not before."""

    def wait_then_leave() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    # On Windows a new process does not inherit what its parent ignores.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait_then_leave, daemon=True).start()


@contextmanager
def dask_cluster(address: str) -> Iterator[Executor]:
    """Closing the client makes the scheduler drop whatever tasks are left."""
    try:
        distributed = import_module("distributed")
    except ImportError:
        raise CommandError("--cluster needs Dask: run pip install 'dask[distributed]'") from None
    # Dask logs a traceback for each failure that is reported here in one line.
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise CommandError("no Dask scheduler answers at %(address)s", address=address) from None
    lost = (distributed.KilledWorker, distributed.CancelledError, distributed.comm.CommClosedError)
    try:
        yield client.get_executor(pure=False)
    except lost:
        raise CommandError(
            "the cluster at %(address)s lost its workers or its scheduler: try again",
            address=address,
        ) from None
    finally:
        client.close()
