"""The hands that a player is taken to hold, by position, stack and the action before the flop."""

from __future__ import annotations

import hashlib
import json
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import BinaryIO

from poker_domain.base.checks import whole_number
from poker_domain.base.errors import ArgumentError, Location, RangeError, quote
from poker_domain.betting.moves import BETS
from poker_domain.coaching.grade import AssumedRange
from poker_domain.coaching.range_file import (
    built_in_entries,
    built_in_text,
    read_hands,
    read_ranges_file,
)
from poker_domain.coaching.remarks import Remark, remark
from poker_domain.coaching.situations import FirstRound, Situation
from poker_domain.limits import MAX_NAME_LENGTH
from poker_domain.odds.preflop import HOLDEM
from poker_domain.play.events import Event
from poker_domain.play.views import View
from poker_domain.ranges.holdem import HAND_SIZE
from poker_domain.ranges.range import Range, range_of, read_mask
from poker_domain.ranges.starting_hands import every_hand
from poker_domain.ranges.weights import Weights

# Weights are kept to tenths, so that a range stays short enough to read and quick to solve.
WEIGHT_PLACES = 1
# What a raise and a call are named after each action. Later ones are "reraise" and "call-reraise".
PLAYS = {
    "unopened": ("open", "limp"),
    "limped": ("raise-limpers", "limp"),
    "raised": ("three-bet", "call-raise"),
    "raised-and-called": ("squeeze", "call-raise"),
    "limp-raised": ("three-bet", "call-raise"),
    "three-bet": ("four-bet", "call-three-bet"),
    "three-bet-cold": ("four-bet", "call-three-bet"),
    "four-bet": ("reraise", "call-four-bet"),
    "all-in": ("reraise", "call-large-raise"),
}


