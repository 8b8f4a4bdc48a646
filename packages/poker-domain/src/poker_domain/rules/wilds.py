"""Wild cards: which they are, and what they stand for.

A wild card stands for any card of the deck, also one that is in play. A hand that holds a rank
twice is never a flush, so there is no flush with two aces.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from poker_domain.base.errors import Location, UnknownCardError, quote
from poker_domain.limits import MAX_CARDS_LENGTH
from poker_domain.rules.cards import (
    DECK,
    JOKER,
    RANKS,
    SPELLINGS,
    WORD_OF_CARDS,
    Card,
    Cards,
    split_cards,
)
from poker_domain.rules.ranking import ACE, Ranking

WildLike = str | Iterable[Card | str]

WILD = Location("wild")
RANK_NAMES = {name: rank for rank, name in enumerate(RANKS)} | {"10": RANKS.index("T")}
JOKER_NAMES = ("joker", "jokers", "comodín", "comodin", "comodines")


def read_wild(wild: object) -> set[Card]:
    """Read ranks and single cards, as in "2 J" or "Js Jh Jk"."""
    if isinstance(wild, str) and len(wild) <= MAX_CARDS_LENGTH:
        words: list[object] = list(re.findall(WORD_OF_CARDS, wild))
    elif isinstance(wild, Iterable) and not isinstance(wild, str | bytes):
        words = list(islice(wild, MAX_CARDS_LENGTH))
    else:
        words = [wild]
    return {card for word in words for card in cards_named(word)}


def cards_named(word: object) -> Iterable[Card]:
    if isinstance(word, Card):
        return [word]
    if isinstance(word, str) and len(word) <= MAX_CARDS_LENGTH:
        if (rank := RANK_NAMES.get(word.upper())) is not None:
            return DECK[4 * rank : 4 * rank + 4]
        if word.lower() in JOKER_NAMES:
            return [JOKER]
        if (found := split_cards(word)) and all(text in SPELLINGS for text in found):
            return [SPELLINGS[text] for text in found]
    raise WILD.error(UnknownCardError, "not_wild", given=quote(word))


def write_wild(wild: Cards) -> str:
    """Write the cards as `read_wild` reads them, with a rank for all four of its cards."""
    words = []
    for rank in sorted({card.rank for card in wild}):
        cards = [card for card in wild if card.rank == rank]
        words += [RANKS[rank]] if len(cards) == 4 else list(map(str, cards))
    return " ".join(words)


def best_substitutes(ranking: Ranking, naturals: Cards) -> Cards:
    """Return the cards that wild ones stand for, to make these up to the best five."""
    choices = (with_suits(ranks, naturals) for ranks in promising_ranks(ranking, naturals))
    return max(choices, key=lambda substitutes: ranking.value(naturals + substitutes))


def promising_ranks(ranking: Ranking, naturals: Cards) -> Iterator[list[int]]:
    """Yield the few choices of ranks for the wild cards among which the best must be."""
    wilds, held = 5 - len(naturals), {card.rank for card in naturals}
    deck_ranks = range(ACE, ranking.lowest_rank - 1, -1)
    # More of a kind.
    for rank in held or [ACE]:
        yield [rank] * wilds
    if len(held) == len(naturals):
        # The highest flush.
        yield [rank for rank in deck_ranks if rank not in held][:wilds]
        for straight in ranking.straights():
            if held.issubset(straight):
                yield [rank for rank in straight if rank not in held]


def with_suits(ranks: list[int], naturals: Cards) -> Cards:
    """Give each rank the first card's suit, for a flush, or else a suit that is not yet held."""
    first_suit = naturals[0].suit if naturals else 3
    hand = list(naturals)
    for rank in ranks:
        cards = [DECK[4 * rank + (first_suit - step) % 4] for step in range(4)]
        hand.append(next((card for card in cards if card not in hand), cards[0]))
    return tuple(hand[len(naturals) :])
