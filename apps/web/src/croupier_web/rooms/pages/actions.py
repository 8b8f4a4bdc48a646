"""The forms of a room's page. A script sends them too, and asks for JSON in place of a page."""

from typing import get_args

from fastapi import APIRouter, Request, Response

from croupier_web.http.api import json_response
from croupier_web.http.errors import REFUSALS, RequestError
from croupier_web.http.language import language_of
from croupier_web.http.pages import redirect, sentence
from croupier_web.http.refusals import asks_for_json
from croupier_web.rooms import claims, hosting, seating
from croupier_web.rooms.callers import Caller, RoomCaller, give_cookie
from croupier_web.rooms.log import Log
from croupier_web.rooms.pages.forms import fields_of, read_field, read_settings
from croupier_web.rooms.pages.table import room_page
from croupier_web.rooms.room import Room

router = APIRouter()


@router.post("/rooms/{room}")
async def act(request: Request, caller: RoomCaller) -> Response:
    fields = await fields_of(request)
    room_id, lang = caller.live.room.id, language_of(request)
    is_script = asks_for_json(request)
    token = None
    news: Log = ()
    try:
        if "arrive" in fields:
            token = await arrive(caller, fields)
        else:
            news = (await play(caller, fields, lang)).news
    except REFUSALS as error:
        if is_script:
            raise
        member = caller.live.room.member_named(fields.get("name", ""))
        return await room_page(
            request,
            caller,
            refusal=sentence(error.explain(lang)),
            taken_name=member.name if member and fields.get("arrive") == "join" else None,
        )
    if is_script:
        # Only the first line, since a hand that this ended may still be showing its cards.
        return json_response({"message": news[0].explain(lang) if news else ""})
    response = redirect(request, f"/rooms/{room_id}", [])
    if token:
        give_cookie(request, response, room_id, token)
    return response


async def arrive(caller: Caller, fields: dict[str, str]) -> str | None:
    """Sit down or ask for a seat again, and return the new token."""
    if caller.name and not caller.live.room.members[caller.name].removed:
        return None  # From an old tab. A second seat would cost this browser its first.
    if caller.name and fields["arrive"] == "claim":
        await caller.ask_to_return()
        return None
    enter = claims.ask_for_seat if fields["arrive"] == "claim" else seating.join
    return await caller.arrive(enter, fields.get("name", ""))


async def play(caller: Caller, fields: dict[str, str], lang: str) -> Room:
    version = read_field("version", fields.get("version", ""))
    if fields.get("move") == "discard" and "card" not in fields:
        raise RequestError("first choose what to discard", argument="move")
    if "move" in fields:
        move = " ".join(fields[key] for key in ("move", "amount", "card") if key in fields)
        return await caller.move(move, version, lang)
    if fields.get("do") not in get_args(hosting.Action):
        raise RequestError("this form asks for nothing that a room can do")
    asked = hosting.HostAction.model_validate(
        {
            "version": version,
            "action": fields["do"],
            "name": fields.get("name"),
            "code": fields.get("code"),
            "chips": read_field("chips", fields["more"]) if "more" in fields else None,
            "settings": read_settings(fields, caller.live.room.kind),
        }
    )
    return await caller.host(asked)
