"""The rooms' JSON routes."""

import math
from http import HTTPStatus
from typing import Any, Literal

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel, Field

from croupier_web.histories.grading import Terms, grades_of
from croupier_web.http.api import Arguments, Problem, answer, encode, json_response
from croupier_web.http.errors import RequestError
from croupier_web.http.language import language_of
from croupier_web.http.workload import long_work
from croupier_web.rooms import claims, hosting, seating
from croupier_web.rooms.callers import Caller, RoomCaller, add_room, delete_room, registry_of
from croupier_web.rooms.games import PokerGame
from croupier_web.rooms.live import LiveRoom
from croupier_web.rooms.pages.hands import CallersHands
from croupier_web.rooms.pages.ledger import wait_for_verdict
from croupier_web.rooms.playing_again import play_again
from croupier_web.rooms.settings import Settings
from croupier_web.rooms.space import Level
from croupier_web.rooms.streams import EventStream
from croupier_web.rooms.tokens import hashed, new_token

CAUSES = {
    401: "The token is for no seat, or there is none and one is needed.",
    403: "This seat may not do that, or the request came from another site.",
    404: "There is no such room, or no such finished hand.",
    409: "The version is stale.",
    413: "The body is too large.",
    422: "The input is wrong, or the move is not allowed.",
    429: "Too many requests, or too many spectators.",
    503: "The server is full, or its disk is. Nothing was changed.",
}

router = APIRouter(
    prefix="/api/rooms",
    tags=["rooms"],
    responses={code: {"model": Problem, "description": why} for code, why in CAUSES.items()},
    generate_unique_id_function=lambda route: f"rooms_{route.name}",
)


class Opening(Settings):
    game: Literal["poker", "ceelo"]
    name: str = Field(description="The host's.")
    bots: int = 0


class Arrival(Arguments):
    name: str


class Move(Arguments):
    version: int = Field(description="That of the view from which the move was chosen.")
    move: str


class Joined(BaseModel):
    token: str = Field(description="Send it as `Authorization: Bearer`.")


class Opened(Joined):
    room: str


class Claimed(Joined):
    code: str = Field(description="Tell it to the host. The token counts once they agree.")


class SpaceUsed(BaseModel):
    level: Level = Field(description="When it is `full`, no room opens and no poker hand is dealt.")
    used: int = Field(description="In bytes.")
    limit: int


class State(BaseModel):
    version: int
    view: dict[str, Any] = Field(description="The game as this seat may know it.")
    status: dict[str, Any] = Field(description="The room around the game.")


@router.post("", response_model=Opened)
async def create(request: Request, asked: Opening) -> Response:
    """Open a room, and sit down in it as its host."""
    token = new_token()
    room = seating.new_room(asked.game, asked.name, token, asked, asked.bots)
    await add_room(request, room)
    return json_response({"room": room.id, "token": token})


@router.get("/space", response_model=SpaceUsed)
async def space(request: Request) -> Response:
    """Say how full the server's space for rooms is."""
    space = registry_of(request).space
    used = {"level": space.level, "used": space.store.used, "limit": round(space.limit)}
    return json_response(used)


@router.post("/{room}/move", response_model=State)
async def move(request: Request, caller: RoomCaller, asked: Move) -> Response:
    """Make a move, such as "deal", "call", "raise 6", "stake 10", "throw" or "sit out"."""
    await caller.move(asked.move, asked.version, language_of(request))
    return state_response(caller)


@router.get("/{room}", response_model=State)
async def show(caller: RoomCaller) -> Response:
    """Give the room as the caller may know it."""
    return state_response(caller)


@router.get(
    "/{room}/events",
    response_class=Response,
    responses={200: {"content": {"text/event-stream": {}}}},
)
async def events(request: Request, caller: RoomCaller) -> Response:
    """Send the room as the caller may know it, at once and after each change."""
    sent = None

    async def write() -> tuple[str | None, float]:
        nonlocal sent
        caller.live.hear_from(caller.token_hash)  # A program that listens is present.
        is_new, sent = caller.live.room is not sent, caller.live.room
        return state_json(caller) if is_new else None, math.inf

    return EventStream(registry_of(request), caller, write)


