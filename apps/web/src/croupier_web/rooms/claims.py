"""Asking for a seat again, and answering. The functions that act change a draft."""

import secrets
from http import HTTPStatus

from croupier_web.http.errors import RequestError, quote
from croupier_web.limits import MAX_CLAIMS
from croupier_web.rooms import moves, seating
from croupier_web.rooms.games import PokerGame
from croupier_web.rooms.names import read_name
from croupier_web.rooms.room import Claim, Room
from croupier_web.rooms.tokens import hashed


def ask_for_seat(room: Room, name: str, token: str) -> None:
    """Note that whoever holds `token` says that a seat is theirs."""
    member = room.member_named(read_name(name))
    if member is None:
        raise RequestError(
            "nobody called %(given)s has sat in this room", argument="name", given=quote(name)
        )
    add_claim(room, member.name, hashed(token))


def ask_to_return(room: Room, name: str) -> None:
    token_hash = room.members[name].token_hash
    if not room.claim_of(token_hash):
        add_claim(room, name, token_hash)


def add_claim(room: Room, name: str, token_hash: str) -> None:
    """The oldest request lapses."""
    codes = {f"{number:04}" for number in range(10_000)} - {claim.code for claim in room.claims}
    room.claims = (*room.claims, Claim(name, token_hash, secrets.choice(list(codes))))[-MAX_CLAIMS:]
    room.refused = tuple(claim for claim in room.refused if claim.token_hash != token_hash)


def claims_for(room: Room, name: str | None) -> tuple[Claim, ...]:
    """List the requests that a player may answer: the host's own seat is given by the others."""
    if name is None or room.members[name].removed:
        return ()
    return tuple(claim for claim in room.claims if room.host in (name, claim.name))


def answer(room: Room, name: str, code: str, *, grant: bool, host_is_connected: bool) -> None:
    claim = next((claim for claim in claims_for(room, name) if claim.code == code), None)
    if claim is None:
        raise RequestError(
            "no request that you may answer has the code %(given)s",
            status=HTTPStatus.FORBIDDEN,
            argument="code",
            given=quote(code),
        )
    if grant and name != room.host and host_is_connected:
        raise RequestError(
            "%(name)s is still at the table, so only they may give their seat",
            status=HTTPStatus.FORBIDDEN,
            name=room.host,
        )
    room.claims = tuple(other for other in room.claims if other != claim)
    if not grant:
        room.refused = (*room.refused, claim)[-MAX_CLAIMS:]
        room.announce("%(by)s refuses the request for %(name)s’s seat", by=name, name=claim.name)
    elif room.is_return(claim):
        room.update(claim.name, removed=False)
        room.announce("%(by)s lets %(name)s come back", by=name, name=claim.name)
        moves.sit_in(room, claim.name)
    else:
        room.announce("%(by)s gives %(name)s’s seat to a new device", by=name, name=claim.name)
        move_seat(room, claim, is_trusted=name == room.host == room.owner)


def has_nobody_to_ask(room: Room, claim: Claim) -> bool:
    """Whether this is for the seat of a host who has only bots for company."""
    people = {seat.name for seat in seating.staying(room) if not seat.is_bot}
    return claim.name == room.host and people <= {room.host}


def take_seat(room: Room, token_hash: str | None) -> None:
    """Grant one's own request, if there is nobody to ask and the seat's last device has gone."""
    claim = room.claim_of(token_hash)
    if not (claim and has_nobody_to_ask(room, claim) and room.host_is_silent):
        raise RequestError("this seat is not free to take", status=HTTPStatus.FORBIDDEN)
    room.claims = tuple(other for other in room.claims if other != claim)
    room.announce("%(by)s is back on a new device", by=claim.name)
    move_seat(room, claim, is_trusted=len(room.members) == 1)  # Nobody else has ever sat here.


def move_seat(room: Room, claim: Claim, *, is_trusted: bool) -> None:
    """Whoever gives a seat could give it to a second device of their own, to look at its cards.

    The players trust the room's owner with that. A seat that anyone else gives shows no card that
    was already dealt.
    """
    room.update(claim.name, token_hash=claim.token_hash, removed=False)
    if is_trusted:
        return
    if claim.name == room.owner:
        room.owner = ""
    if isinstance(room.game, PokerGame):
        room.update(claim.name, hidden_hands=room.game.table.hand_number)
