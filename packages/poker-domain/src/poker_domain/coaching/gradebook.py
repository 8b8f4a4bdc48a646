"""Grading a store's hands, and finding the grades that it has kept under the same terms."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from poker_domain.base.errors import ArgumentError, quote
from poker_domain.base.workers import Progress, StoppedError, map_in_order, stop_if_asked
from poker_domain.coaching.coach import coach
from poker_domain.coaching.grade import Coaching
from poker_domain.coaching.leaks import RULES
from poker_domain.coaching.packing import (
    GRADE_FIELDS,
    Summary,
    pack,
    pack_failure,
    read_summary,
)
from poker_domain.coaching.terms import Terms
from poker_domain.engine import ENGINE
from poker_domain.histories.history import History
from poker_domain.histories.transcript import TOURNAMENT_CHIPS
from poker_domain.tracker.filters import Filters
from poker_domain.tracker.repeats import digest
from poker_domain.tracker.store.entries import seat_in
from poker_domain.tracker.store.grades import Graded, KeptGrades
from poker_domain.tracker.store.kinds import Kind
from poker_domain.tracker.store.selection import Selection
from poker_domain.tracker.store.store import Store

if TYPE_CHECKING:
    from concurrent.futures import Executor

# Raise this with any change to what a grade or a summary holds, and stores grade their hands again.
GRADING = 1
# Most hands need no solve, so it takes many to keep every worker busy behind a slow one.
HANDS_WAITING = 256


class Task(NamedTuple):
    hand: History
    seat: int
    terms: Terms
    place: tuple[int, int, int]  # Where `KeptGrades` saves it.

    def coach(self) -> Coaching:
        ranges, prizes, effort = self.terms
        return coach(self.hand, self.seat, prizes or None, ranges=ranges, effort=effort)


def run_task(task: Task) -> Graded:
    try:
        return pack(task.coach())
    except StoppedError:
        raise
    except Exception as error:  # One hand must not end a run of hours. The report names it.
        stop_if_asked()  # An error that `should_stop` raised is the caller's, and comes again here.
        return pack_failure(error)


class Row(NamedTuple):
    key: int
    number: str  # As JSON.
    kind: Kind
    summary: Summary | None  # None if the hand is still to grade.


class Gradebook:
    """One player's grades in a store. Call the methods that only read within a transaction."""

    def __init__(self, store: Store, player: str | None, terms: Terms) -> None:
        if not isinstance(store, Store):
            raise ArgumentError("leaks.not_a_store", argument="store", given=quote(store))
        self.store, self.player, self.terms = store, player, terms
        version = digest((GRADING, GRADE_FIELDS, RULES))
        self.kept = KeptGrades(store._database, version)
        self.digest_of = cache(self.digest_terms)

    def terms_in(self, currency: str) -> Terms:
        return self.terms if currency == TOURNAMENT_CHIPS else self.terms._replace(prizes=())

    def digest_terms(self, name: str | None, currency: str) -> int:
        """The engine counts too, since the portable one solves less."""
        ranges, prizes, effort = self.terms_in(currency)
        return digest((name, ranges.digest, [*map(float, prizes)], effort, ENGINE))

    def rows(self, filters: Filters) -> Iterator[Row]:
        """Yield the hands that a review would count, the latest first."""
        selection = Selection(self.store._records, self.player, filters)
        for key, kind in selection.hands(newest_first=True):
            terms = self.digest_of(kind.hero or self.player, kind.currency)
            number, _, summary = self.kept.find(key, terms, "summary")
            yield Row(key, number, kind, read_summary(summary) if summary else None)

    def task_for(self, key: int) -> tuple[Task, bytes | None] | None:
        """Return a hand's task with its packed grades, if the hand is there and has the player."""
        with self.store._database.transaction():
            hand, *_ = self.store._records.kept(key) or [None]
            if not hand or not hand.finished or (seat := seat_in(hand, self.player)) is None:
                return None
            terms = self.digest_of(hand.labels[seat], hand.currency)
            _, text, packed = self.kept.find(key, terms, "packed")
        return Task(hand, seat, self.terms_in(hand.currency), (key, terms, text)), packed

    def grade(
        self, keys: Sequence[int], executor: Executor | None, progress: Progress | None
    ) -> None:
        """Save each hand as it is graded. Within `stop_when`, it ends early when asked to."""
        report = progress or (lambda done, total: None)
        tasks = (found[0] for key in keys if (found := self.task_for(key)))
        report(0, len(keys))
        results = map_in_order(run_task, tasks, executor, HANDS_WAITING, stop_if_asked)
        with suppress(StoppedError), closing(results):
            stop_if_asked()
            for done, (task, graded) in enumerate(results, 1):
                self.kept.save(*task.place, graded)
                report(done, len(keys))
                stop_if_asked()
