"""A deck's balance report, as a chart or as a spreadsheet."""

from fastapi import APIRouter, Request, Response

import battle_domain as battle
from croupier_web.battle.balance import Goals
from croupier_web.battle.decks import games_for, page_work
from croupier_web.battle.form import BattleForm
from croupier_web.battle.responses import battle_page, read_link, settings_page
from croupier_web.http.downloads import download
from croupier_web.http.language import say
from croupier_web.http.pages import READ, redirect
from croupier_web.limits import MAX_BALANCED_CARDS, MAX_SIMULATED_CARDS

router = APIRouter()

GAMES = 100_000
# An error bar reaches this many standard errors each way, and so covers the truth 19 times in 20.
BAR_ERRORS = 2


@router.api_route("/battle/report", methods=READ)
@router.api_route("/battle/report.csv", methods=READ)
def show(request: Request) -> Response:
    form = read_link(request)
    if not form.seed:
        return redirect(request, request.scope["path"], form.query())
    return show_report(request, form, Goals.read(request.query_params))


def show_report(request: Request, form: BattleForm, goals: Goals) -> Response:
    dealt = form.dealt(MAX_SIMULATED_CARDS)
    if dealt is None:
        return settings_page(request, form, "report")
    game, deck = dealt
    games = games_for(len(deck), None, GAMES)
    with page_work(deck) as job:
        report = battle.simulate(deck, games, game.health[0], game.seed, progress=job.check)
        if request.scope["path"].endswith(".csv"):
            return download(say(form.lang, "report"), "csv", report.to_csv(form.lang))
        return battle_page(
            request,
            "report",
            form,
            report=report,
            goals=goals,
            cards=report.cards if len(report.cards) <= MAX_BALANCED_CARDS else (),
            reach=reach_of(report),
            bar_errors=BAR_ERRORS,
            margin=battle.format_margin,
            decimal=battle.format_number,
        )


def reach_of(report: battle.Report) -> float:
    """Return how far from the fair rate the chart must reach to hold every bar, with a margin."""
    ends = [
        abs(card.win_rate - report.fair_rate) + BAR_ERRORS * card.std_error for card in report.cards
    ]
    bands = [abs(card.fair_rate - report.fair_rate) + report.tolerance for card in report.cards]
    return 1.08 * max(*bands, *ends)
