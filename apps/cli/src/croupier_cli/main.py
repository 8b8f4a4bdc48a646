"""The `croupier` command, and the ways in which it ends."""

import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from typing import Annotated

import typer

from battle_domain import BattleError
from ceelo_domain import CeeloError
from croupier_cli import battle, ceelo, poker
from croupier_cli.errors import CommandError, explain_os_error
from croupier_cli.options import Preferences
from croupier_cli.terminal import BAD_INPUT, complain
from poker_domain import ENGINE, PokerError

INTERRUPTED = 130

app = typer.Typer(
    help="Deal, judge and explain poker, Cee-lo and a card battle.",
    epilog='Example: croupier poker judge "2H 3D 5S 9C KD" "2C 3H 4S 8C AH"',
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.add_typer(poker.app, name="poker")
app.add_typer(ceelo.app, name="ceelo")
app.add_typer(battle.app, name="battle")


def show_version(wanted: bool) -> None:
    if wanted:
        print(f"croupier {version('croupier-cli')} (poker engine: {ENGINE})")
        raise typer.Exit


@app.callback()
def croupier(
    _version: Annotated[
        bool,
        typer.Option(
            "--version",
            callback=show_version,
            is_eager=True,
            help="Show the version and the poker engine.",
        ),
    ] = False,
) -> None:
    pass


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command and return its exit code."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        code = run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        return abandon_output()
    except SystemExit as ending:
        # Typer and Rich both turn a closed pipe into exit code 1, though nothing went wrong.
        if isinstance(ending.__context__, BrokenPipeError):
            return abandon_output()
        raise
    return code


def run(arguments: Sequence[str] | None) -> int:
    preferences = Preferences()
    try:
        return app(arguments, prog_name="croupier", obj=preferences, standalone_mode=False) or 0
    except (PokerError, CeeloError, BattleError, CommandError) as error:
        complain(error.explain(preferences.lang))
    except typer.TyperException as error:
        # A group called with no command has shown its help, and has nothing to add.
        if message := error.format_message():
            complain(message + rejected_value(error))
    except typer.Abort:
        return 0
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        raise
    except OSError as error:
        complain(explain_os_error(error, preferences.lang))
    return BAD_INPUT


def rejected_value(error: Exception) -> str:
    """Typer says what it expected, but leaves what it was given in its validator's error."""
    faults: list[dict[str, object]] = getattr(error.__cause__, "errors", list)()
    return f" (given {str(faults[0]['input'])[:60]!r})" if faults else ""


def abandon_output() -> int:
    """Point the output at nothing, so that Python's last flush does not fail too."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.__stdout__.fileno() if sys.__stdout__ else 1)
    return 0
