"""What the host may do to a room, and what the others may do while the host is away."""

from http import HTTPStatus
from typing import Literal, assert_never

from pydantic import Field

from croupier_web.http.api import Arguments
from croupier_web.http.errors import RequestError
from croupier_web.rooms import claims, moves, seating, tournaments
from croupier_web.rooms.log import Chips
from croupier_web.rooms.room import Room
from croupier_web.rooms.settings import Amount, Settings, WrittenAmount, read_amount

Action = Literal[
    "change",
    "add_chips",
    "add_bot",
    "remove",
    "hand_over",
    "pause",
    "resume",
    "time_out",
    "next_level",
    "give_seat",
    "refuse_seat",
]


class HostAction(Arguments):
    version: int
    action: Action
    name: str = Field("", description="The player, for `add_chips`, `remove` and `hand_over`.")
    chips: WrittenAmount | None = Field(None, description="For `add_chips`; by default a buy-in.")
    code: str = Field("", description="The request's, for `give_seat` and `refuse_seat`.")
    settings: Settings = Field(Settings(), description="For `change`: only those that change.")


def check_host(room: Room, caller: str) -> None:
    if caller != room.host:
        raise RequestError(
            "only the host, %(name)s, may do that", status=HTTPStatus.FORBIDDEN, name=room.host
        )


def check_may_delete(room: Room, caller: str) -> None:
    """Otherwise whoever owes could wait for the host to be away, and erase the ledger."""
    check_host(room, caller)
    ledger = room.game.table.ledger()
    if caller != room.owner and any(entry.net for entry in ledger.entries):
        raise RequestError(
            "a host who took the role cannot delete a room in which someone still owes",
            status=HTTPStatus.FORBIDDEN,
        )


def carry_out(room: Room, caller: str, asked: HostAction, *, host_is_connected: bool) -> None:
    if not is_open_to_guest(room, caller, asked):
        check_host(room, caller)
    match asked.action:
        case "change":
            change(room, asked.settings)
        case "add_chips":
            chips = room.stack if asked.chips is None else read_amount(asked.chips)
            add_chips(room, room.seat_named(asked.name).name, chips)
        case "add_bot":
            seating.add_bot(room)
        case "remove":
            remove(room, room.seat_named(asked.name).name)
        case "hand_over":
            hand_over(room, caller, room.seat_named(asked.name).name)
        case "pause":
            room.paused = True
            room.announce("%(by)s pauses the game", by=caller)
        case "resume":
            room.paused = False
            room.announce("%(by)s resumes the game", by=caller)
        case "time_out":
            moves.time_out(room, caller)
        case "next_level":
            tournaments.next_level(room, caller)
        case "give_seat" | "refuse_seat":
            grant = asked.action == "give_seat"
            claims.answer(
                room, caller, asked.code, grant=grant, host_is_connected=host_is_connected
            )
        case _:
            assert_never(asked.action)


def is_open_to_guest(room: Room, caller: str, asked: HostAction) -> bool:
    if asked.action in ("give_seat", "refuse_seat"):
        return True
    is_hosts_move = asked.action == "time_out" and moves.awaited_player(room) == room.host
    return may_stand_in(room, caller) and (is_hosts_move or asked.action in ("resume", "hand_over"))


def may_stand_in(room: Room, name: str) -> bool:
    """Anyone at the table may move for a host who is away, end their pause, or take the role."""
    return room.host_is_away and name != room.host and not room.members[name].has_left


def change(room: Room, changes: Settings) -> None:
    before, room.settings = room.settings, room.settings.updated(changes, room.kind)
    by, clock = room.host, room.settings.clock
    if before.is_tournament or room.settings.is_tournament:
        events = tournaments.change(room, before)
    else:
        events = room.game.change(room.settings)
    if events:
        room.announce("%(by)s changes the game. %(change)s", by=by, change=events[0])
        room.log_events(events[1:])
    if room.stack != read_amount(before.chips) and not room.settings.is_tournament:
        room.announce("%(by)s sets the buy-in to %(chips)s", by=by, chips=Chips(room.stack))
    if clock not in (0, before.clock):
        room.announce("%(by)s gives each player %(seconds)s seconds to move", by=by, seconds=clock)
    elif clock != before.clock:
        room.announce("%(by)s turns the clock off", by=by)


def add_chips(room: Room, name: str, chips: Amount) -> None:
    if room.settings.is_tournament:
        raise RequestError(
            "in a tournament the host adds no chips: players get more only by a rebuy",
            argument="action",
        )
    # The table's first event would say that the player added them.
    _, *events = room.game.add_chips(name, chips)
    room.announce(
        "%(by)s adds %(chips)s to %(name)s’s chips", by=room.host, name=name, chips=Chips(chips)
    )
    room.log_events(events)


def remove(room: Room, name: str) -> None:
    if name == room.host:
        raise RequestError("the host cannot be removed: leave instead", argument="name")
    room.announce("%(by)s removes %(name)s from the table", by=room.host, name=name)
    if not room.seat_named(name).leaving:
        room.log_events(room.game.table.leave(name))
    if name in room.members:
        room.update(name, removed=True, has_left=True)


def hand_over(room: Room, caller: str, name: str) -> None:
    if name not in room.members or room.members[name].has_left:
        raise RequestError("the host must be a person at the table", argument="name")
    if caller == room.host:
        seating.hand_over(room, name)
    elif name != room.host:
        room.announce(
            "%(name)s is now the host, since %(host)s is away", by=caller, name=name, host=room.host
        )
        room.host = name
