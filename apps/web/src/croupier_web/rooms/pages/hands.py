"""The night's hands of poker, each as the caller saw it, their grades, and the review of luck."""

from collections.abc import Iterator
from http import HTTPStatus
from itertools import chain
from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter, Depends, Request, Response

from croupier_web.histories.grading import replay_work, wants_grades
from croupier_web.histories.leaks import asks_to_grade
from croupier_web.histories.responses import Link, render_replay
from croupier_web.histories.reviewing import render_review
from croupier_web.histories.stores import SharedStore
from croupier_web.http.downloads import download
from croupier_web.http.errors import RequestError, quote
from croupier_web.http.forms import Mistakes
from croupier_web.http.kept import Kept
from croupier_web.http.language import language_of, say
from croupier_web.http.pages import READ, redirect, render
from croupier_web.http.workload import current_job, long_work, quick_work
from croupier_web.limits import HANDS_AT_A_TIME
from croupier_web.rooms.callers import Caller, RoomCaller
from croupier_web.rooms.pages import table
from croupier_web.rooms.pages.ledger import room_on_show
from croupier_web.rooms.settings import Amount
from croupier_web.solver.form import write_amounts
from poker_domain import Game, History, HistoryError, Store, Table, View, join_phh

HANDS_A_PAGE = 25

router = APIRouter(prefix="/rooms/{room}")


class StoredHands(NamedTuple):
    """A room's finished hands, as one caller saw them. Read them in a turn of heavy work."""

    caller: Caller
    name: str | None
    numbers: range  # Of the hands that are kept.

    @property
    def address(self) -> str:
        return f"/rooms/{self.caller.live.room.id}"

    def links(self, lang: str) -> list[Link]:
        return [
            Link(say(lang, "Back to the table"), self.address),
            Link(say(lang, "All the hands"), f"{self.address}/hands"),
        ]

    def page_context(self) -> dict[str, Any]:
        """Return what a page needs for the bar that follows the table."""
        room = self.caller.live.room
        return {"room": room, "name": self.name, "here_seconds": table.HERE_SECONDS}

    def load(self, numbers: range) -> Iterator[History]:
        return (History.from_view(view, id=number) for number, view in self.views(numbers))

    def find(self, number: str) -> tuple[History, tuple[Amount, ...] | None]:
        """Return one hand, and the prizes that it was played for."""
        if (at := Mistakes("en").number("number", number, 0)) not in self.numbers:
            raise RequestError(
                "this room has no finished hand %(given)s",
                status=HTTPStatus.NOT_FOUND,
                given=quote(number),
            )
        [(_, game)] = self.games(range(at, at + 1))
        # A hand from an earlier release kept no prizes, so it takes the latest.
        tournament = self.caller.live.room.game.tournament
        prizes = game.prizes or (tournament.prizes if tournament else None)
        return History.from_view(self.view_of(at, game), id=at), prizes or None

    def views(self, numbers: range) -> Iterator[tuple[int, View]]:
        return ((number, self.view_of(number, game)) for number, game in self.games(numbers))

    def view_of(self, number: int, game: Game) -> View:
        name, room = self.name, self.caller.live.room
        sees_cards = name in game.names and not room.hides_cards(name, number)
        return game.view(game.names.index(name) if sees_cards else None)

    def games(self, numbers: range) -> Iterator[tuple[int, Game]]:
        """A page's worth is read at a time, since the rooms' moves wait for the same disk."""
        live = self.caller.live
        for first in numbers[::HANDS_A_PAGE]:
            current_job.get().check()
            last = min(first + HANDS_A_PAGE, numbers.stop) - 1
            for number, text in live.store.hands(live.room.id, first, last):
                yield number, Table.hand_from_json(text)


async def stored_hands_of(request: Request, caller: RoomCaller) -> StoredHands:
    room = caller.live.room
    if room.kind != "poker":
        raise RequestError("there is nothing at this address", status=HTTPStatus.NOT_FOUND)
    # These pages would give away an all-in that is still being dealt.
    if request.url.path.endswith(("/hands", "/review")) or wants_grades(request):
        room = room_on_show(caller.live)
    numbers = range(await caller.live.store.first_hand(room.id), room.game.hands_finished + 1)
    return StoredHands(caller, caller.name, numbers)


CallersHands = Annotated[StoredHands, Depends(stored_hands_of)]


@router.api_route("/hands", methods=READ)
def list_hands(request: Request, stored: CallersHands) -> Response:
    lang = language_of(request)
    before = Mistakes(lang).number("before", request.query_params.get("before", ""), 0)
    is_kept = before in stored.numbers
    shown = range(stored.numbers.start, before if is_kept else stored.numbers.stop)[-HANDS_A_PAGE:]
    with quick_work():
        hands = list(stored.load(shown))[::-1]
    return render(
        request,
        "rooms/hands.html",
        **stored.page_context(),
        hands=hands,
        hands_a_file=HANDS_AT_A_TIME,
        earlier=shown.start if shown.start > stored.numbers.start else None,
    )


