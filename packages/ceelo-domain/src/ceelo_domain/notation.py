"""Reading three dice as people write them."""

import re

from ceelo_domain.checks import first_items, integer
from ceelo_domain.errors import ThrowError
from ceelo_domain.limits import MAX_THROW_LENGTH
from ceelo_domain.quoting import quote

Dice = tuple[int, int, int]

FACES = {face: number for faces in ("123456", "⚀⚁⚂⚃⚄⚅") for number, face in enumerate(faces, 1)}
# Dashes become hyphens, and the marks that make a face an emoji are dropped.
TYPOGRAPHY = str.maketrans("‐‑–—−", "-----", "\ufe0e\ufe0f\u20e3")
# In "2 -2 6" the hyphen is a minus sign, not a separator.
SEPARATOR = re.compile(r"\s*[,;/]\s*|\s*-\s+|\s+|(?<=[^\s,;/-])-")


def read_dice(given: object, argument: str, item: int | None = None) -> Dice:
    """Read text or a sequence. Without `item`, an error's item is the die at fault."""
    dice = split_text(given) if isinstance(given, str) else first_items(given, 4)
    if dice is None or len(dice) != 3:
        raise ThrowError("throw", argument=argument, item=item, given=quote(given))
    faces = []
    for position, die in enumerate(dice):
        face = FACES.get(die) if isinstance(given, str) else integer(die)
        if face is None or not 1 <= face <= 6:
            at = position if item is None else item
            raise ThrowError("die", argument=argument, item=at, die=quote(die), given=quote(given))
        faces.append(face)
    return faces[0], faces[1], faces[2]


def split_text(text: str) -> list[str] | None:
    if len(text) > MAX_THROW_LENGTH:
        return None
    text = text.translate(TYPOGRAPHY).strip()
    if text[:1] + text[-1:] in ("()", "[]"):
        text = text[1:-1].strip()
    words = SEPARATOR.split(text)
    return list(text) if len(words) == 1 else words
