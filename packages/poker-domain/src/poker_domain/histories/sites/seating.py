"""From a site's numbered seats to ours, which run from the dealer's left."""

from typing import NamedTuple

from poker_domain.base.errors import HistoryError
from poker_domain.histories.transcript import UNKNOWN_STACK, Action
from poker_domain.limits import MAX_PLAYERS


class Seated(NamedTuple):
    names: tuple[str, ...]
    stacks: tuple[int, ...]
    hero: int | None
    unseated: tuple[int, ...]
    posts: tuple[Action, ...]
    actions: tuple[Action, ...]


class Seating:
    def __init__(self, seats: list[tuple[int, str, int]], button: int | None) -> None:
        """Take each seat's number, name and stack. Stud has no button."""
        seats.sort()
        after = len([seat for seat in seats if seat[0] <= button]) if button else 0
        seats = seats[after:] + seats[:after]
        self.by_number = {number: name for number, name, _ in seats}
        self.by_name = {seat[1]: at for at, seat in enumerate(seats)}
        self.names, self.stacks = [seat[1] for seat in seats], [seat[2] for seat in seats]
        self.listed = len(seats)
        if len(self.by_name) < len(seats):
            raise HistoryError("history.same_name")
        for at, name in enumerate(self.names):
            if name[0] == " " or name[-1] == " ":  # At the edge of a line, such a space is lost.
                self.by_name = {name.lstrip(): at, name.rstrip(): at} | self.by_name

    def names_starting(self, line: str, after_name: str = "") -> list[str]:
        """List the names that a line starts with, the longest first."""
        names = [name for name in self.by_name if line.startswith(name + after_name)]
        return sorted(names, key=len, reverse=True) if len(names) > 1 else names

    def seat_of(self, name: str) -> int:
        """Return a player's seat. One who is not in the list gets a new one."""
        if name not in self.by_name:
            self.by_name[name] = len(self.stacks)
            self.names.append(name)
            self.stacks.append(UNKNOWN_STACK)
            self.check_count(len(self.stacks), 0)
        return self.by_name[name]

    def dealt_in(
        self, posts: list[Action], actions: list[Action], hero: int | None, *, keep_all: bool
    ) -> Seated:
        """Leave out the seats that took no part in the hand."""
        names, stacks = self.names, self.stacks
        playing = {seat for kind, seat, _ in posts + actions if kind != "street"}
        unseated = list(range(self.listed, len(names)))
        if len(playing) < len(names) and not keep_all:
            moved = {old: new for new, old in enumerate(sorted(playing))}
            names, stacks = [names[at] for at in moved], [stacks[at] for at in moved]
            posts, actions = (
                [(kind, at if kind == "street" else moved[at], value) for kind, at, value in part]
                for part in (posts, actions)
            )
            hero = None if hero is None else moved[hero]
            unseated = [moved[at] for at in unseated]
        self.check_count(len(names), 1 if keep_all else 2)
        return Seated(
            tuple(names), tuple(stacks), hero, tuple(unseated), tuple(posts), tuple(actions)
        )

    @staticmethod
    def check_count(players: int, fewest: int) -> None:
        if not fewest <= players <= MAX_PLAYERS:
            raise HistoryError("history.player_count", count=players, most=MAX_PLAYERS)
