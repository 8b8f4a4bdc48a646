"""The end of the night: who is up or down, and who pays whom."""

from fastapi import APIRouter, Request, Response

from croupier_web.http.language import language_of
from croupier_web.http.pages import READ, render
from croupier_web.rooms.callers import RoomCaller

router = APIRouter(prefix="/rooms/{room}")


@router.api_route("/ledger", methods=READ)
async def show(request: Request, caller: RoomCaller) -> Response:
    room = caller.live.room
    return render(request, "rooms/ledger.html", room=room, ledger=room.game.table.ledger())


@router.api_route("/ledger.csv", methods=READ)
async def download(request: Request, caller: RoomCaller) -> Response:
    ledger = caller.live.room.game.table.ledger()
    headers = {"Content-Disposition": 'attachment; filename="ledger.csv"'}
    return Response(ledger.to_csv(language_of(request)), 200, headers, "text/csv")
