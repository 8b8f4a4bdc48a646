"""Sitting down. Each function changes a draft."""

from collections.abc import Callable
from functools import partial
from itertools import count

from croupier_web.http.api import renamed
from croupier_web.http.errors import RequestError, quote
from croupier_web.limits import MAX_ROOM_NAMES, MAX_ROOM_SEATS
from croupier_web.rooms.games import GAMES, Seat
from croupier_web.rooms.log import Events
from croupier_web.rooms.names import read_name
from croupier_web.rooms.room import Member, Room
from croupier_web.rooms.settings import Settings
from croupier_web.rooms.tokens import hashed, new_room_id
from poker_domain import TableError


def new_room(kind: str, host: str, token: str, settings: Settings, bots: int) -> Room:
    if not 0 <= bots < MAX_ROOM_SEATS:
        raise RequestError(
            "a room seats from 0 to %(most)s bots beside its host",
            argument="bots",
            most=MAX_ROOM_SEATS - 1,
        )
    settings = Settings.for_new_room(settings, kind)
    room = Room(new_room_id(), kind, settings, GAMES[kind].new(settings), read_name(host))
    room.owner = room.host
    join(room, host, token)
    with renamed(name="bots"):
        for _ in range(bots):
            add_bot(room)
    return room


def join(room: Room, given: str, token: str) -> None:
    name = read_name(given)
    if taken := room.game.table.name_like(name):
        raise RequestError(
            "%(given)s is already a name in this room: choose another",
            argument="name",
            given=quote(taken),
        )
    if len(room.members) >= MAX_ROOM_NAMES:
        raise RequestError(
            "%(limit)s people have sat in this room, which is the most: open a new one",
            argument="name",
            limit=MAX_ROOM_NAMES,
        )
    room.members[name] = Member(name, hashed(token))
    sit_down(room, name)


def staying(room: Room) -> list[Seat]:
    return [seat for seat in room.game.seats if not seat.leaving]


def sit_down(room: Room, name: str) -> None:
    """Seat a person, with the chips that they left with if they did. A bot makes way for them."""
    take_seat: Callable[[], Events]
    table = room.game.table
    entries = table.ledger().entries if table.name_like(name) else ()
    if any(entry.name == name and entry.chips for entry in entries):
        take_seat = partial(room.game.table.rejoin, name)
    else:
        take_seat = partial(room.game.join, name, room.stack)
    if len(staying(room)) >= MAX_ROOM_SEATS and not remove_a_bot(room):
        raise no_free_seat()
    try:
        events = take_seat()
    except TableError:  # One deck may serve fewer players than the room seats.
        if not remove_a_bot(room):
            raise
        events = take_seat()
    room.log_events(events)
    note_arrival(room, name)


def note_arrival(room: Room, name: str) -> None:
    """A host who left with nobody to take the role passes it to the first who comes."""
    room.update(name, has_left=False, missed_turns=0)
    if room.members[room.host].has_left:
        hand_over(room, name)


def remove_a_bot(room: Room) -> bool:
    """In a tournament that has started, only a bot that is out gives up its seat."""
    is_playing = room.settings.is_tournament and room.game.has_started
    bots = [seat for seat in staying(room) if seat.is_bot and not (is_playing and seat.chips)]
    if bots:
        room.log_events(room.game.table.leave(bots[-1].name))
    return bool(bots)


def add_bot(room: Room) -> None:
    if len(staying(room)) >= MAX_ROOM_SEATS:
        raise no_free_seat()
    names = (f"Bot {number}" for number in count(1))
    name = next(each for each in names if not (room.member_named(each) or room.seat_of(each)))
    room.log_events(room.game.join(name, room.stack, is_bot=True))


def no_free_seat() -> RequestError:
    return RequestError("all %(limit)s seats are taken", argument="name", limit=MAX_ROOM_SEATS)


def hand_over(room: Room, name: str) -> None:
    room.announce("%(name)s is now the host", by=room.host, name=name)
    if room.owner == room.host:
        room.owner = name
    room.host = name
