"""A chart's running totals, in the order of play, whatever the order of the files."""

from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from poker_domain.tracker.hand_result import HandResult

MOST_POINTS = 1000
FIRST_MOMENT, TICK = datetime.min.replace(tzinfo=UTC), timedelta(microseconds=1)


class Point(NamedTuple):
    """The running totals after some number of hands. Each is None where its `Totals` has no sum."""

    hands: int
    net: float | None
    expected_net: float | None
    big_blinds: float | None
    expected_big_blinds: float | None

    def to_dict(self) -> dict[str, Any]:
        return self._asdict()


class Timeline:
    """Gives each hand a tick, which is later for a hand that was played later."""

    def __init__(self) -> None:
        self.tick = 0
        self.last: str | None = None

    def tick_of(self, result: HandResult) -> int:
        """A time without a zone counts as UTC. A hand without a new time follows the last one."""
        time = result.moment or result.time
        if time and time != self.last:
            moment = datetime.fromisoformat(time)
            self.tick = (moment.replace(tzinfo=moment.tzinfo or UTC) - FIRST_MOMENT) // TICK
            self.last = time
        else:
            self.tick += 1
        return self.tick


class Series:
    """Sums over spans of ticks, which double in length whenever there are too many."""

    def __init__(self) -> None:
        self.spans: dict[int, list[float]] = {}
        self.doublings = 0

    def add(self, tick: int, values: tuple[float, ...]) -> None:
        """`values` are what one hand adds to each field of a `Point`."""
        self.add_to(tick >> self.doublings, values)
        while len(self.spans) > MOST_POINTS:
            spans, self.spans = self.spans, {}
            self.doublings += 1
            for start, sums in spans.items():
                self.add_to(start >> 1, tuple(sums))

    def add_to(self, span: int, values: tuple[float, ...]) -> None:
        sums = self.spans.get(span)
        self.spans[span] = [a + b for a, b in zip(sums, values, strict=True)] if sums else [*values]

    def points(self, *, amounts: bool, big_blinds: bool) -> tuple[Point, ...]:
        running = [[0.0] * len(Point._fields)]
        for _, sums in sorted(self.spans.items()):
            running.append([round(a + b, 6) for a, b in zip(running[-1], sums, strict=True)])
        kept = amounts, amounts, big_blinds, big_blinds
        return tuple([
            Point(int(hands), *(n if keep else None for n, keep in zip(sums, kept, strict=True)))
            for hands, *sums in running
        ])  # fmt: skip
