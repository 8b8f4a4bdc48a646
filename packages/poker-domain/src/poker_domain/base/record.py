"""What all results share: their fields, their JSON form, and their players' names."""

from __future__ import annotations

from typing import Any, ClassVar, Self, dataclass_transform

from poker_domain.base.sentences import player

# Most values are of exactly these types, so `jsonable` asks about them first.
PLAIN_TYPES = frozenset({int, float, bool, str, type(None)})


@dataclass_transform(frozen_default=True)
class Record:
    """A frozen result, whose public fields are its JSON keys.

    It stands in for a dataclass, whose import alone would take a third of the time to a first
    verdict, and whose frozen `__init__` is several times slower.

    A field that is added after a release needs a default. Earlier programs do not pass it, and
    their pickles do not hold it.
    """

    __match_args__: ClassVar[tuple[str, ...]] = ()
    _names_of_fields: ClassVar[frozenset[str]]
    _required: ClassVar[frozenset[str]]

    def __init_subclass__(cls) -> None:
        cls.__match_args__ = (*cls.__match_args__, *cls.__annotations__)  # type: ignore[misc]
        cls._names_of_fields = frozenset(cls.__match_args__)
        cls._required = frozenset(name for name in cls.__match_args__ if not hasattr(cls, name))

    def __init__(self, *values: object, **named: object) -> None:
        fields = dict(zip(self.__match_args__, values, strict=False), **named) if values else named
        fits = self._required <= fields.keys() <= self._names_of_fields
        if not fits or len(fields) != len(values) + len(named):
            raise TypeError(
                f"{type(self).__name__} takes the fields {', '.join(self.__match_args__)}, each"
                f" once, but was given {len(values)} by position and {list(named)} by name"
            )
        set_fields(self, fields)

    @classmethod
    def _from_fields(cls, fields: dict[str, Any]) -> Self:
        """Make a record without checking the fields' names, where a microsecond counts."""
        record = new_object(cls)
        set_fields(record, fields)
        return record

    def _with(self, **changes: object) -> Self:
        """Return a copy with some fields changed."""
        return type(self)(**dict(zip(self.__match_args__, self._values(), strict=True)) | changes)

    def _public_fields(self) -> list[tuple[str, object]]:
        return [(name, getattr(self, name)) for name in self.__match_args__ if name[0] != "_"]

    def _values(self) -> tuple[object, ...]:
        return tuple([getattr(self, name) for name in self.__match_args__])

    def to_dict(self) -> dict[str, Any]:
        return {name: jsonable(value) for name, value in self._public_fields()}

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Record) or type(other) is not type(self):
            return NotImplemented
        return self._values() == other._values()

    def __hash__(self) -> int:
        return hash(self._values())

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._public_fields())
        return f"{type(self).__name__}({fields})"

    def __setattr__(self, name: str, value: object = None) -> None:
        from dataclasses import FrozenInstanceError

        raise FrozenInstanceError(f"cannot change {type(self).__name__}.{name}")

    __delattr__ = __setattr__


# Looked up once, these halve the time to make a record. The second gets past `__setattr__`.
new_object, set_fields = object.__new__, vars(Record)["__dict__"].__set__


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
    # A Decimal is known by this method, to spare the import. Its str might be "1E-8".
    return format(value, "f") if hasattr(value, "as_tuple") else str(value)
