"""A chart of winnings over a number of hands."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from rich.text import Text

import poker_domain as poker
from croupier_cli.terminal import out

ROWS, MOST_COLUMNS, FEWEST_COLUMNS = 13, 100, 10
# Level, upright and the four corners; then the axis, its ticks and the line of zero.
UNICODE, ASCII = "─│╭╮╰╯│┤╌", "-|..''|+ "


class Curve(NamedTuple):
    winnings: Sequence[float]
    style: str
    mark: str = ""  # Without one, the curve is drawn as an unbroken line.


def show_line_chart(hands: Sequence[int], curves: Sequence[Curve], end: str, lang: str) -> None:
    """Draw each curve over those before it. All start at 0, and one at least must leave it.

    A curve has a value for each count in `hands`, and `end` labels the last count.
    """
    values = [won for curve in curves for won in curve.winnings]
    top, bottom = max(values), min(values)
    step = (top - bottom) / (ROWS - 1)
    highest, lowest = round(top / step), round(bottom / step)
    labels = {
        row: poker.write_amount(lang, round(row * step) if step >= 5 or not row else row * step)
        for row in (highest, highest // 2, 0, -(-lowest // 2), lowest)
    }
    margin = max(map(len, labels.values()))
    width = max(min(out.width - margin - 2, MOST_COLUMNS), FEWEST_COLUMNS)
    glyphs = ASCII if out.options.ascii_only else UNICODE
    axis, tick, zero = tuple(glyphs[6:])

    cells = {(0, column): (zero, "dim") for column in range(width)}
    spots = [hands[-1] * column / (width - 1) for column in range(width)]
    for winnings, style, mark in curves:
        rows = [round(value_at(spot, hands, winnings) / step) for spot in spots]
        marks = {(row, column): mark for column, row in enumerate(rows)}
        drawn = marks if mark else line_through(rows, glyphs)
        cells |= {place: (glyph, style) for place, glyph in drawn.items()}

    for row in range(highest, lowest - 1, -1):
        edge = f"{labels.get(row, ''):>{margin}} {tick if row in labels else axis}"
        line = Text.assemble((edge, "dim"), *(cells.get((row, at), " ") for at in range(width)))
        line.rstrip()
        out.print(line, no_wrap=True, overflow="crop")
    out.print(Text(" " * (margin + 2) + "0" + end.rjust(width - 1), "dim"), no_wrap=True)


def value_at(spot: float, hands: Sequence[int], values: Sequence[float]) -> float:
    after = min(max(bisect_left(hands, spot), 1), len(hands) - 1)
    share = (spot - hands[after - 1]) / (hands[after] - hands[after - 1])
    return values[after - 1] + share * (values[after] - values[after - 1])


def line_through(rows: list[int], glyphs: str) -> dict[tuple[int, int], str]:
    level, upright, top_left, top_right, bottom_left, bottom_right = tuple(glyphs[:6])
    line: dict[tuple[int, int], str] = {}
    for column, (before, row) in enumerate(pairwise([rows[0], *rows])):
        line |= {
            (between, column): upright for between in range(min(before, row), max(before, row))
        }
        if row > before:
            line |= {(before, column): bottom_right, (row, column): top_left}
        elif row < before:
            line |= {(before, column): top_right, (row, column): bottom_left}
        else:
            line[row, column] = level
    return line
