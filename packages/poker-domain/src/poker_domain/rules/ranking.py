"""The rule book: what five cards are worth. Both engines' tables are built from this file."""

from collections.abc import Iterable, Sequence
from itertools import combinations, product
from typing import NamedTuple

from poker_domain.rules.cards import Card, Cards
from poker_domain.rules.categories import USUAL_ORDER, AnyCategory, Category

TWO, SIX, EIGHT, ACE = 0, 4, 6, 12
LOW_ACE = -1


# How many cards there are of each rank, most first.
SHAPES: dict[tuple[int, ...], Category] = {
    (1, 1, 1, 1, 1): Category.HIGH_CARD,
    (2, 1, 1, 1): Category.PAIR,
    (2, 2, 1): Category.TWO_PAIR,
    (3, 1, 1): Category.THREE_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (4, 1): Category.FOUR_OF_A_KIND,
    (5,): Category.FIVE_OF_A_KIND,
}


class Ranking(NamedTuple):
    """One way to order five-card hands."""

    name: str
    order: tuple[AnyCategory, ...] = USUAL_ORDER
    lowest_rank: int = TWO
    allows_wheel: bool = True  # May the ace start a straight?
    ace_is_low: bool = False
    straights_and_flushes: bool = True
    lowest_wins: bool = False
    qualifier: int | None = None  # A hand then needs five different ranks, none above this one.

    def read(self, five: Sequence[Card]) -> tuple[AnyCategory, list[int]]:
        """Return the category, and the ranks in the order in which they break ties."""
        ranks = [LOW_ACE if self.ace_is_low and c.rank == ACE else c.rank for c in five]
        groups = sorted([(ranks.count(rank), rank) for rank in set(ranks)], reverse=True)
        shape, ranks = tuple([size for size, _ in groups]), [rank for _, rank in groups]
        if len(ranks) < 5 or not self.straights_and_flushes:
            return SHAPES[shape], ranks

        is_wheel = self.allows_wheel and ranks[0] == ACE and ranks[1] == self.lowest_rank + 3
        is_flush = len({card.suit for card in five}) == 1
        if is_wheel:
            ranks = [*ranks[1:], LOW_ACE]
        elif ranks[0] - ranks[4] != 4:
            return (Category.FLUSH if is_flush else Category.HIGH_CARD), ranks
        if not is_flush:
            return Category.STRAIGHT, ranks
        return (Category.ROYAL_FLUSH if ranks[0] == ACE else Category.STRAIGHT_FLUSH), ranks

    def value(self, five: Sequence[Card]) -> tuple[int, ...]:
        """Return a value that is higher for the better hand, and empty if it does not qualify."""
        category, ranks = self.read(five)
        if self.qualifier is not None and (len(ranks) < 5 or ranks[0] > self.qualifier):
            return ()
        value = (self.order.index(category), *ranks)
        return tuple([-part for part in value]) if self.lowest_wins else value

    def straights(self) -> list[list[int]]:
        """List the ranks of each straight, from the highest down to any wheel."""
        ranks = [*range(ACE, self.lowest_rank - 1, -1), *([ACE] if self.allows_wheel else [])]
        return [ranks[start : start + 5] for start in range(len(ranks) - 4)]

    def arrange(self, five: Sequence[Card]) -> tuple[AnyCategory, Cards]:
        """Return the category, and the cards with the most significant first."""
        category, ranks = self.read(five)
        ranks = [ACE if rank == LOW_ACE else rank for rank in ranks]
        return category, tuple(sorted(five, key=lambda card: (ranks.index(card.rank), -card.suit)))


def fives(own: list[int], shared: list[int], two_from_hand: bool) -> Iterable[tuple[int, ...]]:
    """Return each five that a player may play, with those that use more of the board first."""
    if not two_from_hand:
        return combinations(shared + own, 5)
    return (three + two for three, two in product(combinations(shared, 3), combinations(own, 2)))


FLUSH_OVER_FULL_HOUSE = (*USUAL_ORDER[:5], Category.FULL_HOUSE, Category.FLUSH, *USUAL_ORDER[7:])

HIGH = Ranking("high")
NO_WHEEL = Ranking("no-wheel", allows_wheel=False)
SHORT_DECK = Ranking("short-deck", order=FLUSH_OVER_FULL_HOUSE, lowest_rank=SIX)
ACE_TO_FIVE = Ranking("ace-to-five", ace_is_low=True, straights_and_flushes=False, lowest_wins=True)
EIGHT_OR_BETTER = ACE_TO_FIVE._replace(name="eight-or-better", qualifier=EIGHT)
DEUCE_TO_SEVEN = Ranking("deuce-to-seven", allows_wheel=False, lowest_wins=True)

# The engines know a ranking by its place here.
RANKINGS = (HIGH, NO_WHEEL, SHORT_DECK, ACE_TO_FIVE, EIGHT_OR_BETTER, DEUCE_TO_SEVEN)
