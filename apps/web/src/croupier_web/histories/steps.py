"""What the replayer shows at each step: one for each of a hand's frames, and then the result."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from math import ceil
from typing import NamedTuple, TypeVar

from croupier_web.histories.writing import Amount, Writer
from croupier_web.http.pages import chips, signed
from croupier_web.poker.felt import STREET_EVENTS, Faces, Marks, SeatView, faces_of, padded
from poker_domain import Frame, History

Value = TypeVar("Value")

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
# A phone has room for this much of a verdict, below nine seats and the buttons.
VERDICT_LINES, LINE_LENGTH = 7, 52


class Step(NamedTuple):
    frame: Frame | None  # None for the result.
    seats: list[SeatView]
    boards: list[Faces]
    pot: Amount

    @property
    def starts_street(self) -> bool:
        return self.frame is None or self.frame.event.kind in STREET_EVENTS


def spans(values: Iterable[Value]) -> Iterator[tuple[int, int, Value]]:
    """Yield each run of equal values with its first and last step, so that it is drawn once."""
    for value, run in groupby(enumerate(values), key=lambda numbered: numbered[1]):
        steps = [step for step, _ in run]
        yield steps[0], steps[-1], value


def places_of(hand: History) -> list[str]:
    """Return each seat's place, with the hero's at the bottom. A larger table has none."""
    count = len(hand.names)
    places = PLACES[count].split() if count in PLACES else [""] * count
    return [places[(seat - (hand.hero or 0)) % count] for seat in range(count)]


def steps_of(hand: History, write: Writer) -> list[Step]:
    button = None if hand.rules.is_stud else len(hand.names) - 1
    seats = [
        SeatView(name, stack=write_stack(hand.stacks[seat], write), has_button=seat == button)
        for seat, name in enumerate(hand.player_names(write.lang))
    ]
    steps = [step_of(frame, seats, hand, write) for frame in hand.frames_as_seen]
    return [*steps, result_of(hand, steps[-1] if steps else Step(None, seats, [], 0), write)]


def first_reveal(hand: History) -> int | None:
    """Return the first step at which an opponent has a card face up."""
    opponents = [seat for seat in range(len(hand.names)) if seat != hand.hero]
    frames = enumerate(hand.frames_as_seen)
    return next((at for at, frame in frames if any(any(frame.shown[s]) for s in opponents)), None)


def winnings_of(hand: History, lang: str) -> dict[int, Amount]:
    """Return what each seat collects, to stand for a verdict that is too long. Else nothing."""
    lines = hand.explain_verdict(lang).splitlines()
    won = defaultdict[int, Amount](int)
    if sum([ceil(len(line) / LINE_LENGTH) for line in lines]) > VERDICT_LINES:
        for event in (frame.event for frame in hand.frames_as_seen):
            if event.kind == "collect" and event.seat is not None and event.amount:
                won[event.seat] += event.amount
    return won


def write_stack(stack: Amount | None, write: Writer) -> str:
    return "" if stack is None else chips(write.lang, stack)


def step_of(frame: Frame, before_hand: list[SeatView], hand: History, write: Writer) -> Step:
    is_paying = frame.event.kind in ("uncalled", "collect")
    seats = []
    for seat, view in enumerate(before_hand):
        stack, bet, equity = frame.stacks[seat], frame.bets[seat], frame.equities[seat]
        seats.append(
            view._replace(
                faces=faces_of(frame.hands[seat]),
                state="folded" if frame.folded[seat] else "all_in" if stack == 0 else "",
                stack=write_stack(stack, write),
                bet=chips(write.lang, bet) if bet and not is_paying else "",
                equity="" if equity is None else write.percent(equity, frame.exact),
                is_acting=seat == frame.event.seat,
            )
        )
    boards = [padded(faces_of(board), hand.rules.board_size) for board in frame.boards]
    return Step(frame, seats, boards, frame.pot)


def result_of(hand: History, last: Step, write: Writer) -> Step:
    """Give each seat its result, and raise the cards that win a pot."""
    marks = Marks.of_settlement(hand.settlement) if hand.settlement else Marks()
    seats = [
        view._replace(
            faces=marks.hand(seat, view.faces),
            state="" if hand.finished and view.state == "all_in" else view.state,
            bet="",
            equity="",
            net=signed(write.lang, net) if net and hand.finished else "",
            is_acting=False,
            is_winner=net > 0,
        )
        for seat, (view, net) in enumerate(zip(last.seats, hand.net, strict=True))
    ]
    boards = [marks.board(number, faces) for number, faces in enumerate(last.boards)]
    return Step(None, seats, boards, hand.pot)
