"""The games, as data."""

from typing import NamedTuple

from poker_domain.base.errors import (
    ArgumentError,
    CardCountError,
    Location,
    UnknownCardError,
    quote,
)
from poker_domain.rules import ranking
from poker_domain.rules.cards import DECK, Cards, unique_mask, write_cards
from poker_domain.rules.ranking import Ranking

BOARD = Location("board")
FLOP = 3


class Variant(NamedTuple):
    name: str
    hand_sizes: tuple[int, ...]  # The size that is usually dealt comes first.
    board_size: int = 0
    ranking: Ranking = ranking.HIGH
    low: Ranking | None = None  # Takes half of the pot.
    two_from_hand: bool = False  # Exactly two hole cards play, with three from the board.

    @property
    def deck(self) -> int:
        """The mask of the cards in play."""
        return (1 << len(DECK)) - (1 << 4 * self.ranking.lowest_rank)

    def checked_mask(self, cards: Cards, location: Location, taken: int = 0) -> int:
        """Return the mask of cards that must be in this deck, and not yet taken."""
        mask = unique_mask(cards, location, taken)
        if self.ranking.lowest_rank and mask & ~self.deck:
            card = str(min(cards))
            raise location.error(UnknownCardError, "not_in_deck", card=card, variant=self.name)
        return mask

    def check_hand(self, size: int, first_size: int, shown: object, location: Location) -> None:
        if size not in self.hand_sizes:
            fewest, most = min(self.hand_sizes), max(self.hand_sizes)
            expected = fewest if fewest == most else f"{fewest}–{most}"
            cause, details = "hand_size", {"variant": self.name, "expected": expected}
        elif size != first_size:
            cause, details = "uneven_hands", {"expected": first_size}
        else:
            return
        given = quote(write_cards(shown) if isinstance(shown, tuple) else shown)
        raise location.error(CardCountError, cause, given=given, count=size, **details)

    def check_board(self, board: Cards, *, may_be_empty: bool = False) -> None:
        if FLOP <= len(board) <= self.board_size:
            return
        if board or (self.board_size and not may_be_empty):
            cause = "board_size" if self.board_size else "no_board"
            given = quote(write_cards(board))
            raise BOARD.error(
                CardCountError, cause, given=given, count=len(board), variant=self.name
            )


BY_NAME = {
    variant.name: variant
    for variant in (
        Variant("five-card", (5,)),
        Variant("no-wheel", (5,), ranking=ranking.NO_WHEEL),
        Variant("holdem", (2,), 5),
        Variant("omaha", (4, 5, 6), 5, two_from_hand=True),
        Variant("omaha-hi-lo", (4, 5, 6), 5, low=ranking.EIGHT_OR_BETTER, two_from_hand=True),
        Variant("short-deck", (2,), 5, ranking=ranking.SHORT_DECK),
        Variant("stud", (7, 6, 5)),
        Variant("stud-hi-lo", (7, 6, 5), low=ranking.EIGHT_OR_BETTER),
        Variant("razz", (7, 6, 5), ranking=ranking.ACE_TO_FIVE),
        Variant("deuce-to-seven", (5,), ranking=ranking.DEUCE_TO_SEVEN),
    )
}
VARIANTS = tuple(BY_NAME)

# The variant that a hand's size points to.
WITH_A_BOARD = {2: "holdem", 4: "omaha", 5: "omaha", 6: "omaha"}
WITHOUT_A_BOARD = {5: "five-card", 7: "stud"}


def variant_named(name: object) -> Variant:
    if isinstance(name, str) and (variant := BY_NAME.get(name.strip().lower())):
        return variant
    raise ArgumentError(
        "unknown_variant", argument="variant", given=quote(name), known=", ".join(VARIANTS)
    )


def variant_for(sizes: list[int], board: Cards) -> Variant:
    """Choose by the counts. The first hand of a telling size decides, so the odd one is blamed."""
    choices = WITH_A_BOARD if board else WITHOUT_A_BOARD
    name = next((choices[size] for size in sizes if size in choices), None)
    if name is None:
        name = "holdem" if board or sizes[0] == 2 else "five-card"
    return BY_NAME[name]
