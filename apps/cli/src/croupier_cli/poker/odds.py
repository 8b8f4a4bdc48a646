"""`croupier poker odds`."""

from __future__ import annotations

from typing import Annotated

import typer
from rich.text import Text

import poker_domain as poker
from croupier_cli.errors import CommandError
from croupier_cli.language import translate
from croupier_cli.options import Json, Lang, Seed
from croupier_cli.poker.charts import shortened, show_next_cards
from croupier_cli.poker.drawing import bar_width, game_name, show_table
from croupier_cli.poker.options import (
    Board,
    Call,
    Dead,
    Exact,
    Names,
    Pot,
    Threads,
    Trials,
    Variant,
    Wild,
    joined,
    read_price,
)
from croupier_cli.tables import Cells, ResultTable, left, right
from croupier_cli.terminal import bar, plain, print_json, progress_bar, say, show


def odds(
    hands: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="HAND",
            help="Cards (?? is an unknown one), a range, or `random`. One hand alone gives its"
            " chances of making each category.",
        ),
    ] = None,
    board: Board = "",
    dead: Dead = None,
    variant: Variant = None,
    wild: Wild = None,
    names: Names = None,
    pot: Pot = None,
    call: Call = None,
    next_cards: Annotated[
        bool, typer.Option("--next", help="Show the first player's equity after each next card.")
    ] = False,
    exact: Exact = None,
    trials: Trials = None,
    seed: Seed = None,
    threads: Threads = None,
    as_json: Json = False,
    lang: Lang = "",
) -> None:
    """Work out each player's chances, and the outs.

    With --pot and --call, it also says whether the first player should call.
    """
    price = read_price(pot, call, lang)
    options = board, joined(dead), variant, exact, trials, seed, threads
    if price and not (hands or next_cards):
        show(price, show_call, as_json, lang)
        return
    if not hands:
        raise CommandError("give each player's hand or range, as in AsKs QQ+")
    if len(hands) == 1:
        if price or next_cards:
            raise CommandError(
                "--pot, --call and --next need an opponent: add a second hand, a range or random"
            )
        with progress_bar(lang, "Working out the odds") as report:
            chances = poker.chances(hands[0], *options, progress=report, wild=joined(wild))
        show(chances, show_chances, as_json, lang)
        return

    following = poker.next_cards(hands, *options, wild=joined(wild)) if next_cards else None
    with progress_bar(lang, "Working out the odds") as report:
        result = poker.equity(hands, *options, names=names, progress=report, wild=joined(wild))
    decision = poker.pot_odds(price.pot, price.call, result) if price else None
    if as_json:
        print_json(result.to_dict(), next_cards=following, pot_odds=decision)
        return
    show_odds(result, lang)
    if following:
        show_next_cards(following, lang)
    if decision:
        say("")
        say(translate(lang, "Should %(name)s call?", name=result.player_names(lang)[0]))
        show_call(decision, lang)


def show_call(decision: poker.PotOdds, lang: str) -> None:
    colour = {"call": " green", "fold": " red"}.get(decision.decision or "", "")
    say(decision.explain(lang), f"bold{colour}")


def show_odds(odds: poker.Odds, lang: str) -> None:
    table = ResultTable(lang)
    best = max(player.equity for player in odds.players)
    for name, player in zip(odds.player_names(lang), odds.players, strict=True):
        cells: Cells = {
            left("Player"): plain(name),
            left("Hand"): shortened(player.hand),
            right("Win"): odds.percent(player.win_rate, lang),
            right("Tie"): odds.percent(player.tie_rate, lang),
            right("Equity"): Text(odds.percent(player.equity, lang), "bold"),
            right("±"): None if odds.exact else odds.percent(player.std_error, lang),
            left(): bar(player.equity, bar_width(), "green" if player.equity == best else "cyan"),
        }
        table.add_cells(cells)
    show_table(table, game_name(odds, lang), [odds.board], lang)
    say(odds.explain_method(lang), "dim")
    for line in odds.explain_outs(lang):
        say(line)


def show_chances(chances: poker.Chances, lang: str) -> None:
    table = ResultTable(lang)
    for chance in reversed(chances.categories):
        cells: Cells = {
            left("Hand"): chance.category.explain(lang),
            right("Chance"): chances.percent(chance.rate, lang),
            right("±"): None if chances.exact else chances.percent(chance.std_error, lang),
            left(): bar(chance.rate, bar_width(), "cyan"),
        }
        table.add_cells(cells, "" if chance.rate else "dim")
    title = f"{game_name(chances, lang)}   {shortened(chances.hand)}"
    show_table(table, title, [chances.board], lang)
    say(chances.explain_method(lang), "dim")
