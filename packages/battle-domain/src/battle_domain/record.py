"""What every result has in common."""

from dataclasses import dataclass, fields
from enum import Enum
from typing import Any


@dataclass(frozen=True)
class Record:
    def to_dict(self) -> dict[str, Any]:
        """Return the attributes by name, in the types of JSON."""
        return {field.name: as_json(getattr(self, field.name)) for field in fields(self)}


def as_json(value: object) -> object:
    if isinstance(value, Record):
        return value.to_dict()
    if isinstance(value, tuple):
        return [as_json(member) for member in value]
    return value.value if isinstance(value, Enum) else value
