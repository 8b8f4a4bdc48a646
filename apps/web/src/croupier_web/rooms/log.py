"""What has lately happened in a room, in each reader's language. It is kept only in memory."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol, runtime_checkable

from croupier_web.http.language import say
from croupier_web.rooms.settings import Amount
from poker_domain import write_amount

LINES_KEPT = 60


@runtime_checkable
class Event(Protocol):
    def explain(self, lang: str = "en") -> str: ...


class Chips(NamedTuple):
    """An amount among a notice's values."""

    amount: Amount

    def explain(self, lang: str = "en") -> str:
        return write_amount(lang, self.amount)


class Notice(NamedTuple):
    """An event of the room's own, such as a pause. Its value `by` names whoever did it."""

    message: str
    values: Mapping[str, object]

    def explain(self, lang: str = "en") -> str:
        written = {
            key: value.explain(lang) if isinstance(value, Event) else value
            for key, value in self.values.items()
        }
        return say(lang, self.message, **written)


@dataclass
class Line:
    number: int
    event: Event
    at: float = field(default_factory=time.monotonic)
    _sentences: dict[str, str] = field(default_factory=dict)

    @property
    def by(self) -> object:
        """Who did this, if it is one of the host's jobs. Every page shows those at once."""
        return self.event.values.get("by") if isinstance(self.event, Notice) else None

    def explain(self, lang: str) -> str:
        """Each sentence is written once, though every listener is shown it for many moves."""
        if lang not in self._sentences:
            self._sentences[lang] = self.event.explain(lang)
        return self._sentences[lang]


Events = Sequence[Event]
Log = tuple[Line, ...]


def lines_after(log: Log, number: int) -> Log:
    """A log's lines are numbered without gaps."""
    return log[max(number + 1 - log[0].number, 0) :] if log else ()
