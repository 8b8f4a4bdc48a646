"""The options of `croupier poker solve`, and which of its jobs they ask for."""

from pathlib import Path
from typing import Annotated, Any

import typer

import poker_domain as poker
from croupier_cli.errors import CommandError
from croupier_cli.files import open_input
from croupier_cli.options import Force, Json, Lang
from croupier_cli.poker.options import Threads
from croupier_cli.poker.pots import Rake, RakeCap
from croupier_cli.poker.solver import many_boards, one_board, options
from croupier_cli.workers import Cluster, Workers

# By the names of their parameters.
FOR_A_SOLUTION = ("hands", "export", "output")
FOR_A_TABLE = ("workers", "cluster")
FOR_A_SAVED_ONE = ("saved", "line", "hands", "export", "max_memory", "as_json", "lang")


def solve(
    context: typer.Context,
    ranges: options.Ranges = None,
    boards: Annotated[
        list[str] | None,
        typer.Option(
            "--board", metavar="CARDS", help="A flop, a turn or a river. Several make a table."
        ),
    ] = None,
    pot: options.Pot = None,
    stack: options.Stack = None,
    bets: options.Bets = None,
    raises: options.Raises = None,
    line: Annotated[
        str,
        typer.Option(
            "--line",
            metavar="LINE",
            help='Show the play after these moves and cards, as in "check, bet 66%, call, Qc".',
        ),
    ] = "",
    hands: Annotated[
        list[str] | None,
        typer.Option(
            "--hand",
            metavar="HAND",
            help="Show what a hand does and why, as in AsKs, or each AKs. Repeats add up.",
        ),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", "--save", metavar="FILE", help="Save the solution here."),
    ] = None,
    force: Force = False,
    saved: Annotated[
        Path | None,
        typer.Option("--open", metavar="FILE", help="Show a saved solution, without solving."),
    ] = None,
    export: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="Print the ranges, with weights as fraction, percent, flopzilla or equilab.",
            autocompletion=lambda: poker.NOTATIONS,
        ),
    ] = None,
    accuracy: options.Accuracy = None,
    max_iterations: options.MaxIterations = None,
    add_all_in: options.AddAllIn = None,
    force_all_in: options.ForceAllIn = None,
    rake: Rake = None,
    rake_cap: RakeCap = None,
    prizes: options.Prizes = None,
    other_stacks: options.OtherStacks = None,
    locks: options.Locks = None,
    memory_only: Annotated[
        bool, typer.Option("--memory", help="Only say how much memory the solve needs.")
    ] = False,
    max_memory: options.MaxMemory = None,
    threads: Threads = None,
    boards_file: Annotated[
        Path | None,
        typer.Option(
            "--boards", metavar="FILE", help="A board on each line; - reads standard input."
        ),
    ] = None,
    workers: Workers = 1,
    cluster: Cluster = None,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV, a row for each board.")] = False,
    as_json: Json = False,
    lang: Lang = "",
) -> None:
    """Find the best play for two hold'em ranges, from a flop, a turn or a river.

    Ctrl-C stops early, and still shows and saves what was found.
    """
    given = options_given(context)
    limit = options.read_max_memory(max_memory, lang)
    question = one_board.Question(line, hands or [], export, as_json, lang)
    refuse_with(given, "as_json", ["as_csv"])
    refuse_with(given, "export", ["hands"])
    refuse_with(given, "memory_only", [*FOR_A_SOLUTION, "as_csv"])
    if saved:
        if ranges:
            raise CommandError("a saved solution has its own ranges: leave these out")
        refuse_with(given, "saved", [name for name in given if name not in FOR_A_SAVED_ONE])
        question.answer(one_board.open_saved(saved, limit, lang))
        return

    sizes = bets, raises, add_all_in, force_all_in
    stakes = rake, rake_cap, prizes, other_stacks
    spot = options.SpotOptions(ranges, pot, stack, *sizes, *stakes, locks).read(lang)
    effort: dict[str, Any] = {"threads": threads}
    if accuracy is not None:
        effort["accuracy"] = poker.parse_accuracy(accuracy, lang=lang)
    limits = {"max_memory": limit} | ({"max_iterations": max_iterations} if max_iterations else {})
    every_board = all_boards(boards or [], boards_file)

    if len(every_board) > 1 or boards_file or as_csv:
        if unwanted := [given[name] for name in FOR_A_SOLUTION if name in given]:
            raise CommandError("%(option)s needs one board, and no table", option=unwanted[0])
        arguments = {**spot, **effort, **limits, "boards": every_board, "line": line}
        if memory_only:
            many_boards.show_memory(arguments, workers > 1 or bool(cluster), as_json, lang)
        else:
            many_boards.solve(arguments, workers, cluster, as_csv, as_json, lang)
    elif unwanted := [given[name] for name in FOR_A_TABLE if name in given]:
        raise CommandError(
            "%(option)s shares out several boards: for one, use --threads", option=unwanted[0]
        )
    elif memory_only:
        memory = poker.memory_to_solve(board=every_board[0], **spot, **effort)
        one_board.show_memory(one_board.NEEDS, memory, limit, as_json, lang)
    else:
        one_board.solve(spot | {"board": every_board[0]}, effort, limits, output, force, question)


def options_given(context: typer.Context) -> dict[str, str]:
    """Return the options that differ from their defaults, by the names of their parameters."""
    return {
        each.name: each.opts[0]
        for each in context.command.params
        if each.name and context.params[each.name] not in (each.default, ())
    }


def refuse_with(given: dict[str, str], name: str, others: list[str]) -> None:
    """Refuse two options of which one would be ignored."""
    for other in others:
        if name in given and other in given:
            raise CommandError("choose one of %(on)s and %(off)s", on=given[name], off=given[other])


def all_boards(typed: list[str], path: Path | None) -> list[Any]:
    if path is None:
        if not typed:
            raise CommandError('give a flop, a turn or a river, as in --board "Td 9d 6h"')
        return typed
    with open_input(path) as file:
        return [*typed, *poker.load_boards(file)]
