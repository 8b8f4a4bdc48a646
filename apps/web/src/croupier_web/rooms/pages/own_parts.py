"""The parts of a room's page that are one visitor's own.

Each is drawn from a small hashable value, so it is drawn again only when it would look different.
"""

from functools import lru_cache
from typing import NamedTuple

import ceelo_domain
from croupier_web.limits import MAX_ROOM_NAME_LENGTH, MAX_ROOM_SEATS
from croupier_web.rooms import claims, hosting, moves
from croupier_web.rooms.games import PokerGame
from croupier_web.rooms.pages.forms import CHOICES, as_fields
from croupier_web.rooms.pages.poker_scene import OwnHand, PokerScene, own_hand
from croupier_web.rooms.pages.scenes import Public, draw
from croupier_web.rooms.pages.tournament_scene import Entrant, entrant_of
from croupier_web.rooms.room import Claim, Room


class StandIn(NamedTuple):
    """What one player may do for another: the host for anyone, and anyone for an absent host."""

    name: str
    awaited: str  # Whom one may move for.
    absent_host: str = ""
    is_paused: bool = False


class Dock(NamedTuple):
    """The bar at the foot of the screen: one's cards, and exactly what one may do now."""

    kind: str
    # Without a seat: "visitor", "asking", "refused", "removed" or "returning", after a removal.
    # With one: "away", "broke", "sitting_out", "waits" for the big blind, or "seated".
    state: str
    name: str = ""
    code: str = ""  # Of the visitor's request for a seat.
    # Who answers that request: the "host", another "player", or "nobody"; "free" once one may.
    giver: str = ""
    was_refused: bool = False
    hand: OwnHand | None = None
    dice_turn: ceelo_domain.Turn | None = None
    # Set at one's own turn, so that two turns in a row get new buttons even if they look alike.
    play: int = 0
    has_missed_blinds: bool = False
    is_paused: bool = False
    is_host: bool = False
    has_free_seat: bool = False
    deal: str = ""  # "first" or "next" if one may deal now, "short" of players, or the "host" will.
    claims: tuple[tuple[str, str, bool], ...] = ()  # Each name, code, and whether it is a return.
    stand_in: StandIn | None = None
    entrant: Entrant | None = None
    is_closed: bool = False  # To newcomers.


class Controls(NamedTuple):
    kind: str
    is_seated: bool
    is_host: bool
    is_paused: bool = False
    has_free_seat: bool = False
    seats: tuple[tuple[str, bool, bool], ...] = ()  # Each name, whether a bot's, and sitting out.
    name: str = ""
    settings: tuple[tuple[str, str], ...] = ()
    room: str = ""  # Its address.
    tournament: str = (
        ""  # "waiting" for its first hand, "running" or "over"; blank if there is none.
    )


def own_parts(public: Public, token_hash: str | None, lang: str) -> dict[str, str]:
    room = public.room
    name = room.holder_of(token_hash)
    controls = controls_of(public, name, lang) if name else None
    dock = dock_of(public, name, token_hash, lang)
    stand_in = stand_in_of(room, name) if name and not dock.stand_in else None
    return {
        "dock": draw_once("dock", lang, dock),
        "stand-in": draw_once("stand_in", lang, stand_in) if stand_in else "",
        "controls": draw_once("controls", lang, controls) if controls else "",
    }


@lru_cache(maxsize=4_096)
def draw_once(part: str, lang: str, own: Dock | Controls | StandIn) -> str:
    return draw(part, lang, own=own, mistakes={}, longest_name=MAX_ROOM_NAME_LENGTH, **CHOICES)


