"""`Store`: what can be done with a store of hands."""

from __future__ import annotations

import json
import sqlite3
from array import array
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import islice
from typing import TYPE_CHECKING, Self

from poker_domain.base.checks import whole_number
from poker_domain.base.errors import ArgumentError, Location, PokerError, quote
from poker_domain.base.workers import Progress, check_callback, check_executor
from poker_domain.files.notices import Notice
from poker_domain.histories.history import History
from poker_domain.tracker.breakdowns import BREAKDOWNS, Breakdown
from poker_domain.tracker.choices import Choices
from poker_domain.tracker.filters import NO_FILTERS, Filters
from poker_domain.tracker.hand_result import HandResult
from poker_domain.tracker.results import MOST_PROBLEMS, Imported, Problem, Review
from poker_domain.tracker.store.choosing import MOST_NAMES, choices_in
from poker_domain.tracker.store.database import Database
from poker_domain.tracker.store.dividing import DIVIDERS
from poker_domain.tracker.store.entries import Scope, examined
from poker_domain.tracker.store.grades import copy_grades
from poker_domain.tracker.store.importing import HistoryFile, Importer, derive_again, forget_deleted
from poker_domain.tracker.store.pieces import Hands, pieces_of
from poker_domain.tracker.store.records import Records, read_key, write_key
from poker_domain.tracker.store.selection import Selection
from poker_domain.tracker.store.totalling import Totalling
from poker_domain.tracker.store.writing import HERO, writing
from poker_domain.tracker.totals import NotableHand
from poker_domain.tracker.tournaments import totals_by_currency

if TYPE_CHECKING:
    from concurrent.futures import Executor

MOST_OPPONENTS = 100
LARGEST_COUNT = 1 << 40


