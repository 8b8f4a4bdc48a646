"""`croupier battle play`."""

import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from battle_domain import DEFAULT_HEALTH, Battle, live_odds, odds_history
from croupier_cli.battle.drawing import draw_odds, draw_round
from croupier_cli.battle.options import DeckFile, Health, load_deck
from croupier_cli.battle.phrases import YES, phrase
from croupier_cli.labels import QUIT
from croupier_cli.options import Json, Lang, Seed
from croupier_cli.terminal import ask, out, print_json, progress_bar, say


def play(
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="NAME", help="Both players, or neither.", show_default=False),
    ] = None,
    file: DeckFile = None,
    health: Health = DEFAULT_HEALTH,
    auto: Annotated[bool, typer.Option("--auto", help="Play through without stopping.")] = False,
    seed: Seed = None,
    as_json: Json = False,
    lang: Lang = "",
) -> None:
    """Play a battle, a round for each Enter, and watch the odds swing."""
    deck = None if file is None else load_deck(file, lang)
    while True:
        battle = Battle.deal(deck, seed=seed, health=health, names=names or None, lang=lang)
        if as_json:
            print_json(battle.play().to_dict() | odds_history(battle).to_dict())
            return
        finished = show_battle(battle, health, auto, lang)
        say(phrase(lang, "replay", command=replay_command(battle, file, health)), "dim")
        if not finished or not wants_another(auto, lang):
            return
        out.print()
        seed = None if seed is None else seed + 1


def show_battle(battle: Battle, health: int, auto: bool, lang: str) -> bool:
    """Play the battle out, then reveal it round by round. Return False if the user quits."""
    result = battle.play()
    with progress_bar(phrase(lang, "reckoning")) as report:
        history = odds_history(battle, progress=report)
    odds_after = {odds.round: odds for odds in history.odds}

    say(phrase(lang, "opening", seed=result.seed), "bold")
    draw_odds(odds_after[0], lang)
    for played in result.rounds:
        if not auto and ask(phrase(lang, "next_round", number=played.number)).casefold() in QUIT:
            return False
        draw_round(played, health, lang)
        # The history of a very long battle skips rounds, which only `--auto` is too quick to miss.
        if played is not result.rounds[-1] and (played.number in odds_after or not auto):
            draw_odds(odds_after.get(played.number) or live_odds(battle, after=played.number), lang)
    out.print()
    say(result.explain(lang), "bold green")
    if history.turning_point:
        say(history.turning_point.explain(lang))
    return True


def replay_command(battle: Battle, file: Path | None, health: int) -> str:
    words = ["croupier", "battle", "play", "--seed", str(battle.seed)]
    if file is not None:
        words += ["--deck", str(file)]
    if health != DEFAULT_HEALTH:
        words += ["--health", str(health)]
    return shlex.join(words)


def wants_another(auto: bool, lang: str) -> bool:
    # With the output sent to a file or a pager, the person at the keyboard would see no question.
    if auto and sys.stdin and sys.stdin.isatty() and not sys.stdout.isatty():
        return False
    return ask(phrase(lang, "again")).casefold() in YES
