"""What all results share: their JSON form, and their players' names."""

from __future__ import annotations

from typing import Any, ClassVar, dataclass_transform

from poker_domain.base.sentences import player
from poker_domain.rules.cards import Card


@dataclass_transform(frozen_default=True)
class Record:
    """A frozen result, whose public fields are its JSON keys.

    It stands in for a dataclass, whose import alone would take a third of the time to a first
    verdict, and whose frozen `__init__` is several times slower.
    """

    __match_args__: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        cls.__match_args__ = tuple(cls.__annotations__)  # type: ignore[misc]

    def __init__(self, *values: object, **named: object) -> None:
        fields = dict(zip(self.__match_args__, values, strict=False), **named) if values else named
        object.__setattr__(self, "__dict__", fields)

    def to_dict(self) -> dict[str, Any]:
        return {name: jsonable(value) for name, value in vars(self).items() if name[0] != "_"}

    def __eq__(self, other: object) -> bool:
        return vars(self) == vars(other) if type(other) is type(self) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        fields = (f"{name}={value!r}" for name, value in vars(self).items() if name[0] != "_")
        return f"{type(self).__name__}({', '.join(fields)})"

    def __setattr__(self, name: str, value: object = None) -> None:
        from dataclasses import FrozenInstanceError

        raise FrozenInstanceError(f"cannot change {type(self).__name__}.{name}")

    __delattr__ = __setattr__


class NamedPlayers:
    """For a result about several players, any of whom may have no name."""

    names: tuple[str | None, ...]

    def player_names(self, lang: str = "en") -> tuple[str, ...]:
        """Return what each player is called: their name, or their number from 1."""
        return tuple(player(lang, seat, name) for seat, name in enumerate(self.names))


def jsonable(value: object) -> object:
    if isinstance(value, tuple):
        return [jsonable(item) for item in value]
    if isinstance(value, Card | str):
        return str(value)
    return value.to_dict() if isinstance(value, Record) else value
