"""The ways in which input can be wrong."""

import reprlib
from typing import Any, NamedTuple

from poker_domain.base.wording import IN_USE, LANGUAGES, Language

LONGEST_QUOTE = 60


class PokerError(ValueError):
    """Bad input. `argument` names the parameter at fault, and `item` the index within it."""

    def __init__(
        self,
        cause: str,
        /,
        *,
        argument: str | None = None,
        item: int | None = None,
        **details: object,
    ) -> None:
        super().__init__(cause)
        self.argument = argument
        self.item = item
        self._cause = cause
        self._details = details

    def __str__(self) -> str:
        return self.explain()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    def explain(self, lang: str = "en") -> str:
        """Say on one line what was given and what was expected."""
        # A detail that can explain itself, such as another error, does so in the same language.
        details = {
            name: detail.explain(lang) if hasattr(detail, "explain") else detail
            for name, detail in self._details.items()
        }
        return language(lang).fill(self._cause, {"argument": self.argument, **details})

    def to_dict(self) -> dict[str, object]:
        return {"message": str(self), "argument": self.argument, "item": self.item}


class ArgumentError(PokerError):
    """A value of the wrong kind or past its limit: a variant, a language, a bet, a seed."""


class AmbiguousAmountError(ArgumentError):
    """Text with two readings: "1.000" is one or a thousand, and "100 200" one amount or two."""


class UnknownCardError(PokerError):
    """Something that is not a card of this deck."""


class RepeatedCardError(PokerError):
    """A card that is in play twice. `argument` and `item` say where it was met the second time."""

    @property
    def card(self) -> str:
        return str(self._details["card"])


class CardCountError(PokerError):
    """A hand or a board with too many or too few cards."""


class RangeError(PokerError):
    """A range that cannot be read."""


class ImpossibleDealError(PokerError):
    """Hands that one deck cannot serve."""


class OutOfReachError(PokerError):
    """Odds or a solve that would take too long, or too much memory."""


class MoveError(PokerError):
    """A move that cannot be read, or that the rules do not allow now."""


class TableError(PokerError):
    """A step that a table cannot take now, such as dealing during a hand."""


class SavedTableError(PokerError):
    """Text that is not a sound saved table."""


class SavedSolutionError(PokerError):
    """A file that is not a sound saved solution."""


class BotError(PokerError):
    """A bot that raised, or in a match made a move that is not allowed."""

    @property
    def view(self) -> Any:
        """The `View` that the bot was given, to call it with again. None if it had none yet."""
        return self._details["view"]


class LineError(PokerError):
    """A line of a file that is not laid out as a showdown."""


class HistoryError(PokerError):
    """A hand history that cannot be read, or cannot be written as PHH."""


class StoreError(PokerError):
    """A store of hands that cannot be opened, read or written."""


def language(lang: str) -> Language:
    """Return the language with this code. It is checked here, since errors are worded too."""
    try:
        return IN_USE[lang]
    except (KeyError, TypeError):
        if isinstance(lang, str) and lang in LANGUAGES:
            return IN_USE.setdefault(lang, Language(lang))
        known = ", ".join(LANGUAGES)
        raise ArgumentError(
            "unknown_language", argument="lang", given=quote(lang), known=known
        ) from None


def quote(value: object) -> str:
    """Show any input briefly and on one line."""
    if isinstance(value, str):
        return repr(value if len(value) <= LONGEST_QUOTE else value[:LONGEST_QUOTE] + "…")
    try:
        return " ".join(reprlib.repr(value).split())
    except ValueError:  # Python refuses to write out an integer of thousands of digits.
        return f"{type(value).__name__}(…)"


class Location(NamedTuple):
    """Where a value came from, so that an error can point a form at the right field."""

    argument: str
    item: int | None = None

    def error(self, kind: type[PokerError], cause: str, /, **details: object) -> PokerError:
        return kind(cause, argument=self.argument, item=self.item, **details)
