"""The parts of a room's page that are one visitor's own.

Each is drawn from a small hashable value, so it is drawn again only when it would look different.
"""

from functools import lru_cache

from croupier_web.limits import MAX_ROOM_NAME_LENGTH
from croupier_web.rooms.pages.controls import Controls, controls_of
from croupier_web.rooms.pages.dock import Dock, player_dock, seatless_dock
from croupier_web.rooms.pages.forms import CHOICES
from croupier_web.rooms.pages.scenes import Public, draw
from croupier_web.rooms.pages.stand_in import StandIn, is_urgent, stand_in_of


def own_parts(public: Public, token_hash: str | None, lang: str) -> dict[str, str]:
    room = public.room
    name, claim = room.holder_of(token_hash), room.claim_of(token_hash)
    controls = controls_of(public, name, lang) if name else None
    stand_in = stand_in_of(public, name) if name else None
    if claim or not name:
        dock = seatless_dock(public, token_hash, claim)
    else:
        dock = player_dock(public, name, lang)
        if stand_in and is_urgent(room, stand_in):
            dock, stand_in = dock._replace(stand_in=stand_in), None
    return {
        "dock": draw_once("dock", lang, dock),
        "stand-in": draw_once("stand_in", lang, stand_in) if stand_in else "",
        "controls": draw_once("controls", lang, controls) if controls else "",
    }


@lru_cache(maxsize=4_096)
def draw_once(part: str, lang: str, own: Dock | Controls | StandIn) -> str:
    return draw(part, lang, own=own, mistakes={}, longest_name=MAX_ROOM_NAME_LENGTH, **CHOICES)
