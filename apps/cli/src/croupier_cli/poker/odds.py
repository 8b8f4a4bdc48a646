"""`croupier poker odds`."""

from __future__ import annotations

from typing import Annotated

import typer
from rich.text import Text

import poker_domain as poker
from croupier_cli.options import Json, Lang, Seed
from croupier_cli.poker.drawing import bar_width, game_name, show, show_table
from croupier_cli.poker.options import Board, Dead, Names, Variant, Wild, joined
from croupier_cli.poker.phrases import new_table, phrase
from croupier_cli.terminal import bar, plain, progress_bar, say


def odds(
    hands: Annotated[
        list[str],
        typer.Argument(
            metavar="HAND...",
            help="Cards (?? is an unknown one), a range, or `random`. One hand alone gives its"
            " chances of making each category.",
        ),
    ],
    board: Board = "",
    dead: Dead = None,
    variant: Variant = None,
    wild: Wild = None,
    names: Names = None,
    exact: Annotated[
        bool | None,
        typer.Option("--exact/--sample", help="By default, exact where that is quick."),
    ] = None,
    trials: Annotated[int | None, typer.Option(help="Sample this many deals.")] = None,
    seed: Seed = None,
    threads: Annotated[int | None, typer.Option(help="By default, one for each core.")] = None,
    as_json: Json = False,
    lang: Lang = "",
) -> None:
    """Work out each player's chances, and the outs."""
    options = board, joined(dead), variant, exact, trials, seed, threads
    if len(hands) == 1:
        with progress_bar(phrase(lang, "working")) as report:
            chances = poker.chances(hands[0], *options, progress=report, wild=joined(wild))
        show(chances, show_chances, as_json, lang)
    else:
        with progress_bar(phrase(lang, "working")) as report:
            result = poker.equity(hands, *options, names=names, progress=report, wild=joined(wild))
        show(result, show_odds, as_json, lang)


def show_odds(odds: poker.Odds, lang: str) -> None:
    errors = [] if odds.exact else [">error"]
    table = new_table(lang, "player", "hand", ">win", ">tie", ">equity", *errors, "")
    best = max(player.equity for player in odds.players)
    for name, player in zip(odds.player_names(lang), odds.players, strict=True):
        table.add_row(
            plain(name),
            plain(player.hand),
            odds.percent(player.win_rate, lang),
            odds.percent(player.tie_rate, lang),
            Text(odds.percent(player.equity, lang), "bold"),
            *([odds.percent(player.std_error, lang)] if errors else []),
            bar(player.equity, bar_width(), "green" if player.equity == best else "cyan"),
        )
    show_table(table, game_name(odds, lang), [odds.board], lang)
    say(odds.explain_method(lang), "dim")
    for line in odds.explain_outs(lang):
        say(line)


def show_chances(chances: poker.Chances, lang: str) -> None:
    errors = [] if chances.exact else [">error"]
    table = new_table(lang, "hand", ">chance", *errors, "")
    for chance in reversed(chances.categories):
        table.add_row(
            chance.category.explain(lang),
            chances.percent(chance.rate, lang),
            *([chances.percent(chance.std_error, lang)] if errors else []),
            bar(chance.rate, bar_width(), "cyan"),
            style="" if chance.rate else "dim",
        )
    show_table(table, f"{game_name(chances, lang)}   {plain(chances.hand)}", [chances.board], lang)
    say(chances.explain_method(lang), "dim")
