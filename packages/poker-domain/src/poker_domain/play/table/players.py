"""Who is at a table, and who has been."""

from __future__ import annotations

import json
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any

from poker_domain.base.checks import whole_number
from poker_domain.base.errors import ArgumentError, Location, TableError, quote
from poker_domain.base.lookalikes import NameIndex, name_key
from poker_domain.base.money import Amount, read_amount, sum_amounts
from poker_domain.base.names import check_new_name
from poker_domain.base.plain_text import printable
from poker_domain.base.record import Record
from poker_domain.limits import MAX_CHIPS, MAX_LEDGER_NAMES, MAX_NAME_LENGTH, MAX_PLAYERS
from poker_domain.play.copying import copy_with_containers
from poker_domain.play.habits import Habits

CUSTOM_BOT = "custom"
CHIPS = Location("chips")


@dataclass(frozen=True)
class Player(Record):
    name: str
    seat: int | None  # The place at the table, clockwise from 0. None once the player has left.
    chips: Amount  # During a hand, what the player had before it.
    bought_in: Amount
    cashed_out: Amount = 0  # What the player took away on leaving.
    bot: str | None = None  # A built-in bot's name, or "custom" for a function.
    sitting_out: bool = False
    leaving: bool = False  # Has asked to leave, and goes when the hand is over.
    place: int | None = None  # The finishing place in a tournament.
    habits: Habits = field(default_factory=Habits)
    missed_blinds: tuple[str, ...] = ()  # Kinds of forced bet, to be posted on coming back.
    last_seat: int | None = None  # Where the player was last dealt in, or else first sat down.
    waits_for_big_blind: bool = False  # Is back, but is not dealt in before then.


class Roster:
    """Everyone who has sat at the table, in the order of their arrival.

    Play goes through only those who are seated, so it is no slower after thousands of visitors.
    """

    def __init__(self) -> None:
        self.by_name: dict[str, Player] = {}  # Names that differ only in case are one name.
        self.bought_in: Amount = 0  # By all of them.
        self._by_seat: dict[int, Player] = {}
        self._may_miss_blinds: dict[str, Player] = {}
        self._written: dict[str, str] = {}
        self._changed: set[str] = set()
        self._index: NameIndex | None = None  # Made when it is first needed.

    def __iter__(self) -> Iterator[Player]:
        return iter(self.by_name.values())

    def copy(self) -> Roster:
        twin = copy_with_containers(self)
        twin._index = copy(self._index)
        return twin

    def seated(self) -> list[Player]:
        """List those who are at the table, clockwise."""
        return [self._by_seat[seat] for seat in sorted(self._by_seat)]

    def may_miss_blinds(self) -> list[Player]:
        """List those who are at the table, and those who left and have a blind yet to miss."""
        return list(self._may_miss_blinds.values())

    def to_json(self) -> str:
        """Write the list of players. Only those who have changed are written afresh."""
        while self._changed:
            key = self._changed.pop()
            self._written[key] = json.dumps(self.by_name[key].to_dict())
        return f"[{', '.join(self._written.values())}]"

    @property
    def index(self) -> NameIndex:
        self._index = self._index or NameIndex(player.name for player in self)
        return self._index

    def named(self, name: str) -> Player | None:
        """Return whoever has this name, in any letter case or Unicode form."""
        if name.casefold() not in self.by_name:
            like = self.index.like(name)
            name = like if like and name_key(like) == name_key(name) else name
        return self.by_name.get(name.casefold())

    def find(self, name: str, *, may_have_left: bool = False) -> Player:
        player = self.named(read_name(name))
        if player is None or (player.seat is None and not may_have_left):
            raise TableError("not_at_table", argument="name", given=quote(name))
        return player

    def update(self, player: Player, **changes: Any) -> Player:
        key, changed = player.name.casefold(), replace(player, **changes) if changes else player
        before = self.by_name.get(key)
        if before is None and self._index:
            self._index.add(changed.name)
        if (bought := before.bought_in if before else 0) != changed.bought_in:
            self.bought_in = sum_amounts([self.bought_in, changed.bought_in], less=[bought])
        self.by_name[key] = self._may_miss_blinds[key] = changed
        self._written.setdefault(key, "")
        self._changed.add(key)
        if before and before.seat is not None:
            del self._by_seat[before.seat]
        if changed.seat is not None:
            self._by_seat[changed.seat] = changed
        elif changed.last_seat is None or "big_blind" in changed.missed_blinds:
            del self._may_miss_blinds[key]
        return changed

    def add(self, name: str, chips: Amount, bot: str | None, seat: int | None) -> Player:
        """Seat a player. One who comes back keeps their ledger line, and their seat if free."""
        name = read_name(name)
        if (player := self.named(name)) is None:
            check_new_name(name, self.index, Location("name"))
            if printable(name) != name:
                raise ArgumentError("hidden_in_name", argument="name", given=quote(name))
            if len(self.by_name) >= MAX_LEDGER_NAMES:
                raise TableError("ledger_full", argument="name", limit=MAX_LEDGER_NAMES)
            player = Player(name, None, 0, 0)
        if player.seat is not None:
            raise TableError("name_taken", argument="name", given=quote(name))
        taken = self._by_seat.keys()
        if seat is None:
            free = set(range(MAX_PLAYERS)) - taken
            seat = player.last_seat if player.last_seat in free else min(free)
        elif whole_number(seat, Location("seat"), 0, MAX_PLAYERS - 1) in taken:
            raise TableError("seat_taken", argument="seat", seat=seat)
        last_seat = int(seat) if player.last_seat is None else player.last_seat
        return self.buy(
            replace(
                player, seat=int(seat), bot=bot, last_seat=last_seat, waits_for_big_blind=False
            ),
            chips,
        )

    def buy(self, player: Player, chips: Amount) -> Player:
        if not (chips := read_amount(chips, CHIPS)):
            raise CHIPS.error(ArgumentError, "no_chips")
        if sum_amounts([chips, self.bought_in]) > MAX_CHIPS:
            raise CHIPS.error(TableError, "too_many_chips", limit=MAX_CHIPS)
        return self.update(
            player,
            chips=sum_amounts([player.chips, chips]),
            bought_in=sum_amounts([player.bought_in, chips]),
        )

    def cash_out(self, player: Player) -> None:
        taken = sum_amounts([player.cashed_out, player.chips])
        self.update(player, seat=None, chips=0, cashed_out=taken, sitting_out=False, leaving=False)


def read_name(name: object) -> str:
    if isinstance(name, str) and len(name) <= MAX_NAME_LENGTH and name.split():
        return " ".join(name.split())
    raise ArgumentError("not_a_name", argument="name", given=quote(name), limit=MAX_NAME_LENGTH)
