"""The clock of a tournament's levels and breaks, which runs on while nobody moves."""

import time
from typing import TYPE_CHECKING, NamedTuple

from croupier_web.http.errors import RequestError
from croupier_web.limits import RETRY_SECONDS
from croupier_web.rooms.room import Room
from croupier_web.rooms.store import Save, StorageError
from croupier_web.rooms.timer import Timer
from poker_domain import TournamentView

if TYPE_CHECKING:
    from croupier_web.rooms.live import LiveRoom

# A crash gives back at most this much of a level's time.
LEVEL_SAVE_SECONDS = 5.0


class LevelClock(NamedTuple):
    """What is left of a level or a break."""

    seconds: float
    is_running: bool


class Levels:
    def __init__(self, live: "LiveRoom") -> None:
        self.timer = Timer()
        self._live = live
        self.follow(live.room)

    @property
    def clock(self) -> LevelClock | None:
        room, tournament = self._live.room, self._tournament
        if not tournament or tournament.seconds_left is None:
            return None
        is_running = tournament.is_clock_running and not room.paused
        passed = time.monotonic() - room.made_at if is_running else 0
        return LevelClock(max(tournament.seconds_left - passed, 0), is_running)

    def follow(self, room: Room) -> None:
        """Take note of the room's latest version."""
        self._tournament = room.game.tournament
        self._restart()

    async def save_time(self) -> None:
        """End a level whose time is up. Otherwise save the time, which makes no new version."""
        live = self._live
        async with live.lock:
            if not ((clock := self.clock) and clock.is_running):
                return
            room, draft = live.room, live.room.draft()
            try:
                if stage_of(draft.game.tournament) != stage_of(self._tournament):
                    await live.commit(draft)
                else:
                    await live.store.save(Save(room.id, room.version, draft.to_json(), step=0))
                self._restart()
            except (StorageError, RequestError):
                self._restart(at_least=RETRY_SECONDS)

    def _restart(self, at_least: float = 0) -> None:
        if (clock := self.clock) and clock.is_running:
            seconds = max(min(clock.seconds, LEVEL_SAVE_SECONDS), at_least)
            self.timer.start_after(seconds, self.save_time)
        else:
            self.timer.cancel()


def stage_of(tournament: TournamentView | None) -> object:
    return tournament and (tournament.level, tournament.on_break)
