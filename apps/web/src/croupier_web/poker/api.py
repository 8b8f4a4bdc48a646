"""Poker as JSON. Each route takes the arguments of the function that it is named after."""

from typing import Annotated

from fastapi import Request, Response
from pydantic import Field

import poker_domain as poker
from croupier_web.http.api import Arguments, Items, answer, game_router, operation
from croupier_web.http.workload import heavy_work
from croupier_web.limits import MAX_JUDGED_HANDS, MAX_ODDS_SECONDS, MAX_RANGE_LENGTH

router = game_router("poker")

Listed = Annotated[Items[str | int], Field(max_length=52)]
Cards = Annotated[str | Listed, Field(description='"As Kd", ["As", "Kd"] or card numbers.')]
CardsOrRange = Annotated[str, Field(max_length=MAX_RANGE_LENGTH)] | Listed
Variant = Annotated[str | None, Field(examples=list(poker.VARIANTS))]
Names = Annotated[Items[str | None] | None, Field(max_length=MAX_JUDGED_HANDS)]


class JudgeArguments(Arguments):
    hands: Items[Cards] = Field(
        max_length=MAX_JUDGED_HANDS, examples=[["2H 3D 5S 9C KD", "2C 3H 4S 8C AH"]]
    )
    board: Cards = ""
    variant: Variant = None
    names: Names = None
    allow_shared: bool = False


class Seat(Arguments):
    hand: Cards | None = Field(description="null has folded.")
    bet: int


class SettleArguments(Arguments):
    seats: Items[Seat] = Field(
        max_length=MAX_JUDGED_HANDS,
        examples=[[{"hand": "2H 3D 5S 9C KD", "bet": 50}, {"hand": None, "bet": 20}]],
    )
    board: Cards = ""
    variant: Variant = None
    dead_money: int = 0
    names: Names = None


class OddsArguments(Arguments):
    board: Cards = ""
    dead: Cards = ""
    variant: Variant = None
    exact: bool | None = None
    trials: int | None = None
    seed: int | None = None


class EquityArguments(OddsArguments):
    players: Items[CardsOrRange] = Field(max_length=MAX_JUDGED_HANDS, examples=[["AsKs", "QQ+"]])
    names: Names = None


class ChancesArguments(OddsArguments):
    hand: CardsOrRange = Field(examples=["AsKs"])


class DealArguments(Arguments):
    players: int = 2
    variant: str = Field("holdem", examples=list(poker.VARIANTS))
    seed: int | None = None
    hand_size: int | None = None


# A verdict takes less time than handing it to a thread would, so this one runs on the event loop.
@operation(router, "/judge", poker.Showdown)
async def judge(request: Request, given: JudgeArguments) -> Response:
    """Say who wins a showdown, and with which cards."""
    return answer(request, poker.judge(**vars(given)))


@operation(router, "/settle", poker.Settlement)
def settle(request: Request, given: SettleArguments) -> Response:
    """Build the pots from the bets, and pay them."""
    seats = [poker.Seat(seat.hand, seat.bet) for seat in given.seats]
    settled = poker.settle(seats, given.board, given.variant, given.dead_money, given.names)
    return answer(request, settled)


@operation(router, "/equity", poker.Odds)
def equity(request: Request, given: EquityArguments) -> Response:
    """Give each hand's or range's share of the pot, and the outs."""
    with heavy_work():
        odds = poker.equity(**vars(given), threads=1, max_seconds=MAX_ODDS_SECONDS)
    return answer(request, odds)


@operation(router, "/chances", poker.Chances)
def chances(request: Request, given: ChancesArguments) -> Response:
    """Give one hand's chances of finishing in each category."""
    with heavy_work():
        found = poker.chances(**vars(given), threads=1, max_seconds=MAX_ODDS_SECONDS)
    return answer(request, found)


@operation(router, "/deal", poker.Deal)
def deal(request: Request, given: DealArguments) -> Response:
    """Deal at random. A seed deals the same cards in every release."""
    return answer(request, poker.deal(**vars(given)))
