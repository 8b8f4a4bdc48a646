"""When a room moves by itself: for a bot, or for a player whose clock has run out."""

import logging
import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from croupier_web.http.errors import RequestError
from croupier_web.http.workload import move_work
from croupier_web.limits import RETRY_SECONDS
from croupier_web.rooms import moves
from croupier_web.rooms.room import Room
from croupier_web.rooms.store import StorageError
from croupier_web.rooms.timer import Timer
from poker_domain import StoppedError

if TYPE_CHECKING:
    from croupier_web.rooms.live import LiveRoom

# A bot waits, so that people can follow its moves, and for longer while a result is on show.
BOT_SECONDS = 0.7
BOT_SECONDS_AFTER_RESULT = 3.0

Move = Callable[[Room], None]


class Autoplay:
    def __init__(self, live: "LiveRoom") -> None:
        self.timer = Timer()
        self.deadline: float | None = None  # When a player's clock runs out, by `time.monotonic()`.
        self._live = live
        self._awaited: object = None
        self.follow(live.room)

    def follow(self, room: Room) -> None:
        """Take note of the room's latest version."""
        before, self._awaited = self._awaited, awaited(room)
        if self._awaited != before:
            self._restart(room)

    def _restart(self, room: Room) -> None:
        self.timer.cancel()
        self.deadline, now = None, time.monotonic()
        if moves.is_bots_turn(room):
            # A round of dice follows the last by itself, whereas a person deals each hand.
            result_shown = self._live.result_at + BOT_SECONDS_AFTER_RESULT - now
            seconds = max(BOT_SECONDS, result_shown) if room.kind == "ceelo" else BOT_SECONDS
            self._play_after(seconds, moves.play_bot)
        elif room.settings.clock and not room.paused and room.game.turn in room.members:
            self.deadline = now + room.settings.clock
            self._play_after(room.settings.clock, moves.time_out)

    def _play_after(self, seconds: float, move: Move) -> None:
        self.timer.start_after(seconds, partial(self._play, move, self._awaited))

    async def _play(self, move: Move, moment: object) -> None:
        """No change waits while a bot thinks. If one comes meanwhile, the bot thinks again."""
        live = self._live
        try:
            while self._awaited == moment:
                draft = await after_move(before := live.room, move)
                async with live.lock:
                    if live.room is before:
                        await live.commit(draft)
                        return
        except StorageError:
            if self._awaited == moment:
                self._play_after(RETRY_SECONDS, move)
        except RequestError:
            self._restart(live.room)
        except Exception:
            logging.getLogger(__name__).exception("A bot or the clock could not move")


async def after_move(room: Room, move: Move) -> Room:
    """Return the next version. A bot that thinks past its deadline checks or folds."""
    try:
        await move_work(partial(move, draft := room.draft()))
    except StoppedError:
        draft = room.draft()
        moves.play(draft, draft.game.time_out())
    return draft


def awaited(room: Room) -> object:
    """Say what the room is waiting for. While this stays the same, the timer keeps running."""
    return room.plays, room.game.turn, room.paused, room.settings.clock, moves.is_bots_turn(room)
