"""What the package says to people. A language is one module, and one entry in `LANGUAGES`."""

from collections.abc import Sequence
from typing import Protocol

from poker_domain.base.wording import en, es, fr


class Language(Protocol):
    PHRASES: dict[str, str]
    RANKS: tuple[dict[str, str], ...]  # The forms of each rank's name that the phrases use.
    THOUSANDS: str
    DECIMAL_POINT: str

    def conjunction(self, following: str) -> str: ...


LANGUAGES: dict[str, Language] = {"en": en, "es": es, "fr": fr}


def language(lang: str) -> Language:
    try:
        return LANGUAGES[lang]
    except (KeyError, TypeError):
        from poker_domain.base.errors import ArgumentError, quote  # Errors are worded here too.

        known = ", ".join(LANGUAGES)
        raise ArgumentError(
            "unknown_language", argument="lang", given=quote(lang), known=known
        ) from None


def say(lang: str, phrase: str, /, **values: object) -> str:
    """Fill in a phrase. Large whole numbers get the language's separator."""
    words = language(lang)
    for name, value in values.items():
        if type(value) is int and value >= 10_000:
            values[name] = f"{value:,}".replace(",", words.THOUSANDS)
    return words.PHRASES[phrase].format_map(values)


def player(lang: str, seat: int, name: str | None = None) -> str:
    numbered = language(lang).PHRASES["player"]
    return name or numbered.format(number=seat + 1)


def listed(lang: str, items: Sequence[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {language(lang).conjunction(items[-1])} {items[-1]}"


def percent(lang: str, rate: float, *, exact: bool) -> str:
    """Write a rate to two decimals. Only a certainty is ever 0% or 100%."""
    digits = f"{100 * rate:.2f}"
    if exact and rate in (0, 1):
        digits = f"{100 * rate:.0f}"
    elif digits in ("0.00", "100.00"):
        digits = "<0.01" if rate < 0.5 else ">99.99"
    return say(lang, "percent", digits=digits.replace(".", language(lang).DECIMAL_POINT))
