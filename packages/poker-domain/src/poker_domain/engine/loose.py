"""What `strength` does with input that its fast path does not recognise."""

from poker_domain.base.errors import CardCountError, Place, quote
from poker_domain.rules.cards import Cards, mask_once, read_cards, spell

CARDS = Place("cards")


def read_five_to_seven(cards: object) -> Cards:
    hand = read_cards(cards, CARDS)
    if not 5 <= len(hand) <= 7:
        given = quote(cards if isinstance(cards, str) else spell(hand))
        raise CARDS.blame(CardCountError, "five_to_seven", given=given, count=len(hand))
    mask_once(hand, CARDS)
    return hand
