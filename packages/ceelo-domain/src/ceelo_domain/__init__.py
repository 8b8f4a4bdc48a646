"""Cee-lo dice: throws, house rules, tables for stakes and exact odds."""

from ceelo_domain import limits
from ceelo_domain.combinations import Combination
from ceelo_domain.errors import (
    CeeloError,
    RulesError,
    SavedTableError,
    StakeError,
    ThrowError,
    TurnError,
)
from ceelo_domain.events import Event, Turn
from ceelo_domain.ledger import Ledger, LedgerEntry, Payment
from ceelo_domain.odds import Odds, OddsTable, banker_edge, odds_table, throw_odds, win_chance
from ceelo_domain.percent import format_percent
from ceelo_domain.players import Player
from ceelo_domain.round_odds import Chances
from ceelo_domain.rounds import Round
from ceelo_domain.rules import RULE_SETS, Rules
from ceelo_domain.table import DEFAULT_CHIPS, Table
from ceelo_domain.throw import NOT_A_DOUBLET, NOT_A_TRIPLET, Case, Outcome, Throw
from ceelo_domain.verdict import Verdict, judge
from ceelo_domain.view import View

__all__ = [
    "DEFAULT_CHIPS",
    "NOT_A_DOUBLET",
    "NOT_A_TRIPLET",
    "RULE_SETS",
    "Case",
    "CeeloError",
    "Chances",
    "Combination",
    "Event",
    "Ledger",
    "LedgerEntry",
    "Odds",
    "OddsTable",
    "Outcome",
    "Payment",
    "Player",
    "Round",
    "Rules",
    "RulesError",
    "SavedTableError",
    "StakeError",
    "Table",
    "Throw",
    "ThrowError",
    "Turn",
    "TurnError",
    "Verdict",
    "View",
    "banker_edge",
    "format_percent",
    "judge",
    "limits",
    "odds_table",
    "throw_odds",
    "win_chance",
]
