"""The replayer, as a page. The package's docstring shows how to call it."""

from collections.abc import Sequence
from typing import NamedTuple

from fastapi import Request, Response

from croupier_web.histories.grading import grades_of, read_terms, wants_grades
from croupier_web.histories.steps import first_reveal, places_of, spans, steps_of, winnings_of
from croupier_web.histories.writing import Writer
from croupier_web.http.forms import Mistakes
from croupier_web.http.language import language_of
from croupier_web.http.pages import render
from croupier_web.solver.form import solver_address
from poker_domain import Coaching, History


class Link(NamedTuple):
    """A link to a related page, shown at the top. Its label is in the visitor's language."""

    label: str
    address: str


def render_replay(
    request: Request,
    hand: History,
    *,
    links: Sequence[Link] = (),
    prizes: str | None = "",
    coaching: Coaching | None = None,
    template: str = "histories/replay.html",
    **context: object,
) -> Response:
    """Draw a hand at the request's `step` or `turn`, or else as the cards are dealt.

    With `coach=1` it has its hero's grades, for the request's `prizes` or else for these, and opens
    at the costliest mistake, or else at the first grade. With None for `prizes` it takes none, and
    a `coaching` that is given is not worked out again. Call this in a turn of `replay_work`.
    A `template` that extends the default one may fill its block `more`, below the story.
    """
    lang, given = language_of(request), {"prizes": prizes or "", **request.query_params}
    if prizes is None:
        del given["prizes"]
    steps = steps_of(hand, Writer(lang))
    step_of_turn = {frame.turn: step for step, frame in enumerate(hand.frames_as_seen)}
    mistakes = Mistakes(lang)
    if wants_grades(request) and hand.hero is not None and not coaching:
        terms = read_terms(given, mistakes)
        with mistakes.beside(prizes="prizes"):
            coaching = None if mistakes else grades_of(request, hand, terms)
    grades = {step_of_turn[each.turn]: each for each in coaching.grades} if coaching else {}

    dealt = next(number for number, step in enumerate(steps) if step.starts_street)
    costs = {
        step: -1 if grade.loss is None else grade.is_mistake * grade.loss
        for step, grade in grades.items()
    }
    wanted = max(costs, key=costs.__getitem__, default=dealt)
    wanted = step_of_turn.get(Mistakes(lang).number("turn", given.get("turn", ""), -1), wanted)
    wanted = Mistakes(lang).number("step", given.get("step", ""), wanted)
    return render(
        request,
        template,
        hand=hand,
        steps=steps,
        shown=min(max(wanted, 0), len(steps) - 1),
        places=places_of(hand),
        spans=spans,
        reveal=first_reveal(hand),
        winnings=winnings_of(hand, lang),
        coaching=coaching,
        grades=grades,
        solver_address=solver_address,
        given=given,
        mistakes=mistakes,
        links=links,
        write=Writer(lang),
        **context,
    )
