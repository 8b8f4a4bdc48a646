"""Results go to standard output; errors and progress go to standard error."""

import errno
import json
import os
import re
import signal
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from fractions import Fraction
from typing import Any, Protocol, TypeVar

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn
from rich.text import Text

from croupier_cli.language import translate

BAD_INPUT = 2
HELP_WORDS = frozenset({"?", "¿", "¿?", "help", "aide", "ayuda"})
QUIT_WORDS = frozenset({"q", "quit", "exit", "salir", "quitter"})


class HasDict(Protocol):
    def to_dict(self) -> dict[str, Any]: ...


Result = TypeVar("Result", bound=HasDict)


class StandardConsole(Console):
    def on_broken_pipe(self) -> None:
        """Leave a closed pipe to `main`. Rich would silence both streams and exit with 1."""
        raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE))


# Markup is off everywhere, so that a player called "[red]" is only ever text.
out = StandardConsole(markup=False, emoji=False, highlight=False)
err = StandardConsole(markup=False, emoji=False, highlight=False, stderr=True)

CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(text: str) -> str:
    """Replace control characters, with which a user's text could send the terminal commands."""
    return CONTROLS.sub("\N{REPLACEMENT CHARACTER}", text)


def say(sentence: str | Text, style: str = "") -> None:
    """Print a sentence. A terminal gets it wrapped between words, and a pipe on one line."""
    text = sentence if isinstance(sentence, Text) else plain(sentence)
    out.print(Text.assemble(text, style=style), soft_wrap=not out.is_terminal)


def say_lines(text: str, style: str = "") -> None:
    for line in text.splitlines():
        say(line, style)


def say_note(lang: str, message: str, /, **values: object) -> None:
    """Translate a side remark, and print it dimly."""
    say(translate(lang, message, **values), "dim")


def tell(lang: str, message: str, /, **values: object) -> None:
    """Translate a remark on work in progress, and print it dimly on standard error."""
    with suppress(OSError):
        text = Text(plain(translate(lang, message, **values)), "dim")
        err.print(text, soft_wrap=not err.is_terminal)


def complain(message: str) -> None:
    with suppress(OSError):  # If standard error is closed, the exit code still shows the failure.
        err.print(
            Text.assemble(("croupier: ", "bold red"), plain(message)), soft_wrap=not err.is_terminal
        )


def warn(lang: str, message: str, /, **values: object) -> None:
    """Translate a remark, and print it on standard error."""
    complain(translate(lang, message, **values))


def print_json(result: Mapping[str, Any], /, **parts: HasDict | None) -> None:
    """Print one line of JSON, with a further key for each of the `parts` that is not None."""
    added = {key: part.to_dict() for key, part in parts.items() if part is not None}
    sys.stdout.write(json.dumps({**result, **added}) + "\n")


def show(result: Result, draw: Callable[[Result, str], None], as_json: bool, lang: str) -> None:
    if as_json:
        print_json(result.to_dict())
    else:
        draw(result, lang)


def print_bytes(content: bytes) -> None:
    """Print a file's content as it is, whatever the encoding of the locale."""
    sys.stdout.flush()
    sys.stdout.buffer.write(content)


def ask(prompt: str, help_text: str = "") -> str:
    """Read an answer. A request for help, in any language, prints `help_text` and asks again.

    Quitting raises EOFError, as a closed input does, which ends the command quietly.
    """
    while (answer := read_answer(prompt)).casefold() in HELP_WORDS:
        for line in help_text.splitlines():
            out.print(Text(plain(line)))
    if answer.casefold() in QUIT_WORDS:
        raise EOFError
    return answer


def read_answer(prompt: str) -> str:
    out.print(Text(plain(prompt), "bold"), end=" ", soft_wrap=True)
    echoed = False
    try:
        answer = input()
        echoed = sys.stdin.isatty()
    finally:
        if not echoed:  # No Enter has ended the prompt's line.
            out.print()
    return answer.strip()


@contextmanager
def ending_with(close: Callable[[], None]) -> Iterator[None]:
    """Call `close` when a game is over or left, even by Ctrl-C, but not after an error."""
    try:
        with suppress(EOFError):
            yield
    except KeyboardInterrupt:
        close()
        raise
    close()


@contextmanager
def noting_ctrl_c() -> Iterator[Callable[[], bool]]:
    """Yield a function that says if Ctrl-C was pressed. Only a second one interrupts."""
    was_pressed = False

    def note(*_: object) -> None:
        nonlocal was_pressed
        was_pressed = True
        signal.signal(signal.SIGINT, usual)

    usual = signal.signal(signal.SIGINT, note)
    try:
        yield lambda: was_pressed
    finally:
        signal.signal(signal.SIGINT, usual)


def bar(share: float | Fraction, width: int, style: str) -> Text:
    """Draw a share from 0 to 1. The bar is empty only at 0, and full only at 1."""
    filled = round(share * width)
    if 0 < share < 1:
        filled = min(max(filled, 1), width - 1)
    full, empty = "#." if out.options.ascii_only else "█░"
    return Text.assemble((full * filled, style), (empty * (width - filled), "dim"))


@contextmanager
def progress_bar(lang: str, message: str) -> Iterator[Callable[..., None]]:
    """Yield a `report(done, total)` that draws a bar in a terminal. A total of 0 is unknown.

    A third argument is a note, which follows the bar.
    """
    label = translate(lang, message)
    progress = Progress(
        label,
        BarColumn(),
        TaskProgressColumn(),
        TimeRemainingColumn(),
        "{task.description}",
        console=err,
        transient=True,
        redirect_stdout=False,
    )
    task = progress.add_task("", total=None)

    def report(done: int, total: int, note: str = "") -> None:
        progress.update(task, completed=done, total=total or None, description=note)
        if err.is_terminal and (done < total or not total):
            progress.start()

    try:
        yield report
    finally:
        if progress.live.is_started:
            progress.stop()
