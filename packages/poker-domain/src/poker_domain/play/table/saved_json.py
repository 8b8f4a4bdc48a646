"""Reading saved JSON strictly, so that an error names the value at fault."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from typing import Any, NamedTuple, TypeVar

from poker_domain.base.errors import PokerError, SavedTableError, quote
from poker_domain.base.money import Amount, parse_amount
from poker_domain.limits import MAX_CHIPS, MAX_DECIMAL_PLACES, MAX_SAVED_LENGTH

Kind = TypeVar("Kind")


class Saved(NamedTuple):
    """A value, and its path in the document, such as `players[2].chips`."""

    value: Any
    path: str

    @classmethod
    def parse(cls, text: object) -> Saved:
        if not isinstance(text, str | bytes | bytearray):
            raise SavedTableError("saved.not_json", argument="text", given=quote(text))
        if len(text) > MAX_SAVED_LENGTH:
            raise SavedTableError("saved.too_long", argument="text", limit=MAX_SAVED_LENGTH)
        try:
            # Given bytes, `json` finds their encoding, and drops a byte order mark.
            content = text.removeprefix("\ufeff") if isinstance(text, str) else text
            return cls(json.loads(content, object_pairs_hook=without_repeats), "")
        except SavedTableError:
            raise
        except (ValueError, RecursionError):
            given = quote(text if isinstance(text, str) else text.decode(errors="replace"))
            raise SavedTableError("saved.not_json", argument="text", given=given) from None

    def fields(self, *keys: str) -> list[Saved]:
        """Return the values of an object, which must have these keys and no others."""
        found = self.of_type(dict)
        children = {
            key: Saved(found.get(key), f"{self.path}.{key}".lstrip(".")) for key in (*keys, *found)
        }
        for key, child in children.items():
            if key not in keys or key not in found:
                raise child.error("saved.unknown" if key in found else "saved.missing")
        return list(children.values())

    def field(self, key: str) -> Saved:
        """Return one value of an object. One that is missing is None."""
        return Saved(self.of_type(dict).get(key), f"{self.path}.{key}".lstrip("."))

    def items(self, most: int) -> list[Saved]:
        if len(self.of_type(list)) > most:
            raise self.error()
        return [Saved(item, f"{self.path}[{at}]") for at, item in enumerate(self.value)]

    def of_type(self, kind: type[Kind]) -> Kind:
        if type(self.value) is not kind:
            raise self.error()
        return self.value

    def whole(self, lowest: int, highest: int) -> int:
        if not lowest <= self.of_type(int) <= highest:
            raise self.error()
        return int(self.value)

    def whole_or_none(self, lowest: int, highest: int) -> int | None:
        return None if self.value is None else self.whole(lowest, highest)

    def amount(self) -> Amount:
        """Chips are a number, and money is text."""
        if not isinstance(self.value, str):
            return self.whole(0, MAX_CHIPS)
        with self.checked():
            return Decimal(parse_amount(self.value, lang=None, places=MAX_DECIMAL_PLACES))

    def error(self, cause: str = "saved.bad_value") -> SavedTableError:
        return SavedTableError(
            cause, argument="text", path=quote(self.path), given=quote(self.value)
        )

    @contextmanager
    def checked(self) -> Iterator[None]:
        """Have any refusal by the rules say where in the document its cause lies."""
        try:
            yield
        except SavedTableError:
            raise
        except PokerError as error:
            path = quote(self.path)
            raise SavedTableError(
                "saved.refused", argument="text", path=path, error=error
            ) from None


def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise SavedTableError("saved.repeated", argument="text", path=quote(key))
    return found
