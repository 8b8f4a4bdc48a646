"""The arguments of `judge`, `odds` and `play`."""

from typing import Annotated

import typer

import ceelo_domain
from ceelo_domain import DEFAULT_CHIPS, RULE_SETS, limits
from croupier_cli.ceelo import drawing
from croupier_cli.ceelo.game import CeeloGame
from croupier_cli.ceelo.table_options import TableOptions, choose_rules
from croupier_cli.files import SavedGame
from croupier_cli.options import Json, Lang, People, SaveFile, Seed
from croupier_cli.terminal import show

app = typer.Typer(
    help="Judge Cee-lo throws, play for chips and see the exact odds.",
    epilog="Example: croupier ceelo judge 2-2-6 6-6-2",
)

RuleSet = Annotated[
    str | None,
    typer.Option(
        metavar="NAME|FILE",
        autocompletion=lambda: list(RULE_SETS),
        help=f"{', '.join(RULE_SETS)}, or a .json file of house rules. By default, one-throw.",
    ),
]
Ties = Annotated[
    str | None,
    typer.Option(
        metavar="WHO",
        autocompletion=lambda: ["push", "banker", "player"],
        help="Who takes a tie against the banker: banker, player, or push for nobody.",
    ),
]


@app.command(epilog="Example: croupier ceelo judge 2-2-6 6-6-2 --name Ana --name Bo")
def judge(
    throws: Annotated[
        list[str],
        typer.Argument(
            metavar="THROW",
            help="Two or more, as 2-2-6 or 226. Under banked rules the first is the banker's.",
        ),
    ],
    rules: RuleSet = None,
    ties: Ties = None,
    names: Annotated[
        list[str] | None,
        typer.Option("--name", metavar="NAME", help="A player's name: one for each throw."),
    ] = None,
    as_json: Json = False,
    lang: Lang = "",
) -> None:
    """Say which throw wins, and why."""
    verdict = ceelo_domain.judge(throws, choose_rules(rules, ties), names or None)
    show(verdict, drawing.show_verdict, as_json, lang)


@app.command(epilog="Example: croupier ceelo odds 2-2-6 --opponents 3")
def odds(
    throw: Annotated[
        str | None,
        typer.Argument(
            metavar="THROW", help="As 2-2-6 or 226. Under banked rules it is the banker's."
        ),
    ] = None,
    rules: RuleSet = None,
    ties: Ties = None,
    opponents: Annotated[int, typer.Option(help="How many players have yet to throw.")] = 1,
    as_json: Json = False,
    lang: Lang = "",
) -> None:
    """Show a rule set's exact odds, or one throw's chances."""
    chosen = choose_rules(rules, ties)
    if throw is None:
        show(ceelo_domain.odds_table(chosen, opponents), drawing.show_odds_table, as_json, lang)
    else:
        show(ceelo_domain.throw_odds(throw, opponents, chosen), drawing.show_odds, as_json, lang)


@app.command(epilog="Example: croupier ceelo play Ana Bo --computers 1 --rules bank")
def play(
    names: People = None,
    computers: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=limits.MAX_PLAYERS - 1,
            help="How many computer players join. By default, one if you are alone.",
        ),
    ] = None,
    rules: RuleSet = None,
    ties: Ties = None,
    chips: Annotated[
        int | None,
        typer.Option(help=f"What each player starts with. By default, {DEFAULT_CHIPS}."),
    ] = None,
    rounds: Annotated[
        int | None,
        typer.Option(min=1, help="Stop after this many rounds."),
    ] = None,
    auto: Annotated[bool, typer.Option("--auto", help="Stake and throw for everyone.")] = False,
    save: SaveFile = None,
    seed: Seed = None,
    as_json: Json = False,
    lang: Lang = "",
) -> None:
    """Play for chips, with people at one keyboard and computer players."""
    file = None if save is None else SavedGame(save, limits.MAX_JSON_SIZE)
    options = TableOptions(names or [], computers, rules, ties, chips, seed)
    CeeloGame(options.open_table(file, lang), file, auto, as_json, lang).play(rounds)
