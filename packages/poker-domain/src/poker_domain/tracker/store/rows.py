"""A player's rows in the table of seats, and the sessions that they make."""

from sqlite3 import Cursor
from typing import Any, NamedTuple

from poker_domain.tracker.store.database import Database
from poker_domain.tracker.store.ticks import DAY, FIRST_TICK, LAST_TICK, TICKS_A_SECOND

# A longer break between two hands ends a session.
SESSION_BREAK = 30 * 60
OWN = "player = :player AND currency = :currency AND tick BETWEEN :first AND :last"


class Rows(NamedTuple):
    """The player's rows in one currency that meet a condition. They are in the order of play."""

    database: Database
    currency: str
    values: dict[str, Any]  # For the condition, and for `OWN`.
    condition: str = "1"
    table: str = "seats"

    def select(self, columns: str, ending: str = "", **values: object) -> Cursor:
        query = f"SELECT {columns} FROM {self.table} WHERE {OWN} AND {self.condition}"
        return self.database.execute(f"{query} {ending}", self.values | values)

    def value(self, column: str, ending: str = "", **values: object) -> Any:
        row = self.select(column, ending, **values).fetchone()
        return row and row[0]

    def between(self, first: int, last: int) -> "Rows":
        first, last = max(first, self.values["first"]), min(last, self.values["last"])
        return self._replace(values=self.values | {"first": first, "last": last})

    def around(self, first: int, last: int) -> "Rows":
        """Leave out only ticks that no clock could show as a time between these seconds."""
        return self.between((first - DAY) * TICKS_A_SECOND, (last + DAY) * TICKS_A_SECOND)

    def unfiltered(self) -> "Rows":
        ticks = {"first": FIRST_TICK, "last": LAST_TICK}
        return self._replace(values=self.values | ticks, condition="1")

    def session_at(self, tick: int) -> tuple[int, int]:
        """Return the first and the last tick of a hand's session. Filters do not change those."""
        rows, first, last = self.unfiltered(), tick, tick
        while (earlier := rows.value("min(tick)", first=later_by(first, -SESSION_BREAK))) < first:
            first = earlier
        while (later := rows.value("max(tick)", last=later_by(last, SESSION_BREAK + 1) - 1)) > last:
            last = later
        return first, last

    def in_session(self, clock: int) -> "Rows":
        """Keep the session of the hand that is nearest to a time, if one is near enough."""
        near, distance = self.unfiltered().around(clock, clock), f"abs(clock - {clock})"
        least = near.value(f"min({distance})", f"AND {distance} <= {SESSION_BREAK}")
        each_second = f"AND {distance} = :least GROUP BY tick / {TICKS_A_SECOND}"
        nearest = near.select("min(tick)", each_second, least=least).fetchall()
        if not (sessions := {tick: self.session_at(tick) for (tick,) in nearest}):
            return self._replace(condition="0")
        # Clocks in two zones may show the same time, and a session is named by its start.
        best = min(sessions, key=lambda tick: (sessions[tick][0] != tick, tick))
        return self.between(*sessions[best])


def later_by(tick: int, seconds: int) -> int:
    """Return the first tick of the second that is so many seconds later."""
    return (tick // TICKS_A_SECOND + seconds) * TICKS_A_SECOND
