"""Formatting a probability as a percentage."""

from fractions import Fraction

from ceelo_domain import sentences
from ceelo_domain.errors import CeeloError
from ceelo_domain.limits import MAX_MULTIPLE
from ceelo_domain.quoting import quote

WHOLE = 10_000


def format_percent(share: Fraction | float, lang: str = "en") -> str:
    """Write a share to two decimals, halves up. Only 0 gives 0%, and only 1 gives 100%."""
    is_number = isinstance(share, Fraction | float | int) and not isinstance(share, bool)
    if not (is_number and 0 <= share <= MAX_MULTIPLE):
        raise CeeloError("share", argument="share", given=quote(share), high=MAX_MULTIPLE)
    if share in (0, 1):
        return sentences.say(lang, "percent", number=int(share) * 100)
    # A float counts as it is written: 0.01005 is an exact half, though its binary value is less.
    exact = Fraction(str(share) if isinstance(share, float) else share)
    hundredths, bound = int(exact * WHOLE + Fraction(1, 2)), ""
    if hundredths == 0:
        hundredths, bound = 1, "<"
    elif hundredths == WHOLE and share < 1:
        hundredths, bound = WHOLE - 1, ">"
    number = sentences.say(lang, "decimal", units=hundredths // 100, hundredths=hundredths % 100)
    return sentences.say(lang, "percent", number=bound + number)
