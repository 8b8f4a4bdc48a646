"""`judge --file`: a verdict for each line as it is read, then the tally."""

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
    print_json,
    progress_bar,
    say,
)

LINES_PER_REPORT = 2000
ERASE_LINE = "\r\x1b[2K"


def judge_stream(
    path: str, variant: str | None, allow_shared: bool, as_json: bool, lang: str
) -> None:
    scoreboard = poker.Scoreboard()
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

        for count, line in enumerate(poker.judge_file(file, variant, allow_shared), 1):
            scoreboard.add(line)
            if count > LINES_PER_REPORT and out.is_terminal and err.is_terminal:
                sys.stdout.write(ERASE_LINE)  # The bar may be on this line.
            if isinstance(line.result, poker.PokerError):
                sys.stdout.flush()
                complain(line.result.explain(lang))
            elif as_json:
                print_json(line.result.to_dict())
            else:
                # Rich would take several times as long as the judging.
                sys.stdout.write(plain(line.result.explain(lang)) + "\n")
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
