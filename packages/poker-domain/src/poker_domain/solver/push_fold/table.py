"""Who may go all in after whom."""

from collections.abc import Sequence
from typing import Self

from poker_domain.base.errors import ArgumentError
from poker_domain.betting.betting import Betting
from poker_domain.betting.forced_bets import blinds_owed, forced_bets, pay
from poker_domain.betting.stakes import Stakes
from poker_domain.solver.push_fold.payoffs import Payoffs

MOST_ALL_IN = 3
POSITIONS = {"small_blind": "small-blind", "big_blind": "big-blind"}

# The seats that have stayed in, in the order of play. The others before the last have folded.
# A line names both the last seat's decision to stay in, and the ending in which nobody joins it.
Line = tuple[int, ...]


class Table:
    """The table once the forced bets are posted. Seats that are not in `order` have folded."""

    def __init__(self, payoffs: Payoffs, order: Sequence[int], *, only_first: bool = False) -> None:
        """With `only_first`, the lines in which the first seat folds serve only to value its fold.

        For chips that is worth the same whatever follows, and for prizes two players in tell it.
        """
        self.payoffs, self.order = payoffs, order
        self.forced = [seat for seat in order if not payoffs.behind[seat]]
        if len(self.forced) >= MOST_ALL_IN:
            raise ArgumentError("push_fold.all_forced", argument="stacks", count=len(self.forced))
        fewer = min(len(self.forced) + (2 if payoffs.prizes else 1), MOST_ALL_IN)
        self.most_without_first = fewer if only_first else MOST_ALL_IN

        # For each line, those that one more seat can make of it, in the order of play.
        self.joined: dict[Line, list[Line]] = {}
        self._add_line(())
        self.lines = [line for line in self.joined if line]
        self.walk = (self.order[-1],)  # Everyone folds to the last seat.

    @classmethod
    def of(cls, stacks: Sequence[int], stakes: Stakes, prizes: Sequence[float]) -> Self:
        """Post the forced bets. Stacks and stakes are in smallest units."""
        betting, big_blind = Betting(list(stacks), stakes), int(stakes.big_blind)
        posts = forced_bets(stakes, len(stacks), has_blinds=True, dead_small_blind=False)
        for kind, seat, amount in posts:
            if seat is not None:
                pay(betting, seat, kind, amount)
        first, _, _ = blinds_owed(posts, big_blind)
        posted = [sum(paid) for paid in zip(betting.bets, betting.put_in, strict=True)]
        all_in = [sum(chips) for chips in zip(posted, betting.stacks, strict=True)]
        chips = stacks, posted, betting.stacks, all_in, betting.dead_money
        order = [(first + turn) % len(stacks) for turn in range(len(stacks))]
        return cls(Payoffs(*chips, big_blind, prizes), order)

    def _add_line(self, line: Line) -> None:
        self.joined[line] = []
        for seat in self.after(line):
            longer = (*line, seat)
            most = MOST_ALL_IN if self.order[0] in longer else self.most_without_first
            if len({*longer, *self.forced}) <= most:
                self.joined[line].append(longer)
                self._add_line(longer)
                if not self.has_choice(longer):
                    break

    def after(self, line: Line) -> Sequence[int]:
        return self.order[self.order.index(line[-1]) + 1 :] if line else self.order

    def has_choice(self, line: Line) -> bool:
        """False if the last seat is all in already, or has posted all that anyone else can bet."""
        (*before, seat), all_in = line, self.payoffs.all_in
        most = max([all_in[other] for other in (*before, *self.after(line))], default=0)
        return self.payoffs.posted[seat] < min(all_in[seat], most)


def positions_of(seats: int, stakes: Stakes) -> tuple[str | None, ...]:
    positions: list[str | None] = [*[None] * (seats - 1), "button"]
    for kind, seat, _ in forced_bets(stakes, seats, has_blinds=True, dead_small_blind=False):
        if seat is not None and kind in POSITIONS:
            positions[seat] = POSITIONS[kind]
    return tuple(positions)
