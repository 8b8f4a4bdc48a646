"""What `strength` does with input that its fast path does not recognise."""

from poker_domain.base.errors import CardCountError, Location, quote
from poker_domain.rules.cards import Cards, read_cards, unique_mask, write_cards

CARDS = Location("cards")


def read_five_to_seven(cards: object) -> Cards:
    hand = read_cards(cards, CARDS)
    if not 5 <= len(hand) <= 7:
        given = quote(cards if isinstance(cards, str) else write_cards(hand))
        raise CARDS.error(CardCountError, "five_to_seven", given=given, count=len(hand))
    unique_mask(hand, CARDS)
    return hand
