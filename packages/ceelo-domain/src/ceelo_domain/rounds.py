"""One round, from the first stake to the verdict."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass

from ceelo_domain import sentences
from ceelo_domain.checks import integer
from ceelo_domain.combinations import NO_SCORE
from ceelo_domain.errors import StakeError
from ceelo_domain.events import Event
from ceelo_domain.payouts import Shortfall, pay_bank, pay_pot
from ceelo_domain.quoting import quote
from ceelo_domain.record import Record
from ceelo_domain.rules import Rules, scoring_of
from ceelo_domain.scoring import Scoring
from ceelo_domain.throw import Throw
from ceelo_domain.verdict import Verdict, judge_bank, judge_pot


@dataclass(frozen=True)
class Round(Record):
    """A finished round, numbered from 1. `gains` is each player's change in chips."""

    number: int
    stakes: tuple[int, ...]
    verdict: Verdict
    gains: tuple[int, ...]

    def explain(self, lang: str = "en") -> str:
        return sentences.say(lang, "round", number=self.number, verdict=self.verdict.explain(lang))


class RoundInPlay:
    """The stakes and throws so far. No chip moves until there is a `verdict`.

    Its size does not grow with misses and ties: only what still bears on the verdict is kept.
    """

    def __init__(
        self, rules: Rules, names: tuple[str, ...], chips: tuple[int, ...], banker: int | None
    ) -> None:
        self.rules = rules
        self.names = names
        self.chips = chips
        self.banker = banker
        first = banker or 0
        seats = [seat for seat in (*range(first, len(chips)), *range(first)) if chips[seat]]
        self.to_stake = deque(seat for seat in seats if seat != banker)
        self.stakes = [0] * len(chips)
        self.verdict: Verdict | None = None
        self.start_throwing(seats)

    @property
    def scoring(self) -> Scoring:
        return scoring_of(self.rules)

    @property
    def seat(self) -> int:
        """Who must act."""
        return (self.to_stake or self.to_throw)[0]

    @property
    def max_stake(self) -> int:
        own = self.chips[self.seat]
        return own if self.banker is None else min(own, self.chips[self.banker])

    @property
    def throws_left(self) -> int | None:
        return None if self.rules.max_throws is None else self.rules.max_throws - self.misses

    def start_throwing(self, seats: Iterable[int]) -> None:
        """Clear the dice, and have these players throw."""
        self.throwers = tuple(seats)
        self.to_throw = deque(self.throwers)
        self.throws: list[Throw | None] = [None] * len(self.chips)
        self.misses = 0

    def stake(self, given: object) -> list[Event]:
        seat, chips, most = self.seat, integer(given), self.max_stake
        if chips is None or not 1 <= chips <= most:
            cause = "stake" if most == self.chips[seat] else "stake_over_bank"
            raise StakeError(
                cause, argument="chips", name=self.names[seat], given=quote(given), high=most
            )
        self.stakes[self.to_stake.popleft()] = chips
        events = [Event("stake", seat, self.names[seat], chips)]
        if self.banker is None and not self.to_stake:
            # The best throw takes the whole pot, which is fair only if all put in the same.
            lowest = min(filter(None, self.stakes))
            if lowest < max(self.stakes):
                self.stakes = [min(stake, lowest) for stake in self.stakes]
                events.append(Event("level", chips=lowest))
        return events

    def throw(self, throw: Throw) -> list[Event]:
        if self.scoring.score(throw) is not NO_SCORE or self.throws_left == 1:
            return self.end_turn(throw)
        if self.throws_left:
            self.misses += 1
        return [Event("miss", self.seat, self.names[self.seat], throw=throw)]

    def end_turn(self, throw: Throw) -> list[Event]:
        seat, made = self.to_throw.popleft(), self.scoring.score(throw)
        self.throws[seat], self.misses = throw, 0
        events = [Event("throw", seat, self.names[seat], throw=throw, combination=made)]
        if self.to_throw and not (seat == self.banker and self.scoring.multiples[made]):
            return events
        if self.banker is None:
            verdict = judge_pot(self.rules, self.names, self.throws)
        else:
            players = self.throwers[1:]
            verdict = judge_bank(self.rules, self.names, self.throws, self.banker, players)
        if verdict.rethrow:
            self.start_throwing(verdict.winners)
            return [*events, Event("tie", verdict=verdict)]
        self.verdict = verdict
        return [*events, Event("verdict", verdict=verdict)]

    def settle(self, verdict: Verdict) -> tuple[list[int], list[Shortfall]]:
        if self.banker is None:
            return pay_pot(self.stakes, verdict.winners[0]), []
        dues = {seat: self.stakes[seat] * verdict.multiples[seat] for seat in self.throwers[1:]}
        return pay_bank(dues, self.chips, self.banker)
