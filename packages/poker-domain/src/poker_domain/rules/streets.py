"""How a hand is dealt. A round of betting follows each street."""

from dataclasses import dataclass

from poker_domain.base.record import Record
from poker_domain.base.sentences import name_of


@dataclass(frozen=True)
class Street(Record):
    """What happens before one round of betting, in the order of these fields."""

    name: str
    discard: int = 0  # Each player must give up this many cards, and gets none back.
    draw: bool = False  # Each player may exchange any of their cards.
    down: int = 0  # Cards dealt face down to each player.
    up: int = 0  # Cards dealt face up to each player.
    board: int = 0  # Cards dealt to the board.

    def explain(self, lang: str = "en") -> str:
        """Return the name that players use."""
        return name_of(lang, "street", self.name)


FLOP, TURN, RIVER = Street("flop", board=3), Street("turn", board=1), Street("river", board=1)

HOLDEM = (Street("preflop", down=2), FLOP, TURN, RIVER)
OMAHA = (Street("preflop", down=4), FLOP, TURN, RIVER)
COURCHEVEL = (Street("preflop", down=5, board=1), Street("flop", board=2), TURN, RIVER)
PINEAPPLE = (Street("preflop", down=3), Street("flop", discard=1, board=3), TURN, RIVER)
CRAZY_PINEAPPLE = (Street("preflop", down=3), FLOP, Street("turn", discard=1, board=1), RIVER)
STUD = (
    Street("third-street", down=2, up=1),
    Street("fourth-street", up=1),
    Street("fifth-street", up=1),
    Street("sixth-street", up=1),
    Street("seventh-street", down=1),
)
FIVE_CARDS = (Street("deal", down=5),)
ONE_DRAW = (Street("draw", draw=True),)
THREE_DRAWS = tuple(Street(f"{nth}-draw", draw=True) for nth in ("first", "second", "third"))
