"""The card battle as JSON."""

from typing import Annotated

from fastapi import Depends, Query, Request, Response
from pydantic import BaseModel, Field

import battle_domain as battle
from croupier_web.battle.decks import balance_games, check_size, games_for
from croupier_web.battle.files import read_file
from croupier_web.battle.source import FIELDS
from croupier_web.http.api import (
    IF_EXPLAINED,
    Arguments,
    Items,
    answer,
    file_body,
    game_router,
    json_response,
    json_type,
    operation,
    renamed,
)
from croupier_web.http.forms import is_on
from croupier_web.http.language import language_of
from croupier_web.http.workload import long_work, quick_work
from croupier_web.limits import MAX_PLAYED_CARDS, MAX_SIMULATED_CARDS

router = game_router("battle")

FILE_BODY = file_body("The bytes of a CSV, TSV, JSON, .xlsx or .ods file.")


class Card(Arguments):
    name: str
    life: int
    damage: int
    cost: int | None = None
    copies: int = Field(1, ge=1, le=MAX_SIMULATED_CARDS)


class Deck(BaseModel):
    cards: list[json_type(battle.Card)] = Field(description="Every copy.")  # type: ignore[valid-type]
    reading: json_type(battle.Reading) = Field(None, description=IF_EXPLAINED)  # type: ignore[valid-type]
    explanation: str = Field("", description=IF_EXPLAINED)


class FileOptions(BaseModel):
    name_column: str | None = None
    life_column: str | None = None
    damage_column: str | None = None
    copies_column: str | None = Field(None, description="If empty, each row is read once.")
    cost_column: str | None = Field(None, description="If empty, no cost is read.")
    skip_incomplete: bool = Field(False, description="Leave out rows without two numbers.")
    keep_rows: list[int] = Field([], description="Rows that are cards, and not totals.")
    skip_rows: list[int] = []
    encoding: str | None = None
    sheet: str | None = None
    explain: str = Field("", description="If true, add how the file was read.")
    lang: str = ""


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


Bounds = Annotated[Items[int | None], Field(min_length=2, max_length=2, examples=[[1, 10]])]


class BalanceArguments(SimulateArguments):
    games: int | None = Field(None, description="In each report. By default, as many as fit.")
    locked: Items[str] = Field([], max_length=MAX_SIMULATED_CARDS)
    life: Bounds | None = Field(None, description="The lowest and the highest.")
    damage: Bounds | None = None
    knockouts: float | None = Field(None, description="From 0 to 1. By default, what it is now.")


@operation(router, "/play", battle.BattleResult)
def play(request: Request, given: PlayArguments) -> Response:
    """Shuffle, deal and play a battle to its end."""
    with quick_work():
        return answer(request, dealt(request, given).play())


@operation(router, "/odds", battle.OddsHistory)
def odds(request: Request, given: BattleOddsArguments) -> Response:
    """Give the odds after each round of the battle that `play` plays with the same seed."""
    with quick_work() as job:
        game = dealt(request, given, MAX_PLAYED_CARDS)
        game.play()
        return answer(request, battle.odds_history(game, progress=job.check))


@operation(router, "/simulate", battle.Report)
def simulate(request: Request, given: SimulateArguments) -> Response:
    """Estimate each card's win rate, and flag those that are off balance."""
    seed = battle.new_seed() if given.seed is None else given.seed
    deck = battle.Deck(None if given.cards is None else cards_of(given.cards, "cards"), seed)
    games = games_for(len(deck), given.games)
    with long_work() as job, renamed(deck="cards"):
        return answer(request, battle.simulate(deck, games, given.health, seed, progress=job.check))


@operation(router, "/compare", battle.Comparison)
def compare(request: Request, given: CompareArguments) -> Response:
    """Say what an edit to a deck changed, and whether that is more than noise."""
    before, after = cards_of(given.before, "before"), cards_of(given.after, "after")
    games = games_for(len(before) + len(after), given.games)
    with long_work() as job:
        found = battle.compare(before, after, games, given.health, given.seed, progress=job.check)
        return answer(request, found)


@operation(router, "/balance", battle.Plan)
def balance(request: Request, given: BalanceArguments) -> Response:
    """Propose small changes that bring every card within the fair band."""
    seed = battle.new_seed() if given.seed is None else given.seed
    deck = battle.Deck(None if given.cards is None else cards_of(given.cards, "cards"), seed)
    games = balance_games(deck, given.games)
    life, damage = ((pair[0], pair[1]) if pair else None for pair in (given.life, given.damage))
    with long_work() as job, renamed(deck="cards"):
        plan = battle.balance(
            deck,
            given.locked,
            seed,
            life=life,
            damage=damage,
            knockouts=given.knockouts,
            health=given.health,
            games=games,
            progress=job.check,
        )
        return answer(request, plan)


async def file_sent(request: Request) -> bytes:
    return await request.body()


@router.post("/deck", response_model=Deck, openapi_extra={"requestBody": FILE_BODY})
def deck(
    request: Request,
    content: Annotated[bytes, Depends(file_sent)],
    given: Annotated[FileOptions, Query()],
) -> Response:
    """Read a deck file into the `cards` that the other routes take."""
    headings = {name: getattr(given, f"{name}_column") for name in FIELDS}
    options = battle.ReadOptions(
        columns={name: heading for name, heading in headings.items() if heading is not None},
        skip_incomplete=given.skip_incomplete,
        keep_rows=given.keep_rows,
        skip_rows=given.skip_rows,
        encoding=given.encoding,
        sheet=given.sheet,
    )
    read = read_file(content, options)
    body = read.to_dict()
    # Only on request, because a caller may send the whole answer on to another route.
    if read.reading and is_on(given.explain):
        body["reading"] = read.reading.to_dict()
        body["explanation"] = read.reading.explain(language_of(request))
    return json_response(body)


def dealt(request: Request, given: PlayArguments, most: int = MAX_SIMULATED_CARDS) -> battle.Battle:
    return battle.Battle.deal(
        None if given.cards is None else cards_of(given.cards, "cards", most),
        seed=given.seed,
        health=given.health,
        names=given.names,
        lang=language_of(request),
    )


def cards_of(given: list[Card], key: str, most: int = MAX_SIMULATED_CARDS) -> list[battle.Card]:
    cards: list[battle.Card] = []
    for item, card in enumerate(given):
        try:
            cards += [battle.Card(card.name, card.life, card.damage, cost=card.cost)] * card.copies
        except battle.BattleError as error:
            error.argument, error.item = key, item
            raise
    with renamed(cards=key):
        check_size(cards, most)
    return cards
