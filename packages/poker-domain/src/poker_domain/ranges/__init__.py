"""Sets of hands, as players write them."""

from poker_domain.ranges.holdem import Range, is_range

__all__ = ["Range", "is_range"]
