"""The 52 cards, and how people write them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import total_ordering
from itertools import islice

from poker_domain.base.checks import as_integer
from poker_domain.base.errors import (
    CardCountError,
    Location,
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
        return read_card(card, Location("card"))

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


def make_card(number: int) -> Card:
    card = object.__new__(Card)
    object.__setattr__(card, "rank", number // 4)
    object.__setattr__(card, "suit", number % 4)
    return card


Cards = tuple[Card, ...]
CardsLike = str | Iterable[Card | str | int]

DECK = tuple(map(make_card, range(52)))
# A set of cards is a mask: an integer with the bit of each card's number set.
BITS = {card: 1 << number for number, card in enumerate(DECK)}
SPELLINGS = {
    rank + suit: card
    for card in DECK
    for rank in (RANKS[card.rank], RANKS[card.rank].lower(), RANKS[card.rank].replace("T", "10"))
    for suit in SUIT_SPELLINGS[card.suit]
}
CARD_TEXT = re.compile(r"10[^\s,]?|[^\s,]{1,2}")


def split_cards(text: str) -> list[str]:
    """Cut text into what should be single cards."""
    return CARD_TEXT.findall(text if text.isascii() else text.translate(INVISIBLE))


def read_card(card: object, location: Location) -> Card:
    if isinstance(card, Card):
        return card
    if isinstance(card, str):
        if found := SPELLINGS.get(card[:MAX_CARDS_LENGTH].translate(INVISIBLE).strip()):
            return found
        raise location.error(UnknownCardError, "unknown_card", card=quote(card))
    number = as_integer(card)
    if number is None or not 0 <= number < len(DECK):
        raise location.error(UnknownCardError, "unknown_number", card=quote(card))
    return DECK[number]


def read_cards(cards: object, location: Location) -> Cards:
    """Read text, or a list of cards, texts or numbers. Repeats are for `unique_mask` to find."""
    if type(cards) is str and len(cards) <= MAX_CARDS_LENGTH and cards[2:3] in " ":
        try:
            return tuple([SPELLINGS[word] for word in cards.split()])
        except KeyError:
            pass  # Not every card stands between spaces.
    return read_partly_known(cards, location, unknown=None)[0]


def read_partly_known(
    cards: object, location: Location, unknown: str | None = UNKNOWN
) -> tuple[Cards, int]:
    """Read cards among which `??` may stand. Return the known ones, and the count of all."""
    if isinstance(cards, str):
        if len(cards) > MAX_CARDS_LENGTH:
            raise location.error(
                CardCountError, "too_long", given=quote(cards), limit=MAX_CARDS_LENGTH
            )
        found = split_cards(cards)
        try:
            return tuple([SPELLINGS[piece] for piece in found if piece != unknown]), len(found)
        except KeyError as missing:
            raise unknown_card(missing.args[0], cards, location) from None
    try:
        if isinstance(cards, bytes) or not isinstance(cards, Iterable):
            raise TypeError
        items = list(islice(cards, len(DECK) + 1))
    except (TypeError, NotImplementedError):  # A memoryview of rows raises the second.
        raise location.error(UnknownCardError, "not_cards", given=quote(cards)) from None
    known = [item for item in items if not (isinstance(item, str) and item == unknown)]
    return tuple([read_card(item, location) for item in known]), len(items)


def unknown_card(piece: str, text: str, location: Location) -> ValueError:
    """Quote a short word whole: the fault in "11H" is not "11"."""
    words = text.replace(",", " ").split()
    word = next((word for word in words if len(word) == 3 and word.startswith(piece)), piece)
    if word == text.strip():
        return location.error(UnknownCardError, "unknown_card", card=quote(word))
    return location.error(UnknownCardError, "unknown_card_in", card=quote(word), given=quote(text))


def unique_mask(cards: Cards, location: Location, taken: int = 0) -> int:
    """Return the mask of the cards, none of which may repeat or be among those taken."""
    mask = 0
    for card in cards:
        bit = BITS[card]
        if bit & (mask | taken):
            cause = "repeated_card" if bit & mask else "shared_card"
            raise location.error(
                RepeatedCardError, cause, card=str(card), given=quote(write_cards(cards))
            )
        mask |= bit
    return mask


def numbers_in(mask: int) -> list[int]:
    """List the card numbers in a mask, highest first."""
    numbers = []
    while mask:
        numbers.append(mask.bit_length() - 1)
        mask ^= 1 << numbers[-1]
    return numbers


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
