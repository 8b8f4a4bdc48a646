"""Visitors' histories, read as a stream within limits of size and time."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Literal, NamedTuple

from croupier_web.http.errors import RequestError
from croupier_web.http.workload import Job, long_work
from croupier_web.limits import MAX_UNZIPPED_BYTES
from poker_domain import History, HistoryLine, Store, read_histories


class File(NamedTuple):
    content: bytes
    name: str = ""
    encoding: str | None = None


@contextmanager
def reading(files: Iterable[File]) -> Iterator[Iterator[HistoryLine]]:
    """Wait for a turn, and give the files' hands. The work done on each counts as their time."""
    with long_work() as job:
        yield (line for lines in readers(files, job) for line in lines if not is_late(job))


def store_of(files: Iterable[File]) -> Store:
    """Return a temporary store of the files. If nothing in them can be read, raise the cause."""
    with long_work() as job, ExitStack() as until_checked:
        store = Store.temporary(readers(files, job), should_stop=partial(is_late, job))
        until_checked.enter_context(store)
        is_late(job)
        if error := store.why_empty():
            raise error
        until_checked.pop_all()
    return store


def readers(files: Iterable[File], job: Job) -> Iterator[Iterator[HistoryLine]]:
    for content, name, encoding in files:
        yield read_histories(
            content,
            name,
            max_bytes=MAX_UNZIPPED_BYTES,
            encoding=encoding,
            should_stop=job.should_stop,
        )


def is_late(job: Job) -> Literal[False]:
    """Raise in place of saying yes, since a part of the hands would pass for all of them."""
    if job.should_stop():
        raise RequestError(
            "these hands take more than %(seconds)s seconds: send fewer at a time, or use "
            "the command croupier poker review",
            argument="file",
            seconds=job.seconds,
        )
    return False


def hand_of(line: HistoryLine | None) -> History:
    """Return a line's hand, or raise the reason why it has none."""
    if line is None:
        raise RequestError("there is no hand here: expected a hand history", argument="file")
    if not isinstance(line.result, History):
        raise line.result
    return line.result
