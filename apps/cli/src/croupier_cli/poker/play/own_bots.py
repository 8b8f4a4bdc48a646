"""Users' own bots, named on the command line as `module:function`."""

import sys
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path

import typer

import poker_domain as poker
from croupier_cli.poker.play.phrases import phrase


@dataclass(frozen=True)
class OwnBot:
    """It holds only names, so that a worker process can be sent it and import the function."""

    folder: str
    module: str
    function: str

    def __call__(self, view: poker.View) -> str:
        function = getattr(import_from(self.folder, self.module), self.function)
        with redirect_stdout(sys.stderr):  # What a bot prints is no part of the result.
            move: str = function(view)
        return move


@cache
def import_from(folder: str, module: str) -> object:
    if folder not in sys.path:
        sys.path.insert(0, folder)
    with redirect_stdout(sys.stderr):
        return import_module(module)


def read_bot(text: str, lang: str) -> str | OwnBot:
    """Read a built-in bot's name, `module:function` or `folder/file.py:function`."""
    if text in poker.BOTS:
        return text
    place, _, function = text.rpartition(":")
    if not (place and function.isidentifier()):
        known = ", ".join(poker.BOTS)
        raise typer.TyperException(phrase(lang, "not_a_bot", given=repr(text), known=known))
    path = Path(place).absolute()
    is_file = path.suffix == ".py"
    folder, module = (path.parent, path.stem) if is_file else (Path.cwd(), place)
    try:
        found = import_from(str(folder), module)
    except (Exception, SystemExit) as error:
        is_missing = isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(
            f"{error.name}."
        )
        key, failure = (
            "no_module" if is_missing else "import_failed",
            f"{type(error).__name__}: {error}",
        )
        raise typer.TyperException(phrase(lang, key, module=place, failure=failure)) from None
    if not callable(getattr(found, function, None)):
        # The file is named, since a bot called random.py loses to Python's own module.
        where = getattr(found, "__file__", place)
        raise typer.TyperException(phrase(lang, "no_function", file=where, function=function))
    return OwnBot(str(folder), module, function)
