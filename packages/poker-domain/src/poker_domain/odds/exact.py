"""Exact odds: by counting boards by their ranks, where that is cheaper than playing out deals."""

from collections.abc import Iterable
from functools import partial
from itertools import combinations
from math import comb, prod

from poker_domain.engine import ENGINE, kernel
from poker_domain.engine.interface import (
    MOST_SEATINGS,
    Group,
    Holding,
    Spot,
)
from poker_domain.odds.dealers import (
    MICROSECOND,
    NANOSECOND,
    count_options,
    dealer_for,
    setup_seconds,
    unknown_cards,
)
from poker_domain.odds.job import Job
from poker_domain.odds.walking import seating_job, walking_job
from poker_domain.rules.cards import numbers_in

# Listing a seat's options is Python's work, whichever the engine.
MOST_LISTED = 20_000
# In the C engine's nanoseconds. The portable engine is slower at seating than at its other work,
# and for sums by hand it counts the boards again for each hand.
SEATING_COST, BY_HAND_FACTOR = (5, 1) if ENGINE == "native" else (40, 5)
PLANNING_COST = 10  # Of a count, in microseconds.
# By the number of board cards to come: the sets of ranks that they can have, and the
# nanoseconds that one suit's flushes add for a seat.
RANK_SETS = (1, 13, 91, 455, 1820, 6175)
FLUSH_COST = (1, 5, 100, 600, 2500, 8000)

NOTHING_TO_DEAL: Group = {0: 1.0}  # The only option of a hand that is known.


def exact_job(spot: Spot, allowed: float) -> Job | None:
    """Return the cheaper of the methods that apply; None if it must take more seconds than allowed.

    Planning a count lists every option of every seat, so a hopeless one is not even planned.
    """
    missing, dealer, left = unknown_cards(spot), dealer_for(spot), spot.deck.bit_count()
    options = [
        len(holding.groups[0]) if holding.groups else comb(left, cards)
        for holding, cards in zip(spot.holdings, missing, strict=False)
    ]
    if count_options(spot):
        if prod(options) * SEATING_COST * NANOSECOND > allowed:
            return None
        return counting_job(spot, missing) if dealer.can_count else seating_job(spot, dealer)
    walk = walking_job(spot, missing, dealer)
    if not dealer.can_count or sum(options) > MOST_LISTED:
        return walk
    if walk.seconds < (PLANNING_COST + 2 * sum(options)) * MICROSECOND:
        return walk
    return min(walk, counting_job(spot, missing), key=lambda job: job.seconds)


def counting_job(spot: Spot, missing: list[int]) -> Job:
    *seats, to_come = missing
    group_size = int(MOST_SEATINGS ** (1 / max(len(seats) - seats.count(0), 1)) + 1e-9)
    holdings, steps, seatings = [], 1, 1.0
    for holding, cards in zip(spot.holdings, seats, strict=True):
        groups: tuple[Group, ...] = (NOTHING_TO_DEAL,)
        if cards:
            options = options_of(holding, cards, spot.deck)
            groups = kernel.group_by_ranks(options, group_size)
            steps, seatings = steps * len(groups), seatings * len(options) / len(groups)
        holdings.append(Holding(holding.known, groups))
    boards = boards_cost(spot, to_come, seatings) * (BY_HAND_FACTOR if spot.by_hand else 1)
    cost = SEATING_COST * seatings + boards
    grouped = spot._replace(holdings=tuple(holdings))
    return Job(partial(kernel.count, grouped), steps, cost * NANOSECOND, setup_seconds(grouped))


def boards_cost(spot: Spot, to_come: int, seatings: float) -> float:
    """Return the nanoseconds to count the boards of one step. The figures are fitted to timings."""
    plain, flushes = 2.5 * RANK_SETS[to_come], FLUSH_COST[to_come]
    if spot.two_from_hand:
        plain, flushes = plain * (20 if spot.rules.low else 10), flushes * 3
    suit_patterns = 4 * float(seatings**0.2)
    return 100 + len(spot.holdings) * (plain + suit_patterns * flushes)


def options_of(holding: Holding, missing: int, deck: int) -> Group:
    if holding.groups:
        return holding.groups[0]
    cards: Iterable[int] = [1 << number for number in numbers_in(deck)] if missing else ()
    return dict.fromkeys(map(sum, combinations(cards, missing)), 1.0)
