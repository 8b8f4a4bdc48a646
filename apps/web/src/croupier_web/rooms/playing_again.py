"""After a tournament, the next is played in a room of its own, so that each keeps its ledger."""

from fastapi import Request

from croupier_web.http.errors import RequestError
from croupier_web.rooms import moves, seating
from croupier_web.rooms.callers import Caller, add_room, registry_of
from croupier_web.rooms.live import LiveRoom
from croupier_web.rooms.room import Room
from croupier_web.rooms.tokens import new_token


async def play_again(request: Request, caller: Caller) -> tuple[str, str]:
    """Seat the caller in the next room, and return its id and their token.

    Whoever asks first opens it, as its host. Nobody is entered without asking, since that costs.
    """
    name, room = caller.player(), caller.live.room
    moves.check_not_removed(room, name)
    if not (room.game.tournament and room.game.tournament.is_over):
        raise RequestError("only a tournament that is over can be played again")
    caller.live.moves[name].take()
    async with caller.live.opening_next:
        if following := await next_room(request, caller.live.room):
            return following.room.id, await Caller(following, None).arrive(seating.join, name)
        token, bots = new_token(), sum(seat.is_bot for seat in room.game.seats)
        opened = seating.new_room(room.kind, name, token, room.settings.of(room.kind), bots)
        await add_room(request, opened)

        def link(draft: Room) -> None:
            draft.next_room = opened.id
            draft.announce("%(by)s opens the next tournament", by=name)

        await caller.live.change(link)
        return opened.id, token


async def next_room(request: Request, room: Room) -> LiveRoom | None:
    try:
        return await registry_of(request).find(room.next_room)
    except RequestError:  # There is none yet, or it was deleted.
        return None
