"""A solution's page. Until the solution is kept, it is the page that solves it.

Opening the link starts nothing. A POST to it solves, for as long as that request lasts.
"""

from dataclasses import replace
from http import HTTPStatus
from secrets import token_urlsafe

from fastapi import APIRouter, Request, Response

import poker_domain as poker
from croupier_web.http.api import json_response
from croupier_web.http.errors import RequestError
from croupier_web.http.forms import Mistakes, is_on
from croupier_web.http.language import language_of, say
from croupier_web.http.links import link
from croupier_web.http.pages import READ, redirect, render
from croupier_web.http.refusals import asks_for_json
from croupier_web.http.workload import current_job, quick_work
from croupier_web.limits import SOLVER_WORK
from croupier_web.solver import scene
from croupier_web.solver.form import SETUP_PATH, SOLUTION_PATH, SolverForm, read_question
from croupier_web.solver.setup import memory_of, other_reading, read_entry
from croupier_web.solver.solves import Run, solves_of

router = APIRouter()

RUN_PATH = f"{SETUP_PATH}/runs/{{token}}"
PLACE_KEYS = ("line", "cell", "hand")
FLOP_CARDS = 3


def place_in(request: Request) -> list[tuple[str, str]]:
    return [(key, text) for key in PLACE_KEYS if (text := request.query_params.get(key))]


def back_to_setup(request: Request) -> Response:
    """Send a spot that cannot be solved as it is to the form, which says why."""
    query = [item for item in request.query_params.multi_items() if item[0] != "lang"]
    return redirect(request, SETUP_PATH, [*query, ("solve", "1")])


@router.api_route(SOLUTION_PATH, methods=READ)
def solution_page(request: Request) -> Response:
    form, entry = read_entry(request)
    question = read_question(form, entry)
    if not question or other_reading(request, form):
        return back_to_setup(request)
    if solution := solves_of(request).find(question):
        with quick_work():
            return draw_node(request, form, solution, entry.mistakes)
    if not (question.as_coach or memory_of(question, entry.mistakes)):
        return back_to_setup(request)
    return render(
        request,
        "solver/solving.html",
        query=[*form.query(), *place_in(request)],
        whole=form.in_full(),
        spot=question.spot,
        token=token_urlsafe(),
        max_seconds=SOLVER_WORK.seconds,
    )


def draw_node(
    request: Request, form: SolverForm, solution: poker.Solution, mistakes: Mistakes
) -> Response:
    line, cell, hand = (request.query_params.get(key, "").strip() for key in PLACE_KEYS)
    node = start = solution.at("")
    as_coach = is_on(form.coach)
    is_sampled = as_coach and len(start.board) == FLOP_CARDS
    with mistakes.beside("line"):
        if len(solution.at(line).board) > FLOP_CARDS and is_sampled:
            raise RequestError("solve the spot in full to go on to the turn")
        node = solution.at(line)
    hands, reasons, values = list[scene.Hand](), "", None
    if (cell or hand) and node.player is not None and not mistakes:
        with mistakes.beside("cell"):
            if hand:
                [cell] = poker.Range.from_hands([hand], "holdem").cells
            hands = scene.hands_in(node, node.player, cell)
            hand = hand or max(hands, key=lambda each: each.weight).cards
            reasons, values = node.explain(mistakes.lang, hand=hand), scene.values_of(node, hand)
    return render(
        request,
        "solver/node.html",
        spot_query=form.query(),
        whole=form.in_full(),
        mistakes=mistakes,
        solution=solution,
        as_coach=as_coach,
        is_sampled=is_sampled,
        big_blind=form.big_blind,
        usual_big_blind=poker.usual_big_blind,
        node=node,
        steps=scene.steps_to(node, start),
        moves=scene.moves_at(node),
        chart=scene.chart_of(node) if node.moves else {},
        chart_names=poker.CHART,
        cell=cell,
        hands=hands,
        hand=hand,
        hand_cards=poker.parse_cards(hand) if values else (),
        reasons=reasons,
        values=values,
        write_percent=poker.write_percent,
        max_seconds=SOLVER_WORK.seconds,
    )


@router.post(SOLUTION_PATH)
def solve(request: Request, run: str = "") -> Response:
    """Solve, and lead to the solution. The page follows the solve by the token in `run`."""
    form, entry = read_entry(request)
    if not (question := read_question(form, entry)):
        return back_to_setup(request)
    solves, followed = solves_of(request), Run(current_job.get())
    solves.runs[run] = followed
    try:
        solution = solves.solve(question, followed.report)
    finally:
        if solves.runs.get(run) is followed:
            del solves.runs[run]
    if not (solution.is_accurate or question.as_coach):
        form = replace(form, iterations=str(solution.iterations))
    query = [*form.query(), *place_in(request)]
    if asks_for_json(request):
        return json_response({"address": link(SOLUTION_PATH, query)})
    return redirect(request, SOLUTION_PATH, query)


@router.get(RUN_PATH)
async def progress(request: Request, token: str) -> Response:
    """Say how far a solve has come. `share` is null while nobody can tell how far it has to go."""
    lang, run = language_of(request), solves_of(request).runs.get(token)
    so_far, share = run.progress if run else None, None
    if not so_far:
        text = say(lang, "Waiting for a turn to solve…") if run else ""
    elif so_far.expected_iterations is None or so_far.exploitability_share is None:
        text = say(lang, "Iterations: %(count)s", count=so_far.iterations)
    else:
        share = min(so_far.iterations / so_far.expected_iterations, 1)
        text = say(
            lang,
            "Iterations: %(count)s. At the last check, a perfect opponent would gain %(share)s of"
            " the pot.",
            count=so_far.iterations,
            share=poker.write_percent(lang, so_far.exploitability_share, exact=False),
        )
    return json_response({"text": text, "share": share, "has_begun": so_far is not None})


@router.post(RUN_PATH)
async def stop(request: Request, token: str) -> Response:
    if run := solves_of(request).runs.get(token):
        run.job.stop()
    return Response(status_code=HTTPStatus.NO_CONTENT)
