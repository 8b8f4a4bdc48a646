"""The battle page. It holds every round, and shows the one that its link names."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response, UploadFile

import battle_domain as battle
from croupier_web.battle.decks import check_size, packed_deck
from croupier_web.battle.form import BattleForm
from croupier_web.http.forms import Mistakes
from croupier_web.http.language import language_of
from croupier_web.http.pages import READ, redirect, render
from croupier_web.http.workload import heavy_work
from croupier_web.limits import MAX_PLAYED_CARDS, MAX_SIMULATED_CARDS

router = APIRouter()

MOST_FAULTS_LISTED = 10


@router.api_route("/battle", methods=READ)
def show(request: Request) -> Response:
    form = BattleForm.read(request.query_params)
    if not form.seed:
        return redirect(request, "/battle", form.query())
    mistakes = Mistakes(language_of(request))
    asked = mistakes.number("form", request.query_params.get("round", ""), 0)
    with heavy_work():
        dealt = form.dealt(mistakes, MAX_PLAYED_CARDS)
        if dealt is None:
            return settings_page(request, form, mistakes)
        game, _ = dealt
        hands = [list(player.cards) for player in game.players]
        result = game.play()
        return render(
            request,
            "battle/page.html",
            form=form,
            mistakes=mistakes,
            hands=hands,
            result=result,
            history=battle.odds_history(game),
            shown=min(max(asked, 0), len(result.rounds)),
            percent=battle.format_percent,
        )


@router.post("/battle")
def set_up(
    request: Request,
    name: Annotated[list[str], Form(default_factory=list)],
    seed: Annotated[str, Form()] = "",
    health: Annotated[str, Form()] = "",
    deck: Annotated[str, Form()] = "",
    do: Annotated[str, Form()] = "",
    file: UploadFile | None = None,
) -> Response:
    form = BattleForm(name, seed, health, deck)
    mistakes = Mistakes(language_of(request))
    path = "/battle/report" if do == "report" else "/battle"
    most_cards = MAX_SIMULATED_CARDS if do == "report" else MAX_PLAYED_CARDS
    faults: tuple[battle.Fault, ...] = ()
    with heavy_work():
        if file and file.filename:
            with mistakes.beside("file"):
                try:
                    uploaded = battle.read_deck(file.file.read())
                except battle.DeckFileError as error:
                    faults = error.faults
                    raise
                check_size(uploaded)
                form.deck = packed_deck(uploaded)
        if form.dealt(mistakes, most_cards):
            return redirect(request, path, form.query())
    return settings_page(request, form, mistakes, faults)


@router.api_route("/battle/deck.csv", methods=READ)
def deck_file(request: Request) -> Response:
    form = BattleForm.read(request.query_params)
    mistakes = Mistakes(language_of(request))
    with heavy_work():
        if dealt := form.dealt(mistakes, MAX_SIMULATED_CARDS):
            return download("deck.csv", battle.write_deck(dealt[1], "csv"))
    return settings_page(request, form, mistakes)


def settings_page(
    request: Request, form: BattleForm, mistakes: Mistakes, faults: tuple[battle.Fault, ...] = ()
) -> Response:
    return render(
        request,
        "battle/mistakes.html",
        form=form,
        mistakes=mistakes,
        faults=faults[:MOST_FAULTS_LISTED],
        fault_count=len(faults),
    )


def download(name: str, content: bytes) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, media_type="text/csv", headers=headers)
