"""The lab: a deck played many times, to see how it is balanced. Only `games` needs NumPy."""

from battle_domain.lab.comparison import CardChange, Change, Comparison, compare
from battle_domain.lab.report import Balance, CardReport, Report
from battle_domain.lab.simulation import DEFAULT_GAMES, simulate

__all__ = [
    "DEFAULT_GAMES",
    "Balance",
    "CardChange",
    "CardReport",
    "Change",
    "Comparison",
    "Report",
    "compare",
    "simulate",
]
