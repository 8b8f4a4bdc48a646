"""Equity where there may be side pots: a seat's mean share of all the chips that it can win."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

from poker_domain.base.money import Unit
from poker_domain.play.estimates.equities import equities_in
from poker_domain.play.estimates.simulation import Estimate
from poker_domain.play.estimates.situation import Situation
from poker_domain.play.views import View
from poker_domain.showdown.pots import build_pots, in_proportion

Pots = Mapping[tuple[int, ...], int]  # From the seats that can win a pot to its amount.


class Chips(NamedTuple):
    """The money at one moment of a hand, in smallest units. The lists are by seat."""

    put_in: Sequence[int]  # In the whole hand.
    stacks: Sequence[int]
    dead_money: int
    rake_share: float = 0.0  # Of every pot.

    @classmethod
    def of_view(cls, view: View) -> Self:
        units = Unit.of([view.pot]).units
        put_in, ending = list(map(units, view.put_in)), view.events[-1].ending
        dead_money = units(ending.dead_money) if ending else units(view.pot) - sum(put_in)
        return cls(put_in, list(map(units, view.stacks)), dead_money)

    def pots(self, seats: Sequence[int]) -> Pots:
        """Return the pots after the rake, once these seats have called and all others folded."""
        bets, highest = list(self.put_in), max(self.put_in)
        for seat in seats:
            bets[seat] = min(bets[seat] + max(self.stacks[seat], 0), highest)
        pots, _ = build_pots(bets, tuple(seats), self.dead_money)
        rakes = in_proportion(round(self.rake_share * sum(pots.values())), list(pots.values()))
        return {each: pots[each] - rake for each, rake in zip(pots, rakes, strict=True)}


def equities_in_pots(
    situation: Situation, seats: Sequence[int], pots: Pots
) -> tuple[dict[int, Estimate], bool]:
    """Return the equity of each of the situation's seats, and whether all are exact.

    With side pots they add up to more than 1, since each counts only its own seat's pots.
    """
    pots = {eligible: amount for eligible, amount in pots.items() if amount} or {tuple(seats): 1}
    if len(pots) == 1 and tuple(seats) in pots:
        estimates, exact = equities_in(situation)
        return dict(zip(seats, estimates, strict=True)), exact
    means, errors, all_exact = dict.fromkeys(seats, 0.0), dict.fromkeys(seats, 0.0), True
    for eligible, amount in pots.items():
        estimates, exact = equities_in(situation.among(seats, eligible))
        all_exact &= exact
        for seat, (equity, error) in zip(eligible, estimates, strict=True):
            means[seat] += amount * equity
            errors[seat] += amount * error  # They do not cancel out, as they share a seed.
    reach = {seat: within_reach(pots, seat) or 1 for seat in seats}
    return {s: Estimate(means[s] / reach[s], errors[s] / reach[s]) for s in seats}, all_exact


def within_reach(pots: Pots, seat: int) -> int:
    return sum([amount for eligible, amount in pots.items() if seat in eligible])
