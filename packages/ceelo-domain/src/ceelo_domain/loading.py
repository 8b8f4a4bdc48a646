"""Resuming a saved table that nobody vouches for.

The balances are wound back to the oldest round in the document, and the rounds are played again
by the code that first played them. The game that results must save as the very same document,
so a table can be loaded only in a state that play could leave it in.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from ceelo_domain.chance import SplitMix64
from ceelo_domain.checks import distinct_names, read_list, whole_number
from ceelo_domain.combinations import NO_SCORE
from ceelo_domain.errors import CeeloError, SavedTableError
from ceelo_domain.game import Game, Player
from ceelo_domain.json_text import read_object
from ceelo_domain.limits import HISTORY_LENGTH, MAX_CHIPS, MAX_PLAYERS, MAX_ROUNDS
from ceelo_domain.quoting import quote
from ceelo_domain.rounds import RoundInPlay
from ceelo_domain.rules import RulesName, rules_from
from ceelo_domain.saving import FORMAT, VERSION, document_of
from ceelo_domain.throw import read_throw

ALL_CHIPS = MAX_CHIPS * MAX_PLAYERS


@dataclass(frozen=True)
class Node:
    """A value within the document, with the path by which an error names it."""

    value: Any
    path: str = ""

    def __getitem__(self, key: str) -> "Node":
        node = Node(self.mapping().get(key), f"{self.path}.{key}".removeprefix("."))
        if key not in self.value:
            raise node.damaged("missing")
        return node

    def mapping(self) -> dict[str, Any]:
        if not isinstance(self.value, dict):
            raise self.damaged("json_object")
        return self.value

    def items(self, low: int, high: int) -> list["Node"]:
        with self.locating_errors():
            values = read_list(self.value, low, high, "list" if low < high else "exact_list")
        return [Node(value, f"{self.path}[{index}]") for index, value in enumerate(values)]

    def number(self, low: int, high: int) -> int:
        with self.locating_errors():
            return whole_number(self.value, low, high, "number")

    def damaged(self, cause: str, **details: Any) -> SavedTableError:
        why = CeeloError(cause, given=quote(self.value), **details)
        return SavedTableError("damaged", argument="text", path=self.path, why=why)

    @contextmanager
    def locating_errors(self) -> Iterator[None]:
        try:
            yield
        except CeeloError as why:
            raise SavedTableError("damaged", argument="text", path=self.path, why=why) from None


def load(text: object) -> Game:
    document = read_document(text)
    rounds_played = document["rounds_played"].number(0, MAX_ROUNDS)
    kept = min(rounds_played, HISTORY_LENGTH)
    history = document["history"].items(kept, kept)
    game = wind_back(document, history, rounds_played - kept)

    for record in history:
        throws = record["throws"].items(len(game.players), len(game.players))
        replay(game.round, record, [seat for seat, throw in enumerate(throws) if throw.value])
        if game.round.verdict is None:
            raise record.damaged("unfinished_round")
        game.settle()
    if game.winner is None:
        record = document["round"]
        throwers = record["throwers"].items(2, len(game.players))
        replay(game.round, record, [seat.number(0, MAX_PLAYERS) for seat in throwers])
        if game.round.verdict:
            raise record.damaged("finished_round")
        if game.round.throws_left and not game.round.to_stake:
            can_miss = game.round.scoring.scoring_ways < 6**3
            game.round.misses = record["misses"].number(0, can_miss * (game.round.throws_left - 1))

    compare(document, document_of(game))
    return game


def read_document(text: object) -> Node:
    try:
        document = Node(read_object(text))
    except CeeloError as why:
        raise SavedTableError("unreadable", argument="text", why=why) from None
    if document.value.get("format") != FORMAT:
        raise SavedTableError("not_a_table", argument="text", given=quote(document.value))
    version = document["version"].number(1, MAX_ROUNDS)
    if version > VERSION:
        raise SavedTableError("newer", argument="text", given=version, high=VERSION)
    return document


def wind_back(document: Node, history: list[Node], rounds_before: int) -> Game:
    """Return the game as it stood before the oldest round that was kept."""
    saved_rules = document["rules"]
    rule_fields = saved_rules.mapping()
    with saved_rules.locating_errors():
        rules = rules_from(rule_fields)

    players = read_players(document["players"])
    for record in history:
        for seat, node in enumerate(record["gains"].items(len(players), len(players))):
            player, gain = players[seat], node.number(-ALL_CHIPS, ALL_CHIPS)
            won = player.rounds_won - (gain > 0)
            players[seat] = replace(player, chips=player.chips - gain, rounds_won=won)
    if sum(player.gain for player in players) or not all(
        player.chips >= 0
        and 0 <= player.rounds_won <= rounds_before
        and (rounds_before or not player.gain)
        for player in players
    ):
        raise document["players"].damaged("totals_disagree")

    first_banker = 0
    if rules.banked and rounds_before:
        first_banker = history[0]["banker"].number(0, len(players) - 1)
    return Game(rules, players, read_generator(document), rounds_before, first_banker)


def read_players(saved: Node) -> list[Player]:
    entries = saved.items(2, MAX_PLAYERS)
    given_names = [entry["name"].value for entry in entries]
    with saved.locating_errors():
        names = distinct_names(given_names, "players")
    players = [
        Player(
            seat,
            names[seat],
            entry["computer"].value is True,
            entry["starting_chips"].number(1, MAX_CHIPS),
            entry["chips"].number(0, ALL_CHIPS),
            entry["rounds_won"].number(0, MAX_ROUNDS),
        )
        for seat, entry in enumerate(entries)
    ]
    held = sum(player.chips for player in players)
    issued = sum(player.starting_chips for player in players)
    if held != issued:
        raise saved.damaged("chips_disagree", held=held, issued=issued)
    return players


def read_generator(document: Node) -> SplitMix64 | None:
    if "generator" not in document.value:
        return None
    state = document["generator"]
    if not (isinstance(state.value, str) and re.fullmatch("[0-9a-f]{16}", state.value)):
        raise state.damaged("generator")
    return SplitMix64(int(state.value, 16))


def replay(play: RoundInPlay, record: Node, throwers: list[int]) -> None:
    """Make a record's stakes and throws, as far as they go."""
    seats = len(play.chips)
    stakes, throws = record["stakes"].items(seats, seats), record["throws"].items(seats, seats)
    while play.to_stake:
        stake = stakes[play.seat]
        if stake.value == 0:
            return
        with stake.locating_errors():
            play.stake(stake.value)

    if play.banker is None:
        # Ties may have left only some of the players to throw.
        leaders = [seat for seat in play.throwers if seat in throwers]
        if len(leaders) < 2:
            raise record.damaged("too_few_throwers")
        play.start_throwing(leaders)
    for seat in play.throwers:
        if play.verdict or throws[seat].value is None:
            return
        with throws[seat].locating_errors():
            throw = read_throw(throws[seat].value, "throws")
        if play.throws_left is None and play.scoring.score(throw) is NO_SCORE:
            raise throws[seat].damaged("must_throw_again", rules=RulesName(play.rules.name))
        play.end_turn(throw)


def compare(saved: Node, expected: object) -> None:
    """Refuse the first place where the document is not what its own game would save."""
    if isinstance(expected, dict):
        for key in saved.mapping():
            if key not in expected:
                raise Node(key, saved.path or "{}").damaged("unknown_key")
        for key, value in expected.items():
            compare(saved[key], value)
    elif isinstance(expected, list):
        for node, value in zip(saved.items(len(expected), len(expected)), expected, strict=True):
            compare(node, value)
    elif type(saved.value) is not type(expected) or saved.value != expected:
        raise saved.damaged("unexpected", expected=quote(expected))
