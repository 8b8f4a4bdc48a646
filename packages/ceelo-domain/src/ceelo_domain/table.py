"""A table for stakes, driven a step at a time."""

import json
from collections.abc import Iterable, Sequence, Set
from typing import Any, Self

from ceelo_domain import saving, seating
from ceelo_domain.chance import SplitMix64
from ceelo_domain.checks import distinct_names, first_items, read_list, read_name, whole_number
from ceelo_domain.errors import CeeloError, TurnError
from ceelo_domain.events import Action, Event, Turn
from ceelo_domain.game import Game
from ceelo_domain.ledger import Ledger, settled
from ceelo_domain.limits import MAX_CHIPS, MAX_PLAYERS, MAX_ROUNDS
from ceelo_domain.loading import load, load_document
from ceelo_domain.moves import read_move
from ceelo_domain.players import Player
from ceelo_domain.quoting import quote
from ceelo_domain.round_odds import Chances
from ceelo_domain.rounds import Round
from ceelo_domain.rules import Rules, read_rules
from ceelo_domain.seating import find_seat, seated_player
from ceelo_domain.throw import Throw, ThrowLike, read_throw
from ceelo_domain.verdict import Verdict
from ceelo_domain.view import View

DEFAULT_CHIPS = 100


class Table:
    """Named players with play chips. `turn` says who must act, and each step returns its events.

    A player is given by name or by seat, from 0. `chips` is one amount for all, or one each.
    `computers` lists those of the players for whom `play_computers` acts. A refused step
    changes nothing. The table may start empty, and plays whenever two players can.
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
        given = read_list(players, 0, MAX_PLAYERS, "players", argument="players")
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
        """The rules of the round in play."""
        return self._game.round.rules

    @property
    def next_rules(self) -> Rules:
        """The rules of the next round, which differ after a `change` in the middle of this one."""
        return self._game.rules

    @property
    def players(self) -> tuple[Player, ...]:
        """Each seat's player, even if they left. A stake stays in `chips` until the verdict."""
        return self._game.players

    @property
    def standings(self) -> tuple[Player, ...]:
        """Everyone at the table, richest first."""
        present = [player for player in self.players if player.chips or not player.left]
        return tuple(sorted(present, key=lambda player: -player.chips))

    @property
    def turn(self) -> Turn | None:
        """What the table awaits, or None while fewer than two players can play."""
        return self._game.turn

    @property
    def banker(self) -> int | None:
        return self._game.round.banker

    @property
    def stakes(self) -> tuple[int, ...]:
        """Each seat's stake in this round, or 0."""
        return tuple(self._game.round.stakes)

    @property
    def pot(self) -> int | None:
        """What the best throw takes. None with a banker, and while offers are still open."""
        return None if self.rules.banked or self._game.round.to_stake else sum(self.stakes)

    @property
    def opponents(self) -> int:
        """How many players the banker faces, or else each of those still in for the pot."""
        return max(len(self._game.round.throwers) - 1, 0)

    @property
    def throws(self) -> tuple[Throw | None, ...]:
        """Each seat's standing throw in this round, or None. A tie clears them."""
        return tuple(self._game.round.throws)

    @property
    def ties(self) -> tuple[Verdict, ...]:
        """The ties so far in this round, each with its throws."""
        return self._game.round.ties

    @property
    def rounds_played(self) -> int:
        return self._game.rounds_played

    @property
    def history(self) -> tuple[Round, ...]:
        """The last `limits.HISTORY_LENGTH` rounds, oldest first."""
        return tuple(self._game.history)

    @property
    def winner(self) -> int | None:
        """The seat that has won all the chips on the table, if one has."""
        return self._game.winner

    @property
    def only_computers(self) -> bool:
        """Whether no person is in this round, or ready for the next."""
        return not any(
            in_round or (player.chips + player.waiting_chips and not player.is_away)
            for player, in_round in zip(self.players, self._game.round.chips, strict=True)
            if not player.computer
        )

    @property
    def seeded(self) -> bool:
        """Whether the coming throws can be read from the saved table."""
        return self._game.generator is not None

    def stake(self, player: str | int, chips: int) -> tuple[Event, ...]:
        self._check_turn(player, "stake")
        return tuple(self._game.round.stake(chips))

    def check_stake(self, player: str | int, chips: int) -> None:
        """Raise what `stake` would raise, without staking."""
        self._check_turn(player, "stake")
        self._game.round.read_stake(chips)

    def throw(self, player: str | int, dice: ThrowLike | None = None) -> tuple[Event, ...]:
        """Roll for a player, or take the `dice` that they threw."""
        self._check_turn(player, "throw")
        return tuple(self._game.throw(None if dice is None else read_throw(dice, "dice")))

    def act(self, name: str | int, move: str, lang: str | None = None) -> tuple[Event, ...]:
        """Make a move as a player types it: "stake 5" or "throw", in any of our languages.

        `lang` is taken so that one call serves poker's table too. Whole chips read alike in all.
        """
        return self._stake_or_throw(name, read_move(move))

    def time_out(self) -> tuple[Event, ...]:
        """Move for a player who does not: stake the least that is allowed, or roll."""
        turn = self._awaited()
        return self._stake_or_throw(turn.player, turn.min_stake)

    def step(self) -> tuple[Event, ...]:
        """Act as a computer would for whoever must: make the suggested stake, or roll."""
        turn = self._awaited()
        return self._stake_or_throw(turn.player, turn.suggested_stake)

    def play_computers(self, rounds: int = 1) -> tuple[Event, ...]:
        """Step until a person must act. If `only_computers` are left, play up to `rounds`."""
        last = self.rounds_played + whole_number(rounds, 1, MAX_ROUNDS, "number", argument="rounds")
        events: list[Event] = []
        while (turn := self.turn) and turn.computer:
            if self.rounds_played >= last and self.only_computers:
                break
            events += self.step()
        return tuple(events)

    def chances(self) -> tuple[Chances, ...]:
        """Give the chances of everyone still in this round, in throwing order."""
        return () if self._game.stopped else self._game.round.chances()

    def view(self) -> View:
        """Return the table as it stands, frozen, for a player or a spectator."""
        return View(
            rules=self.rules,
            players=self.players,
            turn=self.turn,
            banker=self.banker,
            stakes=self.stakes,
            pot=self.pot,
            throws=self.throws,
            rounds_played=self.rounds_played,
            last_round=next(reversed(self._game.history), None),
            winner=self.winner,
        )

    def join(
        self, name: str, chips: int = DEFAULT_CHIPS, *, computer: bool = False
    ) -> tuple[Event, ...]:
        """Seat a player, or bring one back. After a stake, they wait for the next round."""
        return tuple(seating.join(self._game, name, chips, computer))

    def rejoin(self, name: str, *, computer: bool = False) -> tuple[Event, ...]:
        """Bring a player back with the chips that they left with. Their ledger entry stays."""
        return tuple(seating.rejoin(self._game, name, computer))

    def sit_out(self, name: str | int) -> tuple[Event, ...]:
        """Keep a seat, but miss rounds. After a throw, the table finishes their round first."""
        return tuple(seating.sit_out(self._game, name))

    def sit_in(self, name: str | int) -> tuple[Event, ...]:
        """Come back after sitting out, or stay after all. After a stake, from the next round."""
        return tuple(seating.sit_in(self._game, name))

    def leave(self, name: str | int) -> tuple[Event, ...]:
        """Let a player go with their chips. After a throw, the table finishes their round first."""
        return tuple(seating.leave(self._game, name))

    def add_chips(self, name: str | int, chips: int) -> tuple[Event, ...]:
        """Sell a player more chips. After a stake, those wait for the next round."""
        return tuple(seating.add_chips(self._game, name, chips))

    def change(self, rules: Rules | str) -> tuple[Event, ...]:
        """Change the rules at once, and give stakes back. After a throw, from the next round."""
        self._game.rules = read_rules(rules)
        return (Event("change", rules=self._game.rules), *self._game.apply_changes())

    def ledger(self) -> Ledger:
        """Say who is up or down, and how to settle. The round in play is not counted."""
        return settled(self._game.ledger_entries())

    def name_like(self, name: str) -> str | None:
        """Return the name in the ledger that is `name`, or that could be taken for it."""
        return seating.name_like(self._game, read_name(name, "name"))

    def renamed(self, names: Iterable[str]) -> Self:
        """Return a copy with a new name for each seat, in its history too."""
        seats = len(self.players)
        given = read_list(names, seats, seats, "exact_list", argument="names")
        stored = [entry.name for entry in self.ledger().entries]
        new_names = distinct_names([*given, *stored[seats:]], "names", set(stored))[:seats]
        document = self.to_dict()
        saving.rename_players(document, new_names)
        return self._of(load_document(document))

    def copy(self) -> Self:
        """Return a table that goes on apart from this one."""
        return self._of(self._game.copy())

    def to_dict(self) -> dict[str, Any]:
        """Return the document that `to_json` writes."""
        return saving.document_of(self._game)

    def to_json(self) -> str:
        """Save the table, at any point of a round, as one line of ASCII."""
        return json.dumps(self.to_dict(), separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """Resume a saved table, or raise `SavedTableError`. The text need not be trusted."""
        return cls._of(load(text))

    def __repr__(self) -> str:
        players = ", ".join(f"{player.name} {player.chips}" for player in self.players)
        return f"<Table {self.rules}, {self.rounds_played} played: {players}>"

    @classmethod
    def _of(cls, game: Game) -> Self:
        table = cls.__new__(cls)
        table._game = game
        return table

    def _stake_or_throw(self, player: str | int, chips: Any) -> tuple[Event, ...]:
        return self.throw(player) if chips is None else self.stake(player, chips)

    def _awaited(self) -> Turn:
        if turn := self.turn:
            return turn
        if self.winner is None:
            raise TurnError("paused")
        raise TurnError("game_over", name=self.players[self.winner].name)

    def _check_turn(self, given: object, action: Action) -> None:
        player = seated_player(self._game, given, "player")
        turn, seat, name = self._awaited(), player.seat, player.name
        if player.sitting_out:
            raise TurnError("sitting_out", argument="player", name=name)
        if not self._game.round.chips[seat]:
            has_chips = player.chips or player.waiting_chips
            cause = "waits_for_next_round" if has_chips else "out_of_chips"
            raise TurnError(cause, argument="player", name=name)
        if (seat, action) != (turn.player, turn.action):
            raise TurnError(f"cannot_{action}", argument="player", name=name, awaited=turn)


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
