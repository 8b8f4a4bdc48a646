"""A player's moves, and those that the room makes for bots and for the absent."""

from contextlib import suppress
from http import HTTPStatus

from ceelo_domain import CeeloError
from croupier_web.http.api import renamed
from croupier_web.http.errors import RequestError
from croupier_web.rooms import seating, tournaments
from croupier_web.rooms.games import CeeloGame, PokerGame, Seat
from croupier_web.rooms.log import Events
from croupier_web.rooms.room import Room

# After so many in a row, the player sits out, so that the others need not wait at every hand.
MOST_MISSED_TURNS = 2


def make_move(room: Room, name: str, move: str, lang: str) -> None:
    """Make one of the room's own moves, or else pass the text to the game."""
    words = plain_words(move)
    if words in ROOM_MOVES:
        ROOM_MOVES[words](room, name)
        return
    check_running(room)
    if must_discard_unseen(room, name):
        # Naming cards would tell which of them the seat holds.
        if words != "stand pat":
            raise RequestError(
                "your cards are hidden in this hand: stand pat, and the table chooses for you",
                argument="move",
            )
        play(room, room.game.time_out())
    else:
        play(room, room.game.act(name, move, lang))
    room.update(name, missed_turns=0)


def plain_words(move: str) -> str:
    return " ".join(move.lower().split())


def must_discard_unseen(room: Room, name: str) -> bool:
    turn = room.game.table.turn if isinstance(room.game, PokerGame) else None
    return bool(turn and turn.name == name and not turn.is_betting and room.hides_cards(name))


def play(room: Room, events: Events) -> None:
    room.plays += 1
    room.log_events(events)
    if isinstance(room.game, CeeloGame):  # Its rounds follow each other with no deal.
        with suppress(CeeloError):  # A bot that has bought the most that one may stays out.
            buy_in_for_bots(room)


def buy_in_for_bots(room: Room) -> None:
    for seat in room.game.seats:
        if seat.is_bot and not seat.chips:
            room.log_events(room.game.add_chips(seat.name, room.stack))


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
    if not room.settings.is_tournament:
        buy_in_for_bots(room)
    # At dice, the bots' new chips are enough to set the game going again.
    play(room, () if was_stopped and room.game.turn else room.game.deal())


def sit_out(room: Room, name: str) -> None:
    if own_seat(room, name).sitting_out:
        raise RequestError("you are already sitting out", argument="move")
    room.log_events(room.game.table.sit_out(name))


def check_not_removed(room: Room, name: str) -> None:
    if room.members[name].removed:
        raise RequestError(
            "the host has removed you: ask for your seat again", status=HTTPStatus.FORBIDDEN
        )


def sit_in(room: Room, name: str) -> None:
    check_not_removed(room, name)
    seat = room.seat_of(name)
    if seat is None:
        seating.sit_down(room, name)
    elif seat.sitting_out or seat.leaving or seat.waits_for_big_blind:
        room.log_events(room.game.table.sit_in(name))
        seating.note_arrival(room, name)
    else:
        raise RequestError("you are already in the game", argument="move")


def wait_for_big_blind(room: Room, name: str) -> None:
    """Come back as `sit_in` does, but without posting the blinds that one missed."""
    game, seat = room.game, room.seat_of(name)
    if not isinstance(game, PokerGame):
        raise RequestError("this game has no blinds", argument="move")
    if seat is None:
        sit_in(room, name)
    check_not_removed(room, name)
    room.log_events(game.table.sit_in(name, wait=True))
    seating.note_arrival(room, name)


def leave(room: Room, name: str) -> None:
    """Get up with one's chips. A host who does passes the role on, if anyone is there."""
    room.log_events(room.game.table.leave(own_seat(room, name).name))
    room.update(name, has_left=True)
    people = [seat.name for seat in seating.staying(room) if not seat.is_bot]
    if name == room.host and people:
        seating.hand_over(room, people[0])


def rebuy(room: Room, name: str) -> None:
    has_chips = own_seat(room, name).chips
    if room.settings.is_tournament:
        with renamed(chips="move", name="move"):
            room.log_events(tournaments.table_of(room).rebuy(name))
        room.update(name, missed_turns=0)
    elif has_chips:
        raise RequestError("you still have chips: ask the host for more", argument="move")
    else:
        room.log_events(room.game.add_chips(name, room.stack))


ROOM_MOVES = {
    "deal": deal,
    "sit out": sit_out,
    "sit in": sit_in,
    "wait": wait_for_big_blind,
    "leave": leave,
    "rebuy": rebuy,
}
ROOM_MOVES |= tournaments.MOVES
# These mean the same whatever was played since their player last saw the table.
SEAT_MOVES = ("sit out", "sit in", "wait", "leave", "rebuy")


def is_bots_turn(room: Room) -> bool:
    """Rounds of dice follow by themselves, so there the bots stop once no person can play."""
    seat = room.seat_of(room.game.turn)
    if room.paused or not (seat and seat.is_bot):
        return False
    return not (isinstance(room.game, CeeloGame) and room.game.table.only_computers)


def play_bot(room: Room) -> None:
    play(room, room.game.play_bot())


def awaited_player(room: Room) -> str | None:
    """Name whoever must move, or else must decide on a rebuy before a tournament can end."""
    if room.game.turn or not (tournament := room.game.tournament):
        return room.game.turn
    return next(iter(tournament.awaited), None)


def time_out(room: Room, by: str | None = None) -> None:
    """Move for whoever is waited for: at a player's request, or else when the clock runs out."""
    name = awaited_player(room)
    if name not in room.members:
        raise RequestError("nobody is being waited for", argument="action")
    check_running(room)
    if by and not room.game.turn:
        tournaments.decline_rebuy(room, name, by)
        return
    if by:
        room.announce("%(by)s moves for %(name)s", by=by, name=name)
    else:
        room.announce("%(name)s is out of time", name=name)
    play(room, room.game.time_out())
    missed = room.members[name].missed_turns + 1
    room.update(name, missed_turns=missed)
    seat = room.seat_of(name)
    if missed >= MOST_MISSED_TURNS and seat and not (seat.sitting_out or seat.leaving):
        sit_out(room, name)
