"""A deck: generated or given, shuffled, then dealt."""

from collections.abc import Iterable, Iterator
from itertools import cycle
from typing import Any

from battle_domain import chance
from battle_domain.card import Card, check_cards, name_key
from battle_domain.checks import check_seed
from battle_domain.errors import BattleError
from battle_domain.generated import generate_cards
from battle_domain.player import Player, check_opponents
from battle_domain.quoting import quote
from battle_domain.reading import Reading


class Deck:
    """Your own `cards`, or else 30 generated ones. `cards` holds every copy, the top card first.

    A seed fixes the generated cards and every shuffle, on every Python and in every release.
    """

    def __init__(self, cards: Iterable[Card] | None = None, seed: int | None = None) -> None:
        seed = None if seed is None else check_seed(seed)
        self.cards = generate_cards(seed) if cards is None else distinct_cards(cards)
        self.reading: Reading | None = None  # How its file was read, if by `read_deck`.
        self._rng = chance.stream(seed, chance.Purpose.SHUFFLE)
        self._shuffled = False

    def shuffle(self) -> None:
        """Put the cards in a new order, every order being as likely as any other."""
        self.cards = check_cards(self.cards)
        chance.shuffle(self.cards, self._rng)
        self._shuffled = True

    def distribute_cards(self, first: Player, second: Player) -> None:
        """Deal every card, one at a time and `first` first, shuffling if nobody has yet."""
        check_opponents(first, second)
        playable_cards(self.cards)
        if not self._shuffled:
            self.shuffle()
        for card, player in zip(self.cards, cycle((first, second))):
            player.cards.append(card)
        self.cards = []
        self._shuffled = False

    def to_dict(self) -> dict[str, Any]:
        return {"cards": [card.to_dict() for card in self.cards]}

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __len__(self) -> int:
        return len(self.cards)

    def __repr__(self) -> str:
        return f"Deck({self.cards!r})"


def distinct_cards(given: Iterable[Card], argument: str = "cards") -> list[Card]:
    """Check that cards which share a name are copies of one card, and return them all."""
    cards = check_cards(given, argument)
    by_name: dict[str, Card] = {}
    for item, card in enumerate(cards):
        if by_name.setdefault(name_key(card.name), card) != card:
            raise BattleError("repeated_name", argument=argument, item=item, given=quote(card.name))
    return cards


def playable_cards(given: Iterable[Card], argument: str = "cards") -> list[Card]:
    cards = distinct_cards(given, argument)
    if len(cards) < 2:
        raise BattleError("too_few_cards", argument=argument, given=len(cards))
    return cards
