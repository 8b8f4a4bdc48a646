"""The page that opens a room."""

from fastapi import APIRouter, Request, Response

from croupier_web.http.errors import RequestError
from croupier_web.http.forms import Mistakes
from croupier_web.http.language import language_of, numbered_player
from croupier_web.http.pages import READ, redirect, render
from croupier_web.limits import MAX_ROOM_SEATS
from croupier_web.rooms import moves, seating
from croupier_web.rooms.callers import add_room, give_cookie, registry_of
from croupier_web.rooms.games import GAMES
from croupier_web.rooms.pages.forms import CHOICES, as_fields, fields_of, read_field, read_settings
from croupier_web.rooms.room import Room
from croupier_web.rooms.settings import TOURNAMENT_KEYS, Settings, keys_of
from croupier_web.rooms.tokens import new_token
from poker_domain import Variant

router = APIRouter()


@router.api_route("/rooms", methods=READ)
def show(request: Request) -> Response:
    return form_page(request, dict(request.query_params), Mistakes(language_of(request)))


@router.post("/rooms")
async def open_room(request: Request) -> Response:
    fields, mistakes, token = await fields_of(request), Mistakes(language_of(request)), new_token()
    room = None
    with mistakes.beside(**{key: key for key in (*keys_of("poker"), "rules", "name", "bots")}):
        room = read_room(fields, token, mistakes.lang)
    if room is None:
        return form_page(request, fields, mistakes)
    await add_room(request, room)
    response = redirect(request, f"/rooms/{room.id}", [])
    give_cookie(request, response, room.id, token)
    return response


def read_room(fields: dict[str, str], token: str, lang: str) -> Room:
    kind = fields.get("game", "poker")
    if kind not in GAMES:
        raise RequestError("choose poker or Cee-lo")
    name = fields.get("name", "").strip() or numbered_player(lang, 0)
    bots = read_field("bots", fields.get("bots", "0"))
    room = seating.new_room(kind, name, token, read_settings(fields, kind), bots)
    if "deal" in fields:
        moves.deal(room, room.host)
    return room


def form_page(request: Request, typed: dict[str, str], mistakes: Mistakes) -> Response:
    defaults = as_fields(Settings(), mistakes.lang) | {"game": "poker", "name": "", "bots": "0"}
    if limit := Variant.limit_in_name(typed.get("variant", "")):
        defaults["limit"] = limit
    bot_counts = {count: count for count in range(MAX_ROOM_SEATS)}
    context = {"form": defaults | typed, "mistakes": mistakes, "bot_counts": bot_counts}
    context["is_tournament"] = any(typed.get(key) for key in TOURNAMENT_KEYS)
    return render(
        request, "rooms/open.html", space=registry_of(request).space, **context, **CHOICES
    )
