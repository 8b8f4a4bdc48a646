"""The page on which the host deletes a room, after a last look at what it holds."""

from fastapi import APIRouter, Request, Response

from croupier_web.http.pages import READ, redirect, render
from croupier_web.limits import HANDS_AT_A_TIME
from croupier_web.rooms import hosting
from croupier_web.rooms.callers import RoomCaller, delete_room
from croupier_web.rooms.pages.forms import fields_of
from croupier_web.rooms.pages.ledger import wait_for_verdict

router = APIRouter(prefix="/rooms/{room}")


@router.api_route("/delete", methods=READ)
async def confirm(request: Request, caller: RoomCaller) -> Response:
    hosting.check_may_delete(caller.live.room, caller.player())
    await wait_for_verdict(caller.live)
    room = caller.live.room
    return render(
        request,
        "rooms/delete.html",
        room=room,
        ledger=room.game.table.ledger(),
        hands_a_file=HANDS_AT_A_TIME,
    )


@router.post("/delete")
async def delete(request: Request, caller: RoomCaller) -> Response:
    if "confirmed" not in await fields_of(request):
        return await confirm(request, caller)
    await delete_room(request, caller)
    return redirect(request, "/rooms", [("deleted", "1")])
