"""The card battle as JSON."""

from typing import Annotated

from fastapi import Depends, Request, Response
from pydantic import Field

import battle_domain as battle
from croupier_web.battle.decks import games_for
from croupier_web.http.api import (
    Arguments,
    Items,
    answer,
    game_router,
    json_response,
    operation,
    renamed,
)
from croupier_web.http.language import language_of
from croupier_web.http.workload import heavy_work
from croupier_web.limits import MAX_PLAYED_CARDS, MAX_SIMULATED_CARDS

router = game_router("battle")

FILE_BODY = {
    "description": "The bytes of a CSV, TSV, JSON or .xlsx file.",
    "required": True,
    "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
}


class Card(Arguments):
    name: str
    life: int
    damage: int


class Deck(Arguments):
    cards: Items[Card]


Cards = Annotated[
    Items[Card],
    Field(
        max_length=MAX_SIMULATED_CARDS,
        examples=[
            [{"name": "Ogre", "life": 5, "damage": 9}, {"name": "Imp", "life": 2, "damage": 3}]
        ],
    ),
]


class DeckArguments(Arguments):
    seed: int | None = Field(None, description="Drawn, and returned, if none is given.")
    health: int = battle.DEFAULT_HEALTH


class PlayArguments(DeckArguments):
    cards: Cards | None = Field(None, description="By default, the seed generates a deck.")
    names: Items[str] | None = Field(None, max_length=2)


class BattleOddsArguments(PlayArguments):
    cards: Items[Card] | None = Field(None, max_length=MAX_PLAYED_CARDS)


class SimulateArguments(DeckArguments):
    cards: Cards | None = Field(None, description="By default, the seed generates a deck.")
    games: int | None = Field(None, description="By default a million, or as many as fit.")


class CompareArguments(DeckArguments):
    before: Cards
    after: Cards
    games: int | None = Field(None, description="By default a million, or as many as fit.")


@operation(router, "/play", battle.BattleResult)
def play(request: Request, given: PlayArguments) -> Response:
    """Shuffle, deal and play a battle to its end."""
    with heavy_work():
        return answer(request, dealt(request, given).play())


@operation(router, "/odds", battle.OddsHistory)
def odds(request: Request, given: BattleOddsArguments) -> Response:
    """Give the odds after each round of the battle that `play` plays with the same seed."""
    with heavy_work():
        game = dealt(request, given)
        game.play()
        return answer(request, battle.odds_history(game))


@operation(router, "/simulate", battle.Report)
def simulate(request: Request, given: SimulateArguments) -> Response:
    """Estimate each card's win rate, and flag those that are off balance."""
    seed = battle.new_seed() if given.seed is None else given.seed
    deck = battle.Deck(None if given.cards is None else cards_of(given.cards, "cards"), seed)
    games = games_for(len(deck), given.games)
    with heavy_work(), renamed(deck="cards"):
        return answer(request, battle.simulate(deck, games, given.health, seed))


@operation(router, "/compare", battle.Comparison)
def compare(request: Request, given: CompareArguments) -> Response:
    """Say what an edit to a deck changed, and whether that is more than noise."""
    before, after = cards_of(given.before, "before"), cards_of(given.after, "after")
    games = games_for(len(before) + len(after), given.games)
    with heavy_work():
        return answer(request, battle.compare(before, after, games, given.health, given.seed))


async def file_sent(request: Request) -> bytes:
    return await request.body()


@router.post("/deck", response_model=Deck, openapi_extra={"requestBody": FILE_BODY})
def deck(content: Annotated[bytes, Depends(file_sent)]) -> Response:
    """Read a deck file into the `cards` that the other routes take."""
    with heavy_work():
        return json_response(battle.read_deck(content).to_dict())


def dealt(request: Request, given: PlayArguments) -> battle.Battle:
    return battle.Battle.deal(
        None if given.cards is None else cards_of(given.cards, "cards"),
        seed=given.seed,
        health=given.health,
        names=given.names,
        lang=language_of(request),
    )


def cards_of(given: list[Card], key: str) -> list[battle.Card]:
    cards = []
    for item, card in enumerate(given):
        try:
            cards.append(battle.Card(card.name, card.life, card.damage))
        except battle.BattleError as error:
            error.argument, error.item = key, item
            raise
    return cards
