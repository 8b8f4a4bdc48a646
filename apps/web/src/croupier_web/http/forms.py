"""Collecting a form's mistakes, each under the id of the field that it is shown beside."""

from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal

from croupier_web.http.errors import REFUSALS, RequestError
from croupier_web.http.numbers import amount, whole_number

WHOLE_FORM = "form"


class Mistakes(dict[str, str]):
    """Messages in the visitor's language, by the id of their field."""

    def __init__(self, lang: str) -> None:
        super().__init__()
        self.lang = lang

    @contextmanager
    def beside(self, field: str = WHOLE_FORM, /, **fields: str) -> Iterator[None]:
        """Catch a refusal, and keep its message for `field`.

        `fields` maps an error's `argument` to another field's id, with "{}" for its `item`.
        """
        try:
            yield
        except REFUSALS as error:
            place = fields.get(error.argument or "", field)
            if "{}" in place:
                place = field if error.item is None else place.format(error.item)
            self.setdefault(place, error.explain(self.lang))

    def number(
        self, field: str, text: str, default: int, bounds: tuple[int, int] | None = None
    ) -> int:
        """Read a whole number. A blank is the default, and so is a mistake, once it is noted."""
        with self.beside(field):
            if text.strip():
                return whole_number(text, bounds)
        return default

    def amount(self, field: str, text: str, default: int) -> int | Decimal:
        """Read chips or money, as `number` reads a whole number."""
        with self.beside(field):
            if text.strip():
                return amount(text)
        return default


def is_on(switch: str) -> bool:
    return switch.lower() in ("1", "true", "on", "yes")


def too_many_players(limit: int) -> RequestError:
    return RequestError("too many players: this page seats at most %(limit)s", limit=limit)
