"""The JSON routes for hand histories. Each takes a file's bytes as its body."""

from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from functools import partial
from typing import Annotated, Any, Literal, TypeVar

from fastapi import Depends, Query, Request, Response
from fastapi.types import DecoratedCallable

import poker_domain as poker
from croupier_web.histories import answers
from croupier_web.histories.exports import csv_of, in_time, phhs_of
from croupier_web.histories.files import File, hand_of, reading, store_of
from croupier_web.histories.grading import read_prizes, read_ranges
from croupier_web.histories.sharing import address_of
from croupier_web.http.api import EXPLAIN, LANG, answer, file_body, game_router, json_response
from croupier_web.http.errors import RequestError, quote
from croupier_web.http.language import language_of
from croupier_web.http.workload import long_work, quick_work
from croupier_web.limits import MAX_LISTED_HANDS
from croupier_web.solver.form import solver_address

router = game_router("poker")

Written = TypeVar("Written")

EXAMPLE = """\
variant = 'NT'
antes = [0, 0]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [100, 100]
actions = [
  'd dh p1 AsAd', 'd dh p2 KhQh', 'p2 cbr 100', 'p1 cc', 'p1 sm AsAd', 'p2 sm KhQh',
  'd db 2h7h9c', 'd db Jh', 'd db 3s',
]
players = ['Ana', 'Bo']
_hero = 1
"""
FILE_BODY = file_body(
    "The bytes of a file of hand histories, or of a zip archive of such files.", example=EXAMPLE
)
OTHER_PARAMETERS = ("player", "encoding", "explain", "lang", "by")
FILTER_PARAMETERS = [
    {
        "name": name,
        "in": "query",
        "description": f"As the command's --{name.replace('_', '-')}.",
        "schema": {"type": "array", "items": {"type": "string"}}
        if isinstance(empty, tuple)
        else {"type": "string"},
    }
    for name, empty in vars(poker.Filters()).items()
]


async def files_sent(
    request: Request,
    encoding: Annotated[
        str | None, Query(description="Such as cp1250. By default, guessed.")
    ] = None,
) -> list[File]:
    return [File(await request.body(), encoding=encoding)]


def filters_sent(request: Request) -> poker.Filters:
    """A misspelt filter is refused, since the answer would pass for a filtered one."""
    query = request.query_params
    names = (name for name in query if name not in OTHER_PARAMETERS)
    with quick_work():  # A wide Omaha range takes a moment to read.
        return poker.Filters(**{name: query.getlist(name) for name in names})


Chosen = Annotated[poker.Filters, Depends(filters_sent)]
By = Annotated[Literal["session", "cards", "opponent"], Query()]
Files = Annotated[list[File], Depends(files_sent)]
HandId = Annotated[str | None, Query(description="Its id, if the file holds several.")]
Reviewed = Annotated[str | None, Query(description="By default, the hero of each hand.")]
Viewer = Annotated[str | None, Query(description="Hide the cards that this player did not see.")]


def file_answer(media_type: str) -> dict[str, Any]:
    content = {media_type: {"schema": {"type": "string"}}}
    return {"response_class": Response, "responses": {200: {"content": content}}}


def file_operation(
    path: str, shape: Any, *, explains: bool = False, filters: bool = False, **options: Any
) -> Callable[[DecoratedCallable], DecoratedCallable]:
    parameters = [EXPLAIN] * explains + [LANG] + FILTER_PARAMETERS * filters
    extra = {"requestBody": FILE_BODY, "parameters": parameters}
    return router.post(f"/histories/{path}", response_model=shape, openapi_extra=extra, **options)


@file_operation("read", answers.HandsRead)
def read_histories(request: Request, files: Files) -> Response:
    """List each hand with its result and the audit's findings, and each that cannot be read."""
    with reading(files) as lines:
        hands, remarks = write_each(lines, summary_of, language_of(request))
    return json_response({"hands": hands, **remarks})


@file_operation("convert", answers.HandsConverted)
def convert_histories(request: Request, files: Files, player: Viewer = None) -> Response:
    """Write the hands as one `.phhs` file, and list those that cannot be read or written."""
    with reading(files) as lines:
        hands, remarks = write_each(lines, lambda h, _: h.to_phh(player), language_of(request))
    phhs = "".join(poker.join_phh(hands))
    return json_response({"phhs": phhs, "hands": len(hands), **remarks})


@file_operation("review", answers.HandsReviewed, explains=True, filters=True)
def review_histories(
    request: Request, files: Files, filters: Chosen, player: Reviewed = None
) -> Response:
    """Add up a player's results, luck, statistics and tournaments."""
    with long_work(), store_of(files) as store:
        return answer(request, store.review(player, filters))


@file_operation("breakdown", answers.HandsDivided, filters=True)
def divide_histories(
    files: Files, filters: Chosen, player: Reviewed = None, by: By = "session"
) -> Response:
    """Give a player's results by session or by starting hand, or each opponent's own."""
    with long_work(), store_of(files) as store:
        tables = [table.to_dict() for table in store.breakdown(by, player, filters)]
        return json_response(counts_in(store, player, filters) | {"breakdowns": tables})


@file_operation("hands", answers.HandsListed, filters=True)
def list_histories(files: Files, filters: Chosen, player: Reviewed = None) -> Response:
    """List the hands that a review counts, in the order of play."""
    with long_work(), store_of(files) as store:
        counts = counts_in(store, player, filters)
        if counts["hands"] > MAX_LISTED_HANDS:
            raise too_many_hands()
        hands = store.hands(player, filters)
        return json_response(counts | {"listed": [hand.to_dict() for hand in in_time(hands)]})


