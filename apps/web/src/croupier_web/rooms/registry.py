"""All of a server's rooms. Each is read from the disk when it is first asked for."""

import asyncio
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus
from pathlib import Path

from croupier_web.http.errors import RequestError
from croupier_web.limits import MAX_ROOMS, ROOMS_A_CALLER
from croupier_web.rooms.live import LiveRoom, no_such_room
from croupier_web.rooms.rates import TokenBucket
from croupier_web.rooms.room import Room
from croupier_web.rooms.store import Save, StorageError, Store
from croupier_web.rooms.tokens import ROOM_ID

# How often idle rooms are looked for, and how long one that nobody asks for stays in memory.
TIDY_SECONDS = 900


class Registry:
    def __init__(self, folder: Path) -> None:
        self.store = Store(folder)
        self.live: dict[str, LiveRoom] = {}
        self.listeners = 0
        self.openings: dict[str, TokenBucket] = defaultdict(lambda: TokenBucket(*ROOMS_A_CALLER))

    async def add(self, room: Room, caller: str) -> None:
        self.openings[caller].take()
        if not await self.store.save(Save(room.id, room.version, room.to_json())):
            raise RequestError(
                "this server already holds %(limit)s rooms, which is the most",
                status=HTTPStatus.SERVICE_UNAVAILABLE,
                limit=MAX_ROOMS,
            )
        self.live[room.id] = LiveRoom(room, self.store)

    async def find(self, room_id: str) -> LiveRoom:
        if room_id not in self.live:
            found = await self.store.load(room_id) if ROOM_ID.fullmatch(room_id) else None
            if found is None:
                raise no_such_room()
            if room_id not in self.live:  # Another request may have loaded it meanwhile.
                self.live[room_id] = LiveRoom(Room.from_json(room_id, *found), self.store)
        live = self.live[room_id]
        live.used_at = time.monotonic()
        return live

    async def tidy(self) -> None:
        """Delete the rooms that have expired, and free the memory of those that are not in use."""
        expired: list[str] = []
        with suppress(StorageError):  # The next request that needs the disk will say so.
            expired = await self.store.expire()
        cutoff = time.monotonic() - TIDY_SECONDS
        for room_id, live in list(self.live.items()):
            if room_id in expired or (live.used_at < cutoff and not live.listeners):
                self.live.pop(room_id).close()
        for caller in [caller for caller, rate in self.openings.items() if not rate.in_use()]:
            del self.openings[caller]

    def end_streams(self) -> None:
        for live in self.live.values():
            for listener in live.listeners:
                listener.close()

    @asynccontextmanager
    async def running(self, _: object) -> AsyncIterator[None]:
        """The application's lifespan."""

        async def keep_tidy() -> None:
            while True:
                await self.tidy()
                await asyncio.sleep(TIDY_SECONDS)

        tidying = asyncio.create_task(keep_tidy())
        try:
            yield
        finally:
            tidying.cancel()
            while self.live:
                self.live.popitem()[1].close()
            await self.store.close()
