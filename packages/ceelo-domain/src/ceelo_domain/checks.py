"""Checking that arguments are the numbers, lists and names expected."""

import operator
import re
from collections.abc import Mapping, Set
from itertools import islice
from typing import Any

from ceelo_domain.errors import CeeloError
from ceelo_domain.limits import MAX_NAME_LENGTH
from ceelo_domain.lookalikes import NameIndex, name_key, spelled_out, without_hidden
from ceelo_domain.quoting import quote

# Controls, line breaks, changes of writing direction and lone surrogates.
UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def integer(value: Any) -> int | None:
    """Return an integer of any library as an `int`, and None for the rest, bools included."""
    try:
        return None if isinstance(value, bool) else int(operator.index(value))
    except TypeError:
        return None


def whole_number(
    value: object,
    low: int,
    high: int,
    cause: str,
    *,
    argument: str | None = None,
    item: int | None = None,
    error: type[CeeloError] = CeeloError,
) -> int:
    number = integer(value)
    if number is None or not low <= number <= high:
        raise error(cause, argument=argument, item=item, given=quote(value), low=low, high=high)
    return number


def first_items(values: Any, count: int) -> list[Any] | None:
    """Read at most `count` items of an ordered collection, which may be endless."""
    if isinstance(values, str | bytes | bytearray | Mapping | Set):
        return None
    try:
        items = iter(values)
    except TypeError:
        return None
    return list(islice(items, count))


def read_list(
    values: object,
    low: int,
    high: int,
    cause: str,
    *,
    argument: str | None = None,
    error: type[CeeloError] = CeeloError,
) -> list[Any]:
    items = first_items(values, high + 1)
    if items is None or not low <= len(items) <= high:
        given = quote(values if items is None else items)
        raise error(cause, argument=argument, given=given, low=low, high=high)
    return items


def read_name(
    name: object, argument: str, item: int | None = None, error: type[CeeloError] = CeeloError
) -> str:
    text = name.strip() if isinstance(name, str) else ""
    if not 0 < len(text) <= MAX_NAME_LENGTH or UNPRINTABLE.search(text):
        raise error("name", argument=argument, item=item, given=quote(name), high=MAX_NAME_LENGTH)
    return text


def check_new_name(name: str, taken: NameIndex, argument: str, item: int | None = None) -> None:
    """Raise unless everyone can read this name, and tell it from those that are taken."""
    given = spelled_out(quote(name))
    if without_hidden(name) != name:
        raise CeeloError("hidden_in_name", argument=argument, item=item, given=given)
    if other := taken.like(name):
        raise CeeloError(
            "lookalike_name", argument=argument, item=item, given=given, other=quote(other)
        )


def distinct_names(
    names: list[Any], argument: str, stored: Set[str] = frozenset()
) -> tuple[str, ...]:
    """`stored` names may look alike or hide a character, since earlier releases let them."""
    read = [read_name(given, argument, item) for item, given in enumerate(names)]
    keys: set[str] = set()
    for item, name in enumerate(read):
        if name_key(name) in keys:
            raise CeeloError("repeated_name", argument=argument, item=item, given=quote(name))
        keys.add(name_key(name))
    if not all(name in stored for name in read):
        taken = NameIndex(name for name in read if name in stored)
        for item, name in enumerate(read):
            if name not in stored:
                check_new_name(name, taken, argument, item)
                taken.add(name)
    return tuple(read)
