"""The pages that review an upload, the sample or the owner's store, and replay a hand's link."""

import sqlite3
from functools import partial
from http import HTTPStatus
from itertools import islice
from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter, Depends, Request, Response
from starlette.datastructures import UploadFile

import poker_domain as poker
from croupier_web.drills.mistakes import asks_to_drill
from croupier_web.histories import sample
from croupier_web.histories.files import File, reading
from croupier_web.histories.grading import replay_work
from croupier_web.histories.leaks import asks_to_grade
from croupier_web.histories.responses import Link, render_replay
from croupier_web.histories.reviewing import render_review
from croupier_web.histories.sharing import REPLAY, hand_in, query_of, viewer_of
from croupier_web.histories.stores import open_file
from croupier_web.histories.uploads import REVIEW, Uploads
from croupier_web.http.downloads import download
from croupier_web.http.errors import RequestError
from croupier_web.http.forms import Mistakes
from croupier_web.http.language import language_of, say
from croupier_web.http.pages import READ, redirect, render
from croupier_web.http.workload import long_work, quick_work
from croupier_web.limits import KEPT_UPLOADS, MAX_HISTORY_BYTES, MAX_HISTORY_FILES, MAX_UPLOAD_SPACE

router = APIRouter()


class Sent(NamedTuple):
    """The form."""

    files: tuple[File, ...] = ()
    text: str = ""
    player: str = ""
    encoding: str | None = None
    do: str = ""  # To the upload that is shown: "drop", or "reread" in another encoding.

    def sources(self) -> list[File]:
        pasted = [File(self.text.encode(errors="replace"))] if self.text.strip() else []
        if not (sources := [*self.files, *pasted]):
            raise RequestError("there is nothing to review: choose a file, or paste a hand")
        return sources


async def form_sent(request: Request) -> Sent:
    form = await request.form(max_files=MAX_HISTORY_FILES, max_part_size=MAX_HISTORY_BYTES)
    typed = {key: value for key, value in form.items() if isinstance(value, str)}
    encoding = typed.get("encoding") or None
    # A file field that was left alone is sent as a file without a name. A folder comes with its
    # hidden files.
    files = [
        File(await each.read(), each.filename, encoding)
        for each in form.getlist("file")
        if isinstance(each, UploadFile) and each.filename and "/." not in each.filename
    ]
    await form.close()
    player = typed.get("player", "").strip()
    return Sent(tuple(files), typed.get("text", ""), player, encoding, typed.get("do", ""))


Form = Annotated[Sent, Depends(form_sent)]


@router.api_route(REVIEW, methods=READ)
def show_form(request: Request) -> Response:
    return form_page(request, Sent(), Mistakes(language_of(request)))


@router.post(REVIEW)
def take_upload(request: Request, sent: Form) -> Response:
    mistakes = Mistakes(language_of(request))
    return accept(request, sent, mistakes) or form_page(request, sent, mistakes)


@router.api_route(f"{REVIEW}/sample", methods=[*READ, "POST"])
def review_sample(request: Request) -> Response:
    with quick_work():
        store = sample.sample_store()
    links = [own_hands(request)]
    template = "histories/sample.html"
    page = render_review(request, store.open, links=links, executor=store, template=template)
    if asks_to_grade(request) and store.measure() > MAX_UPLOAD_SPACE:  # Grades on many terms.
        sample.sample_store.cache_clear()
    return page


@router.api_route(f"{REVIEW}/sample.phhs", methods=READ)
def download_sample() -> Response:
    with quick_work():
        return download("sample", "phhs", sample.sample_file())


@router.api_route(f"{REVIEW}/store", methods=[*READ, "POST"])
def review_store(request: Request) -> Response:
    if (path := request.app.state.store) is None:
        raise RequestError(
            "this server shows no store: start your own with croupier-web --store",
            status=HTTPStatus.NOT_FOUND,
        )
    try:
        return render_review(request, partial(open_file, path), template="histories/store.html")
    except sqlite3.OperationalError:
        raise RequestError(
            "the store's file can no longer be opened", status=HTTPStatus.NOT_FOUND
        ) from None


@router.api_route(REVIEW + "/{id}", methods=READ)
def review_upload(request: Request, id: str) -> Response:
    return upload_page(request, id, Sent(), Mistakes(language_of(request)))


