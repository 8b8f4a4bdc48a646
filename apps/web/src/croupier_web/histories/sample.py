"""The library's sample session, which is played at the first visit and then kept."""

from functools import cache

from poker_domain import History, Review, join_phh, review, sample_histories


@cache
def sample_hands() -> tuple[History, ...]:
    return tuple(sample_histories())


@cache
def sample_review() -> Review:
    return review(sample_hands())


@cache
def sample_file() -> bytes:
    return "".join(join_phh(hand.to_phh() for hand in sample_hands())).encode()
