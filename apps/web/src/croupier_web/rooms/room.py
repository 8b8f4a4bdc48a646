"""A room at one version: its game, who holds each seat, and how it is saved.

A room that has been published never changes. Each change is made to a `draft`.
"""

import json
import time
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from croupier_web.http.errors import REFUSALS, RequestError, quote
from croupier_web.rooms.games import GAMES, Game, PokerGame, Seat
from croupier_web.rooms.log import LINES_KEPT, Events, Line, Log, Notice
from croupier_web.rooms.migration import upgrade_from_version_1
from croupier_web.rooms.names import read_name
from croupier_web.rooms.settings import Amount, Settings, read_amount

FORMAT = 3  # Of a saved room. The first had no number. Before 3, a member was saved as an object.


class Member(NamedTuple):
    """A person who has sat in the room. The name stays theirs, even after they leave.

    It is saved as a row, since thousands may be saved with each move: add any field at the end.
    """

    name: str
    token_hash: str
    removed: bool = False
    has_left: bool = False
    missed_turns: int = 0  # In a row.
    hidden_hands: int = 0  # The holder of the token is not shown their cards up to this hand.


class Claim(NamedTuple):
    """A request to be given a seat again. The asker sees `code`, and tells it to the host.

    One who was removed, and asks to come back, still has the seat's own token.
    """

    name: str
    token_hash: str
    code: str


@dataclass
class Room:
    id: str
    kind: str
    settings: Settings
    game: Game
    host: str
    version: int = 0
    plays: int = 0  # Deals and moves so far. A player's clock starts afresh after each.
    paused: bool = False
    members: dict[str, Member] = field(default_factory=dict)
    claims: tuple[Claim, ...] = ()
    refused: tuple[Claim, ...] = ()  # The latest, so that their askers can be told. Not saved.
    # These two are not saved, and they change without a new version. See `absence`.
    host_is_silent: bool = False
    host_is_idle: bool = False
    # Whoever opened the room, or was handed the role by its owner. Taking the role from an absent
    # host makes nobody the owner, and there is none once another player has given their seat away.
    owner: str = ""
    next_room: str = ""  # Where a tournament that is over is being played again.
    # When this version was made, by `time.monotonic()`. A level's clock has been run up to then.
    made_at: float = field(default_factory=time.monotonic)
    log: Log = ()
    news: Log = ()  # The lines that this version added to the log.

    def draft(self) -> Self:
        """Return the next version, to make a change in."""
        game, members = self.game.copy(), dict(self.members)
        draft = replace(self, version=self.version + 1, game=game, members=members, news=())
        draft.made_at = time.monotonic()
        if self.settings.is_tournament and isinstance(game, PokerGame) and not self.paused:
            draft.log_events(game.table.pass_time(draft.made_at - self.made_at))
        return draft

    @property
    def stack(self) -> Amount:
        """The chips that each player sits down with."""
        return read_amount(self.settings.chips)

    @property
    def host_is_away(self) -> bool:
        return self.host_is_silent or self.host_is_idle

    def holder_of(self, token_hash: str | None) -> str | None:
        members = self.members.values()
        return next((each.name for each in members if each.token_hash == token_hash), None)

    def claim_of(self, token_hash: str | None) -> Claim | None:
        return next((claim for claim in self.claims if claim.token_hash == token_hash), None)

    def is_return(self, claim: Claim) -> bool:
        return self.members[claim.name].token_hash == claim.token_hash

    def hides_cards(self, name: str | None, hand: int | None = None) -> bool:
        """Whether a player is kept from their own cards in that hand, or else in the latest."""
        if name is None or not isinstance(self.game, PokerGame):
            return False
        return 0 < (hand or self.game.table.hand_number) <= self.members[name].hidden_hands

    def member_named(self, name: str) -> Member | None:
        """Return whoever has this name, or one that could be taken for it."""
        try:
            return self.members.get(self.game.table.name_like(read_name(name)) or "")
        except REFUSALS:  # It is no name at all.
            return None

    def seat_of(self, name: str | None) -> Seat | None:
        return next((seat for seat in self.game.seats if seat.name == name), None)

    def seat_named(self, name: str) -> Seat:
        if seat := self.seat_of(self.game.table.name_like(read_name(name))):
            return seat
        raise RequestError("%(given)s is not at the table", argument="name", given=quote(name))

    def update(self, name: str, **changes: object) -> None:
        self.members[name] = self.members[name]._replace(**changes)  # type: ignore[arg-type]

    def log_events(self, events: Events) -> None:
        first = self.log[-1].number + 1 if self.log else 1
        lines = tuple(Line(number, event) for number, event in enumerate(events, first))
        self.log, self.news = (self.log + lines)[-LINES_KEPT:], self.news + lines

    def announce(self, message: str, /, **values: object) -> None:
        self.log_events([Notice(message, values)])

    def to_json(self) -> str:
        """Save the room. The text holds hidden cards, so it never leaves the server."""
        return json.dumps(
            {
                "format": FORMAT,
                "kind": self.kind,
                "settings": self.settings.model_dump(),
                "game": self.game.save(),
                "host": self.host,
                "paused": self.paused,
                "owner": self.owner,
                "next_room": self.next_room,
                "members": list(self.members.values()),
                "claims": [claim._asdict() for claim in self.claims],
            }
        )

    @classmethod
    def from_json(cls, room_id: str, version: int, text: str) -> Self:
        saved = json.loads(text)
        if "format" not in saved:
            upgrade_from_version_1(saved)
        settings = Settings(**saved["settings"])
        game = GAMES[saved["kind"]].load(saved["game"])
        room = cls(room_id, saved["kind"], settings, game, saved["host"], version)
        room.paused, room.owner = saved["paused"], saved.get("owner", room.host)
        room.next_room = saved.get("next_room", "")
        members = (Member(**m) if isinstance(m, dict) else Member(*m) for m in saved["members"])
        room.members = {member.name: member for member in members}
        room.claims = tuple(Claim(**claim) for claim in saved["claims"])
        room.log_events(game.recent_events())
        return room
