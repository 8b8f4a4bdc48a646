"""Sentences and figures for people, in the language that the caller names."""

from collections.abc import Iterable, Sequence

from battle_domain.errors import check_language


def say(lang: str, phrase: str, /, **values: object) -> str:
    return check_language(lang).say(phrase, **values)


def count(lang: str, phrase: str, amount: int, /, **values: object) -> str:
    """Say a phrase in the singular or the plural, as `amount` requires."""
    return check_language(lang).count(phrase, amount, **values)


def number(lang: str, value: float, decimals: int = 0, *, in_percent: bool = False) -> str:
    return check_language(lang).number(value, decimals, in_percent=in_percent)


def percent(lang: str, share: float, *, exact: bool = False) -> str:
    """Write a share to a tenth of a percent. Only a certainty reads as 0% or 100%."""
    if exact and share in (0, 1):
        figure = number(lang, share, in_percent=True)
    elif share < 0.001:
        figure = "<" + number(lang, 0.1, 1)
    elif share > 0.999:
        figure = ">" + number(lang, 99.9, 1)
    else:
        figure = number(lang, share, 1, in_percent=True)
    return say(lang, "percent", figure=figure)


def margin(lang: str, std_error: float, decimals: int = 1) -> str:
    """Write a standard error, rounded up where it would otherwise read as 0."""
    return "±" + number(lang, max(std_error, 10**-decimals), decimals)


def join(lang: str, clauses: Iterable[str]) -> str:
    return say(lang, "between_clauses").join(clauses)


def listed(lang: str, items: Sequence[str]) -> str:
    """Write the first few items with commas, and say how many more there are."""
    return check_language(lang).listed(items)
