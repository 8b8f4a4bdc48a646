"""Reading a name from a request. The tables say which names are allowed, and which look alike."""

import unicodedata

from croupier_web.http.errors import RequestError, quote
from croupier_web.limits import MAX_ROOM_NAME_LENGTH


def read_name(given: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(given.split()))
    if len(name) > MAX_ROOM_NAME_LENGTH:
        raise RequestError(
            "%(given)s is too long for a name: expected at most %(limit)s characters",
            argument="name",
            given=quote(name),
            limit=MAX_ROOM_NAME_LENGTH,
        )
    if not name:
        raise RequestError("a player needs a name", argument="name")
    return name
