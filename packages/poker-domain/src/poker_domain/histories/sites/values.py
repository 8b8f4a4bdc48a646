"""Amounts and cards, as the sites write them."""

import re
from functools import lru_cache

from poker_domain.base.errors import HistoryError, quote
from poker_domain.limits import MAX_CHIPS
from poker_domain.play.dealer import Held
from poker_domain.rules.cards import SPELLINGS

CURRENCIES = {"$": "USD", "€": "EUR", "£": "GBP", "₹": "INR", "¥": "CNY", "₮": "USDT"}
# The same, in a file that was once opened in the wrong encoding and saved again.
CURRENCIES |= {"â‚¬": "EUR", "Â£": "GBP"}
SYMBOL = f"(?:{'|'.join(map(re.escape, CURRENCIES))})"
AMOUNT = (
    rf"(?:{SYMBOL} ?)?[0-9](?:(?:[0-9,.'’\xa0\u202f]| (?=[0-9]{{3}})){{0,24}}[0-9])?(?: ?{SYMBOL})?"
)
CARDS = r"[^\[\]]{0,60}"

# Thousands come in threes, or in India in twos before the last three.
NUMBER = re.compile(
    rf"{SYMBOL}?([0-9]+|[0-9]{{1,3}}(?:[,\s][0-9]{{2,3}})*[,\s][0-9]{{3}})"
    rf"(?:[.,]([0-9]{{1,2}}))?(?: ?{SYMBOL})?"
)
# A converter that counts in floating point may write 0.30000000000000004.
INEXACT = re.compile(r"[0-9]{1,12}\.[0-9]{2}(?:0{7}|9{7})[0-9]*")
UNKNOWN_CARDS = ("X", "x", "XX", "xx", "??", "##", "-")
CACHED = 1 << 13


class FractionOfChipError(Exception):
    """An amount has cents in a hand that was taken to be played in whole chips."""


@lru_cache(CACHED)
def read_units(text: str, places: int) -> int:
    """Return an amount in cents, or with no `places` in whole chips."""
    if not (match := NUMBER.fullmatch(INEXACT.sub(lambda near: f"{float(near[0]):.2f}", text))):
        raise HistoryError("history.not_an_amount", given=quote(text))
    whole, cents = int(re.sub(r"\D", "", match[1])), int((match[2] or "").ljust(2, "0"))
    if whole >= MAX_CHIPS:
        raise HistoryError("history.not_an_amount", given=quote(text))
    if cents and not places:
        raise FractionOfChipError
    return 100 * whole + cents if places else whole


def read_held(text: str, *, strict: bool = True) -> Held:
    """Read cards between spaces. Unless `strict`, a word that is no card is an unknown one."""
    words = text.replace(",", " ").split()
    cards = tuple(map(SPELLINGS.get, words))
    if strict and None in cards:
        for word in words:
            if word not in SPELLINGS and word not in UNKNOWN_CARDS:
                raise HistoryError("history.not_a_card", given=quote(word))
    return cards
