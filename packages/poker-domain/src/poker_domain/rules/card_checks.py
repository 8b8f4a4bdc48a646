"""Checks that cards are possible in a variant."""

from collections.abc import Iterable

from poker_domain.base.checks import read_list
from poker_domain.base.errors import CardCountError, Location, UnknownCardError, quote
from poker_domain.limits import MAX_HANDS
from poker_domain.rules.cards import (
    JOKER,
    Cards,
    CardsLike,
    cards_in,
    read_cards,
    read_partly_known,
    unique_mask,
    write_cards,
)
from poker_domain.rules.variants import Variant, with_wild_cards
from poker_domain.rules.wilds import WildLike

BOARD, DEAD = Location("board"), Location("dead")
# A hand of five can be made once the board has this many cards.
FLOP = 3


def check_cards(
    hands: Iterable[CardsLike] = (),
    board: CardsLike = "",
    dead: CardsLike = "",
    variant: str | Variant = "holdem",
    wild: WildLike | None = None,
) -> None:
    """Raise `PokerError` unless one deck of the variant could have dealt all of these cards.

    This is for a deal that is still being entered: hands and board may be short, and a hand may
    hold `??`.
    """
    entries = read_list(hands, "hands", 0, MAX_HANDS)
    seen = {BOARD: read_cards(board, BOARD)}
    for seat, hand in enumerate(entries):
        location = Location("hands", seat)
        seen[location] = read_partly_known(hand, location)[0]
    seen[DEAD] = read_cards(dead, DEAD)
    rules = with_wild_cards(Variant.named(variant), wild, seen.values())
    taken = 0
    for location, cards in seen.items():
        taken |= checked_mask(rules, cards, location, taken)
    if len(seen[BOARD]) > max(rules.board_size, rules.is_stud):
        raise wrong_board(rules, seen[BOARD], BOARD)


def checked_mask(rules: Variant, cards: Cards, location: Location, taken: int = 0) -> int:
    """Return the mask of the cards. Raise if one is not in the deck, or is already in use."""
    mask = unique_mask(cards, location, taken)
    if mask & ~rules.deck_mask:
        card = cards_in(mask & ~rules.deck_mask)[-1]
        cause = "no_jokers_here" if card is JOKER else "not_in_deck"
        raise location.error(UnknownCardError, cause, card=str(card), variant=rules.name)
    return mask


def check_hand(
    rules: Variant, size: int, first_size: int, shown: Cards | str, location: Location
) -> None:
    """Check that a hand has a size that the variant allows, and that of the first hand."""
    if size not in rules.hand_sizes:
        fewest, most = min(rules.hand_sizes), max(rules.hand_sizes)
        expected = fewest if fewest == most else f"{fewest}–{most}"
        cause, details = "hand_size", {"variant": rules.name, "expected": expected}
    elif size != first_size:
        cause, details = "uneven_hands", {"expected": first_size}
    else:
        return
    given = quote(shown if isinstance(shown, str) else write_cards(shown))
    raise location.error(CardCountError, cause, given=given, count=size, **details)


def check_final_board(rules: Variant, board: Cards, hand_size: int, location: Location) -> None:
    """Check that hands of this size can be ranked with this board."""
    if rules.board_size:
        fits = min(FLOP, rules.board_size) <= len(board) <= rules.board_size
    else:
        # When the deck runs out in stud, the last card is dealt once, for all to share.
        fits = not board or (rules.is_stud and len(board) == rules.hand_size - hand_size == 1)
    if not fits:
        raise wrong_board(rules, board, location)


def check_board_so_far(rules: Variant, board: Cards, location: Location) -> None:
    """Check that the board is as some street leaves it."""
    if board and len(board) not in rules.board_sizes:
        raise wrong_board(rules, board, location)


def wrong_board(rules: Variant, board: Cards, location: Location) -> ValueError:
    cause = "board_size" if rules.board_size else "no_board"
    given = quote(write_cards(board))
    return location.error(CardCountError, cause, given=given, count=len(board), variant=rules.name)
