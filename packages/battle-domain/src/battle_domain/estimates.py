"""The error of a sampled rate, and how figures are written for people."""

import math

from battle_domain import wording
from battle_domain.checks import check_number, check_type
from battle_domain.errors import BattleError

MAX_FIGURE = 10**15
MAX_DECIMALS = 15


def rate_error(rate: float, trials: int) -> float:
    """Return a rate's standard error. It is never 0: what was not seen may yet happen."""
    least = 1 / (trials + 1)
    rate = min(max(rate, least), 1 - least)
    return math.sqrt(rate * (1 - rate) / trials)


def format_percent(share: float, *, exact: bool = False, lang: str = "en") -> str:
    """Write a share from 0 to 1, as in "12.5%". Only an `exact` one reads as 0% or 100%."""
    check_type(exact, bool, "exact")
    return wording.percent(lang, check_figure(share, "share", 1), exact=exact)


def format_margin(std_error: float, *, lang: str = "en") -> str:
    """Write an error, as in "±0.05". It never reads as none."""
    return wording.margin(lang, check_figure(std_error, "std_error", MAX_FIGURE), 2)


def format_number(value: float, decimals: int = 0, *, lang: str = "en") -> str:
    """Write a number of 0 or more with the language's marks, as in "1,234.50"."""
    decimals = check_number(decimals, "decimals", 0, MAX_DECIMALS)
    return wording.number(lang, check_figure(value, "value", MAX_FIGURE), decimals)


def check_figure(given: float, argument: str, most: int) -> float:
    if isinstance(given, bool) or not isinstance(given, int | float) or not 0 <= given <= most:
        raise BattleError("bad_figure", argument=argument, given=wording.quote(given), most=most)
    return given
