"""What the host decides before a tournament: the buy-in, the prizes and the levels."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import count, islice, takewhile
from typing import Any

from poker_domain.base.checks import read_list, whole_number
from poker_domain.base.errors import ArgumentError, Location, quote
from poker_domain.base.money import Amount, read_amount
from poker_domain.base.record import Record
from poker_domain.betting.forced_bets import uses_bring_in
from poker_domain.betting.stakes import NO_LIMIT, Stakes, read_stakes
from poker_domain.limits import MAX_BUY_IN, MAX_HANDS_DEALT, MAX_LEVELS, MAX_MINUTES, MIN_MINUTES
from poker_domain.odds.icm import Number, check_tournament, read_numbers
from poker_domain.play.table.settings import Settings
from poker_domain.rules.variants import Variant

HANDS_PER_LEVEL = 10
BREAK_MINUTES = 5
# Multiples of the first stakes, from level 2. They repeat ten times as high: 20, 30, 40...
LADDER = (2, 3, 4, 6, 8, 12, 16)
FIRST_LEVEL_WITH_ANTE = 4
# The lowest and the highest value of each option that is a count.
COUNTS = {
    "hands_per_level": (1, MAX_HANDS_DEALT),
    "break_every": (1, MAX_LEVELS),
    "late_entry_until": (0, MAX_LEVELS),
    "rebuys_until": (0, MAX_LEVELS),
}


@dataclass(frozen=True)
class Structure(Record):
    """Each field is the `Table` argument of the same name."""

    buy_in: Amount | None = None
    prizes: tuple[Number, ...] = ()
    levels: tuple[Stakes, ...] = ()
    hands_per_level: int | None = None
    minutes_per_level: float | None = None
    break_every: int | None = None
    break_minutes: float = BREAK_MINUTES
    late_entry_until: int | None = None
    rebuys_until: int | None = None

    def check_playable(self, rules: Variant) -> None:
        """Refuse a variant that some level has no forced bets for, before that level comes."""
        for stakes in self.levels:
            uses_bring_in(stakes, rules)

    def switched_to(self, variant: str | Variant) -> Structure:
        return replace(self, levels=tuple([stakes.switched_to(variant) for stakes in self.levels]))

    def stakes_at(self, level: int, first: Stakes, chips: Amount) -> Stakes:
        """Return the stakes of a level, counted from 1. The last holds from then on."""
        if self.levels:
            return (first, *self.levels)[min(level - 1, len(self.levels))]
        # Once a bet could take every chip that was bought, a further rise would change nothing.
        highest = first.unit.units(chips) // first.unit.units(max(first.amounts()))
        rises = list(islice(takewhile(lambda times: times <= highest, self.multiples()), level - 1))
        stakes = first.times(rises[-1]) if rises else first
        if self.buy_in is not None and len(rises) + 1 >= FIRST_LEVEL_WITH_ANTE:
            return with_ante(stakes)
        return stakes

    def multiples(self) -> Iterator[int]:
        """Yield how many times the first stakes each later level has. A sit-and-go's double."""
        if self.buy_in is None:
            return (2**power for power in count(1))
        return (times * 10**power for power in count() for times in LADDER)


def with_ante(stakes: Stakes) -> Stakes:
    """Add the big blind's ante, which only no-limit tournaments have."""
    if stakes.limit != NO_LIMIT or not stakes.blinds or stakes.ante or stakes.big_blind_ante:
        return stakes
    return stakes.with_big_blind_ante(stakes.big_blind)


def read_structure(first: Settings, levels: Iterable[Stakes], **options: Any) -> Structure | None:
    """Check a `Table`'s arguments. Where they are all left out, it plays for cash."""
    terms = {name: read_option(name, given) for name, given in options.items() if given is not None}
    entries = enumerate(read_list(levels, "levels", 0, MAX_LEVELS))
    later = [read_stakes(stakes, Location("levels", item)) for item, stakes in entries]
    if not (terms or later):
        return None
    if "hands_per_level" in terms and "minutes_per_level" in terms:
        raise ArgumentError("hands_and_minutes", argument="minutes_per_level")
    if not terms.keys() & {"buy_in", "minutes_per_level"}:
        terms.setdefault("hands_per_level", HANDS_PER_LEVEL)
    # A level that leaves out its limit has that of the first.
    later = [stakes.for_variant(first.rules, first.stakes.limit) for stakes in later]
    structure = Structure(levels=tuple(later), **terms)
    structure.check_playable(first.rules)
    return structure


def read_option(name: str, given: Any) -> Any:
    location = Location(name)
    if name in COUNTS:
        return whole_number(given, location, *COUNTS[name])
    if name == "prizes":
        prizes = read_numbers(given, name)
        check_tournament((1,) * len(prizes), prizes)
        return prizes
    if name == "buy_in":
        if (buy_in := read_amount(given, location)) > MAX_BUY_IN:
            raise location.error(
                ArgumentError, "not_an_amount", given=quote(given), highest=MAX_BUY_IN
            )
        return buy_in
    if type(given) not in (int, float) or not MIN_MINUTES <= given <= MAX_MINUTES:
        raise location.error(ArgumentError, "not_minutes", given=quote(given), highest=MAX_MINUTES)
    return given
