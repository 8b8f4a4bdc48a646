"""A table for stakes, driven a step at a time."""

import json
from collections.abc import Iterable, Sequence, Set
from typing import Any, Self

from ceelo_domain import saving
from ceelo_domain.chance import SplitMix64
from ceelo_domain.checks import (
    distinct_names,
    first_items,
    integer,
    name_key,
    read_list,
    whole_number,
)
from ceelo_domain.errors import CeeloError, TurnError
from ceelo_domain.events import Action, Event, Turn
from ceelo_domain.game import Game, Player
from ceelo_domain.limits import MAX_CHIPS, MAX_NAME_LENGTH, MAX_PLAYERS
from ceelo_domain.loading import load
from ceelo_domain.quoting import quote
from ceelo_domain.rounds import Round
from ceelo_domain.rules import Rules, read_rules
from ceelo_domain.throw import Throw, ThrowLike, read_throw

DEFAULT_CHIPS = 100


class Table:
    """Named players with play chips. `turn` says who must act, and each step returns its events.

    A player is given by name or by seat, from 0. `chips` is one amount for all, or one each.
    `computers` lists those of the players for whom `play_computers` acts. A refused step
    changes nothing.
    """

    def __init__(
        self,
        players: Iterable[str],
        rules: Rules | str = "one-throw",
        *,
        chips: int | Iterable[int] = DEFAULT_CHIPS,
        computers: Iterable[str | int] = (),
        seed: int | None = None,
    ) -> None:
        given = read_list(players, 2, MAX_PLAYERS, "players", argument="players")
        names = distinct_names(given, "players")
        automatic = read_computers(computers, names)
        seated = [
            Player(seat, names[seat], seat in automatic, amount, amount, rounds_won=0)
            for seat, amount in enumerate(read_chips(chips, len(names)))
        ]
        generator = None if seed is None else SplitMix64.seeded(seed)
        self._game = Game(read_rules(rules), seated, generator)

    @property
    def rules(self) -> Rules:
        return self._game.rules

    @property
    def players(self) -> tuple[Player, ...]:
        """Everyone, in seat order. A stake stays among its player's chips until the verdict."""
        return self._game.players

    @property
    def standings(self) -> tuple[Player, ...]:
        """Everyone, richest first."""
        return tuple(sorted(self.players, key=lambda player: -player.chips))

    @property
    def turn(self) -> Turn | None:
        """What the table awaits, or None once one player has all the chips."""
        return self._game.turn

    @property
    def banker(self) -> int | None:
        return self._game.round.banker

    @property
    def stakes(self) -> tuple[int, ...]:
        """Each seat's stake in this round, or 0."""
        return tuple(self._game.round.stakes)

    @property
    def throws(self) -> tuple[Throw | None, ...]:
        """Each seat's standing throw in this round, or None. A tie clears them."""
        return tuple(self._game.round.throws)

    @property
    def rounds_played(self) -> int:
        return self._game.rounds_played

    @property
    def history(self) -> tuple[Round, ...]:
        """The last `limits.HISTORY_LENGTH` rounds, oldest first."""
        return tuple(self._game.history)

    @property
    def winner(self) -> int | None:
        """The seat that has all the chips, if one has."""
        return self._game.winner

    @property
    def seeded(self) -> bool:
        """Whether the coming throws can be read from the saved table."""
        return self._game.generator is not None

    def stake(self, player: str | int, chips: int) -> tuple[Event, ...]:
        self._check_turn(player, "stake")
        return tuple(self._game.round.stake(chips))

    def throw(self, player: str | int, dice: ThrowLike | None = None) -> tuple[Event, ...]:
        """Roll for a player, or take the `dice` that they threw."""
        self._check_turn(player, "throw")
        throw = Throw.roll(self._game.generator) if dice is None else read_throw(dice, "dice")
        return (*self._game.round.throw(throw), *self._game.settle())

    def step(self) -> tuple[Event, ...]:
        """Act as a computer would for whoever must: make the suggested stake, or roll."""
        turn = self._awaited()
        if turn.suggested_stake is None:
            return self.throw(turn.player)
        return self.stake(turn.player, turn.suggested_stake)

    def play_computers(self) -> tuple[Event, ...]:
        """Step until a person must act. Where only computers have chips, play one round."""
        events: list[Event] = []
        started_after = self.rounds_played
        while (turn := self.turn) and turn.computer:
            if self.rounds_played > started_after and not self._people_remain():
                break
            events += self.step()
        return tuple(events)

    def to_dict(self) -> dict[str, Any]:
        """Return the document that `to_json` writes."""
        return saving.document_of(self._game)

    def to_json(self) -> str:
        """Save the table, at any point of a round, as one line of ASCII."""
        return json.dumps(self.to_dict(), separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """Resume a saved table, or raise `SavedTableError`. The text need not be trusted."""
        table = cls.__new__(cls)
        table._game = load(text)
        return table

    def __repr__(self) -> str:
        players = ", ".join(f"{player.name} {player.chips}" for player in self.players)
        return f"<Table {self.rules}, {self.rounds_played} played: {players}>"

    def _people_remain(self) -> bool:
        return any(player.chips and not player.computer for player in self.players)

    def _awaited(self) -> Turn:
        turn = self.turn
        if turn is None:
            raise TurnError("game_over", name=self.standings[0].name)
        return turn

    def _check_turn(self, player: object, action: Action) -> None:
        seat = find_seat(player, self._game.names)
        if seat is None:
            raise TurnError("unknown_player", argument="player", given=quote(player))
        turn, name = self._awaited(), self._game.names[seat]
        if not self.players[seat].chips:
            raise TurnError("out_of_chips", argument="player", name=name)
        if (seat, action) != (turn.player, turn.action):
            raise TurnError(f"cannot_{action}", argument="player", name=name, awaited=turn)


def find_seat(player: object, names: Sequence[str]) -> int | None:
    if not isinstance(player, str):
        seat = integer(player)
        return seat if seat is not None and 0 <= seat < len(names) else None
    key = name_key(player) if len(player) <= 4 * MAX_NAME_LENGTH else None
    return next((seat for seat, name in enumerate(names) if name_key(name) == key), None)


def read_computers(given: object, names: Sequence[str]) -> set[int]:
    players = iter(given) if isinstance(given, Set) else given
    seats = set()
    for item, player in enumerate(read_list(players, 0, MAX_PLAYERS, "list", argument="computers")):
        seat = find_seat(player, names)
        if seat is None:
            raise CeeloError("unknown_player", argument="computers", item=item, given=quote(player))
        seats.add(seat)
    return seats


def read_chips(given: object, players: int) -> list[int]:
    amounts = first_items(given, players + 1)
    if amounts is None:
        return [whole_number(given, 1, MAX_CHIPS, "chips", argument="chips")] * players
    if len(amounts) != players:
        raise CeeloError("chips_each", argument="chips", given=quote(given), high=players)
    return [
        whole_number(amount, 1, MAX_CHIPS, "chips", argument="chips", item=item)
        for item, amount in enumerate(amounts)
    ]
