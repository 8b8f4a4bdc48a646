"""Judge, explain and settle poker showdowns, with exact odds."""

from poker_domain.errors import PokerError

__all__ = ["PokerError"]
