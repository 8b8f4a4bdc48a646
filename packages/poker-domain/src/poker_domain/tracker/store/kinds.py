"""A row's kind: its site, currency, game and stake. Four of the filters choose among kinds."""

from collections.abc import Callable
from decimal import Decimal
from typing import NamedTuple

from poker_domain.base.money import Amount, Unit
from poker_domain.histories.game_type import GameType
from poker_domain.tracker.filters import write_game

UNKNOWN_SITE = "unknown"


class Kind(NamedTuple):
    """What must be the same for amounts to be added up as they are."""

    site: str | None
    currency: str
    game: GameType
    places: int  # Of the smallest unit.
    big_blind: int | None  # In that unit. A tournament's blinds are not its stake, so it has none.
    hero: str | None  # The player's name, in the rows that are filed under `HERO`.


def site_of(kind: Kind) -> str:
    return kind.site or UNKNOWN_SITE


def stake_of(kind: Kind) -> Amount | None:
    return None if kind.big_blind is None else Unit(kind.places).amount(kind.big_blind)


def per_big_blind(kind: Kind) -> int:
    """Return how many of a row's `shown` make a big blind."""
    return kind.big_blind or 1


def per_unit_shown(kind: Kind) -> int:
    """The same for the unit in which luck is judged and hands are ranked: money, or big blinds."""
    return 10**kind.places if kind.big_blind else 1


class KindFilter(NamedTuple):
    fits: Callable[[Kind, str], bool]  # Does a kind fit one of the filter's values?
    value_of: Callable[[Kind], Amount | str | None]  # What an error offers in place of a bad one.


def is_game(kind: Kind, text: str) -> bool:
    wanted = text.split(":", 3)
    return write_game(kind.game).split(":", 3)[: len(wanted)] == wanted


def name_filter(name_of: Callable[[Kind], str]) -> KindFilter:
    return KindFilter(lambda kind, text: name_of(kind).casefold() == text.casefold(), name_of)


KIND_FILTERS = {
    "site": name_filter(site_of),
    "currency": name_filter(lambda kind: kind.currency),
    "game": KindFilter(is_game, lambda kind: f"{kind.game.variant}:{kind.game.limit}"),
    "stakes": KindFilter(lambda kind, text: stake_of(kind) == Decimal(text), stake_of),
}
