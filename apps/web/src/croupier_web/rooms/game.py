"""What a room asks of a game. The verbs that both domains' tables share are called on `table`."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol, Self

import ceelo_domain
import poker_domain
from croupier_web.http.api import Result
from croupier_web.rooms.settings import Amount, Settings


class Event(Protocol):
    def explain(self, lang: str = "en") -> str: ...


Events = Sequence[Event]


class Seat(NamedTuple):
    name: str
    chips: Amount
    is_bot: bool
    sitting_out: bool = False
    leaving: bool = False


class Game(Protocol):
    @classmethod
    def new(cls, settings: Settings) -> Self: ...

    @classmethod
    def load(cls, saved: Any) -> Self: ...

    def save(self) -> Any:
        """Return JSON for `load`. It may hold hidden cards, so it never leaves the server."""

    def copy(self) -> Self: ...

    @property
    def table(self) -> poker_domain.Table | ceelo_domain.Table: ...

    @property
    def seats(self) -> list[Seat]: ...

    @property
    def turn(self) -> str | None:
        """The name of whoever must move."""

    @property
    def has_started(self) -> bool: ...

    @property
    def hands_finished(self) -> int:
        """How many hands, or rounds of dice, are over."""

    def view(self, name: str | None) -> Result: ...

    def private_view(self, name: str | None) -> dict[str, Any]:
        """Return those keys of a view's JSON that are not the same for everyone."""

    def recent_events(self) -> Events:
        """Return what a table that was just loaded still knows of its play."""

    def change(self, settings: Settings) -> Events: ...
    def join(self, name: str, chips: Amount, *, is_bot: bool = False) -> Events: ...
    def add_chips(self, name: str, chips: Amount) -> Events: ...
    def deal(self) -> Events: ...
    def act(self, name: str, move: str) -> Events: ...
    def play_bot(self) -> Events: ...
