"""A room that is in memory: one change at a time, its listeners, its bots and its clock."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from dataclasses import dataclass, field, replace
from functools import partial
from http import HTTPStatus
from typing import Any, NamedTuple

from croupier_web.http.errors import RequestError
from croupier_web.http.workload import move_work
from croupier_web.limits import ARRIVALS_A_ROOM, MOVES_A_SEAT, RETRY_SECONDS
from croupier_web.rooms import moves
from croupier_web.rooms.absence import HostWatch
from croupier_web.rooms.games import PokerGame
from croupier_web.rooms.rates import TokenBucket
from croupier_web.rooms.room import Room
from croupier_web.rooms.store import Save, StorageError, Store
from poker_domain import TournamentView

# A bot waits, so that people can follow its moves, and for longer while a result is on show.
BOT_SECONDS = 0.7
BOT_SECONDS_AFTER_RESULT = 3.0
# A crash gives back at most this much of a level's time.
LEVEL_SAVE_SECONDS = 5.0

Change = Callable[[Room], None]


class LevelClock(NamedTuple):
    """What is left of a tournament's level or break."""

    seconds: float
    is_running: bool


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
        self.deadline: float | None = None  # When the clock runs out.
        self.shared: dict[Any, Any] = {}  # JSON and HTML of this version, for all listeners.
        # The number of the hand or version whose odds were last asked for, and those odds.
        self.odds: tuple[object, asyncio.Future[Any]] | None = None
        self._lock = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self._is_closed = False
        # For each action that does not depend on the table, the version that it last made.
        self._done_at: dict[Hashable, int] = defaultdict(lambda: room.version)
        self._host = HostWatch(room, self._show_absence)
        self.opening_next = asyncio.Lock()  # So that two who play again open only one room.
        self._tournament = room.game.tournament
        self._level_timer: asyncio.TimerHandle | None = None
        self._set_timer()
        self._set_level_timer()

    @property
    def level_clock(self) -> LevelClock | None:
        room, tournament = self.room, self._tournament
        if not tournament or tournament.seconds_left is None:
            return None
        is_running = tournament.is_clock_running and not room.paused
        passed = time.monotonic() - room.made_at if is_running else 0
        return LevelClock(max(tournament.seconds_left - passed, 0), is_running)

    @property
    def seconds_left(self) -> float | None:
        return self.deadline and round(max(self.deadline - time.monotonic(), 0), 1)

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
        async with self._lock:
            oldest = self._done_at[action] if action else self.room.version
            if version is not None and not oldest <= version <= self.room.version:
                raise stale()
            draft = self.room.draft()
            change(draft)
            await self._commit(draft)
            if action:
                self._done_at[action] = draft.version
            return draft

    async def delete(self, check: Callable[[Room], None]) -> None:
        """Delete the room from the disk, unless `check` refuses it as it then stands."""
        async with self._lock:
            check(self.room)
            await self.store.delete(self.room.id)

    async def run_level_clock(self) -> None:
        """End a level whose time is up. Otherwise save the time, which makes no new version."""
        async with self._lock:
            if not ((clock := self.level_clock) and clock.is_running):
                return
            room, draft = self.room, self.room.draft()
            try:
                if stage_of(draft.game.tournament) != stage_of(self._tournament):
                    await self._commit(draft)
                else:
                    await self.store.save(Save(room.id, room.version, draft.to_json(), step=0))
                self._set_level_timer()
            except (StorageError, RequestError):
                self._set_level_timer(at_least=RETRY_SECONDS)

    def close(self) -> None:
        self._is_closed = True
        self._host.close()
        for timer in filter(None, (self._timer, self._level_timer)):
            timer.cancel()
        for task in self._tasks:  # A bot that is still thinking would save to a closed store.
            task.cancel()
        for listener in self.listeners:
            listener.close()

    async def _commit(self, draft: Room) -> None:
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
        if awaited(room) != awaited(before):
            self._set_timer()
        self._tournament = room.game.tournament
        self._set_level_timer()
        self._wake_listeners()

    def _wake_listeners(self) -> None:
        for listener in self.listeners:
            listener.has_news.set()

    def _show_absence(self) -> None:
        is_silent, is_idle = self._host.silence.has_run_out, self._host.idleness.has_run_out
        self.room = replace(self.room, host_is_silent=is_silent, host_is_idle=is_idle)
        self.shared = {}
        self._wake_listeners()

    def _set_timer(self) -> None:
        room, now = self.room, time.monotonic()
        if self._timer:
            self._timer.cancel()
        self.deadline = None
        if moves.is_bots_turn(room):
            # A round of dice follows the last by itself, whereas a person deals each hand.
            result_shown = self.result_at + BOT_SECONDS_AFTER_RESULT - now
            self._play_after(
                max(BOT_SECONDS, result_shown * (room.kind == "ceelo")), moves.play_bot
            )
        elif room.settings.clock and not room.paused and room.game.turn in room.members:
            self.deadline = now + room.settings.clock
            self._play_after(room.settings.clock, moves.time_out)

    def _set_level_timer(self, at_least: float = 0) -> None:
        if self._level_timer:
            self._level_timer.cancel()
        if (clock := self.level_clock) and clock.is_running:
            seconds = max(min(clock.seconds, LEVEL_SAVE_SECONDS), at_least)
            self._level_timer = self._start_after(seconds, self.run_level_clock)

    def _play_after(self, seconds: float, move: Change) -> None:
        self._timer = self._start_after(seconds, partial(self._play, move, awaited(self.room)))

    def _start_after(
        self, seconds: float, work: Callable[[], Coroutine[None, None, None]]
    ) -> asyncio.TimerHandle | None:
        def start() -> None:
            task = asyncio.create_task(work())
            self._tasks.add(task)  # The event loop keeps only a weak reference.
            task.add_done_callback(self._tasks.discard)

        return None if self._is_closed else asyncio.get_running_loop().call_later(seconds, start)

    async def _play(self, move: Change, moment: object) -> None:
        """No change waits while a bot thinks. If one comes meanwhile, the bot thinks again."""
        try:
            while awaited(before := self.room) == moment:
                draft = before.draft()
                await move_work(partial(move, draft))
                async with self._lock:
                    if self.room is before:
                        await self._commit(draft)
                        return
        except StorageError:
            self._play_after(RETRY_SECONDS, move)
        except RequestError:
            self._set_timer()
        except Exception:
            logging.getLogger(__name__).exception("A bot or the clock could not move")


def stage_of(tournament: TournamentView | None) -> object:
    return tournament and (tournament.level, tournament.on_break)


def host_token_hash(room: Room) -> str:
    return room.members[room.host].token_hash


def awaited(room: Room) -> object:
    """Say what the room is waiting for. While this stays the same, a timer keeps running."""
    return room.plays, room.game.turn, room.paused, room.settings.clock, moves.is_bots_turn(room)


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
