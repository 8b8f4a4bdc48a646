"""A table as everyone sees it. Cee-lo hides nothing but a seed, which a view never holds."""

from dataclasses import dataclass

from ceelo_domain.events import Turn
from ceelo_domain.players import Player
from ceelo_domain.record import Record
from ceelo_domain.rounds import Round
from ceelo_domain.rules import Rules
from ceelo_domain.throw import Throw


@dataclass(frozen=True)
class View(Record):
    """Each field but `last_round` is the table's attribute of that name."""

    rules: Rules
    players: tuple[Player, ...]
    turn: Turn | None
    banker: int | None
    stakes: tuple[int, ...]
    pot: int | None
    throws: tuple[Throw | None, ...]
    rounds_played: int
    last_round: Round | None
    winner: int | None

    def explain(self, lang: str = "en") -> str:
        """Give a line to the last round, to each player, and to whose turn it is."""
        parts = (self.last_round, *self.players, self.turn)
        return "\n".join(each.explain(lang) for each in parts if each)
