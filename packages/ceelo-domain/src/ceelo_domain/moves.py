"""Reading a move as a player types it, in any of the three languages."""

import re

from ceelo_domain.errors import CeeloError, StakeError
from ceelo_domain.limits import MAX_THROW_LENGTH
from ceelo_domain.quoting import quote

STAKE_WORDS = ("stake", "bet", "apostar", "apuesto", "miser", "mise")
THROW_WORDS = ("throw", "roll", "tirar", "lanzar", "lancer")
# Thousands may be set apart as the pages print them.
CHIPS = re.compile(r"\d+|[1-9]\d{0,2}((,\d{3})+|( \d{3})+|(\.\d{3}){2,})")
# "1.000" could mean a thousand or one.
AMBIGUOUS = re.compile(r"[1-9]\d{0,2}\.\d{3}")


def read_move(move: object) -> int | str | None:
    """Return the chips of a stake, or None for a throw. Nobody may name their own dice.

    Chips that are no whole number stay text, so that the table can say what may be staked.
    """
    text = move if isinstance(move, str) and len(move) <= MAX_THROW_LENGTH else ""
    word, _, chips = " ".join(text.lower().split()).partition(" ")
    if word in THROW_WORDS and not chips:
        return None
    if word in STAKE_WORDS and chips:
        if AMBIGUOUS.fullmatch(chips):
            digits = chips.replace(".", "")
            raise StakeError("ambiguous", argument="move", given=quote(chips), digits=digits)
        return int(re.sub("[ ,.]", "", chips)) if CHIPS.fullmatch(chips) else chips
    raise CeeloError("move", argument="move", given=quote(move))
