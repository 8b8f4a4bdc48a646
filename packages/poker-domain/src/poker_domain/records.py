"""What all results share: their JSON form, and their players' names."""

from __future__ import annotations

from typing import Any

from poker_domain import wording
from poker_domain.cards import Card


class Record:
    """A frozen dataclass whose public fields are its JSON keys."""

    def to_dict(self) -> dict[str, Any]:
        return {name: jsonable(value) for name, value in vars(self).items() if name[0] != "_"}


class Seated(Record):
    """A result about several players, any of whom may have no name."""

    names: tuple[str | None, ...]

    def player_names(self, lang: str = "en") -> tuple[str, ...]:
        """Return what each player is called: their name, or their number from 1."""
        return tuple(wording.player(lang, seat, name) for seat, name in enumerate(self.names))


def jsonable(value: object) -> object:
    if isinstance(value, tuple):
        return [jsonable(item) for item in value]
    if isinstance(value, Card | str):
        return str(value)
    return value.to_dict() if isinstance(value, Record) else value
