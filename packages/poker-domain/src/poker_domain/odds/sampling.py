"""Estimates from random deals."""

from math import inf, sqrt
from random import Random

from poker_domain.base.errors import OutOfReachError
from poker_domain.engine.interface import ATTEMPTS, TOTAL, Spot, Tally
from poker_domain.odds.dealers import (
    Sampler,
    count_options,
    dealer_for,
    rule_book_seconds,
    setup_seconds,
)
from poker_domain.odds.job import Job
from poker_domain.odds.seating import RankSampler

DEFAULT_SECONDS = 0.25
MOST_DEFAULT_TRIALS = 10_000_000
# Three or more ranges may take longer, to reach an error of about half a percent.
USEFUL_TRIALS = 10_000
CROWDED_SECONDS = 1.5
UNLIMITED = 2**62

# A short run, with a seed of its own, shows how often the ranges clash.
PILOT_TRIALS = 128
PILOT_SECONDS = 0.03
RANK_ATTEMPT_SECONDS = 4e-5
RANK_SAMPLER_SECONDS = 0.2  # To build one, at the most.


def sampling_job(spot: Spot, trials: int | None, seed: int | None) -> Job:
    sampler, trial_seconds = choose_sampler(spot)
    if trials is None:
        affordable = min(max(DEFAULT_SECONDS / trial_seconds, 100), MOST_DEFAULT_TRIALS)
        if len(count_options(spot)) > 2:
            affordable = max(affordable, min(USEFUL_TRIALS, CROWDED_SECONDS / trial_seconds))
        trials = int(float(f"{affordable:.0e}"))
    stream = Random(seed).getrandbits(64)

    def work(start: int, stop: int) -> Tally:
        return sampler(spot, stream ^ start, stop - start, UNLIMITED)

    # In Omaha each chunk tunes its seater anew, which takes no longer than the pilot did.
    tuning = PILOT_TRIALS * trial_seconds if spot.two_from_hand and count_options(spot) else 0
    return Job(work, trials, trial_seconds, setup_seconds(spot) + tuning)


def choose_sampler(spot: Spot) -> tuple[Sampler, float]:
    """Return the cheaper way to draw the players' hands, and the cost of a trial."""
    ranges = sum(bool(holding.groups) for holding in spot.holdings)
    dealer = dealer_for(spot)
    if ranges < 2:
        return dealer.sample, ranges * dealer.draw_seconds + dealer.deal_seconds

    sampler = dealer.sample
    seconds = seating_seconds(sampler, spot, dealer.draw_seconds)
    if seconds > RANK_ATTEMPT_SECONDS and not spot.two_from_hand:
        by_ranks = RankSampler(spot)
        rank_seconds = seating_seconds(by_ranks.sample, spot, RANK_ATTEMPT_SECONDS)
        rank_seconds += rule_book_seconds(spot) if spot.wild else 0  # It ranks in Python.
        if rank_seconds < seconds:
            sampler, seconds = by_ranks.sample, rank_seconds
    if seconds == inf:
        raise OutOfReachError("too_crowded", argument="players")
    return sampler, seconds + dealer.deal_seconds


def choosing_seconds(spot: Spot) -> float:
    """Return what `choose_sampler` takes, for a caller that is about to ask many such questions."""
    if len(count_options(spot)) < 3:
        return 0
    seconds = choose_sampler(spot)[1]
    is_crowded = seconds > RANK_ATTEMPT_SECONDS and not spot.two_from_hand
    return min(PILOT_TRIALS * seconds, PILOT_SECONDS) + RANK_SAMPLER_SECONDS * is_crowded


def seating_seconds(sampler: Sampler, spot: Spot, attempt_seconds: float) -> float:
    pilot = sampler(spot, 0, PILOT_TRIALS, int(PILOT_SECONDS / attempt_seconds))
    return attempt_seconds * pilot[ATTEMPTS] / pilot[TOTAL] if pilot[TOTAL] else inf


def error_of_mean(mean: float, mean_square: float, trials: float, highest: float = 1) -> float:
    """Return the standard error of the mean of outcomes that lie between 0 and `highest`."""
    # Trials that all agree do not prove that the next would, so the error is never 0.
    spread = sqrt(max(mean_square - mean * mean, 0) / max(trials - 1, 1))
    return max(spread, highest / (trials + 1))
