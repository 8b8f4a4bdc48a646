"""What a table plays: the game and its stakes."""

from __future__ import annotations

from typing import NamedTuple

from poker_domain.base.checks import whole_number
from poker_domain.base.errors import ArgumentError, Location, quote
from poker_domain.betting.forced_bets import uses_bring_in
from poker_domain.betting.stakes import Stakes
from poker_domain.limits import MAX_RUNS
from poker_domain.rules.variants import BY_NAME, Variant

STAKES = Location("stakes")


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
