"""The rules of betting: the Poker TDA's, and Robert's Rules where those are silent.

Amounts are whole numbers of the smallest unit. `choices` says what a seat may do. The moves only
record what was done, so that a recorded hand can follow its own site's habits.
"""

from bisect import bisect_left
from operator import add

from poker_domain.betting.stakes import FIXED_LIMIT, POT_LIMIT, Stakes


class Betting:
    def __init__(self, stacks: list[int], stakes: Stakes) -> None:
        self.limit, self.cap = stakes.limit, stakes.cap
        self.stacks = stacks
        self.bets = [0] * len(stacks)  # In this round.
        self.put_in = [0] * len(stacks)  # In earlier rounds, antes included.
        self.dead_money = 0  # In the pot, but part of nobody's bet.
        self.live = list(range(len(stacks)))  # The seats that have not folded.
        self.to_act: list[int] = []  # In order. The round is over when there is none.

    def begin_round(self, first: int, bet_size: int, blind: int = 0, bring_in: int = 0) -> None:
        """Open a round, in which the highest blind or the bring-in is owed in full."""
        self.highest = blind or bring_in  # What each seat must match to stay in.
        self.raise_from = blind  # A bring-in is no bet yet: it is completed, and not raised.
        self.bets_made = 1 if blind else 0
        # A straddle is the new minimum, except in fixed limit.
        self.full_raise = bet_size if self.limit == FIXED_LIMIT else max(bet_size, blind)
        self.unposted_blinds = 0  # What short or absent blinds did not pay.
        # For each seat that has acted since the last full raise: the bet that it then faced.
        self.faced: dict[int, int] = {}
        self.shows_first = first
        self.to_act = self.live_from(first)
        if min(self.stacks) <= blind:
            # A seat has nothing to decide if no opponent can put in more than it already has.
            stacks, bets = self.stacks, self.bets
            second_largest = sorted([stacks[seat] + bets[seat] for seat in self.live])[-2]
            self.to_act = [s for s in self.to_act if stacks[s] and bets[s] < second_largest]

    def choices(self, seat: int) -> tuple[int, int | None, int | None]:
        """Return what a call adds, and the least and most to raise to: None if it may not raise."""
        stacks, bets, highest = self.stacks, self.bets, self.highest
        all_in = stacks[seat] + bets[seat]
        if not self.could_be_called(seat):
            # If every opponent is all in, only their bets need matching, and not a full blind.
            if not any(stacks[other] for other in self.live if other != seat):
                highest = max(bets)
            return min(highest, all_in) - bets[seat], None, None
        if all_in <= highest:
            return stacks[seat], None, None

        call = highest - bets[seat]
        if seat in self.faced and not self.is_a_raise(highest - self.faced[seat]):
            return call, None, None  # All-ins too short to reopen the betting, even added up.
        least, most = self.raise_from + self.full_raise, all_in
        if self.limit == FIXED_LIMIT:
            if self.is_capped():
                return call, None, None
            most = least
        elif self.limit == POT_LIMIT:
            most = max(least, highest + self.pot() + self.unposted_blinds + call)
        # A short stack may always go all in.
        return call, least if least < all_in else all_in, most if most < all_in else all_in

    def could_be_called(self, seat: int) -> bool:
        """Has any opponent the chips to call a raise?"""
        for other in self.live:
            if other != seat and self.stacks[other] + self.bets[other] > self.highest:
                return True
        return False

    def is_capped(self) -> bool:
        return self.limit == FIXED_LIMIT and self.cap is not None and self.bets_made >= self.cap

    def is_a_raise(self, increase: int) -> bool:
        """Does this increase count as a raise? In fixed limit, half a bet is enough."""
        return (2 * increase if self.limit == FIXED_LIMIT else increase) >= self.full_raise

    def fold(self, seat: int) -> None:
        self.live.remove(seat)
        if len(self.live) == 1:
            self.to_act.clear()
        elif seat in self.to_act:
            self.to_act.remove(seat)

    def call(self, seat: int, amount: int) -> None:
        """Add chips without raising. A check is a call of 0."""
        if amount:
            self.pay(seat, amount)
        self.faced[seat] = self.highest
        if seat in self.to_act:
            self.to_act.remove(seat)

    def raise_to(self, seat: int, total: int) -> None:
        self.pay(seat, total - self.bets[seat])
        if total >= self.raise_from + self.full_raise:
            self.faced.clear()
        if self.limit != FIXED_LIMIT and total - self.raise_from > self.full_raise:
            self.full_raise = total - self.raise_from
        # In fixed limit, an all-in for less than half a bet can only be completed.
        if self.limit != FIXED_LIMIT or self.is_a_raise(total - self.raise_from):
            self.raise_from = total
            self.bets_made += 1
        self.highest = self.faced[seat] = total
        self.shows_first = seat
        self.to_act = self.live_from(seat)[1:]
        if 0 in self.stacks:
            self.to_act = [other for other in self.to_act if self.stacks[other]]

    def end_round(self) -> tuple[int, int]:
        """Gather the bets. Return the seat with the highest, and what it takes back uncalled."""
        if not any(bets := self.bets):
            return 0, 0
        second, top = sorted(bets)[-2:]
        seat = bets.index(top)
        self.pay(seat, second - top)
        self.put_in = list(map(add, self.put_in, bets))
        self.bets = [0] * len(bets)
        return seat, top - second

    def pay(self, seat: int, amount: int) -> None:
        self.stacks[seat] -= amount
        self.bets[seat] += amount

    def has_all_in(self) -> bool:
        return 0 in self.stacks and not all(self.stacks[seat] for seat in self.live)

    def can_go_on(self) -> bool:
        """Have two live seats still chips to bet?"""
        return not self.has_all_in() or sum(self.stacks[seat] > 0 for seat in self.live) > 1

    def pot(self) -> int:
        """Return all that is in the middle, this round's bets included."""
        return self.dead_money + sum(self.put_in) + sum(self.bets)

    def live_from(self, first: int) -> list[int]:
        """List the live seats clockwise, starting at `first` or at the next one after it."""
        at = bisect_left(self.live, first)
        return self.live[at:] + self.live[:at]
