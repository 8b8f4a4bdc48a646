"""Ranking single hands by table."""

import re
from collections.abc import Iterable
from itertools import combinations
from typing import Any

from poker_domain.engine.interface import BestFive
from poker_domain.engine.reading import read_five_to_seven
from poker_domain.engine.rows import unpack_rows
from poker_domain.engine.tables import RANK_KEYS, by_flush, by_ranks, can_look_up
from poker_domain.rules.cards import (
    BITS,
    DECK,
    JOKERS,
    SPELLINGS,
    Card,
    Cards,
    CardsLike,
    numbers_in,
)
from poker_domain.rules.categories import USUAL_ORDER
from poker_domain.rules.ranking import HIGH, RANKINGS, Ranking, fives
from poker_domain.rules.variants import Variant

# A hand is the sum of its cards' words. From the bottom, a word holds: the key of the ranks, a
# count for each suit, and the cards of each suit. A count starts at 3, so that five reach 8.
KEY = (1 << 32) - 1
COUNTS_AT, CARDS_AT = 32, 48
EMPTY, FLUSHES = 0x3333 << COUNTS_AT, 0x8888 << COUNTS_AT
WORDS = [
    RANK_KEYS[card.rank]
    | 1 << COUNTS_AT + 4 * card.suit
    | 1 << CARDS_AT + 13 * card.suit + card.rank
    for card in DECK
]
WORD_OF_CARD: dict[Any, int] = dict(zip(DECK, WORDS, strict=True))
USUAL = RANKINGS.index(HIGH)
PLAIN_CARD = re.compile("[2-9TJQKA][cdhsCDHS]")
PLAIN_CARDS = re.compile(f"(?:{PLAIN_CARD.pattern} ?){{0,7}}")


def look_up(ranking: int, word: int, size: int) -> int:
    if word & FLUSHES:
        suit = ((word & FLUSHES).bit_length() - COUNTS_AT) // 4 - 1
        if flush := by_flush(ranking)[word >> CARDS_AT + 13 * suit & 0x1FFF]:
            return flush
    return by_ranks(ranking, size)[word & KEY]


def strength(cards: CardsLike, /) -> int:
    """Return the strength of the best five of 5 to 7 cards: 1 to 7462, higher is better."""
    if type(cards) in (list, tuple) and 5 <= (size := len(cards)) <= 7:  # type: ignore[arg-type]
        word = EMPTY
        try:
            for card in cards:
                word += WORD_OF_CARD[card]
        except (KeyError, TypeError):
            pass
        else:
            # A repeated card carries into its neighbour, and leaves too few bits.
            if (word >> CARDS_AT).bit_count() == size:
                if word & FLUSHES:
                    return look_up(USUAL, word, size)
                return by_ranks(USUAL, size)[word & KEY]
    return strength(read_five_to_seven(cards))


def plain_cards(text: object, /) -> Cards | None:
    if type(text) is str and PLAIN_CARDS.fullmatch(text):
        return tuple([SPELLINGS[piece] for piece in PLAIN_CARD.findall(text)])
    return None


def mask_of(cards: Cards, /) -> int:
    mask = sum([BITS[card] for card in cards if type(card) is Card])
    # A repeat carries, and leaves too few bits.
    return mask if mask.bit_count() == len(cards) and not mask & JOKERS else -1


def word_of(numbers: Iterable[int]) -> int:
    return sum([WORDS[number] for number in numbers])


def rank(ranking: int, hole: int, board: int, two: bool, /) -> int:
    if not two:
        numbers = numbers_in(hole | board)
        if not can_look_up(RANKINGS[ranking], len(numbers)):
            return best_five(ranking, hole, board, two)[0]
        return look_up(ranking, EMPTY + word_of(numbers), len(numbers))
    pairs = [EMPTY + word_of(pair) for pair in combinations(numbers_in(hole), 2)]
    triples = map(word_of, combinations(numbers_in(board), 3))
    return max([look_up(ranking, pair + triple, 5) for triple in triples for pair in pairs])


def rank_in(rules: Variant, ranking: Ranking, hole: int, board: int) -> int:
    return rank(RANKINGS.index(ranking), hole, board, rules.two_from_hand)


def best_five(ranking: int, hole: int, board: int, two: bool, /) -> BestFive:
    def strength_of(five: tuple[int, ...]) -> int:
        return look_up(ranking, EMPTY + word_of(five), 5)

    best = max(fives(numbers_in(hole), numbers_in(board), two), key=strength_of)
    category, cards = RANKINGS[ranking].arrange([DECK[number] for number in best])
    if not (found := strength_of(best)):
        return 0, 0, (), ()
    return found, USUAL_ORDER.index(category), cards, tuple([c for c in cards if BITS[c] & hole])


def allocate(size: int, /) -> bytearray:
    return bytearray(size)


def rank_rows(rows: memoryview, swapped: bool, out: memoryview, /) -> int | None:
    for index, row in enumerate(unpack_rows(rows)):
        if min(row) < 0 or max(row) >= len(DECK) or len(set(row)) < len(row):
            return index
        out[index] = look_up(USUAL, EMPTY + word_of(row), len(row))
    return None
