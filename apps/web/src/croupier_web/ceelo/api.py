"""Cee-lo as JSON. A table's save goes to the caller, who sends it back with each move."""

from dataclasses import dataclass
from typing import Annotated, Any, Self

from fastapi import Request, Response
from pydantic import Field

import ceelo_domain as ceelo
from ceelo_domain.limits import MAX_PLAYERS
from croupier_web.ceelo.sitting import resume
from croupier_web.http.api import Arguments, Items, answer, encode, game_router, operation, renamed
from croupier_web.http.errors import RequestError
from croupier_web.http.workload import heavy_work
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


class MoveArguments(Arguments):
    table: str = Field(description="The `table` of the last answer.")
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
        return "\n".join(told.explain(lang) for told in (*self.events, self.turn) if told)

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
    with heavy_work():
        return answer(request, ceelo.odds_table(given.rule_set(), given.opponents))


@operation(router, "/table", State)
def table(request: Request, given: TableArguments) -> Response:
    """Seat the players at a new table, which is never seeded."""
    with heavy_work():
        opened = ceelo.Table(
            given.players, given.rule_set(), chips=given.chips, computers=given.computers
        )
        return answer(request, State.after((), opened))


@operation(router, "/move", State)
def move(request: Request, given: MoveArguments) -> Response:
    """Stake or throw, then let the computers play until a person must act."""
    if given.stake is not None and given.dice is not None:
        raise RequestError("a move is a stake or a throw, not both", argument="dice")
    with heavy_work(), renamed(text="table", chips="stake"):
        resumed = resume(given.table)
        return answer(request, State.after(make_move(resumed, given), resumed))


def make_move(table: ceelo.Table, given: MoveArguments) -> tuple[ceelo.Event, ...]:
    turn = table.turn
    if turn is None:
        return table.step()  # It refuses, and says who won.
    player = turn.player if given.player is None else given.player
    stake = turn.suggested_stake if given.stake is None else given.stake
    if stake is None or given.dice is not None:
        return table.throw(player, given.dice)
    return table.stake(player, stake)
