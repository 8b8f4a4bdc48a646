"""Choosing between counting and sampling, and refusing what would not end."""

from poker_domain.base.errors import (
    ImpossibleDealError,
    OutOfReachError,
    PokerError,
    quote,
)
from poker_domain.engine.interface import TOTAL
from poker_domain.odds.exact import exact_job
from poker_domain.odds.method import Method
from poker_domain.odds.question import Question
from poker_domain.odds.sampling import sampling_job
from poker_domain.odds.seating import cannot_be_seated
from poker_domain.odds.tallies import Answer
from poker_domain.odds.walking import count_deals


def compute_odds(question: Question, method: Method) -> Answer:
    spot, trials, limit = question.spot, method.trials, method.limit
    if cannot_be_seated(spot):
        raise clash(question)

    if allowed := method.exact_seconds:
        if (job := exact_job(spot, allowed)) and job.seconds <= allowed:
            tally = job.run(method.workers)
            if not tally[TOTAL]:
                raise clash(question)
            return Answer(question, True, tally)
        if method.exact:
            deals = count_deals(spot)
            size = deals if deals < 10**18 else f"10^{len(str(deals))}"
            raise OutOfReachError("out_of_reach", argument="exact", deals=size)

    job = sampling_job(spot, trials, method.seed)
    if limit and job.seconds > limit:
        most = max(int(limit / job.step_seconds), 1)
        if trials is not None:
            raise OutOfReachError("too_many_trials", argument="trials", given=trials, most=most)
        job = job._replace(steps=most)
    return Answer(question, False, job.run(method.workers))


def clash(question: Question) -> PokerError:
    ranges = ", ".join(quote(player.text) for player in question.players if player.weights)
    argument = question.players[-1].location.argument
    return ImpossibleDealError("ranges_clash", argument=argument, given=ranges)
