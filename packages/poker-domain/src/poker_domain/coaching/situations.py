"""The choices before the flop, in the words by which the starting ranges are looked up."""

from collections.abc import Iterator
from itertools import product
from operator import sub
from typing import NamedTuple

from poker_domain.base.money import Unit
from poker_domain.betting.forced_bets import BLINDS_IN_POSITION
from poker_domain.betting.moves import BETS, BETTING
from poker_domain.betting.positions import BUTTON_POSITIONS, positions_of
from poker_domain.play.events import Event
from poker_domain.play.views import View

LIVE_POSTS = (*BLINDS_IN_POSITION, "late_blind")
ACTIONS = (
    "unopened", "limped", "raised", "raised-and-called", "limp-raised", "three-bet",
    "three-bet-cold", "four-bet", "five-bet", "all-in", "reraised-all-in", "priced-in",
)  # fmt: skip
RAISERS = {
    "early": "vs-early",
    "middle": "vs-early",
    "cutoff": "vs-late",
    "button": "vs-late",
    "small-blind": "vs-blind",
    "big-blind": "vs-blind",
}
# The words that may follow the action in an entry's name, in the order of `Situation`.
QUALIFIERS = (
    ("short", "medium", "deep"),
    ("heads-up", "full-ring"),
    BUTTON_POSITIONS,
    tuple(dict.fromkeys(RAISERS.values())),
)
MOST_SHORT, MOST_MEDIUM = 15, 35  # Effective stacks, in big blinds.
LEAST_FULL_RING = 7
# A bet of this share of the effective stack leaves no room to fold later, so it counts as all in.
COMMITTING_SHARE = 0.5
# An all-in of up to this many big blinds is answered as any raise is.
MOST_ORDINARY_RAISE = 4
# Any hand that was worth playing has this much equity, so it calls at such a price.
PRICED_IN = 0.2


class Situation(NamedTuple):
    action: str
    depth: str
    table: str | None
    position: str
    raiser: str | None

    def entries(self) -> Iterator[str]:
        """Name the entries that fit, the closest first. An earlier word outweighs all later."""
        for words in product(*[(word, None) if word else (None,) for word in self[1:]]):
            yield ".".join([self.action, *filter(None, words)])


class FirstRound:
    """Follows the betting before the flop. `choices` has each move, with what its seat faced.

    It counts in smallest units.
    """

    def __init__(self, view: View) -> None:
        seats = range(len(view.names))
        self.positions = positions_of(len(seats), view._posts)
        self.playing_as = list(self.positions)
        self.unit = Unit.of([view.pot, view.stakes.big_blind])
        self.stacks = stacks_at_start(view, self.unit)
        self.blind = self.unit.units(view.stakes.big_blind)
        self.bets, self.pot = [0 for _ in seats], 0
        self.live, self.entered, self.raisers = set(seats), set[int](), list[int]()
        self.is_called = False  # Whether anyone has called the highest bet.
        self.choices: list[tuple[Event, Situation]] = []
        for event in view.events:
            if event.kind == "street" and event.cards:
                break
            if event.seat is not None:
                self.follow(event, event.seat)

    def follow(self, event: Event, seat: int) -> None:
        if event.kind in BETTING:
            self.choices.append((event, self.situation_of(seat)))
        if event.kind in (*BETTING, *LIVE_POSTS):
            self.bets[seat] += self.unit.units(event.amount)
        self.pot += self.unit.units(event.amount)
        if event.kind in LIVE_POSTS and self.bets[seat] > self.blind:
            # A straddle is the new big blind, and the old one is a small blind beside it.
            self.playing_as = [p.replace("big", "small") for p in self.playing_as]
            self.playing_as[seat], self.blind = "big-blind", self.bets[seat]
        elif event.kind == "fold":
            self.live.discard(seat)
        elif event.kind in ("call", *BETS):
            self.entered.add(seat)
            self.is_called = event.kind == "call"
            if not self.is_called:
                self.raisers.append(seat)

    def situation_of(self, seat: int) -> Situation:
        # Against a raise it is the raiser's stack that counts, and otherwise the largest.
        rivals = self.raisers[-1:] or self.live - {seat}
        stack = min(self.stacks[seat], max([self.stacks[at] for at in rivals], default=0))
        is_short, is_medium = (stack <= most * self.blind for most in (MOST_SHORT, MOST_MEDIUM))
        seats = len(self.stacks)
        return Situation(
            self.action_before(seat, stack),
            "short" if is_short else "medium" if is_medium else "deep",
            "heads-up" if seats == 2 else "full-ring" if seats >= LEAST_FULL_RING else None,
            self.playing_as[seat],
            RAISERS[self.playing_as[self.raisers[-1]]] if self.raisers else None,
        )

    def action_before(self, seat: int, stack: int) -> str:
        if not self.raisers:
            return "limped" if self.is_called else "unopened"
        raises, has_entered = len(self.raisers), seat in self.entered
        bet = min(max(self.bets), stack)
        call, out_of_reach = bet - self.bets[seat], max(self.bets) - bet
        if has_entered and raises > 1 and call <= PRICED_IN * (self.pot - out_of_reach + call):
            return "priced-in"
        if raises > 1 and not has_entered:
            return "three-bet-cold" if raises == 2 else "five-bet"
        if bet >= COMMITTING_SHARE * stack and bet > MOST_ORDINARY_RAISE * self.blind:
            return "all-in" if raises == 1 else "reraised-all-in"
        if raises > 1:
            return "three-bet" if raises == 2 else "four-bet" if raises == 3 else "five-bet"
        return "limp-raised" if has_entered else "raised-and-called" if self.is_called else "raised"


def stacks_at_start(view: View, unit: Unit) -> list[int]:
    """Return what each seat had to bet with, once the antes were paid."""
    stacks = list(map(unit.units, view.stacks))
    if result := view.result:
        stacks = list(map(sub, stacks, map(unit.units, result.winnings)))
    for event in view.events:
        if event.seat is not None and event.kind in (*BETTING, *LIVE_POSTS, "uncalled"):
            paid = unit.units(event.amount)
            stacks[event.seat] += -paid if event.kind == "uncalled" else paid
    return stacks
