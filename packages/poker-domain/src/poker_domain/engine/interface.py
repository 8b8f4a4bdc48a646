"""What both engines offer. Cards travel as masks, and a ranking as its index in `RANKINGS`.

The odds code, in Python and in C, uses these words:

- A *spot* is a deal that is not finished.
- A *holding* is what is known of one seat's hand: its known cards, and perhaps options for the
  rest. An *option* is one way to complete the hand, such as a hand of a range, with its weight.
- A *seating* is a choice of one option for every seat, in which no card is used twice.
- A *tally* is the sums over finished deals, from which the odds are worked out.
- The C engine plays many deals side by side. Each has a *lane*, which is its index in the
  arrays, and a *strip* is an array with one value for each lane.
"""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, Self

from poker_domain.rules.cards import Cards, CardsLike
from poker_domain.rules.ranking import RANKINGS, Ranking
from poker_domain.rules.variants import Variant

RANKING_INDEXES: dict[Ranking | None, int] = {ranking: at for at, ranking in enumerate(RANKINGS)}

# native/write_tables.py passes these constants on to C.

# A pot in whole units: it halves, and each half divides among 1 to 10 players.
POT = 5040
# The most ways to seat one group for each player, which bounds one step of `count`.
MOST_SEATINGS = 4096
NO_RANKING = -1
# The only size of board that the engines finish, and the most cards that they rank at once.
BOARD_SIZE, MOST_CARDS = 5, 7
# For drawing seatings, as seater.py explains. Up to this many attempts for each seating, starting
# afresh after a clash is about as quick as trying again.
CROWDED_ATTEMPTS = 200
TUNING_ATTEMPTS = 1000
# Twice what the last of ten Omaha players needs. With more, one family could fill a whole run.
MOST_TRIES = 300
# The last seat fits once in this many turns, which keeps most families to one seating.
LAST_THINNING = 8

# A tally is flat, so that two of them add up. In order: the weight of the deals; the options that
# were drawn; the pairs of trials that are of one family; for each seat its wins, ties, units won
# and their squares; for a lone seat, its categories.
# With `Spot.by_hand` it ends with the first seat's sums for each two cards, in the order of
# `hand_index`: those four sums, and then the weight of the hand's deals.
Tally = Sequence[float]
TOTAL, ATTEMPTS, RELATED_PAIRS, FIRST_SEAT = 0, 1, 2, 3
WINS, TIES, UNITS, SQUARES, PER_SEAT = 0, 1, 2, 3, 4
FIRST_CATEGORY = FIRST_SEAT + PER_SEAT
TWO_CARD_HANDS, HAND_TOTAL, PER_HAND = 1326, PER_SEAT, PER_SEAT + 1

# A strength, its category's index, its cards with the most significant first, and the hole's.
BestFive = tuple[int, int, Cards, Cards]
Group = dict[int, float]  # The weight of each option, by its mask.


def hand_index(hand: int) -> int:
    """Number the masks of two cards from 0, in ascending order."""
    high, low = hand.bit_length() - 1, (hand & -hand).bit_length() - 1
    return high * (high - 1) // 2 + low


def rank_counts(cards: int) -> int:
    """Replace each rank's four bits of a mask with how many of them are set."""
    halves = cards - (cards >> 1 & 0x5555555555555)
    return (halves & 0x3333333333333) + (halves >> 2 & 0x3333333333333)


class Holding(NamedTuple):
    """Without groups of options, any cards may complete the hand.

    For `count`, the options within a group have the same ranks, and differ only in their suits.
    """

    known: int
    groups: tuple[Group, ...] = ()


class Spot(NamedTuple):
    high: int
    low: int
    two_from_hand: bool
    hand_size: int
    board_size: int
    board: int
    deck: int  # What is left to deal, the options' cards included.
    holdings: tuple[Holding, ...]
    rules: Variant  # For Python. The C engine reads the other fields instead.
    wild: int  # The mask of the wild cards.
    must_discard: bool  # Each hand keeps the two cards that turn out best.
    by_hand: bool = False  # Only for two or more seats, with hands of two cards.

    @classmethod
    def of(
        cls, rules: Variant, hand_size: int, board: int, deck: int, holdings: tuple[Holding, ...]
    ) -> Self:
        high = RANKING_INDEXES.get(rules.ranking, NO_RANKING)
        low = RANKING_INDEXES.get(rules.low, NO_RANKING)
        sizes = hand_size, rules.board_size
        more = rules.wild_mask, rules.must_discard(hand_size)
        return cls(high, low, rules.two_from_hand, *sizes, board, deck, holdings, rules, *more)


class Kernel(Protocol):
    SLOWNESS: int  # Roughly how many times longer than the C module it takes to work out odds.
    HAS_WILD_TABLES: int  # 1 if `walk` and `sample` follow `Spot.wild` and `Spot.must_discard`.

    def strength(self, cards: CardsLike, /) -> int:
        """Return the strength of the best five of 5 to 7 cards: 1 to 7462, higher is better."""

    def plain_cards(self, text: object, /) -> Cards | None:
        """Read a few cards that are written as "As Kd" or "AsKd". Anything else gives None."""

    def mask_of(self, cards: Cards, /) -> int:
        """Return the mask of different cards of the 52. Anything else gives -1: every bit."""

    def best_five(self, ranking: int, hole: int, board: int, two: bool, /) -> BestFive:
        """Return the best hand, with no cards if none qualifies. Among equals, the board plays."""

    def rank(self, ranking: int, hole: int, board: int, two: bool, /) -> int:
        """Return the best strength alone: 0 if nothing qualifies."""

    def allocate(self, size: int, /) -> bytearray:
        """Return room for `rank_rows` to fill."""

    def rank_rows(self, rows: memoryview, swapped: bool, out: memoryview, /) -> int | None:
        """Fill in each row's strength. Return the index of the first bad row, if there is one."""

    def group_by_ranks(self, options: Group, most: int, /) -> tuple[Group, ...]:
        """Gather the options that have the same ranks, at most `most` to a group."""

    def count(self, spot: Spot, start: int, stop: int, /) -> Tally:
        """Count every board, for a span of the ways to choose a group for each seat.

        Every seat must have groups. The last seat's group changes fastest.
        """

    def walk(self, spot: Spot, draws: bytes, deals: int, /) -> Tally:
        """Play out successive deals, in a spot without groups, from the one that `draws` gives.

        A draw is a place among the cards still left, lowest first. There is one for each unknown
        card of each seat and then of the board, and within each of those they descend.
        """

    def sample(self, spot: Spot, seed: int, trials: int, attempts: int, /) -> Tally:
        """Play out random deals, until `trials` are done or `attempts` options were drawn."""
