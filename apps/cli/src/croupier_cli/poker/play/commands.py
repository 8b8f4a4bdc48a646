"""The options of `play` and `match`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

import poker_domain as poker
from croupier_cli.errors import CommandError
from croupier_cli.files import SavedGame
from croupier_cli.options import Force, Json, Lang, People, SaveFile, Seed, output_option
from croupier_cli.poker.coach_options import Effort, RangesFile, read_coach_options
from croupier_cli.poker.options import VARIANT, VARIANT_HELP, NamedVariant, Wild, joined
from croupier_cli.poker.play import tournament_options as terms
from croupier_cli.poker.play.hands_file import HandsFile
from croupier_cli.poker.play.stakes import Ante, Blinds, Chips, Limit, StakesOptions, starting_chips
from croupier_cli.terminal import progress_bar, show
from croupier_cli.workers import Cluster, Workers, worker_pool
from poker_domain import limits

# Written out, because asking the domain would load all of play before every other command.
BOTS = "caller, random, steady"
Output = Annotated[Path | None, output_option("Write the hands to this .phhs file, as PHH.")]


def play(
    names: People = None,
    bots: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=limits.MAX_PLAYERS - 1,
            help="How many steady bots join. By default, three if you are alone.",
        ),
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help=f"Seat one bot: {BOTS}, or your own as module:name. Repeats add up.",
        ),
    ] = None,
    variant: Annotated[
        str | None, typer.Option(help=f"{VARIANT_HELP} By default, holdem.", **VARIANT)
    ] = None,
    wild: Wild = None,
    limit: Limit = None,
    blinds: Blinds = None,
    ante: Ante = None,
    chips: Chips = None,
    runs: Annotated[
        int | None,
        typer.Option(min=1, max=limits.MAX_RUNS, help="How many boards are dealt after an all-in."),
    ] = None,
    sit_and_go: terms.SitAndGo = False,
    buy_in: terms.BuyIn = None,
    prizes: terms.Prizes = None,
    levels: terms.Levels = None,
    hands_per_level: terms.HandsPerLevel = None,
    minutes_per_level: terms.MinutesPerLevel = None,
    break_every: terms.BreakEvery = None,
    late_entry_until: terms.LateEntryUntil = None,
    rebuys_until: terms.RebuysUntil = None,
    hands: Annotated[int | None, typer.Option(min=1, help="Stop after this many hands.")] = None,
    auto: Annotated[bool, typer.Option("--auto", help="Let steady play for the people.")] = False,
    ranges: RangesFile = None,
    effort: Effort = None,
    save: SaveFile = None,
    output: Output = None,
    force: Force = False,
    seed: Seed = None,
    as_json: Json = False,
    lang: Lang = "",
) -> None:
    """Play against bots, or with people at one keyboard."""
    from croupier_cli.poker.play.game import PokerGame
    from croupier_cli.poker.play.table_options import TableOptions
    from croupier_cli.poker.play.tournament import TournamentGame

    tournament = terms.TournamentOptions(
        sit_and_go, buy_in, prizes, levels, hands_per_level, minutes_per_level, break_every,
        late_entry_until, rebuys_until,
    )  # fmt: skip
    options = TableOptions(
        names or [], bots, bot or [], variant, joined(wild), StakesOptions(blinds, limit, ante),
        chips, runs, tournament, seed,
    )  # fmt: skip
    file = None if save is None else SavedGame(save, limits.MAX_SAVED_LENGTH)
    hands_file = None if output is None else HandsFile(output, overwrite=force)
    coach_terms = read_coach_options(ranges, None, None, effort, lang)
    table = options.open_table(file, lang)
    game = TournamentGame if table.structure else PokerGame
    game(table, file, auto, as_json, lang, hands_file, coach_terms).play(hands)


def match(
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT",
            help=f"Two or more of {BOTS}, or your own function or class as module:name.",
        ),
    ],
    hands: Annotated[
        int, typer.Option(min=1, max=limits.MAX_MATCH_HANDS, help="How many hands to play.")
    ] = 6_000,
    variant: NamedVariant = "holdem",
    wild: Wild = None,
    limit: Limit = None,
    blinds: Blinds = None,
    ante: Ante = None,
    chips: Chips = None,
    duplicate: Annotated[
        bool | None,
        typer.Option(
            "--duplicate/--no-duplicate",
            help="Play each deal from every seat, which is fair only if no bot remembers cards."
            " By default, only among built-in bots.",
        ),
    ] = None,
    output: Output = None,
    force: Force = False,
    workers: Workers = 1,
    cluster: Cluster = None,
    seed: Annotated[
        int | None,
        typer.Option(
            help="The same seed gives the same result."
            " By default, 1 among built-in bots, and otherwise a new one."
        ),
    ] = None,
    as_json: Json = False,
    lang: Lang = "",
) -> None:
    """Play bots against each other, and say who wins by more than luck."""
    from croupier_cli.poker.play.match_drawing import show_match
    from croupier_cli.poker.play.own_bots import read_bot

    players = [read_bot(text) for text in bots]
    if len(players) < 2:
        raise CommandError(
            "a match needs two bots, as in: croupier poker match %(bot)s steady", bot=bots[0]
        )
    stakes = StakesOptions(blinds, limit, ante).stakes(lang)
    stack = starting_chips(chips, stakes, lang)
    play_match = partial(
        poker.match, variant=variant, stakes=stakes, stack=stack, wild=joined(wild)
    )
    hands_file = None if output is None else HandsFile(output, overwrite=force)
    if hands_file:  # Two laps among callers show at once whether PHH has this game.
        seats = len(players)
        play_match(
            ["caller"] * seats,
            2 * seats,
            on_hand=lambda game: poker.History.from_game(game).to_phh(),
        )
    with worker_pool(workers, cluster) as pool, progress_bar(lang, "Playing") as progress:
        progress(0, hands)
        result = play_match(
            players,
            hands,
            "auto" if seed is None else seed,
            pool,
            names=[text[-limits.MAX_NAME_LENGTH :] for text in bots],
            progress=progress,
            on_hand=hands_file.add_game if hands_file else None,
            duplicate=duplicate,
        )
    show(result, show_match, as_json, lang)
