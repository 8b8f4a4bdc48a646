"""The bar at the foot of the screen: one's cards, and exactly what one may do now."""

from typing import Literal, NamedTuple

import ceelo_domain
from croupier_web.limits import MAX_ROOM_SEATS
from croupier_web.rooms import claims, moves
from croupier_web.rooms.games import PokerGame
from croupier_web.rooms.pages.poker_scene import OwnHand, PokerScene, own_hand
from croupier_web.rooms.pages.scenes import Public
from croupier_web.rooms.pages.stand_in import StandIn
from croupier_web.rooms.pages.tournament_scene import Entrant, entrant_of
from croupier_web.rooms.room import Claim, Room

# One who was removed is "returning" while they ask to come back.
SeatlessState = Literal["visitor", "asking", "returning"]
PlayerState = Literal["removed", "left", "broke", "sitting_out", "waits_for_big_blind", "seated"]
# Who can grant a request for a seat. With "nobody", the asker must wait until it is "free".
Giver = Literal["", "host", "player", "nobody", "free"]
# Which hand one may deal now, or else why one may not.
Deal = Literal["", "first", "next", "too_few_players", "host_deals"]


class Dock(NamedTuple):
    kind: str
    state: SeatlessState | PlayerState
    name: str = ""
    was_refused: bool = False  # One's latest request for that name's seat.

    # For one who has no seat:
    code: str = ""  # Of their request.
    giver: Giver = ""
    is_entry_closed: bool = False
    next_room: str = ""

    # For a player:
    hand: OwnHand | None = None
    dice_turn: ceelo_domain.Turn | None = None
    # Set at one's own turn, so that two turns in a row get new buttons even if they look alike.
    play: int = 0
    has_missed_blinds: bool = False
    is_paused: bool = False
    is_host: bool = False
    may_add_bot: bool = False
    deal: Deal = ""
    claims: tuple[tuple[str, str, bool], ...] = ()  # Each name, code, and whether it is a return.
    stand_in: StandIn | None = None
    entrant: Entrant | None = None
    grades: str = ""  # The address of one's grades, from the end of a hand to the next deal.


def seatless_dock(public: Public, token_hash: str | None, claim: Claim | None) -> Dock:
    room, tournament = public.room, public.tournament
    if claim:
        return Dock(
            room.kind,
            "returning" if room.members[claim.name].removed else "asking",
            claim.name,
            code="" if room.is_return(claim) else claim.code,
            giver=giver_of(room, claim),
        )
    refused = next((each.name for each in room.refused if each.token_hash == token_hash), "")
    return Dock(
        room.kind,
        "visitor",
        refused,
        was_refused=bool(refused),
        is_entry_closed=bool(tournament and not tournament.view.takes_newcomers),
        next_room=room.next_room,
    )


def giver_of(room: Room, claim: Claim) -> Giver:
    if claims.has_nobody_to_ask(room, claim):
        return "free" if room.host_is_silent else "nobody"
    return "player" if claim.name == room.host else "host"


def player_dock(public: Public, name: str, lang: str) -> Dock:
    room, scene, tournament = public.room, public.scene, public.tournament
    turn, hand, dice_turn, has_missed_blinds = room.game.turn, None, None, False
    if isinstance(scene, PokerScene) and isinstance(room.game, PokerGame):
        hand = own_hand(scene, name, () if room.hides_cards(name) else room.game.table.cards(name))
        has_missed_blinds = any(p.missed_blinds for p in scene.view.players if p.name == name)
    elif not isinstance(scene, PokerScene) and turn == name:
        dice_turn = scene.table.turn
    has_played = hand and not (turn or public.is_dealing or room.hides_cards(name))
    entrant = tournament and entrant_of(room, tournament, name, lang)
    if entrant and entrant.state in ("voting", "agreed", "over"):
        hand = None  # The last hand's cards no longer matter.
    return Dock(
        room.kind,
        "seated" if hand and public.is_dealing else state_of(public, name),
        name,
        was_refused=any(each.name == name and room.is_return(each) for each in room.refused),
        hand=hand,
        dice_turn=dice_turn,
        play=room.plays if turn == name else 0,
        has_missed_blinds=has_missed_blinds,
        is_paused=room.paused,
        is_host=name == room.host,
        may_add_bot=name == room.host and len(public.staying) < MAX_ROOM_SEATS,
        deal="" if turn or public.is_dealing else deal_of(public, name),
        claims=tuple((c.name, c.code, room.is_return(c)) for c in claims.claims_for(room, name)),
        entrant=entrant,
        grades=f"/rooms/{room.id}/hands/{room.game.hands_finished}?coach=1" if has_played else "",
    )


def state_of(public: Public, name: str) -> PlayerState:
    member, seat = public.room.members[name], public.staying.get(name)
    if member.removed:
        return "removed"
    if seat is None:
        # In a room of the first schema, one who sits out at dice has no seat.
        return "left" if member.has_left else "sitting_out"
    if not seat.chips:
        return "broke"
    if seat.sitting_out:
        return "sitting_out"
    return "waits_for_big_blind" if seat.waits_for_big_blind else "seated"


def deal_of(public: Public, name: str) -> Deal:
    room = public.room
    ready = [s for s in public.staying.values() if s.is_bot or (s.chips and not s.sitting_out)]
    if public.tournament:
        view = public.tournament.view
        if view.is_over or view.on_break or view.awaited or view.chop:
            return ""
        ready = room.game.seats  # Those who sit out are dealt in.
    if len(ready) < 2:
        return "too_few_players"
    if not moves.may_deal(room, name):
        return "" if room.game.has_started else "host_deals"
    return "next" if room.game.has_started else "first"
