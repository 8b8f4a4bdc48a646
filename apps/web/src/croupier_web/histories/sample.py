"""The library's sample session, which is played at the first visit and then kept."""

from functools import cache

from croupier_web.histories.stores import SharedStore
from poker_domain import Store, join_phh, read_histories, sample_histories


@cache
def sample_file() -> bytes:
    return "".join(join_phh(hand.to_phh() for hand in sample_histories())).encode()


@cache
def sample_store() -> SharedStore:
    return SharedStore(Store.temporary(read_histories(sample_file(), "sample.phhs")))
