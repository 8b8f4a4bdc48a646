"""The sizes of bet and raise that a solver may choose from, as people write them."""

import re
from collections.abc import Mapping
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from poker_domain.base.errors import ArgumentError, MoveError, quote
from poker_domain.base.money import Amount, parse_amount
from poker_domain.betting.moves import plain, read_move
from poker_domain.betting.sizes import BetSize
from poker_domain.limits import MAX_SIZES, MAX_SIZES_LENGTH
from poker_domain.rules.cards import Cards
from poker_domain.rules.variants import FLOP

STREETS = ("flop", "turn", "river")
PLAYERS = {"oop": 0, "first": 0, "ip": 1, "second": 1}
NO_SIZES = ("", "none", "ninguno", "ninguna", "aucun", "aucune")
# A comma between digits is part of a number, as in "2,5x" and "1,500", unless a card follows it.
COMMA = r"(?<![0-9]),|,(?![0-9])|,(?=[0-9]+[cdhsCDHS♣♦♥♠])"
BETWEEN_SIZES = re.compile(rf"{COMMA}|(?<=[%xX×])\s+")


def street_of(board: Cards) -> str:
    return STREETS[len(board) - FLOP]


class Size(NamedTuple):
    text: str
    value: BetSize | Amount | None  # None is all in.

    def rough_share(self, pot: Amount) -> Fraction | float:
        """Return about how many pots this is, to put sizes in order."""
        if isinstance(self.value, BetSize):
            return self.value.factor if self.value.of_pot else self.value.factor / 3
        return float("inf") if self.value is None else Fraction(self.value) / Fraction(pot)


# By street, player and the bet that is faced, which is None for any bet.
Sizes = Mapping[tuple[int, int, Amount | None], tuple[Size, ...]]


def read_sizes(text: object, argument: str, usual: str, places: int) -> Sizes:
    """Read "33%, 75%; river: 50%, all in; oop turn: none", in which a later part wins."""
    if not isinstance(text, str) or len(text) > MAX_SIZES_LENGTH:
        raise ArgumentError("solver.not_sizes", argument=argument, given=quote(text))
    sizes: dict[tuple[int, int, Amount | None], tuple[Size, ...]] = {}
    for part in [usual, *(text.strip().removesuffix(";").split(";"))]:
        where, _, written = part.rpartition(":")
        pieces = [" ".join(piece.split()) for piece in BETWEEN_SIZES.split(written)]
        found = [
            read_size(each, argument, places) for each in pieces if plain(each) not in NO_SIZES
        ]
        if len(found) > MAX_SIZES:
            raise ArgumentError("solver.too_many_sizes", argument=argument, limit=MAX_SIZES)
        where, is_narrow, amount = where.lower().partition("vs ")
        faced = read_faced(amount, argument, places) if is_narrow else None
        named = read_places(where, argument)
        sizes = {at: each for at, each in sizes.items() if is_narrow or at[:2] not in named}
        sizes |= {(*at, faced): tuple(found) for at in named}
    return sizes


def read_places(text: str, argument: str) -> list[tuple[int, int]]:
    words = plain(text).replace(",", " ").split()
    if any(word not in (*STREETS, *PLAYERS) for word in words):
        raise ArgumentError("solver.not_a_place", argument=argument, given=quote(text.strip()))
    streets = [STREETS.index(word) for word in words if word in STREETS] or range(len(STREETS))
    return list(product(streets, [PLAYERS[word] for word in words if word in PLAYERS] or (0, 1)))


def read_faced(text: str, argument: str, places: int) -> Amount:
    if argument == "bets":
        raise ArgumentError("solver.bet_faces_nothing", argument=argument)
    return parse_amount(text, argument, places=places)


def read_size(text: str, argument: str, places: int) -> Size:
    """A bare number is refused, since it may be chips or a percentage."""
    try:
        kind, value, _ = read_move(text, places)
    except MoveError:
        kind, value = "", None
    if kind not in ("raise", "all in") or (kind == "raise" and value is None):
        raise ArgumentError("solver.not_a_size", argument=argument, given=quote(text))
    if argument == "bets" and isinstance(value, BetSize) and not value.of_pot:
        raise ArgumentError("solver.multiple_of_nothing", argument=argument, given=quote(text))
    return Size(text, value)
