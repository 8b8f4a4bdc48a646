"""The battle page. It holds every round, and shows the one that its link names."""

from fastapi import APIRouter, Request, Response

import battle_domain as battle
from croupier_web.battle.decks import page_work
from croupier_web.battle.form import BattleForm
from croupier_web.battle.responses import battle_page, read_link, settings_page
from croupier_web.http.downloads import download
from croupier_web.http.pages import READ, redirect
from croupier_web.limits import MAX_PLAYED_CARDS, MAX_SIMULATED_CARDS

router = APIRouter()


@router.api_route("/battle", methods=READ)
def show(request: Request) -> Response:
    form = read_link(request)
    if not form.seed:
        return redirect(request, "/battle", form.query())
    return play(request, form)


def play(request: Request, form: BattleForm) -> Response:
    asked = form.mistakes.number("form", request.query_params.get("round", ""), 0)
    dealt = form.dealt(MAX_PLAYED_CARDS)
    if dealt is None:
        goal = "report" if request.query_params.get("do") == "report" else "play"
        return settings_page(request, form, goal)
    game, deck = dealt
    hands = [list(player.cards) for player in game.players]
    with page_work(deck) as job:
        result = game.play()
        return battle_page(
            request,
            "page",
            form,
            hands=hands,
            result=result,
            history=battle.odds_history(game, progress=job.check),
            shown=min(max(asked, 0), len(result.rounds)),
        )


@router.api_route("/battle/deck.csv", methods=READ)
def deck_file(request: Request) -> Response:
    form = read_link(request)
    if dealt := form.dealt(MAX_SIMULATED_CARDS):
        return download("deck", "csv", battle.write_deck(dealt[1], "csv"))
    return settings_page(request, form, "play")
