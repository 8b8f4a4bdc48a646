"""The panels below the table: the host's jobs, sitting out and leaving."""

from typing import Literal, NamedTuple

from croupier_web.limits import MAX_ROOM_SEATS
from croupier_web.rooms.pages.forms import as_fields
from croupier_web.rooms.pages.scenes import Public

Stage = Literal["", "waiting", "running", "break", "over"]  # Blank if there is no tournament.


class Controls(NamedTuple):
    kind: str
    is_seated: bool
    stage: Stage
    # The rest is for the host alone.
    is_host: bool = False
    is_paused: bool = False
    has_free_seat: bool = False
    seats: tuple[tuple[str, bool, bool], ...] = ()  # Each name, whether a bot's, and sitting out.
    name: str = ""
    settings: tuple[tuple[str, str], ...] = ()
    room_id: str = ""


def controls_of(public: Public, name: str, lang: str) -> Controls:
    room, tournament, seats = public.room, public.tournament, public.staying
    is_out = tournament is not None and name in tournament.places
    is_seated = name in seats and not seats[name].sitting_out and not is_out
    if name != room.host:
        return Controls(room.kind, is_seated, stage_of(public))
    takes_newcomers = not tournament or tournament.view.takes_newcomers
    return Controls(
        room.kind,
        is_seated,
        stage_of(public),
        is_host=True,
        is_paused=room.paused,
        has_free_seat=takes_newcomers and len(seats) < MAX_ROOM_SEATS,
        seats=tuple((seat.name, seat.is_bot, seat.sitting_out) for seat in seats.values()),
        name=name,
        settings=tuple(as_fields(room.settings, lang).items()),
        room_id=room.id,
    )


def stage_of(public: Public) -> Stage:
    if not public.tournament:
        return ""
    if public.tournament.view.is_over:
        return "over"
    if public.tournament.view.on_break:
        return "break"
    return "running" if public.room.game.has_started else "waiting"
