"""The JSON form that every result shares."""

from dataclasses import dataclass, fields
from decimal import Decimal
from fractions import Fraction
from typing import Any


@dataclass(frozen=True)
class Record:
    def to_dict(self) -> dict[str, Any]:
        """Return the attributes, by name, as `json.dumps` takes them."""
        return {field.name: json_form(getattr(self, field.name)) for field in fields(self)}


def json_form(value: object) -> Any:
    match value:
        case None | int() | str():
            return value
        case tuple():
            return [json_form(item) for item in value]
        case Record():
            return value.to_dict()
        case Fraction():
            # Decimal writes out integers that are too long for str().
            return f"{Decimal(value.numerator)}/{Decimal(value.denominator)}"
        case _:
            return str(value)
