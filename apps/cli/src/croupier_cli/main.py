"""The `croupier` command, and the ways in which it ends."""

import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from battle_domain import BattleError
from ceelo_domain import CeeloError
from croupier_cli import battle, poker
from croupier_cli.ceelo import commands as ceelo
from croupier_cli.errors import CommandError, explain_os_error
from croupier_cli.options import Lang, find_language
from croupier_cli.streams import flush_or_discard, is_closed_pipe, prepare_streams
from croupier_cli.terminal import BAD_INPUT, complain
from croupier_cli.usage.mistakes import explain_typer_error
from croupier_cli.usage.parsing import apply_shared_rules
from poker_domain import ENGINE, PokerError

INTERRUPTED = 130

app = typer.Typer(
    help="Deal, judge and explain poker, Cee-lo and a card battle.",
    epilog='Example: croupier poker judge "2H 3D 5S 9C KD" "2C 3H 4S 8C AH"',
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def accept_language(lang: Lang = "") -> None:
    pass  # This lets --lang come between a game and its command.


app.add_typer(poker.app, name="poker", callback=accept_language)
app.add_typer(ceelo.app, name="ceelo", callback=accept_language)
app.add_typer(battle.app, name="battle", callback=accept_language)


def show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version  # Slow to import, and needed only here.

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
    lang: Lang = "",
) -> None:
    pass


apply_shared_rules(app)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command and return its exit code."""
    prepare_streams()
    # Found ahead of Typer, which may meet --help or a mistake before it reaches --lang.
    lang = find_language(sys.argv[1:] if arguments is None else arguments)
    try:
        code = app(arguments, prog_name="croupier", obj=lang, standalone_mode=False)
        sys.stdout.flush()
        return code or 0
    except (PokerError, CeeloError, BattleError, CommandError) as error:
        complain(error.explain(lang))
    except typer.TyperException as error:
        complain(explain_typer_error(error, lang))
    except typer.Abort:
        return 0
    except KeyboardInterrupt:
        return INTERRUPTED
    except SystemExit as ending:
        # Typer turns a closed pipe into exit code 1, though nothing went wrong.
        if is_closed_pipe(ending.__context__):
            return 0
        raise
    except OSError as error:
        if is_closed_pipe(error):
            return 0
        complain(explain_os_error(error, lang))
    finally:
        flush_or_discard(sys.stdout)
        flush_or_discard(sys.stderr)
    return BAD_INPUT
