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
    """Each field is the table's own of that name. The defaults are those before any play."""

    rules: Rules
    players: tuple[Player, ...]
    turn: Turn | None = None
    banker: int | None = None
    stakes: tuple[int, ...] = ()
    pot: int | None = None
    throws: tuple[Throw | None, ...] = ()
    rounds_played: int = 0
    last_round: Round | None = None
    winner: int | None = None

    def explain(self, lang: str = "en") -> str:
        """Give a line to the last round, to each player, and to whose turn it is."""
        told = (self.last_round, *self.players, self.turn)
        return "\n".join(each.explain(lang) for each in told if each)
