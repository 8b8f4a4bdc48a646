"""Checks that cards are possible in a variant."""

from collections.abc import Iterable

from poker_domain.base.checks import read_list
from poker_domain.base.errors import CardCountError, Location, UnknownCardError, quote
from poker_domain.limits import MAX_BOARDS, MAX_HANDS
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
from poker_domain.rules.variants import FLOP, Variant, with_wild_cards
from poker_domain.rules.wilds import WildLike

BOARD, DEAD = Location("board"), Location("dead")


def check_cards(
    hands: Iterable[CardsLike] = (),
    board: CardsLike = "",
    dead: CardsLike = "",
    variant: str | Variant = "holdem",
    wild: WildLike | None = None,
    *,
    boards: Iterable[CardsLike] = (),
) -> Cards:
    """Return the cards in use. Raise `PokerError` unless one deck of the variant holds them all.

    This is for a deal that is still being entered: hands and boards may be short, and a hand may
    hold `??`. Boards may share their first cards, which then count once.
    """
    each_board = {BOARD: read_cards(board, BOARD)}
    for item, entry in enumerate(read_list(boards, "boards", 0, MAX_BOARDS)):
        location = Location("boards", item)
        each_board[location] = read_cards(entry, location)
    seen = without_shared_starts(each_board)
    for seat, hand in enumerate(read_list(hands, "hands", 0, MAX_HANDS)):
        location = Location("hands", seat)
        seen[location] = read_partly_known(hand, location)[0]
    seen[DEAD] = read_cards(dead, DEAD)
    rules = with_wild_cards(Variant.named(variant), wild, seen.values())
    taken = 0
    for location, cards in seen.items():
        taken |= checked_mask(rules, cards, location, taken)
    for location, cards in each_board.items():
        if len(cards) > max(rules.board_size, rules.is_stud):
            raise wrong_board(rules, cards, location)
    return cards_in(taken)


def without_shared_starts(boards: dict[Location, Cards]) -> dict[Location, Cards]:
    """Take from each board the first cards that it shares with an earlier one."""
    whole = list(boards.values())
    return {
        location: cards[shared_start(cards, whole[:at]) :]
        for at, (location, cards) in enumerate(boards.items())
    }


def shared_start(board: Cards, earlier: list[Cards]) -> int:
    """Return how many first cards a board shares with an earlier one, in any order."""
    sizes = range(len(board), 0, -1)
    shared = (n for n in sizes for other in earlier if sorted(board[:n]) == sorted(other[:n]))
    return next(shared, 0)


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
