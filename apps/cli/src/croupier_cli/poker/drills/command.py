"""The options of `croupier poker drill`, and which kind of drill they ask for."""

from __future__ import annotations

import sys
from contextlib import nullcontext, redirect_stdout
from pathlib import Path
from typing import Annotated, Any

import typer

import poker_domain as poker
from croupier_cli.errors import CommandError, quote
from croupier_cli.options import Encoding, Json, Lang, Seed
from croupier_cli.poker import coach_options, push_fold
from croupier_cli.poker.drills import starting
from croupier_cli.poker.drills.asking import Session
from croupier_cli.poker.histories import filters
from croupier_cli.poker.histories.coaching import Grading
from croupier_cli.poker.histories.sources import Sample
from croupier_cli.poker.histories.stores import StoreFile
from croupier_cli.poker.icm import Prizes
from croupier_cli.poker.options import Threads
from croupier_cli.poker.play.stakes import Ante, StakesOptions
from croupier_cli.poker.pots import Rake, RakeCap
from croupier_cli.poker.solver import options
from croupier_cli.poker.solver.command import options_given, refuse_with
from croupier_cli.usage.parsing import TYPED_WORDS
from croupier_cli.workers import Workers
from poker_domain.limits import MAX_DRILL_HANDS, USUAL_DRILL_HANDS

FILTERS = (
    *("since", "until", "session", "site", "currency", "game", "stakes", "tournament", "position"),
    *("players", "cards", "opponent", "happened", "opponent_happened"),
)
# The options of each kind of drill, by the names of their parameters.
FOR_ANY = ("hands", "seed", "as_json", "lang")
FOR_A_SAVED_SPOT = ("saved", "line", "big_blind", "max_memory", "seat")
FOR_A_SPOT = (
    *options.SpotOptions._fields[1:],
    "board",
    "accuracy",
    "threads",
    *FOR_A_SAVED_SPOT[1:],
)
FOR_A_CHART = ("blinds", "ante", "big_blind_ante", "against", "prizes", "seat", "threads")
FOR_MISTAKES = (
    *("store_file", "sample", "player", "leak", "encoding", "workers", *FILTERS),
    *("ranges_file", "player_ranges", "effort", "prizes"),
)
# The first of these options that is given says which kind is meant.
KINDS = {
    "ready": ("ready",),
    "saved": FOR_A_SAVED_SPOT,
    **dict.fromkeys(("board", "pot", "stack", "line"), ("words", *FOR_A_SPOT)),
    **dict.fromkeys(("blinds", "against"), ("words", *FOR_A_CHART)),
    **dict.fromkeys((*FOR_MISTAKES, "words"), ("words", *FOR_MISTAKES)),
}


