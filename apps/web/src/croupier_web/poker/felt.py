"""A poker table's seats and cards, for the showdown page, the replayer and rooms alike.

Each of them fills in these records. `poker/felt.html` draws them, and `felt.css` styles them.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, Self

from poker_domain import Card, Hand, Pot, PotPart, Runout, Settlement, Showdown

# The kinds of event that begin a street.
STREET_EVENTS = ("street", "common_card")
# A card that plays in several hands takes the first of its roles in this order.
ROLES = ("deciding", "best", "")


class Face(NamedTuple):
    """The arguments of the `card` macro."""

    code: str
    role: str = ""
    stands_for: str = ""


Faces = tuple[Face, ...]


class SeatView(NamedTuple):
    """What one seat shows. Its amounts are written in the page's language, or empty if left out."""

    name: str
    faces: Faces = ()
    state: str = ""  # One of the `states` of felt.html, such as "folded".
    stack: str = ""
    bet: str = ""
    equity: str = ""
    drew: int | None = None  # How many cards, on this street.
    hands: tuple[str, ...] = ()  # In words: the hand, and in hi-lo its low.
    won: str = ""
    returned: str = ""  # A bet that nobody called.
    net: str = ""  # With its sign.
    is_winner: bool = False
    is_acting: bool = False
    is_host: bool = False
    has_button: bool = False


def faces_of(cards: Iterable[Card | None]) -> Faces:
    """Draw known cards face up, and None face down."""
    return tuple(Face("??" if card is None else str(card)) for card in cards)


def padded(faces: Faces, size: int) -> Faces:
    """Add an empty place for each card that is still to come."""
    return faces + (Face(""),) * (size - len(faces))


class ShownHand(NamedTuple):
    board: int
    seat: int
    hand: Hand
    wins: bool


class Marks(NamedTuple):
    """Raises the cards that win, stars those that decide, and dims those that do not play."""

    shown: Sequence[ShownHand] = ()
    deciding: Sequence[Card] = ()
    is_final: bool = True  # While cards are to come, none is starred or dimmed.

    @classmethod
    def of_showdown(cls, showdown: Showdown) -> Self:
        shown = list(shown_hands(0, showdown, showdown))
        return cls(shown, showdown.deciding_cards, not showdown.cards_to_come)

    @classmethod
    def of_settlement(cls, settlement: Settlement, deciding: Sequence[Card] = ()) -> Self:
        shown: list[ShownHand] = []
        runouts: Sequence[Settlement | Runout] = settlement.runouts or [settlement]
        for pot in settlement.pots:
            for board, runout in enumerate(runouts):
                shown += shown_hands(board, runout, pot.parts[board] if pot.parts else pot)
        return cls(shown, deciding)

    def hand(self, seat: int, faces: Faces) -> Faces:
        hands = [each for each in self.shown if each.seat == seat]
        return self.mark(faces, hands, from_board=False)

    def board(self, board: int, faces: Faces) -> Faces:
        hands = [each for each in self.shown if each.board == board and each.wins]
        return self.mark(faces, hands, from_board=True)

    def mark(self, faces: Faces, hands: list[ShownHand], *, from_board: bool) -> Faces:
        played = [face for each in hands for face in self.played(each, from_board=from_board)]
        played.sort(key=lambda face: ROLES.index(face.role))
        unplayed_role = "idle" if hands and self.is_final else ""
        marked = []
        for face in faces:
            if match := next((each for each in played if each.code == face.code), None):
                played.remove(match)  # Two jokers have one code, and each stands for its own card.
            marked.append(match or Face(face.code, unplayed_role))
        return tuple(marked)

    def played(self, shown: ShownHand, *, from_board: bool) -> Iterator[Face]:
        """Yield a hand's cards that come from the board, or else those that do not."""
        hand, hole_cards = shown.hand, list(shown.hand.hole_cards)
        for card, played_as in zip(hand.cards, hand.played_as or hand.cards, strict=True):
            if is_own := card in hole_cards:
                hole_cards.remove(card)  # One joker may be the player's, and the other the board's.
            if is_own != from_board:
                decides = self.is_final and card in self.deciding
                role = "" if not shown.wins else "deciding" if decides else "best"
                yield Face(str(card), role, "" if played_as == card else str(played_as))


def shown_hands(
    board: int, made: Showdown | Settlement | Runout, won: Showdown | Pot | PotPart
) -> Iterator[ShownHand]:
    """Yield the high and low hands that were `made` on a board, and say which of them `won`."""
    for hands, winners in ((made.hands, won.winners), (made.low_hands, won.low_winners)):
        for seat, hand in enumerate(hands):
            if hand:
                yield ShownHand(board, seat, hand, seat in winners)
