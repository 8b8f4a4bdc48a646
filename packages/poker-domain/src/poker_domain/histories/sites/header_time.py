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
# The other orders, which `read_time` turns into that one. A month is a number or a name.
DATE_FIRST = re.compile(
    r"(?:[^\W\d]+,? *)?(\d{1,4})[-/. ]+(\w{1,10})[-/. ]+(\d{1,4})\.?,?[ T]+"
    r"(\d\d?)[:.](\d\d?)[:.]?(.*)"
)
MONTH_FIRST = re.compile(r"([^\W\d]+) (\d\d?),? (\d{4})")
YEAR_LAST = re.compile(r".*?([^\W\d]+)\.? +(\d\d?),? +(\d[\d:]+(?: [AP]M)?)(?: (\S+)| .*)? (\d{4})")
# How each month's name starts, in the languages that the sites' programs use most.
MONTHS = (
    "jan|ene|gen|янв", "f[eé][bv]|фев", "m[aä]r(?!r)|maa|mr[tz]|мар", "a[pbv]r|апр",
    "ma[yigj]|mei|ма[йя]", "jun|juin|giu|июн", "jul|juil|lug|июл", "aug|ago|ao[uû]|авг",
    "se[pt]|сен", "o[cktu]t|окт", "nov|ноя", "d[eé][cz]|dic|дек",
)  # fmt: skip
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
    """Read "2024/03/01 20:00:00", "01-Mar-24 20.00" or "Fri Mar 01 20:00:00 CET 2024"."""
    text = given
    if date := DATE_FIRST.fullmatch(MONTH_FIRST.sub(r"\2 \1 \3", given)):
        text = with_year_first(*date.groups())
    elif date := YEAR_LAST.fullmatch(given):
        name, day, time, zone, year = date.groups("")
        text = f"{year}/{month_number(name)}/{day} {time} {zone}"
    if written := TIME.match(text):
        with suppress(ValueError):
            # The zone is that of the player's computer, so it is no fault if we cannot place it.
            clock, label = read_clock(written), written[8]
            return time_in_zone(clock, label if possible_times(clock, label) else None)
    return unreadable_time(given) if given else RecordedTime()


def with_year_first(first: str, name: str, last: str, hour: str, minute: str, rest: str) -> str:
    """Unless the year is first, the day is, but for an American date or one that cannot be so."""
    year, day = map(int, (first, last) if len(first) == 4 else (last, first))
    month, has_twelve_hours = month_number(name), rest.upper().endswith(("AM", "PM"))
    if len(first) < 4 and name.isdigit() and day <= 12 and (month > 12 or has_twelve_hours):
        day, month = month, day
    seconds = rest if rest[:1].isdigit() else f"0{rest}"
    return f"{year + 2000 * (year < 100)}/{month}/{day} {hour}:{minute}:{seconds}"


def month_number(name: str) -> int:
    """Return 0 for a word that names no month."""
    starts = (at for at, start in enumerate(MONTHS, 1) if re.match(start, name, re.IGNORECASE))
    return int(name) if name.isdecimal() else next(starts, 0)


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
