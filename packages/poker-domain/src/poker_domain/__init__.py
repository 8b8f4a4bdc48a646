"""Play, judge, explain and settle poker, with exact odds."""

from importlib import import_module
from typing import TYPE_CHECKING

from poker_domain import limits
from poker_domain.base.errors import (
    AmbiguousAmountError,
    ArgumentError,
    BotError,
    CardCountError,
    HistoryError,
    ImpossibleDealError,
    LineError,
    MoveError,
    OutOfReachError,
    PokerError,
    RangeError,
    RepeatedCardError,
    SavedTableError,
    TableError,
    UnknownCardError,
)
from poker_domain.engine import ENGINE, strength
from poker_domain.rules.card_checks import check_cards
from poker_domain.rules.cards import Card, parse_cards
from poker_domain.rules.categories import BadugiCategory, Category
from poker_domain.rules.streets import Street
from poker_domain.rules.variants import VARIANTS, Variant
from poker_domain.showdown.hand import Hand
from poker_domain.showdown.judge import Showdown, judge

# What a first verdict does not need is imported on first use, which halves the start-up time.
# Each such name is listed three times: here, for type checkers, and in `__all__`.
_LATER = {
    "base.money": ("parse_amount", "parse_number", "write_amount"),
    "base.sentences": ("round_percent", "write_percent"),
    "engine.batch": ("strengths",),
    "files": ("Line", "Notice", "Scoreboard", "judge_file"),
    "histories.findings": ("Finding",),
    "histories.history": ("History",),
    "histories.phh": ("join_phh",),
    "histories.reading": ("HistoryLine", "read_histories"),
    "histories.sample": ("sample_histories",),
    "histories.splitting": ("is_history",),
    "histories.review.hand_result": ("HandResult",),
    "histories.review.results": (
        "NotableHand",
        "Point",
        "Problem",
        "Rate",
        "Review",
        "Statistics",
        "Totals",
    ),
    "histories.review.running": ("review",),
    "histories.story": ("Frame",),
    "odds.equity": ("chances", "equity"),
    "odds.grid": ("Cell", "Combo", "Grid", "grid"),
    "odds.hits": ("HitClass", "Hits", "hits"),
    "odds.icm": ("Icm", "icm"),
    "odds.next_cards": ("NextCard", "NextCards", "next_cards"),
    "odds.hand_order": ("HandFrequency", "HandOrder", "hand_order"),
    "odds.outs": ("Out",),
    "odds.payouts": ("ExpectedPayouts", "expected_payouts"),
    "odds.pot_odds": ("PotOdds", "pot_odds"),
    "odds.results": ("CategoryChance", "Chances", "Odds", "PlayerOdds"),
    "play.bots": ("BOTS", "decide", "steady"),
    "play.bots.decision": ("Decision",),
    "play.events": ("Event", "Turn"),
    "play.game": ("Game",),
    "play.habits": ("Habits",),
    "play.hint": ("Hint", "hint"),
    "play.match.match": ("match",),
    "play.match.results": ("BotResult", "Match"),
    "betting.stakes": ("LIMITS", "Stakes"),
    "play.street_odds": ("HandOdds", "StreetOdds", "odds_by_street"),
    "play.table.ledger": ("Ledger", "LedgerEntry", "Payment"),
    "play.table.players": ("Player",),
    "play.table.table": ("Table",),
    "play.table.views": ("GameChoice", "TableEvent", "TableView"),
    "play.views": ("View",),
    "ranges": ("CHART", "STARTING_HANDS", "Range", "is_range"),
    "rules.deck": ("Deal", "deal"),
    "showdown.pots": ("Seat",),
    "showdown.settle": ("is_too_early_to_settle", "pot_layout", "pots", "settle"),
    "showdown.settlement": ("Pot", "PotLayout", "PotPart", "Runout", "Settlement"),
}

