"""Reading a number as people type it, and as the pages print it in any language.

A link must mean the same to everyone who opens it, so the visitor's language plays no part.
"""

import re
from decimal import Decimal

from croupier_web.http.errors import RequestError, quote
from croupier_web.limits import MAX_DIGITS

# What a chat app may take into a link that ends a sentence or a bracket.
CLOSING_PUNCTUATION = ".,;:!?)…"
NUMBER = re.compile(
    r"""
    (?P<sign>[-+−]?)
    (?P<whole>
        \d+
        | [1-9]\d{0,2} (?P<separator>[ ,.]) \d{3} ((?P=separator) \d{3})*
    )
    # At most two decimals, so that "1,000" can only be a thousand.
    ((?!(?P=separator)) [.,] (?P<decimals>\d{1,2}))?
    """,
    re.VERBOSE,
)


def read_number(text: str) -> int | Decimal | None:
    """Return the number, as a Decimal if it has decimals, or None if it is not surely one."""
    match = NUMBER.fullmatch(" ".join(text.split()).rstrip(CLOSING_PUNCTUATION))
    # "1.000" is one in English and a thousand in Spanish, and we print neither that way.
    if not match or (match["whole"].count(".") == 1 and not match["decimals"]):
        return None
    digits = re.sub(r"\D", "", match["whole"])
    if len(digits) > MAX_DIGITS:
        raise RequestError(
            "%(given)s is too long: expected at most %(limit)s digits",
            given=quote(text),
            limit=MAX_DIGITS,
        )
    whole = "-" + digits if match["sign"] in ("-", "−") else digits
    return Decimal(f"{whole}.{match['decimals']}") if match["decimals"] else int(whole)


def whole_number(text: str, bounds: tuple[int, int] | None = None) -> int:
    """Read a whole number. `bounds` only words the refusal: enforcing them is the domain's job."""
    number = read_number(text)
    if isinstance(number, int):
        return number
    if bounds is None:
        raise RequestError(
            "%(given)s is not a whole number: expected digits, as in 250", given=quote(text)
        )
    least, most = bounds
    if not text.strip():
        raise RequestError(
            "this is blank: expected a whole number from %(least)s to %(most)s",
            least=least,
            most=most,
        )
    raise RequestError(
        "%(given)s is not a whole number: expected one from %(least)s to %(most)s",
        given=quote(text),
        least=least,
        most=most,
    )


def amount(text: str) -> int | Decimal:
    """Read chips, or money such as 12.50 or 12,50."""
    number = read_number(text)
    if number is None:
        raise RequestError(
            "%(given)s is not an amount: expected digits, as in 1000 or 12.50", given=quote(text)
        )
    return number
