"""The poker form, as it was typed and as its link holds it."""

from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple, Self

from starlette.datastructures import QueryParams

from croupier_web.http.forms import is_on
from croupier_web.http.links import Query

FEWEST_ROWS = 2


class Row(NamedTuple):
    hand: str = ""
    name: str = ""
    bet: str = ""


@dataclass
class PokerForm:
    rows: list[Row] = field(default_factory=list)
    board: str = ""
    variant: str = ""
    dead: str = ""
    dead_money: str = ""
    allow_shared: bool = False

    def __post_init__(self) -> None:
        self.rows += [Row()] * (FEWEST_ROWS - len(self.rows))

    @classmethod
    def read(cls, query: QueryParams) -> Self:
        columns = [[text.strip() for text in query.getlist(key)] for key in Row._fields]
        return cls(
            [Row(*cells) for cells in zip_longest(*columns, fillvalue="")],
            query.get("board", "").strip(),
            query.get("variant", "").strip().lower(),
            query.get("dead", "").strip(),
            query.get("dead_money", "").strip(),
            is_on(query.get("allow_shared", "")),
        )

    def query(self) -> Query:
        """Write the shortest link that `read` takes back."""
        pairs = [("hand", row.hand) for row in self.rows]
        if any(row.name for row in self.rows):
            pairs += [("name", row.name) for row in self.rows]
        if any(row.bet for row in self.rows):
            pairs += [("bet", row.bet) for row in self.rows]
        options = {
            "board": self.board,
            "variant": self.variant,
            "dead": self.dead,
            "dead_money": self.dead_money,
            "allow_shared": "1" if self.allow_shared else "",
        }
        return pairs + [(key, value) for key, value in options.items() if value]
