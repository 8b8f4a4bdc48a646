"""Reading what was typed, and keeping each mistake by the field that it belongs beside."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from croupier_web.http.errors import REFUSALS, RequestError, quote
from croupier_web.limits import MAX_DIGITS

WHOLE_FORM = "form"
# Spaces may group the thousands. A comma or a point may not, since it could be a decimal mark.
WHOLE_NUMBER = re.compile(rf"[+-]?(\d{{1,{MAX_DIGITS}}}|\d{{1,3}}(\s\d{{3}}){{1,12}})")


class Mistakes(dict[str, str]):
    """Messages in the visitor's language, by the id of their field."""

    def __init__(self, lang: str) -> None:
        super().__init__()
        self.lang = lang

    @contextmanager
    def beside(self, field: str = WHOLE_FORM, /, **fields: str) -> Iterator[None]:
        """Catch a refusal. `fields` places it by its argument, with "{}" for the item."""
        try:
            yield
        except REFUSALS as error:
            place = fields.get(error.argument or "", field)
            if "{}" in place:
                place = field if error.item is None else place.format(error.item)
            self.setdefault(place, error.explain(self.lang))

    def number(self, field: str, text: str, default: int) -> int:
        """Read a whole number. A blank is the default, and so is a mistake, once it is noted."""
        with self.beside(field):
            if text.strip():
                return whole_number(text)
        return default


def whole_number(text: str) -> int:
    if not WHOLE_NUMBER.fullmatch(text.strip()):
        raise RequestError(
            "%(given)s is not a whole number: expected up to %(limit)s digits, as in 250",
            given=quote(text),
            limit=MAX_DIGITS,
        )
    return int("".join(text.split()))


def is_on(switch: str) -> bool:
    return switch.lower() in ("1", "true", "on", "yes")


def too_many_players(limit: int) -> RequestError:
    return RequestError("too many players: this page seats at most %(limit)s", limit=limit)
