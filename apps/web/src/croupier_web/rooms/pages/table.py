"""A room's own page, its view for a television, and the events that keep both up to date."""

import io
import math
import time
from functools import lru_cache
from http import HTTPStatus

import segno
from fastapi import APIRouter, Request, Response

from croupier_web.http.api import encode
from croupier_web.http.errors import RequestError
from croupier_web.http.language import language_of
from croupier_web.http.loopback import is_loopback
from croupier_web.http.pages import READ, render
from croupier_web.limits import HOST_AWAY_SECONDS
from croupier_web.rooms.callers import Caller, RoomCaller, registry_of
from croupier_web.rooms.levels import LevelClock
from croupier_web.rooms.log import lines_after
from croupier_web.rooms.pages.own_parts import own_parts
from croupier_web.rooms.pages.own_rooms import remember_room
from croupier_web.rooms.pages.scenes import public_of
from croupier_web.rooms.streams import EventStream

# A form's version is left blank in the parts, so that a part is sent again only if it has changed.
BLANK_VERSION = 'name="version" value=""'
BLANK_CLOCK = "data-level-clock></span>"
LONGEST_HOST = 300
HERE_SECONDS = HOST_AWAY_SECONDS // 3  # So that one or two requests may be lost.

router = APIRouter(prefix="/rooms/{room}")


@router.get("/events")
async def events(request: Request, caller: RoomCaller) -> Response:
    """Send the parts of the page that have changed, and the new lines for a screen reader."""
    lang = language_of(request)
    is_television = "tv" in request.query_params
    if is_television:
        caller = Caller(caller.live, None)
    sent: dict[str, str] = {}
    last_line: int | None = None

    async def write() -> tuple[str, float]:
        nonlocal last_line
        public = await public_of(caller.live, lang, odds_may_follow=True)
        parts = public.parts | ({} if is_television else own_parts(public, caller.token_hash, lang))
        news = () if last_line is None else lines_after(public.log, last_line)
        said = tuple([line.explain(lang) for line in news])
        changed = tuple([(key, html) for key, html in parts.items() if sent.get(key) != html])
        sent.update(changed)
        last_line = public.log[-1].number if public.log else 0
        clocks = caller.live.seconds_left, caller.live.level_clock
        message = page_event(public.room.version, said, changed, *clocks)
        return message, public.next_step_at - time.monotonic()

    return EventStream(registry_of(request), caller, write)


# A room's listeners are served one after another, and most are sent the same event.
@lru_cache(maxsize=16)
def page_event(
    version: int,
    said: tuple[str, ...],
    parts: tuple[tuple[str, str], ...],
    seconds: float | None,
    level: LevelClock | None,
) -> str:
    clocks = {"seconds": seconds, "level": level and level._asdict()}
    return encode({"version": version, "said": said, **clocks, "parts": dict(parts)})


@router.api_route("", methods=READ)
async def show(request: Request, caller: RoomCaller) -> Response:
    response = await room_page(request, caller)
    if caller.name:
        remember_room(request, response, caller.live.room.id)
    return response


@router.api_route("/here", methods=READ)
async def here(_: RoomCaller) -> Response:
    """The host's page asks for this to show that it is open: by script, or else in a frame.

    An open stream would not show it, since a phone that dies does not close its connections.
    """
    headers = {"Refresh": str(HERE_SECONDS), "Content-Security-Policy": "frame-ancestors 'self'"}
    return Response("", headers=headers, media_type="text/html")


@router.api_route("/tv", methods=READ)
async def television(request: Request, caller: RoomCaller) -> Response:
    """Show no seat's cards, even in a browser that holds one."""
    public = await public_of(caller.live, language_of(request))
    return render(
        request, "rooms/tv.html", room=public.room, parts=with_clock(public.parts, caller)
    )


@router.api_route("/qr.svg", methods=READ)
async def qr_code(request: Request, caller: RoomCaller) -> Response:
    image = io.BytesIO()
    segno.make_qr(invitation(request, caller)).save(image, "svg", light="#fff", omitsize=True)
    return Response(image.getvalue(), media_type="image/svg+xml")


async def room_page(
    request: Request, caller: Caller, refusal: str = "", taken_name: str | None = None
) -> Response:
    lang = language_of(request)
    public = await public_of(caller.live, lang)
    version = f'name="version" value="{public.room.version}"'
    own = own_parts(public, caller.token_hash, lang)
    parts = public.parts | {key: html.replace(BLANK_VERSION, version) for key, html in own.items()}
    return render(
        request,
        "rooms/room.html",
        room=public.room,
        parts=with_clock(parts, caller),
        is_host=caller.name == public.room.host,
        here_seconds=HERE_SECONDS,
        refusal=refusal,
        taken_name=taken_name,
        space=registry_of(request).space,
        invitation=invitation(request, caller),
        is_local=works_only_here(request.url.hostname or ""),
    )


def with_clock(parts: dict[str, str], caller: Caller) -> dict[str, str]:
    """Fill in the level's clock, for a page that runs no script."""
    if not (clock := caller.live.level_clock):
        return parts
    minutes, seconds = divmod(math.ceil(clock.seconds), 60)
    filled = BLANK_CLOCK.replace("><", f">{minutes}:{seconds:02}<")
    return {key: html.replace(BLANK_CLOCK, filled) for key, html in parts.items()}


def invitation(request: Request, caller: Caller) -> str:
    """Return the room's link, at the address by which this request reached the server."""
    if len(request.url.netloc) > LONGEST_HOST:
        raise RequestError("there is nothing at this address", status=HTTPStatus.NOT_FOUND)
    return f"{request.url.scheme}://{request.url.netloc}/rooms/{caller.live.room.id}"


def works_only_here(host: str) -> bool:
    """A browser takes the address that means "every address" for its own computer too."""
    return is_loopback(host) or host in ("0.0.0.0", "::")
