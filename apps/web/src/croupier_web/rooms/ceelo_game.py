"""Cee-lo's table, as a room drives it.

That table needs two players and starts at once, so the players wait in a list until the host deals.
It keeps to one set of rules, so a change of rules closes it, and the players wait for the next.
"""

import pickle
from dataclasses import dataclass, field
from typing import Any, Self

from ceelo_domain import Event, Ledger, LedgerEntry, Player, Rules, Table, View
from croupier_web.http.api import renamed
from croupier_web.http.errors import RequestError, quote
from croupier_web.http.numbers import whole_number
from croupier_web.rooms.game import Events, Seat
from croupier_web.rooms.settings import Amount, Settings, read_amount

STAKE_WORDS = ("stake", "bet", "apostar", "apuesto", "miser", "mise")
THROW_WORDS = ("throw", "roll", "tirar", "lanzar", "lancer")


@dataclass
class CeeloGame:
    rules: str
    table: Table | None = None
    waiting: dict[str, Seat] = field(default_factory=dict)
    # From closed tables and the waiting list, without the chips that are still in play.
    earlier: tuple[LedgerEntry, ...] = ()

    @classmethod
    def new(cls, settings: Settings) -> Self:
        game = cls(settings.rules)
        game.change(settings)
        return game

    @classmethod
    def load(cls, saved: dict[str, Any], settings: Settings) -> Self:
        table = Table.from_json(saved["table"]) if saved["table"] else None
        waiting = {name: Seat(name, chips, is_bot) for name, chips, is_bot in saved["waiting"]}
        earlier = tuple(LedgerEntry(**entry) for entry in saved["earlier"])
        return cls(settings.rules, table, waiting, earlier)

    def save(self) -> dict[str, Any]:
        return {
            "table": self.table and self.table.to_json(),
            "waiting": [(seat.name, seat.chips, seat.is_bot) for seat in self.waiting.values()],
            "earlier": [entry.to_dict() for entry in self.earlier],
        }

    def copy(self) -> Self:
        # Several times quicker than `deepcopy`, or than loading a saved table.
        twin: Self = pickle.loads(pickle.dumps(self))
        return twin

    @property
    def players(self) -> tuple[Player, ...]:
        if self.table:
            return self.table.players
        return tuple(
            Player(at, seat.name, seat.is_bot, int(seat.chips), int(seat.chips), rounds_won=0)
            for at, seat in enumerate(self.waiting.values())
        )

    @property
    def seats(self) -> list[Seat]:
        return [
            Seat(each.name, each.chips + each.waiting_chips, each.computer, leaving=each.left)
            for each in self.players
            if each.chips or not each.left
        ]

    @property
    def turn(self) -> str | None:
        turn = self.table and self.table.turn
        return turn.name if turn else None

    @property
    def has_started(self) -> bool:
        return self.table is not None

    @property
    def hands_finished(self) -> int:
        return self.table.rounds_played if self.table else 0

    def view(self, name: str | None) -> View:
        return self.table.view() if self.table else View(Rules.named(self.rules), self.players)

    def private_view(self, name: str | None) -> dict[str, Any]:
        return {}

    def ledger(self) -> Ledger:
        now = self.table.ledger() if self.table else unplayed(self.seats)
        return Ledger(self.earlier, ()).plus(now)

    def cashed_out(self, name: str) -> Amount:
        now = sum(player.cashed_out for player in self.players if player.name == name)
        return now + sum(entry.chips for entry in self.earlier if entry.name == name)

    def recent_events(self) -> Events:
        return self.table.history[-3:] if self.table else ()

    def change(self, settings: Settings) -> Events:
        whole_chips(read_amount(settings.chips))
        with renamed(name="rules"):
            Rules.named(settings.rules)
        if self.table and settings.rules != self.rules:
            self.close_table(self.table)
        self.rules = settings.rules
        return ()

    def close_table(self, table: Table) -> None:
        """Stakes that were offered come to nothing. Whoever has no chips loses their seat."""
        if table.turn and table.turn.action == "throw":
            raise RequestError("wait for the end of this round", argument="rules")
        self.waiting = {seat.name: seat for seat in self.seats if seat.chips}
        taken_out = [seat._replace(chips=-seat.chips) for seat in self.waiting.values()]
        self.earlier, self.table = self.ledger().plus(unplayed(taken_out)).entries, None

    def join(self, name: str, chips: Amount, *, is_bot: bool = False) -> Events:
        if self.table:
            return self.table.join(name, whole_chips(chips), computer=is_bot)
        self.waiting[name] = Seat(name, chips, is_bot)
        return [Event("join", name=name, chips=whole_chips(chips))]

    def leave(self, name: str) -> Events:
        if self.table:
            return self.table.leave(name)
        seat = self.waiting.pop(name)
        self.earlier = Ledger(self.earlier, ()).plus(unplayed([seat])).entries
        return [Event("leave", name=name, chips=int(seat.chips))]

    def add_chips(self, name: str, chips: Amount) -> Events:
        if self.table:
            return self.table.add_chips(name, whole_chips(chips))
        seat = self.waiting[name]
        self.waiting[name] = seat._replace(chips=seat.chips + whole_chips(chips))
        return [Event("add_chips", name=name, chips=int(chips))]

    def sit_out(self, name: str) -> Events:
        """This table deals everyone in, so the player gets up, and comes back with their chips."""
        return self.leave(name)

    def sit_in(self, name: str) -> Events:
        raise RequestError("wait for the end of this round", argument="move")

    def deal(self) -> Events:
        """Start the game. From then on, each round follows the last."""
        if self.turn:
            raise RequestError("the game is under way: stake or throw", argument="move")
        if self.table or len(self.waiting) < 2:
            raise RequestError("a round needs two players who have chips", argument="move")
        seats = self.seats
        self.table = Table(
            [seat.name for seat in seats],
            self.rules,
            chips=[int(seat.chips) for seat in seats],
            computers=[seat.name for seat in seats if seat.is_bot],
        )
        self.waiting = {}
        return ()

    def act(self, name: str, move: str) -> Events:
        """Read "stake 10" or "throw". Nobody may name their own dice."""
        table = self.started_table()
        word, _, rest = " ".join(move.lower().split()).partition(" ")
        if word in THROW_WORDS and not rest:
            return table.throw(name)
        if word in STAKE_WORDS and rest:
            return table.stake(name, whole_number(rest))
        raise RequestError(
            "%(given)s is not a move: expected stake 10 or throw",
            argument="move",
            given=quote(move),
        )

    def time_out(self) -> Events:
        """Stake as little as may be, or throw."""
        table = self.started_table()
        if (turn := table.turn) and turn.min_stake:
            return table.stake(turn.player, turn.min_stake)
        return table.step()

    def play_bot(self) -> Events:
        return self.started_table().step()

    def started_table(self) -> Table:
        if self.table is None:
            raise RequestError("the game has not started: the host deals first", argument="move")
        return self.table


def unplayed(seats: list[Seat]) -> Ledger:
    """Return the ledger of players who hold just what they bought."""
    return Ledger(tuple(LedgerEntry(s.name, int(s.chips), int(s.chips), 0) for s in seats), ())


def whole_chips(chips: Amount) -> int:
    if not (isinstance(chips, int) and chips):
        raise RequestError("Cee-lo is played with whole chips, from 1 up", argument="chips")
    return chips