@router.post(REVIEW + "/{id}")
def change_upload(request: Request, id: str, sent: Form) -> Response:
    """A review's forms are sent to its own address, so that it stays if they are refused."""
    mistakes, uploads = Mistakes(language_of(request)), Uploads(request)
    if asks_to_grade(request) or asks_to_drill(request):
        page = upload_page(request, id, Sent(), mistakes)
        if graded := uploads.find(id):
            uploads.hold(graded)
        return page
    if sent.do == "drop":
        uploads.drop(id)
        return redirect(request, REVIEW, [("dropped", "1")])
    if sent.do != "reread":
        return accept(request, sent, mistakes) or upload_page(request, id, sent, mistakes)
    if (upload := uploads.find(id)) and upload.files:
        # Pasted text has no name, and its encoding is never in doubt.
        files = [f._replace(encoding=sent.encoding) if f.name else f for f in upload.files]
        with mistakes.beside("other-encoding"):
            return redirect(request, uploads.add(files, id).address, [])
    return upload_page(request, id, Sent(), mistakes)


@router.api_route("/poker/starting-ranges.toml", methods=READ)
def download_ranges() -> Response:
    return download("starting-ranges", "toml", poker.StartingRanges.built_in_text().encode())


@router.api_route(REPLAY, methods=READ)
def replay(request: Request) -> Response:
    if not (packed := request.query_params.get("hand")):
        return redirect(request, REVIEW, [])
    with replay_work(request):
        hand = hand_in(packed)
        # The address is written afresh, so that an earlier release's link is not passed on whole.
        rest = [
            item for item in request.query_params.multi_items() if item[0] not in ("hand", "lang")
        ]
        query = [*(query_of(hand) or []), *rest]
        return render_replay(
            request,
            hand,
            links=[own_hands(request)],
            template="histories/shared_hand.html",
            query=query,
            posted=("hand", packed) not in query,
        )


def own_hands(request: Request) -> Link:
    return Link(say(language_of(request), "Review your own hands"), REVIEW)


def accept(request: Request, sent: Sent, mistakes: Mistakes) -> Response | None:
    """Lead to the review of what was sent, or to its one hand. A refusal is among the mistakes."""
    with mistakes.beside("text" if sent.text.strip() and not sent.files else "file"), long_work():
        files, uploads = sent.sources(), Uploads(request)
        hand = only_hand(files)
        if hand and (query := query_of(hand, viewer_of(hand, sent.player))):
            return redirect(request, REPLAY, query)
        player = [("player", sent.player)] if sent.player else []
        return uploads.remember(redirect(request, uploads.add(files).address, player))
    return None


def only_hand(files: list[File]) -> poker.History | None:
    """Return the hand to replay at once. A guess at its encoding must be shown first."""
    with reading(files) as lines:
        first = list(islice(lines, 2))
    hand = first[0].result if len(first) == 1 and not first[0].notice else None
    return hand if isinstance(hand, poker.History) else None


def upload_page(request: Request, id: str, sent: Sent, mistakes: Mistakes) -> Response:
    if not (upload := Uploads(request).find(id)):
        return form_page(request, sent, mistakes, HTTPStatus.GONE)
    return render_review(
        request,
        upload.store.open,
        executor=upload.store,
        template="histories/upload.html",
        upload=upload,
        **form_of(sent, mistakes),
    )


def form_page(
    request: Request, sent: Sent, mistakes: Mistakes, status: int = HTTPStatus.OK
) -> Response:
    return render(
        request,
        "histories/start.html",
        status,
        uploads=Uploads(request).all(),
        has_lapsed=status == HTTPStatus.GONE,
        has_dropped="dropped" in request.query_params and not mistakes,
        has_store=request.app.state.store is not None,
        **form_of(sent, mistakes),
    )


def form_of(sent: Sent, mistakes: Mistakes) -> dict[str, Any]:
    return {
        "sent": sent,
        "mistakes": mistakes,
        "max_bytes": MAX_HISTORY_BYTES,
        "max_files": MAX_HISTORY_FILES,
        "minutes": int(KEPT_UPLOADS.seconds) // 60,
        "megabytes": KEPT_UPLOADS.size // 10**6,
    }
