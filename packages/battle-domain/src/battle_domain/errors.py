"""The ways in which input can be wrong."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from battle_domain.quoting import quote
from battle_domain.wording import LANGUAGES, Language

# A message lists this many faults one by one. With more, it lists this many kinds of fault.
MAX_FAULTS_LISTED = 5
MAX_KINDS_LISTED = 3
# The faults of a row that `skip_incomplete` leaves out, and those that `columns` can settle.
INCOMPLETE_CAUSES = frozenset({"empty_number", "not_a_number", "error_value"})
COLUMN_CAUSES = frozenset(
    {"no_name_column", "no_life_column", "no_damage_column", "no_such_column", "rival_column"}
)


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
    """A deck file cannot be read.

    Where its table was found, `faults` holds every mistake in it, and `headings` its header.
    """

    def __init__(
        self,
        cause: str,
        /,
        *,
        faults: tuple[Fault, ...] = (),
        headings: tuple[str, ...] = (),
        **details: Any,
    ) -> None:
        super().__init__(cause, argument="content", **details)
        self.faults = faults
        self.headings = headings

    @property
    def options(self) -> tuple[str, ...]:
        """The options of `read_deck` that would settle at least half of what is wrong."""
        causes = [fault.cause for fault in self.faults]
        helps = {
            "columns": self._cause == "no_header" or not COLUMN_CAUSES.isdisjoint(causes),
            "skip_incomplete": 0 < len(causes) <= 2 * sum(c in INCOMPLETE_CAUSES for c in causes),
        }
        return tuple(option for option, would_help in helps.items() if would_help)

    def explain(self, lang: str = "en", option_names: Mapping[str, str] | None = None) -> str:
        """`option_names` gives an app's own name for each option of `read_deck`."""
        language = check_language(lang)
        between = language.say("between_clauses")
        if self.faults:
            listed = between.join(self.explain_faults(lang))
            problem = language.count(self._cause, len(self.faults), faults=listed)
        else:
            problem = super().explain(lang)
        return between.join([problem, *self.explain_options(lang, option_names)])

    def explain_options(
        self, lang: str = "en", option_names: Mapping[str, str] | None = None
    ) -> list[str]:
        """Return a sentence that suggests each of `options`."""
        language, names = check_language(lang), option_names or {}
        return [language.say(f"try_{name}", option=names.get(name, name)) for name in self.options]

    def explain_faults(self, lang: str = "en") -> list[str]:
        """Return a few sentences: one for each fault, or with many, one for each kind of fault."""
        if len(self.faults) <= MAX_FAULTS_LISTED:
            return [fault.explain(lang) for fault in self.faults]
        language = check_language(lang)
        kinds: dict[tuple[str, str | None], list[Fault]] = {}
        for fault in self.faults:
            kinds.setdefault((fault.cause, fault.column), []).append(fault)
        groups = list(kinds.values())
        lines = []
        for first, *others in groups[:MAX_KINDS_LISTED]:
            line = first.explain(lang)
            if others:
                rows = language.listed([str(fault.row) for fault in others])
                where = language.count(f"{first.unit}_list", len(others), rows=rows)
                line = language.say("likewise", fault=line, where=where)
            lines.append(line)
        if unlisted := sum(map(len, groups[MAX_KINDS_LISTED:])):
            lines.append(language.count("more_faults", unlisted))
        return lines

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"faults": [fault.to_dict() for fault in self.faults]}
