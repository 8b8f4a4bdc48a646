"""The two times of a row. Its clock is the record's own, in seconds. Its tick orders the hands.

A tick is the true time in seconds, and below that the end of the hand's number, for equal times.
"""

from datetime import datetime, timedelta

from poker_domain.histories.history import History

TICKS_A_SECOND = 1 << 24
FIRST_TICK, LAST_TICK = -(1 << 63), (1 << 63) - 1
DAY = 24 * 3600  # No clock is this far from UTC.


def read_clock(time: str | None) -> int:
    """Return the seconds of an ISO date or time. Having none is 0, which is before any."""
    return (datetime.fromisoformat(time) - datetime.min) // timedelta(seconds=1) if time else 0


def write_clock(clock: int) -> str:
    return (datetime.min + timedelta(seconds=clock)).isoformat()


def tick_of(hand: History, clock: int, number: int) -> int:
    """A time without a zone counts as UTC."""
    ahead = hand.moment and hand.moment.utcoffset()
    seconds = clock - (int(ahead.total_seconds()) if ahead else 0)
    return seconds * TICKS_A_SECOND + number % TICKS_A_SECOND
