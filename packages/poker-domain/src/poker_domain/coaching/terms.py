"""What a grade depends on, besides the hand."""

from typing import NamedTuple

from poker_domain.coaching.starting_ranges import StartingRanges
from poker_domain.odds.icm import Number


class Terms(NamedTuple):
    ranges: StartingRanges
    prizes: tuple[Number, ...]  # From first place down, and no more than there are players.
    effort: int
