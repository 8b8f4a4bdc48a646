"""What a table plays: the game and its stakes, and in a sit-and-go how those rise."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from poker_domain.base.checks import read_list, whole_number
from poker_domain.base.errors import ArgumentError, Location, quote
from poker_domain.base.money import Amount
from poker_domain.betting.forced_bets import uses_bring_in
from poker_domain.betting.stakes import Stakes, read_stakes
from poker_domain.limits import MAX_HANDS_DEALT, MAX_LEVELS, MAX_RUNS
from poker_domain.rules.variants import BY_NAME, Variant

HANDS_PER_LEVEL = 10


class Settings(NamedTuple):
    rules: Variant
    stakes: Stakes
    runs: int


def checked_settings(rules: Variant, stakes: Stakes, runs: object) -> Settings:
    listed = BY_NAME.get(rules.name)
    if not listed or rules != listed.with_hand_size(rules.hand_size).with_wild(rules.wild):
        raise ArgumentError("unlisted_variant", argument="variant", given=quote(rules.name))
    uses_bring_in(stakes, rules)
    return Settings(rules, stakes, whole_number(runs, Location("runs"), 1, MAX_RUNS))


class Levels(NamedTuple):
    """How the stakes rise in a sit-and-go."""

    later: tuple[Stakes, ...]  # After the first. With none, the stakes double at each level.
    hands_each: int

    def check_playable(self, rules: Variant) -> None:
        """Refuse a variant that some level has no forced bets for, before that level comes."""
        for stakes in self.later:
            uses_bring_in(stakes, rules)

    def switched_to(self, variant: str | Variant) -> Levels:
        return self._replace(later=tuple([stakes.switched_to(variant) for stakes in self.later]))

    def stakes_at(self, level: int, first: Stakes, chips: Amount) -> Stakes:
        """Return the stakes of a level, counted from 1. The last holds from then on."""
        if self.later:
            return (first, *self.later)[min(level - 1, len(self.later))]
        stakes = first
        # Once a bet could take every chip in play, more doubling would change nothing.
        while level > 1 and 2 * max(stakes.amounts()) <= chips:
            stakes, level = stakes.doubled(), level - 1
        return stakes


def read_levels(
    levels: Iterable[Stakes], hands_per_level: int | None, first: Settings
) -> Levels | None:
    """A level that leaves out its limit has that of the first."""
    entries = enumerate(read_list(levels, "levels", 0, MAX_LEVELS))
    given = [read_stakes(stakes, Location("levels", item)) for item, stakes in entries]
    later = tuple([stakes.for_variant(first.rules, first.stakes.limit) for stakes in given])
    if hands_per_level is None:
        return Levels(later, HANDS_PER_LEVEL) if later else None
    return Levels(
        later, whole_number(hands_per_level, Location("hands_per_level"), 1, MAX_HANDS_DEALT)
    )
