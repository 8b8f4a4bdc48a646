"""A review's hands as a file."""

from collections.abc import Iterable, Iterator

from croupier_web.http.language import say
from croupier_web.http.workload import current_job
from poker_domain import HandResult, NotableHand, PokerError, join_phh


def csv_of(results: Iterable[HandResult]) -> bytes:
    rows = [HandResult.csv_header(), *(result.to_csv() for result in results)]
    return "".join(rows).encode(errors="replace")


def phhs_of(hands: Iterable[NotableHand], lang: str) -> bytes:
    """A hand that PHH cannot hold is named in a comment at the top, with the reason."""
    texts, left_out = [], []
    for hand in hands:
        try:
            texts.append(hand.history.to_phh())
        except PokerError as error:
            number, reason = hand.history.id or hand.key, error.explain(lang)
            told = say(lang, "Hand %(id)s is left out: %(reason)s", id=number, reason=reason)
            left_out += [f"# {line}\n" for line in told.splitlines()]
    return "".join([*left_out, *join_phh(texts)]).encode(errors="replace")


def in_time(hands: Iterable[NotableHand]) -> Iterator[NotableHand]:
    for hand in hands:
        current_job.get().check()
        yield hand
