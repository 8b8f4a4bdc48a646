"""Lookup tables, worked out from the rule book. The C module gets a copy at build time."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations, combinations_with_replacement
from operator import itemgetter
from typing import NamedTuple

from poker_domain.rules.badugi import BADUGI, BadugiRanking
from poker_domain.rules.cards import DECK, Cards
from poker_domain.rules.categories import USUAL_ORDER, Category
from poker_domain.rules.ranking import EIGHT_OR_BETTER, HIGH, RANKINGS, Ranking

# Without a flush only the ranks matter. Their key has a digit in base 5 for each rank's count.
RANK_KEYS = tuple(5**rank for rank in range(13))
# The C engine has a further table for these, by two hole cards and three of the board.
OMAHA_RANKINGS = (HIGH, EIGHT_OR_BETTER)


class FiveCardTables(NamedTuple):
    by_ranks: dict[int, int]
    by_flush: dict[int, int]  # By the mask of the suit's ranks; empty if flushes do not count.
    # By strength: the category's index, and the five ranks with the most significant first.
    outlines: list[tuple[int, list[int]]]


@cache
def five_card_tables(ranking_index: int) -> FiveCardTables:
    ranking = RANKINGS[ranking_index]
    plain, flushes = {}, {}
    for ranks in combinations_with_replacement(range(ranking.lowest_rank, 13), 5):
        if ranks[0] != ranks[4]:
            plain[sum(RANK_KEYS[rank] for rank in ranks)] = cards_of(ranks, (0, 1, 2, 3, 0))
        if len(set(ranks)) == 5 and ranking.straights_and_flushes:
            flushes[sum(1 << rank for rank in ranks)] = cards_of(ranks, (0,) * 5)

    values = {five: ranking.value(five) for five in (*plain.values(), *flushes.values())}
    strengths = {value: place for place, value in enumerate(sorted({(), *values.values()}))}
    outlines = [(0, [0] * 5)] * len(strengths)
    for five, value in values.items():
        category, cards = ranking.arrange(five)
        outlines[strengths[value]] = USUAL_ORDER.index(category), [card.rank for card in cards]
    return FiveCardTables(
        {key: strengths[values[five]] for key, five in plain.items()},
        {mask: strengths[values[five]] for mask, five in flushes.items()},
        outlines,
    )


def cards_of(ranks: Iterable[int], suits: Iterable[int]) -> Cards:
    return tuple(DECK[4 * rank + suit] for rank, suit in zip(ranks, suits, strict=True))


@cache
def by_ranks(ranking_index: int, size: int) -> dict[int, int]:
    """Return the best strength among `size` cards that hold no flush."""
    if size == 5:
        return five_card_tables(ranking_index).by_ranks
    # From the weakest up, so that the best way to reach a key is the one that stays.
    smaller = sorted(by_ranks(ranking_index, size - 1).items(), key=itemgetter(1))
    keys = RANK_KEYS[RANKINGS[ranking_index].lowest_rank :]
    return {
        key + added: strength for key, strength in smaller for added in keys if key // added % 5 < 4
    }


@cache
def by_flush(ranking_index: int) -> list[int]:
    """Return the best strength among one suit's cards, by the mask of their ranks: 0 below five."""
    table = [0] * (1 << 13)
    for mask, strength in five_card_tables(ranking_index).by_flush.items():
        table[mask] = strength
    for mask in range(len(table)):
        if 5 < mask.bit_count() <= 7:
            table[mask] = max(table[mask & ~(1 << rank)] for rank in range(13))
    return table


def can_look_up(ranking: Ranking, size: int) -> bool:
    """Can one lookup rank this many cards? It takes a flush, if there is one, to be their best."""
    if ranking not in RANKINGS:
        return False
    return size == 5 or (size <= 7 and not (ranking.lowest_wins and ranking.straights_and_flushes))


@cache
def badugi_strengths() -> dict[int, int]:
    """Return the strength, from 1, of badugi cards that all play, by the mask of their ranks."""
    hands = [ranks for size in range(1, 5) for ranks in combinations(range(13), size)]
    hands.sort(key=lambda ranks: BADUGI.value(cards_of(ranks, range(len(ranks)))))
    return {sum(1 << rank for rank in ranks): strength for strength, ranks in enumerate(hands, 1)}


@cache
def category_indexes(ranking: Ranking) -> list[int]:
    """Return for each strength the index of its category, in the usual order of the categories."""
    if isinstance(ranking, BadugiRanking):
        return [0, *(ranks.bit_count() - 1 for ranks in badugi_strengths())]
    natural = [category for category, _ in five_card_tables(RANKINGS.index(ranking)).outlines]
    return natural + [USUAL_ORDER.index(Category.FIVE_OF_A_KIND)] * 13


def best_strength(ranking: Ranking) -> int:
    """Return the strength of the best hand that there is without wild cards."""
    if isinstance(ranking, BadugiRanking):
        return len(badugi_strengths())
    return len(five_card_tables(RANKINGS.index(ranking)).outlines) - 1
