"""Each domain's table, as a room drives it. The verbs that they share are called on `table`."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self, cast

import ceelo_domain as ceelo
import poker_domain as poker
from croupier_web.http.api import renamed
from croupier_web.http.errors import RequestError
from croupier_web.rooms.log import Events
from croupier_web.rooms.settings import Amount, Settings, read_amount

BOT = "steady"


class Seat(NamedTuple):
    name: str
    chips: Amount
    is_bot: bool
    sitting_out: bool
    leaving: bool
    waits_for_big_blind: bool = False


@dataclass
class PokerGame:
    table: poker.Table

    @classmethod
    def new(cls, settings: Settings) -> Self:
        stakes, wild, terms = settings.stakes(), settings.wild or None, settings.tournament_terms()
        return cls(poker.Table(stakes, settings.variant, wild=wild, runs=settings.runs, **terms))

    @classmethod
    def load(cls, saved: str) -> Self:
        return cls(poker.Table.from_json(saved))

    def save(self) -> str:
        return self.table.to_json()

    def copy(self) -> Self:
        return type(self)(self.table.copy())

    @property
    def seats(self) -> list[Seat]:
        return [
            Seat(p.name, p.chips, bool(p.bot), p.sitting_out, p.leaving, p.waits_for_big_blind)
            for p in self.table.players
        ]

    @property
    def turn(self) -> str | None:
        """The name of whoever must move."""
        turn = self.table.turn
        return turn.name if turn else None

    @property
    def tournament(self) -> poker.TournamentView | None:
        return self.table.tournament

    @property
    def has_started(self) -> bool:
        return self.table.hand_number > 0

    @property
    def hands_finished(self) -> int:
        return self.table.hand_number - bool(self.table.turn)

    def view(self, name: str | None, *, hides_cards: bool = False) -> poker.TableView:
        view = self.table.view(name)
        return replace(self.table.view(), name=name, seat=view.seat) if hides_cards else view

    def recent_events(self) -> Events:
        """Return what a table that was just loaded still knows of its play."""
        return self.table.view().events

    def change(self, settings: Settings) -> Events:
        before, wild = self.table.next_game, settings.wild or None
        is_same_game = poker.Variant.named(settings.variant).name == before.variant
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

    def act(self, name: str, move: str, lang: str) -> Events:
        with renamed(name="move", amount="move", cards="move"):
            return self.table.act(name, move, lang)

    def play_bot(self) -> Events:
        return self.table.play_bot()

    def time_out(self) -> Events:
        return self.table.time_out()


@dataclass
class CeeloGame:
    """The table would play once two have sat down, so its turn is held back until the deal."""

    table: ceelo.Table
    has_started: bool = False

    tournament = None

    @classmethod
    def new(cls, settings: Settings) -> Self:
        # Here and below, the table itself refuses chips that are not whole.
        return cls(ceelo.Table([], settings.rules, chips=cast(int, read_amount(settings.chips))))

    @classmethod
    def load(cls, saved: dict[str, Any]) -> Self:
        return cls(ceelo.Table.from_json(saved["table"]), saved["has_started"])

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

    def view(self, name: str | None) -> ceelo.View:
        view = self.table.view()
        return view if self.has_started else replace(view, turn=None)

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

    def act(self, name: str, move: str, _lang: str) -> Events:
        """Stakes are whole chips, which are read alike in every language."""
        if not self.has_started:
            raise RequestError("the game has not started: the host deals first", argument="move")
        with renamed(player="move", chips="move"):
            return self.table.act(name, move)

    def play_bot(self) -> Events:
        return self.table.step()

    def time_out(self) -> Events:
        """Play the whole turn, so that nobody waits again after each throw that does not score."""
        events = self.table.time_out()
        while events[-1].kind == "miss":
            events += self.table.time_out()
        return events


Game = PokerGame | CeeloGame
GAMES: dict[str, type[Game]] = {"poker": PokerGame, "ceelo": CeeloGame}
