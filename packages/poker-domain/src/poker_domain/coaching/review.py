"""`coach_review` and `coach_hand`: the coach, over the hands of a store."""

from __future__ import annotations

import json
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable
from math import fsum
from typing import TYPE_CHECKING

from poker_domain.base.checks import whole_number
from poker_domain.base.errors import ArgumentError, Location, quote
from poker_domain.base.workers import (
    Progress,
    ShouldStop,
    check_callback,
    check_executor,
    stop_when,
)
from poker_domain.coaching.coach import read_terms
from poker_domain.coaching.grade import Coaching
from poker_domain.coaching.gradebook import Gradebook, Row
from poker_domain.coaching.leaks import LEAKS, RULES, Leak, Mistake
from poker_domain.coaching.packing import pack, unpack
from poker_domain.coaching.report import CoachReview, CostlyChoice, Failure
from poker_domain.coaching.starting_ranges import StartingRanges
from poker_domain.histories.transcript import TOURNAMENT_CHIPS
from poker_domain.odds.icm import Number
from poker_domain.tracker.filters import NO_FILTERS, Filters
from poker_domain.tracker.statistics import CHANCES_FOR_A_PERCENTAGE, Rate
from poker_domain.tracker.store.kinds import Kind
from poker_domain.tracker.store.records import read_key, write_key
from poker_domain.tracker.store.selection import check_question
from poker_domain.tracker.store.store import LARGEST_COUNT, Store

if TYPE_CHECKING:
    from concurrent.futures import Executor


def coach_review(
    store: Store,
    player: str | None = None,
    filters: Filters | None = None,
    *,
    prizes: Iterable[Number] | None = None,
    ranges: StartingRanges | None = None,
    effort: int = 1,
    executor: Executor | None = None,
    progress: Progress | None = None,
    should_stop: ShouldStop | None = None,
    kept_only: bool = False,
    leak: str | None = None,
    start: int = 0,
    count: int = 10,
) -> CoachReview:
    """Grade the hands that `store.review` would count, the latest first, and find the leaks.

    The store keeps each hand's grades as it goes, so only new hands take time, and
    `progress(done, total)` counts those. Once `should_stop()` is true, or at once with `kept_only`,
    it reports what is kept, and the other hands are `pending`. `prizes` apply to tournament hands.

    `costliest` has `count` mistakes from the `start`th on: of all leaks, or of the one named.
    """
    filters = NO_FILTERS if filters is None else filters
    check_executor(executor)
    check_callback(progress, "progress")
    if leak is not None and leak not in LEAKS:
        known = ", ".join(LEAKS)
        raise ArgumentError("leaks.unknown", argument="leak", given=quote(leak), known=known)
    start = whole_number(start, Location("start"), 0, LARGEST_COUNT)
    page = slice(start, start + whole_number(count, Location("count"), 0, LARGEST_COUNT))
    book = Gradebook(store, player, read_terms(ranges, prizes, effort))
    with store._reading():
        tally = Tally(book.rows(filters))
        if kept_only or not tally.to_grade:
            return tally.report(book, leak, page)
    with stop_when(should_stop):
        book.grade(tally.to_grade, executor, progress)
    with store._reading():
        return Tally(book.rows(filters)).report(book, leak, page)


def coach_hand(
    store: Store,
    key: str,
    player: str | None = None,
    *,
    prizes: Iterable[Number] | None = None,
    ranges: StartingRanges | None = None,
    effort: int = 1,
    should_stop: ShouldStop | None = None,
    kept_only: bool = False,
) -> Coaching | None:
    """Return the grades that `coach_review` gives the hand with this key, and keep them.

    With `kept_only` it grades nothing, and returns None if none are kept. Raises `PokerError` if no
    finished hand has this key and this player, or `StoppedError` once `should_stop()` is true.
    """
    check_question(player, NO_FILTERS)
    book = Gradebook(store, player, read_terms(ranges, prizes, effort))
    store.update()
    if (number := read_key(str(key))) is None or not (found := book.task_for(number)):
        raise ArgumentError("leaks.no_such_hand", argument="key", given=quote(key))
    task, packed = found
    if not (packed or kept_only):
        with stop_when(should_stop):
            graded = pack(task.coach())
        book.kept.save(*task.place, graded)
        packed = graded.packed
    return unpack(packed) if packed else None


