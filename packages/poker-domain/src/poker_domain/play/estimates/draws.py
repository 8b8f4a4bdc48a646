"""Which cards a sound player keeps in a draw. Cards travel as masks."""

from collections import Counter

from poker_domain.engine import rule_book
from poker_domain.engine.tables import category_indexes
from poker_domain.rules.badugi import BadugiRanking
from poker_domain.rules.cards import DECK, RANKS, numbers_in
from poker_domain.rules.categories import USUAL_ORDER, Category
from poker_domain.rules.ranking import ACE, EIGHT, LOW_ACE
from poker_domain.rules.variants import Variant

NINE, TEN, JACK, KING = map(RANKS.index, "9TJK")
OF_RANK = [0b1111 << 4 * rank for rank in range(len(RANKS))]
OF_SUIT = [sum([1 << int(card) for card in DECK if card.suit == suit]) for suit in range(4)]
COMPLETE_HANDS = set(USUAL_ORDER[USUAL_ORDER.index(Category.STRAIGHT) :]) - {
    Category.FOUR_OF_A_KIND  # Changing its fifth card costs nothing.
}


def cards_to_keep(rules: Variant, hand: int, draws_left: int) -> int:
    """Return the part of a hand that is worth keeping. `draws_left` counts this draw."""
    if isinstance(rules.ranking, BadugiRanking):
        return keep_for_badugi(hand, draws_left)
    if rules.ranking.lowest_wins:
        return keep_for_low(rules, hand, draws_left)
    return keep_for_high(rules, hand)


def keep_for_high(rules: Variant, hand: int) -> int:
    """Keep a complete hand, or else matched cards, a draw to a flush or straight, or high cards."""
    if category_of(rules, hand) in COMPLETE_HANDS:
        return hand
    wild = hand & rules.wild_mask
    naturals = hand ^ wild
    counts = Counter([number // 4 for number in numbers_in(naturals)])  # Highest first.
    if matched := sum([OF_RANK[rank] for rank, count in counts.items() if count > 1]):
        return wild | naturals & matched
    if wild.bit_count() < 2:  # Two wild cards make three of a kind, which beats any draw.
        for suit in OF_SUIT:
            if (wild | naturals & suit).bit_count() == 4:
                return wild | naturals & suit
    if not wild:
        for lowest in counts:
            if lowest + 3 < ACE and all(lowest + step in counts for step in (1, 2, 3)):
                return hand & sum(OF_RANK[lowest : lowest + 4])  # Open at both ends.
    high = [rank for rank in counts if rank >= JACK][: 1 if wild else 2]
    return wild | naturals & sum([OF_RANK[rank] for rank in high])


def keep_for_low(rules: Variant, hand: int, draws_left: int) -> int:
    """Stand on an eight, or on a ten at the last draw. Otherwise keep low cards, one of a rank."""
    rank_of = low_rank if rules.ranking.ace_is_low else high_rank
    by_rank = {rank_of(number): 1 << number for number in numbers_in(hand)}
    pat, draw_to = (TEN, NINE) if draws_left == 1 else (EIGHT, EIGHT)
    if max(by_rank) <= pat and category_of(rules, hand) is Category.HIGH_CARD:
        return hand
    kept = sorted([rank for rank in by_rank if rank <= draw_to])[:4]
    return sum([by_rank[rank] for rank in kept])


def keep_for_badugi(hand: int, draws_left: int) -> int:
    """Stand on a badugi that is low enough. Otherwise keep the most low cards that all play."""
    pat, draw_to = (KING, TEN) if draws_left == 1 else (JACK, EIGHT)
    numbers = sorted(numbers_in(hand), key=low_rank)
    if low_rank(numbers[-1]) <= pat and playing_cards(numbers) == hand:
        return hand
    low = [number for number in numbers if low_rank(number) <= draw_to]
    # The lowest card may block two others, so try without each card as well.
    choices = [playing_cards(low[:at] + low[at + 1 :]) for at in range(len(low), -1, -1)]
    return max(choices, key=int.bit_count)


def playing_cards(numbers: list[int]) -> int:
    """Take each card in turn, unless one already taken has its rank or its suit."""
    taken = 0
    for number in numbers:
        if not taken & (OF_RANK[number // 4] | OF_SUIT[number % 4]):
            taken |= 1 << number
    return taken


def category_of(rules: Variant, hand: int) -> Category | None:
    if hand.bit_count() < 5:
        return None
    strength = rule_book.rank(rules, rules.ranking, hand, 0)
    return USUAL_ORDER[category_indexes(rules.ranking)[strength]]


def high_rank(number: int) -> int:
    return number // 4


def low_rank(number: int) -> int:
    return LOW_ACE if number // 4 == ACE else number // 4
