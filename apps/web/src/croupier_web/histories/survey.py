"""What the page needs of an upload beside its review: who played, and hands to link to."""

from collections import Counter
from collections.abc import Iterable, Iterator

from poker_domain import History, HistoryLine

MOST_PLAYERS_OFFERED = 100
MOST_HANDS_KEPT = 20


class Survey:
    """Notes what passes through `watch`."""

    def __init__(self) -> None:
        self.lines = 0
        self.first: History | None = None
        self.has_hero = self.guessed_encoding = False
        self.with_findings: dict[tuple[str, int], History] = {}
        self._players = Counter[str]()

    def watch(self, lines: Iterable[HistoryLine]) -> Iterator[HistoryLine]:
        for line in lines:
            self.lines += 1
            self.guessed_encoding |= line.notice is not None
            if isinstance(hand := line.result, History):
                self.first = self.first or hand
                self.has_hero |= hand.hero is not None
                self._players.update(hand.labels)
                if hand.findings and len(self.with_findings) < MOST_HANDS_KEPT:
                    self.with_findings[line.file, line.number] = hand
            yield line

    @property
    def only_hand(self) -> History | None:
        """The hand to replay at once. A guess at its encoding must be shown first."""
        return self.first if self.lines == 1 and not self.guessed_encoding else None

    @property
    def players(self) -> list[tuple[str, int]]:
        """The names that are in the most hands, each with its number of hands."""
        return self._players.most_common(MOST_PLAYERS_OFFERED)
