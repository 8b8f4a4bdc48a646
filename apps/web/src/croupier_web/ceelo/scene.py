"""What a Cee-lo table shows, on its own page or in a room: dice, the round, and its odds."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from ceelo_domain import Combination, Event, Odds, OddsTable, Player, Table, Throw, odds_table

# Seats' dice roll one after another. From this one on they roll together, to keep the wait short.
LAST_ROLL = 4


@dataclass
class SeatView:
    player: Player
    stake: int = 0
    gain: int = 0
    throw: Throw | None = None
    made: Combination | None = None
    # When its dice roll, counting from 1; 0 if they already lay there.
    roll: int = 0
    missed: bool = False
    # Its dice were thrown before a tie, and no longer count.
    before_tie: bool = False


class Scene:
    """The table after these events. A round that has ended stays in view until the next move."""

    def __init__(self, table: Table, news: Iterable[object], *, is_void: bool = False) -> None:
        """`is_void` says that the last round to end was void, so it left no result to show."""
        events = [event for event in news if isinstance(event, Event)]
        has_ended = any(event.kind == "verdict" for event in events) or not any(table.stakes)
        self.table = table
        self.void = Event("void") if is_void else None
        last_round = table.history[-1] if table.history and not is_void else None
        self.finished = finished = last_round if has_ended else None
        self.shown = shown = finished or table
        dice = finished.verdict if finished else table
        self.rules, self.banker = dice.rules, dice.banker
        self.number = table.rounds_played + (not finished)
        self.pot = sum(shown.stakes) if finished and self.banker is None else table.pot
        self.chances = shown.chances()
        self.last_tie = shown.ties[-1] if shown.ties else None
        self.is_tied = not finished and any(event.kind == "tie" for event in events)

        seats = [SeatView(player) for player in table.players]
        for at, stake in enumerate(shown.stakes):
            if finished and finished.verdict.name_of(at) != seats[at].player.name:
                continue  # The seat has since gone to a newcomer.
            seat = seats[at]
            seat.stake, seat.gain = stake, finished.gains[at] if finished else 0
            throws = [each.throws[at] for each in (dice, *reversed(shown.ties))]
            if throw := next(filter(None, throws), None):
                seat.throw, seat.made = throw, self.rules.score(throw)
                seat.before_tie = not dice.throws[at]
        self.rolls = roll_dice(seats, events)
        # Others may stake at once, so the last round's explanation stays until dice are thrown.
        self.last_round = None if finished or any(seat.throw for seat in seats) else last_round
        self.seats = [seat for seat in seats if seat.player.chips or not seat.player.left]

    def headline(self, lang: str) -> str:
        if self.table.winner is not None:
            return self.why_stopped().explain(lang)
        if self.finished:
            return self.finished.explain_outcome(lang)
        tie = self.last_tie if self.is_tied else None
        return (tie or self.table.turn or self.why_stopped()).explain(lang)

    def why_stopped(self) -> Event:
        if self.table.winner is None:
            return Event("paused")
        winner = self.table.players[self.table.winner]
        return Event("game_over", winner.seat, winner.name, winner.chips)

    @cached_property
    def odds(self) -> OddsTable:
        return odds_table(self.rules, max(self.shown.opponents, 1))

    @property
    def marked(self) -> set[Combination | None]:
        """The rows to mark among the odds. With a banker, those odds are the banker's alone."""
        seats = [seat for seat in self.seats if self.banker in (None, seat.player.seat)]
        return {seat.made for seat in seats if not seat.before_tie}

    @property
    def leading(self) -> Odds | None:
        """The odds of the banker's throw, or else of the best so far."""
        return next((row for row in self.odds.rows if row.combination in self.marked), None)


def roll_dice(seats: list[SeatView], events: list[Event]) -> int:
    """Put the dice of these events on their seats, in order. Return the number of the last roll."""
    rolls, thrower = 0, None
    for event in events:
        if event.throw and event.player is not None:
            rolls = min(rolls + (event.player != thrower), LAST_ROLL)
            thrower, seat = event.player, seats[event.player]
            seat.throw, seat.made = event.throw, event.combination
            seat.roll, seat.missed = rolls, event.kind == "miss"
            seat.before_tie &= not seat.missed
    return rolls
