"""Poker as JSON. Each route takes the arguments of the function that it is named after."""

from fastapi import Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

import poker_domain as poker
from croupier_web.http.api import LANG, answer, game_router, json_response, operation
from croupier_web.http.language import language_of
from croupier_web.http.workload import BOUNDED, quick_work
from croupier_web.limits import MAX_HANDS_ON_EVENT_LOOP
from croupier_web.poker.arguments import (
    ChancesArguments,
    DealArguments,
    EquityArguments,
    ExpectedPayoutsArguments,
    JudgeArguments,
    PotsArguments,
    SettleArguments,
)

router = game_router("poker")


@operation(router, "/judge", poker.Showdown)
async def judge(request: Request, given: JudgeArguments) -> Response:
    """Say who wins a showdown, and with which cards."""

    def verdict() -> Response:
        return answer(request, poker.judge(**vars(given)))

    def verdict_in_turn() -> Response:
        with quick_work():
            return verdict()

    # Judging a few hands is quicker than passing the work to a thread.
    if len(given.hands) <= MAX_HANDS_ON_EVENT_LOOP:
        return verdict()
    return await run_in_threadpool(verdict_in_turn)


@operation(router, "/settle", poker.Settlement)
def settle(request: Request, given: SettleArguments) -> Response:
    """Build the pots from the bets, and pay them."""
    return answer(request, poker.settle(**given.for_domain()))


@operation(router, "/pots", poker.PotLayout)
def pots(request: Request, given: PotsArguments) -> Response:
    """Build the pots from the bets, without paying them. Only folding matters in a hand."""
    return answer(request, poker.pot_layout(**given.for_domain()))


@operation(router, "/expected_payouts", poker.ExpectedPayouts)
def expected_payouts(request: Request, given: ExpectedPayoutsArguments) -> Response:
    """Give each seat's mean payout, over all the cards that may come."""
    arguments = given.for_domain()
    with quick_work():
        return answer(request, poker.expected_payouts(**arguments, **BOUNDED))


@operation(router, "/equity", poker.Odds)
def equity(request: Request, given: EquityArguments) -> Response:
    """Give each hand's or range's share of the pot, and the outs."""
    with quick_work():
        return answer(request, poker.equity(**vars(given), **BOUNDED))


@operation(router, "/chances", poker.Chances)
def chances(request: Request, given: ChancesArguments) -> Response:
    """Give one hand's chances of finishing in each category."""
    with quick_work():
        return answer(request, poker.chances(**vars(given), **BOUNDED))


@operation(router, "/deal", poker.Deal)
def deal(request: Request, given: DealArguments) -> Response:
    """Deal at random. A seed deals the same cards in every release."""
    return answer(request, poker.deal(**vars(given)))


class PokerStreet(BaseModel):
    name: str
    title: str = Field(description="The name that players use, in the caller's language.")
    discard: int = Field(description="Cards that each player gives up.")
    draw: bool = Field(description="Whether each player may exchange cards.")
    down: int
    up: int
    board: int


class PokerVariant(BaseModel):
    name: str
    title: str = Field(description="The name that players use, in the caller's language.")
    aliases: list[str]
    streets: list[PokerStreet]
    hand_sizes: list[int] = Field(description="The sizes that can be judged, the usual one first.")
    board_size: int
    takes_wild_cards: bool
    deck: list[str]


class PokerVariants(BaseModel):
    variants: list[PokerVariant]


@router.get("/variants", response_model=PokerVariants, openapi_extra={"parameters": [LANG]})
def variants(request: Request) -> Response:
    """List the variants, with their streets and their names in the caller's language."""
    lang = language_of(request)
    listed = [describe(poker.Variant.named(name), lang) for name in poker.VARIANTS]
    response = json_response(PokerVariants(variants=listed).model_dump())
    response.headers["Vary"] = "Accept-Language, Cookie"
    return response


def describe(variant: poker.Variant, lang: str) -> PokerVariant:
    return PokerVariant(
        name=variant.name,
        title=variant.explain(lang),
        aliases=list(variant.aliases),
        streets=[
            PokerStreet(title=each.explain(lang), **each.to_dict()) for each in variant.streets
        ],
        hand_sizes=list(variant.hand_sizes),
        board_size=variant.board_size,
        takes_wild_cards=variant.takes_wild_cards,
        deck=list(map(str, variant.deck)),
    )
