"""The TOML of one hand."""

import json
import re
import tomllib
from decimal import Decimal
from typing import Any

from poker_domain.base.errors import HistoryError, quote

LINE_NUMBER = re.compile(r"at line (\d+)")


def read_fields(text: str) -> dict[str, Any]:
    """Read a hand's fields, which may be in a table that its keys name.

    Raises `HistoryError`, whose `item` is the index of the line at fault.
    """
    fields = read_toml(text)
    match list(fields.values()):
        case [dict(table)]:
            return table
    return fields


def read_toml(text: str) -> dict[str, Any]:
    try:
        fields = tomllib.loads(text, parse_float=Decimal)
        repr(fields)  # This fails here, and not later, on a number too long to be written out.
    except (ValueError, ArithmeticError, RecursionError) as error:
        lines, found = text.rstrip().split("\n"), LINE_NUMBER.search(str(error))
        at = min(int(found[1]), len(lines)) - 1 if found else len(lines) - 1
        raise HistoryError("history.not_toml", item=at, given=quote(lines[at])) from None
    return fields


def write_toml(fields: dict[str, object]) -> str:
    """Write the fields that are not None."""
    return "".join(f"{key} = {write_value(v)}\n" for key, v in fields.items() if v is not None)


def write_value(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(write_value, value))}]"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, Decimal):
        return format(value, "f") if value.is_finite() else "inf"
    if not isinstance(value, str):
        return str(value)
    if value.isprintable() and "'" not in value:
        return f"'{value}'"
    escaped = json.dumps(value, ensure_ascii=False)
    return "".join([c if c.isprintable() else f"\\U{ord(c):08x}" for c in escaped])
