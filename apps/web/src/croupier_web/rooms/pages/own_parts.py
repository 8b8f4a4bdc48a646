"""The parts of a room's page that are one visitor's own.

Each is drawn from a small hashable value, so it is drawn again only when it would look different.
"""

from functools import lru_cache
from typing import NamedTuple

import ceelo_domain
from croupier_web.limits import MAX_ROOM_NAME_LENGTH, MAX_ROOM_SEATS
from croupier_web.rooms import moves, seating
from croupier_web.rooms.games import PokerGame
from croupier_web.rooms.pages.forms import CHOICES, as_fields
from croupier_web.rooms.pages.poker_scene import OwnHand, PokerScene, own_hand
from croupier_web.rooms.pages.scenes import Public, draw
from croupier_web.rooms.room import Room


class Dock(NamedTuple):
    """The bar at the foot of the screen: one's cards, and exactly what one may do now."""

    kind: str
    state: str  # "visitor", "asking", "removed", "away", "broke", "sitting_out" or "seated".
    name: str = ""
    code: str = ""  # Of the visitor's request for a seat.
    hand: OwnHand | None = None
    dice_turn: ceelo_domain.Turn | None = None
    # Set at one's own turn, so that two turns in a row get new buttons even if they look alike.
    play: int = 0
    has_missed_blinds: bool = False
    is_paused: bool = False
    is_host: bool = False
    has_free_seat: bool = False
    deal: str = ""  # "first" or "next" if one may deal now, "short" of players, or the "host" will.
    claims: tuple[tuple[str, str], ...] = ()


class Controls(NamedTuple):
    kind: str
    is_seated: bool
    is_host: bool
    is_paused: bool = False
    has_free_seat: bool = False
    seats: tuple[tuple[str, bool], ...] = ()  # Each name, and whether it is a bot's.
    name: str = ""
    settings: tuple[tuple[str, str], ...] = ()
    room: str = ""  # Its address.


def own_parts(public: Public, token_hash: str | None, lang: str) -> dict[str, str]:
    room = public.room
    name = room.holder_of(token_hash)
    controls = controls_of(room, name, lang) if name else None
    return {
        "dock": draw_once("dock", lang, dock_of(public, token_hash)),
        "controls": draw_once("controls", lang, controls) if controls else "",
    }


@lru_cache(maxsize=4_096)
def draw_once(part: str, lang: str, own: Dock | Controls) -> str:
    return draw(part, lang, own=own, mistakes={}, longest_name=MAX_ROOM_NAME_LENGTH, **CHOICES)


def dock_of(public: Public, token_hash: str | None) -> Dock:
    room, scene = public.room, public.scene
    name = room.holder_of(token_hash)
    if claim := room.claim_of(token_hash):
        return Dock(room.kind, "asking", claim.name, claim.code, is_host=claim.name == room.host)
    if name is None:
        return Dock(room.kind, "visitor")
    hand, dice_turn, is_own_turn = None, None, room.game.turn == name
    has_missed_blinds = False
    if isinstance(scene, PokerScene) and isinstance(room.game, PokerGame):
        hand = own_hand(room.game.view(name), scene)
        has_missed_blinds = any(p.missed_blinds for p in scene.view.players if p.name == name)
    elif not isinstance(scene, PokerScene) and is_own_turn:
        dice_turn = scene.table.turn
    is_dealing = isinstance(scene, PokerScene) and scene.held_back
    return Dock(
        room.kind,
        "seated" if is_dealing and hand else state_of(room, name),
        name,
        hand=hand,
        dice_turn=dice_turn,
        play=room.plays * is_own_turn,
        has_missed_blinds=has_missed_blinds,
        is_paused=room.paused,
        is_host=name == room.host,
        has_free_seat=name == room.host and len(seating.staying(room)) < MAX_ROOM_SEATS,
        deal="" if room.game.turn or is_dealing else deal_of(room, name),
        claims=tuple((claim.name, claim.code) for claim in seating.claims_for(room, name)),
    )


def state_of(room: Room, name: str) -> str:
    seat = room.seat_of(name)
    if room.members[name].removed:
        return "removed"
    if seat is None or seat.leaving:
        # In a room of the first schema, one who sits out at dice has no seat.
        return "away" if room.members[name].has_left else "sitting_out"
    return "broke" if not seat.chips else "sitting_out" if seat.sitting_out else "seated"


def deal_of(room: Room, name: str) -> str:
    ready = [s for s in seating.staying(room) if s.is_bot or (s.chips and not s.sitting_out)]
    if len(ready) < 2:
        return "short"
    if not moves.may_deal(room, name):
        return "" if room.game.has_started else "host"
    return "next" if room.game.has_started else "first"


def controls_of(room: Room, name: str, lang: str) -> Controls:
    seats = seating.staying(room)
    is_seated = any(seat.name == name and not seat.sitting_out for seat in seats)
    if name != room.host:
        return Controls(room.kind, is_seated, is_host=False)
    return Controls(
        room.kind,
        is_seated,
        is_host=True,
        is_paused=room.paused,
        has_free_seat=len(seats) < MAX_ROOM_SEATS,
        seats=tuple((seat.name, seat.is_bot) for seat in seats),
        name=name,
        settings=tuple(as_fields(room.settings, lang).items()),
        room=f"/rooms/{room.id}",
    )
