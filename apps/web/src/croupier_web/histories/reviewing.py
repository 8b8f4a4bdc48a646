"""The review of a store: one page, whichever route the store comes from."""

from collections.abc import Sequence
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import replace
from http import HTTPStatus
from typing import Any, NamedTuple, TypeVar

from fastapi import Request, Response

import poker_domain as poker
from croupier_web.drills.mistakes import asks_to_drill, start_mistakes
from croupier_web.histories.chart import chart_of
from croupier_web.histories.exports import csv_of, in_time, phhs_of
from croupier_web.histories.grading import Terms, read_terms, replay_work, wants_grades
from croupier_web.histories.grid import grid_of
from croupier_web.histories.leaks import asks_to_grade, leaks_of
from croupier_web.histories.question import FILTERS, Question, read_filters
from croupier_web.histories.responses import Link, render_replay
from croupier_web.histories.sharing import address_of, as_shared
from croupier_web.histories.stores import OpenStore
from croupier_web.histories.writing import Writer
from croupier_web.http.downloads import download
from croupier_web.http.errors import RequestError
from croupier_web.http.forms import Mistakes
from croupier_web.http.language import language_of, say
from croupier_web.http.links import link
from croupier_web.http.pages import redirect, render
from croupier_web.http.workload import coach_work, long_work, quick_work
from croupier_web.limits import MAX_LISTED_HANDS, ROWS_A_PAGE

Row = TypeVar("Row")

VIEWS = ("", *poker.BREAKDOWNS, "tournaments", "hands", "coach")
FIELDS = {name: name for name in ("player", *FILTERS)}


