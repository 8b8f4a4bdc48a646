"""A line chart of the result against the expected result."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from rich.text import Text

import poker_domain as poker
from croupier_cli.language import catalogue, translate
from croupier_cli.terminal import out

ROWS, MOST_COLUMNS, FEWEST_COLUMNS = 13, 100, 10
RESULT, EXPECTED = "green", "yellow"
# Level, upright, the four corners, a dot, the axis and its marks, and the line of zero.
UNICODE, ASCII = tuple("─│╭╮╰╯•│┤╌"), tuple("-|..''o|+ ")
Cell = tuple[str, str]  # A character and its style.


def draw_chart(totals: "poker.Totals", lang: str) -> None:
    hands, (results, expected) = [point.hands for point in totals.series], totals.curves()
    top, bottom = max(results + expected), min(results + expected)
    if top == bottom:
        return
    step = (top - bottom) / (ROWS - 1)
    highest, lowest = round(top / step), round(bottom / step)
    labels = {
        row: poker.write_amount(lang, round(row * step) if step >= 5 or not row else row * step)
        for row in (highest, highest // 2, 0, -(-lowest // 2), lowest)
    }
    margin = max(map(len, labels.values()))
    width = max(min(out.width - margin - 2, MOST_COLUMNS), FEWEST_COLUMNS)
    glyphs = ASCII if out.options.ascii_only else UNICODE
    dot, axis, mark, zero = glyphs[6:]

    def rows_of(values: list[float]) -> list[int]:
        spots = [hands[-1] * column / (width - 1) for column in range(width)]
        return [round(value_at(spot, hands, values) / step) for spot in spots]

    cells: dict[tuple[int, int], Cell] = {(0, column): (zero, "dim") for column in range(width)}
    if totals.all_ins:
        cells |= {(row, at): (dot, EXPECTED) for at, row in enumerate(rows_of(expected))}
    cells |= line_through(rows_of(results), glyphs)

    unit = translate(lang, "in big blinds") if totals.in_big_blinds else ""
    legend = [(f"{glyphs[0] * 2} " + translate(lang, "Result"), RESULT)]
    if totals.all_ins:
        legend.append((f"   {dot * 2} " + translate(lang, "All-in expected"), EXPECTED))
    out.print(Text.assemble(" " * (margin + 2), *legend, (unit and f"   {unit}", "dim")))
    for row in range(highest, lowest - 1, -1):
        edge = f"{labels.get(row, ''):>{margin}} {mark if row in labels else axis}"
        line = Text.assemble((edge, "dim"), *(cells.get((row, at), " ") for at in range(width)))
        line.rstrip()
        out.print(line, no_wrap=True, overflow="crop")
    count = catalogue(lang).ngettext("%(count)s hand", "%(count)s hands", totals.hands)
    count %= {"count": poker.write_amount(lang, totals.hands)}
    out.print(Text(" " * (margin + 2) + "0" + count.rjust(width - 1), "dim"), no_wrap=True)


def value_at(spot: float, hands: Sequence[int], values: Sequence[float]) -> float:
    after = min(max(bisect_left(hands, spot), 1), len(hands) - 1)
    share = (spot - hands[after - 1]) / (hands[after] - hands[after - 1])
    return values[after - 1] + share * (values[after] - values[after - 1])


def line_through(rows: list[int], glyphs: Sequence[str]) -> dict[tuple[int, int], Cell]:
    level, upright, top_left, top_right, bottom_left, bottom_right = glyphs[:6]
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
    return {place: (glyph, RESULT) for place, glyph in line.items()}
