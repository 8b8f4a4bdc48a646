"""From a site's numbered seats to ours, which run from the dealer's left."""

from collections.abc import Collection, Sequence

from poker_domain.base.errors import HistoryError
from poker_domain.betting.forced_bets import BLINDS_IN_POSITION
from poker_domain.betting.moves import BETTING
from poker_domain.histories.transcript import UNKNOWN_STACK, Transcript
from poker_domain.limits import MAX_PLAYERS


class Seating:
    def __init__(
        self, seats: list[tuple[int, str, int]], button: int | None, positions: Sequence[str] = ()
    ) -> None:
        """Take each seat's number, name and stack. Stud has no button.

        Where a site names players by their `positions`, a number may be an entrant's and no seat's.
        """
        if not positions:
            seats.sort()
        else:
            seats.sort(key=lambda seat: positions.index(seat[1]) if seat[1] in positions else -1)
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

    def rename(self, name: str, new_name: str) -> int:
        """Give a player a second name, which the hand will use. Return their seat."""
        seat = self.by_name[new_name] = self.by_name[name]
        self.names[seat] = new_name
        return seat

    def seat_of(self, name: str) -> int:
        """Return a player's seat. One who is not in the list gets a new one."""
        if name not in self.by_name:
            self.by_name[name] = len(self.stacks)
            self.names.append(name)
            self.stacks.append(UNKNOWN_STACK)
            check_count(len(self.stacks), 0)
        return self.by_name[name]


def without_idle_seats(hand: Transcript, newcomers: Collection[int]) -> Transcript:
    """Leave out the seats that took no part in the hand. A cancelled hand keeps them all."""
    moves = (*hand.posts, *hand.actions)
    playing = sorted({at for kind, at, _ in moves if kind != "street" and at is not None})
    count = len(hand.names if hand.cancelled else playing)
    check_count(count, 1 if hand.cancelled else 2)
    if count == len(hand.names) and (hand.cancelled or not newcomers):
        return hand
    if newcomers:
        playing = in_order_of_turns(hand, playing, newcomers)
    moved: dict[int | None, int] = {old: new for new, old in enumerate(playing)}
    return hand._replace(
        names=tuple([hand.names[at] for at in playing]),
        stacks=tuple([hand.stacks[at] for at in playing]),
        hero=moved.get(hand.hero),
        unseated=tuple([moved[at] for at in hand.unseated if at in moved and at not in newcomers]),
        posts=tuple([(kind, moved[at], amount) for kind, at, amount in hand.posts]),
        actions=tuple([(k, at if k == "street" else moved[at], v) for k, at, v in hand.actions]),
    )


def in_order_of_turns(hand: Transcript, seats: list[int], newcomers: Collection[int]) -> list[int]:
    """Put each newcomer, whose seat is not given, after whoever had the turn before theirs."""
    turns = [at for kind, at, _ in hand.posts if kind in BLINDS_IN_POSITION and at is not None]
    turns += [at for kind, at, _ in hand.actions if kind in BETTING]
    turns = list(dict.fromkeys(turns + seats))
    order = [seat for seat in seats if seat not in newcomers]
    for at, seat in enumerate(turns):
        if seat in newcomers:
            order.insert(order.index(turns[at - 1]) + 1 if at else 0, seat)
    return order


def check_count(players: int, fewest: int) -> None:
    if not fewest <= players <= MAX_PLAYERS:
        raise HistoryError("history.player_count", count=players, most=MAX_PLAYERS)
