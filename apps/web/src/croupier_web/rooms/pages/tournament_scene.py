"""A tournament on a room's page: what everyone sees of it, and what each player may do."""

from typing import Literal, NamedTuple

from croupier_web.rooms.room import Room
from poker_domain import (
    Player,
    Table,
    TournamentEntry,
    TournamentLedger,
    TournamentView,
    write_amount,
)

# While a deal is proposed, one is "voting", has "agreed", or is "watching_vote". While the end
# hangs on a rebuy, one is "awaited", or is "waiting" for those who are.
EntrantState = Literal[
    "playing", "break", "voting", "agreed", "watching_vote", "awaited", "waiting", "over"
]


class TournamentScene(NamedTuple):
    view: TournamentView
    players: dict[str, Player]  # Those at the table.
    places: dict[str, int]
    results: list[TournamentEntry]  # Once it is over.


class Entrant(NamedTuple):
    """One player's part in the tournament, for their dock."""

    state: EntrantState
    place: int = 0  # Once it is final.
    is_out: bool = False
    rebuys: str = ""  # Until when one may rebuy, if one is out and may.
    cost: str = ""  # Of a rebuy, if it is money.
    payout: str = ""  # In the deal that is proposed.
    only_bots_left: bool = False
    room_id: str = ""


def tournament_scene(room: Room) -> TournamentScene | None:
    table = room.game.table
    if not (isinstance(table, Table) and (view := table.tournament)):
        return None
    ledger = table.ledger() if view.is_over else None
    results = ledger.by_place() if isinstance(ledger, TournamentLedger) else []
    players = {player.name: player for player in table.players}
    return TournamentScene(view, players, table.places, results)


def entrant_of(room: Room, scene: TournamentScene, name: str, lang: str) -> Entrant:
    view, chop = scene.view, scene.view.chop
    place = scene.places.get(name, 0)
    payouts = dict(zip(chop.names, chop.payouts, strict=True)) if chop else {}
    still_in = [each for each in scene.players.values() if not each.place]
    state: EntrantState
    if view.is_over:
        state = "over"
    elif chop:
        state = (
            "voting" if name in chop.waiting else "agreed" if name in payouts else "watching_vote"
        )
    elif view.awaited:
        state = "awaited" if name in view.awaited else "waiting"
    else:
        state = "break" if view.on_break and not room.game.turn else "playing"
    return Entrant(
        state,
        place=0 if view.rebuys_until or view.takes_newcomers else place,
        is_out=bool(place),
        rebuys=view.explain_entry(lang) if place and view.rebuys_until else "",
        cost=write_amount(lang, view.buy_in) if view.buy_in else "",
        payout=write_amount(lang, payouts[name]) if name in payouts else "",
        only_bots_left=bool(place) and not room.game.turn and all(each.bot for each in still_in),
        room_id=room.id,
    )