if TYPE_CHECKING:
    from poker_domain.base.money import parse_amount, parse_number, write_amount
    from poker_domain.base.sentences import round_percent, write_percent
    from poker_domain.betting.stakes import LIMITS, Stakes
    from poker_domain.engine.batch import strengths
    from poker_domain.files import Line, Notice, Scoreboard, judge_file
    from poker_domain.histories.findings import Finding
    from poker_domain.histories.history import History
    from poker_domain.histories.phh import join_phh
    from poker_domain.histories.reading import HistoryLine, read_histories
    from poker_domain.histories.review.hand_result import HandResult
    from poker_domain.histories.review.results import (
        NotableHand,
        Point,
        Problem,
        Rate,
        Review,
        Statistics,
        Totals,
    )
    from poker_domain.histories.review.running import review
    from poker_domain.histories.sample import sample_histories
    from poker_domain.histories.splitting import is_history
    from poker_domain.histories.story import Frame
    from poker_domain.odds.equity import chances, equity
    from poker_domain.odds.grid import Cell, Combo, Grid, grid
    from poker_domain.odds.hand_order import HandFrequency, HandOrder, hand_order
    from poker_domain.odds.hits import HitClass, Hits, hits
    from poker_domain.odds.icm import Icm, icm
    from poker_domain.odds.next_cards import NextCard, NextCards, next_cards
    from poker_domain.odds.outs import Out
    from poker_domain.odds.payouts import ExpectedPayouts, expected_payouts
    from poker_domain.odds.pot_odds import PotOdds, pot_odds
    from poker_domain.odds.results import CategoryChance, Chances, Odds, PlayerOdds
    from poker_domain.play.bots import BOTS, decide, steady
    from poker_domain.play.bots.decision import Decision
    from poker_domain.play.events import Event, Turn
    from poker_domain.play.game import Game
    from poker_domain.play.habits import Habits
    from poker_domain.play.hint import Hint, hint
    from poker_domain.play.match.match import match
    from poker_domain.play.match.results import BotResult, Match
    from poker_domain.play.street_odds import HandOdds, StreetOdds, odds_by_street
    from poker_domain.play.table.ledger import Ledger, LedgerEntry, Payment
    from poker_domain.play.table.players import Player
    from poker_domain.play.table.table import Table
    from poker_domain.play.table.views import GameChoice, TableEvent, TableView
    from poker_domain.play.views import View
    from poker_domain.ranges import CHART, STARTING_HANDS, Range, is_range
    from poker_domain.rules.deck import Deal, deal
    from poker_domain.showdown.pots import Seat
    from poker_domain.showdown.settle import is_too_early_to_settle, pot_layout, pots, settle
    from poker_domain.showdown.settlement import Pot, PotLayout, PotPart, Runout, Settlement
else:

    def __getattr__(name: str) -> object:
        for module, names in _LATER.items():
            if name in names:
                globals()[name] = getattr(import_module(f"{__name__}.{module}"), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = [
    "BOTS",
    "CHART",
    "ENGINE",
    "LIMITS",
    "STARTING_HANDS",
    "VARIANTS",
    "AmbiguousAmountError",
    "ArgumentError",
    "BadugiCategory",
    "BotError",
    "BotResult",
    "Card",
    "CardCountError",
    "Category",
    "CategoryChance",
    "Cell",
    "Chances",
    "Combo",
    "Deal",
    "Decision",
    "Event",
    "ExpectedPayouts",
    "Finding",
    "Frame",
    "Game",
    "GameChoice",
    "Grid",
    "Habits",
    "Hand",
    "HandFrequency",
    "HandOdds",
    "HandOrder",
    "HandResult",
    "Hint",
    "History",
    "HistoryError",
    "HistoryLine",
    "HitClass",
    "Hits",
    "Icm",
    "ImpossibleDealError",
    "Ledger",
    "LedgerEntry",
    "Line",
    "LineError",
    "Match",
    "MoveError",
    "NextCard",
    "NextCards",
    "NotableHand",
    "Notice",
    "Odds",
    "Out",
    "OutOfReachError",
    "Payment",
    "Player",
    "PlayerOdds",
    "Point",
    "PokerError",
    "Pot",
    "PotLayout",
    "PotOdds",
    "PotPart",
    "Problem",
    "Range",
    "RangeError",
    "Rate",
    "RepeatedCardError",
    "Review",
    "Runout",
    "SavedTableError",
    "Scoreboard",
    "Seat",
    "Settlement",
    "Showdown",
    "Stakes",
    "Statistics",
    "Street",
    "StreetOdds",
    "Table",
    "TableError",
    "TableEvent",
    "TableView",
    "Totals",
    "Turn",
    "UnknownCardError",
    "Variant",
    "View",
    "chances",
    "check_cards",
    "deal",
    "decide",
    "equity",
    "expected_payouts",
    "grid",
    "hand_order",
    "hint",
    "hits",
    "icm",
    "is_history",
    "is_range",
    "is_too_early_to_settle",
    "join_phh",
    "judge",
    "judge_file",
    "limits",
    "match",
    "next_cards",
    "odds_by_street",
    "parse_amount",
    "parse_cards",
    "parse_number",
    "pot_layout",
    "pot_odds",
    "pots",
    "read_histories",
    "review",
    "round_percent",
    "sample_histories",
    "settle",
    "steady",
    "strength",
    "strengths",
    "write_amount",
    "write_percent",
]