class Paging(NamedTuple):
    """The page that is shown, from 1, and the rows of the longest list on it."""

    number: int
    rows: int

    @property
    def last(self) -> int:
        return max(-(-self.rows // ROWS_A_PAGE), 1)

    @property
    def start(self) -> int:
        return (self.number - 1) * ROWS_A_PAGE

    def of(self, rows: Sequence[Row]) -> Sequence[Row]:
        return rows[self.start : self.start + ROWS_A_PAGE]


def render_review(
    request: Request,
    open_store: OpenStore,
    *,
    player: str | None = None,
    links: Sequence[Link] = (),
    remark: str = "",
    executor: Executor | None = None,
    template: str = "histories/review.html",
    mistakes: Mistakes | None = None,
    **context: object,
) -> Response:
    """Answer the request's query: with a view of the review, one `hand`, or a `download`.

    It is of the query's player, or else of `player`, or else of each hand's hero. A `remark` goes
    under the title. A `template` that extends the default one may fill its blocks `about` and
    `more`, where `mistakes` are those of its own form. The coach's view grades with `executor`.
    """
    lang, given = language_of(request), request.query_params
    pairs = [
        (key, value) for key, value in given.multi_items() if key not in ("lang", "grade", "drill")
    ]
    if request.method != "POST" and not all(value for _, value in pairs):  # A form's empty fields.
        return redirect(request, request.url.path, [pair for pair in pairs if pair[1]])
    faults, unread_terms = Mistakes(lang), Mistakes(lang)
    view = given["view"] if given.get("view") in VIEWS else ""
    player = given.get("player", "").strip() or player
    terms = [(key, given.get(key, "")) for key in Terms._fields]
    leak = given.get("leak", "") if view == "coach" else ""
    question = Question(request.url.path, player, read_filters(pairs, faults), view, terms, leak)
    wanted = None if faults else given.get("download")
    shown: dict[str, Any] = {"review": None, "choices": poker.Choices()}

    if "hand" in given:
        return replay(request, open_store, question)
    work = coach_work if asks_to_grade(request) else long_work if wanted else quick_work
    with work(), open_store() as store:
        with faults.beside(**FIELDS):
            if wanted in ("csv", "phhs"):
                return export(store, question, wanted, number_in(request, "part"), lang)
        with faults.beside(**FIELDS):
            shown["choices"] = store.choices(player)
            if faults:  # The filters that were read may name what no hand has.
                store.review(player, question.filters, totals=False)
            else:
                shown |= answer(store, question, page := number_in(request, "page"))
                if view == "coach":
                    leaks = leaks_of(request, store, question, page, unread_terms, executor)
                    if leaks and asks_to_drill(request):
                        return start_mistakes(request, leaks)
                    shown |= {"leaks": leaks, "paging": paging_of(leaks, leak, page)}
        return render(
            request,
            template,
            **shown,
            asked=question,
            given=given,
            players=store.players() if "player" in faults else {},
            has_faults=bool(faults),
            mistakes=(mistakes or {}) | faults | unread_terms,
            query=pairs,
            chart_of=chart_of,
            grid_of=grid_of,
            hands_a_file=MAX_LISTED_HANDS,
            remark=remark,
            links=links,
            write=Writer(lang),
            **context,
        )


def number_in(request: Request, key: str) -> int:
    text = request.query_params.get(key, "")
    return Mistakes(language_of(request)).number(key, text, 1, (1, 10**7))


def answer(store: poker.Store, question: Question, page: int) -> dict[str, object]:
    """Return what the view draws. Every list has its latest rows first, or its most met."""
    asked, view = (question.player, question.filters), question.view
    review = store.review(*asked, totals=view in ("", "tournaments"))
    if not (view or review.hands) and review.tournaments:
        view = "tournaments"
    tables = store.breakdown(view, *asked) if view in poker.BREAKDOWNS else ()
    if view == "session":
        tables = tuple([replace(table, rows=table.rows[::-1]) for table in tables])
    lengths = {
        "hands": [review.hands],
        "tournaments": [totals.tournaments for totals in review.tournament_totals],
        "cards": [],
    }
    paging = Paging(page, max(lengths.get(view, [len(each.rows) for each in tables]), default=0))
    paging = paging._replace(number=min(page, paging.last))
    hands = []
    if view == "hands":
        hands = list(store.hands(*asked, start=paging.start, count=ROWS_A_PAGE, newest_first=True))
    elif view != "cards":
        tables = tuple([replace(table, rows=tuple(paging.of(table.rows))) for table in tables])
    # The page lists the filters apart, each with a link that takes it off.
    notes = replace(review, filters=poker.Filters()).notes
    return {
        "review": review, "notes": notes, "view": view, "tables": tables, "hands": hands,
        "paging": paging,
    }  # fmt: skip


def paging_of(leaks: poker.CoachReview | None, listed: str, page: int) -> Paging:
    counts = [each.count for each in leaks.leaks if listed in ("", each.name)] if leaks else []
    return Paging(page, sum(counts))


def export(store: poker.Store, question: Question, format: str, part: int, lang: str) -> Response:
    start = (part - 1) * MAX_LISTED_HANDS
    found = store.hands(question.player, question.filters, start=start, count=MAX_LISTED_HANDS)
    hands = in_time(found)
    content = csv_of(h.result for h in hands) if format == "csv" else phhs_of(hands, lang)
    return download(f"hands-from-{start + 1}" if start else "hands", format, content)


def replay(request: Request, open_store: OpenStore, question: Question) -> Response:
    """The page shows the hand as its link holds it, so that a link never tells more.

    With its grades, it is shown as the player under review saw it.
    """
    lang, player, coaching = language_of(request), question.player, None
    page = [("page", number)] if (number := number_in(request, "page")) > 1 else []
    back = link(question.path, [*question.query(), *page])
    with replay_work(request):
        with open_store() as store:
            key, hand = next(iter(store.find(request.query_params["hand"]).items()), ("", None))
            if hand is None:
                raise RequestError("there is nothing at this address", status=HTTPStatus.NOT_FOUND)
            if wants_grades(request):
                coaching = kept_grades(store, key, question, Mistakes(lang))
        if wants_grades(request) and player and player in hand.labels:
            hand = hand.seen_by(player)
        hand = as_shared(hand, player)
        return render_replay(
            request,
            hand,
            links=[Link(say(lang, "Back to the review"), back)],
            # A review gives its prizes only to the hands of tournaments.
            prizes="" if hand.currency == "tournament-chips" else None,
            coaching=coaching,
            template="histories/stored_hand.html",
            address=address_of(hand),
        )


def kept_grades(
    store: poker.Store, key: str, question: Question, mistakes: Mistakes
) -> poker.Coaching | None:
    """Whatever is wrong with the question, the replayer says it."""
    terms = read_terms(dict(question.terms), mistakes)
    with suppress(poker.PokerError):
        if not mistakes:
            return poker.coach_hand(store, key, question.player, **terms._asdict(), kept_only=True)
    return None
