"""The page on which a spot is set up, with the ranges page's editor."""

from dataclasses import replace

from fastapi import APIRouter, Request, Response

import poker_domain as poker
from croupier_web.http.forms import Mistakes
from croupier_web.http.language import language_of, say
from croupier_web.http.pages import READ, redirect, render
from croupier_web.http.workload import quick_work
from croupier_web.limits import MAX_SOLVE_MEMORY, SOLVER_WORK
from croupier_web.ranges.edits import edited
from croupier_web.ranges.entry import Entry
from croupier_web.ranges.form import PATH as RANGES_PATH
from croupier_web.ranges.form import SIDES
from croupier_web.ranges.page import charts, with_plus_signs
from croupier_web.solver.form import (
    FIELDS,
    SETUP_PATH,
    SOLUTION_PATH,
    SolverForm,
    read_question,
)
from croupier_web.solver.solves import Question, solves_only_rivers

router = APIRouter()
router.add_api_route(f"{SETUP_PATH}/charts", charts, methods=READ)


def read_entry(request: Request) -> tuple[SolverForm, Entry]:
    form = SolverForm.read(request.query_params)
    return form, Entry(form.editor, Mistakes(language_of(request)))


def other_reading(request: Request, form: SolverForm) -> SolverForm | None:
    meant = with_plus_signs(form.editor, request.query_params.getlist("range"))
    return replace(form, editor=meant) if meant else None


def memory_of(question: Question | None, mistakes: Mistakes) -> int | None:
    """Return None if there is no question, or if it is past the limits, which is a mistake."""
    if question:
        with quick_work(), mistakes.beside(**FIELDS):
            return question.memory()
    return None


@router.api_route(SETUP_PATH, methods=READ)
def setup(request: Request) -> Response:
    form, entry = read_entry(request)
    form = replace(form, coach="")
    if (button := request.query_params.get("do")) and (edit := edited(entry, button)):
        return redirect(request, SETUP_PATH, replace(form, editor=edit[0]).query(), f"#{edit[1]}")
    memory = memory_of(read_question(form, entry), entry.mistakes)
    if "solve" in request.query_params:
        if memory and not other_reading(request, form):
            return redirect(request, SOLUTION_PATH, form.query())
        for name in form.blanks():
            entry.mistakes[name] = say(entry.mistakes.lang, "fill this in to solve the spot")
    return render(
        request,
        "solver/setup.html",
        query=form.query(),
        form=form,
        entry=entry,
        charts=[entry.chart(side) for side in SIDES],
        chart_names=poker.CHART,
        other_reading=other_reading(request, form),
        only_rivers=solves_only_rivers(),
        max_seconds=SOLVER_WORK.seconds,
        **size_context(memory, entry.mistakes),
    )


@router.api_route(f"{RANGES_PATH}/solver", methods=READ)
def from_ranges(request: Request) -> Response:
    """Take along the ranges and the board. That page's pot has a bet in it, so it is left."""
    return redirect(request, SETUP_PATH, SolverForm.read(request.query_params).editor.query())


@router.api_route(f"{SETUP_PATH}/size", methods=READ)
def size(request: Request) -> Response:
    """Draw how much memory the spot needs, and the form's mistakes."""
    form, entry = read_entry(request)
    memory = memory_of(read_question(form, entry), entry.mistakes)
    return render(request, "solver/size_part.html", **size_context(memory, entry.mistakes))


def size_context(memory: int | None, mistakes: Mistakes) -> dict[str, object]:
    return {
        "mistakes": mistakes,
        "memory": memory and poker.write_memory(memory, mistakes.lang),
        "max_memory": poker.write_memory(MAX_SOLVE_MEMORY, mistakes.lang),
    }
