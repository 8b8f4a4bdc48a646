"""The rooms in which a browser has sat, for the home page to lead back to.

A seat's cookie goes only to its own room, so another cookie lists the rooms.
"""

from contextlib import suppress

from fastapi import Request, Response

from croupier_web.http.pages import set_cookie
from croupier_web.limits import MAX_OWN_ROOMS
from croupier_web.rooms.registry import Registry
from croupier_web.rooms.room import Room
from croupier_web.rooms.store import StorageError
from croupier_web.rooms.tokens import ROOM_ID

COOKIE = "rooms"


def remembered_ids(request: Request) -> list[str]:
    return ROOM_ID.findall(request.cookies.get(COOKIE, ""))[:MAX_OWN_ROOMS]


def remember_room(request: Request, response: Response, room_id: str) -> None:
    ids = [room_id, *(other for other in remembered_ids(request) if other != room_id)]
    listed = ".".join(ids[:MAX_OWN_ROOMS])
    set_cookie(request, response, COOKIE, listed)


async def own_rooms(request: Request, registry: Registry) -> list[Room]:
    """List those that still exist, the latest first. Reading one does not start its clock."""
    rooms = []
    with suppress(StorageError):  # The rest of the home page needs no disk.
        for room_id in remembered_ids(request):
            if live := registry.live.get(room_id):
                rooms.append(live.room)
            elif found := await registry.store.load(room_id):
                rooms.append(Room.from_json(room_id, *found))
    return rooms
