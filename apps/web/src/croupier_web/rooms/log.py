"""What has lately happened in a room, in each reader's language. It is kept only in memory."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from croupier_web.rooms.game import Event

LINES_KEPT = 60


class Notice(NamedTuple):
    """An event of the room's own, such as a pause."""

    sentence_in: Callable[[str], str]

    def explain(self, lang: str = "en") -> str:
        return self.sentence_in(lang)


@dataclass(frozen=True, eq=False)
class Line:
    number: int
    event: Event
    sentences: dict[str, str] = field(default_factory=dict)

    def explain(self, lang: str) -> str:
        if lang not in self.sentences:
            self.sentences[lang] = self.event.explain(lang)
        return self.sentences[lang]


Log = tuple[Line, ...]
