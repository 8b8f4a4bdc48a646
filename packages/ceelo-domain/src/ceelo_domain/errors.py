"""The ways in which input can be wrong."""

from typing import Any, Protocol, runtime_checkable

from ceelo_domain.quoting import quote
from ceelo_domain.wording import LANGUAGES, Language, fill


@runtime_checkable
class Explained(Protocol):
    """A detail that is put into the reader's language along with its message."""

    def explain(self, lang: str = "en") -> str: ...


class CeeloError(ValueError):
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
        details = {
            key: detail.explain(lang) if isinstance(detail, Explained) else detail
            for key, detail in self._details.items()
        }
        return fill(read_language(lang), self._cause, details)

    def to_dict(self) -> dict[str, Any]:
        return {"message": str(self), "argument": self.argument, "item": self.item}


class ThrowError(CeeloError):
    """Not three dice from 1 to 6."""


class RulesError(CeeloError):
    """An unknown rule set, or a house rule that cannot be played."""


class TurnError(CeeloError):
    """An action out of turn, by an unknown player, or after the end of the game."""


class StakeError(CeeloError):
    """A stake that cannot be paid."""


class SavedTableError(CeeloError):
    """A saved table that is damaged, or newer than this release."""


def read_language(lang: object) -> Language:
    if isinstance(lang, str) and lang in LANGUAGES:
        return LANGUAGES[lang]
    raise CeeloError("language", argument="lang", given=quote(lang), known=", ".join(LANGUAGES))
