"""The cards of one hand: the deck, each seat's cards, the boards and the muck."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple, Self

from poker_domain.base.checks import read_list
from poker_domain.base.errors import (
    CardCountError,
    ImpossibleDealError,
    Location,
    MoveError,
    quote,
)
from poker_domain.play.copying import copy_with_containers
from poker_domain.play.shuffle import Deck
from poker_domain.rules.card_checks import BOARD, checked_mask
from poker_domain.rules.cards import (
    UNKNOWN,
    Card,
    Cards,
    CardsLike,
    cards_in,
    parse_cards,
    read_cards,
    write_cards,
)
from poker_domain.rules.streets import Street
from poker_domain.rules.variants import Variant

Held = tuple[Card | None, ...]  # None is a card that nobody has named.


class GivenCards(NamedTuple):
    """Cards that come from outside, in the order in which they are dealt."""

    hands: list[Held]
    board: Cards  # With several runs, each later run's cards follow the first board.


def most_players(rules: Variant, runs: int = 1) -> int:
    """Return how many players one deck can serve."""
    cards = rules.deck_mask.bit_count() - runs * rules.board_size
    if rules.is_stud:
        return (cards - 1) // (rules.hand_size - 1)  # The last card may be shared.
    # In a draw, the deck and the muck must hold enough for one player to change every card.
    return cards // rules.hand_size - (rules.draws > 0)


def read_given(
    hands: Iterable[CardsLike | None] | None,
    board: CardsLike,
    rules: Variant,
    seats: int,
    runs: int,
) -> GivenCards:
    entries = [None] * seats if hands is None else read_list(hands, "hands", seats, seats)
    given = GivenCards([], read_cards(board, BOARD))
    taken = checked_mask(rules, given.board, BOARD)
    check_count(given.board, runs * rules.board_size or rules.is_stud, BOARD)
    for seat, hand in enumerate(entries):
        location = Location("hands", seat)
        given.hands.append(parse_cards("" if hand is None else hand, location))
        check_count(given.hands[seat], rules.hand_size * (1 + rules.draws), location)
        taken |= checked_mask(rules, known(given.hands[seat]), location, taken)
    # Cards that are given for later draws are kept back from everyone else.
    lacking = [rules.hand_size - len(known(hand[: rules.hand_size])) for hand in given.hands]
    needed, left = sum(lacking) + rules.hand_size, (rules.deck_mask ^ taken).bit_count()
    if rules.draws and needed > left:
        raise ImpossibleDealError(
            "too_few_cards", argument="hands", players=seats, needed=needed, left=left
        )
    return given


def check_count(cards: Sequence[Card | None], most: int, location: Location) -> None:
    if len(cards) > most:
        given = quote(write_held(cards))
        raise location.error(CardCountError, "never_dealt", given=given, most=int(most))


def known(cards: Iterable[Card | None]) -> Cards:
    return tuple(filter(None, cards))


def write_held(cards: Iterable[Card | None]) -> str:
    return " ".join([str(card or UNKNOWN) for card in cards])


@cache
def fresh_deck(mask: int) -> Cards:
    return cards_in(mask)


class Dealer:
    """Deals the given cards first, and the rest from the deck."""

    def __init__(self, rules: Variant, seats: int, key: bytes, given: GivenCards | None) -> None:
        cards = list(fresh_deck(rules.deck_mask))
        self.undealt = len(cards)  # Unlike the deck's length, this counts given cards rightly.
        self.given = given
        if given:
            for card in known([*given.board, *(card for hand in given.hands for card in hand)]):
                cards.remove(card)
        self.deck = Deck(cards, key)
        self.hands: list[Held] = [()] * seats
        self.dealt: list[Held] = [()] * seats  # All that each seat received.
        self.discarded: list[Held] = [()] * seats
        self.up_cards: list[Cards] = [()] * seats
        self.boards: list[Cards] = [()]
        self.board_cards = 0  # How many have been dealt, on all the boards.
        self.muck: Held = ()

    def copy(self) -> Self:
        twin = copy_with_containers(self)
        twin.deck = copy_with_containers(self.deck)
        return twin

    def is_short(self, street: Street, players: int) -> bool:
        """Is the deck too short for each player's card? One is then dealt for all to share."""
        return players * (street.down + street.up) > self.undealt

    def restock(self, seats: list[int], count: int, board: int = 0) -> None:
        """Make sure that the deck can deal `count` cards to each of these seats, and the board's.

        In stud, cards that were given for later may leave it short, as when their seat folds first.
        All that are not due now then go back into the deck.
        """
        if not self.given:
            return
        hands, given_board = self.given
        ends = [len(dealt) + count * (seat in seats) for seat, dealt in enumerate(self.dealt)]
        lacking = [count - len(self.still_given(seat)[:count]) for seat in seats]
        if sum(lacking) + board - len(given_board[:board]) > len(self.deck.cards):
            later = [card for seat, end in enumerate(ends) for card in hands[seat][end:]]
            self.deck = self.deck.reshuffled([*self.deck.cards, *known(later), *given_board])
            self.given = GivenCards([hands[seat][:end] for seat, end in enumerate(ends)], ())

    def deal_hands(self, street: Street, seats: list[int], face_up: set[int]) -> dict[int, Cards]:
        """Deal each seat its cards of a street. Return those that everyone sees, by seat."""
        self.restock(seats, street.down + street.up)
        down = {seat: self.deal_hand(seat, street.down) for seat in seats}
        seen = {}
        for seat in seats if street.up or face_up else ():
            up = known(self.deal_hand(seat, street.up))
            self.up_cards[seat] += up
            if cards := known(down[seat]) + up if seat in face_up else up:
                seen[seat] = cards
        return seen

    def deal_hand(self, seat: int, count: int) -> Held:
        cards = self.next_cards(seat, count)
        self.undealt -= count
        self.hands[seat] += cards
        self.dealt[seat] += cards
        return cards

    def deal_board(self, count: int, board: int = 0) -> Cards:
        """Add to one of the boards, and return the new cards."""
        cards = self.next_board_cards(board, count)
        self.undealt -= count
        self.board_cards += count
        self.boards[board] += cards
        return cards

    def next_cards(self, seat: int, count: int) -> Held:
        if not self.given:
            return self.deck.draw(count)
        given = self.still_given(seat)[:count]
        return given + self.deck.draw(count - len(given))

    def next_board_cards(self, board: int, count: int) -> Cards:
        given = self.given.board[self.board_cards :][:count] if self.given else ()
        return given + self.deck.draw(count - len(given))

    def still_given(self, seat: int) -> Held:
        return self.given.hands[seat][len(self.dealt[seat]) :] if self.given else ()

    def discard(self, seat: int, cards: Held, *, draw: bool) -> bool:
        """Take cards from a seat, and perhaps replace them. Return whether that took a reshuffle.

        Raises before anything changes. The seat is never dealt the cards that it has just given up.
        """
        kept, unseen = self.without(seat, cards)
        wanted = len(cards) - len(self.still_given(seat)) if draw else 0
        self.hands[seat], self.deck.cards = kept, unseen
        self.discarded[seat] += cards
        if reshuffles := wanted > len(unseen):
            self.deck = self.deck.reshuffled([*self.deck.cards, *known(self.muck)])
            self.muck = ()
        if draw:
            self.deal_hand(seat, len(cards))
        self.muck += cards
        return reshuffles

    def without(self, seat: int, cards: Sequence[Card | None]) -> tuple[Held, list[Card]]:
        """Return a seat's other cards, and the deck without any that turn out to be the seat's."""
        kept, deck = list(self.hands[seat]), self.deck.cards.copy()
        for card in cards:
            if card in kept:
                kept.remove(card)
            elif None in kept and card in deck:
                kept.remove(None)
                deck.remove(card)
            else:
                raise MoveError("not_held", argument="cards", card=str(card or UNKNOWN))
        return tuple(kept), deck

    def name_cards(self, seat: int, cards: Cards) -> None:
        """Learn the whole of a hand that had unknown cards."""
        others, deck = self.without(seat, cards)
        if others:
            given, count = quote(write_cards(cards)), len(self.hands[seat])
            raise MoveError("show_whole_hand", argument="cards", given=given, count=count)
        self.hands[seat], self.deck.cards = cards, deck
