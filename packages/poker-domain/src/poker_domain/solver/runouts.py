"""The boards that may come. Those that differ only by suits which are alike are solved once."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from poker_domain.engine.interface import BOARD_SIZE
from poker_domain.odds.hit_classes import CLUBS
from poker_domain.ranges.weights import Weights
from poker_domain.rules.cards import DECK

ALL_DIFFERENT = (0, 1, 2, 3)
# The powers of 2 modulo 13, in which ranks that stand equally far apart differ by varied amounts.
MIXED_RANKS = (0, 1, 2, 4, 8, 3, 6, 12, 11, 9, 5, 10, 7)


class Runout(NamedTuple):
    cards: int
    copies: float  # How many boards it stands for.
    alike_suits: tuple[int, ...]  # For each suit, the lowest that is like it.
    children: tuple[Runout, ...]

    def all_boards(self) -> Iterator[Runout]:
        yield self
        for child in self.children:
            yield from child.all_boards()


def swap_suits(cards: int, low: int, high: int) -> int:
    differ = (cards >> low ^ cards >> high) & CLUBS
    return cards ^ (differ << low | differ << high)


def find_alike_suits(board: int, ranges: Sequence[Weights]) -> tuple[int, ...]:
    """Two suits are alike if swapping them changes neither the board nor a range."""

    def are_alike(low: int, high: int) -> bool:
        return swap_suits(board, low, high) == board and all(
            weights.get(swap_suits(hand, low, high)) == weight
            for weights in ranges
            for hand, weight in weights.items()
        )

    return tuple([next((low for low in range(s) if are_alike(low, s)), s) for s in range(4)])


def runouts_of(board: int, alike_suits: tuple[int, ...], copies: int = 1) -> Runout:
    if board.bit_count() == BOARD_SIZE:
        return Runout(board, copies, alike_suits, ())
    # Once a card is dealt, its suit is like no other.
    after = {suit: without_suit(alike_suits, suit) for suit in alike_suits}
    children = [
        runouts_of(board | 1 << number, after[card.suit], alike_suits.count(card.suit))
        for number, card in enumerate(DECK)
        if card.suit in after and not board >> number & 1
    ]
    return Runout(board, copies, alike_suits, tuple(children))


def sample_of_runouts(flop: int, rivers: int) -> Runout:
    """Give a flop every turn, and each turn so many rivers. Each card is a river equally often.

    The cards stand in a ring, by suit, and a turn's rivers are evenly spaced around it. The first
    is so near that a quarter of all the rivers have their turn's suit, as in a real deal.
    """
    ring = [1 << 4 * ((rank + 3 * suit) % 13) + suit for suit in range(4) for rank in MIXED_RANKS]
    cards = [card for card in ring if not card & flop]
    first = max(12 - 3 * rivers, 1)
    steps = [first + at * len(cards) // rivers for at in range(rivers)]
    copies, turns = (len(cards) - 1) / rivers, []
    for at, turn in enumerate(cards):
        boards = [flop | turn | cards[(at + step) % len(cards)] for step in steps]
        children = tuple([Runout(board, copies, ALL_DIFFERENT, ()) for board in boards])
        turns.append(Runout(flop | turn, 1, ALL_DIFFERENT, children))
    return Runout(flop, 1, ALL_DIFFERENT, tuple(turns))


def without_suit(alike_suits: tuple[int, ...], suit: int) -> tuple[int, ...]:
    others = [other for other in range(suit + 1, 4) if alike_suits[other] == suit]
    return tuple([others[0] if at in others else like for at, like in enumerate(alike_suits)])
