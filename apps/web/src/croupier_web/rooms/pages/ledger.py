"""The end of the night: who is up or down, and who pays whom."""

import asyncio

from fastapi import APIRouter, Request, Response

from croupier_web.http.language import language_of
from croupier_web.http.pages import READ, render
from croupier_web.rooms.callers import RoomCaller
from croupier_web.rooms.live import LiveRoom
from croupier_web.rooms.pages.scenes import seconds_to_verdict
from croupier_web.rooms.room import Room

router = APIRouter(prefix="/rooms/{room}")


@router.api_route("/ledger", methods=READ)
async def show(request: Request, caller: RoomCaller) -> Response:
    ledger = room_on_show(caller.live).game.table.ledger()
    return render(request, "rooms/ledger.html", room=caller.live.room, ledger=ledger)


@router.api_route("/ledger.csv", methods=READ)
async def download(request: Request, caller: RoomCaller) -> Response:
    await wait_for_verdict(caller.live)
    ledger = caller.live.room.game.table.ledger()
    headers = {"Content-Disposition": 'attachment; filename="ledger.csv"'}
    return Response(ledger.to_csv(language_of(request)), 200, headers, "text/csv")


def room_on_show(live: LiveRoom) -> Room:
    """Return the room without the result of an all-in that the pages are still dealing."""
    return live.before_result if seconds_to_verdict(live) else live.room


async def wait_for_verdict(live: LiveRoom) -> None:
    """A ledger that people settle by must neither give away an all-in nor leave it out."""
    await asyncio.sleep(seconds_to_verdict(live))
