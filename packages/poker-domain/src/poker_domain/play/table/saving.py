"""A table as JSON. docs/play.md describes the format, and loading.py reads it."""

import json
from typing import Any

from poker_domain.base.record import jsonable
from poker_domain.play.table.events import GameChoice
from poker_domain.play.table.hand import TableHand
from poker_domain.play.table.state import TableState
from poker_domain.play.table.tournament.saved import tournament_as_json

FORMAT, VERSION = "poker-table", 4


def write_table(state: TableState) -> str:
    tournament, big_blind = state.tournament, state.big_blind
    document = {
        "format": FORMAT,
        "version": VERSION,
        "seed": state.seed,
        "game": GameChoice.of(state.settings).to_dict(),
        "tournament": tournament and tournament_as_json(tournament),
        "hands_dealt": state.hands_dealt,
        "big_blind": big_blind and big_blind._asdict(),
        "hand": state.hand and hand_as_json(state.hand),
    }
    return f'{json.dumps(document).removesuffix("}")}, "players": {state.roster.to_json()}}}'


def write_hand(state: TableState) -> str:
    """Write the part of a table's document that its last hand needs."""
    document = {
        "format": FORMAT,
        "version": VERSION,
        "tournament": state.tournament and {"id": state.tournament.id},
        "hand": state.hand and hand_as_json(state.hand),
    }
    return json.dumps(document)


def hand_as_json(hand: TableHand) -> dict[str, Any]:
    return {
        "game": GameChoice.of(hand.settings).to_dict(),
        "names": hand.names,
        "stacks": jsonable(tuple(hand.stacks.values())),
        "dead_small_blind": hand.dead_small_blind,
        "missed_blinds": hand.missed_blinds,
        "prizes": jsonable(hand.game.prizes or ()),
        "key": hand.key.hex(),
        "moves": hand.moves,
        "away": sorted(hand.away),
    }
