"""Ranges, calls and tournament stacks as JSON. Each route is named after its function."""

from decimal import Decimal
from operator import and_, or_, sub
from typing import Annotated, Any

from fastapi import Request, Response
from pydantic import BaseModel, ConfigDict, Field

import poker_domain as poker
from croupier_web.http.api import (
    Arguments,
    Items,
    answer,
    game_router,
    json_type,
    model,
    operation,
    renamed,
)
from croupier_web.http.workload import BOUNDED, quick_work
from croupier_web.limits import MAX_JUDGED_HANDS, MAX_ODDS_SECONDS, MAX_RANGE_LENGTH
from croupier_web.poker.arguments import (
    Cards,
    CardsOrRange,
    EquityArguments,
    Money,
    OddsArguments,
    SamplingArguments,
    Variant,
    read_money,
)

router = game_router("poker")

OPERATIONS = {"union": or_, "intersection": and_, "difference": sub}

RangeText = Annotated[str, Field(max_length=MAX_RANGE_LENGTH)]
# The model counts in floats, so it takes them too.
Numbers = Annotated[Items[int | float | str], Field(max_length=poker.limits.MAX_ICM_PLAYERS)]


class RangeArguments(Arguments):
    text: RangeText = Field(examples=["15% - Axo"])
    variant: Variant = Field(None, description="By default, the words choose hold'em or Omaha.")
    union: RangeText | None = Field(None, description="A range to add.")
    intersection: RangeText | None = Field(None, description="A range to keep, after `union`.")
    difference: RangeText | None = Field(None, description="A range to take out, last.")
    without: Cards = Field("", description="Cards that no hand may hold.")


class GridArguments(SamplingArguments):
    against: CardsOrRange = Field("random", examples=["QQ+,AK"])
    board: Cards = ""
    dead: Cards = ""
    variant: str = Field("holdem", examples=["holdem", "short-deck"])
    pot: Money | None = Field(None, description="With `call`, it adds the hands that should call.")
    call: Money | None = None


class HitsArguments(SamplingArguments):
    hand: CardsOrRange = Field(examples=["15%"])
    board: Cards = Field(examples=["Ts 9s 2d"])
    dead: Cards = ""
    variant: str = Field("holdem", examples=["holdem", "short-deck"])
    against: CardsOrRange | None = Field(None, description="Adds equities, and the next cards.")


class NextCardsArguments(OddsArguments):
    players: Items[CardsOrRange] = Field(max_length=MAX_JUDGED_HANDS, examples=[["AsKs", "QQ+"]])
    board: Cards = Field(examples=["Ts 9s 2d"])


class PotOddsArguments(Arguments):
    pot: Money = Field(examples=[150])
    call: Money = Field(examples=[50])
    equity: float | EquityArguments | None = Field(
        None, description="From 0 to 1, or the body of a request to `equity`."
    )
    player: int = Field(0, description="The caller, among that request's players.")


class IcmArguments(SamplingArguments):
    stacks: Numbers = Field(examples=[[5000, 3000, 2000]])
    prizes: Numbers = Field(examples=[[50, 30, 20]])
    names: Items[str | None] | None = Field(None, max_length=poker.limits.MAX_ICM_PLAYERS)


class PokerRange(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: str = Field(description="A short form that reads back as the same range.")
    variant: str
    hands: int
    combos: float = Field(description="The hands, each counted by its weight.")
    share: float
    cells: dict[str, float] = Field(description="The mean weight of each starting hand in it.")


PokerCell = model("PokerCell", poker.Cell, combos=json_type(tuple[poker.Combo, ...]))
PokerGrid = model(
    "PokerGrid",
    poker.Grid,
    cells=dict[str, PokerCell],  # type: ignore[valid-type]
    pot_odds=(json_type(poker.PotOdds), None),
    callers=(PokerRange, None),
    too_close=(PokerRange, None),
)
PokerHitClass = model("PokerHitClass", poker.HitClass, range=PokerRange)
PokerHits = model("PokerHits", poker.Hits, classes=dict[str, PokerHitClass])  # type: ignore[valid-type]


@operation(router, "/range", PokerRange, operationId="poker_range")
def read_range(request: Request, given: RangeArguments) -> Response:
    """Read a range, combine it with others, and write it in its short form."""
    with quick_work():
        hands = poker.Range(given.text, given.variant)
        for key, combine in OPERATIONS.items():
            if (text := getattr(given, key)) is not None:
                with renamed(text=key):
                    hands = combine(hands, poker.Range(text, hands.variant))
        with renamed(cards="without"):
            return answer(request, hands.without(given.without))


def read_price(pot: Money, call: Money) -> poker.PotOdds:
    poker.check_one_currency([pot, call], "call")
    return poker.pot_odds(read_money(pot, "pot"), read_money(call, "call"))


@operation(router, "/grid", PokerGrid)
def grid(request: Request, given: GridArguments) -> Response:
    """Give the equity of each of the 169 starting hands against a hand or a range."""
    price = None
    if given.pot is not None or given.call is not None:
        price = read_price(given.pot or 0, given.call or 0)
    with quick_work():
        chart = poker.grid(**given.model_dump(exclude={"pot", "call"}), **BOUNDED)
        calling = chart.calling_range(price.pot, price.call).to_dict() if price else {}
        return answer(request, chart, **calling)


@operation(router, "/hits", PokerHits)
def hits(request: Request, given: HitsArguments) -> Response:
    """Sort a range into what it has made and what it draws to."""
    with quick_work():
        return answer(request, poker.hits(**vars(given), **BOUNDED))


@operation(router, "/next_cards", poker.NextCards)
def next_cards(request: Request, given: NextCardsArguments) -> Response:
    """Give the first player's equity after each card that can come next."""
    with quick_work():
        return answer(request, poker.next_cards(**vars(given), **BOUNDED))


@operation(router, "/pot_odds", poker.PotOdds)
def pot_odds(request: Request, given: PotOddsArguments) -> Response:
    """Say whether a call is right: the equity that it needs, and what it gains."""
    price = read_price(given.pot, given.call)
    if not isinstance(given.equity, EquityArguments):
        return answer(request, poker.pot_odds(price.pot, price.call, given.equity))
    with quick_work(), renamed(**dict.fromkeys(EquityArguments.model_fields, "equity")):
        odds = poker.equity(**vars(given.equity), **BOUNDED)
    return answer(request, poker.pot_odds(price.pot, price.call, odds, player=given.player))


@operation(router, "/icm", poker.Icm)
def icm(request: Request, given: IcmArguments) -> Response:
    """Say what tournament stacks are worth, by the Independent Chip Model."""
    amounts: dict[str, Any] = {
        key: read_numbers(getattr(given, key), key) for key in ("stacks", "prizes")
    }
    with quick_work():
        return answer(request, poker.icm(**vars(given) | amounts, max_seconds=MAX_ODDS_SECONDS))


def read_numbers(given: list[int | float | str], key: str) -> list[int | float | Decimal]:
    poker.check_one_currency(given, key)
    return [
        read_money(number, key, item) if isinstance(number, str) else number
        for item, number in enumerate(given)
    ]
