"""The button that leads from a finished tournament to the next."""

from fastapi import APIRouter, Request, Response

from croupier_web.http.errors import REFUSALS
from croupier_web.http.pages import redirect
from croupier_web.rooms.callers import RoomCaller, give_cookie
from croupier_web.rooms.playing_again import next_room, play_again

router = APIRouter(prefix="/rooms/{room}")


@router.post("/again")
async def again(request: Request, caller: RoomCaller) -> Response:
    try:
        room_id, token = await play_again(request, caller)
    except REFUSALS:
        # Either the caller already has a seat there, or its page will say why they cannot.
        if following := await next_room(request, caller.live.room):
            return redirect(request, f"/rooms/{following.room.id}", [])
        raise
    response = redirect(request, f"/rooms/{room_id}", [])
    give_cookie(request, response, room_id, token)
    return response
