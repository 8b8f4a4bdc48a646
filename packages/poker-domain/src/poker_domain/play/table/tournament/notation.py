"""A tournament's levels and prizes, as people type them."""

import re

from poker_domain.base.amount_lists import check_one_currency, parse_amounts
from poker_domain.base.errors import ArgumentError, Location, PokerError, quote
from poker_domain.base.money import Amount, parse_amount
from poker_domain.betting.stakes import Stakes
from poker_domain.limits import MAX_LEVELS, MAX_LINE_LENGTH

# No amount has a space after a comma.
BETWEEN_LEVELS = re.compile(r"[;\n]|,\s")
ANTE = re.compile(r"(bb ?ante|ante)", re.IGNORECASE)


def parse_levels(text: str, *, lang: str | None = "en") -> list[Stakes]:
    """Read "10/20, 25/50, 50/100 ante 10, 100/200 bb ante 200"."""
    if not isinstance(text, str) or len(text) > MAX_LINE_LENGTH:
        raise ArgumentError("not_a_level", argument="levels", given=quote(text))
    check_one_currency([text], "levels")
    parts = [part for part in map(str.strip, BETWEEN_LEVELS.split(text)) if part]
    if len(parts) > MAX_LEVELS:
        expected = f"0–{MAX_LEVELS}"
        raise ArgumentError("list_length", argument="levels", given=len(parts), expected=expected)
    return [parse_level(part, Location("levels", item), lang) for item, part in enumerate(parts)]


def parse_level(text: str, location: Location, lang: str | None) -> Stakes:
    written, *ante = ANTE.split(text, maxsplit=1)
    try:
        blinds = parse_amounts(written, "levels", lang=lang)
        amount = parse_amount(ante[1], "levels", lang=lang) if ante else 0
        is_big_blinds = bool(ante) and ante[0].lower() != "ante"
        stakes = (
            Stakes(blinds, big_blind_ante=amount) if is_big_blinds else Stakes(blinds, ante=amount)
        )
    except PokerError as error:
        raise location.error(ArgumentError, "bad_level", given=quote(text), error=error) from None
    if len(blinds) != 2:
        raise location.error(ArgumentError, "not_a_level", given=quote(text))
    return stakes


def parse_prizes(text: str, *, lang: str | None = "en") -> list[Amount]:
    """Read shares of the pool, as in "50/30/20" or "65% 35%"."""
    if isinstance(text, str):
        text = re.sub(r"(?<=[0-9])\s?%", "", text)
    return parse_amounts(text, "prizes", lang=lang)
