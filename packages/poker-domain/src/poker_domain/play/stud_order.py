"""Who acts first in stud, where the cards that are face up decide."""

from collections import Counter
from collections.abc import Mapping, Sequence

from poker_domain.rules.cards import JOKER, Card
from poker_domain.rules.ranking import ACE, LOW_ACE
from poker_domain.rules.variants import Variant

UpCards = Mapping[int, Sequence[Card]]  # For each live seat, in seat order.


def brings_it_in(rules: Variant, up_cards: UpCards) -> int:
    """Return the seat with the worst card: the lowest, or in razz the highest.

    Suits break a tie, from clubs up to spades. A wild card is higher than any other.
    """

    def height(seat: int) -> tuple[int, int]:
        card = up_cards[seat][-1]
        return JOKER.rank if card in rules.wild else rank_of(rules, card), card.suit

    return (max if rules.ranking.lowest_wins else min)(up_cards, key=height)


def best_showing(rules: Variant, up_cards: UpCards) -> int:
    """Return the seat with the best cards. Among equals, the one nearest the dealer's left."""

    def height(seat: int) -> tuple[list[int], list[int]]:
        naturals = [rank_of(rules, card) for card in up_cards[seat] if card not in rules.wild]
        groups = sorted([(size, rank) for rank, size in Counter(naturals).items()], reverse=True)
        sizes, ranks = [size for size, _ in groups] or [0], [rank for _, rank in groups] or [ACE]
        sizes[0] += len(up_cards[seat]) - len(naturals)  # Wild cards join the best group.
        return sizes, ranks

    return (min if rules.ranking.lowest_wins else max)(up_cards, key=height)


def rank_of(rules: Variant, card: Card) -> int:
    return LOW_ACE if rules.ranking.ace_is_low and card.rank == ACE else card.rank
