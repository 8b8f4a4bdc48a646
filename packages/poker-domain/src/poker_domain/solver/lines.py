"""A place in a spot's tree, and the line of moves and cards that leads to it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from poker_domain.base.errors import (
    ArgumentError,
    CardCountError,
    Location,
    MoveError,
    PokerError,
    quote,
)
from poker_domain.base.money import Amount
from poker_domain.base.record import jsonable
from poker_domain.base.sentences import say
from poker_domain.betting.moves import BETS, read_move
from poker_domain.betting.sizes import BetSize
from poker_domain.limits import MAX_LINE_LENGTH
from poker_domain.odds.preflop import HOLDEM
from poker_domain.ranges.range import read_mask
from poker_domain.rules.card_checks import checked_mask
from poker_domain.rules.cards import Card, Cards, CardsLike, read_card
from poker_domain.solver.runouts import Runout, swap_suits
from poker_domain.solver.sizes import COMMA
from poker_domain.solver.spot import Spot
from poker_domain.solver.tree import Branch, Kind, Option

LINE = Location("line")


class Where(NamedTuple):
    """A line in an error, which is written once the language is known."""

    line: tuple[str, ...]

    def explain(self, lang: str = "en") -> str:
        phrase = "solver.after_line" if self.line else "solver.at_the_start"
        return say(lang, phrase, line=repr(", ".join(self.line)))


class Place(NamedTuple):
    spot: Spot
    branch: Branch
    runout: Runout  # The board that was solved, which may have other suits than `board`.
    board: Cards
    line: tuple[str, ...] = ()
    path: bytes = b""  # The index of each child that was taken, from the start.
    swaps: tuple[tuple[int, int], ...] = ()  # The suits that turn `board` into the runout.
    played: tuple[Option, ...] = ()  # On this street.

    @property
    def player(self) -> int | None:
        return int(self.branch.kind) if self.branch.options else None

    @property
    def moves(self) -> tuple[str, ...]:
        amount = self.spot._unit.amount
        return tuple([
            f"{kind} {jsonable(amount(total))}" if kind in BETS else kind
            for kind, total in self.branch.options
        ])  # fmt: skip

    def as_solved(self, cards: int) -> int:
        """Give cards the suits that they have on the board that was solved."""
        for low, high in self.swaps:
            cards = swap_suits(cards, low, high)
        return cards

    def mover(self) -> int:
        if self.player is None:
            raise LINE.error(ArgumentError, "solver.no_move", where=self.where)
        return self.player

    def hands(self, player: int) -> list[int]:
        """Return the hands of a player's first range that the board leaves."""
        board = read_mask(self.board, "board")
        return [hand for hand in self.spot._hands[player] if not hand & board]

    def read_two_cards(self, hand: CardsLike) -> int:
        """Return the mask of a hand that the board leaves."""
        mask = read_mask(hand, "hand")
        if mask.bit_count() != HOLDEM.hand_size:
            raise CardCountError("solver.not_a_hand", argument="hand", given=quote(hand))
        if mask & read_mask(self.board, "board"):
            raise ArgumentError("solver.hand_on_board", argument="hand", given=quote(hand))
        return mask

    def read_hand(self, hand: CardsLike) -> int:
        """Return the mask of a hand, which must be one of the mover's."""
        mask, player = self.read_two_cards(hand), self.mover()
        if mask not in self.spot._hands[player]:
            cause = "solver.hand_not_in_range"
            raise ArgumentError(cause, argument="hand", given=quote(hand), number=player + 1)
        return mask

    def at(self, line: str | Iterable[str]) -> Place:
        return reduce(Place.after, steps_in(line), self)

    def after(self, step: str) -> Place:
        """Make a move, or deal a card. Raises `PokerError` if it is not in the tree."""
        if self.branch.kind == Kind.DEAL:
            return self.after_card(self.read_card(step))
        return self.after_move(self.index_of(step))

    def after_move(self, index: int) -> Place:
        return self._replace(
            branch=self.branch.children[index],
            line=(*self.line, self.moves[index]),
            path=self.path + bytes([index]),
            played=(*self.played, self.branch.options[index]),
        )

    def after_card(self, card: Card) -> Place:
        dealt = self.as_solved(1 << int(card))
        suit = (dealt.bit_length() - 1) % 4
        swap = self.runout.alike_suits[suit], suit
        boards = [child.cards for child in self.runout.children]
        index = boards.index(self.runout.cards | swap_suits(dealt, *swap))
        return Place(
            self.spot,
            self.branch.children[0],
            self.runout.children[index],
            (*self.board, card),
            (*self.line, str(card)),
            self.path + bytes([index]),
            (*self.swaps, swap),
        )

    def read_card(self, step: str) -> Card:
        try:
            card = read_card(step, LINE)
        except PokerError:
            raise self.refusal("solver.card_expected", step) from None
        checked_mask(HOLDEM, (*self.board, card), LINE)
        return card

    def index_of(self, step: str) -> int:
        """Find a move, which may be written in any way that `Game.act` reads."""
        if not self.branch.options:
            raise self.refusal("solver.line_is_over", step)
        try:
            kind, amount, _ = read_move(step, self.spot._unit.places)
        except MoveError:
            raise self.refusal("solver.not_in_tree", step) from None
        wanted = self.option_for(kind, amount)
        for index, option in enumerate(self.branch.options):
            if wanted == option._replace(kind="raise" if option.kind == "bet" else option.kind):
                return index
        raise self.refusal("solver.not_in_tree", step)

    def option_for(self, kind: str, amount: Amount | BetSize | None) -> Option | None:
        rules, player = self.spot._tree_rules, int(self.branch.kind)
        earlier = max(self.branch.put_in) - (self.played[-1].total if self.played else 0)
        betting = rules.betting_after(earlier, self.played)
        if kind == "all in" or isinstance(amount, BetSize):
            total = rules.total_of(amount, betting)
            return Option("raise", total) if total else Option("call", betting.highest)
        if amount is not None:
            added = betting.bets[player] if kind == "call" else 0
            return (
                Option(kind, added + rules.unit.units(amount))
                if rules.unit.divides(amount)
                else None
            )
        return Option(kind, betting.bets[player] if kind == "fold" else betting.highest)

    @property
    def where(self) -> Where:
        return Where(self.line)

    def refusal(self, cause: str, step: str) -> PokerError:
        moves = ", ".join(self.moves)
        return LINE.error(MoveError, cause, given=quote(step), where=self.where, moves=moves)


def steps_in(line: str | Iterable[str]) -> list[str]:
    if isinstance(line, list | tuple) and all(isinstance(step, str) for step in line):
        line = ", ".join(line)
    if not isinstance(line, str) or len(line) > MAX_LINE_LENGTH:
        raise LINE.error(MoveError, "solver.not_a_line", given=quote(line))
    return list(filter(None, map(str.strip, re.split(COMMA, line))))