@router.api_route("/hands.phhs", methods=READ)
def download_hands(request: Request, stored: CallersHands) -> Response:
    lang = language_of(request)
    first = Mistakes(lang).number("first", request.query_params.get("first", ""), 1)
    numbers = stored.numbers[max(first - stored.numbers.start, 0) :]
    numbers = numbers[: max(first + HANDS_AT_A_TIME - numbers.start, 0)]
    with long_work():
        text = "".join(written(number, view, lang) for number, view in stored.views(numbers))
    return download(f"hands-from-{numbers.start}", "phhs", text.encode())


def written(number: int, view: View, lang: str) -> str:
    """Write a hand as its table of a .phhs file. One that PHH cannot hold is told in comments."""
    hand = History.from_view(view, id=number)
    try:
        return "".join(join_phh([hand.to_phh()], number))
    except HistoryError:
        moves = [event.explain(lang) for event in view.events]
        dealt = [" ".join(map(str, view.dealt))] if view.dealt else []
        told = "\n".join([hand.title(lang), *dealt, *moves, view.explain(lang)])
        return "".join(f"# {line}\n" for line in told.splitlines()) + "\n"


@router.api_route("/hands/{number}", methods=READ)
def replay(request: Request, stored: CallersHands, number: str) -> Response:
    lang, query = language_of(request), "?coach=1" if wants_grades(request) else ""
    with replay_work(request):
        hand, prizes = stored.find(number)
        # A player's way back to the table is in the bar that follows it.
        links, at = stored.links(lang)[bool(stored.name) :], int(hand.id or 0)
        for label, step in ((say(lang, "Earlier hand"), -1), (say(lang, "Later hand"), 1)):
            if at + step in stored.numbers:
                links.append(Link(label, f"{stored.address}/hands/{at + step}{query}"))
        return render_replay(
            request,
            hand,
            links=links,
            prizes=write_amounts(prizes or ()),
            template="rooms/replay.html",
            **stored.page_context(),
        )


class OwnHands(NamedTuple):
    store: SharedStore
    contents: tuple[range, int]  # Their numbers, and up to which the caller's cards are hidden.
    seconds: float | None  # After which the filling of the store was stopped, if it was.


@router.api_route("/review", methods=[*READ, "POST"])
def review_luck(request: Request, stored: CallersHands) -> Response:
    lang, latest = language_of(request), stored.numbers[-HANDS_AT_A_TIME:]
    given, tournament = request.query_params, stored.caller.live.room.game.tournament
    asks_without_prizes = given.get("view") == "coach" and "prizes" not in given
    if tournament and tournament.prizes and asks_without_prizes and request.method in READ:
        prizes = ("prizes", write_amounts(tournament.prizes))
        return redirect(request, request.url.path, [*given.multi_items(), prizes])
    kept: Kept[OwnHands] = request.app.state.room_reviews
    if not (own := own_hands(kept, stored, latest)):
        return redirect(request, f"{stored.address}/hands", [])
    start = say(lang, "This review starts at hand %(number)s.", number=latest.start)
    end = say(
        lang,
        "Time ran out after %(seconds)s seconds, so the latest hands are left out.",
        seconds=own.seconds,
    )
    remarks = [start] * (latest.start > 1) + [end] * (own.seconds is not None)
    page = render_review(
        request,
        own.store.open,
        player=stored.name,
        links=stored.links(lang),
        remark=" ".join(tournament_result(stored, lang) + remarks),
        executor=own.store,
    )
    if asks_to_grade(request):  # Its grades take space too.
        keep(kept, stored, own)
    return page


def tournament_result(stored: StoredHands, lang: str) -> list[str]:
    """A tournament's hands hold only chips, so the caller's cost and prize come from its ledger."""
    game = room_on_show(stored.caller.live).game
    entries = game.table.ledger().entries if game.tournament else ()
    return [f"{entry.explain(lang)}." for entry in entries if entry.name == stored.name]


def own_hands(kept: Kept[OwnHands], stored: StoredHands, numbers: range) -> OwnHands | None:
    """Return a store of those hands that the caller played, if any, with their grades so far."""
    room, name = stored.caller.live.room, stored.name
    if not name:
        return None
    # Whoever takes over a seat may not see its earlier cards.
    contents = numbers, room.members[name].hidden_hands
    earlier = kept.find((room.id, name))
    # After time ran out, a second try gets further, since the odds so far are remembered.
    if earlier and earlier.contents == contents and earlier.seconds is None:
        return earlier
    with long_work() as job:
        hands = (hand for hand in stored.load(numbers) if name in hand.names)
        if not (earliest := next(hands, None)):
            return None
        store = SharedStore(Store.temporary(chain([earliest], hands), should_stop=job.should_stop))
        own = OwnHands(store, contents, job.seconds if job.should_stop() else None)
        if earlier:
            with earlier.store.open() as graded:
                store.store.copy_grades_from(graded)
        keep(kept, stored, own)
    return own


def keep(kept: Kept[OwnHands], stored: StoredHands, own: OwnHands) -> None:
    room = stored.caller.live.room.id
    kept.keep((room, stored.name), own, own.store.measure(), room)