@file_operation("review.csv", None, filters=True, **file_answer("text/csv"))
def review_histories_as_csv(files: Files, filters: Chosen, player: Reviewed = None) -> Response:
    """Give a row for each hand that counts. `Hands-Unread` says how many could not be read."""
    return export(files, player, filters, lambda hands: csv_of(h.result for h in hands), "text/csv")


@file_operation("review.phhs", None, filters=True, **file_answer("text/plain"))
def review_histories_as_phh(
    request: Request, files: Files, filters: Chosen, player: Reviewed = None
) -> Response:
    """Give the hands that count as PHH. Comments at the top name any that it cannot hold."""
    write = partial(phhs_of, lang=language_of(request))
    return export(files, player, filters, write, "text/plain")


@file_operation("replay", answers.HandReplayed, explains=True)
def replay_history(
    request: Request,
    files: Files,
    hand: HandId = None,
    player: Viewer = None,
    hindsight: Annotated[
        bool, Query(description="If false, a frame knows no card that is shown only later.")
    ] = True,
) -> Response:
    """Replay one hand: the table after each event, with equities and pot odds, and the verdict."""
    with reading(files) as lines:
        line = only_line(lines) if hand is None else line_with_id(lines, hand)
        found = hand_of(line)
        shown = found if player is None else found.seen_by(player)
        link = address_of(found, player)
        notices = [line.notice.to_dict()] if line and line.notice else []
        seen = {} if hindsight else {"frames": [each.to_dict() for each in shown.frames_as_seen]}
        return answer(request, shown, link=link, notices=notices, **seen)


@file_operation("coach", answers.HandCoached, explains=True)
def coach_history(
    request: Request,
    files: Files,
    hand: HandId = None,
    player: Annotated[str | None, Query(description="By default, the hero.")] = None,
    prizes: Annotated[str, Query(description="A tournament's, as in 50/30/20.")] = "",
    ranges: Annotated[str, Query(description="The text of a file of starting ranges.")] = "",
) -> Response:
    """Grade each choice of one player in one hand. A solver's grade has the `link` to its spot."""
    with reading(files) as lines:
        line = only_line(lines) if hand is None else line_with_id(lines, hand)
        coaching = poker.coach(
            hand_of(line), player, read_prizes(prizes), ranges=read_ranges(ranges)
        )
        grades = [each.to_dict() | {"link": solver_address(each)} for each in coaching.grades]
        notices = [line.notice.to_dict()] if line and line.notice else []
        return answer(request, coaching, grades=grades, notices=notices)


def counts_in(store: poker.Store, player: str | None, filters: poker.Filters) -> dict[str, Any]:
    review = store.review(player, filters, totals=False).to_dict()
    return {key: value for key, value in review.items() if key not in answers.ADDED_UP}


def export(
    files: list[File],
    player: str | None,
    filters: poker.Filters,
    write: Callable[[Iterable[poker.NotableHand]], bytes],
    media_type: str,
) -> Response:
    with long_work(), store_of(files) as store:
        review = store.review(player, filters, totals=False)
        content = write(in_time(store.hands(player, filters)))
    headers = {"Hands-Unread": str(review.unread)}
    if review.notices:
        headers["Encodings-Guessed"] = ", ".join(notice.text for notice in review.notices)
    return Response(content, media_type=media_type, headers=headers)


def too_many_hands() -> RequestError:
    return RequestError(
        "too many hands to list: expected at most %(limit)s",
        argument="file",
        limit=MAX_LISTED_HANDS,
    )


def write_each(
    lines: Iterable[poker.HistoryLine],
    write: Callable[[poker.History, poker.HistoryLine], Written],
    lang: str,
) -> tuple[list[Written], dict[str, object]]:
    """Return what `write` makes of each hand, and the answer's `left_out` and `notices`.

    If every hand is left out, the first one's error is raised.
    """
    written: list[Written] = []
    errors: list[tuple[poker.HistoryLine, poker.PokerError]] = []
    notices: list[poker.Notice] = []
    for count, line in enumerate(lines, 1):
        if count > MAX_LISTED_HANDS:
            raise too_many_hands()
        if line.notice and line.notice not in notices:
            notices.append(line.notice)
        try:
            written.append(write(hand_of(line), line))
        except poker.PokerError as error:
            errors.append((line, error))
    if errors and not written:
        raise errors[0][1]
    left_out = [
        {"file": line.file, "line": line.number, "message": error.explain(lang)}
        for line, error in errors
    ]
    return written, {"left_out": left_out, "notices": [notice.to_dict() for notice in notices]}


def summary_of(hand: poker.History, line: poker.HistoryLine) -> dict[str, object]:
    summary = {key: getattr(hand, key) for key in answers.SUMMARY}
    for key in ("net", "expected_net"):
        summary[key] = [f"{each:f}" if isinstance(each, Decimal) else each for each in summary[key]]
    summary["moment"] = hand.moment and hand.moment.isoformat()
    summary["findings"] = [finding.to_dict() for finding in hand.findings]
    return {"file": line.file, "line": line.number, **summary}


def only_line(lines: Iterator[poker.HistoryLine]) -> poker.HistoryLine | None:
    line = next(lines, None)
    if line and isinstance(line.result, poker.History) and next(lines, None):
        raise RequestError("the file holds several hands: give the id of one", argument="hand")
    return line


def line_with_id(lines: Iterable[poker.HistoryLine], wanted: str) -> poker.HistoryLine:
    copies = (at for at in lines if isinstance(at.result, poker.History) and at.result.id == wanted)
    if line := poker.best_copy(copies):
        return line
    raise RequestError(
        "no hand that can be read has the id %(given)s", argument="hand", given=quote(wanted)
    )
