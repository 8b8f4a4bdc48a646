"""Visitors' histories, read as a stream within limits of size and time."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from croupier_web.http.errors import RequestError
from croupier_web.http.workload import Job, long_work
from croupier_web.limits import MAX_UNZIPPED_BYTES
from poker_domain import HandResult, History, HistoryLine, read_histories


class File(NamedTuple):
    content: bytes
    name: str = ""
    encoding: str | None = None


@contextmanager
def reading(files: Iterable[File]) -> Iterator[Iterator[HistoryLine]]:
    """Wait for a turn, and give the files' hands. The work done on each counts as their time."""
    with long_work() as job:
        yield lines_in_time(job, files)


def lines_in_time(job: Job, files: Iterable[File]) -> Iterator[HistoryLine]:
    for content, name, encoding in files:
        for line in read_histories(
            content,
            name,
            max_bytes=MAX_UNZIPPED_BYTES,
            encoding=encoding,
            should_stop=job.should_stop,
        ):
            if job.should_stop():
                raise RequestError(
                    "these hands take more than %(seconds)s seconds: send fewer at a time, or use "
                    "the command croupier poker review",
                    argument="file",
                    seconds=job.seconds,
                )
            yield line


def hand_of(line: HistoryLine | None) -> History:
    """Return a line's hand, or raise the reason why it has none."""
    if line is None:
        raise RequestError("there is no hand here: expected a hand history", argument="file")
    if not isinstance(line.result, History):
        raise line.result
    return line.result


def csv_of(results: Iterable[HandResult]) -> bytes:
    rows = [HandResult.csv_header(), *(result.to_csv() for result in results)]
    return "".join(rows).encode(errors="replace")
