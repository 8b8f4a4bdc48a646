"""Adding finished deals to the tally, in Python."""

from collections.abc import Callable, Sequence
from random import Random

from poker_domain.engine import interface
from poker_domain.engine.interface import POT, Spot
from poker_domain.engine.tables import category_indexes
from poker_domain.rules.categories import USUAL_ORDER
from poker_domain.rules.ranking import Ranking
from poker_domain.rules.variants import Variant

Rank = Callable[[Variant, Ranking, int, int], int]  # As `rule_book.rank`.
Strengths = tuple[int, ...]  # Each seat's high strength, then in hi-lo each seat's low.


class Scorer:
    """The tally of one run."""

    def __init__(self, spot: Spot, rank: Rank) -> None:
        self.spot = spot
        self.rank = rank
        self.seats = len(spot.holdings)
        self.rankings = tuple(filter(None, (spot.rules.ranking, spot.rules.low)))
        categories = len(USUAL_ORDER) if self.seats == 1 else 0
        self.tally = [0.0] * (interface.FIRST_SEAT + interface.PER_SEAT * self.seats + categories)
        self.first_hand = len(self.tally)
        if spot.by_hand:
            self.tally += [0.0] * (interface.PER_HAND * interface.TWO_CARD_HANDS)

    def play(self, holes: Sequence[int], board: int) -> None:
        rules = self.spot.rules
        ranks = [self.rank(rules, kind, hole, board) for kind in self.rankings for hole in holes]
        self.add(tuple(ranks), 1, holes[0])

    def play_at_random(self, chosen: Sequence[int], rng: Random) -> None:
        """Finish a deal in which each seat has drawn its `chosen` option, or 0 if it has none."""
        spot = self.spot
        hands = [held.known | cards for held, cards in zip(spot.holdings, chosen, strict=True)]
        hands.append(spot.board)
        deck = spot.deck & ~sum(chosen)
        for at, size in enumerate([spot.hand_size] * self.seats + [spot.board_size]):
            drawn = random_cards(deck, size - hands[at].bit_count(), rng)
            hands[at], deck = hands[at] | drawn, deck ^ drawn
        self.play(hands[:-1], hands[-1])

    def add(self, strengths: Strengths, weight: float, first_hole: int) -> None:
        tally = self.tally
        tally[interface.TOTAL] += weight
        won = shares(strengths[: self.seats], strengths[self.seats :])
        for seat, units in enumerate(won):
            if units:
                self.add_share(interface.FIRST_SEAT + interface.PER_SEAT * seat, units, weight)
        if self.spot.by_hand:
            first = self.first_hand + interface.PER_HAND * interface.hand_index(first_hole)
            tally[first + interface.HAND_TOTAL] += weight
            if won[0]:
                self.add_share(first, won[0], weight)
        if self.seats == 1:
            category = category_indexes(self.spot.rules.ranking)[strengths[0]]
            tally[interface.FIRST_CATEGORY + category] += weight

    def add_share(self, first: int, units: int, weight: float) -> None:
        self.tally[first + (interface.WINS if units == POT else interface.TIES)] += weight
        self.tally[first + interface.UNITS] += weight * units
        self.tally[first + interface.SQUARES] += weight * units * units


def random_cards(deck: int, count: int, rng: Random) -> int:
    """Return the mask of so many cards, drawn from the mask of a deck."""
    drawn, random_bits = 0, rng.getrandbits
    while count:
        if card := deck & 1 << random_bits(6):
            deck ^= card
            drawn |= card
            count -= 1
    return drawn


def shares(highs: Sequence[int], lows: Sequence[int]) -> list[int]:
    """Divide the pot's units among the seats."""
    if not any(lows):
        return divide(POT, highs)
    return list(map(sum, zip(divide(POT // 2, highs), divide(POT // 2, lows), strict=True)))


def divide(units: int, strengths: Sequence[int]) -> list[int]:
    best = max(strengths)
    each = units // strengths.count(best)
    return [each if strength == best else 0 for strength in strengths]
