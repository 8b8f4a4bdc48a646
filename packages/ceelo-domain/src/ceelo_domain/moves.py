"""Reading a move as a player types it, in any of the three languages."""

import re
from fractions import Fraction

from ceelo_domain.errors import CeeloError, StakeError
from ceelo_domain.limits import MAX_THROW_LENGTH
from ceelo_domain.quoting import quote

STAKE_WORDS = ("stake", "bet", "apostar", "apuesto", "miser", "mise")
THROW_WORDS = ("throw", "roll", "tirar", "lanzar", "lancer")
CURRENCY = re.compile(r"^[$€£¥₹₩₽₮] ?| ?[$€£¥₹₩₽₮]$")
SCALES = {"k": 1000, "m": 1_000_000}
# Thousands may be set apart as the pages print them.
CHIPS = re.compile(r"\d+|[1-9]\d{0,2}((,\d{3})+|( \d{3})+|(\.\d{3}){2,})")
SCALED = re.compile(r"((?:\d+[.,]|\.)?\d+) ?([km])")
# "1.000" could mean a thousand or one, and so could the number of "1.000k" and "1,000k".
AMBIGUOUS = re.compile(r"[1-9]\d{0,2}(\.\d{3}|[.,]\d{3} ?[km])")


def read_move(move: object) -> int | str | None:
    """Return the chips of a stake, or None for a throw. Nobody may name their own dice.

    Chips that are no whole number stay text, so that the table can say what may be staked.
    """
    text = move if isinstance(move, str) and len(move) <= MAX_THROW_LENGTH else ""
    word, _, chips = " ".join(text.lower().split()).partition(" ")
    if word in THROW_WORDS and not chips:
        return None
    if word in STAKE_WORDS:
        if not chips:
            raise StakeError("how_much", argument="move")
        return read_chips(chips)
    raise CeeloError("move", argument="move", given=quote(move))


def read_chips(text: str) -> int | str:
    """Read "12,000", "$500" or "1.5k". Return any other text as it is."""
    number = CURRENCY.sub("", text, count=1)
    digits = re.sub("[ ,.]", "", number)
    if AMBIGUOUS.fullmatch(number):
        mark = "," if "," in number else "."
        raise StakeError("ambiguous", argument="move", given=quote(text), mark=mark, digits=digits)
    if scaled := SCALED.fullmatch(number):
        chips = Fraction(scaled[1].replace(",", ".")) * SCALES[scaled[2]]
        return int(chips) if chips.denominator == 1 else text
    return int(digits) if CHIPS.fullmatch(number) else text
