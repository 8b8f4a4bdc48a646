"""What a Cee-lo room shows. A round that has ended stays in view until the next stake."""

from collections.abc import Sequence
from dataclasses import dataclass

from ceelo_domain import Chances, Event, Player, Round, Table, Throw, View


def finished_round(view: View) -> Round | None:
    return None if any(view.stakes) else view.last_round


def chances_at(table: Table) -> tuple[Chances, ...]:
    return (finished_round(table.view()) or table).chances()


@dataclass
class SeatView:
    player: Player
    throw: Throw | None = None
    stake: int = 0
    gain: int = 0
    has_missed: bool = False
    is_rolling: bool = False


class CeeloScene:
    untold = 0  # No event is held back.

    def __init__(self, view: View, chances: Sequence[Chances], news: Sequence[object], lang: str):
        self.view, self.chances = view, chances
        self.finished = finished = finished_round(view)
        self.number = view.rounds_played + (not finished)
        self.banker = finished.verdict.banker if finished else view.banker
        self.pot = view.pot if not finished else None
        events = [event for event in news if isinstance(event, Event)]
        tie = next((event.verdict for event in events if event.kind == "tie"), None)

        seats = [SeatView(player) for player in view.players]
        lying = finished.verdict if finished else tie or view
        stakes = (finished or view).stakes
        for seat, throw, stake in zip(seats, lying.throws, stakes, strict=False):
            seat.throw, seat.stake = throw, stake
        for seat, gain in zip(seats, finished.gains if finished else (), strict=False):
            seat.gain = gain
        # Whoever was left out of a tie-break keeps the throw that put them out.
        ties = finished.ties if finished else ()
        for earlier in reversed(ties):
            for seat, throw in zip(seats, earlier.throws, strict=False):
                seat.throw = seat.throw or throw
        self.last_tie = ties[-1].explain(lang) if ties else ""
        for event in events:
            if event.throw and event.player is not None:
                seat = seats[event.player]
                seat.throw, seat.has_missed, seat.is_rolling = (
                    event.throw,
                    event.kind == "miss",
                    True,
                )
        self.seats = [seat for seat in seats if seat.player.chips or not seat.player.left]
        self.verdict = finished.explain_outcome(lang) if finished else tie and tie.explain(lang)
