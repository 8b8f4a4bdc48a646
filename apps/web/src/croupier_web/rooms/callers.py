"""Who is asking: a program with a bearer token, a browser with a cookie, or a spectator."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Annotated, NamedTuple

from fastapi import Depends, Request, Response

from croupier_web.http.errors import RequestError
from croupier_web.http.pages import READ, set_cookie
from croupier_web.http.proxy import visitor_of
from croupier_web.rooms import claims, hosting, moves, seating
from croupier_web.rooms.live import LiveRoom
from croupier_web.rooms.registry import Registry
from croupier_web.rooms.room import Room
from croupier_web.rooms.tokens import hashed, new_token

COOKIE = "seat"


class Caller(NamedTuple):
    live: LiveRoom
    token_hash: str | None

    @property
    def name(self) -> str | None:
        """None for a spectator. It is looked up each time, since a seat may be given again."""
        return self.live.room.holder_of(self.token_hash)

    def player(self) -> str:
        if name := self.name:
            return name
        raise RequestError(
            "you have no seat in this room: sit down first", status=HTTPStatus.UNAUTHORIZED
        )

    async def move(self, move: str, version: int, lang: str) -> Room:
        self.live.moves[self.player()].take()
        words = moves.plain_words(move)
        action = (self.name, words) if words in moves.SEAT_MOVES else None
        return await self.live.change(
            lambda room: moves.make_move(room, self.player(), move, lang), version, action
        )

    async def host(self, asked: hosting.HostAction) -> Room:
        live = self.live
        if asked.action == "give_seat" and not self.name and live.room.claim_of(self.token_hash):
            live.arrivals.take()
            return await live.change(lambda room: claims.take_seat(room, self.token_hash))

        def carry_out(room: Room) -> None:
            hosting.carry_out(room, self.player(), asked, host_is_connected=live.host_is_connected)

        live.moves[self.player()].take()
        # Which turn or level these two end depends on the table. No other job of the host's does.
        action = None if asked.action in ("time_out", "next_level") else (self.name, asked.action)
        return await live.change(carry_out, asked.version, action)

    async def ask_to_return(self) -> None:
        self.live.arrivals.take()
        await self.live.change(lambda room: claims.ask_to_return(room, self.player()))

    async def arrive(self, enter: Callable[[Room, str, str], None], name: str) -> str:
        """Sit down or ask for a seat again, as `enter` does, and return the new token."""
        if self.name and enter is seating.join:
            moves.check_not_removed(self.live.room, self.name)
        self.live.arrivals.take()
        token = new_token()
        await self.live.change(lambda room: enter(room, name, token))
        return token


def registry_of(request: Request) -> Registry:
    registry: Registry = request.app.state.rooms
    return registry


async def add_room(request: Request, room: Room) -> None:
    check_origin(request)
    await registry_of(request).add(room, visitor_of(request.scope))


async def delete_room(request: Request, caller: Caller) -> None:
    await caller.live.delete(lambda room: hosting.check_may_delete(room, caller.player()))
    registry_of(request).forget(caller.live.room.id)


async def caller_of(request: Request, room: str) -> Caller:
    """A wrong bearer token is refused. A cookie that no longer counts makes a spectator."""
    if request.method not in READ:
        check_origin(request)
    live = await registry_of(request).find(room)
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        cookie = request.cookies.get(COOKIE)
        caller = Caller(live, hashed(cookie) if cookie else None)
    else:
        caller = Caller(live, hashed(token.strip()))
        if not (caller.name or live.room.claim_of(caller.token_hash)):
            raise RequestError(
                "this token is for no seat in this room", status=HTTPStatus.UNAUTHORIZED
            )
    live.hear_from(caller.token_hash)
    return caller


RoomCaller = Annotated[Caller, Depends(caller_of)]


def check_origin(request: Request) -> None:
    """Refuse a request that another site's page had a browser send. A program sends no origin.

    Browsers send Sec-Fetch-Site only to HTTPS and to this computer, so a home network needs Origin.
    """
    headers = request.headers
    if site := headers.get("sec-fetch-site"):
        is_ours = site in ("same-origin", "none")
    elif "origin" in headers:
        is_ours = headers["origin"].partition("://")[2] == headers.get("host")
    else:
        is_ours = True
    if not is_ours:
        raise RequestError(
            "this request came from another site, so it was refused", status=HTTPStatus.FORBIDDEN
        )


def give_cookie(request: Request, response: Response, room_id: str, token: str) -> None:
    """Each room has its own cookie, which the browser sends to that room alone."""
    for path in (f"/rooms/{room_id}", f"/api/rooms/{room_id}"):
        set_cookie(request, response, COOKIE, token, path)
