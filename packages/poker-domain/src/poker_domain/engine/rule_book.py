"""Ranking a hand in any variant.

The engines' tables rank natural five-card hands. This module applies the rest of the rule book
on top of them: a discard that is still to be made, wild cards, and badugi. The C engine's tables
for wild cards are written from `completed_strength`.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from poker_domain.engine import kernel
from poker_domain.engine.tables import RANK_KEYS, badugi_strengths, cards_of
from poker_domain.rules.badugi import BadugiRanking
from poker_domain.rules.cards import BITS, CARDS_BY_NUMBER, DECK, Cards, cards_in, numbers_in
from poker_domain.rules.categories import USUAL_ORDER, AnyCategory
from poker_domain.rules.ranking import RANKINGS, Ranking, fives
from poker_domain.rules.variants import Variant
from poker_domain.rules.wilds import best_substitutes

# Five cards are summed into one word: their ranks' key, and above it a count for each suit.
SUITS_AT = 32
WORDS = [RANK_KEYS[card.rank] | 1 << SUITS_AT + 4 * card.suit for card in DECK]
ONE_SUIT = frozenset(count << 4 * suit for count in range(6) for suit in range(4))
# For badugi a card has a bit for its suit, and well above those, a bit for its rank.
BADUGI_RANKS_AT = 8
BADUGI_WORDS = [1 << card.suit | 1 << BADUGI_RANKS_AT + card.rank for card in DECK]
ROYAL_FLUSH = sum([BITS[card] for card in DECK[-20::4]])


class BestHand(NamedTuple):
    strength: int  # 0 if the hand does not qualify.
    category: AnyCategory
    cards: Cards  # The most significant first.
    hole_cards: Cards
    played_as: Cards = ()  # With a wild card among `cards`: what each of them stands for.


def rank(rules: Variant, ranking: Ranking, hole: int, board: int) -> int:
    """Return the strength of the best hand, from the masks of a player's cards and the board."""
    if isinstance(ranking, BadugiRanking):
        return badugi_strength(hole | board)
    if rules.must_discard(hole.bit_count()):
        return max([rank(rules, ranking, kept, board) for kept in ways_to_discard(rules, hole)])
    index, wild = RANKINGS.index(ranking), rules.wild_mask
    if not (hole | board) & wild:
        return kernel.rank(index, hole, board, rules.two_from_hand)
    if rules.two_from_hand:
        own, shared = (words_of(numbers_in(cards), wild) for cards in (hole, board))
        hands = fives(own, shared, two_from_hand=True)
    else:  # A wild card can stand for whatever it replaces, so every one of them plays.
        naturals = [WORDS[number] for number in numbers_in((hole | board) & ~wild)]
        hands = combinations(naturals, max(5 - ((hole | board) & wild).bit_count(), 0))
    return max([strength_of(index, word) for word in set(map(sum, hands))])


def badugi_strength(cards: int) -> int:
    """Rank by sums of bits, in which a rank or a suit that comes twice carries and loses one."""
    held, strengths = [BADUGI_WORDS[number] for number in numbers_in(cards)], badugi_strengths()
    for size in range(min(len(held), 4), 1, -1):
        words = [
            word for word in map(sum, combinations(held, size)) if word.bit_count() == 2 * size
        ]
        if words:
            return max([strengths[word >> BADUGI_RANKS_AT] for word in words])
    return max([strengths[word >> BADUGI_RANKS_AT] for word in held])


def best_hand(rules: Variant, ranking: Ranking, hole: int, board: int) -> BestHand:
    """Find the cards that have that strength. Among equals, natural cards and the board's play."""
    if isinstance(ranking, BadugiRanking):
        category, cards = ranking.arrange(ranking.playing_cards(cards_in(hole | board)))
        strength = badugi_strength(hole | board)
        return BestHand(strength, category, cards, tuple([c for c in cards if BITS[c] & hole]))
    if rules.must_discard(hole.bit_count()):
        hands = [best_hand(rules, ranking, kept, board) for kept in ways_to_discard(rules, hole)]
        return max(hands, key=lambda hand: (hand.strength, -len(hand.hole_cards)))
    if (hole | board) & rules.wild_mask:
        return best_wild_hand(rules, ranking, hole, board)
    index = RANKINGS.index(ranking)
    strength, at, cards, own = kernel.best_five(index, hole, board, rules.two_from_hand)
    return BestHand(strength, USUAL_ORDER[at], cards, own)


def ways_to_discard(rules: Variant, hole: int) -> Iterable[int]:
    """Return the mask of each set of cards that the player could keep."""
    bits = [1 << number for number in numbers_in(hole)]
    return map(sum, combinations(bits, rules.hand_size - rules.discards))


def words_of(numbers: Sequence[int], wild: int) -> list[int]:
    return [0 if wild >> number & 1 else WORDS[number] for number in numbers]


def strength_of(ranking_index: int, word: int) -> int:
    """Return the strength of five cards, of which the word holds only the natural ones."""
    return completed_strength(ranking_index, word % (1 << SUITS_AT), word >> SUITS_AT in ONE_SUIT)


@cache
def completed_strength(ranking_index: int, key: int, suited: bool) -> int:
    ranks = [rank for rank, unit in enumerate(RANK_KEYS) for _ in range(key // unit % 5)]
    naturals = cards_of(ranks, [0 if suited else at % 4 for at in range(len(ranks))])
    five = naturals + best_substitutes(RANKINGS[ranking_index], naturals)
    if len({card.rank for card in five}) == 1:
        return kernel.rank(ranking_index, ROYAL_FLUSH, 0, False) + 1 + five[0].rank
    return kernel.rank(ranking_index, sum([BITS[card] for card in five]), 0, False)


def best_wild_hand(rules: Variant, ranking: Ranking, hole: int, board: int) -> BestHand:
    index, wild = RANKINGS.index(ranking), rules.wild_mask

    def merit(five: tuple[int, ...]) -> tuple[int, int]:
        words = words_of(five, wild)
        return strength_of(index, sum(words)), -words.count(0)

    chosen = max(fives(numbers_in(hole), numbers_in(board), rules.two_from_hand), key=merit)
    numbers = sorted(chosen, key=lambda number: (wild >> number & 1, -number))
    naturals = tuple([DECK[number] for number in numbers if not wild >> number & 1])
    substituted = naturals + best_substitutes(ranking, naturals)
    category, arranged = ranking.arrange(substituted)
    # Within a rank, the natural cards come first.
    ranks = [card.rank for card in arranged]
    played = sorted(zip(numbers, substituted, strict=True), key=lambda c: ranks.index(c[1].rank))
    return BestHand(
        merit(chosen)[0],
        category,
        tuple([CARDS_BY_NUMBER[number] for number, _ in played]),
        tuple([CARDS_BY_NUMBER[number] for number, _ in played if hole >> number & 1]),
        tuple([card for _, card in played]) if len(naturals) < 5 else (),
    )
