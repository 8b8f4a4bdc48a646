"""`judge --file`: a verdict for each line as it is read, then the tally."""

import json
import sys
from contextlib import ExitStack
from pathlib import Path

import typer

import poker_domain as poker
from croupier_cli.poker.phrases import phrase
from croupier_cli.terminal import (
    BAD_INPUT,
    complain,
    err,
    out,
    plain,
    progress_bar,
    say,
)

LINES_PER_REPORT = 2000
ERASE_LINE = "\r\x1b[2K"


def judge_stream(
    path: str, variant: str | None, wild: str, allow_shared: bool, as_json: bool, lang: str
) -> None:
    scoreboard = poker.Scoreboard()
    shares_a_screen = out.is_terminal and err.is_terminal
    with ExitStack() as stack:
        if path == "-" and sys.stdin is None:
            raise typer.Abort
        file = sys.stdin.buffer if path == "-" else stack.enter_context(Path(path).open("rb"))
        report = stack.enter_context(progress_bar(phrase(lang, "judging")))
        size = 0
        if file.seekable():
            start = file.tell()
            size = file.seek(0, 2)
            file.seek(start)

        for count, line in enumerate(poker.judge_file(file, variant, allow_shared, wild=wild), 1):
            scoreboard.add(line)
            if isinstance(result := line.result, poker.PokerError):
                sys.stdout.flush()
                complain(result.explain(lang))
            else:
                text = json.dumps(result.to_dict()) if as_json else plain(result.explain(lang))
                erase = ERASE_LINE if shares_a_screen and count > LINES_PER_REPORT else ""
                # Rich would take longer than the judging. In one write, the bar cannot cut in.
                sys.stdout.write(f"{erase}{text}\n")
            if not size:
                sys.stdout.flush()  # Whoever writes to the pipe may be waiting for this answer.
            if count % LINES_PER_REPORT == 0:
                report(file.tell() if size else 0, size)

    if as_json:
        err.print(plain(scoreboard.explain(lang)), soft_wrap=True)
    else:
        say(scoreboard.explain(lang), "bold")
    if scoreboard.faults:
        raise typer.Exit(BAD_INPUT)
