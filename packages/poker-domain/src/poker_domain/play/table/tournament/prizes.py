"""Dividing a prize pool: by place, between those who tie, and by ICM among those who are left."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from poker_domain.base.money import Amount, Unit
from poker_domain.odds.icm import Number, icm
from poker_domain.showdown.pots import evenly, in_proportion

# The shares of the pool, where the host gives none, by the fewest players that they are for.
USUAL_PRIZES = {
    16: (40, 25, 16, 11, 8),
    11: (45, 27, 18, 10),
    7: (50, 30, 20),
    4: (65, 35),
    0: (100,),
}


class Pool(NamedTuple):
    """A prize pool, divided by place. It counts in the smallest unit, such as cents."""

    by_place: list[int]  # From the first. Places that win nothing are left out.
    unit: Unit

    @classmethod
    def divided(cls, units: int, unit: Unit, shares: Sequence[Number], players: int) -> "Pool":
        """With fewer players than prizes, the places that can be reached share the whole pool."""
        shares = shares or next(USUAL_PRIZES[few] for few in USUAL_PRIZES if players >= few)
        # A float is taken as it is written, so that 0.3 is three times 0.1.
        parts = in_proportion(units, [Fraction(str(share)) for share in shares[: max(players, 1)]])
        return cls([part for part in parts if part], unit)

    def won_by(self, places: Mapping[str, int]) -> dict[str, int]:
        """Those who tie share the prizes of the places that they cover."""
        tied = defaultdict[int, list[str]](list)
        for name, place in places.items():
            tied[place].append(name)
        won: dict[str, int] = {}
        for place, names in tied.items():
            covered = self.by_place[place - 1 : place - 1 + len(names)]
            won.update(zip(names, evenly(sum(covered), len(names)), strict=True))
        return won

    def worth_of(self, stacks: Mapping[str, Amount]) -> tuple[dict[str, int], bool]:
        """Share the prizes that are still to be won by ICM, and say whether that is exact."""
        if not (prizes := list(map(self.unit.amount, self.by_place[: len(stacks)]))):
            return dict.fromkeys(stacks, 0), True
        # With a seed, an estimate for a very large table is the same each time that it is shown.
        worth = icm(list(stacks.values()), prizes, seed=0)
        return dict(zip(stacks, map(self.unit.units, worth.payouts), strict=True)), worth.exact
