"""The document that a table is saved as."""

from typing import Any

from ceelo_domain.game import Game
from ceelo_domain.record import json_form
from ceelo_domain.rounds import Round, RoundInPlay

FORMAT = "ceelo-table"
VERSION = 2


def document_of(game: Game) -> dict[str, Any]:
    document = {
        "format": FORMAT,
        "version": VERSION,
        "rules": game.rules.to_dict(),
        "players": [player.to_dict() for player in game.players],
        "rounds_played": game.rounds_played,
        "history": [finished_record(finished) for finished in game.history],
        "transfers": list(game.transfers),
        "round": None if game.stopped else open_record(game.round),
    }
    if game.generator:
        # As text, because JavaScript would round a number of 64 bits.
        document["generator"] = f"{game.generator.state:016x}"
    return document


def finished_record(finished: Round) -> dict[str, Any]:
    return {
        "transfers": list(finished.transfers),
        "banker": finished.verdict.banker,
        "stakes": list(finished.stakes),
        "ties": [json_form(tie.throws) for tie in finished.ties],
        "throws": json_form(finished.verdict.throws),
        "gains": list(finished.gains),
    }


def open_record(play: RoundInPlay) -> dict[str, Any]:
    return {
        "banker": play.banker,
        "stakes": list(play.stakes),
        "ties": [json_form(tie.throws) for tie in play.ties],
        "throwers": list(play.throwers),
        "throws": json_form(tuple(play.throws)),
        "misses": play.misses,
    }
