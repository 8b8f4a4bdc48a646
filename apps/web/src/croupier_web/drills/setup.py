"""Starting a drill: a ready one, one's own chart, or a spot from the solver's page."""

from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from pydantic import BaseModel

import poker_domain as poker
from croupier_web.drills.runs import PATH, start
from croupier_web.http.errors import RequestError, quote
from croupier_web.http.forms import WHOLE_FORM, Mistakes
from croupier_web.http.language import language_of
from croupier_web.http.numbers import amount, whole_number
from croupier_web.http.pages import READ, render
from croupier_web.http.workload import long_work, quick_work, solver_work
from croupier_web.solver.form import read_question
from croupier_web.solver.setup import read_entry
from croupier_web.solver.solves import solves_of, solves_only_rivers
from croupier_web.solver.walk import back_to_setup
from poker_domain.limits import MAX_DRILL_HANDS, USUAL_DRILL_HANDS

router = APIRouter()

SIZE_A_DECISION = 100_000  # In bytes, with its range and its gains.
SHOWN = ("stacks", "blinds", "ante", "big_blind_ante", "prizes", "hands")  # The form's fields.
Text = Annotated[str, Form()]


class DrillForm(BaseModel):
    """It names a `ready` drill, or else describes a chart."""

    ready: str = ""
    stacks: str = ""
    blinds: str = ""
    ante: str = ""
    big_blind_ante: str = ""
    prizes: str = ""
    hands: str = ""
    seed: str = ""


@router.api_route(PATH, methods=READ)
def choose(request: Request) -> Response:
    form = DrillForm(stacks="1000/1500/800", blinds="50/100", hands=str(USUAL_DRILL_HANDS))
    return draw_setup(request, form, Mistakes(language_of(request)))


def draw_setup(request: Request, form: DrillForm, mistakes: Mistakes) -> Response:
    return render(
        request,
        "drills/setup.html",
        HTTPStatus.UNPROCESSABLE_ENTITY if mistakes else HTTPStatus.OK,
        ready=poker.READY_DRILLS.values(),
        only_rivers=solves_only_rivers(),
        form=form,
        mistakes=mistakes,
    )


@router.post(PATH)
def start_chosen(request: Request, form: Annotated[DrillForm, Form()]) -> Response:
    mistakes = Mistakes(language_of(request))
    hands = mistakes.number("hands", form.hands, USUAL_DRILL_HANDS, (1, MAX_DRILL_HANDS))
    seed = whole_number(form.seed) if form.seed else None
    if form.ready and not mistakes:
        if form.ready not in poker.READY_DRILLS:
            raise RequestError("there is no drill called %(given)s", given=quote(form.ready))
        with long_work():
            return start(request, poker.READY_DRILLS[form.ready].start(hands=hands, seed=seed))
    with solver_work(), mistakes.beside(WHOLE_FORM, **{name: name for name in SHOWN}):
        if chart := solve_chart(form, mistakes):
            drill = poker.drill_chart(chart, hands=hands, seed=seed)
            return start(request, drill, SIZE_A_DECISION * len(chart.decisions))
    return draw_setup(request, form, mistakes)


def solve_chart(form: DrillForm, mistakes: Mistakes) -> poker.PushFold | None:
    """Return None if an amount cannot be read, which goes into `mistakes`."""
    lists = {}
    for name in ("stacks", "blinds"):
        with mistakes.beside(name):
            lists[name] = poker.parse_amounts(getattr(form, name), name, lang=None)
    with mistakes.beside("prizes"):
        lists["prizes"] = poker.parse_prizes(form.prizes, lang=None)
    ante = mistakes.amount("ante", form.ante, 0)
    big_blind_ante = mistakes.amount("big_blind_ante", form.big_blind_ante, 0)
    if mistakes:
        return None
    poker.check_one_currency([form.stacks, form.blinds, form.ante, form.big_blind_ante], "stacks")
    stakes = poker.Stakes(lists["blinds"], ante=ante, big_blind_ante=big_blind_ante)
    return poker.push_fold(lists["stacks"], stakes, lists["prizes"] or None, threads=1)


@router.post(f"{PATH}/spot")
def start_spot(
    request: Request, line: str = "", player: Text = "", big_blind: Text = "", seed: Text = ""
) -> Response:
    """The query is that of a solution's page. A solution that has lapsed is solved again."""
    form, entry = read_entry(request)
    if not (question := read_question(form, entry)):
        return back_to_setup(request)
    seat = whole_number(player, (1, 2)) - 1 if player else None
    blind = amount(big_blind) if big_blind.strip() else None
    number = whole_number(seed) if seed else None
    solution = solves_of(request).solve(question)
    with quick_work():
        drill = poker.drill_solution(solution, seat, line, big_blind=blind, seed=number)
        return start(request, drill, solution.memory)
