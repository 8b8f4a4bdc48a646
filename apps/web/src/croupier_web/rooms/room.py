"""A room at one version: its game, who holds each seat, and how it is saved.

A room that has been published never changes. Each change is made to a `draft`.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self, cast

from croupier_web.http.errors import RequestError, quote
from croupier_web.rooms.ceelo_game import CeeloGame
from croupier_web.rooms.game import Events, Game, Ledger, Seat
from croupier_web.rooms.log import LINES_KEPT, Line, Log, Notice
from croupier_web.rooms.names import name_key
from croupier_web.rooms.poker_game import PokerGame
from croupier_web.rooms.settings import Amount, Settings, read_amount, written_amount

GAMES: dict[str, type[Game]] = {"poker": PokerGame, "ceelo": CeeloGame}


class Member(NamedTuple):
    """A person who has sat in the room. The name stays theirs, even after they leave."""

    name: str
    token_hash: str
    removed: bool = False
    has_left: bool = False  # At dice, one who only sits out has no seat either.
    missed_turns: int = 0  # In a row.
    brought_back: Amount = 0  # Of the chips that they took away, those that they came back with.


class Claim(NamedTuple):
    """A request to be given a seat again. The asker sees `code`, and tells it to the host."""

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
    log: Log = ()
    news: Log = ()  # The lines that this version added to the log.

    def draft(self) -> Self:
        """Return the next version, to make a change in."""
        game, members = self.game.copy(), dict(self.members)
        return replace(self, version=self.version + 1, game=game, members=members, news=())

    @property
    def buy_in(self) -> Amount:
        return read_amount(self.settings.chips)

    def holder_of(self, token_hash: str | None) -> str | None:
        members = self.members.values()
        return next((each.name for each in members if each.token_hash == token_hash), None)

    def claim_of(self, token_hash: str | None) -> Claim | None:
        return next((claim for claim in self.claims if claim.token_hash == token_hash), None)

    def member_named(self, name: str) -> Member | None:
        key = name_key(name)
        return next((each for each in self.members.values() if name_key(each.name) == key), None)

    def seat_of(self, name: str | None) -> Seat | None:
        return next((seat for seat in self.game.seats if seat.name == name), None)

    def seat_named(self, name: str) -> Seat:
        for seat in self.game.seats:
            if name_key(seat.name) == name_key(name):
                return seat
        raise RequestError("%(given)s is not at the table", argument="name", given=quote(name))

    def ledger(self) -> Ledger:
        """The table counts chips that come back with a player as bought again. This does not."""
        ledger: Any = self.game.ledger()  # The games' records differ only in their sentences.
        entries = []
        for entry in ledger.entries:
            again = self.members[entry.name].brought_back if entry.name in self.members else 0
            bought_in, chips = entry.bought_in - again, entry.chips - again
            entries.append(type(entry)(entry.name, bought_in, chips, entry.net))
        return cast(Ledger, type(ledger)(tuple(entries), ledger.payments))

    def update(self, name: str, **changes: object) -> None:
        self.members[name] = self.members[name]._replace(**changes)  # type: ignore[arg-type]

    def tell(self, events: Events) -> None:
        first = self.log[-1].number + 1 if self.log else 1
        lines = tuple(Line(number, event) for number, event in enumerate(events, first))
        self.log, self.news = (self.log + lines)[-LINES_KEPT:], self.news + lines

    def announce(self, word: Callable[[str], str]) -> None:
        self.tell([Notice(word)])

    def to_json(self) -> str:
        """Save the room. The text holds hidden cards, so it never leaves the server."""
        members = [
            member._asdict() | {"brought_back": written_amount(member.brought_back)}
            for member in self.members.values()
        ]
        return json.dumps(
            {
                "kind": self.kind,
                "settings": self.settings.model_dump(),
                "game": self.game.save(),
                "host": self.host,
                "paused": self.paused,
                "members": members,
                "claims": [claim._asdict() for claim in self.claims],
            }
        )

    @classmethod
    def from_json(cls, room_id: str, version: int, text: str) -> Self:
        saved = json.loads(text)
        settings = Settings(**saved["settings"])
        game = GAMES[saved["kind"]].load(saved["game"], settings)
        room = cls(room_id, saved["kind"], settings, game, saved["host"], version)
        room.paused = saved["paused"]
        for member in saved["members"]:
            member["brought_back"] = read_amount(member["brought_back"])
            room.members[member["name"]] = Member(**member)
        room.claims = tuple(Claim(**claim) for claim in saved["claims"])
        room.tell(game.recent_events())
        return room