@dataclass(frozen=True)
class StartingRanges:
    """How players are taken to play before the flop. Without arguments, the built-in ranges."""

    _entries: tuple[tuple[str, str], ...] = ()  # Those that differ from the built-in ones, sorted.
    _players: tuple[tuple[str, str], ...] = ()

    @classmethod
    def load(cls, file: bytes | BinaryIO) -> StartingRanges:
        """Read a file like `built_in_text()`. Entries that it leaves out keep the built-in value.

        Raises `PokerError`, which names the entry at fault.
        """
        entries, players = read_ranges_file(file)
        built_in = built_in_entries()
        changed = [
            (name, str(hands))
            for name, hands in entries.items()
            if name not in built_in or hands != Range(built_in[name])
        ]
        ranges = cls(tuple(sorted(changed)))
        for name, hands in players.items():
            ranges = ranges.with_player(name, hands)
        return ranges

    @staticmethod
    def built_in_text() -> str:
        """Return the built-in ranges as a TOML file, with its comments."""
        return built_in_text()

    def with_player(self, name: str, hands: str | Range) -> StartingRanges:
        """Return ranges in which this player holds these hands, whatever they did preflop.

        A player without a name is p1, p2 and so on.
        """
        if not (isinstance(name, str) and name.strip() and len(name) <= MAX_NAME_LENGTH):
            raise ArgumentError(
                "not_a_name", argument="name", given=quote(name), limit=MAX_NAME_LENGTH
            )
        held = read_hands(name, str(hands) if isinstance(hands, Range) else hands, "hands")
        if not held:
            raise RangeError("starting.no_hands", argument="hands", entry=quote(name))
        players = dict(self._players) | {name.strip(): str(held)}
        return replace(self, _players=tuple(sorted(players.items())))

    @property
    def players(self) -> dict[str, str]:
        """The range of each player who was given one."""
        return dict(self._players)

    @property
    def digest(self) -> str:
        """Text that changes whenever a range does, a built-in one included."""
        everything = [built_in_entries() | dict(self._entries), self._players]
        return hashlib.sha256(json.dumps(everything, sort_keys=True).encode()).hexdigest()[:16]

    def assumed(self, view: View, seat: int) -> AssumedRange:
        """Return a seat's range after all its moves before the flop that the view holds.

        Each hand is weighed by how likely it was to make them all, and the likeliest gets 1.
        """
        seat = whole_number(seat, Location("seat"), 0, len(view.names) - 1)
        name, first = view.names[seat], FirstRound(view)
        position = first.positions[seat]
        if given := self.players.get(name or f"p{seat + 1}"):
            return AssumedRange(seat, name, "players", given, position)
        weights, sources, plays = dict.fromkeys(every_hand(), 1.0), [], []
        for move, situation in first.choices:
            if move.seat == seat:
                source, chances = self._chances(situation, move)
                after = {hand: w * chances[hand] for hand, w in weights.items() if hand in chances}
                weights = after or weights  # A move that no hand makes says nothing.
                sources.append(source)
                plays.append(name_play(situation, move))
        most = max(weights.values())
        kept = {h: w for h, weight in weights.items() if (w := round(weight / most, WEIGHT_PLACES))}
        hands = str(range_of(kept, HOLDEM))
        return AssumedRange(seat, name, ", ".join(sources) or "any", hands, position, (*plays,))

    def frequencies(self, view: View) -> dict[str, float]:
        """Say how often the ranges make each move with the viewer's hand, at their turn preflop.

        The keys are "fold", "call" and "raise", or "check" and "raise" where there is nothing to
        call, and the values add up to 1. An all-in is a raise, or a call if no raise is allowed.
        A range that was given to the player by name plays no part.
        """
        turn = view.turn
        if turn is None or turn.seat != view.seat or view.board or len(view.cards) != HAND_SIZE:
            raise ArgumentError("starting.no_turn", argument="view")
        situation, hand = FirstRound(view).situation_of(turn.seat), read_mask(view.cards, "view")
        weights = [self._entry(situation, move)[1].get(hand, 0.0) for move in ("raise", "call")]
        fold, call, raises = shares_of(*weights)
        if turn.min_raise_to is None:
            call, raises = call + raises, 0.0
        if not turn.call:
            return {"check": fold + call, "raise": raises}
        return {"fold": fold, "call": call, "raise": raises}

    def _chances(self, situation: Situation, move: Event) -> tuple[str, Weights]:
        """Return the entry that tells of a move, and how likely each hand was to make it."""
        if move.kind == "call":
            return self._entry(situation, "call")
        entry, raising = self._entry(situation, "raise")
        if move.kind in BETS:
            pushing = self._entry(situation, "all-in")
            return pushing if move.all_in and pushing[1] else (entry, raising)
        calling, chances = self._entry(situation, "call")[1], {}
        for hand in every_hand():
            fold, call, _ = shares_of(raising.get(hand, 0.0), calling.get(hand, 0.0))
            if chance := fold + call * (move.kind == "check"):
                chances[hand] = chance
        return entry, chances

    def _entry(self, situation: Situation, move: str) -> tuple[str, Weights]:
        entries = built_in_entries() | dict(self._entries)
        for start in situation.entries():
            if (name := f"{start}.{move}") in entries:
                return name, weights_of(entries[name])
        return "", {}


@lru_cache(256)
def weights_of(hands: str) -> Weights:
    return Range(hands)._weights


def shares_of(raises: float, call: float) -> tuple[float, float, float]:
    """Return how often a hand folds, calls and raises. Weights of over 1 in all are scaled down."""
    total = max(raises + call, 1)
    return round(1 - (raises + call) / total, 12), call / total, raises / total


def name_play(situation: Situation, move: Event) -> str:
    raising, calling = PLAYS.get(situation.action, ("reraise", "call-reraise"))
    if move.kind in BETS:
        return "all-in" if move.all_in else raising
    return calling if move.kind == "call" else move.kind


def state_range(assumed: AssumedRange) -> Remark:
    """Say who is taken to hold what, and why."""
    why = ["given"] if assumed.source == "players" else assumed.plays or ["none"]
    return remark(
        "coach.any_two" if assumed.hands == "random" else "coach.range",
        player=[assumed.seat, assumed.name],
        phrases=[f"coach.from.{assumed.position}", *[f"coach.play.{play}" for play in why]],
        share=Range(assumed.hands).share,
        hands=assumed.hands.replace(",", ", "),
    )