@router.post("/{room}/join", response_model=Joined)
async def join(caller: RoomCaller, asked: Arrival) -> Response:
    """Sit down, to play from the next hand."""
    return json_response({"token": await caller.arrive(seating.join, asked.name)})


@router.post("/{room}/claim", response_model=Claimed)
async def claim(caller: RoomCaller, asked: Arrival) -> Response:
    """Ask for one's seat again, after losing its token."""
    token = await caller.arrive(claims.ask_for_seat, asked.name)
    code = next(each.code for each in caller.live.room.claims if each.token_hash == hashed(token))
    return json_response({"token": token, "code": code})


@router.post("/{room}/host", response_model=State)
async def host(caller: RoomCaller, asked: hosting.HostAction) -> Response:
    """Change the game, add chips, remove a player, pause, or do another of the host's jobs."""
    await caller.host(asked)
    return state_response(caller)


@router.post("/{room}/again", response_model=Opened)
async def again(request: Request, caller: RoomCaller) -> Response:
    """After a tournament, sit down in the room of the next. The first to ask opens it."""
    room_id, token = await play_again(request, caller)
    return json_response({"room": room_id, "token": token})


@router.get("/{room}/ledger", response_model=dict[str, Any])
async def ledger(request: Request, caller: RoomCaller) -> Response:
    """Say who is up or down, and who pays whom."""
    return answer(request, caller.live.room.game.table.ledger())


async def wait_for_last_card(caller: RoomCaller) -> None:
    caller.player()
    await wait_for_verdict(caller.live)


@router.get(
    "/{room}/hands/{number}/coach",
    response_model=dict[str, Any],
    dependencies=[Depends(wait_for_last_card)],
)
def coach(request: Request, stored: CallersHands, number: str) -> Response:
    """Grade the caller's own choices in a finished hand of poker, for the `prizes` then left."""
    with long_work():
        hand, prizes = stored.find(number)
        if hand.hero is None:
            raise RequestError(
                "you did not play hand %(number)s, so you have no grades in it",
                status=HTTPStatus.FORBIDDEN,
                number=hand.id,
            )
        coaching = grades_of(request, hand, Terms(prizes))
    written = prizes and [prize if isinstance(prize, int) else str(prize) for prize in prizes]
    return answer(request, coaching, prizes=written)


@router.delete("/{room}", status_code=HTTPStatus.NO_CONTENT)
async def delete(request: Request, caller: RoomCaller) -> None:
    """Delete the room for good, with its ledger and its hands. Only the host may."""
    await delete_room(request, caller)


def state_json(caller: Caller) -> str:
    live, name = caller.live, caller.name
    room, key = live.room, ("state", name)
    if key not in live.shared or live.level_clock:
        status = {
            "game": room.kind,
            "name": name,
            "host": room.host,
            "host_is_away": room.host_is_away,
            "paused": room.paused,
            "clock": room.settings.clock,
            "claims": [{"name": c.name, "code": c.code} for c in claims.claims_for(room, name)],
        }
        view = view_json(live, name)
        live.shared[key] = f'{{"version":{room.version},"view":{view},"status":{encode(status)}}}'
    return str(live.shared[key])


def view_json(live: LiveRoom, name: str | None) -> str:
    """Nearly all of a view is public, and that part is written once for all listeners."""
    game, own = live.room.game, {}
    if isinstance(game, PokerGame):
        own = game.view(name, hides_cards=live.room.hides_cards(name)).private_dict()
    clock = live.level_clock
    if "view" not in live.shared:
        whole = game.view(None).to_dict()
        if clock:  # Its time runs on within a version.
            live.shared["timed tournament"] = whole.pop("tournament")
        live.shared["view"] = encode({key: whole[key] for key in whole if key not in own})
    if clock:
        now = {"seconds_left": round(clock.seconds, 1), "is_clock_running": clock.is_running}
        own["tournament"] = live.shared["timed tournament"] | now
    public: str = live.shared["view"]
    return f"{public[:-1]},{encode(own)[1:]}" if own else public


def state_response(caller: Caller) -> Response:
    return Response(state_json(caller), media_type="application/json")
