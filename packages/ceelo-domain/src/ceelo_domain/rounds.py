"""One round, from the first stake to the verdict."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ceelo_domain import sentences
from ceelo_domain.checks import integer
from ceelo_domain.combinations import NO_SCORE
from ceelo_domain.errors import StakeError
from ceelo_domain.events import Event
from ceelo_domain.limits import TIES_KEPT
from ceelo_domain.payouts import Shortfall, pay_bank, pay_pot
from ceelo_domain.quoting import quote
from ceelo_domain.record import Record
from ceelo_domain.round_odds import Chances, Position
from ceelo_domain.rules import Rules, scoring_of
from ceelo_domain.throw import Throw
from ceelo_domain.verdict import Verdict, explain_bank, judge_bank, judge_pot


@dataclass(frozen=True)
class Round(Record):
    """A finished round, numbered from 1.

    `gains` is each player's change in chips. `ties` holds the ties that came before the `verdict`,
    each with its throws. `transfers` is the chips that each player brought to the table (or, if
    negative, took away) before this round, and is empty if nobody did.
    """

    number: int
    stakes: tuple[int, ...]
    verdict: Verdict
    gains: tuple[int, ...]
    ties: tuple[Verdict, ...]
    transfers: tuple[int, ...]

    @property
    def opponents(self) -> int:
        """How many players the banker faced, or else each of those in the deciding throws."""
        return len(self._throwers()) - 1

    def chances(self) -> tuple[Chances, ...]:
        """Give each player's chances as they stood just before that player's deciding turn.

        Where the banker settled at once, the players' are those from before the banker's throw.
        """
        verdict, throwers = self.verdict, self._throwers()
        made = [made for seat in throwers if (made := verdict.combinations[seat])]
        return tuple(
            Position(
                verdict.rules, verdict.names or (), throwers, made[: min(place, len(made) - 1)]
            ).chances(seat)
            for place, seat in enumerate(throwers)
        )

    def explain(self, lang: str = "en") -> str:
        clauses = [*(tie.explain(lang) for tie in self.ties), self.explain_outcome(lang)]
        story = sentences.say(lang, "semicolon").join(clauses)
        return sentences.say(lang, "round", number=self.number, verdict=story)

    def explain_outcome(self, lang: str = "en") -> str:
        """Give the verdict, with what was really paid wherever that is less than was owed."""
        verdict = self.verdict
        if verdict.banker is None:
            return verdict.explain(lang)
        dues = {seat: self.stakes[seat] * verdict.multiples[seat] for seat in self._throwers()[1:]}
        unpaid = [seat for seat, due in dues.items() if due != self.gains[seat]]
        clauses = [explain_bank(verdict, lang, unpaid)]
        for seat in unpaid:
            paid = abs(self.gains[seat])
            phrase = "pays_part" if dues[seat] < 0 else "paid_part" if paid else "paid_nothing"
            name, owed = verdict.name_of(seat, lang), sentences.count(lang, "chip", abs(dues[seat]))
            clauses.append(sentences.say(lang, phrase, name=name, paid=paid, owed=owed))
        return sentences.say(lang, "semicolon").join(clauses)

    def _throwers(self) -> list[int]:
        banker = self.verdict.banker
        if banker is None:
            return [seat for seat, throw in enumerate(self.verdict.throws) if throw]
        return [banker, *seats_from(banker, self.stakes)]


def seats_from(first: int, amounts: Sequence[int]) -> list[int]:
    """List the seats whose amount is not 0, once round the table from `first`."""
    return [seat for seat in (*range(first, len(amounts)), *range(first)) if amounts[seat]]


class RoundInPlay:
    """The stakes and throws so far. No chip moves until there is a `verdict`.

    `chips` is 0 for each seat that is not in the round.
    Its size is bounded: misses are only counted, and only the last `TIES_KEPT` ties are kept.
    """

    def __init__(
        self, rules: Rules, names: tuple[str, ...], chips: tuple[int, ...], banker: int | None
    ) -> None:
        self.rules = rules
        self.scoring = scoring_of(rules)
        self.names = names
        self.chips = chips
        self.banker = banker
        seats = seats_from(banker or 0, chips)
        self.to_stake = deque(seat for seat in seats if seat != banker)
        self.stakes = [0] * len(chips)
        self.ties: tuple[Verdict, ...] = ()
        self.verdict: Verdict | None = None
        self.start_throwing(seats)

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

    @property
    def dice_thrown(self) -> bool:
        """Whether a throw has counted, so that someone could gain by quitting the round."""
        in_tie_break = bool(self.ties) or len(self.throwers) < sum(map(bool, self.chips))
        return in_tie_break or bool(self.misses) or any(self.throws)

    def chances(self) -> tuple[Chances, ...]:
        made = [self.scoring.score(throw) for s in self.throwers if (throw := self.throws[s])]
        position = Position(self.rules, self.names, self.throwers, made, self.misses)
        return tuple(map(position.chances, self.throwers))

    def name_seat(self, seat: int, name: str) -> None:
        """Give a new or a vacated seat to someone who takes no part in this round."""
        if seat == len(self.names):
            self.chips += (0,)
            self.stakes.append(0)
            self.throws.append(None)
        self.names = names = (*self.names[:seat], name, *self.names[seat + 1 :])
        tied_throws = [(*tie.throws, None)[: len(names)] for tie in self.ties]
        self.ties = tuple(judge_pot(self.rules, names, throws) for throws in tied_throws)

    def start_throwing(self, seats: Iterable[int]) -> None:
        """Clear the dice, and have these players throw."""
        self.throwers = tuple(seats)
        self.to_throw = deque(self.throwers)
        self.throws: list[Throw | None] = [None] * len(self.chips)
        self.misses = 0

    def read_stake(self, given: object) -> int:
        seat, chips, most = self.seat, integer(given), self.max_stake
        if chips is None or not 1 <= chips <= most:
            cause = "stake" if most == self.chips[seat] else "stake_over_bank"
            raise StakeError(
                cause, argument="chips", name=self.names[seat], given=quote(given), high=most
            )
        return chips

    def stake(self, given: object) -> list[Event]:
        chips, seat = self.read_stake(given), self.to_stake.popleft()
        self.stakes[seat] = chips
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
            self.ties = (*self.ties, verdict)[-TIES_KEPT:]
            self.start_throwing(verdict.winners)
            return [*events, Event("tie", verdict=verdict)]
        self.verdict = verdict
        return [*events, Event("verdict", verdict=verdict)]

    def settle(self, verdict: Verdict) -> tuple[list[int], list[Shortfall]]:
        if self.banker is None:
            return pay_pot(self.stakes, verdict.winners[0]), []
        dues = {seat: self.stakes[seat] * verdict.multiples[seat] for seat in self.throwers[1:]}
        return pay_bank(dues, self.chips, self.banker)
