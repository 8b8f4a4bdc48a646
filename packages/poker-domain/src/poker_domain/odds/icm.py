"""What tournament stacks are worth, by the Independent Chip Model of Malmuth and Harville.

A player finishes first with the chance of their share of the chips. The next place goes the same
way among those who are left, and so on down.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from math import comb, fsum, log, sqrt
from random import Random
from typing import NamedTuple

from poker_domain.base.checks import Names, flag, read_list, read_names, read_seed, whole_number
from poker_domain.base.errors import ArgumentError, Location, OutOfReachError, quote
from poker_domain.base.money import Amount, read_amount, write_amount
from poker_domain.base.record import NamedPlayers, Record
from poker_domain.base.sentences import say, write_percent
from poker_domain.limits import (
    MAX_CHIPS,
    MAX_EXACT_SECONDS,
    MAX_ICM_PLAYERS,
    MAX_TRIALS,
    MIN_WEIGHT,
)
from poker_domain.odds.job import read_limit
from poker_domain.odds.planning import QUICK_SECONDS

# Costs are estimates, in seconds of one core: of one player in one set of players who are left,
# and of one player in one random tournament.
STEP_SECONDS = 0.15e-6
DRAW_SECONDS = 0.25e-6
SAMPLING_SECONDS = 0.5
# The memory of an exact answer grows with the sets of players. This many take about 200 MB.
MOST_SETS = 5_000_000

Number = Amount | float


@dataclass(frozen=True)
class Icm(Record, NamedPlayers):
    """The result of `icm`."""

    names: Names
    stacks: tuple[Number, ...]
    prizes: tuple[Number, ...]  # From the first place down.
    values: tuple[float, ...]  # Each player's mean prize. They add up to the prizes.
    std_errors: tuple[float, ...]  # 0 when exact.
    chip_shares: tuple[float, ...]  # Which is also each player's chance to win.
    prize_shares: tuple[float, ...]
    exact: bool
    trials: int | None

    def explain_method(self, lang: str = "en") -> str:
        """Name the model, and say whether this is exact or an estimate."""
        return say(lang, "icm_exact" if self.exact else "icm_estimate", trials=self.trials)

    def explain_shares(self, player: int, lang: str = "en") -> tuple[str, str]:
        """Write a player's share of the chips, and of the prizes, as percentages."""
        seat = whole_number(player, Location("player"), 0, len(self.stacks) - 1)
        chips = write_percent(lang, self.chip_shares[seat])
        return chips, write_percent(lang, self.prize_shares[seat], exact=self.exact)

    def explain(self, lang: str = "en") -> str:
        """Give a line for each player, and then the method."""
        lines = []
        for seat, name in enumerate(self.player_names(lang)):
            margin = "" if self.exact else f" ± {write_amount(lang, self.std_errors[seat])}"
            value = write_amount(lang, self.values[seat]) + margin
            chips, prizes = self.explain_shares(seat, lang)
            lines.append(
                say(lang, "icm_player", name=name, value=value, chips=chips, prizes=prizes)
            )
        return "\n".join([*lines, self.explain_method(lang)])


class Values(NamedTuple):
    means: list[float]
    errors: list[float]


def icm(
    stacks: Iterable[Number],
    prizes: Iterable[Number],
    names: Iterable[str | None] | None = None,
    exact: bool | None = None,
    trials: int | None = None,
    seed: int | None = None,
    *,
    max_seconds: float | None = None,
) -> Icm:
    """Return what each stack is worth. `prizes` are those still to be won, from the first place.

    With `exact=None` the answer is exact where that is quick: for up to 18 players, and for more
    when few places are paid. `trials` asks for an estimate. Work that is estimated at more than
    `max_seconds` of one core is refused before it starts. Raises `PokerError`.
    """
    chips, paid = read_numbers(stacks, "stacks"), read_numbers(prizes, "prizes")
    check_tournament(chips, paid)
    known_names = read_names(names, len(chips))
    weights, amounts = [float(stack) for stack in chips], [float(prize) for prize in paid]
    while not amounts[-1]:
        amounts.pop()

    rng = Random(read_seed(seed))
    trials = plan_trials(len(chips), len(amounts), exact, trials, read_limit(max_seconds))
    found = (
        sample_values(weights, amounts, trials, rng) if trials else exact_values(weights, amounts)
    )
    values = tuple(found.means), tuple(found.errors), shares_of(weights), shares_of(found.means)
    return Icm(known_names, chips, paid, *values, trials is None, trials)


