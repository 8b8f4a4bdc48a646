"""A player's best five cards."""

from __future__ import annotations

from functools import total_ordering

from poker_domain.base.errors import ArgumentError, Location
from poker_domain.base.record import Record
from poker_domain.base.sentences import rank_words, say
from poker_domain.engine import kernel
from poker_domain.engine.reading import read_five_to_seven
from poker_domain.rules.cards import BITS, Cards, CardsLike, unique_mask, write_cards
from poker_domain.rules.ranking import HIGH, RANKINGS, USUAL_ORDER, Category, Ranking

# How many of the five cards make the category. The others are kickers.
FORMING_CARDS = {
    Category.HIGH_CARD: 1,
    Category.PAIR: 2,
    Category.TWO_PAIR: 4,
    Category.THREE_OF_A_KIND: 3,
    Category.FOUR_OF_A_KIND: 4,
}


@total_ordering
class Hand(Record):
    """The best five of 5 to 7 cards. Hands compare by strength, so suits never matter."""

    cards: Cards  # The most significant first.
    category: Category
    strength: int  # Higher is better, also where the lowest hand wins.
    hole_cards: Cards  # Those of `cards` that do not come from the board.
    _ranking: Ranking

    def __init__(self, cards: CardsLike) -> None:
        hole = unique_mask(read_five_to_seven(cards), Location("cards"))
        vars(self).update(vars(best_hand(HIGH, hole, 0, two_from_hand=False)))

    def explain(self, lang: str = "en") -> str:
        """Name the hand as a player would: "a pair of kings"."""
        if self._ranking.lowest_wins and self.category is Category.HIGH_CARD:
            return say(lang, "hand.low", ranks=ranks_of(self))
        # The fourth card has the second rank of both two pair and a full house.
        top, second = rank_words(lang, self.cards[0].rank), rank_words(lang, self.cards[3].rank)
        return say(lang, f"hand.{self.category}", top=top, second=second)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Hand):
            return NotImplemented
        return (self.strength, self._ranking) == (other.strength, other._ranking)

    def __hash__(self) -> int:
        return hash(self.strength)

    def __lt__(self, other: Hand) -> bool:
        if not isinstance(other, Hand):
            return NotImplemented
        if self._ranking != other._ranking:
            raise ArgumentError("other_ranking", one=self._ranking.name, other=other._ranking.name)
        return self.strength < other.strength

    def __str__(self) -> str:
        return write_cards(self.cards)

    def __repr__(self) -> str:
        return f"Hand('{self}')" if self._ranking == HIGH else f"<{self._ranking.name} Hand {self}>"


def best_hand(ranking: Ranking, hole: int, board: int, two_from_hand: bool) -> Hand:
    """Find the best five among two masks. A hand that does not qualify has strength 0."""
    strength, category, cards = kernel.best_five(
        RANKINGS.index(ranking), hole, board, two_from_hand
    )
    hand = object.__new__(Hand)
    Record.__init__(
        hand,
        cards=cards,
        category=USUAL_ORDER[category],
        strength=strength,
        hole_cards=tuple([card for card in cards if BITS[card] & hole]),
        _ranking=ranking,
    )
    return hand


def forming_cards(hand: Hand) -> Cards:
    return hand.cards[: FORMING_CARDS.get(hand.category, 5)]


def first_difference(hand: Hand, rival: Hand) -> int:
    """Return the place of the first card whose rank differs. The hands must not tie."""
    return next(at for at in range(5) if hand.cards[at].rank != rival.cards[at].rank)


def ranks_of(hand: Hand) -> str:
    return "-".join([str(card)[0] for card in hand.cards]).replace("T", "10")
