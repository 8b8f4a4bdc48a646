"""Balancing a deck: the plan, and the designer's own sheet with the new numbers."""

from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import Self
from urllib.parse import unquote

from fastapi import APIRouter, Request, Response
from starlette.datastructures import ImmutableMultiDict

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
from croupier_web.http.links import Query, unpack
from croupier_web.http.numbers import read_number
from croupier_web.http.pages import READ, redirect
from croupier_web.http.workload import long_work
from croupier_web.limits import MAX_PLAYED_CARDS, MAX_SIMULATED_CARDS

router = APIRouter()

TYPED = ("life_min", "life_max", "damage_min", "damage_max", "knockouts")


@dataclass
class Goals:
    """What the designer asks of a plan. `locked` has indexes among the different cards."""

    locked: list[str]
    typed: dict[str, str]

    @classmethod
    def read(cls, query: ImmutableMultiDict[str, str]) -> Self:
        return cls(query.getlist("lock"), {key: query.get(key, "").strip() for key in TYPED})

    def query(self) -> Query:
        typed = [(key, text) for key, text in self.typed.items() if text]
        return [*(("lock", place) for place in self.locked), *typed]

    def locked_names(self, deck: battle.Deck) -> list[str]:
        names = names_by_place(deck)
        if unknown := [place for place in self.locked if place not in names]:
            raise RequestError(
                "no card has the place %(given)s, so it cannot be locked: expected 0 to %(limit)s",
                argument="lock",
                given=quote(unknown[0]),
                limit=len(names) - 1,
            )
        return [names[place] for place in self.locked]

    def move_locks(self, shown: list[str], deck: battle.Deck) -> None:
        """Have the locks on the cards `shown` follow their names, since the deck may be another."""
        names = {unquote(name) for place, name in enumerate(shown) if str(place) in self.locked}
        self.locked = [place for place, name in names_by_place(deck).items() if name in names]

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


def names_by_place(deck: battle.Deck) -> dict[str, str]:
    return {str(place): card.name for place, card in enumerate(dict.fromkeys(deck))}


@router.api_route("/battle/balance", methods=READ)
def show(request: Request) -> Response:
    form, goals = read_link(request), Goals.read(request.query_params)
    if not form.seed:
        return redirect(request, "/battle/balance", [*form.query(), *goals.query()])
    dealt = form.dealt(MAX_SIMULATED_CARDS)
    if dealt is None:
        return settings_page(request, form, "report")
    game, deck = dealt
    mistakes = form.mistakes
    life, damage = goals.bounds("life", mistakes), goals.bounds("damage", mistakes)
    plan = balanced = None
    places = {"life": "life_max", "damage": "damage_max", "knockouts": "knockouts"}
    with long_work() as job, mistakes.beside("deck", lock="lock", **places):
        knockouts, games = goals.knockouts(), balance_games(deck, None)
        locked = goals.locked_names(deck)
        if not mistakes:
            found = battle.balance(
                deck,
                locked,
                game.seed,
                life=life,
                damage=damage,
                knockouts=knockouts,
                health=game.health[0],
                games=games,
                progress=job.check,
            )
            plan, balanced = found, replace(form, deck=packed_deck(found.deck))
    return battle_page(
        request,
        "balance",
        form,
        goals=goals,
        cards=list(dict.fromkeys(deck)),
        plan=plan,
        most_played=MAX_PLAYED_CARDS,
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
