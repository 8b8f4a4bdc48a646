"""The ranges page. Its link holds the whole form, and its script asks for one part at a time."""

from collections.abc import Callable
from dataclasses import replace

from fastapi import APIRouter, Request, Response

import poker_domain as poker
from croupier_web.http.api import json_response
from croupier_web.http.forms import Mistakes
from croupier_web.http.language import language_of
from croupier_web.http.numbers import whole_number
from croupier_web.http.pages import READ, redirect, render, sentence
from croupier_web.limits import MAX_DEAL_ROWS
from croupier_web.poker.plus_signs import restore_plus_signs
from croupier_web.ranges import figures
from croupier_web.ranges.edits import edited
from croupier_web.ranges.entry import VARIANTS, Entry
from croupier_web.ranges.form import PATH, SIDES, RangesForm
from croupier_web.ranges.results import Results, deal

Context = dict[str, object]

router = APIRouter(prefix=PATH)


def odds_part(results: Results) -> Context:
    odds = results.odds()
    return {"odds": odds, "call": results.call(odds)}


def study_part(results: Results) -> Context:
    return {"study": results.study(), "figures": figures}


def deal_part(results: Results) -> Context:
    return {"deal": deal(results.form, results.mistakes), "write_amount": poker.write_amount}


PARTS: dict[str, Callable[[Results], Context]] = {
    "odds": odds_part,
    "study": study_part,
    "deal": deal_part,
}


def read_entry(request: Request) -> Entry:
    return Entry(RangesForm.read(request.query_params), Mistakes(language_of(request)))


@router.api_route("", methods=READ)
def ranges(request: Request) -> Response:
    entry = read_entry(request)
    results = Results(entry)
    if (button := request.query_params.get("do")) and (edit := edited(entry, button)):
        return redirect(request, PATH, edit[0].query(), f"#{edit[1]}")
    return draw(
        request,
        "ranges/page.html",
        results,
        query=entry.form.query(),
        charts=[entry.chart(side) for side in SIDES],
        variants=[poker.Variant.named(name) for name in VARIANTS],
        other_reading=with_plus_signs(entry.form, request.query_params.getlist("range")),
        chart_names=poker.CHART,
        deal_rows=MAX_DEAL_ROWS,
        **{key: value for part in PARTS.values() for key, value in part(results).items()},
    )


def with_plus_signs(form: RangesForm, texts: list[str]) -> RangesForm | None:
    """Return the form as it may have been meant, if a link turned a range's + into a space."""
    meant = [restore_plus_signs(text) for text in texts]
    return None if meant == [text.strip() for text in texts] else replace(form, ranges=meant)


@router.api_route("/charts", methods=READ)
def charts(request: Request) -> Response:
    """Say what the charts and the deck show, after the button in `do` if there is one."""
    entry = read_entry(request)
    refused = {}
    if button := request.query_params.get("do"):
        if edit := edited(entry, button, whole_number(request.query_params.get("kept", "0"))):
            entry = Entry(edit[0], Mistakes(entry.mistakes.lang))
        else:
            refused = {field: sentence(message) for field, message in entry.mistakes.items()}
    return json_response(
        {
            "ranges": entry.form.ranges,
            "board": entry.form.board,
            "charts": [entry.chart(side)._asdict() for side in SIDES],
            "has_charts": entry.has_charts,
            "cards": entry.board or [],
            "deck": list(map(str, entry.variant.deck)),
            "refused": refused,
        }
    )


def serve_part(name: str) -> None:
    @router.api_route(f"/{name}", methods=READ)
    def part(request: Request) -> Response:
        results = Results(read_entry(request))
        return draw(request, "ranges/part.html", results, part=name, **PARTS[name](results))


for name in PARTS:
    serve_part(name)


def draw(request: Request, template: str, results: Results, /, **context: object) -> Response:
    shared = {"form": results.form, "entry": results.entry, "mistakes": results.mistakes}
    return render(request, template, results=results, **shared, **context)