class Tally:
    """Adds up the hands' summaries."""

    def __init__(self, rows: Iterable[Row]) -> None:
        self.kinds, self.causes = Counter[Kind](), Counter[str]()
        self.graded = Counter[tuple[str, str]]()
        self.mistakes = defaultdict[str, list[Mistake]](list)
        self.failures: list[Failure] = []
        self.to_grade = array("q")
        for row in rows:
            self.add(row)
        # Last, so that short runs get further each time.
        self.to_grade.extend([read_key(each.key) or 0 for each in self.failures])

    def add(self, row: Row) -> None:
        key, number, kind, summary = row
        self.kinds[kind] += 1
        if not summary:
            self.to_grade.append(key)
            return
        if summary.failure:
            self.failures.append(Failure(write_key(key), json.loads(number), summary.failure))
        for cause in summary.causes:
            self.causes[cause] += 1
        for situation, made in summary.graded:
            self.graded[situation, made] += 1
        for leak, turn, loss in summary.mistakes:
            self.mistakes[leak].append(Mistake(write_key(key), json.loads(number), turn, loss))

    def leak(self, name: str) -> Leak:
        rule, found = RULES.get(name), sorted(self.mistakes[name], key=lambda each: -each.loss)
        chances = [n for choice, n in self.graded.items() if not rule or rule.is_chance(*choice)]
        loss = fsum([each.loss for each in found])
        return Leak(name, Rate(len(found), sum(chances)), loss, tuple(found))

    def per_100(self, loss: float) -> float | None:
        """A rate needs its 100 hands, and hands in which the coach sees alike."""
        done = self.kinds.total() - len(self.to_grade)
        games = {(kind.game, kind.currency == TOURNAMENT_CHIPS) for kind in self.kinds}
        is_sound = done >= 100 and self.graded.total() >= CHANCES_FOR_A_PERCENTAGE
        return 100 * loss / done if is_sound and len(games) == 1 else None

    def report(self, book: Gradebook, listed: str | None, page: slice) -> CoachReview:
        leaks = sorted(map(self.leak, self.mistakes), key=lambda leak: -leak.loss)
        chosen = [
            (m, leak.name) for leak in leaks if listed in (None, leak.name) for m in leak.hands
        ]
        chosen.sort(key=lambda pair: -pair[0].loss)
        loss = fsum([leak.loss for leak in leaks])
        kinds = self.kinds.items()
        return CoachReview(
            hands=self.kinds.total(),
            pending=len(self.to_grade) - len(self.failures),
            failures=tuple(self.failures),
            choices=self.graded.total() + self.causes.total(),
            graded=self.graded.total(),
            ungraded=dict(self.causes.most_common()),
            mistakes=sum([leak.count for leak in leaks]),
            loss=loss,
            loss_per_100=self.per_100(loss),
            leaks=tuple(leaks),
            costliest=tuple([costly_choice(book, *pair) for pair in chosen[page]]),
            prizes=book.terms.prizes,
            tournament_hands=sum([n for kind, n in kinds if kind.currency == TOURNAMENT_CHIPS]),
            unsaved=book.kept.error,
        )


def costly_choice(book: Gradebook, mistake: Mistake, leak: str) -> CostlyChoice:
    key = read_key(mistake.key) or 0
    [hand] = book.store._records.hands([key], book.player)
    terms = book.digest_of(hand.result.player, hand.result.currency)
    *_, packed = book.kept.find(key, terms, "packed")
    [grade] = [each for each in unpack(packed).grades if each.turn == mistake.turn]
    return CostlyChoice(hand, grade, leak)