class Store:
    """Hands in an SQLite database. Each question is about a named player, or each hand's hero.

    With `create`, an empty database becomes a store. Anything else that is not a store, or is a
    later release's, is left untouched. That, and any failure of the disk, raises `StoreError`.
    Closing the store, as `with` does, closes the connection.
    """

    def __init__(self, connection: sqlite3.Connection, *, create: bool = True) -> None:
        self._database = Database(connection, create=create)
        self._records = Records(self._database, is_trusted=False)
        self._is_complete = True

    @classmethod
    def temporary(
        cls,
        hands: Hands,
        executor: Executor | None = None,
        *,
        should_stop: Callable[[], bool] | None = None,
    ) -> Self:
        """Return a store of whatever `review` takes. Nothing of it is left once it is closed."""
        return cls._temporary(hands, Scope(), executor, None, should_stop)

    @classmethod
    def _temporary(
        cls,
        hands: Hands,
        scope: Scope,
        executor: Executor | None,
        on_hand: Callable[[HandResult], object] | None,
        should_stop: Callable[[], bool] | None,
    ) -> Self:
        """`on_hand` hears of a hand as it is read, or last if a better copy of it may follow."""
        check_executor(executor)
        store = cls(sqlite3.connect("", check_same_thread=False))
        records, waiting = store._records, array("q")
        records.is_trusted = True
        try:
            with (
                closing(examined(pieces_of(hands, ""), scope, executor)) as stream,
                writing(records, scope) as writer,
            ):
                for piece, entry in stream:
                    if should_stop and should_stop():
                        store._is_complete = False
                        break
                    if writer.add(piece, entry) and on_hand and entry.hand and entry.copy:
                        if entry.result and not entry.copy.may_be_cut:
                            on_hand(entry.result)
                        else:
                            waiting.append(entry.hand)
                if on_hand:
                    for hand in records.hands(waiting, scope.player):
                        on_hand(hand.result)
        except BaseException:
            store.close()
            raise
        return store

    def close(self) -> None:
        self._database.connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def update(self, executor: Executor | None = None, progress: Progress | None = None) -> None:
        """Work out all figures again from the hands' text, if another release worked them out.

        Every method does this first. Call it to share the work, or to hear `progress(done, total)`.
        """
        check_executor(executor)
        check_callback(progress, "progress")
        derive_again(self._records, executor, progress)

    def add(
        self,
        files: Iterable[HistoryFile],
        executor: Executor | None = None,
        *,
        should_stop: Callable[[], bool] | None = None,
    ) -> Imported:
        """Import files. `should_stop` is asked at each hand. What was read is saved as it goes."""
        self.update(executor)
        return Importer(self._records, should_stop).run(files, executor)

    def copy_grades_from(self, other: Store) -> None:
        """Take the coach's grades from another store, so that no hand in both is graded twice."""
        self.update()
        other.update()
        copy_grades(other._database, self._database)

    def forget_deleted(self, exists: Callable[[str], bool]) -> None:
        """Stop reporting what could not be read in files that are gone. Their hands stay.

        `exists` is given the `path` of each file that has such a problem.
        """
        self.update()
        forget_deleted(self._database, exists)

    @contextmanager
    def _reading(self) -> Iterator[Records]:
        self.update()
        with self._database.transaction():
            yield self._records

    def review(
        self, player: str | None = None, filters: Filters = NO_FILTERS, *, totals: bool = True
    ) -> Review:
        """Return what `review` would for the same files. Without `totals` it only counts."""
        with self._reading() as records:
            selection, players, found = Selection(records, player, filters), Counter[str](), []
            for rows in selection.currencies if totals else ():
                found.append((totalling := Totalling(selection, rows)).run())
                players += totalling.heroes
            added_up = sorted(filter(None, found), key=lambda each: -each.hands)
            hands = players.total() if totals else selection.count()
            played = sum(selection.played.values())
            counts = records.counts()
            finished = counts.pop("copies") - counts["repeated"] - counts["unfinished"]
            tournaments = selection.chosen_tournaments() if totals else ()
            # A summary may have a name that no hand has.
            players.update({each.player: 0 for each in tournaments if each.player})
            return Review(
                players=tuple(sorted(players, key=lambda name: (-players[name], name))),
                hands=hands,
                totals=tuple(added_up),
                without_player=finished - played,
                **counts,
                problems=tuple(islice(records.problems(), MOST_PROBLEMS)),
                complete=self._is_complete,
                notices=records.notices(),
                filters=filters,
                filtered_out=played - hands,
                tournaments=tournaments,
                tournament_totals=totals_by_currency(tournaments),
                other_summaries=len(selection.summaries.others),
            )

    def breakdown(
        self,
        by: str,
        player: str | None = None,
        filters: Filters = NO_FILTERS,
        *,
        opponents: int = MOST_OPPONENTS,
    ) -> tuple[Breakdown, ...]:
        """Divide the hands by "session", "cards" or "opponent". A table has so many `opponents`."""
        if by not in BREAKDOWNS:
            known = ", ".join(BREAKDOWNS)
            raise ArgumentError("breakdown.unknown", argument="by", given=quote(by), known=known)
        most = whole_number(opponents, Location("opponents"), 1, LARGEST_COUNT)
        with self._reading() as records:
            selection = Selection(records, player, filters)
            tables = [
                t for rows in selection.currencies for t in DIVIDERS[by](selection, rows, most)
            ]
        return tuple(sorted(tables, key=lambda table: -sum([row.hands for row in table.rows])))

    def hands(
        self,
        player: str | None = None,
        filters: Filters = NO_FILTERS,
        *,
        start: int = 0,
        count: int = LARGEST_COUNT,
        newest_first: bool = False,
    ) -> Iterator[NotableHand]:
        """Yield the hands that a review would count, in the order of play; or a page of them."""
        start = whole_number(start, Location("start"), 0, LARGEST_COUNT)
        count = whole_number(count, Location("count"), 0, LARGEST_COUNT)
        with self._reading() as records:
            hands = Selection(records, player, filters).hands(newest_first=newest_first)
            page = array("q", (key for key, _ in islice(hands, start, start + count)))
        yield from records.hands(page, player)

    def choices(self, player: str | None = None) -> Choices:
        """Return the values that each filter can take among the player's hands."""
        with self._reading() as records:
            return choices_in(Selection(records, player, NO_FILTERS))

    def players(self) -> dict[str, int]:
        """Return the hundred names that are in the most hands, each with its number of hands."""
        query = f"""
            SELECT player, sum(hands) FROM counts WHERE player != ? AND hands
            GROUP BY 1 ORDER BY 2 DESC LIMIT {MOST_NAMES}
        """
        with self._reading():
            found = self._database.execute(query, [HERO]).fetchall()
            return {self._database.value_of("names", id): hands for id, hands in found}

    def why_empty(self) -> PokerError | None:
        """Return the first error, if the store has neither a hand nor a summary."""
        query = "SELECT 1 FROM readings WHERE hand NOT NULL OR summary NOT NULL LIMIT 1"
        with self._reading() as records:
            first = None if self._database.value(query) else next(records.problems(), None)
            return first.error if first else None

    def notices(self) -> tuple[Notice, ...]:
        """Return one for each encoding that was a guess."""
        with self._reading() as records:
            return records.notices()

    def size(self) -> int:
        """Return the bytes that the store takes."""
        with self._database.transaction():
            pages, each = (self._database.value(f"PRAGMA page_{n}") for n in ("count", "size"))
            return int(pages * each)

    def find(self, hand: str) -> dict[str, History]:
        """Return the hands that have this `key` or this number, by their keys."""
        by_key = "SELECT hand FROM readings WHERE hand = ? AND is_kept"
        by_number = "SELECT hand FROM readings WHERE number = ? AND is_kept ORDER BY +hand"
        with self._reading() as records:
            keys = self._database.execute(by_key, [read_key(str(hand))]).fetchall()
            keys = keys or self._database.execute(by_number, [json.dumps(str(hand))]).fetchall()
            return {write_key(key): kept[0] for (key,) in keys if (kept := records.kept(key))}

    def problems(self) -> Generator[Problem, None, None]:
        """Yield all that could not be read, and then every hand with findings."""
        with self._reading() as records:
            yield from records.problems()
