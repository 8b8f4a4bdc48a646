"""`croupier battle play`."""

import os
import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from battle_domain import DEFAULT_HEALTH, Battle, live_odds, odds_history
from croupier_cli.battle.drawing import draw_odds, draw_round
from croupier_cli.battle.options import DeckFile, Health
from croupier_cli.battle.reading import DeckReader, reads_decks
from croupier_cli.files import STANDARD_INPUT
from croupier_cli.language import translatable, translate
from croupier_cli.options import Json, Lang, Seed
from croupier_cli.terminal import ask, ending_with, out, print_json, progress_bar, say, say_note

YES = frozenset({"y", "yes", "s", "si", "sí", "o", "oui"})
HELP = translatable(
    "Both top cards strike at once. A player takes the enemy's damage less their own card's life."
    " Press Enter for the next round, or type q to stop."
)
DECK_SUFFIXES = (".csv", ".tsv", ".json", ".xlsx", ".ods", ".txt")


@reads_decks
def play(
    reader: DeckReader,
    names: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[FILE] [NAME NAME]", help="A deck file, both players' names, or all three."
        ),
    ] = None,
    file: DeckFile = None,
    health: Health = DEFAULT_HEALTH,
    auto: Annotated[bool, typer.Option("--auto", help="Play through without stopping.")] = False,
    seed: Seed = None,
    as_json: Json = False,
    lang: Lang = "",
) -> None:
    """Play a battle, a round for each Enter, and watch the odds swing."""
    names = list(names or ())
    file = file or take_deck_file(names)
    deck = None if file is None else reader.read(file)
    while True:
        battle = Battle.deal(deck, seed=seed, health=health, names=names or None, lang=lang)
        if as_json:
            print_json(battle.play().to_dict() | odds_history(battle).to_dict())
            return
        finished = False
        with ending_with(partial(suggest_replay, reader, battle, file, health)):
            show_battle(battle, health, auto, lang)
            finished = True
        if not finished or not wants_another(auto, lang):
            return
        out.print()
        seed = None if seed is None else seed + 1


def take_deck_file(arguments: list[str]) -> Path | None:
    """Remove and return the deck's file. Of exactly two arguments, it must be a deck on disk."""
    for path, argument in zip(map(Path, arguments), arguments, strict=True):
        signs = (
            path.suffix.lower() in DECK_SUFFIXES,
            os.path.lexists(path) or path == STANDARD_INPUT,
        )
        if all(signs) or (any(signs) and len(arguments) != 2):
            arguments.remove(argument)
            return path
    return None


def show_battle(battle: Battle, health: int, auto: bool, lang: str) -> None:
    """Play the battle out, then reveal it round by round."""
    result = battle.play()
    with progress_bar(lang, "Calculating the odds") as report:
        history = odds_history(battle, progress=report)
    odds_after = {odds.round: odds for odds in history.odds}

    say(translate(lang, "Card battle, seed %(seed)s", seed=result.seed), "bold")
    draw_odds(odds_after[0], lang)
    for played in result.rounds:
        if not auto:
            prompt = translate(lang, "Enter plays round %(number)s, q quits:", number=played.number)
            ask(prompt, translate(lang, HELP))
        draw_round(played, health, lang)
        # A very long battle's history skips rounds. Their odds are computed, except under --auto.
        if played is not result.rounds[-1] and (played.number in odds_after or not auto):
            draw_odds(odds_after.get(played.number) or live_odds(battle, after=played.number), lang)
    out.print()
    say(result.explain(lang), "bold green")
    if history.turning_point:
        say(history.turning_point.explain(lang))


def suggest_replay(reader: DeckReader, battle: Battle, file: Path | None, health: int) -> None:
    words = ["play", "--seed", str(battle.seed)]
    if file is not None:
        words += ["--deck", str(file)]
    if health != DEFAULT_HEALTH:
        words += ["--health", str(health)]
    say_note(reader.lang, "Replay this game: %(command)s", command=reader.command(*words))


def wants_another(auto: bool, lang: str) -> bool:
    # With the output sent to a file or a pager, the person at the keyboard would see no question.
    if auto and sys.stdin and sys.stdin.isatty() and not sys.stdout.isatty():
        return False
    help_text = translate(lang, "Type y for a new battle, or press Enter to stop.")
    return ask(translate(lang, "Play again? [y/N]"), help_text).casefold() in YES
