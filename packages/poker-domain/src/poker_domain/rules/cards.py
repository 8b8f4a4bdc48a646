"""The 52 cards, and how people write them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import total_ordering
from itertools import islice

from poker_domain.base.checks import as_integer
from poker_domain.base.errors import (
    CardCountError,
    Place,
    RepeatedCardError,
    UnknownCardError,
    quote,
)
from poker_domain.limits import MAX_CARDS_LENGTH

RANKS = "23456789TJQKA"
SUITS = "cdhs"
SUIT_SPELLINGS = ("cC♣♧", "dD♦♢", "hH♥♡❤", "sS♠♤")
UNKNOWN = "??"

# Emoji selectors, and the invisible marks that come along when text is pasted.
INVISIBLE = dict.fromkeys(map(ord, "\ufe0e\ufe0f\u200b\u200e\u200f\u2060\ufeff"))


@total_ordering
class Card:
    """A card, read from text or from its number: `4 * rank + suit`, from 2c as 0 to As as 51."""

    __slots__ = ("rank", "suit")
    rank: int
    suit: int

    def __new__(cls, card: Card | str | int) -> Card:
        return read_card(card, Place("card"))

    def __index__(self) -> int:
        return 4 * self.rank + self.suit

    def __str__(self) -> str:
        return RANKS[self.rank] + SUITS[self.suit]

    def __repr__(self) -> str:
        return f"Card('{self}')"

    def __lt__(self, other: Card) -> bool:
        return int(self) < int(other) if isinstance(other, Card) else NotImplemented

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a Card cannot be changed")

    def __delattr__(self, name: str) -> None:
        raise AttributeError("a Card cannot be changed")

    def __reduce__(self) -> tuple[type[Card], tuple[str]]:
        return Card, (str(self),)


def mint(number: int) -> Card:
    card = object.__new__(Card)
    object.__setattr__(card, "rank", number // 4)
    object.__setattr__(card, "suit", number % 4)
    return card


Cards = tuple[Card, ...]
LooseCards = str | Iterable[Card | str | int]

DECK = tuple(map(mint, range(52)))
# A set of cards is a mask: an integer with the bit of each card's number set.
BITS = {card: 1 << number for number, card in enumerate(DECK)}
SPELLINGS = {
    rank + suit: card
    for card in DECK
    for rank in (RANKS[card.rank], RANKS[card.rank].lower(), RANKS[card.rank].replace("T", "10"))
    for suit in SUIT_SPELLINGS[card.suit]
}
PIECE = re.compile(r"10[^\s,]?|[^\s,]{1,2}")


def pieces(text: str) -> list[str]:
    """Cut text into what should be single cards."""
    return PIECE.findall(text if text.isascii() else text.translate(INVISIBLE))


def read_card(card: object, place: Place) -> Card:
    if isinstance(card, Card):
        return card
    if isinstance(card, str):
        if found := SPELLINGS.get(card[:MAX_CARDS_LENGTH].translate(INVISIBLE).strip()):
            return found
        raise place.blame(UnknownCardError, "unknown_card", card=quote(card))
    number = as_integer(card)
    if number is None or not 0 <= number < len(DECK):
        raise place.blame(UnknownCardError, "unknown_number", card=quote(card))
    return DECK[number]


def read_cards(cards: object, place: Place) -> Cards:
    """Read text, or a list of cards, texts or numbers. Repeats are for `mask_once` to find."""
    if type(cards) is str and len(cards) <= MAX_CARDS_LENGTH and cards[2:3] in " ":
        try:
            return tuple([SPELLINGS[word] for word in cards.split()])
        except KeyError:
            pass  # Not every card stands between spaces.
    return read_partly_known(cards, place, unknown=None)[0]


def read_partly_known(
    cards: object, place: Place, unknown: str | None = UNKNOWN
) -> tuple[Cards, int]:
    """Read cards among which `??` may stand. Return the known ones, and the count of all."""
    if isinstance(cards, str):
        if len(cards) > MAX_CARDS_LENGTH:
            raise place.blame(
                CardCountError, "too_long", given=quote(cards), limit=MAX_CARDS_LENGTH
            )
        found = pieces(cards)
        try:
            return tuple([SPELLINGS[piece] for piece in found if piece != unknown]), len(found)
        except KeyError as stranger:
            raise unknown_card(stranger.args[0], cards, place) from None
    try:
        if isinstance(cards, bytes) or not isinstance(cards, Iterable):
            raise TypeError
        items = list(islice(cards, len(DECK) + 1))
    except (TypeError, NotImplementedError):  # A memoryview of rows raises the second.
        raise place.blame(UnknownCardError, "not_cards", given=quote(cards)) from None
    known = [item for item in items if not (isinstance(item, str) and item == unknown)]
    return tuple([read_card(item, place) for item in known]), len(items)


def unknown_card(piece: str, text: str, place: Place) -> ValueError:
    """Quote a short word whole: the fault in "11H" is not "11"."""
    words = text.replace(",", " ").split()
    word = next((word for word in words if len(word) == 3 and word.startswith(piece)), piece)
    if word == text.strip():
        return place.blame(UnknownCardError, "unknown_card", card=quote(word))
    return place.blame(UnknownCardError, "unknown_card_in", card=quote(word), given=quote(text))


def mask_once(cards: Cards, place: Place, taken: int = 0) -> int:
    """Return the mask of the cards, none of which may repeat or be among those taken."""
    mask = 0
    for card in cards:
        bit = BITS[card]
        if bit & (mask | taken):
            cause = "repeated_card" if bit & mask else "shared_card"
            raise place.blame(RepeatedCardError, cause, card=str(card), given=quote(spell(cards)))
        mask |= bit
    return mask


def numbers_in(mask: int) -> list[int]:
    """List the card numbers in a mask, highest first."""
    numbers = []
    while mask:
        numbers.append(mask.bit_length() - 1)
        mask ^= 1 << numbers[-1]
    return numbers


def spell(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
