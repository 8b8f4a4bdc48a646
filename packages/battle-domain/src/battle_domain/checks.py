"""Checks on the arguments that several parts of the package take."""

import operator
import re
from collections.abc import Callable
from typing import Any

from battle_domain.errors import BattleError
from battle_domain.limits import MAX_NAME_LENGTH
from battle_domain.quoting import quote

Progress = Callable[[int, int], None]

# Half of a surrogate pair cannot be saved or sent in any encoding.
SURROGATE = re.compile(r"[\ud800-\udfff]")


def as_integer(given: Any) -> int | None:
    """Return an int or a NumPy integer as an int, and None for anything else, bools included."""
    try:
        return None if isinstance(given, bool) else operator.index(given)
    except TypeError:
        return None


def check_number(given: object, argument: str, least: int, most: int, phrase: str = "") -> int:
    number = as_integer(given)
    if number is None or not least <= number <= most:
        raise BattleError(
            phrase or f"bad_{argument}",
            argument=argument,
            given=quote(given),
            least=least,
            most=most,
        )
    return number


def check_seed(given: object) -> int:
    seed = as_integer(given)
    if seed is None:
        raise BattleError("bad_seed", argument="seed", given=quote(given))
    return seed


def is_name(given: object) -> bool:
    return (
        isinstance(given, str)
        and len(given) <= MAX_NAME_LENGTH
        and bool(given.strip())
        and not SURROGATE.search(given)
    )


def check_name(given: object, argument: str = "name", item: int | None = None) -> None:
    if not is_name(given):
        raise BattleError("bad_name", argument=argument, item=item, given=quote(given))


def check_type(given: object, expected: type, argument: str) -> None:
    if not isinstance(given, expected):
        raise wrong_type(given, expected.__name__, argument)


def check_progress(progress: Progress | None) -> Progress:
    if progress is None:
        return lambda done, total: None
    if not callable(progress):
        raise wrong_type(progress, "Callable", "progress")
    return progress


def wrong_type(given: object, expected: str, argument: str) -> BattleError:
    return BattleError(
        "wrong_type", argument=argument, parameter=argument, expected=expected, given=quote(given)
    )
