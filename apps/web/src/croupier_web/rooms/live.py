"""A room that is in memory: it makes one change at a time, and tells its listeners of each."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field, replace
from http import HTTPStatus
from typing import Any

from croupier_web.http.errors import RequestError
from croupier_web.limits import ARRIVALS_A_ROOM, MOVES_A_SEAT
from croupier_web.rooms.absence import HostWatch
from croupier_web.rooms.autoplay import Autoplay
from croupier_web.rooms.games import PokerGame
from croupier_web.rooms.levels import LevelClock, Levels
from croupier_web.rooms.rates import TokenBucket
from croupier_web.rooms.room import Room
from croupier_web.rooms.store import Save, Store

Change = Callable[[Room], None]


@dataclass(eq=False)
class Listener:
    """An open event stream. A change sets `has_news`, and the stream then sends the latest room.

    Changes are not queued, so a slow connection skips versions and takes no more memory.
    """

    token_hash: str | None
    has_news: asyncio.Event = field(default_factory=asyncio.Event)
    is_closed: bool = False

    def close(self) -> None:
        self.is_closed = True
        self.has_news.set()


class LiveRoom:
    def __init__(
        self, room: Room, store: Store, make_space: Callable[[Room], Awaitable[None]]
    ) -> None:
        self.room, self.store, self._make_space = room, store, make_space
        self.listeners: list[Listener] = []
        self.moves: dict[str, TokenBucket] = defaultdict(lambda: TokenBucket(*MOVES_A_SEAT))
        self.arrivals = TokenBucket(*ARRIVALS_A_ROOM)
        # Each of these times is `time.monotonic()`.
        self.used_at = time.monotonic()
        self.result_at = float("-inf")  # When the last hand or round ended.
        self.before_result = room  # As it stood just before that.
        self.shared: dict[Any, Any] = {}  # JSON and HTML of this version, for all listeners.
        # The number of the hand or version whose odds were last asked for, and those odds.
        self.odds: tuple[object, asyncio.Future[Any]] | None = None
        self.lock = asyncio.Lock()
        # For each action that does not depend on the table, the version that it last made.
        self._done_at: dict[Hashable, int] = defaultdict(lambda: room.version)
        self.opening_next = asyncio.Lock()  # So that two who play again open only one room.
        self._host = HostWatch(room, self._show_absence)
        self._autoplay, self.levels = Autoplay(self), Levels(self)

    @property
    def level_clock(self) -> LevelClock | None:
        return self.levels.clock

    @property
    def seconds_left(self) -> float | None:
        deadline = self._autoplay.deadline
        return deadline and round(max(deadline - time.monotonic(), 0), 1)

    @property
    def host_is_connected(self) -> bool:
        token_hash = host_token_hash(self.room)
        is_listening = any(listener.token_hash == token_hash for listener in self.listeners)
        return is_listening and not self.room.host_is_silent

    def hear_from(self, token_hash: str | None) -> None:
        if token_hash == host_token_hash(self.room):
            self._host.hear()

    async def change(
        self, change: Change, version: int | None = None, action: Hashable = None
    ) -> Room:
        """Make a change to this `version`, or to any. It is on the disk before anyone sees it.

        A change that does not depend on the table names its `action`. An older `version` will
        then do, unless that same action was done since, as by the first half of a double tap.
        """
        async with self.lock:
            oldest = self._done_at[action] if action else self.room.version
            if version is not None and not oldest <= version <= self.room.version:
                raise stale()
            draft = self.room.draft()
            change(draft)
            await self.commit(draft)
            if action:
                self._done_at[action] = draft.version
            return draft

    async def delete(self, check: Callable[[Room], None]) -> None:
        """Delete the room from the disk, unless `check` refuses it as it then stands."""
        async with self.lock:
            check(self.room)
            await self.store.delete(self.room.id)

    def close(self) -> None:
        self._host.close()
        self._autoplay.timer.close()
        self.levels.timer.close()
        for listener in self.listeners:
            listener.close()

    async def commit(self, draft: Room) -> None:
        """Save the next version, and then publish it. The caller holds `lock`."""
        game, hand = draft.game, None
        if isinstance(game, PokerGame) and game.hands_finished > self.room.game.hands_finished:
            hand = game.hands_finished, game.table.hand_to_json()
        before = self.room.game
        if isinstance(game, PokerGame) and not before.turn and (game.turn or hand):
            await self._make_space(draft)
        played = game.hands_finished > 0
        if await self.store.save(Save(draft.id, draft.version, draft.to_json(), played, hand)):
            self._publish(draft)
            return
        # The disk has another version, from a second app or a commit that only seemed to fail.
        if found := await self.store.load(draft.id):
            self._publish(Room.from_json(draft.id, *found))
            raise stale()
        self.close()
        raise no_such_room()

    def _publish(self, room: Room) -> None:
        before, self.room, self.shared = self.room, room, {}
        # These may have changed while the room was being saved.
        room.host_is_silent, room.host_is_idle = before.host_is_silent, before.host_is_idle
        self._host.follow(room)
        if host_token_hash(room) != host_token_hash(before):
            self._host.hear()
        if room.game.hands_finished > before.game.hands_finished:
            self.result_at, self.before_result = time.monotonic(), before
        self._autoplay.follow(room)
        self.levels.follow(room)
        self.wake_listeners()

    def wake_listeners(self) -> None:
        for listener in self.listeners:
            listener.has_news.set()

    def _show_absence(self) -> None:
        is_silent, is_idle = self._host.silence.has_run_out, self._host.idleness.has_run_out
        self.room = replace(self.room, host_is_silent=is_silent, host_is_idle=is_idle)
        self.shared = {}
        self.wake_listeners()


def host_token_hash(room: Room) -> str:
    return room.members[room.host].token_hash


def stale() -> RequestError:
    return RequestError(
        "the table has changed since you saw it, so nothing was done: look again",
        status=HTTPStatus.CONFLICT,
        argument="version",
    )


def no_such_room() -> RequestError:
    return RequestError(
        "there is no such room: check the link, or ask its host whether it was deleted",
        status=HTTPStatus.NOT_FOUND,
    )
