"""The choices of a recorded hand: what the seat knew, and what it did."""

from poker_domain.histories.replay import Replay
from poker_domain.histories.transcript import Action, Transcript
from poker_domain.play.dealer import write_held
from poker_domain.play.events import Event
from poker_domain.play.flow import Flow
from poker_domain.play.views import View, view_of


def turns_of(transcript: Transcript) -> list[tuple[View, str]]:
    replay = Replay(transcript)
    flow, turns = replay.flow, []

    def add_turn(move: Action) -> None:
        if is_choice(flow, move):
            turns.append((view_at_turn(flow, move[1]), write_move(flow, move)))

    def join_fold_to_bring_in(event: Event) -> None:
        """A seat that folds in place of the bring-in pays it first, and that is one choice."""
        if event.kind == "fold" and flow.events[-2][:2] == ("bring_in", event.seat):
            turns[-1] = turns[-1][0], "fold"

    replay.run(join_fold_to_bring_in, add_turn)
    return turns


def is_choice(flow: Flow, move: Action) -> bool:
    """A site may note a check or a fold by a seat that has nothing left to decide."""
    kind, seat, _ = move
    return seat in flow.betting.to_act or kind not in ("check", "fold")


def view_at_turn(flow: Flow, seat: int) -> View:
    flow.turn = flow.turn_of(seat)
    return view_of(flow, seat)


def write_move(flow: Flow, move: Action) -> str:
    """Write a move as `Game.act` reads it."""
    kind, _, value = move
    if kind == "raise":
        amount = flow.amount(value)
        written = format(amount, "f") if flow.unit.places else str(amount)
        return f"raise to {written}" if flow.betting.highest else f"bet {written}"
    if kind == "discard":
        return f"discard {write_held(value)}" if value else "stand pat"
    return "bring in" if kind == "bring_in" else kind
