"""The end of the night: who is up or down, and who pays whom."""

from fastapi import APIRouter, Request, Response

from croupier_web.http.language import language_of
from croupier_web.http.pages import READ
from croupier_web.rooms.callers import caller_of
from croupier_web.rooms.pages.table import private_page
from croupier_web.rooms.streams import NO_STORE

router = APIRouter(prefix="/rooms/{room}")


@router.api_route("/ledger", methods=READ)
async def show(request: Request) -> Response:
    room = (await caller_of(request)).live.room
    return private_page(request, "rooms/ledger.html", room=room, ledger=room.game.table.ledger())


@router.api_route("/ledger.csv", methods=READ)
async def download(request: Request) -> Response:
    ledger = (await caller_of(request)).live.room.game.table.ledger()
    headers = NO_STORE | {"Content-Disposition": 'attachment; filename="ledger.csv"'}
    return Response(ledger.to_csv(language_of(request)), 200, headers, "text/csv")
