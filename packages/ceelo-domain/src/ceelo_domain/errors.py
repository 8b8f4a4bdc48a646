"""The ways in which input can be wrong."""

from typing import Any

from ceelo_domain import wording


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
        return wording.say(lang, self._cause, **self._details)

    def to_dict(self) -> dict[str, Any]:
        return {"message": str(self), "argument": self.argument, "item": self.item}