def read_numbers(numbers: Iterable[Number], argument: str) -> tuple[Number, ...]:
    """Read amounts. Floats are taken too, since nothing here is paid to the cent."""
    found: list[Number] = []
    for item, number in enumerate(read_list(numbers, argument, 1, MAX_ICM_PLAYERS)):
        location = Location(argument, item)
        if not isinstance(number, float):
            found.append(read_amount(number, location))
        elif number == 0 or MIN_WEIGHT <= number <= MAX_CHIPS:
            found.append(float(number))
        else:
            raise location.error(
                ArgumentError, "not_an_amount", given=quote(number), highest=MAX_CHIPS
            )
    return tuple(found)


def check_tournament(stacks: tuple[Number, ...], prizes: tuple[Number, ...]) -> None:
    if not all(stacks):
        seat = stacks.index(0)
        raise ArgumentError("stack_is_zero", argument="stacks", item=seat, number=seat + 1)
    if not any(prizes):
        raise ArgumentError("no_prizes", argument="prizes")
    if any(prizes[len(stacks) :]):
        counts = {"prizes": len(prizes), "players": len(stacks)}
        raise Location("prizes", len(stacks)).error(ArgumentError, "too_many_prizes", **counts)


def plan_trials(
    players: int, places: int, exact: bool | None, trials: int | None, limit: float | None
) -> int | None:
    """Return how many random tournaments to play; None for an exact answer."""
    if exact is not None:
        flag(exact, "exact")
    most = max(int((limit or SAMPLING_SECONDS) / (DRAW_SECONDS * (players + 4))), 1)
    if trials is not None:
        trials = whole_number(trials, Location("trials"), 1, MAX_TRIALS)
        if exact:
            raise ArgumentError("exact_with_trials", argument="trials", given=trials)
        if limit and trials > most:
            raise OutOfReachError("too_many_trials", argument="trials", given=trials, most=most)
        return trials

    sets = sum([comb(players, placed) for placed in range(places)])
    allowed = (limit or MAX_EXACT_SECONDS) if exact else min(limit or QUICK_SECONDS, QUICK_SECONDS)
    if exact is not False and sets <= MOST_SETS and sets * players * STEP_SECONDS <= allowed:
        return None
    if exact:
        raise OutOfReachError("icm_out_of_reach", argument="exact", players=players, prizes=places)
    usual = SAMPLING_SECONDS / (DRAW_SECONDS * (players + 4))
    return min(int(float(f"{usual:.0e}")), most)


def exact_values(stacks: list[float], prizes: list[float]) -> Values:
    """Go down the places. Only the set of players above a place matters, and not their order."""
    values = [0.0] * len(stacks)
    players = [(seat, 1 << seat, stack) for seat, stack in enumerate(stacks)]
    chances = {0: 1.0}  # Of each set of players, as a mask, taking the places so far.
    for place, prize in enumerate(prizes, 1):
        following = defaultdict[int, float](float)
        for placed, chance in chances.items():
            left = [player for player in players if not placed & player[1]]
            per_chip = chance / sum([stack for _, _, stack in left])
            for seat, bit, stack in left:
                values[seat] += per_chip * stack * prize
                if place < len(prizes):
                    following[placed | bit] += per_chip * stack
        chances = following
    return Values(values, [0.0] * len(stacks))


def sample_values(stacks: list[float], prizes: list[float], trials: int, rng: Random) -> Values:
    """Sorting by an exponential draw over the stack gives each order the model's own chance."""
    sums, squares = [0.0] * len(stacks), [0.0] * len(stacks)
    for _ in range(trials):
        times = [-log(1 - rng.random()) / stack for stack in stacks]
        for seat, prize in zip(
            sorted(range(len(stacks)), key=times.__getitem__), prizes, strict=False
        ):
            sums[seat] += prize
            squares[seat] += prize * prize
    means = [total / trials for total in sums]
    # Trials that all agree do not prove that the next would, so the error is never 0.
    errors = [
        max(
            sqrt(max(square / trials - mean * mean, 0) / max(trials - 1, 1)),
            max(prizes) / (trials + 1),
        )
        for mean, square in zip(means, squares, strict=True)
    ]
    return Values(means, errors)


def shares_of(parts: list[float]) -> tuple[float, ...]:
    total = fsum(parts)
    return tuple([part / total for part in parts])
