"""The seats and the events of a view, as a question shows them."""

from poker_domain.betting.moves import BETTING
from poker_domain.coaching.drills.question import STRADDLE, DrillSeat
from poker_domain.play.events import Event, Events
from poker_domain.play.views import View
from poker_domain.solver.push_fold.table import POSITIONS

FROM_THE_BUTTON = ("button", "cutoff", "HJ", "LJ")


def seats_in(view: View) -> tuple[DrillSeat, ...]:
    return tuple(
        map(DrillSeat, view.names, positions_in(view), view.stacks, view.bets, view.folded)
    )


def positions_in(view: View) -> list[str]:
    """The first seat after the blinds is under the gun, unless it is the cutoff or the button."""
    blinds = {e.seat: POSITIONS[e.kind] for e in reversed(view.events) if e.kind in POSITIONS}
    others = [seat for seat in range(len(view.names)) if seat not in blinds]
    late = FROM_THE_BUTTON[: max(len(others) - 1, 2)]
    early = [f"UTG+{at}" if at else "UTG" for at in range(len(others) - len(late))]
    names = blinds | dict(zip(reversed(others), (*late, *reversed(early)), strict=False))
    names |= {event.seat: STRADDLE for event in view.events if event.kind == "straddle"}
    return [names[seat] for seat in range(len(view.names))]


def events_in(view: View) -> Events:
    """Keep the board's cards and the moves, but for folds before the flop: the seats show those."""
    kept: list[Event] = []
    has_flop = False
    for event in view.events:
        is_board = event.kind == "street" and bool(event.cards)
        has_flop = has_flop or is_board
        if is_board or (event.kind in BETTING and (has_flop or event.kind != "fold")):
            kept.append(event)
    return tuple(kept)
