"""A player's moves, and those that the room makes for bots and for the absent."""

from http import HTTPStatus

from croupier_web.http.errors import RequestError
from croupier_web.rooms import seating
from croupier_web.rooms.games import CeeloGame, Seat
from croupier_web.rooms.log import Events
from croupier_web.rooms.room import Room

# After so many in a row, the player sits out, so that the others need not wait at every hand.
MOST_MISSED_TURNS = 2


def make_move(room: Room, name: str, move: str, lang: str) -> None:
    """Make one of the room's own moves, or else pass the text to the game."""
    words = " ".join(move.lower().split())
    if words in ROOM_MOVES:
        ROOM_MOVES[words](room, name)
        return
    check_running(room)
    play(room, room.game.act(name, move, lang))
    room.update(name, missed_turns=0)


def play(room: Room, events: Events) -> None:
    room.plays += 1
    room.log_events(events)


def check_running(room: Room) -> None:
    if room.paused:
        raise RequestError("the host has paused the game", argument="move")


def own_seat(room: Room, name: str) -> Seat:
    if seat := room.seat_of(name):
        return seat
    raise RequestError("you have left the table: sit in first", argument="move")


def may_deal(room: Room, name: str) -> bool:
    """The host deals the first hand. Anyone at the table may deal the next."""
    return name == room.host or (room.game.has_started and room.seat_of(name) is not None)


def deal(room: Room, name: str) -> None:
    if not may_deal(room, name):
        raise RequestError(
            "the host, %(name)s, deals",
            status=HTTPStatus.FORBIDDEN,
            argument="move",
            name=room.host,
        )
    check_running(room)
    was_stopped = room.game.turn is None
    for seat in room.game.seats:
        if seat.is_bot and not seat.chips:
            room.log_events(room.game.add_chips(seat.name, room.buy_in))
    # At dice, the bots' new chips are enough to set the game going again.
    play(room, () if was_stopped and room.game.turn else room.game.deal())


def sit_out(room: Room, name: str) -> None:
    if own_seat(room, name).sitting_out:
        raise RequestError("you are already sitting out", argument="move")
    room.log_events(room.game.table.sit_out(name))


def sit_in(room: Room, name: str) -> None:
    if room.members[name].removed:
        raise RequestError(
            "the host has removed you: ask for your seat again", status=HTTPStatus.FORBIDDEN
        )
    seat = room.seat_of(name)
    if seat is None:
        seating.sit_down(room, name)
    elif seat.sitting_out or seat.leaving:
        room.log_events(room.game.table.sit_in(name))
        seating.note_arrival(room, name)
    else:
        raise RequestError("you are already in the game", argument="move")


def leave(room: Room, name: str) -> None:
    """Get up with one's chips. A host who does passes the role on, if anyone is there."""
    room.log_events(room.game.table.leave(own_seat(room, name).name))
    room.update(name, has_left=True)
    people = [seat.name for seat in seating.staying(room) if not seat.is_bot]
    if name == room.host and people:
        seating.hand_over(room, people[0])


def rebuy(room: Room, name: str) -> None:
    if own_seat(room, name).chips:
        raise RequestError("you still have chips: ask the host for more", argument="move")
    room.log_events(room.game.add_chips(name, room.buy_in))


ROOM_MOVES = {"deal": deal, "sit out": sit_out, "sit in": sit_in, "leave": leave, "rebuy": rebuy}


def is_bots_turn(room: Room) -> bool:
    """Rounds of dice follow by themselves, so there the bots stop once no person can play."""
    seat = room.seat_of(room.game.turn)
    if room.paused or not (seat and seat.is_bot):
        return False
    return not (isinstance(room.game, CeeloGame) and room.game.table.only_computers)


def play_bot(room: Room) -> None:
    play(room, room.game.play_bot())


def time_out(room: Room) -> None:
    name = room.game.turn
    if name not in room.members:
        raise RequestError("nobody is being waited for", argument="action")
    check_running(room)
    room.announce("%(name)s is out of time", name=name)
    play(room, room.game.table.time_out())
    missed = room.members[name].missed_turns + 1
    room.update(name, missed_turns=missed)
    seat = room.seat_of(name)
    if missed >= MOST_MISSED_TURNS and seat and not (seat.sitting_out or seat.leaving):
        sit_out(room, name)
