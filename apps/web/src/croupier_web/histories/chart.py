"""The chart of a result against the expected result, in percent of its width and height."""

from collections.abc import Sequence
from decimal import Decimal
from math import ceil, floor, log10
from typing import NamedTuple

from croupier_web.histories.writing import Amount
from poker_domain import Totals

MOST_INTERVALS = 5
# Money is drawn to the cent at the finest.
SMALLEST_RANGE = 0.05


class Tick(NamedTuple):
    value: Amount
    place: float


class Chart(NamedTuple):
    in_big_blinds: bool
    result: str  # The points of a polyline.
    expected: str
    hands: list[Tick]
    amounts: list[Tick]


def chart_of(totals: Totals) -> Chart:
    points, (result, expected) = totals.series, totals.curves()
    amounts = round_numbers(min(result + expected), max(*result, *expected, SMALLEST_RANGE))
    low, high = float(amounts[0]), float(amounts[-1])

    def x(hands: Amount) -> float:
        return round(100 * float(hands) / totals.hands, 2)

    def y(amount: Amount | float) -> float:
        return round(100 * (high - float(amount)) / (high - low), 2)

    def line(values: Sequence[float]) -> str:
        return " ".join(f"{x(p.hands)},{y(value)}" for p, value in zip(points, values, strict=True))

    counts = round_numbers(0, max(totals.hands, MOST_INTERVALS))
    return Chart(
        totals.in_big_blinds,
        line(result),
        line(expected),
        [Tick(count, x(count)) for count in counts if count <= totals.hands],
        [Tick(amount, y(amount)) for amount in amounts],
    )


def round_numbers(low: float, high: float) -> list[Amount]:
    """Cover a range in steps of 1, 2 or 5 times a power of ten."""
    least = (high - low) / MOST_INTERVALS
    power = floor(log10(least))
    unit: Amount = 10**power if power >= 0 else Decimal(1).scaleb(power)
    step = next(unit * digit for digit in (1, 2, 5, 10) if float(unit * digit) >= least)
    return [step * at for at in range(floor(low / float(step)), ceil(high / float(step)) + 1)]
