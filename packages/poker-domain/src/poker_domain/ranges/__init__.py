"""Sets of hands, as players write them."""

from poker_domain.ranges.holdem import Range

__all__ = ["Range"]
