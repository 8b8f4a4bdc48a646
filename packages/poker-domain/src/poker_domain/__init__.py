"""Judge, explain and settle poker showdowns, with exact odds."""

from importlib import import_module
from typing import TYPE_CHECKING

from poker_domain import limits
from poker_domain.base.errors import (
    ArgumentError,
    CardCountError,
    ImpossibleDealError,
    LineError,
    OutOfReachError,
    PokerError,
    RangeError,
    RepeatedCardError,
    UnknownCardError,
)
from poker_domain.engine import ENGINE, strength
from poker_domain.moved import register_moved_modules
from poker_domain.rules.cards import Card
from poker_domain.rules.ranking import Category
from poker_domain.rules.variants import VARIANTS
from poker_domain.showdown.hand import Hand
from poker_domain.showdown.judge import Showdown, judge

__all__ = [
    "ENGINE", "VARIANTS", "ArgumentError", "Card", "CardCountError", "Category", "CategoryChance",
    "Chances", "Deal", "Hand", "ImpossibleDealError", "Line", "LineError", "Odds", "Out",
    "OutOfReachError", "PlayerOdds", "PokerError", "Pot", "Range", "RangeError",
    "RepeatedCardError", "Scoreboard", "Seat", "Settlement", "Showdown", "UnknownCardError",
    "chances", "deal", "equity", "judge", "judge_file", "limits", "settle", "strength",
    "strengths",
]  # fmt: skip

register_moved_modules()

if TYPE_CHECKING:
    from poker_domain.engine.batch import strengths
    from poker_domain.files import Line, Scoreboard, judge_file
    from poker_domain.odds.equity import chances, equity
    from poker_domain.odds.outs import Out
    from poker_domain.odds.results import CategoryChance, Chances, Odds, PlayerOdds
    from poker_domain.ranges.holdem import Range
    from poker_domain.rules.deck import Deal, deal
    from poker_domain.showdown.settle import Pot, Seat, Settlement, settle
else:
    # What a first verdict does not need is imported on first use, which halves the start-up time.
    _LATER = {
        "engine.batch": ("strengths",),
        "rules.deck": ("Deal", "deal"),
        "files": ("Line", "Scoreboard", "judge_file"),
        "odds.equity": ("chances", "equity"),
        "odds.outs": ("Out",),
        "odds.results": ("CategoryChance", "Chances", "Odds", "PlayerOdds"),
        "showdown.settle": ("Pot", "Seat", "Settlement", "settle"),
        "ranges.holdem": ("Range",),
    }

    def __getattr__(name: str) -> object:
        for module, names in _LATER.items():
            if name in names:
                globals()[name] = getattr(import_module(f"{__name__}.{module}"), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
