"""What one player may do for another: the host for anyone, and anyone for an absent host."""

from typing import NamedTuple

from croupier_web.rooms import hosting, moves
from croupier_web.rooms.pages.scenes import Public
from croupier_web.rooms.room import Room


class StandIn(NamedTuple):
    name: str
    awaited: str  # Whom one may move for.
    declines_rebuy: bool  # Whether that is what the move would do.
    absent_host: str = ""
    is_paused: bool = False


def stand_in_of(public: Public, name: str) -> StandIn | None:
    room = public.room
    is_host = name == room.host
    if is_host and not (room.game.has_started and len(room.members) > 1):
        return None
    if not (is_host or hosting.may_stand_in(room, name)):
        return None
    # During an all-in, whose rebuy is awaited would give away who loses it.
    awaited = "" if room.paused or public.is_dealing else moves.awaited_player(room) or ""
    if awaited == name or awaited not in room.members or room.host not in (name, awaited):
        awaited = ""
    declines_rebuy = bool(awaited) and not room.game.turn
    if is_host:
        return StandIn(name, awaited, declines_rebuy)
    return StandIn(name, awaited, declines_rebuy, room.host, room.paused)


def is_urgent(room: Room, offer: StandIn) -> bool:
    """Whether the offer goes in the dock. A host's absence does only once the room needs them."""
    if not offer.absent_host:
        return offer.declines_rebuy
    is_stopped = room.paused or not room.game.has_started or room.host_is_idle
    return is_stopped or bool(offer.awaited or room.claims)
