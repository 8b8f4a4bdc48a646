"""What each way for a hand to end is worth, in big blinds, if all who stay in go all in."""

from collections.abc import Sequence
from typing import NamedTuple

from poker_domain.odds.icm import worth_of_stacks
from poker_domain.showdown.pots import build_pots


class Payoffs(NamedTuple):
    """Its amounts are in smallest units, and its lists are by seat."""

    stacks: Sequence[int]  # Before the forced bets.
    posted: Sequence[int]  # In the pot so far, apart from the dead money.
    behind: Sequence[int]
    all_in: Sequence[int]  # What a seat has in the pot if it stays in.
    dead_money: int
    big_blind: int
    prizes: Sequence[float]

    def worth(self, *places: tuple[int, ...]) -> list[float]:
        """Return each seat's worth after a showdown. The best hands come first."""
        live = tuple([seat for place in places for seat in place])
        bets = [self.all_in[at] if at in live else paid for at, paid in enumerate(self.posted)]
        pots, chips = self.pots(bets, live)
        for eligible, amount in pots.items():
            winners = next(filter(None, [set(place) & set(eligible) for place in places]))
            for seat in winners:
                chips[seat] += amount / len(winners)
        return self.worth_of(chips)

    def pots(
        self, bets: Sequence[int], live: tuple[int, ...]
    ) -> tuple[dict[tuple[int, ...], int], list[float]]:
        """Return the pots that these bets make, by who can win them, and what each seat keeps."""
        pots, returned = build_pots(bets, live, self.dead_money)
        amounts = zip(self.posted, self.behind, bets, returned, strict=True)
        return pots, [paid + behind - bet + back for paid, behind, bet, back in amounts]

    def worth_of(self, chips: list[float]) -> list[float]:
        """With prizes, a big blind is worth its share of the pool."""
        if not self.prizes:
            return [each / self.big_blind for each in chips]
        in_chips = sum(self.stacks) / sum(self.prizes)
        return [value * in_chips / self.big_blind for value in self._prizes_for(chips)]

    def _prizes_for(self, chips: list[float]) -> list[float]:
        """Of two who go out together, the one who began with more chips takes the higher place."""
        values, seats = worth_of_stacks(chips, self.prizes), range(len(chips))
        out = sorted([seat for seat in seats if not chips[seat]], key=self.stacks.__getitem__)
        if len({self.stacks[seat] for seat in out}) > 1:
            for place, seat in zip(reversed(seats), out, strict=False):
                values[seat] = self.prizes[place] if place < len(self.prizes) else 0.0
        return values
