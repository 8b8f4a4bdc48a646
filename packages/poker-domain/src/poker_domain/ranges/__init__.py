"""Sets of hands, as players write them."""

from poker_domain.ranges.notation import is_range
from poker_domain.ranges.range import Range
from poker_domain.ranges.starting_hands import CHART, STARTING_HANDS

__all__ = ["CHART", "STARTING_HANDS", "Range", "is_range"]
