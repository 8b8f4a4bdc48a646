"""Choosing between counting and sampling, and refusing what would not end."""

from math import inf
from typing import NamedTuple

from poker_domain.base.checks import flag, read_seed, whole_number
from poker_domain.base.errors import (
    ArgumentError,
    ImpossibleDealError,
    Location,
    OutOfReachError,
    PokerError,
    quote,
)
from poker_domain.base.workers import Workers
from poker_domain.engine.interface import TOTAL, Tally
from poker_domain.limits import MAX_EXACT_SECONDS, MAX_TRIALS
from poker_domain.odds.exact import exact_job
from poker_domain.odds.job import read_limit
from poker_domain.odds.question import Question
from poker_domain.odds.sampling import sampling_job
from poker_domain.odds.seating import cannot_be_seated
from poker_domain.odds.walking import count_deals

QUICK_SECONDS = 0.8


class Answer(NamedTuple):
    exact: bool
    tally: Tally


def compute_odds(
    question: Question,
    exact: bool | None,
    trials: int | None,
    seed: int | None,
    workers: Workers,
    max_seconds: float | None,
) -> Answer:
    if exact is not None:
        flag(exact, "exact")
    if trials is not None:
        trials = whole_number(trials, Location("trials"), 1, MAX_TRIALS)
        if exact:
            raise ArgumentError("exact_with_trials", argument="trials", given=trials)
    seed = read_seed(seed)
    limit = read_limit(max_seconds)
    spot = question.spot
    if cannot_be_seated(spot):
        raise clash(question)

    if exact is not False and trials is None:
        allowed = (limit or MAX_EXACT_SECONDS) if exact else min(limit or inf, QUICK_SECONDS)
        if (job := exact_job(spot, allowed)) and job.seconds <= allowed:
            tally = job.run(workers)
            if not tally[TOTAL]:
                raise clash(question)
            return Answer(True, tally)
        if exact:
            deals = count_deals(spot)
            size = deals if deals < 10**18 else f"10^{len(str(deals))}"
            raise OutOfReachError("out_of_reach", argument="exact", deals=size)

    job = sampling_job(spot, trials, seed)
    if limit and job.seconds > limit:
        most = max(int(limit / job.step_seconds), 1)
        if trials is not None:
            raise OutOfReachError("too_many_trials", argument="trials", given=trials, most=most)
        job = job._replace(steps=most)
    return Answer(False, job.run(workers))


def clash(question: Question) -> PokerError:
    ranges = ", ".join(quote(player.text) for player in question.players if player.weights)
    argument = question.players[-1].location.argument
    return ImpossibleDealError("ranges_clash", argument=argument, given=ranges)
