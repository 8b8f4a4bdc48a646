"""The numbers in a form or a link, which `poker_domain.parse_number` reads.

A link must mean the same to everyone who opens it, so the visitor's language plays no part.
"""

from decimal import Decimal

from croupier_web.http.errors import RequestError, quote
from croupier_web.limits import MAX_DIGITS
from poker_domain import AmbiguousAmountError, ArgumentError, parse_number

# What a chat app may take into a link that ends a sentence or a bracket.
CLOSING_PUNCTUATION = ".,;:!?)…"


def trimmed(text: str) -> str:
    return text.strip().rstrip(CLOSING_PUNCTUATION) or text


def amount(text: str) -> int | Decimal:
    """Read chips, or money such as 12.50 or 12,50."""
    if sum(map(str.isdigit, text)) > MAX_DIGITS:
        raise RequestError(
            "%(given)s is too long: expected at most %(limit)s digits",
            given=quote(text),
            limit=MAX_DIGITS,
        )
    return parse_number(trimmed(text))


def read_number(text: str) -> int | Decimal | None:
    """Return None for text that is no number, so that the caller can say what it expected."""
    try:
        return amount(text)
    except AmbiguousAmountError:
        raise
    except ArgumentError:
        return None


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
