"""The engine in plain Python, for installs without a compiler. See `Kernel` for the contract."""

from functools import partial

from poker_domain.engine import dealing
from poker_domain.engine.portable.counting import count, group_by_ranks
from poker_domain.engine.portable.hands import (
    allocate,
    best_five,
    mask_of,
    plain_cards,
    rank,
    rank_in,
    rank_rows,
    strength,
)

__all__ = [
    "HAS_WILD_TABLES",
    "SLOWNESS",
    "allocate",
    "best_five",
    "count",
    "group_by_ranks",
    "mask_of",
    "plain_cards",
    "rank",
    "rank_rows",
    "sample",
    "strength",
    "walk",
]

SLOWNESS = 1000
HAS_WILD_TABLES = 0

walk, sample = partial(dealing.walk, rank_in), partial(dealing.sample, rank_in)
