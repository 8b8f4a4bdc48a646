"""A bare + in a link arrives as a space, which turns the range QQ+ into QQ."""

import re
from contextlib import suppress

import poker_domain as poker
from croupier_web.http.workload import quick_work

# A space that ends a range's word, where people do not put one.
LOST_PLUS = re.compile(r"(?<=\w) (?=[ ,:]|$)")


def restore_plus_signs(text: str) -> str:
    """Return a link's text as it may have been meant, if that is another range."""
    other = LOST_PLUS.sub("+", text).strip()
    if other != text.strip() and poker.is_range(other):
        with quick_work(), suppress(poker.PokerError):  # Omaha's ranges are slow to list.
            if poker.Range(other) != poker.Range(text):
                return other
    return text.strip()
