"""A moment of a hand, with only the cards that one viewer knows. Cards travel as masks."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Self

from poker_domain.base.errors import ArgumentError, quote
from poker_domain.play.events import Event, Turn
from poker_domain.play.views import View
from poker_domain.rules.cards import BITS, JOKER, JOKERS, Card, Cards
from poker_domain.rules.variants import Variant

DRAWS = ("draw", "stand_pat")


class SeatCards(NamedTuple):
    known: int
    hidden: int  # How many cards the player holds that the viewer cannot see.
    draws_left: int = 0
    last_draw: int | None = None  # How many cards they changed then, if that is to be believed.
    likely: Sequence[int] = ()  # What the hidden cards may be. If this is empty, any cards.


class Situation(NamedTuple):
    rules: Variant
    players: tuple[SeatCards, ...]
    board: int
    unseen: int
    own_to_come: int  # How many more cards each player will be dealt.
    board_to_come: int

    def among(self, seats: Sequence[int], eligible: Iterable[int]) -> Self:
        """Keep only the players who can win one pot. `seats` has the seat of each player."""
        return self._replace(players=tuple([self.players[seats.index(seat)] for seat in eligible]))


class Unseen:
    """The cards that a viewer has not seen."""

    def __init__(self, rules: Variant) -> None:
        self.mask = rules.deck_mask

    def take(self, cards: Iterable[Card | None]) -> int:
        """Remove cards and return their mask. One that is already gone is left out of it."""
        before = self.mask
        for card in filter(None, cards):
            bits = self.mask & (JOKERS if card is JOKER else BITS[card])
            self.mask ^= bits & -bits
        return before ^ self.mask


def read_view(view: object) -> View:
    if not isinstance(view, View):
        raise ArgumentError("not_a_view", argument="view", given=quote(view))
    return view


def own_turn(view: View) -> Turn:
    """Return the turn, and raise unless it is the viewer's."""
    if (turn := read_view(view).turn) is None or turn.seat != view.seat:
        raise ArgumentError("not_the_view_to_act", argument="view")
    return turn


def street_index(view: View) -> int:
    """Return the last street whose cards have been dealt, or whose draw has begun."""
    is_discarding = view.turn is not None and view.turn.kind == "discard"
    return view.rules.street_index(view.street) - is_discarding


def board_after(view: View, first: Event) -> Cards:
    """Return the board once the street that begins with this event was dealt."""
    size = view.rules.board_size_on(view.rules.street_index(first.street))
    return view.boards[max(first.run - 1, 0)][:size] or first.cards  # Stud's common card.


def situation_now(view: View, seats: Sequence[int]) -> Situation:
    """Return the present moment, as a contest among these seats."""
    hands = {seat: view.hands[seat] for seat in seats}
    street = street_index(view)
    return situation_of(view.rules, street, hands, view.board, view.discarded, view.events)


def situation_of(
    rules: Variant,
    street: int,
    hands: Mapping[int, Sequence[Card | None]],
    board: Sequence[Card],
    discarded: Sequence[Card],
    events: Sequence[Event],
) -> Situation:
    """Return the moment on a street at which these events had happened."""
    unseen = Unseen(rules)
    players = []
    for seat, hand in hands.items():
        drawn = [e.face_down for e in events if e.seat == seat and e.kind in DRAWS]
        last_draw = drawn[-1] if drawn else None
        draws_left = rules.draws - len(drawn)
        players.append(SeatCards(unseen.take(hand), hand.count(None), draws_left, last_draw))
    board_mask = unseen.take(board)

    later = rules.streets[street + 1 :]
    own_to_come = sum([each.down + each.up for each in later])
    board_to_come = sum([each.board for each in later])
    for event in events if rules.is_stud else ():
        if event.kind == "up_cards" and event.seat not in hands:
            unseen.take(event.cards)
    needed = sum([player.hidden + own_to_come for player in players]) + board_to_come
    # Discards come back into play when the deck runs out.
    if unseen.mask.bit_count() - len(discarded) >= needed + rules.hand_size:
        unseen.take(discarded)
    if needed > unseen.mask.bit_count():  # The last card of stud is then shared.
        own_to_come, board_to_come = own_to_come - 1, board_to_come + 1
    return Situation(rules, tuple(players), board_mask, unseen.mask, own_to_come, board_to_come)
