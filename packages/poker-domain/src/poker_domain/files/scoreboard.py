"""The tally of a file's showdowns."""

from collections import Counter

from poker_domain.base.errors import ArgumentError, PokerError, quote
from poker_domain.base.sentences import player, say
from poker_domain.files.judging import Line

MOST_NAMES_TALLIED = 1000


class Scoreboard:
    """The running tally of a file. A win is a whole pot; any other showdown is a tie."""

    def __init__(self) -> None:
        self.showdowns = self.ties = self.faults = 0
        self._wins = Counter[str | int]()  # By name, or by seat for a player without one.

    def add(self, line: Line) -> None:
        if not isinstance(line, Line):
            raise ArgumentError("not_a_line", argument="line", given=quote(line))
        if isinstance(result := line.result, PokerError):
            self.faults += 1
            return
        self.showdowns += 1
        players = [self._enter(seat, name) for seat, name in enumerate(result.names)]
        paid = {*result.winners, *result.low_winners}
        if len(paid) > 1:
            self.ties += 1
        else:
            self._wins[players[paid.pop()]] += 1

    def _enter(self, seat: int, name: str | None) -> str | int:
        """Put a player in the tally, and return what their wins are counted under."""
        who = name or seat
        # Past this many names, memory would grow with the file.
        if who not in self._wins and len(self._wins) >= MOST_NAMES_TALLIED:
            who = "…"
        self._wins.setdefault(who, 0)
        return who

    def wins(self, lang: str = "en") -> dict[str, int]:
        """Return each player's wins, in the order in which they first appear."""
        wins = Counter[str]()
        for who, won in self._wins.items():
            wins[player(lang, who) if isinstance(who, int) else who] += won
        return dict(wins)

    def explain(self, lang: str = "en") -> str:
        parts = [say(lang, "tally", count=self.showdowns)]
        if self.showdowns:
            wins = [say(lang, "tally_win", name=n, count=c) for n, c in self.wins(lang).items()]
            parts.append(say(lang, "tally_wins", wins=", ".join(wins)))
            parts.append(say(lang, "tally_ties", count=self.ties))
        if self.faults:
            parts.append(say(lang, "tally_faults", count=self.faults))
        return say(lang, "semicolon").join(parts)
