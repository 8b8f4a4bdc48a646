"""What a room does only when it plays a tournament. Each function changes a draft."""

from croupier_web.http.api import renamed
from croupier_web.http.errors import RequestError
from croupier_web.rooms.games import PokerGame
from croupier_web.rooms.log import Events
from croupier_web.rooms.room import Room
from croupier_web.rooms.settings import TOURNAMENT_KEYS, Settings
from poker_domain import Table, Variant

FIXED_AT_START = ("chips", "blinds", "ante", "limit", *TOURNAMENT_KEYS)


def table_of(room: Room, argument: str = "move") -> Table:
    if not (isinstance(room.game, PokerGame) and room.game.table.structure):
        raise RequestError("this room does not play a tournament", argument=argument)
    return room.game.table


def change(room: Room, before: Settings) -> Events:
    """Bring the game into line with the room's new settings, of which some are a tournament's."""
    game, settings = room.game, room.settings
    assert isinstance(game, PokerGame)
    changed = [key for key in FIXED_AT_START if getattr(settings, key) != getattr(before, key)]
    if game.has_started:
        if not before.is_tournament:
            key = next(key for key in changed if key in TOURNAMENT_KEYS)
            raise RequestError(
                "this room plays for cash: open a new one for a tournament", argument=key
            )
        for key in changed:
            if not (key == "limit" and settings.limit == Variant.limit_in_name(settings.variant)):
                raise RequestError(
                    "once a tournament has started, its money, chips and levels cannot change",
                    argument=key,
                )
    elif changed:
        room.game = seated_again(room, game.table)
        return room.game.table.change()
    events = game.table.change(settings.variant, wild=settings.wild or None, runs=settings.runs)
    is_same = all(
        getattr(settings, key) == getattr(before, key) for key in ("variant", "wild", "runs")
    )
    return () if is_same else events


def seated_again(room: Room, old: Table) -> PokerGame:
    """Make a table with the new settings. Those who have left keep their names in its ledger."""
    game = PokerGame.new(room.settings)
    seated = {player.name: player for player in old.players}
    for name in [name for name in room.members if name not in seated]:
        game.table.join(name, room.stack)
        game.table.leave(name)
    for name, player in seated.items():
        with renamed(name="variant"):
            game.table.join(name, room.stack, player.bot, seat=player.seat)
        if player.sitting_out:
            game.table.sit_out(name)
    return game


def next_level(room: Room, by: str) -> None:
    table, tournament = table_of(room, "action"), room.game.tournament
    events = table.next_level()
    if tournament and tournament.on_break:
        room.announce("%(by)s ends the break", by=by)
    else:
        room.announce("%(by)s ends the level", by=by)
    room.log_events(events)


def decline_rebuy(room: Room, name: str, by: str) -> None:
    room.announce("%(by)s declines the rebuy for %(name)s", by=by, name=name)
    room.log_events(table_of(room).sit_out(name))


def propose_deal(room: Room, name: str) -> None:
    if room.members[name].removed:
        raise RequestError("you have left the table: sit in first", argument="move")
    with renamed(name="move"):
        room.log_events(table_of(room).propose_chop(name))


def agree(room: Room, name: str) -> None:
    with renamed(name="move"):
        room.log_events(table_of(room).answer_chop(name))


def refuse(room: Room, name: str) -> None:
    with renamed(name="move"):
        room.log_events(table_of(room).answer_chop(name, agrees=False))


MOVES = {"propose deal": propose_deal, "agree": agree, "refuse": refuse}
