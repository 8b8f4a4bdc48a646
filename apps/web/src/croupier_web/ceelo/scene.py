"""What lies on the felt: each seat's dice, and how the round stands."""

from dataclasses import dataclass

from ceelo_domain import Combination, Odds, Player, Round, Throw, Verdict, odds_table
from croupier_web.ceelo.sitting import Sitting

# Seats roll one after another, but nobody waits for more than this many.
MOST_BEATS = 4


@dataclass
class SeatView:
    player: Player
    throw: Throw | None
    made: Combination | None = None
    # When its dice roll, from 1; 0 if they already lay there.
    beat: int = 0
    missed: bool = False
    # Its dice were thrown before a tie, and no longer count.
    spent: bool = False


class Scene:
    """A round that has just ended stays on the felt until the next move."""

    def __init__(self, sitting: Sitting) -> None:
        table = sitting.table
        self.seats = [
            SeatView(player, throw, table.rules.score(throw) if throw else None)
            for player, throw in zip(table.players, sitting.earlier, strict=True)
        ]
        self.finished: Round | None = None
        self.tie: Verdict | None = None
        self.beats = 0
        thrower = None
        for event in sitting.events:
            if event.throw and event.player is not None:
                self.beats = min(self.beats + (event.player != thrower), MOST_BEATS)
                thrower, player = event.player, table.players[event.player]
                self.seats[thrower] = SeatView(
                    player, event.throw, event.combination, self.beats, event.kind == "miss"
                )
            elif event.kind == "tie":
                self.tie = event.verdict
                for seat in self.seats:
                    seat.spent = True
            elif event.kind == "verdict":
                self.finished = table.history[-1]
        self.number = self.finished.number if self.finished else table.rounds_played + 1
        self.stakes = self.finished.stakes if self.finished else table.stakes
        self.banker = self.finished.verdict.banker if self.finished else table.banker

        seated = [player for player in table.players if player.chips or self.stakes[player.seat]]
        self.odds = odds_table(table.rules, max(len(seated) - 1, 1))
        self.held = {seat.made for seat in self.seats if not seat.spent}

    @property
    def spotlight(self) -> Odds | None:
        """The odds of the throw that matters most: the banker's, or else the best so far."""
        held = self.held if self.banker is None else {self.seats[self.banker].made}
        return next((row for row in self.odds.rows if row.combination in held), None)
