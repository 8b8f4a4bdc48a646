"""What `strength` does with input that its fast path does not recognise."""

from poker_domain.base.errors import CardCountError, UnknownCardError, quote
from poker_domain.rules.cards import CARDS, JOKERS, Cards, read_cards, unique_mask, write_cards


def count_five_to_seven(cards: object) -> Cards:
    hand = read_cards(cards, CARDS)
    if not 5 <= len(hand) <= 7:
        given = quote(cards if isinstance(cards, str) else write_cards(hand))
        raise CARDS.error(CardCountError, "five_to_seven", given=given, count=len(hand))
    return hand


def read_five_to_seven(cards: object) -> Cards:
    """Read 5 to 7 different cards of the 52."""
    hand = count_five_to_seven(cards)
    if unique_mask(hand, CARDS) & JOKERS:
        raise CARDS.error(UnknownCardError, "joker_has_no_strength", given=quote(write_cards(hand)))
    return hand
