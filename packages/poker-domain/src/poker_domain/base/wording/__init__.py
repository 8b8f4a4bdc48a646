"""The package's phrases. A language is a folder here, with a module for each feature.

A module is imported when one of its phrases is first used, which keeps the start-up short.
"""

from collections.abc import Callable
from importlib import import_module

LANGUAGES = ("en", "es", "fr")
FEATURES = (
    "verdicts",
    "variants",
    "cards",
    "arguments",
    "pots",
    "ranges",
    "odds",
    "study",
    "files",
    "play",
    "table",
    "tournaments",
    "bots",
    "histories",
    "store",
    "statistics",
    "tournament_results",
    "solver",
    "push_fold",
    "reasons",
    "coach",
    "leaks",
    "drills",
    "coach_preflop",
    "coach_short",
)


class Phrases(dict[str, str]):
    """One language's phrases, by their keys. No two features use the same key."""

    def __init__(self, package: str) -> None:
        self.package = package

    def __missing__(self, key: str) -> str:
        for feature in FEATURES:
            phrases: dict[str, str] = import_module(f"{self.package}.{feature}").PHRASES
            if key in phrases:
                self.update(phrases)
                return phrases[key]
        raise KeyError(key)


class Language:
    def __init__(self, code: str) -> None:
        grammar = import_module(f"{__name__}.{code}")
        self.phrases = Phrases(grammar.__name__)
        # For each rank, the forms of its name that the phrases use.
        self.ranks: tuple[dict[str, str], ...] = grammar.RANKS
        self.thousands: str = grammar.THOUSANDS
        self.decimal_point: str = grammar.DECIMAL_POINT
        self.conjunction: Callable[[str], str] = grammar.conjunction

    def fill(self, phrase: str, values: dict[str, object]) -> str:
        """Fill in a phrase. Large whole numbers get the language's separator."""
        for name, value in values.items():
            if type(value) is int and value >= 10_000:
                values[name] = f"{value:,}".replace(",", self.thousands)
        return self.phrases[phrase].format_map(values)


IN_USE: dict[str, Language] = {}  # Each language is loaded when it is first asked for.
