"""Reviewing hands that are in no store: they fill a temporary one, which is asked the same way."""

from __future__ import annotations

from collections.abc import Callable
from itertools import chain, islice
from typing import TYPE_CHECKING

from poker_domain.tracker.filters import NO_FILTERS, Filters
from poker_domain.tracker.hand_result import HandResult
from poker_domain.tracker.results import Problem, Review
from poker_domain.tracker.store.entries import Scope
from poker_domain.tracker.store.pieces import Hands
from poker_domain.tracker.store.selection import check_question
from poker_domain.tracker.store.store import Store

if TYPE_CHECKING:
    from concurrent.futures import Executor


def review(
    hands: Hands,
    player: str | None = None,
    executor: Executor | None = None,
    *,
    filters: Filters = NO_FILTERS,
    on_hand: Callable[[HandResult], object] | None = None,
    on_problem: Callable[[Problem], object] | None = None,
    should_stop: Callable[[], bool] | None = None,
) -> Review:
    """Add up the results, the luck and the statistics of a named player, or of each hand's hero.

    `hands` is what `read_histories` returns, or any number of those, of their lines or of
    histories. An executor shares the reading too, and does not change the result. `on_hand` hears
    of each hand that counts: as it is read, or with `filters` at the end. `on_problem` hears of
    each problem at the end. `should_stop` is asked after each hand, so that a server can keep to a
    deadline. Raises `PokerError` if the player is in none of the hands.
    """
    check_question(player, filters)
    as_read = None if filters else on_hand
    scope = Scope(bool(filters.opponent_happened), player, with_result=as_read is not None)
    with Store._temporary(hands, scope, executor, as_read, should_stop) as store:
        if on_hand and filters:
            for hand in store.hands(player, filters):
                on_hand(hand.result)
        result = store.review(player, filters)
        if on_problem:
            listed = result.problems
            for problem in chain(listed, islice(store.problems(), len(listed), None)):
                on_problem(problem)
        return result
