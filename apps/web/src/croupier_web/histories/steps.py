"""What the replayer shows at each step: one for each of a hand's frames, and then the result."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple, TypeVar

from croupier_web.histories.writing import Amount
from croupier_web.poker.felt import UNKNOWN, Face
from poker_domain import Card, Frame, Hand, History, Pot, PotPart

Value = TypeVar("Value")
Faces = tuple[Face, ...]

STREETS = ("street", "common_card")
# Where each seat goes, clockwise from the one at the bottom. replayer.css places these names.
PLACES = {
    2: "s n",
    3: "s nw ne",
    4: "s nw n ne",
    5: "s sw nw ne se",
    6: "s sw nw n ne se",
    7: "s sw wnw nw ne ene se",
    8: "s sw wnw nw n ne ene se",
    9: "s sw wsw wnw nw ne ene ese se",
    10: "s sw wsw wnw nw n ne ene ese se",
}


@dataclass(frozen=True)
class SeatState:
    faces: Faces = ()
    stack: Amount | None = None
    bet: Amount = 0
    folded: bool = False
    equity: float | None = None
    acts: bool = False
    net: Amount | None = None  # Only in the result.


@dataclass(frozen=True)
class Step:
    frame: Frame | None  # None for the result.
    seats: tuple[SeatState, ...]
    boards: tuple[Faces, ...] = ()
    pot: Amount = 0

    @property
    def starts_street(self) -> bool:
        return self.frame is None or self.frame.event.kind in STREETS


class Span(NamedTuple):
    """The steps during which something stays the same, both included."""

    first: int
    last: int


def spans(values: Iterable[Value]) -> Iterator[tuple[Span, Value]]:
    """Join the steps that show the same, so that the page holds each thing only once."""
    first = 0
    for value, same in groupby(values):
        count = len(list(same))
        yield Span(first, first + count - 1), value
        first += count


def places_of(hand: History) -> list[str]:
    """Return each seat's place, with the hero's at the bottom. A larger table has none."""
    count = len(hand.names)
    places = PLACES[count].split() if count in PLACES else [""] * count
    return [places[(seat - (hand.hero or 0)) % count] for seat in range(count)]


def steps_of(hand: History) -> list[Step]:
    steps = [step_of(frame, hand.rules.board_size) for frame in hand.frames]
    untouched = Step(None, tuple(SeatState(stack=stack) for stack in hand.stacks))
    return [*steps, result_of(hand, steps[-1] if steps else untouched)]


def step_of(frame: Frame, board_size: int) -> Step:
    event = frame.event
    is_paying = event.kind in ("uncalled", "collect")
    seats = [
        SeatState(
            faces=faces_of(cards),
            stack=frame.stacks[seat],
            bet=0 if is_paying else frame.bets[seat],
            folded=frame.folded[seat],
            equity=frame.equities[seat],
            acts=seat == event.seat,
        )
        for seat, cards in enumerate(frame.hands)
    ]
    boards = [faces_of(board) + (Face(""),) * (board_size - len(board)) for board in frame.boards]
    return Step(frame, tuple(seats), tuple(filter(None, boards)), frame.pot)


def faces_of(cards: Iterable[Card | None]) -> Faces:
    return tuple(Face(UNKNOWN if card is None else str(card)) for card in cards)


def result_of(hand: History, last: Step) -> Step:
    """Give each seat its result, and raise the cards that win a pot."""
    winners = list(winning_hands(hand))
    seats = [
        replace(
            state,
            faces=raised(state.faces, [best for _, winner, best in winners if winner == seat]),
            bet=0,
            equity=None,
            acts=hand.net[seat] > 0,
            net=hand.net[seat] if hand.finished else None,
        )
        for seat, state in enumerate(last.seats)
    ]
    boards = [
        raised(faces, [best for board, _, best in winners if board == number])
        for number, faces in enumerate(last.boards)
    ]
    return Step(None, tuple(seats), tuple(boards), hand.pot)


def winning_hands(hand: History) -> Iterator[tuple[int, int, Hand]]:
    """Yield the board, the seat and the hand of each winner at a showdown, high or low."""
    if not (settlement := hand.settlement):
        return
    for pot in settlement.pots:
        parts: Sequence[Pot | PotPart] = pot.parts or [pot]
        for board, part in enumerate(parts):
            shown = settlement.runouts[board] if settlement.runouts else settlement
            for seats, hands in ((part.winners, shown.hands), (part.low_winners, shown.low_hands)):
                yield from ((board, seat, best) for seat in seats if (best := hands[seat]))


def raised(faces: Faces, hands: Collection[Hand]) -> Faces:
    best = {str(card) for hand in hands for card in hand.cards}
    return tuple(face._replace(role="best") if face.code in best else face for face in faces)
