"""Reading the time that a hand's heading gives."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from poker_domain.histories.times import (
    HOUR,
    RecordedTime,
    possible_times,
    time_at_offset,
    time_in_zone,
    unreadable_time,
)

TIME = re.compile(
    r"(\d{4})[/.-](\d\d?)[/.-](\d\d?)(?:(?: -|,)? +|T)"
    r"(\d\d?):(\d\d?)(?::(\d\d?)(?:\.\d+)?)?(?![\d:.])"
    r"(?: ?([AaPp])[Mm]\b)? *\(?([\w/:+-]*\w)?\)?"
)
# Two other orders, which `read_time` turns into that one.
DAY_FIRST = re.compile(r"^(\d\d?)[ /.-](\d\d?)[ /.-](\d{4})")
YEAR_LAST = re.compile(r"\w+,? *(\w{3})\w* +(\d\d?),? +([\d:]+ (?:\S+ )?)(\d{4})")
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
# What follows the stakes, if it may be a time.
ENDING = re.compile(r"\) *[-\N{EN DASH}\N{EM DASH}] *([^()]*\d[^()]*(?:\(\D*\))?)$")
# Every zone is a whole number of these from UTC, and at most 14 hours.
QUARTER_HOUR, FURTHEST = timedelta(minutes=15), 14 * HOUR


def split_time(text: str) -> tuple[str, RecordedTime]:
    """Return what comes before the time, and the time."""
    # A tournament's name may hold a date too, so the search starts from the stakes.
    ending = ENDING.search(text)
    if not (first := TIME.search(text, ending.start(1) if ending else 0)):
        if not ending:
            return text, RecordedTime()
        return text[: ending.start(1)], unreadable_time(ending[1])
    before, second = text[: first.start()], TIME.search(text, first.end())
    try:
        clock = read_clock(first)
        time = second and time_by_both(clock, first[8], read_clock(second), second[8])
    except ValueError:
        return before, unreadable_time(text[first.start() :])
    return before, time or time_in_zone(clock, first[8])


def read_time(given: str) -> RecordedTime:
    """Read "2024/03/01 20:00:00", "01 03 2024 20:00:00" or "Fri Mar 01 20:00:00 CET 2024"."""
    text = DAY_FIRST.sub(r"\3/\2/\1", given)
    if (named := YEAR_LAST.fullmatch(text)) and named[1].lower() in MONTHS:
        text = f"{named[4]}/{MONTHS.index(named[1].lower()) + 1}/{named[2]} {named[3]}"
    if written := TIME.match(text):
        with suppress(ValueError):
            # The zone is that of the player's computer, so it is no fault if we cannot place it.
            clock, label = read_clock(written), written[8]
            return time_in_zone(clock, label if possible_times(clock, label) else None)
    return unreadable_time(given)


def read_clock(written: re.Match[str]) -> datetime:
    year, month, day, hour, minute, second = map(int, written.groups("0")[:6])
    if written[7] and hour <= 12:
        hour = hour % 12 + (12 if written[7] in "Pp" else 0)
    return datetime(year, month, day, hour, minute, second)


def time_by_both(
    clock: datetime, label: str | None, site_clock: datetime, site_label: str | None
) -> RecordedTime | None:
    """PokerStars gives the player's time and then its own, which settles the player's offset."""
    moments = [time.moment for time in possible_times(site_clock, site_label) if time.moment]
    for time in possible_times(clock, label):
        if time.moment in moments:
            return time
    if not moments:
        return None
    offset = round((clock.replace(tzinfo=UTC) - moments[0]) / QUARTER_HOUR) * QUARTER_HOUR
    return time_at_offset(clock, label, offset) if abs(offset) <= FURTHEST else None
