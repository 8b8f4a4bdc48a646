"""What the package says to people. A language is one module, and one entry in `LANGUAGES`."""

import reprlib
from collections.abc import Iterable
from types import ModuleType

from battle_domain import limits
from battle_domain.wording import en, es, fr

LANGUAGES: dict[str, ModuleType] = {"en": en, "es": es, "fr": fr}

MAX_QUOTE_LENGTH = 40
# Any phrase may name one of these, so that a message cannot drift from the limit that it states.
LIMITS = {
    "max_cards": limits.MAX_CARDS,
    "max_name_length": limits.MAX_NAME_LENGTH,
    "max_points": limits.MAX_POINTS,
    "max_megabytes": limits.MAX_FILE_BYTES // 10**6,
    "max_rows": limits.MAX_ROWS,
}


def language(lang: str) -> ModuleType:
    if isinstance(lang, str) and lang in LANGUAGES:
        return LANGUAGES[lang]
    # Errors are worded here, so their module cannot be imported until this one is.
    from battle_domain.errors import BattleError

    raise BattleError(
        "unknown_language", argument="lang", given=quote(lang), known=", ".join(LANGUAGES)
    )


def say(lang: str, phrase: str, /, **values: object) -> str:
    template: str = language(lang).PHRASES[phrase]
    for name, limit in LIMITS.items():
        if name in template:
            values[name] = number(lang, limit)
    return template.format(**values)


def count(lang: str, phrase: str, amount: int, /, **values: object) -> str:
    """Say a phrase in the singular or the plural, as `amount` requires."""
    form = "one" if amount in language(lang).SINGULAR else "many"
    return say(lang, f"{phrase}.{form}", count=number(lang, amount), **values)


def number(lang: str, value: float, decimals: int = 0) -> str:
    grammar = language(lang)
    marks = {ord(","): grammar.THOUSANDS_MARK, ord("."): grammar.DECIMAL_MARK}
    return f"{value:,.{decimals}f}".translate(marks)


def percent(lang: str, share: float, *, exact: bool = False) -> str:
    """Write a share to a tenth of a percent. Only a certainty reads as 0% or 100%."""
    if exact and share in (0, 1):
        figure = number(lang, 100 * share)
    elif share < 0.001:
        figure = "<" + number(lang, 0.1, 1)
    elif share > 0.999:
        figure = ">" + number(lang, 99.9, 1)
    else:
        figure = number(lang, 100 * share, 1)
    return say(lang, "percent", figure=figure)


def margin(lang: str, std_error: float, decimals: int = 1) -> str:
    """Write an error, which never reads as none."""
    return "±" + number(lang, max(std_error, 10**-decimals), decimals)


def join(lang: str, clauses: Iterable[str]) -> str:
    return say(lang, "between_clauses").join(clauses)


class BriefRepr(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        # Python refuses to write out a very long integer.
        return repr(x) if x.bit_length() <= 128 else f"<int: {x.bit_length()} bits>"


def quote(given: object) -> str:
    """Show any input briefly and on one line."""
    if isinstance(given, str | bytes):
        return repr(given[:MAX_QUOTE_LENGTH]) + "..." * (len(given) > MAX_QUOTE_LENGTH)
    brief = BriefRepr()
    brief.maxlevel, brief.maxother = 2, MAX_QUOTE_LENGTH
    text = "".join(letter if letter.isprintable() else " " for letter in brief.repr(given))
    return text[:MAX_QUOTE_LENGTH] + "..." * (len(text) > MAX_QUOTE_LENGTH)
