"""The pages that review uploaded hands or the sample, and replay a hand from its link."""

from typing import Annotated, NamedTuple

from fastapi import APIRouter, Depends, Request, Response
from starlette.datastructures import UploadFile

import poker_domain as poker
from croupier_web.histories import sample
from croupier_web.histories.files import File, csv_of, reading
from croupier_web.histories.responses import Link, render_replay, render_review
from croupier_web.histories.sharing import REPLAY, address_of, hand_in, query_of
from croupier_web.histories.survey import Survey
from croupier_web.http.downloads import download
from croupier_web.http.errors import RequestError
from croupier_web.http.forms import Mistakes
from croupier_web.http.language import language_of, say
from croupier_web.http.pages import READ, redirect
from croupier_web.http.workload import long_work, quick_work
from croupier_web.limits import MAX_HISTORY_BYTES, MAX_HISTORY_FILES

router = APIRouter()

REVIEW = "/poker/review"


class Sent(NamedTuple):
    """The form."""

    files: tuple[File, ...] = ()
    text: str = ""
    player: str = ""
    wants_csv: bool = False
    encoding: str | None = None

    def sources(self) -> list[File]:
        pasted = [File(self.text.encode(errors="replace"))] if self.text.strip() else []
        if not (sources := [*self.files, *pasted]):
            raise RequestError("there is nothing to review: choose a file, or paste a hand")
        return sources

    def viewer_of(self, hand: poker.History) -> str | None:
        """A hand that does not say whose it is, is shown as the chosen player saw it."""
        return self.player if hand.hero is None and self.player in hand.labels else None

    def address_of(self, hand: poker.History) -> str | None:
        return address_of(hand, self.viewer_of(hand))


async def form_sent(request: Request) -> Sent:
    form = await request.form(max_files=MAX_HISTORY_FILES, max_part_size=MAX_HISTORY_BYTES)
    typed = {key: value for key, value in form.items() if isinstance(value, str)}
    uploads = [each for each in form.getlist("file") if isinstance(each, UploadFile)]
    encoding = typed.get("encoding") or None
    # A file field that was left alone is sent as a file without a name.
    files = [File(await each.read(), each.filename, encoding) for each in uploads if each.filename]
    await form.close()
    player = typed.get("player", "").strip()
    return Sent(tuple(files), typed.get("text", ""), player, typed.get("do") == "csv", encoding)


@router.api_route(REVIEW, methods=READ)
def show_form(request: Request) -> Response:
    return review_page(request, Sent(), Mistakes(language_of(request)), Survey())


@router.post(REVIEW)
def review_upload(request: Request, sent: Annotated[Sent, Depends(form_sent)]) -> Response:
    mistakes, survey, review = Mistakes(language_of(request)), Survey(), None
    results: list[poker.HandResult] = []
    with mistakes.beside("file", player="player"), reading(sent.sources()) as lines:
        on_hand = results.append if sent.wants_csv else None
        review = poker.review(survey.watch(lines), sent.player or None, on_hand=on_hand)
    if results and review:
        return download("hands", "csv", csv_of(results))
    hand = None if sent.wants_csv else survey.only_hand
    if hand and (query := query_of(hand, sent.viewer_of(hand))):
        return redirect(request, REPLAY, query)
    # If the encoding may be at fault, the review stays, since that is where it can be changed.
    offers_encoding = survey.guessed_encoding or sent.encoding
    if review and review.unread == survey.lines == 1 and not offers_encoding:
        mistakes["file" if sent.files else "text"] = review.problems[0].explain(mistakes.lang)
        review = None
    return review_page(request, sent, mistakes, survey, review)


@router.api_route(f"{REVIEW}/sample", methods=READ)
def review_sample(request: Request) -> Response:
    with long_work():
        review = sample.sample_review()
    own = Link(say(language_of(request), "Review your own hands"), REVIEW)
    return render_review(request, review, address_of, links=[own], template="histories/sample.html")


@router.api_route(f"{REVIEW}/sample.phhs", methods=READ)
def download_sample() -> Response:
    with long_work():
        return download("sample", "phhs", sample.sample_file())


@router.api_route(REPLAY, methods=READ)
def replay(request: Request) -> Response:
    if not (packed := request.query_params.get("hand")):
        return redirect(request, REVIEW, [])
    own = Link(say(language_of(request), "Review your own hands"), REVIEW)
    with quick_work():
        hand = hand_in(packed)
        # The address is written afresh, so that an earlier release's link is not passed on whole.
        rest = [
            item for item in request.query_params.multi_items() if item[0] not in ("hand", "lang")
        ]
        query = [*(query_of(hand) or []), *rest]
        return render_replay(
            request,
            hand,
            links=[own],
            template="histories/shared_hand.html",
            query=query,
            posted=("hand", packed) not in query,
        )


def review_page(
    request: Request,
    sent: Sent,
    mistakes: Mistakes,
    survey: Survey,
    review: poker.Review | None = None,
) -> Response:
    return render_review(
        request,
        review,
        sent.address_of,
        template="histories/upload.html",
        sent=sent,
        mistakes=mistakes,
        survey=survey,
        addresses={place: sent.address_of(hand) for place, hand in survey.with_findings.items()},
        max_bytes=MAX_HISTORY_BYTES,
        max_files=MAX_HISTORY_FILES,
    )
