"""The lab: a deck played many times, to see how it is balanced. NumPy is imported only on use."""

from battle_domain.lab.balancing import balance
from battle_domain.lab.comparison import CardChange, Change, Comparison, compare
from battle_domain.lab.plan import Edit, Plan
from battle_domain.lab.report import Balance, CardReport, DeckWarning, Report
from battle_domain.lab.simulation import DEFAULT_GAMES, simulate

__all__ = [
    "DEFAULT_GAMES",
    "Balance",
    "CardChange",
    "CardReport",
    "Change",
    "Comparison",
    "DeckWarning",
    "Edit",
    "Plan",
    "Report",
    "balance",
    "compare",
    "simulate",
]
