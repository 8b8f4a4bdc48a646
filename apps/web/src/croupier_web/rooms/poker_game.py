"""Poker's table, as a room drives it."""

from dataclasses import dataclass
from typing import Any, Self

from croupier_web.http.api import renamed
from croupier_web.rooms.game import Events, Seat
from croupier_web.rooms.settings import Amount, Settings
from poker_domain import Table, TableView, Variant

BOT = "steady"


@dataclass
class PokerGame:
    table: Table

    @classmethod
    def new(cls, settings: Settings) -> Self:
        wild = settings.wild or None
        return cls(Table(settings.stakes(), settings.variant, wild=wild, runs=settings.runs))

    @classmethod
    def load(cls, saved: str) -> Self:
        return cls(Table.from_json(saved))

    def save(self) -> str:
        return self.table.to_json()

    def copy(self) -> Self:
        return type(self)(self.table.copy())

    @property
    def seats(self) -> list[Seat]:
        return [
            Seat(player.name, player.chips, bool(player.bot), player.sitting_out, player.leaving)
            for player in self.table.players
        ]

    @property
    def turn(self) -> str | None:
        turn = self.table.turn
        return turn.name if turn else None

    @property
    def has_started(self) -> bool:
        return self.table.hand_number > 0

    @property
    def hands_finished(self) -> int:
        return self.table.hand_number - bool(self.table.turn)

    def view(self, name: str | None) -> TableView:
        return self.table.view(name)

    def private_view(self, name: str | None) -> dict[str, Any]:
        return self.view(name).private_dict()

    def recent_events(self) -> Events:
        return self.table.view().events

    def change(self, settings: Settings) -> Events:
        before, wild = self.table.next_game, settings.wild or None
        is_same_game = Variant.named(settings.variant).name == before.variant
        stakes = settings.stakes()
        if is_same_game and stakes.blinds == before.stakes.blinds:
            # A room that was stored playing stud with no bring-in keeps its blinds.
            stakes = settings.stakes(before.stakes.bring_in)
        with renamed(stakes="blinds"):
            events = self.table.change(settings.variant, stakes, wild=wild, runs=settings.runs)
        return events if self.table.next_game != before else ()

    def join(self, name: str, chips: Amount, *, is_bot: bool = False) -> Events:
        return self.table.join(name, chips, BOT if is_bot else None)

    def add_chips(self, name: str, chips: Amount) -> Events:
        return self.table.add_chips(name, chips)

    def deal(self) -> Events:
        return self.table.deal()

    def act(self, name: str, move: str) -> Events:
        with renamed(name="move", amount="move", cards="move"):
            return self.table.act(name, move)

    def play_bot(self) -> Events:
        return self.table.play_bot()
