"""All that a tournament remembers beside its players, and what follows from that."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from poker_domain.base.money import Amount, Unit, multiply_amount, sum_amounts
from poker_domain.betting.stakes import Stakes
from poker_domain.play.shuffle import new_key
from poker_domain.play.table.players import Player, Roster
from poker_domain.play.table.tournament.clock import Clock
from poker_domain.play.table.tournament.prizes import Pool
from poker_domain.play.table.tournament.structure import Structure

ID_BYTES = 4


def new_id(seed: int | None) -> str:
    """Return a number that tells this tournament's recorded hands from those of any other."""
    return str(int.from_bytes(new_key(seed, "tournament")[:ID_BYTES]))


class Vote(NamedTuple):
    """A proposal to end the tournament by sharing the prizes that are left."""

    amounts: dict[str, Amount]  # For each player who is still in.
    exact: bool
    waiting: tuple[str, ...]  # Those who have yet to agree. With none, the deal is made.


@dataclass
class Tournament:
    id: str
    structure: Structure
    roster: Roster  # The table's own.
    clock: Clock = field(default_factory=Clock)
    level_dealt: int = 0  # That of the last hand, or 0 before the first.
    entries: dict[str, int] = field(default_factory=dict)  # How often each player has bought in.
    stack: Amount = 0  # What a rebuy buys: the chips of the first entry.
    forfeited: Amount = 0  # The chips of those who left, which are out of play.
    vote: Vote | None = None

    @property
    def is_over(self) -> bool:
        return any(player.place == 1 for player in self.roster)

    @property
    def places(self) -> dict[str, int]:
        return {player.name: player.place for player in self.roster if player.place}

    @property
    def still_in(self) -> list[Player]:
        return [player for player in self.roster.seated() if player.place is None]

    @property
    def takes_rebuys(self) -> bool:
        """They end with the first hand of a later level, so whoever lost the last may rebuy."""
        until = self.structure.rebuys_until or 0
        return max(self.level_dealt, 1) <= until and not self.is_over

    @property
    def takes_newcomers(self) -> bool:
        if (until := self.structure.late_entry_until) is None:
            return self.takes_rebuys if self.structure.rebuys_until else not self.places
        return self.level_dealt <= until and not self.is_over

    @property
    def is_closed(self) -> bool:
        """Are the pool, and the place of each who is out, final?"""
        return not (self.takes_rebuys or self.takes_newcomers)

    @property
    def awaited(self) -> list[str]:
        """Name those who must rebuy or decline, before the one player with chips has won."""
        if len(self.still_in) != 1 or not self.takes_rebuys:
            return []
        out = [player for player in self.roster.seated() if player.place]
        return [p.name for p in out if not (p.sitting_out or p.leaving or p.bot)]

    def is_clock_running(self, *, is_in_hand: bool) -> bool:
        """It starts with the first hand. A break starts once the hand before it is over."""
        is_timed = self.clock.seconds_left(self.structure) is not None
        is_held = self.is_over or not self.level_dealt or (self.clock.on_break and is_in_hand)
        return is_timed and not is_held

    def stakes_at(self, level: int, first: Stakes) -> Stakes:
        # All that was bought, so that the stakes do not fall when someone's chips go out of play.
        return self.structure.stakes_at(level, first, self.roster.bought_in)

    def paid_by(self, player: Player) -> Amount:
        """Without a buy-in, the chips are the money, less any that a player has had back."""
        if (buy_in := self.structure.buy_in) is None:
            return sum_amounts([player.bought_in], less=[player.cashed_out])
        return multiply_amount(buy_in, self.entries.get(player.name, 0))

    def pool(self) -> Pool:
        paid = sum_amounts([self.paid_by(player) for player in self.roster])
        unit = Unit.of([paid] if self.structure.buy_in is None else [paid, Decimal(0)])
        return Pool.divided(unit.units(paid), unit, self.structure.prizes, len(self.entries))

    def prizes_for(self, players: int) -> tuple[Amount, ...] | None:
        """Return the prizes that so many players can still win, or None if the pool is empty."""
        pool = self.pool()
        return tuple(self.as_amounts(pool, pool.by_place[:players])) or None

    def prizes_won(self, pool: Pool) -> dict[str, int]:
        """Return the prize of each player who has a place, in the pool's units."""
        dealt = self.vote.amounts if self.vote and not self.vote.waiting else {}
        placed = {name: place for name, place in self.places.items() if name not in dealt}
        return pool.won_by(placed) | {name: pool.unit.units(dealt[name]) for name in dealt}

    def as_amounts(self, pool: Pool, units: Sequence[int]) -> list[Amount]:
        """Write money with its cents, unless the buy-in and all of these amounts are whole."""
        one = pool.unit.units(1)
        if isinstance(self.structure.buy_in, int) and not any(each % one for each in units):
            return [each // one for each in units]
        return list(map(pool.unit.amount, units))
