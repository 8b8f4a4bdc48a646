"""What has lately happened in a room, in each reader's language. It is kept only in memory."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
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


@dataclass
class Line:
    number: int
    event: Event
    _sentences: dict[str, str] = field(default_factory=dict)

    def explain(self, lang: str) -> str:
        """Each sentence is written once, though every listener is shown it for many moves."""
        if lang not in self._sentences:
            self._sentences[lang] = self.event.explain(lang)
        return self._sentences[lang]


Events = Sequence[Event]
Log = tuple[Line, ...]
