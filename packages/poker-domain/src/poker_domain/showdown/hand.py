"""A player's best hand."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, total_ordering

from poker_domain.base.errors import ArgumentError, Location, language
from poker_domain.base.record import Record
from poker_domain.base.wording import Language
from poker_domain.engine import kernel
from poker_domain.engine.reading import count_five_to_seven
from poker_domain.rules.card_checks import checked_mask
from poker_domain.rules.cards import RANKS, Cards, CardsLike, write_cards
from poker_domain.rules.categories import USUAL_ORDER, AnyCategory, BadugiCategory, Category
from poker_domain.rules.ranking import HIGH, RANKINGS, Ranking
from poker_domain.rules.variants import BY_NAME, Variant, with_wild_cards
from poker_domain.rules.wilds import WildLike

# How many of the five cards make the category. The others are kickers.
FORMING_CARDS: dict[AnyCategory, int] = {
    Category.HIGH_CARD: 1,
    Category.PAIR: 2,
    Category.TWO_PAIR: 4,
    Category.THREE_OF_A_KIND: 3,
    Category.FOUR_OF_A_KIND: 4,
}


@total_ordering
@dataclass(frozen=True, init=False)
class Hand(Record):
    """The best five of 5 to 7 cards. Hands compare by strength, so suits never matter."""

    cards: Cards  # The most significant first. In badugi, the one to four that play.
    category: AnyCategory
    strength: int  # Higher is better, also where the lowest hand wins.
    hole_cards: Cards  # Those of `cards` that do not come from the board.
    played_as: Cards  # With a wild card among `cards`: what each of them stands for.
    _ranking: Ranking

    def __init__(self, cards: CardsLike, *, wild: WildLike | None = None) -> None:
        held = count_five_to_seven(cards)
        rules = with_wild_cards(BY_NAME["five-card"], wild, [held])
        hole = checked_mask(rules, held, Location("cards"))
        vars(self).update(vars(best_hands_of(rules, HIGH, [hole], 0)[0]))

    def explain(self, lang: str = "en") -> str:
        """Name the hand as a player would: "a pair of kings"."""
        return name_hand(self, language(lang))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Hand):
            return NotImplemented
        return (self.strength, self._ranking.name) == (other.strength, other._ranking.name)

    def __hash__(self) -> int:
        return hash(self.strength)

    def __lt__(self, other: Hand) -> bool:
        if not isinstance(other, Hand):
            return NotImplemented
        if self._ranking.name != other._ranking.name:
            raise ArgumentError("other_ranking", one=self._ranking.name, other=other._ranking.name)
        return self.strength < other.strength

    def __str__(self) -> str:
        return write_cards(self.cards)

    def __repr__(self) -> str:
        if self.played_as:
            return f"<Hand {self} as {write_cards(self.played_as)}>"
        name = self._ranking.name
        return f"Hand('{self}')" if name == HIGH.name else f"<{name} Hand {self}>"


def best_hands_of(rules: Variant, ranking: Ranking, holes: list[int], board: int) -> list[Hand]:
    """Find each player's best hand, from masks. One that does not qualify has strength 0."""
    by_table = type(ranking) is Ranking and not (rules.wild or rules.discards)
    index, hands = RANKINGS.index(ranking) if by_table else 0, []
    played_as: Cards = ()
    category: AnyCategory
    for hole in holes:
        if by_table:
            strength, at, cards, own = kernel.best_five(index, hole, board, rules.two_from_hand)
            category = USUAL_ORDER[at]
        else:
            from poker_domain.engine import rule_book  # A first verdict seldom needs it.

            found = rule_book.best_hand(rules, ranking, hole, board)
            strength, category, cards, own, played_as = found
        fields = {
            "cards": cards,
            "category": category,
            "strength": strength,
            "hole_cards": own,
            "played_as": played_as,
            "_ranking": ranking,
        }
        hands.append(Hand._from_fields(fields))
    return hands


class SeatsHands:
    """For a result that has each seat's best hand, and in hi-lo its low."""

    hands: tuple[Hand | None, ...]
    low_hands: tuple[Hand | None, ...]

    def hand_names(self, seat: int, lang: str = "en") -> tuple[str, ...]:
        """Name a seat's hand, and then its low if it has one. One that was not shown has none."""
        made = self.hands[seat], *self.low_hands[seat : seat + 1]
        return tuple(hand.explain(lang) for hand in made if hand)


def name_hand(hand: Hand, words: Language) -> str:
    if hand._ranking.lowest_wins:
        if hand.category is Category.HIGH_CARD:
            return words.phrases["hand.low"].format(ranks=ranks_of(hand))
        if isinstance(hand.category, BadugiCategory):
            return words.phrases[f"hand.{hand.category}"].format(ranks=ranks_of(hand))
    # The fourth card has the second rank of both two pair and a full house.
    cards = hand.played_as or hand.cards
    return name_by_ranks(words, hand.category, cards[0].rank, cards[3].rank)


@cache
def name_by_ranks(words: Language, category: str, top: int, second: int) -> str:
    """A language has only so many such names, and a verdict needs two."""
    return words.phrases[f"hand.{category}"].format(
        top=words.ranks[top], second=words.ranks[second]
    )


def counted_cards(hand: Hand) -> Cards:
    """Return the hand's cards, with each wild one replaced by what it stands for."""
    return hand.played_as or hand.cards


def forming_cards(hand: Hand) -> Cards:
    return hand.cards[: FORMING_CARDS.get(hand.category, 5)]


def first_difference(hand: Hand, rival: Hand) -> int:
    """Return the index of the first card whose rank differs, in two hands of one category."""
    ours, theirs, at = hand.played_as or hand.cards, rival.played_as or rival.cards, 0
    while ours[at].rank == theirs[at].rank:
        at += 1
    return at


def ranks_of(hand: Hand) -> str:
    return "-".join([RANKS[card.rank] for card in counted_cards(hand)]).replace("T", "10")
