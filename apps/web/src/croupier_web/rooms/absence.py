"""Noticing that a room's host has gone: their device is silent, or they leave the room waiting."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from croupier_web.limits import HOST_AWAY_SECONDS, HOST_IDLE_SECONDS, HOST_PAUSE_SECONDS
from croupier_web.rooms import moves
from croupier_web.rooms.room import Room


class Wait(NamedTuple):
    """Something that nobody but the host can end. It is the same wait while `subject` is."""

    subject: object
    seconds: float


def wait_for_host(room: Room) -> Wait | None:
    if room.claims:
        seat = room.seat_of(room.host)
        # A host who is dealt in is waited for at their turn. Here the game goes on without them.
        if not seat or seat.sitting_out or not seat.chips:
            return Wait(room.claims[0], HOST_IDLE_SECONDS)
    if room.paused or not room.game.has_started:
        return Wait(room.version, HOST_PAUSE_SECONDS)
    if room.settings.clock and room.game.turn:
        return None
    is_persons_move = moves.awaited_player(room) in room.members
    return Wait(room.version, HOST_IDLE_SECONDS) if is_persons_move else None


class Countdown:
    """Calls `on_change` when its time runs out, and when it is then started again."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        self.has_run_out = False
        self._on_change = on_change
        self._timer: asyncio.TimerHandle | None = None

    def restart(self, seconds: float | None) -> None:
        self.cancel()
        if seconds is not None:
            self._timer = asyncio.get_running_loop().call_later(seconds, self._set, True)
        self._set(False)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _set(self, has_run_out: bool) -> None:
        if has_run_out != self.has_run_out:
            self.has_run_out = has_run_out
            self._on_change()


class HostWatch:
    def __init__(self, room: Room, on_change: Callable[[], None]) -> None:
        self.silence, self.idleness = Countdown(on_change), Countdown(on_change)
        self._wait: Wait | None = None
        self.hear()
        self.follow(room)

    def hear(self) -> None:
        self.silence.restart(HOST_AWAY_SECONDS)

    def follow(self, room: Room) -> None:
        """Take note of the room's latest version."""
        if (wait := wait_for_host(room)) != self._wait:
            self._wait = wait
            self.idleness.restart(wait.seconds if wait else None)

    def close(self) -> None:
        self.silence.cancel()
        self.idleness.cancel()
