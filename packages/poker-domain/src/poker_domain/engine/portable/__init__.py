"""The engine in plain Python, for installs without a compiler. See `Kernel` for the contract."""

from poker_domain.engine.portable.counting import count
from poker_domain.engine.portable.dealing import sample, walk
from poker_domain.engine.portable.hands import allocate, best_five, rank, rank_rows, strength

__all__ = [
    "SLOWNESS",
    "allocate",
    "best_five",
    "count",
    "rank",
    "rank_rows",
    "sample",
    "strength",
    "walk",
]

SLOWNESS = 1000
