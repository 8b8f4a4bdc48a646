"""When a hand was played: by the record's own clock, and as a true moment."""

import re
from datetime import datetime, timedelta, timezone
from functools import lru_cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

from poker_domain.histories.findings import Finding

# The sites keep these abbreviations all year, and move their clocks for summer time.
ZONES = {
    "ET": "America/New_York", "CT": "America/Chicago", "MT": "America/Denver",
    "PT": "America/Los_Angeles", "BRT": "America/Sao_Paulo", "WET": "Europe/Lisbon",
    "CET": "Europe/Paris", "EET": "Europe/Athens", "MSK": "Europe/Moscow", "JST": "Asia/Tokyo",
    "MSD": "Europe/Moscow", "MSKS": "Europe/Moscow", "YEKT": "Asia/Yekaterinburg",
    "YEKST": "Asia/Yekaterinburg", "ART": "America/Argentina/Buenos_Aires",
    "UTC": "UTC", "GMT": "UTC", "Z": "UTC",
}  # fmt: skip
# These say whether it is summer time.
HOURS_AHEAD = {
    "EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7,
    "BST": 1, "WEST": 1, "CEST": 2, "EEST": 3, "MEZ": 1, "MESZ": 2, "BRST": -2, "ICT": 7,
    "AEST": 10, "AEDT": 11, "NZST": 12, "NZDT": 13,
}  # fmt: skip
OFFSET = re.compile(r"(?:UTC|GMT)?([+-])([01]?[0-9]):?([0-5][0-9])?")
IANA_NAME = re.compile(r"[A-Z][\w+-]{1,30}(?:/[\w+-]{1,30}){0,2}", re.ASCII)
HOUR = timedelta(hours=1)


class RecordedTime(NamedTuple):
    clock: str | None = None  # In ISO 8601, by the record's own clock. PHH may give only a date.
    label: str | None = None  # The zone as the record names it, such as "ET".
    zone: str | None = None  # Its IANA name.
    # This has a fixed offset, since Python compares two times in one zone by their clocks alone.
    moment: datetime | None = None
    findings: tuple[Finding, ...] = ()

    def __str__(self) -> str:
        return " ".join(filter(None, [self.clock and self.clock.replace("T", " "), self.label]))


def unreadable_time(given: str) -> RecordedTime:
    return RecordedTime(findings=(Finding("time", given=given),))


def time_in_zone(clock: datetime, label: str | None, zone: str | None = None) -> RecordedTime:
    """Place a time by its IANA `zone`, or else by its `label`. With neither, it has no moment."""
    if not (name := zone or label):
        return RecordedTime(clock.isoformat())
    if times := possible_times(clock, label, zone):
        # In the hour that comes twice, only a label such as "EST" can show that it is the second.
        return next((t for t in times if t.moment and t.moment.tzname() == label), times[0])
    return RecordedTime(clock.isoformat(), name, findings=(Finding("time_zone", given=name),))


def possible_times(
    clock: datetime, label: str | None, zone: str | None = None
) -> list[RecordedTime]:
    """List what a clock may mean: nothing in an unknown zone, and two moments as summer ends."""
    name = zone or label or ""
    if name in HOURS_AHEAD:
        return [time_at_offset(clock, name, HOURS_AHEAD[name] * HOUR)]
    if written := OFFSET.fullmatch(name):
        offset = timedelta(hours=int(written[2]), minutes=int(written[3] or 0))
        return [time_at_offset(clock, name, -offset if written[1] == "-" else offset)]
    if not (rules := find_zone(ZONES.get(name, name))):
        return []
    return [
        RecordedTime(clock.isoformat(), label or zone, rules.key, clock.replace(tzinfo=fixed))
        for fixed in offsets_at(rules, clock.toordinal(), clock.hour, clock.minute // 15 * 15)
    ]


@lru_cache(256)  # Clocks are changed on a quarter of an hour, and many hands are played within one.
def offsets_at(rules: ZoneInfo, day: int, hour: int, minute: int) -> list[timezone]:
    clock = datetime.fromordinal(day).replace(hour=hour, minute=minute)
    offsets = {rules.utcoffset(each): rules.tzname(each) for each in (clock, clock.replace(fold=1))}
    return [timezone(ahead or 0 * HOUR, short or "") for ahead, short in offsets.items()]


def time_at_offset(clock: datetime, label: str | None, offset: timedelta) -> RecordedTime:
    """IANA has a zone for each whole hour, with the sign reversed, and writes offsets as +0530."""
    is_zone = not offset % HOUR and -12 <= offset // HOUR <= 14
    zone = f"Etc/GMT{-offset // HOUR:+}" if is_zone else None
    digits = f"{clock.replace(tzinfo=timezone(offset)):%z}"
    name = label if label and HOURS_AHEAD.get(label) == offset / HOUR else digits
    moment = clock.replace(tzinfo=timezone(offset, name))
    return RecordedTime(clock.isoformat(), label or name, zone, moment)


@lru_cache(256)
def find_zone(name: str) -> ZoneInfo | None:
    try:
        return ZoneInfo(name) if IANA_NAME.fullmatch(name) else None
    except (LookupError, ValueError, OSError):
        return None
