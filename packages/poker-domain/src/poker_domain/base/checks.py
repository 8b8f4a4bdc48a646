"""Checks on the arguments that are not cards."""

from collections.abc import Iterable, Mapping, Set
from itertools import islice
from operator import index
from typing import Any, TypeVar

from poker_domain.base.errors import ArgumentError, Location, quote
from poker_domain.limits import MAX_NAME_LENGTH

Item = TypeVar("Item")
Names = tuple[str | None, ...]


def as_integer(value: Any) -> int | None:
    """Return an integer, NumPy's included, as an `int`; a bool or anything else as None."""
    try:
        return None if isinstance(value, bool) else index(value)
    except TypeError:
        return None


def whole_number(value: object, location: Location, lowest: int, highest: int) -> int:
    number = as_integer(value)
    if number is None or not lowest <= number <= highest:
        raise location.error(
            ArgumentError, "not_whole", given=quote(value), lowest=lowest, highest=highest
        )
    return number


def flag(value: object, argument: str) -> bool:
    if not isinstance(value, bool):
        raise ArgumentError("not_a_flag", argument=argument, given=quote(value))
    return value


def read_seed(seed: object) -> int | None:
    """Map each integer to a different one from 0 up, since `random.Random` ignores a sign."""
    if seed is None:
        return None
    number = as_integer(seed)
    if number is None:
        raise ArgumentError("not_a_seed", argument="seed", given=quote(seed))
    return 2 * number if number >= 0 else -2 * number - 1


def read_list(items: Iterable[Item], argument: str, fewest: int, most: int) -> list[Item]:
    """Read a list with an entry for each player."""
    if type(items) is list:
        entries = items
    else:
        try:
            if isinstance(items, str | bytes | Mapping | Set):
                raise TypeError
            entries = list(islice(items, most + 1))
        except TypeError:
            raise ArgumentError("not_a_list", argument=argument, given=quote(items)) from None
    if not fewest <= len(entries) <= most:
        given = len(items) if isinstance(items, list | tuple) else f"≥{len(entries)}"
        expected = fewest if fewest == most else f"{fewest}–{most}"
        raise ArgumentError("list_length", argument=argument, given=given, expected=expected)
    return entries


def read_names(names: Iterable[str | None] | None, players: int) -> Names:
    """Read a name for each player. A missing or blank one is None, and is shown as a number."""
    if names is None:
        return (None,) * players
    entries = read_list(names, "names", players, players)
    for item, name in enumerate(entries):
        if name is not None and not (isinstance(name, str) and len(name) <= MAX_NAME_LENGTH):
            raise ArgumentError(
                "not_a_name", argument="names", item=item, given=quote(name), limit=MAX_NAME_LENGTH
            )
    return tuple([(name and " ".join(name.split())) or None for name in entries])
