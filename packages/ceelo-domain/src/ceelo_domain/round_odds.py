"""Each player's own exact chances in a round, given the dice that are already on the table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import comb

from ceelo_domain import sentences
from ceelo_domain.combinations import Combination
from ceelo_domain.odds import turn_chances
from ceelo_domain.percent import format_percent
from ceelo_domain.record import Record
from ceelo_domain.rules import Rules, scoring_of

# The chance of each combination that a player may end with.
Distribution = Mapping[Combination, Fraction]
ZERO = Fraction(0)


@dataclass(frozen=True)
class Chances(Record):
    """One player's chances to win, push and lose a round.

    `role` is "pot", where ties are thrown again and so `push` is 0; "player", against the banker;
    or "banker", against a player who has yet to throw.
    """

    player: int
    name: str
    role: str
    win: Fraction
    push: Fraction
    lose: Fraction

    def explain(self, lang: str = "en") -> str:
        win, push, lose = (format_percent(each, lang) for each in (self.win, self.push, self.lose))
        phrase = f"chances_{self.role}"
        return sentences.say(lang, phrase, name=self.name, win=win, push=push, lose=lose)


@dataclass(frozen=True)
class Position:
    """A moment in a round.

    `throwers` is in throwing order, the banker first. `made` holds what the first of them made,
    and the next one has had `misses` already.
    """

    rules: Rules
    names: Sequence[str]
    throwers: Sequence[int]
    made: Sequence[Combination] = ()
    misses: int = 0

    def chances(self, seat: int) -> Chances:
        place = self.throwers.index(seat)
        if not self.rules.banked:
            win = self._chance_of_pot(place)
            return Chances(seat, self.names[seat], "pot", win, ZERO, 1 - win)
        if place:
            return Chances(seat, self.names[seat], "player", *self._against_banker(place))
        lose, push, win = self._against_banker(len(self.throwers) - 1)
        return Chances(seat, self.names[seat], "banker", win, push, lose)

    def _distribution(self, place: int) -> Distribution:
        if place < len(self.made):
            return {self.made[place]: Fraction(1)}
        return turn_chances(self.rules, self.misses if place == len(self.made) else 0)

    def _against_banker(self, place: int) -> tuple[Fraction, Fraction, Fraction]:
        scoring, own = scoring_of(self.rules), self._distribution(place)
        win = lose = ZERO
        for bankers, bankers_chance in self._distribution(0).items():
            for made, chance in own.items():
                multiple = scoring.against_bank(bankers, made)
                if multiple > 0:
                    win += bankers_chance * chance
                elif multiple < 0:
                    lose += bankers_chance * chance
        return win, 1 - win - lose, lose

    def _chance_of_pot(self, place: int) -> Fraction:
        ranks, thrown = scoring_of(self.rules).ranks, len(self.made)
        rivals = [made for other, made in enumerate(self.made) if other != place]
        waiting = [other for other in range(thrown, len(self.throwers)) if other != place]
        # Only the first of those waiting can have used up throws; the rest are alike.
        first = self._distribution(waiting[0]) if waiting else None
        fresh = turn_chances(self.rules)
        total = ZERO
        for made, chance in self._distribution(place).items():
            if any(ranks[rival] > ranks[made] for rival in rivals):
                continue
            tied = rivals.count(made)
            if first is None:
                total += chance / (tied + 1)
                continue
            below, level = below_and_level(first, made, ranks)
            rest = (*below_and_level(fresh, made, ranks), len(waiting) - 1)
            total += chance * (below * pot_share(tied, *rest) + level * pot_share(tied + 1, *rest))
        return total


def below_and_level(
    rival: Distribution, made: Combination, ranks: Mapping[Combination, int]
) -> tuple[Fraction, Fraction]:
    """Return the chances that a rival ends below a combination, and level with it."""
    below = sum((chance for other, chance in rival.items() if ranks[other] < ranks[made]), ZERO)
    return below, rival.get(made, ZERO)


@lru_cache(maxsize=128)  # Everyone who has yet to throw asks for the same shares.
def pot_share(tied: int, below: Fraction, level: Fraction, rivals: int) -> Fraction:
    """Return the chance of winning when `tied` others are level and `rivals` have yet to throw.

    No rival may do better, and a tie with k others is then won once in k + 1, by symmetry.
    """
    terms = (
        comb(rivals, more) * level**more * below ** (rivals - more) / (tied + more + 1)
        for more in range(rivals + 1)
    )
    return sum(terms, ZERO)
