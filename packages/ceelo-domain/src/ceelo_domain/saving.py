"""The document that a table is saved as."""

from collections.abc import Sequence
from typing import Any

from ceelo_domain.game import Game
from ceelo_domain.lookalikes import name_key
from ceelo_domain.record import json_form
from ceelo_domain.rounds import Round, RoundInPlay
from ceelo_domain.rules import Rules

FORMAT = "ceelo-table"
VERSION = 3


def document_of(game: Game) -> dict[str, Any]:
    document = {
        "format": FORMAT,
        "version": VERSION,
        "rules": game.rules.to_dict(),
        "players": [player.to_dict() for player in game.players],
        "carried_over": [
            [entry.name, entry.bought_in, entry.chips] for entry in game.carried_over.values()
        ],
        "rounds_played": game.rounds_played,
        "history": [finished_record(game, finished) for finished in game.history],
        "transfers": list(game.transfers),
        "round": None if game.stopped else open_record(game, game.round),
    }
    if game.generator:
        # As text, because JavaScript would round a number of 64 bits.
        document["generator"] = f"{game.generator.state:016x}"
    return document


def finished_record(game: Game, finished: Round) -> dict[str, Any]:
    return {
        **differences(game, finished.verdict.rules, finished.verdict.names or ()),
        "transfers": list(finished.transfers),
        "banker": finished.verdict.banker,
        "stakes": list(finished.stakes),
        "ties": [json_form(tie.throws) for tie in finished.ties],
        "throws": json_form(finished.verdict.throws),
        "gains": list(finished.gains),
    }


def open_record(game: Game, play: RoundInPlay) -> dict[str, Any]:
    return {
        **differences(game, play.rules, play.names),
        "players": [seat for seat, chips in enumerate(play.chips) if chips],
        "banker": play.banker,
        "stakes": list(play.stakes),
        "ties": [json_form(tie.throws) for tie in play.ties],
        "throwers": list(play.throwers),
        "throws": json_form(tuple(play.throws)),
        "misses": play.misses,
    }


def differences(game: Game, rules: Rules, names: tuple[str, ...]) -> dict[str, Any]:
    """Return a round's rules and names, each only if the table's are no longer the same."""
    record: dict[str, Any] = {}
    if rules != game.rules:
        record["rules"] = rules.to_dict()
    if names != game.round.names[: len(names)]:
        record["names"] = list(names)
    return record


def rename_players(document: dict[str, Any], names: Sequence[str]) -> None:
    """Give each seat's player a new name, wherever the document names them."""
    new_names = {}
    for player, name in zip(document["players"], names, strict=True):
        new_names[name_key(player["name"])] = player["name"] = name
    for entry in document["carried_over"]:
        entry[0] = new_names.get(name_key(entry[0]), entry[0])
    for record in document["history"]:
        if "names" in record:
            record["names"] = [new_names.get(name_key(name), name) for name in record["names"]]
