"""What the table page shows: each seat's dice, how the round stands, and its odds."""

from dataclasses import dataclass

from ceelo_domain import Combination, Event, Odds, Player, Round, Throw, Verdict, odds_table
from croupier_web.ceelo.linked_game import LinkedGame

# Seats' dice roll one after another. From this one on they roll together, to keep the wait short.
LAST_ROLL = 4


@dataclass
class SeatView:
    player: Player
    throw: Throw | None
    made: Combination | None = None
    # When its dice roll, counting from 1; 0 if they already lay there.
    roll: int = 0
    missed: bool = False
    # Its dice were thrown before a tie, and no longer count.
    before_tie: bool = False


class Scene:
    """A round that has just ended stays in view until the next move, and the last one for good."""

    def __init__(self, game: LinkedGame) -> None:
        self.table = table = game.table
        self.finished: Round | None = None
        if any(event.kind == "verdict" for event in game.events) or not table.turn:
            self.finished = next(reversed(table.history), None)
        lying = game.earlier if game.events or not self.finished else self.finished.verdict.throws
        self.seats = [SeatView(player, None) for player in table.players]
        for seat, throw in zip(self.seats, lying, strict=False):
            seat.throw, seat.made = throw, table.rules.score(throw) if throw else None
        self.tie: Verdict | None = None
        self.rolls = 0
        self.play(game.events)

        shown = self.finished or table
        self.number = self.finished.number if self.finished else table.rounds_played + 1
        self.banker = self.finished.verdict.banker if self.finished else table.banker
        self.stakes = dict(enumerate(shown.stakes))
        self.gains = dict(enumerate(self.finished.gains if self.finished else ()))
        self.pot = sum(shown.stakes) if self.finished and self.banker is None else table.pot
        self.chances = shown.chances()
        self.odds = odds_table(table.rules, max(shown.opponents, 1))

    def play(self, events: tuple[Event, ...]) -> None:
        thrower = None
        for event in events:
            if event.throw and event.player is not None:
                self.rolls = min(self.rolls + (event.player != thrower), LAST_ROLL)
                thrower, player = event.player, self.table.players[event.player]
                self.seats[thrower] = SeatView(
                    player, event.throw, event.combination, self.rolls, event.kind == "miss"
                )
            elif event.kind == "tie":
                self.tie = event.verdict
                for seat in self.seats:
                    seat.before_tie = True

    def headline(self, lang: str) -> str:
        if self.table.winner is not None:
            winner = self.table.players[self.table.winner]
            return Event("game_over", winner.seat, winner.name, winner.chips).explain(lang)
        if self.finished:
            return self.finished.explain_outcome(lang)
        return (self.tie or self.table.turn or Event("paused")).explain(lang)

    @property
    def marked(self) -> set[Combination | None]:
        """The rows to mark among the odds. With a banker, those odds are the banker's alone."""
        seats = self.seats if self.banker is None else [self.seats[self.banker]]
        return {seat.made for seat in seats if not seat.before_tie}

    @property
    def leading(self) -> Odds | None:
        """The odds of the banker's throw, or else of the best so far."""
        return next((row for row in self.odds.rows if row.combination in self.marked), None)
