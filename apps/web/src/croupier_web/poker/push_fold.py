"""A push-or-fold chart as JSON."""

from typing import Annotated

from fastapi import Request, Response
from pydantic import Field

import poker_domain as poker
from croupier_web.http.api import Arguments, Items, answer, game_router, model, operation
from croupier_web.http.workload import long_work
from croupier_web.limits import MAX_JUDGED_HANDS
from croupier_web.poker.arguments import Money, read_money
from croupier_web.ranges.api import Numbers, PokerRange, read_numbers

router = game_router("poker")

Amounts = Annotated[Items[Money], Field(max_length=MAX_JUDGED_HANDS)]


class PushFoldArguments(Arguments):
    stacks: Amounts = Field(
        description="From the small blind to the button. Of two, the big blind's comes first.",
        examples=[[1000, 1000]],
    )
    blinds: Amounts = Field(examples=[[50, 100]])
    ante: Money = 0
    big_blind_ante: Money = 0
    prizes: Numbers | None = Field(None, description="Without them, players seek chips.")


BY_HAND = dict[str, float]
PokerPushFoldDecision = model(
    "PokerPushFoldDecision",
    poker.PushFoldDecision,
    range=PokerRange,
    gains=BY_HAND,
    std_errors=BY_HAND,
    too_close=list[str],
)
PokerPushFold = model("PokerPushFold", poker.PushFold, decisions=list[PokerPushFoldDecision])  # type: ignore[valid-type]


@operation(router, "/push_fold", PokerPushFold)
def push_fold(request: Request, given: PushFoldArguments) -> Response:
    """Give the hands that each seat should push or call with, and what each hand gains."""
    amounts = [*given.stacks, *given.blinds, given.ante, given.big_blind_ante]
    poker.check_one_currency(amounts, "stacks")
    stacks = [read_money(each, "stacks", item) for item, each in enumerate(given.stacks)]
    stakes = poker.Stakes(
        [read_money(each, "blinds", item) for item, each in enumerate(given.blinds)],
        ante=read_money(given.ante, "ante"),
        big_blind_ante=read_money(given.big_blind_ante, "big_blind_ante"),
    )
    prizes = None if given.prizes is None else read_numbers(given.prizes, "prizes")
    with long_work():
        return answer(request, poker.push_fold(stacks, stakes, prizes, threads=1))
