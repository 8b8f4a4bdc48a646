"""Cee-lo as JSON. A table's save goes to the caller, who sends it back with each move."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated, Any, Self

from fastapi import Request, Response
from pydantic import Field

import ceelo_domain as ceelo
from ceelo_domain.limits import MAX_PLAYERS
from croupier_web.ceelo.linked_game import resume
from croupier_web.http.api import Arguments, Items, answer, encode, game_router, operation, renamed
from croupier_web.http.errors import RequestError
from croupier_web.http.workload import quick_work
from croupier_web.limits import MAX_JUDGED_THROWS, MAX_OPPONENTS

router = game_router("ceelo")

Dice = Annotated[str | Items[int], Field(description='"2-2-6" or [2, 2, 6].')]


class HouseRules(Arguments):
    """A whole rule set, or a `base` with the fields that differ from it."""

    base: str = ""
    name: str = ""
    ranking: Items[str] = Field(default=[])
    max_throws: int | None = None
    banked: bool = False
    multiples: dict[str, int] = Field(default={}, fail_fast=True)
    ties: str = Field(default="push", examples=["push", "banker", "player"])


class RuledArguments(Arguments):
    rules: str | HouseRules = Field("one-throw", examples=list(ceelo.RULE_SETS))

    def rule_set(self) -> ceelo.Rules | str:
        if isinstance(self.rules, str):
            return self.rules
        with renamed(text="rules"):
            return ceelo.Rules.from_json(encode(self.rules.model_dump(exclude_unset=True)))


class ThrowsArguments(RuledArguments):
    throws: Items[Dice] = Field(max_length=MAX_JUDGED_THROWS, examples=[["2-2-6", "6-6-2"]])
    names: Items[str] | None = Field(None, max_length=MAX_JUDGED_THROWS)


class OddsTableArguments(RuledArguments):
    opponents: int = Field(1, ge=1, le=MAX_OPPONENTS)


class TableArguments(RuledArguments):
    players: Items[str] = Field(max_length=MAX_PLAYERS, examples=[["Ana", "Bo"]])
    chips: int | Items[int] = ceelo.DEFAULT_CHIPS
    computers: Items[str | int] = Field([], max_length=MAX_PLAYERS)


class SavedArguments(Arguments):
    table: str = Field(description="The `table` of the last answer.")

    @contextmanager
    def resumed(self) -> Iterator[ceelo.Table]:
        with quick_work(), renamed(text="table"):
            yield resume(self.table)


class JoinArguments(SavedArguments):
    name: str
    chips: int = ceelo.DEFAULT_CHIPS
    computer: bool = False


class LeaveArguments(SavedArguments):
    name: str | int


class AddChipsArguments(LeaveArguments):
    chips: int


class MoveArguments(SavedArguments):
    player: str | int | None = Field(None, description="By default, whoever must act.")
    stake: int | None = Field(None, description="By default, the suggested stake.")
    dice: Dice | None = Field(None, description="Real dice. By default, the server rolls.")


@dataclass(frozen=True)
class State:
    """A table after a move and the computers' answers to it."""

    table: str
    events: tuple[ceelo.Event, ...]
    players: tuple[ceelo.Player, ...]
    turn: ceelo.Turn | None
    winner: int | None

    @classmethod
    def after(cls, events: tuple[ceelo.Event, ...], table: ceelo.Table) -> Self:
        events += table.play_computers()
        return cls(table.to_json(), events, table.players, table.turn, table.winner)

    def explain(self, lang: str = "en") -> str:
        return "\n".join(line.explain(lang) for line in (*self.events, self.turn) if line)

    def to_dict(self) -> dict[str, Any]:
        return {
            "table": self.table,
            "events": [event.to_dict() for event in self.events],
            "players": [player.to_dict() for player in self.players],
            "turn": self.turn.to_dict() if self.turn else None,
            "winner": self.winner,
        }


@operation(router, "/judge", ceelo.Verdict)
def judge(request: Request, given: ThrowsArguments) -> Response:
    """Say who wins a set of throws. Under banked rules the first is the banker's."""
    return answer(request, ceelo.judge(given.throws, given.rule_set(), given.names))


@operation(router, "/odds", ceelo.OddsTable)
def odds(request: Request, given: OddsTableArguments) -> Response:
    """Give every combination's exact odds, and the banker's edge."""
    with quick_work():
        return answer(request, ceelo.odds_table(given.rule_set(), given.opponents))


@operation(router, "/table", State)
def table(request: Request, given: TableArguments) -> Response:
    """Seat the players at a new table, which is never seeded."""
    with quick_work():
        opened = ceelo.Table(
            given.players, given.rule_set(), chips=given.chips, computers=given.computers
        )
        return answer(request, State.after((), opened))


@operation(router, "/move", State)
def move(request: Request, given: MoveArguments) -> Response:
    """Stake or throw, then let the computers play until a person must act."""
    if given.stake is not None and given.dice is not None:
        raise RequestError("a move is a stake or a throw, not both", argument="dice")
    with given.resumed() as resumed, renamed(chips="stake"):
        return answer(request, State.after(make_move(resumed, given), resumed))


@operation(router, "/join", State)
def join(request: Request, given: JoinArguments) -> Response:
    """Seat a player, or bring one back. After a stake, they wait for the next round."""
    with given.resumed() as resumed:
        events = resumed.join(given.name, given.chips, computer=given.computer)
        return answer(request, State.after(events, resumed))


@operation(router, "/leave", State)
def leave(request: Request, given: LeaveArguments) -> Response:
    """Let a player go with their chips. After a throw, the table finishes their round first."""
    with given.resumed() as resumed:
        return answer(request, State.after(resumed.leave(given.name), resumed))


@operation(router, "/add_chips", State)
def add_chips(request: Request, given: AddChipsArguments) -> Response:
    """Sell a player more chips. After a stake, those wait for the next round."""
    with given.resumed() as resumed:
        return answer(request, State.after(resumed.add_chips(given.name, given.chips), resumed))


@operation(router, "/ledger", ceelo.Ledger)
def ledger(request: Request, given: SavedArguments) -> Response:
    """Say who is up or down, and settle the night in few payments."""
    with given.resumed() as resumed:
        return answer(request, resumed.ledger())


def make_move(table: ceelo.Table, given: MoveArguments) -> tuple[ceelo.Event, ...]:
    turn = table.turn
    if turn is None:
        return table.step()  # It refuses, and says why nobody can play.
    player = turn.player if given.player is None else given.player
    stake = turn.suggested_stake if given.stake is None else given.stake
    if stake is None or given.dice is not None:
        return table.throw(player, given.dice)
    return table.stake(player, stake)
