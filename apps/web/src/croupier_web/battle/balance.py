"""Balancing a deck: the plan, and the designer's own sheet with the new numbers."""

from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import Self

from fastapi import APIRouter, Request, Response
from starlette.datastructures import QueryParams

import battle_domain as battle
from battle_domain.limits import MAX_POINTS
from croupier_web.battle.decks import balance_games, packed_deck
from croupier_web.battle.files import read_file, rewrite_file
from croupier_web.battle.form import BattleForm
from croupier_web.battle.responses import battle_page, read_link, settings_page
from croupier_web.battle.source import Source
from croupier_web.http.downloads import download
from croupier_web.http.errors import RequestError, quote
from croupier_web.http.forms import Mistakes
from croupier_web.http.language import language_of, say
from croupier_web.http.links import unpack
from croupier_web.http.numbers import read_number
from croupier_web.http.pages import READ, redirect
from croupier_web.http.workload import heavy_work
from croupier_web.limits import MAX_SIMULATED_CARDS

router = APIRouter()

TYPED = ("life_min", "life_max", "damage_min", "damage_max", "knockouts")


@dataclass
class Goals:
    """What the designer asks of a plan. `locked` has indexes among the different cards."""

    locked: list[str]
    typed: dict[str, str]

    @classmethod
    def read(cls, query: QueryParams) -> Self:
        return cls(query.getlist("lock"), {key: query.get(key, "").strip() for key in TYPED})

    def locked_names(self, deck: battle.Deck) -> list[str]:
        places = set(self.locked)
        return [card.name for at, card in enumerate(dict.fromkeys(deck)) if str(at) in places]

    def bounds(self, name: str, mistakes: Mistakes) -> tuple[int | None, int | None]:
        least, most = (
            mistakes.number(key, self.typed[key], 0, (0, MAX_POINTS)) if self.typed[key] else None
            for key in (f"{name}_min", f"{name}_max")
        )
        return least, most

    def knockouts(self) -> float | None:
        if not (text := self.typed["knockouts"]):
            return None
        percentage = read_number(text.removesuffix("%"))
        if percentage is None or not 0 <= percentage <= 100:
            raise RequestError(
                "%(given)s is not a percentage: expected a number from 0 to 100",
                argument="knockouts",
                given=quote(text),
            )
        return float(percentage) / 100


@router.api_route("/battle/balance", methods=READ)
def show(request: Request) -> Response:
    form = read_link(request)
    if not form.seed:
        return redirect(request, "/battle/balance", form.query())
    dealt = form.dealt(MAX_SIMULATED_CARDS)
    if dealt is None:
        return settings_page(request, form, "report")
    game, deck = dealt
    goals, mistakes = Goals.read(request.query_params), form.mistakes
    life, damage = goals.bounds("life", mistakes), goals.bounds("damage", mistakes)
    plan = balanced = None
    places = {"life": "life_max", "damage": "damage_max", "knockouts": "knockouts"}
    with heavy_work(), mistakes.beside("deck", **places):
        knockouts, games = goals.knockouts(), balance_games(deck, None)
        if not mistakes:
            found = battle.balance(
                deck,
                goals.locked_names(deck),
                game.seed,
                life=life,
                damage=damage,
                knockouts=knockouts,
                health=game.health[0],
                games=games,
            )
            plan, balanced = found, replace(form, deck=packed_deck(found.deck))
    return battle_page(
        request,
        "balance",
        form,
        goals=goals,
        cards=list(dict.fromkeys(deck)),
        plan=plan,
        # The old file goes with the new cards only to be rewritten.
        sheet_form=balanced,
        new_form=balanced and replace(balanced, source=Source()),
    )


@router.api_route("/battle/sheet", methods=READ)
def sheet(request: Request) -> Response:
    """Give the link's file, with the numbers of the link's deck."""
    form = BattleForm.read(request.query_params, language_of(request))
    return rewritten_sheet(request, form, unpack(form.source.packed))


def rewritten_sheet(request: Request, form: BattleForm, content: bytes) -> Response:
    options = form.source.options(form.mistakes)
    if dealt := form.dealt(MAX_SIMULATED_CARDS):
        with form.mistakes.beside("file"):
            reading = read_file(content, options).reading
            assert reading is not None
            stem = PurePath(form.source.name).stem or "deck"
            name = say(form.lang, "%(name)s-balanced", name=stem)
            return download(name, reading.format, rewrite_file(content, dealt[1], options))
    form.source.packed = ""
    return settings_page(request, form, "report")
