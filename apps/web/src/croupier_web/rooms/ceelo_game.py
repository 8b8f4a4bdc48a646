"""Cee-lo's table, as a room drives it. The room holds it back until the host starts the game."""

from dataclasses import dataclass, replace
from typing import Any, Self, cast

from ceelo_domain import Table, View
from croupier_web.http.api import renamed
from croupier_web.http.errors import RequestError
from croupier_web.rooms.game import Events, Seat
from croupier_web.rooms.settings import Amount, Settings, read_amount


@dataclass
class CeeloGame:
    table: Table
    has_started: bool = False

    @classmethod
    def new(cls, settings: Settings) -> Self:
        # Here and below, the table itself refuses chips that are not whole.
        return cls(Table([], settings.rules, chips=cast(int, read_amount(settings.chips))))

    @classmethod
    def load(cls, saved: dict[str, Any]) -> Self:
        return cls(Table.from_json(saved["table"]), saved["has_started"])

    def save(self) -> dict[str, Any]:
        return {"table": self.table.to_json(), "has_started": self.has_started}

    def copy(self) -> Self:
        return replace(self, table=self.table.copy())

    @property
    def seats(self) -> list[Seat]:
        return [
            Seat(p.name, p.chips + p.waiting_chips, p.computer, p.sitting_out, leaving=p.left)
            for p in self.table.players
            if p.chips or not p.left
        ]

    @property
    def turn(self) -> str | None:
        turn = self.table.turn
        return turn.name if turn and self.has_started else None

    @property
    def hands_finished(self) -> int:
        return self.table.rounds_played

    def view(self, name: str | None) -> View:
        view = self.table.view()
        return view if self.has_started else replace(view, turn=None)

    def private_view(self, name: str | None) -> dict[str, Any]:
        return {}

    def recent_events(self) -> Events:
        return self.table.history[-3:]

    def change(self, settings: Settings) -> Events:
        rules = self.new(settings).table.rules
        return () if rules == self.table.next_rules else self.table.change(rules)

    def join(self, name: str, chips: Amount, *, is_bot: bool = False) -> Events:
        return self.table.join(name, cast(int, chips), computer=is_bot)

    def add_chips(self, name: str, chips: Amount) -> Events:
        return self.table.add_chips(name, cast(int, chips))

    def deal(self) -> Events:
        """Start the game. From then on, each round follows the last."""
        if self.turn:
            raise RequestError("the game is under way: stake or throw", argument="move")
        if not self.table.turn:
            raise RequestError("a round needs two players who have chips", argument="move")
        self.has_started = True
        return ()

    def act(self, name: str, move: str) -> Events:
        if not self.has_started:
            raise RequestError("the game has not started: the host deals first", argument="move")
        with renamed(player="move", chips="move"):
            return self.table.act(name, move)

    def play_bot(self) -> Events:
        return self.table.step()