def dock_of(public: Public, name: str | None, token_hash: str | None, lang: str) -> Dock:
    room, scene, tournament = public.room, public.scene, public.tournament
    claim = room.claim_of(token_hash)
    refused = next((each for each in room.refused if each.token_hash == token_hash), None)
    if claim:
        state = "returning" if room.members[claim.name].removed else "asking"
        return Dock(room.kind, state, claim.name, "" if name else claim.code, giver_of(room, claim))
    if name is None:
        visitor = (
            Dock(room.kind, "refused", refused.name) if refused else Dock(room.kind, "visitor")
        )
        return visitor._replace(is_closed=bool(tournament and not tournament.view.takes_newcomers))
    hand, dice_turn, is_own_turn = None, None, room.game.turn == name
    has_missed_blinds = False
    if isinstance(scene, PokerScene) and isinstance(room.game, PokerGame):
        hand = own_hand(scene, name, () if room.hides_cards(name) else room.game.table.cards(name))
        has_missed_blinds = any(p.missed_blinds for p in scene.view.players if p.name == name)
    elif not isinstance(scene, PokerScene) and is_own_turn:
        dice_turn = scene.table.turn
    entrant = tournament and entrant_of(room, tournament, name, lang)
    if entrant and entrant.state in ("voting", "agreed", "over"):
        hand = None  # The last hand's cards no longer matter.
    is_dealing = isinstance(scene, PokerScene) and scene.held_back
    return Dock(
        room.kind,
        "seated" if is_dealing and hand else state_of(public, name),
        name,
        was_refused=refused is not None,
        hand=hand,
        dice_turn=dice_turn,
        play=room.plays * is_own_turn,
        has_missed_blinds=has_missed_blinds,
        is_paused=room.paused,
        is_host=name == room.host,
        has_free_seat=name == room.host and len(public.staying) < MAX_ROOM_SEATS,
        deal="" if room.game.turn or is_dealing else deal_of(public, name),
        claims=tuple((c.name, c.code, room.is_return(c)) for c in claims.claims_for(room, name)),
        stand_in=stand_in_of(room, name) if name != room.host and needs_host(room) else None,
        entrant=entrant,
    )


def giver_of(room: Room, claim: Claim) -> str:
    if claims.has_nobody_to_ask(room, claim):
        return "free" if room.host_is_silent else "nobody"
    return "player" if claim.name == room.host else "host"


def needs_host(room: Room) -> bool:
    """Whether the room waits for its host. Until it does, their absence stays out of the dock."""
    is_stopped = room.paused or not room.game.has_started
    is_asked = moves.awaited_player(room) == room.host or bool(room.claims)
    return is_stopped or is_asked or room.host_is_idle


def stand_in_of(room: Room, name: str) -> StandIn | None:
    turn = None if room.paused else moves.awaited_player(room)
    if name == room.host:
        awaited = turn if turn in room.members and turn != name else ""
        return StandIn(name, awaited) if room.game.has_started and len(room.members) > 1 else None
    if hosting.may_stand_in(room, name):
        return StandIn(name, room.host if turn == room.host else "", room.host, room.paused)
    return None


def state_of(public: Public, name: str) -> str:
    room, seat = public.room, public.staying.get(name)
    if room.members[name].removed:
        return "removed"
    if seat is None:
        # In a room of the first schema, one who sits out at dice has no seat.
        return "away" if room.members[name].has_left else "sitting_out"
    if not seat.chips:
        return "broke"
    return "sitting_out" if seat.sitting_out else "waits" if seat.waits_for_big_blind else "seated"


def deal_of(public: Public, name: str) -> str:
    room = public.room
    ready = [s for s in public.staying.values() if s.is_bot or (s.chips and not s.sitting_out)]
    if tournament := room.game.tournament:
        if tournament.is_over or tournament.on_break or tournament.awaited or tournament.chop:
            return ""
        ready = room.game.seats  # Those who sit out are dealt in.
    if len(ready) < 2:
        return "short"
    if not moves.may_deal(room, name):
        return "" if room.game.has_started else "host"
    return "next" if room.game.has_started else "first"


def controls_of(public: Public, name: str, lang: str) -> Controls:
    room, tournament, stage = public.room, public.tournament, ""
    seats = public.staying
    is_seated = name in seats and not seats[name].sitting_out
    if tournament:
        stage = "running" if room.game.has_started else "waiting"
        stage = "over" if tournament.view.is_over else stage
        is_seated = is_seated and name not in tournament.places
    if name != room.host:
        return Controls(room.kind, is_seated, is_host=False, tournament=stage)
    return Controls(
        room.kind,
        is_seated,
        is_host=True,
        is_paused=room.paused,
        has_free_seat=len(seats) < MAX_ROOM_SEATS
        and (not tournament or tournament.view.takes_newcomers),
        seats=tuple((seat.name, seat.is_bot, seat.sitting_out) for seat in seats.values()),
        name=name,
        settings=tuple(as_fields(room.settings, lang).items()),
        room=f"/rooms/{room.id}",
        tournament=stage,
    )
