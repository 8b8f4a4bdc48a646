"""The tree of moves, by the one betting rule. It has no cards, so every board shares it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction
from typing import NamedTuple

from poker_domain.base.money import Amount, Unit
from poker_domain.betting.betting import Betting
from poker_domain.betting.moves import BETS
from poker_domain.betting.sizes import BetSize
from poker_domain.betting.stakes import Stakes
from poker_domain.limits import MAX_LINE_MOVES
from poker_domain.solver.sizes import STREETS, Sizes

RIVER = len(STREETS) - 1
NO_LIMIT = Stakes(small_bet=1)


class Kind(IntEnum):
    """The first two are the players, who have a choice to make. `solver.h` has the same list."""

    FIRST_PLAYER = 0
    SECOND_PLAYER = 1
    DEAL = 2
    FOLD = 3
    SHOWDOWN = 4


class Option(NamedTuple):
    kind: str  # "fold", "check", "call", "bet" or "raise".
    total: int  # The player's bet on this street, after it.


class Count(NamedTuple):
    """How large a tree is on one street."""

    first_moves: int = 0
    second_moves: int = 0
    deals: int = 0
    nodes: int = 0


@dataclass(frozen=True, eq=False, slots=True)
class Branch:
    """A point in the betting, with all that may follow. Lines that meet share their branches."""

    kind: Kind
    put_in: tuple[int, int]  # Since the start of the tree, in smallest units.
    options: tuple[Option, ...]
    children: tuple[Branch, ...]
    counts: tuple[Count, ...]  # By street.


class TreeTooLargeError(Exception):
    """The tree has too many branches, or too long a line, to be worth measuring."""


class TreeRules(NamedTuple):
    """What a tree is built from. Amounts are in smallest units."""

    street: int
    pot: int
    stack: int
    unit: Unit
    bets: Sizes
    raises: Sizes
    add_all_in: Fraction
    force_all_in: Fraction

    def total_of(self, size: BetSize | Amount | None, betting: Betting) -> int | None:
        """Return what a size bets or raises to, or None if the player may not raise."""
        call, least, most = betting.choices(betting.to_act[0])
        if least is None or most is None or size is None:
            return most
        if not isinstance(size, BetSize):
            nearest = (2 * Fraction(size) * 10**self.unit.places + 1) // 2
            return max(least, min(int(nearest), most))
        pot, faced = betting.pot(), betting.highest
        return size.raise_to(pot=pot, faced=faced, call=call, least=least, most=most)

    def totals(self, street: int, betting: Betting) -> list[int]:
        """List the bets or raises on offer, the smallest first."""
        faced, player = betting.highest, betting.to_act[0]
        if (all_in := self.total_of(None, betting)) is None:
            return []
        given = self.raises if faced else self.bets
        sizes = given.get((street, player, self.unit.amount(faced)), given[street, player, None])
        totals = {self.total_of(size.value, betting) or all_in for size in sizes}
        if self.force_all_in:
            totals = {
                all_in if all_in - to <= self.force_all_in * (betting.dead_money + 2 * to) else to
                for to in totals
            }
        if self.add_all_in and all_in - faced <= self.add_all_in * (betting.dead_money + 2 * faced):
            totals.add(all_in)
        return sorted(totals)

    def betting_after(self, earlier: int, played: tuple[Option, ...]) -> Betting:
        """Play a street's moves so far. Each player put in `earlier` on the streets before."""
        betting = Betting([self.stack - earlier] * 2, NO_LIMIT)
        betting.dead_money = self.pot + 2 * earlier
        betting.begin_round(0, bet_size=1)
        for kind, total in played:
            seat = betting.to_act[0]
            if kind in BETS:
                betting.raise_to(seat, total)
            else:
                betting.call(seat, total - betting.bets[seat])
        return betting


class TreeBuilder:
    def __init__(self, rules: TreeRules, most_branches: int) -> None:
        self.rules, self.most_branches = rules, most_branches
        self.known: dict[tuple[int, ...], Branch] = {}

    def build(self) -> Branch:
        return self.after(self.rules.street, 0, (), 0)

    def after(self, street: int, earlier: int, played: tuple[Option, ...], depth: int) -> Branch:
        totals = [0, 0, *(option.total for option in played)]
        mover = len(played) % 2
        key = street, earlier, *totals[-2:], mover, len(played) > 1
        if key not in self.known:
            if len(self.known) > self.most_branches or depth > MAX_LINE_MOVES:
                raise TreeTooLargeError
            self.known[key] = self.grow(street, earlier, played, depth + 1)
        return self.known[key]

    def grow(self, street: int, earlier: int, played: tuple[Option, ...], depth: int) -> Branch:
        betting = self.rules.betting_after(earlier, played)
        put_in = earlier + betting.bets[0], earlier + betting.bets[1]
        if not betting.to_act and street == RIVER:
            return branch(Kind.SHOWDOWN, street, put_in)
        if not betting.to_act:
            following = self.after(street + 1, put_in[0], (), depth)
            return branch(Kind.DEAL, street, put_in, (), (following,))
        player, faced = betting.to_act[0], betting.highest
        options = [Option("call" if faced else "check", faced)]
        totals = self.rules.totals(street, betting)
        options += [Option("raise" if faced else "bet", total) for total in totals]
        children = [self.after(street, earlier, (*played, option), depth) for option in options]
        if faced:
            options.insert(0, Option("fold", betting.bets[player]))
            children.insert(0, branch(Kind.FOLD, street, put_in))
        return branch(Kind(player), street, put_in, tuple(options), tuple(children))


def branch(
    kind: Kind,
    street: int,
    put_in: tuple[int, int],
    options: tuple[Option, ...] = (),
    children: tuple[Branch, ...] = (),
) -> Branch:
    own = [Count()] * len(STREETS)
    first, second = [len(options) if kind == player else 0 for player in (0, 1)]
    own[street] = Count(first, second, deals=kind == Kind.DEAL, nodes=1)
    by_street = zip(own, *(child.counts for child in children), strict=True)
    counts = [Count(*map(sum, zip(*each, strict=True))) for each in by_street] if children else own
    return Branch(kind, put_in, options, children, tuple(counts))