def drill(
    context: typer.Context,
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="RANGE|STACK|PATH",
            help="Two ranges with --board, stacks with --blinds, or else hand histories.",
        ),
    ] = None,
    hands: Annotated[
        int, typer.Option(min=1, max=MAX_DRILL_HANDS, help="How many hands to play.")
    ] = USUAL_DRILL_HANDS,
    seed: Seed = None,
    ready: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="A ready drill, such as river or heads-up."),
    ] = None,
    seat: Annotated[
        int | None, typer.Option(help="Play only as this player. The first range or stack is 1's.")
    ] = None,
    board: Annotated[
        str | None, typer.Option(metavar="CARDS", help="A flop, a turn or a river.")
    ] = None,
    pot: options.Pot = None,
    stack: options.Stack = None,
    bets: options.Bets = None,
    raises: options.Raises = None,
    line: Annotated[
        str, typer.Option(metavar="LINE", help='Start after these moves, as in "check, bet 66%".')
    ] = "",
    big_blind: Annotated[
        str | None,
        typer.Option(metavar="AMOUNT", help="The big blind that a spot's losses are counted in."),
    ] = None,
    saved: Annotated[
        Path | None, typer.Option("--open", metavar="FILE", help="Drill a saved solution.")
    ] = None,
    accuracy: options.Accuracy = None,
    add_all_in: options.AddAllIn = None,
    force_all_in: options.ForceAllIn = None,
    rake: Rake = None,
    rake_cap: RakeCap = None,
    other_stacks: options.OtherStacks = None,
    locks: options.Locks = None,
    max_memory: options.MaxMemory = None,
    blinds: Annotated[str | None, push_fold.BLINDS] = None,
    ante: Ante = None,
    big_blind_ante: push_fold.BigBlindAnte = None,
    against: push_fold.Against = None,
    prizes: Prizes = None,
    threads: Threads = None,
    store_file: StoreFile = None,
    sample: Sample = False,
    player: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Whose mistakes. By default, the files' own player's."),
    ] = None,
    leak: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only this leak, as review --coach names it.")
    ] = None,
    since: filters.Since = None,
    until: filters.Until = None,
    session: filters.Session = None,
    site: filters.Site = None,
    currency: filters.Currency = None,
    game: filters.Game = None,
    stakes: filters.Stakes = None,
    tournament: filters.Tournament = None,
    position: filters.Position = None,
    players: filters.Players = None,
    cards: filters.Cards = None,
    opponent: filters.Opponent = None,
    happened: filters.Happened = None,
    opponent_happened: filters.OpponentHappened = None,
    ranges_file: coach_options.RangesFile = None,
    player_ranges: coach_options.PlayerRanges = None,
    effort: coach_options.Effort = None,
    encoding: Encoding = None,
    workers: Workers = 1,
    as_json: Json = False,
    lang: Lang = "",
) -> None:
    """Play hands, and have each move graded at once.

    Drill a spot as solve takes it, a chart as push-fold does, or your own mistakes from files or
    the store. With none of these, choose among ready drills.
    """
    given, words = options_given(context), words or []
    lead = lead_option(given, words)
    length: dict[str, Any] = {"hands": hands, "seed": seed}
    with redirect_stdout(sys.stderr) if as_json else nullcontext():
        if lead is None and (ready := starting.choose_ready(lang)) is None:
            lead = "store_file"
        if ready is not None:
            started = starting.ready_drill(ready, length, lang)
        elif lead in ("saved", "board", "pot", "stack", "line"):
            sizes = bets, raises, add_all_in, force_all_in
            money = rake, rake_cap, "/".join(prizes) if prizes else None, other_stacks
            spot = options.SpotOptions(words, pot, stack, *sizes, *money, locks)
            where = starting.Place.read(seat, line, big_blind, max_memory, lang)
            started = where.drill(saved or where.solve(spot, board, accuracy, threads), length)
        elif lead in ("blinds", "against"):
            if blinds is None:
                raise CommandError("give the blinds too, as in --blinds 50/100")
            typed = StakesOptions(blinds, None, ante, big_blind_ante)
            table = push_fold.read_table(context.meta[TYPED_WORDS], words, typed, prizes, lang)
            started = starting.chart_drill(table, seat, against, threads, length, lang)
        else:
            terms = coach_options.read_coach_options(
                ranges_file, player_ranges, prizes, effort, lang
            )
            source = starting.Hands([*map(Path, words)], sample, store_file, encoding, workers)
            chosen = poker.Filters(**{name: context.params[name] for name in FILTERS})
            grading = Grading(terms, [], lang, leak)
            started = source.drill(grading, player, chosen, length)
    Session(started, as_json, lang).run()


def lead_option(given: dict[str, str], words: list[str]) -> str | None:
    """Return the option that names the kind of drill, and refuse those of other kinds."""
    if words:
        given["words"] = quote(" ".join(words))
    if [name for name in KINDS if name in given] == ["words"] and not Path(words[0]).exists():
        # Stacks or ranges were meant, so the error should ask for what they lack.
        if all(map(poker.looks_like_number, words)):
            given["blinds"] = "--blinds"
        elif len(words) == 2 and all(map(reads_as_range, words)):
            given["board"] = "--board"
    lead = next((name for name in KINDS if name in given), None)
    unwanted = [name for name in given if name not in (*FOR_ANY, *KINDS.get(lead or "", ()))]
    if lead:
        refuse_with(given, lead, unwanted)
    elif unwanted:
        raise CommandError(
            "%(option)s needs a spot or a chart: add --board, --open or --blinds",
            option=given[unwanted[0]],
        )
    return lead


def reads_as_range(text: str) -> bool:
    try:
        poker.Range(text)
    except poker.PokerError:
        return False
    return True
