"""Badugi: only cards of different ranks and suits play. More cards win, and then lower ones."""

from collections.abc import Sequence
from itertools import combinations

from poker_domain.rules.cards import Card, Cards
from poker_domain.rules.categories import AnyCategory, BadugiCategory
from poker_domain.rules.ranking import ACE, LOW_ACE, Ranking

MOST_CARDS = 4


class BadugiRanking(Ranking):
    """Its hands are one to four cards, no two of which share a rank or a suit."""

    def read(self, cards: Sequence[Card]) -> tuple[AnyCategory, list[int]]:
        ranks = [LOW_ACE if card.rank == ACE else card.rank for card in cards]
        return self.order[len(cards) - 1], sorted(ranks, reverse=True)

    def value(self, cards: Sequence[Card]) -> tuple[int, ...]:
        return len(cards), *[-rank for rank in self.read(cards)[1]]

    def playing_cards(self, held: Sequence[Card]) -> Cards:
        """Return the best hand among the cards held."""
        for size in range(MOST_CARDS, 1, -1):
            if hands := list(filter(all_different, combinations(held, size))):
                return max(hands, key=self.value)
        return max(combinations(held, 1), key=self.value)


def all_different(cards: Cards) -> bool:
    return len({card.suit for card in cards}) == len(cards) == len({card.rank for card in cards})


BADUGI = BadugiRanking(
    "badugi", tuple(BadugiCategory), ace_is_low=True, straights_and_flushes=False, lowest_wins=True
)
