"""`judge --file`: a verdict for each line as it is read, then the tally."""

import json
import shlex
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import BinaryIO, cast

import typer

import poker_domain as poker
from croupier_cli.errors import CommandError
from croupier_cli.files import open_input
from croupier_cli.terminal import BAD_INPUT, complain, err, out, plain, progress_bar, say

ERASE_LINE = "\r\x1b[2K"
LINES_BEFORE_PROGRESS = 2000


class WatchedFile:
    """Calls `before_read` ahead of each read, which in a pipe may wait for the other end.

    `check_start` gets what the first read brings.
    """

    def __init__(
        self, file: BinaryIO, before_read: Callable[[], None], check_start: Callable[[bytes], None]
    ) -> None:
        self.read_some: Callable[[int], bytes] = getattr(file, "read1", file.read)
        self.before_read, self.check_start, self.has_started = before_read, check_start, False

    def read(self, size: int) -> bytes:
        self.before_read()
        chunk = self.read_some(size)
        if not self.has_started:
            self.has_started = True
            self.check_start(chunk)
        return chunk


def judge_stream(
    path: str,
    encoding: str | None,
    variant: str | None,
    wild: str,
    allow_shared: bool,
    as_json: bool,
    lang: str,
) -> None:
    scoreboard = poker.Scoreboard()
    shares_a_screen = out.is_terminal and err.is_terminal
    with open_input(Path(path)) as file, progress_bar(lang, "Judging") as show_progress:
        size = size_of(file)

        def catch_up() -> None:
            sys.stdout.flush()  # Whoever writes to the pipe may be waiting for these answers.
            if scoreboard.showdowns > LINES_BEFORE_PROGRESS:
                show_progress(file.tell() if size else 0, size)

        def report(remark: poker.PokerError | poker.Notice) -> None:
            sys.stdout.flush()  # The verdicts of earlier lines come first.
            complain(remark.explain(lang))

        watched = cast(BinaryIO, WatchedFile(file, catch_up, partial(refuse_history, path)))
        lines = poker.judge_file(
            watched, variant, allow_shared, wild=wild, notify=report, encoding=encoding
        )
        for line in lines:
            scoreboard.add(line)
            if isinstance(result := line.result, poker.PokerError):
                report(result)
                continue
            text = json.dumps(result.to_dict()) if as_json else plain(result.explain(lang))
            has_bar = shares_a_screen and scoreboard.showdowns > LINES_BEFORE_PROGRESS
            # Rich would take longer than the judging. In one write, the bar cannot cut in.
            sys.stdout.write(f"{ERASE_LINE if has_bar else ''}{text}\n")

    sys.stdout.flush()
    if as_json:
        err.print(plain(scoreboard.explain(lang)), soft_wrap=True)
    else:
        say(scoreboard.explain(lang), "bold")
    if scoreboard.faults:
        raise typer.Exit(BAD_INPUT)


def refuse_history(path: str, start: bytes) -> None:
    if poker.is_history(start):
        raise CommandError(
            "this is a hand history, and not a list of showdowns: run %(command)s",
            command=shlex.join(["croupier", "poker", "review", path]),
        )


def size_of(file: BinaryIO) -> int:
    """Return 0 for a pipe, whose size is unknown."""
    if not file.seekable():
        return 0
    start = file.tell()
    size = file.seek(0, 2)
    file.seek(start)
    return size
