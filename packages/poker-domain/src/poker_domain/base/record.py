"""What all results share: their JSON form, and their players' names."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from decimal import Decimal
from typing import Any, Self

from poker_domain.base.sentences import player

# Most values are of exactly these types, so `jsonable` asks about them first.
PLAIN_TYPES = frozenset({int, float, bool, str, type(None)})


@dataclass(frozen=True)
class Record:
    """A result. Its JSON keys are those of its fields that do not start with an underscore."""

    @classmethod
    def _from_fields(cls, fields: Mapping[str, object]) -> Self:
        """Set all the fields at once. A frozen dataclass's constructor makes a verdict slower."""
        record = object.__new__(cls)
        vars(record).update(fields)
        return record

    def to_dict(self) -> dict[str, Any]:
        names = [field.name for field in fields(self) if field.name[0] != "_"]
        return {name: jsonable(getattr(self, name)) for name in names}


class NamedPlayers:
    """For a result about several players, any of whom may have no name."""

    names: tuple[str | None, ...]

    def player_names(self, lang: str = "en") -> tuple[str, ...]:
        """Return what each player is called: their name, or their number from 1."""
        return tuple(player(lang, seat, name) for seat, name in enumerate(self.names))


def jsonable(value: object) -> object:
    """Return a field as plain JSON. What JSON has no type for, such as a card, becomes text."""
    if type(value) in PLAIN_TYPES:
        return value
    if hasattr(value, "to_dict"):
        return value.to_dict()
    if isinstance(value, tuple):
        return [item if type(item) in PLAIN_TYPES else jsonable(item) for item in value]
    if isinstance(value, int | float):
        return value
    # A Decimal's str might be "1E-8".
    return format(value, "f") if isinstance(value, Decimal) else str(value)
