"""What has lately happened in a room, in each reader's language. It is kept only in memory."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from croupier_web.http.language import say

LINES_KEPT = 60


class Event(Protocol):
    def explain(self, lang: str = "en") -> str: ...


class Notice(NamedTuple):
    """An event of the room's own, such as a pause."""

    message: str
    values: Mapping[str, object]

    def explain(self, lang: str = "en") -> str:
        return say(lang, self.message, **self.values)


class Line(NamedTuple):
    number: int
    event: Event


Events = Sequence[Event]
Log = tuple[Line, ...]
