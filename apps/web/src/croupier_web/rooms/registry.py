"""All of a server's rooms. Each is read from the disk when it is first asked for."""

import asyncio
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path

from croupier_web.limits import ROOMS_A_CALLER
from croupier_web.rooms.live import LiveRoom, no_such_room
from croupier_web.rooms.rates import TokenBucket
from croupier_web.rooms.room import Room
from croupier_web.rooms.space import Space
from croupier_web.rooms.store import FolderInUseError, Save, StorageError, Store, locked
from croupier_web.rooms.tokens import ROOM_ID

# How long a room that nobody asks for stays in memory.
TIDY_SECONDS = 900


class Registry:
    def __init__(self, folder: Path, megabytes: float) -> None:
        self.store = Store(folder)
        self.space = Space(self.store, megabytes)
        self.live: dict[str, LiveRoom] = {}
        self.listeners = 0
        self.openings: dict[str, TokenBucket] = defaultdict(lambda: TokenBucket(*ROOMS_A_CALLER))

    async def add(self, room: Room, caller: str) -> None:
        self.openings[caller].take()
        await self.make_space(room)
        await self.store.save(Save(room.id, room.version, room.to_json()))
        self.live[room.id] = LiveRoom(room, self.store, self.make_space)

    async def make_space(self, draft: Room) -> None:
        """Make space for a new room or its next hand, and warn its players. Raise if it is full."""
        if self.space.level != "free":
            watched = {room_id for room_id, live in self.live.items() if live.listeners}
            for room_id in await self.space.reclaim({draft.id, *watched}):
                self.forget(room_id)
        self.space.tell_owner()
        self.space.check()
        if self.space.level == "nearly_full":
            draft.announce(
                "This server’s space for rooms is nearly full."
                " When it is, no room opens and no hand of poker is dealt."
            )

    def forget(self, room_id: str) -> None:
        if live := self.live.pop(room_id, None):
            live.close()

    async def find(self, room_id: str) -> LiveRoom:
        if room_id not in self.live:
            found = await self.store.load(room_id) if ROOM_ID.fullmatch(room_id) else None
            if found is None:
                raise no_such_room()
            if room_id not in self.live:  # Another request may have loaded it meanwhile.
                self.live[room_id] = LiveRoom(
                    Room.from_json(room_id, *found), self.store, self.make_space
                )
        live = self.live[room_id]
        live.used_at = time.monotonic()
        return live

    def tidy(self) -> None:
        """Free the memory of the rooms that are not in use."""
        cutoff = time.monotonic() - TIDY_SECONDS
        for room_id, live in list(self.live.items()):
            if live.used_at < cutoff and not live.listeners:
                self.forget(room_id)
        for caller in [caller for caller, rate in self.openings.items() if not rate.in_use()]:
            del self.openings[caller]

    def end_streams(self) -> None:
        for live in self.live.values():
            for listener in live.listeners:
                listener.close()

    @asynccontextmanager
    async def running(self, _: object) -> AsyncIterator[None]:
        """The application's lifespan. It does not start while another process has the folder."""

        async def keep_tidy() -> None:
            while True:
                self.tidy()
                await asyncio.sleep(TIDY_SECONDS)

        with ExitStack() as held:
            try:
                held.enter_context(locked(self.store.path.parent))
                self.store.check()
            except FolderInUseError:
                raise
            except StorageError:
                pass  # The first request that needs the disk will say so.
            tidying = asyncio.create_task(keep_tidy())
            try:
                yield
            finally:
                tidying.cancel()
                await asyncio.gather(*[live.levels.save_time() for live in self.live.values()])
                while self.live:
                    self.live.popitem()[1].close()
                await self.store.close()
