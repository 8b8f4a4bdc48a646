"""`judge --file`: a verdict for each line as it is read, then the tally."""

import json
import shlex
import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import BinaryIO, cast

import typer

import poker_domain as poker
from croupier_cli.errors import CommandError
from croupier_cli.files import open_input
from croupier_cli.terminal import BAD_INPUT, complain, err, out, plain, progress_bar, say

ERASE_LINE = "\r\x1b[2K"
LINES_BEFORE_PROGRESS = 2000


class Verdicts:
    """Prints verdicts in batches, and without Rich, which would take longer than the judging."""

    def __init__(self, lang: str) -> None:
        self.lang = lang
        self.waiting: list[str] = []
        self.printed = 0

    def flush(self) -> None:
        if not self.waiting:
            return
        texts, self.waiting = self.waiting, []
        if not "".join(texts).isprintable():
            texts = list(map(plain, texts))
        shares_a_screen = out.is_terminal and err.is_terminal
        erase = ERASE_LINE if shares_a_screen and self.printed > LINES_BEFORE_PROGRESS else ""
        # In one write, the progress bar cannot cut in.
        sys.stdout.write(erase + "\n".join(texts) + "\n")
        sys.stdout.flush()
        self.printed += len(texts)

    def report(self, remark: "poker.PokerError | poker.Notice") -> None:
        """Print on standard error, after the verdicts of the lines before."""
        self.flush()
        complain(remark.explain(self.lang))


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
    scoreboard, verdicts = poker.Scoreboard(), Verdicts(lang)
    with ExitStack() as stack:
        file = stack.enter_context(open_input(Path(path)))
        show_progress = stack.enter_context(progress_bar(lang, "Judging"))
        stack.callback(verdicts.flush)
        size = size_of(file)

        def catch_up() -> None:
            verdicts.flush()  # Whoever writes to the pipe may be waiting for these answers.
            if verdicts.printed > LINES_BEFORE_PROGRESS:
                show_progress(file.tell() if size else 0, size)

        def refuse_history(start: bytes) -> None:
            if poker.is_history(start):
                command = shlex.join(["croupier", "poker", "review", path])
                raise CommandError(
                    "this is a hand history, and not a list of showdowns: run %(command)s",
                    command=command,
                )

        watched = cast(BinaryIO, WatchedFile(file, catch_up, refuse_history))
        lines = poker.judge_file(
            watched, variant, allow_shared, wild=wild, notify=verdicts.report, encoding=encoding
        )
        for line in lines:
            scoreboard.add(line)
            if isinstance(result := line.result, poker.PokerError):
                verdicts.report(result)
            else:
                text = json.dumps(result.to_dict()) if as_json else result.explain(lang)
                verdicts.waiting.append(text)

    if as_json:
        err.print(plain(scoreboard.explain(lang)), soft_wrap=True)
    else:
        say(scoreboard.explain(lang), "bold")
    if scoreboard.faults:
        raise typer.Exit(BAD_INPUT)


def size_of(file: BinaryIO) -> int:
    """Return 0 for a pipe, whose size is unknown."""
    if not file.seekable():
        return 0
    start = file.tell()
    size = file.seek(0, 2)
    file.seek(start)
    return size
