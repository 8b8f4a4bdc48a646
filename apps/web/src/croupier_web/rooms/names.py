"""Players' names, which everyone in the room must be able to read and tell apart."""

import unicodedata

from croupier_web.http.errors import RequestError, quote
from croupier_web.limits import MAX_ROOM_NAME_LENGTH

# Some scripts and emoji need these two. Other invisible characters could disguise a name.
JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"
CONTROLS = ("Cc", "Cf", "Cs")


def read_name(given: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(given.split()))
    if len(name) > MAX_ROOM_NAME_LENGTH:
        raise RequestError(
            "%(given)s is too long for a name: expected at most %(limit)s characters",
            argument="name",
            given=quote(name),
            limit=MAX_ROOM_NAME_LENGTH,
        )
    if any(unicodedata.category(each) in CONTROLS and each not in JOINERS for each in name):
        raise RequestError(
            "%(given)s holds a character that cannot be shown", argument="name", given=quote(name)
        )
    if not name_key(name):
        raise RequestError("a player needs a name", argument="name")
    return name


def name_key(name: str) -> str:
    """Return what two names have in common if they differ only in case or in Unicode form."""
    visible = "".join(each for each in name if each not in JOINERS)
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())
