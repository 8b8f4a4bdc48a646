"""Putting phrases, names, lists and numbers into a language."""

from collections.abc import Sequence
from decimal import MAX_PREC, ROUND_HALF_UP, Context, Decimal
from functools import lru_cache

from poker_domain.base.errors import language
from poker_domain.base.wording import Language

HALVES_UP = Context(MAX_PREC, ROUND_HALF_UP)


def say(lang: str, phrase: str, /, **values: object) -> str:
    return language(lang).fill(phrase, values)


def name_of(lang: str, kind: str, name: str) -> str:
    """Translate the name of a variant or a street. One that has no phrase keeps its own name."""
    try:
        return say(lang, f"{kind}.{name}")
    except KeyError:
        return name


def rank_words(lang: str, rank: int) -> dict[str, str]:
    """Return the forms of a rank's name, among which a phrase chooses: `{top[plural]}`."""
    return language(lang).ranks[rank]


def player(lang: str, seat: int, name: str | None = None) -> str:
    words = language(lang)
    return name or numbered_player(words, seat)


@lru_cache(100)
def numbered_player(words: Language, seat: int) -> str:
    return words.phrases["player"].format(number=seat + 1)


def listed(lang: str, items: Sequence[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {language(lang).conjunction(items[-1])} {items[-1]}"


def round_percent(rate: float, places: int = 0) -> Decimal:
    """Return a rate in percent, with halves rounded up: 1/32 is 3.13 to two places."""
    # The float is taken as it is written, since 0.145 is stored as a little less than that.
    percent = Decimal(str(float(rate))).scaleb(2, HALVES_UP)
    return percent.quantize(Decimal(f"1E-{places}"), context=HALVES_UP)


def write_percent(lang: str, rate: float, *, exact: bool = True, places: int = 2) -> str:
    """Write a rate as a percentage. Only an exact certainty is ever 0% or 100%."""
    is_certain, step = exact and rate in (0, 1), 10**-places
    percent = round_percent(rate, 0 if is_certain else places)
    digits = f"{percent:f}"
    if percent in (0, 100) and not is_certain:
        digits = f"<{step:.{places}f}" if rate < 0.5 else f">{100 - step:.{places}f}"
    return say(lang, "percent", digits=digits.replace(".", language(lang).decimal_point))


def whole_percent(lang: str, rate: float, *, exact: bool = True) -> str:
    return write_percent(lang, rate, exact=exact, places=0)
