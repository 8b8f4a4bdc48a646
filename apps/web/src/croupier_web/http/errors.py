"""The app's own refusals, which have the shape of the domains' errors."""

from http import HTTPStatus

from battle_domain import BattleError
from ceelo_domain import CeeloError
from croupier_web.http.language import say
from poker_domain import PokerError

LONGEST_QUOTE = 40


class RequestError(ValueError):
    """A request that is not served. `argument` and `item` say where its fault is, if anywhere."""

    def __init__(
        self,
        message: str,
        /,
        *,
        status: int = HTTPStatus.UNPROCESSABLE_ENTITY,
        argument: str | None = None,
        item: int | None = None,
        **values: object,
    ) -> None:
        super().__init__(message)
        self.status = status
        self.argument = argument
        self.item = item
        self._message = message
        self._values = values

    def explain(self, lang: str = "en") -> str:
        return say(lang, self._message, **self._values)


Refusal = RequestError | PokerError | CeeloError | BattleError
REFUSALS = (RequestError, PokerError, CeeloError, BattleError)


def quote(text: str) -> str:
    return repr(text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…")
