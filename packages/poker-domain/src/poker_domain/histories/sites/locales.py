"""Amounts and suits where a site writes them in the player's own way."""

import re
from functools import lru_cache

from poker_domain.base.errors import HistoryError, quote
from poker_domain.base.money import match_number
from poker_domain.histories.sites.values import CACHED, SYMBOL, read_units

# Each language's letters for clubs, diamonds, hearts and spades. A hand does not name its language,
# so the first that has all of its letters is taken. Another could only swap suits for each other.
SUITS = (
    "cdhs",
    "tdcp",  # Spanish
    "tkcp",  # French
    "poce",  # Portuguese
    "fqcp",  # Italian
    "krhs",  # Dutch and Swedish
    "тбчп",  # Russian
)
LIST_OF_CARDS = re.compile(r"(\[(?: ?(?:10|[2-9TJQKA])[^\W\d],?){1,7} ?\])")
SUIT = re.compile(r"(?<=[0-9TJQKA])[^\W\d]")


def with_english_suits(text: str) -> str:
    parts = LIST_OF_CARDS.split(text)
    letters = set(SUIT.findall("".join(parts[1::2])))
    table = str.maketrans(next(filter(letters.issubset, SUITS), SUITS[0]), SUITS[0])
    parts[1::2] = [cards.translate(table) for cards in parts[1::2]]
    return "".join(parts)


@lru_cache(CACHED)
def read_local_units(text: str, places: int) -> int:
    """Read "1.250,50 €" too. No site counts finer than cents, so "2.000" is two thousand."""
    if not (number := match_number(re.sub("['’]", " ", re.sub(SYMBOL, "", text)))):
        return read_units(text, places)
    if len(cents := number["decimals"] or "0") > 2:
        raise HistoryError("history.not_an_amount", given=quote(text))
    return read_units(f"{re.sub('[ ,.]', '', number['whole'])}.{cents}", places)
