"""What the server keeps between requests, within a number, a size and perhaps a time."""

from collections import defaultdict
from collections.abc import Hashable
from math import inf
from threading import Lock, Timer
from time import monotonic
from typing import Generic, NamedTuple, TypeVar

from croupier_web.limits import KeptLimit

Value = TypeVar("Value")


class Entry(NamedTuple, Generic[Value]):
    value: Value
    size: int
    visitor: str
    used: float


class Kept(Generic[Value]):
    """Whoever takes the most makes room, with what they have left unused the longest."""

    def __init__(self, limit: KeptLimit) -> None:
        self.limit = limit
        self.entries: dict[Hashable, Entry[Value]] = {}  # The one that was last used comes last.
        self.lock = Lock()
        self.timer: Timer | None = None

    def find(self, key: Hashable) -> Value | None:
        with self.lock:
            self.drop_lapsed()
            if found := self.entries.pop(key, None):
                self.entries[key] = found._replace(used=monotonic())
        return found.value if found else None

    def values(self) -> list[Value]:
        with self.lock:
            return [entry.value for entry in self.entries.values()]

    def keep(self, key: Hashable, value: Value, size: int, visitor: str = "") -> None:
        with self.lock:
            self.entries.pop(key, None)
            self.entries[key] = Entry(value, size, visitor, monotonic())
            while (
                len(self.entries) > self.limit.most
                or sum(entry.size for entry in self.entries.values()) > self.limit.size
            ):
                del self.entries[self.next_to_go()]
            self.drop_lapsed()

    def drop(self, key: Hashable) -> None:
        with self.lock:
            self.entries.pop(key, None)

    def next_to_go(self) -> Hashable:
        """The newest goes last, since its visitor is about to use it."""
        shares = defaultdict[str, float](float)
        for entry in self.entries.values():
            shares[entry.visitor] += entry.size / self.limit.size + 1 / self.limit.most
        keys = list(self.entries)
        return max(keys[:-1] or keys, key=lambda key: shares[self.entries[key].visitor])

    def drop_lapsed(self) -> None:
        """A timer comes back for the next to lapse, so that it goes even if no request comes."""
        since = monotonic() - self.limit.seconds
        self.entries = {key: entry for key, entry in self.entries.items() if entry.used > since}
        if self.entries and self.limit.seconds < inf and not self.timer:
            self.timer = Timer(next(iter(self.entries.values())).used - since, self.on_timer)
            self.timer.daemon = True
            self.timer.start()

    def on_timer(self) -> None:
        with self.lock:
            self.timer = None
            self.drop_lapsed()
