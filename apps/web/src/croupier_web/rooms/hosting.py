"""What the host may do to a room."""

from http import HTTPStatus
from typing import Literal, assert_never

from pydantic import Field

from croupier_web.http.api import Arguments
from croupier_web.http.errors import RequestError
from croupier_web.rooms import moves, seating
from croupier_web.rooms.room import Room
from croupier_web.rooms.settings import Settings, WrittenAmount, read_amount

Action = Literal[
    "change",
    "add_chips",
    "add_bot",
    "remove",
    "hand_over",
    "pause",
    "resume",
    "time_out",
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


def carry_out(room: Room, caller: str, asked: HostAction) -> None:
    if asked.action not in ("give_seat", "refuse_seat"):
        check_host(room, caller)
    match asked.action:
        case "change":
            change(room, asked.settings)
        case "add_chips":
            chips = room.buy_in if asked.chips is None else read_amount(asked.chips)
            room.log_events(room.game.add_chips(room.seat_named(asked.name).name, chips))
        case "add_bot":
            seating.add_bot(room)
        case "remove":
            remove(room, room.seat_named(asked.name).name)
        case "hand_over":
            hand_over(room, room.seat_named(asked.name).name)
        case "pause":
            room.paused = True
            room.announce("The game is paused")
        case "resume":
            room.paused = False
            room.announce("The game goes on")
        case "time_out":
            moves.time_out(room)
        case "give_seat" | "refuse_seat":
            seating.answer_claim(room, caller, asked.code, grant=asked.action == "give_seat")
        case _:
            assert_never(asked.action)


def change(room: Room, changes: Settings) -> None:
    before, room.settings = room.settings, room.settings.updated(changes, room.kind)
    room.log_events(room.game.change(room.settings))
    clock = room.settings.clock
    if clock not in (0, before.clock):
        room.announce("Each player now has %(seconds)s seconds to move", seconds=clock)
    elif clock != before.clock:
        room.announce("The clock is off")


def remove(room: Room, name: str) -> None:
    if name == room.host:
        raise RequestError("the host cannot be removed: leave instead", argument="name")
    if not room.seat_named(name).leaving:
        room.log_events(room.game.table.leave(name))
    if name in room.members:
        room.update(name, removed=True, has_left=True)


def hand_over(room: Room, name: str) -> None:
    if name not in room.members or room.members[name].has_left:
        raise RequestError("the host must be a person at the table", argument="name")
    seating.hand_over(room, name)
