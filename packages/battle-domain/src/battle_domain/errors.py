"""The ways in which input can be wrong."""

from dataclasses import dataclass
from typing import Any

from battle_domain.quoting import quote
from battle_domain.wording import LANGUAGES, Language

MAX_FAULTS_LISTED = 100


class BattleError(ValueError):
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

    def explain(self, lang: str = "en") -> str:
        """Say on one line what was given and what was expected."""
        language = check_language(lang)
        details = {
            name: language.number(detail) if isinstance(detail, int) else detail
            for name, detail in self._details.items()
        }
        return language.say(self._cause, **details)

    def to_dict(self) -> dict[str, Any]:
        return {"message": str(self), "argument": self.argument, "item": self.item}


def check_language(lang: str) -> Language:
    if isinstance(lang, str) and lang in LANGUAGES:
        return LANGUAGES[lang]
    raise BattleError(
        "unknown_language", argument="lang", given=quote(lang), known=", ".join(LANGUAGES)
    )


class BattleOverError(BattleError):
    """A round was asked of a battle that has ended."""


class MissingExtraError(BattleError, ImportError):
    """The lab or a workbook was asked for, and its library is not installed."""


@dataclass(frozen=True)
class Fault:
    """One mistake in a deck file.

    `row` counts from 1, as a spreadsheet does; in JSON it is the card's place in the list.
    `column` is the heading as the file has it. Either is None if the fault has no such place.
    """

    row: int | None
    column: str | None
    cause: str
    text: str = ""
    first_row: int | None = None
    unit: str = "row"

    def explain(self, lang: str = "en") -> str:
        language = check_language(lang)
        place = [] if self.row is None else [language.say(self.unit, number=self.row)]
        if self.column is not None:
            place.append(language.say(f"{self.unit}_column", name=quote(self.column)))
        first = language.say(self.unit, number=self.first_row)
        problem = language.say(self.cause, text=self.text, first=first)
        if not place:
            return problem
        return language.say("labelled", label=", ".join(place), text=problem)

    def to_dict(self) -> dict[str, Any]:
        return {"row": self.row, "column": self.column, "message": self.explain()}


class DeckFileError(BattleError):
    """A deck file cannot be read. Where its table was found, `faults` holds every mistake in it."""

    def __init__(self, cause: str, /, *, faults: tuple[Fault, ...] = (), **details: Any) -> None:
        super().__init__(cause, argument="content", **details)
        self.faults = faults

    def explain(self, lang: str = "en") -> str:
        if not self.faults:
            return super().explain(lang)
        language = check_language(lang)
        listed = [fault.explain(lang) for fault in self.faults[:MAX_FAULTS_LISTED]]
        if unlisted := len(self.faults) - len(listed):
            listed.append(language.count("more_faults", unlisted))
        return language.count(
            self._cause, len(self.faults), faults=language.say("between_clauses").join(listed)
        )

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"faults": [fault.to_dict() for fault in self.faults]}
