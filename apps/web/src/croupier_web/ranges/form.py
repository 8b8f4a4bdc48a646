"""The ranges form, as it was typed and as its link holds it."""

from dataclasses import dataclass
from typing import Self

from starlette.datastructures import QueryParams

from croupier_web.http.errors import RequestError
from croupier_web.http.forms import too_many_players
from croupier_web.http.links import Query
from croupier_web.limits import MAX_DEAL_ROWS

PATH = "/poker/ranges"
YOU, OPPONENT = SIDES = (0, 1)
SINGLE_FIELDS = ("board", "dead", "variant", "pot", "call", "cell")


@dataclass
class RangesForm:
    ranges: list[str]  # One for each side. A blank one is any hand.
    studied: int  # The side that the grid, the hits and the next cards are about.
    stacks: list[str]
    prizes: list[str]
    board: str
    dead: str
    variant: str
    pot: str
    call: str
    cell: str  # The cell of the grid whose combinations are listed.

    @classmethod
    def read(cls, query: QueryParams) -> Self:
        ranges, stacks, prizes = (
            without_blank_end([text.strip().replace("\r\n", "\n") for text in query.getlist(key)])
            for key in ("range", "stack", "prize")
        )
        if len(ranges) > len(SIDES):
            raise RequestError("too many ranges: this page sets one against another")
        if max(len(stacks), len(prizes)) > MAX_DEAL_ROWS:
            raise too_many_players(MAX_DEAL_ROWS)
        return cls(
            ranges + [""] * (len(SIDES) - len(ranges)),
            OPPONENT if query.get("study") == "opponent" else YOU,
            stacks,
            prizes,
            **{key: query.get(key, "").strip() for key in SINGLE_FIELDS},
        )

    def query(self) -> Query:
        """Write the shortest link that `read` takes back."""
        options = {key: getattr(self, key) for key in SINGLE_FIELDS}
        options["study"] = "opponent" if self.studied == OPPONENT else ""
        return [
            *[("range", text) for text in without_blank_end(self.ranges)],
            *[(key, value) for key, value in options.items() if value],
            *[("stack", text) for text in self.stacks],
            *[("prize", text) for text in self.prizes],
        ]


def without_blank_end(texts: list[str]) -> list[str]:
    last = max((at for at, text in enumerate(texts) if text), default=-1)
    return texts[: last + 1]


def range_field(side: int) -> str:
    return f"range-{side}"
