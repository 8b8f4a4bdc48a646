"""Judging a file with a showdown on each line, as people and spreadsheets save it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import BinaryIO

from poker_domain.base.checks import flag
from poker_domain.base.errors import ArgumentError, PokerError, quote
from poker_domain.base.sentences import player, say
from poker_domain.files.layout import Layout, numbered_rows
from poker_domain.files.text import read_lines
from poker_domain.rules.variants import Variant, with_wild_cards
from poker_domain.rules.wilds import WildLike, read_wild
from poker_domain.showdown.judge import Showdown, judge

MOST_NAMES_TALLIED = 1000


@dataclass(frozen=True)
class Line:
    """A line of a file, numbered from 1, with its showdown or the reason that it has none."""

    number: int
    result: Showdown | PokerError


def judge_file(
    file: bytes | BinaryIO,
    variant: str | Variant | None = None,
    allow_shared: bool = False,
    *,
    wild: WildLike | None = None,
) -> Iterator[Line]:
    """Judge each line as it is read. A bad line is yielded with its error, and the rest go on.

    Raises `PokerError` only for a bad argument, or for a file that is not text.
    """
    wild = None if wild is None else tuple(read_wild(wild))
    rules = None if variant is None else with_wild_cards(Variant.named(variant), wild, ())
    return judge_lines(read_lines(file), Layout(rules), wild, flag(allow_shared, "allow_shared"))


def judge_lines(
    lines: Iterator[str], layout: Layout, wild: WildLike | None, allow_shared: bool
) -> Iterator[Line]:
    for number, text in numbered_rows(lines):
        try:
            if not (row := layout.read(text, number)):
                continue
            result = judge(row.hands, row.board, layout.rules, row.names, allow_shared, wild=wild)
            line = Line(number, result)
        except PokerError as error:
            line = fault(number, error)
        yield line
    if unread := layout.title_without_cards():
        yield fault(*unread)


def fault(number: int, error: PokerError) -> Line:
    located = type(error)(
        "in_line", argument="file", item=number - 1, number=str(number), error=error
    )
    return Line(number, located)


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
        paid = {*result.winners, *result.low_winners}
        self.ties += len(paid) > 1
        for seat, name in enumerate(result.names):
            who = name or seat
            # Past this many names, memory would grow with the file.
            if who not in self._wins and len(self._wins) >= MOST_NAMES_TALLIED:
                who = "…"
            self._wins[who] += paid == {seat}

    def wins(self, lang: str = "en") -> dict[str, int]:
        """Return each player's wins, in the order in which they first appear."""
        wins = Counter[str]()
        for who, count in self._wins.items():
            wins[player(lang, who) if isinstance(who, int) else who] += count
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
