"""The library's sample session, which is played at the first visit and then kept."""

from functools import cache

from croupier_web.histories.files import phhs_of
from poker_domain import History, Review, review, sample_histories


@cache
def sample_hands() -> tuple[History, ...]:
    return tuple(sample_histories())


@cache
def sample_review() -> Review:
    return review(sample_hands())


@cache
def sample_file() -> bytes:
    return phhs_of(hand.to_phh() for hand in sample_hands()).encode()
