"""The game that a link holds: a saved table, and the moves since then, which the page shows."""

from collections.abc import Iterable
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Self

from ceelo_domain import Event, Table
from croupier_web.ceelo.names import in_language
from croupier_web.http.errors import RequestError
from croupier_web.http.forms import too_many_players
from croupier_web.http.links import damaged_link, pack, unpack
from croupier_web.http.numbers import whole_number
from croupier_web.http.workload import quick_work
from croupier_web.limits import MAX_CEELO_MOVES, MAX_CEELO_ROWS, MAX_UNQUEUED_CEELO_MOVES


@dataclass(frozen=True)
class LinkedGame:
    """`table` is the game now. `events` are those of the moves that led to it."""

    table: Table
    events: tuple[Event, ...]

    @classmethod
    def from_link(cls, packed: str, lang: str) -> Self:
        """Play the link's moves again, so that a reload shows them too, in any language."""
        line, _, saved = unpack(packed).partition(b"\n")
        moves = line.decode(errors="replace").split()
        table = resume(saved)
        if len(table.players) > MAX_CEELO_ROWS:
            raise too_many_players(MAX_CEELO_ROWS)
        if len(moves) > MAX_CEELO_MOVES:
            raise damaged_link()
        with quick_work() if len(moves) > MAX_UNQUEUED_CEELO_MOVES else nullcontext():
            return cls.after(in_language(table, lang), moves)

    @classmethod
    def after(cls, table: Table, moves: list[str]) -> Self:
        events: list[Event] = []
        for move in moves:
            if (turn := table.turn) is None:
                raise damaged_link()
            if turn.action == "stake":
                events += table.stake(turn.player, whole_number(move))
            else:
                events += table.throw(turn.player, move)
        return cls(table, tuple(events))


def packed_moves(saved: str, events: Iterable[Event]) -> str:
    """Pack a save with the stakes and throws that came after it."""
    moves = [
        str(event.throw or event.chips) for event in events if event.throw or event.kind == "stake"
    ]
    return pack(f"{' '.join(moves)}\n{saved}".encode())


def resume(saved: str | bytes) -> Table:
    table = Table.from_json(saved)
    if table.seeded:
        raise RequestError(
            "this table is seeded, so its coming throws can be foreseen: start a new one",
            argument="table",
        )
    return table
