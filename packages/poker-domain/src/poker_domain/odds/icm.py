"""What tournament stacks are worth, by the Independent Chip Model of Malmuth and Harville.

A player finishes first with the chance of their share of the chips. The next place goes the same
way among those who are left, and so on down.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from math import comb, fsum, log
from random import Random

from poker_domain.base.checks import Names, read_list, whole_number
from poker_domain.base.errors import ArgumentError, Location, OutOfReachError, quote
from poker_domain.base.money import (
    CENT_PLACES,
    Amount,
    Unit,
    WrittenAmount,
    read_amount,
    write_amount,
)
from poker_domain.base.names import distinct_names
from poker_domain.base.record import NamedPlayers, Record
from poker_domain.base.sentences import say, write_percent
from poker_domain.base.workers import Workers, stop_if_asked
from poker_domain.limits import MAX_CHIPS, MAX_ICM_PLAYERS, MIN_WEIGHT
from poker_domain.odds.method import Method, read_method
from poker_domain.odds.payouts import share_out
from poker_domain.odds.sampling import error_of_mean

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
    rounded: tuple[Amount, ...]  # The values to the cent, so that they still add up.
    payouts: tuple[Amount, ...]  # What to hand over: `rounded`, but whole if every prize is an int.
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
            value = write_amount(lang, self.rounded[seat]) + margin
            chips, prizes = self.explain_shares(seat, lang)
            worth = say(lang, "icm_player", name=name, value=value, chips=chips, prizes=prizes)
            payout = write_amount(lang, self.payouts[seat])
            lines.append(say(lang, "icm_payout", worth=worth, payout=payout))
        return "\n".join([*lines, self.explain_method(lang)])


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
    known_names = distinct_names(names, len(chips))
    weights, amounts = [float(stack) for stack in chips], [float(prize) for prize in paid]
    while not amounts[-1]:
        amounts.pop()

    method = read_method(exact, trials, seed, max_seconds, Workers(1))
    if trials := plan_trials(len(chips), len(amounts), method):
        means, errors = sample_values(weights, amounts, trials, Random(method.seed))
    else:
        means, errors = exact_values(weights, amounts), [0.0] * len(chips)
    pool = sum(map(Fraction, paid), Fraction(0))
    # A float is money, and its own decimals say nothing of the smallest coin.
    places = Unit.of([Decimal(0) if isinstance(prize, float) else prize for prize in paid]).places
    return Icm(
        names=known_names,
        stacks=chips,
        prizes=paid,
        values=tuple(means),
        rounded=share_out(pool, means, max(places, CENT_PLACES)),
        payouts=share_out(pool, means, places),
        std_errors=tuple(errors),
        chip_shares=shares_of(weights),
        prize_shares=shares_of(means),
        exact=trials is None,
        trials=trials,
    )


def read_numbers(numbers: Iterable[Number], argument: str) -> tuple[Number, ...]:
    """Read amounts. Floats are taken too, since the model itself counts in them."""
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
    for place in range(1, len(prizes)):
        if prizes[place] > prizes[place - 1]:
            raise Location("prizes", place).error(
                ArgumentError,
                "rising_prizes",
                place=place + 1,
                prize=WrittenAmount(prizes[place]),
                above=WrittenAmount(prizes[place - 1]),
                in_order=quote("/".join(map(str, sorted(prizes, reverse=True)))),
            )
    if any(prizes[len(stacks) :]):
        counts = {"prizes": len(prizes), "players": len(stacks)}
        raise Location("prizes", len(stacks)).error(ArgumentError, "too_many_prizes", **counts)


def plan_trials(players: int, places: int, method: Method) -> int | None:
    """Return how many random tournaments to play; None for an exact answer."""
    sets = sum([comb(players, placed) for placed in range(places)])
    if sets <= MOST_SETS and sets * players * STEP_SECONDS <= method.exact_seconds:
        return None
    if method.exact:
        raise OutOfReachError("icm_out_of_reach", argument="exact", players=players, prizes=places)
    trial_seconds = DRAW_SECONDS * (players + 4)
    most = max(int((method.limit or SAMPLING_SECONDS) / trial_seconds), 1)
    if method.limit and method.trials and method.trials > most:
        raise OutOfReachError("too_many_trials", argument="trials", given=method.trials, most=most)
    return method.trials or min(int(float(f"{SAMPLING_SECONDS / trial_seconds:.0e}")), most)


def exact_values(stacks: list[float], prizes: list[float]) -> list[float]:
    """Go down the places. Only the set of players above a place matters, and not their order."""
    values = [0.0] * len(stacks)
    players = [(seat, 1 << seat, stack) for seat, stack in enumerate(stacks)]
    chances = {0: 1.0}  # Of each set of players, as a mask, taking the places so far.
    for place, prize in enumerate(prizes, 1):
        stop_if_asked()
        following = defaultdict[int, float](float)
        for placed, chance in chances.items():
            left = [player for player in players if not placed & player[1]]
            per_chip = chance / sum([stack for _, _, stack in left])
            for seat, bit, stack in left:
                values[seat] += per_chip * stack * prize
                if place < len(prizes):
                    following[placed | bit] += per_chip * stack
        chances = following
    # Equal stacks get the very same float, so that rounding errors do not place an odd cent.
    return [values[stacks.index(stack)] for stack in stacks]


def worth_of_stacks(stacks: Sequence[float], prizes: Sequence[float]) -> list[float]:
    """Return the exact values after a hand. Those who have no chips left share the last places."""
    left = [stack for stack in stacks if stack]
    values = iter(exact_values(left, list(prizes[: len(left)])))
    shared = fsum(prizes[len(left) :]) / max(len(stacks) - len(left), 1)
    return [next(values) if stack else shared for stack in stacks]


def sample_values(
    stacks: list[float], prizes: list[float], trials: int, rng: Random
) -> tuple[list[float], list[float]]:
    """Return each player's mean prize, and its error."""
    sums, squares = [0.0] * len(stacks), [0.0] * len(stacks)
    for _ in range(trials):
        stop_if_asked()
        # Sorting by an exponential draw over the stack gives each order the model's own chance.
        times = [-log(1 - rng.random()) / stack for stack in stacks]
        order = sorted(range(len(stacks)), key=times.__getitem__)
        for seat, prize in zip(order, prizes, strict=False):
            sums[seat] += prize
            squares[seat] += prize * prize
    means = [total / trials for total in sums]
    errors = [
        error_of_mean(mean, square / trials, trials, max(prizes))
        for mean, square in zip(means, squares, strict=True)
    ]
    return means, errors


def shares_of(parts: list[float]) -> tuple[float, ...]:
    total = fsum(parts)
    return tuple([part / total for part in parts])
