"""Results on the 13 by 13 chart of starting hands."""

from math import ceil, sqrt
from typing import NamedTuple

from croupier_web.http.pages import MINUS
from poker_domain import CHART, Breakdown, BreakdownRow, write_briefly

# range-charts.css has this many shades on each side of the one for no gain.
SHADES = 4


class Cell(NamedTuple):
    name: str
    row: BreakdownRow | None = None  # None if the player never held it.
    result: str = ""
    hands: str = ""
    heat: int = SHADES


def grid_of(table: Breakdown, lang: str) -> list[Cell]:
    """Shades go by the square root, so that one large pot does not leave all the rest pale."""
    results = {row.name: float(table.result_of(row)) for row in table.rows}
    largest = max(map(abs, results.values()), default=0) or 1

    def cell_of(row: BreakdownRow) -> Cell:
        result = results[row.name]
        shade = ceil(SHADES * sqrt(abs(result) / largest))
        text = ("+" if result > 0 else MINUS if result else "") + write_briefly(lang, abs(result))
        heat = SHADES + (shade if result > 0 else -shade)
        return Cell(str(row.name), row, text, write_briefly(lang, row.hands), heat)

    cells = {row.name: cell_of(row) for row in table.rows}
    return [cells.get(name, Cell(name)) for names in CHART for name in names]
