"""Reviewing a stream of hands, here or on an executor's workers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from poker_domain.base.checks import Names
from poker_domain.base.errors import ArgumentError, PokerError, quote
from poker_domain.base.plain_text import printable
from poker_domain.base.workers import check_executor, map_in_order
from poker_domain.files.notices import Notice
from poker_domain.histories.blocks import Block
from poker_domain.histories.history import History
from poker_domain.histories.reading import Histories, HistoryLine, read_block
from poker_domain.tracker.hand_result import HandResult, result_of
from poker_domain.tracker.repeats import Copy, Repeats, copy_in
from poker_domain.tracker.results import COUNTS, NAMES_SHOWN, Problem, Review
from poker_domain.tracker.series import Timeline
from poker_domain.tracker.tally import CurrencyTally
from poker_domain.tracker.totals import NotableHand

if TYPE_CHECKING:
    from concurrent.futures import Executor

Hands = Iterable[History | HistoryLine | Iterator[HistoryLine] | PokerError]
# A hand that has been read, or a file's name and the text of a hand that has not.
Source = HistoryLine | tuple[str, Block]

# A batch takes about a tenth of a second: long beside sending it, and short beside a review.
BATCH_HANDS, BATCH_CHARACTERS = 400, 1 << 20
BATCHES_WAITING = 32
MOST_PROBLEMS, MOST_NAMES = 20, 1000


class Entry(NamedTuple):
    """What a worker says of one hand."""

    copy: Copy
    problem: Problem | None
    result: HandResult | None = None
    others: Names | None = None  # Who played, if the player did not.


# An entry, with where its hand can be read again and its tick in the order of play.
Placed = tuple[Entry, Source, int]


def review(
    hands: Hands,
    player: str | None = None,
    executor: Executor | None = None,
    *,
    on_hand: Callable[[HandResult], object] | None = None,
    on_problem: Callable[[Problem], object] | None = None,
    should_stop: Callable[[], bool] | None = None,
) -> Review:
    """Add up the results, the luck and the statistics of a named player, or of each hand's hero.

    `hands` is what `read_histories` returns, or any number of those, of their lines or of
    histories. An executor shares the reading too, and does not change the result. `on_hand` and
    `on_problem` hear of each hand that counts and of each problem. `should_stop` is asked after
    each hand, so that a server can keep to a deadline. Raises `PokerError` if the player is in
    none of the hands.
    """
    if player is not None and not isinstance(player, str):
        raise ArgumentError("review.not_a_name", argument="player", given=quote(player))
    check_executor(executor)
    reviewer = Reviewer(on_hand, on_problem)
    with closing(examined(sources_in(hands), player, executor)) as stream:
        for placed in reviewer.repeats.best_copies(reviewer.take(stream, should_stop)):
            reviewer.add(*placed)
    return reviewer.finish(player)


def sources_in(hands: Hands) -> Iterator[Source]:
    if isinstance(hands, str | bytes) or not isinstance(hands, Iterable):
        raise ArgumentError("review.not_hands", argument="hands", given=quote(hands))
    for item in [hands] if isinstance(hands, Histories) else hands:
        if isinstance(item, Histories):
            yield from item._unread()
        elif isinstance(item, Iterator):
            yield from sources_in(item)
        elif isinstance(item, HistoryLine):
            yield item
        elif isinstance(item, History | PokerError):
            yield HistoryLine(0, item)
        else:
            raise ArgumentError("review.not_hands", argument="hands", given=quote(item))


def lines_of(source: Source) -> list[HistoryLine]:
    return [source] if isinstance(source, HistoryLine) else read_block(*source)


def examined(
    sources: Iterator[Source], player: str | None, executor: Executor | None
) -> Generator[tuple[Source, list[Entry]], None, None]:
    """Yield each source with its entries, in order. Only a few batches wait at a time."""
    if executor is None:
        yield from ((source, examine(source, player)) for source in sources)
        return
    work = partial(examine_batch, player=player)
    with closing(map_in_order(work, batches(sources), executor, BATCHES_WAITING)) as results:
        for batch, entries in results:
            yield from zip(batch, entries, strict=True)


def batches(sources: Iterator[Source]) -> Iterator[list[Source]]:
    batch, size = [], 0
    for source in sources:
        batch.append(source)
        size += 0 if isinstance(source, HistoryLine) else len(source[1].text)
        if len(batch) == BATCH_HANDS or size > BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def examine_batch(batch: list[Source], player: str | None) -> list[list[Entry]]:
    return [examine(source, player) for source in batch]


def examine(source: Source, player: str | None) -> list[Entry]:
    return [entry_of(line, player) for line in lines_of(source)]


def entry_of(line: HistoryLine, player: str | None) -> Entry:
    number, hand, file, _ = line
    if isinstance(hand, PokerError):
        return Entry(copy_in(line, has_player=False), Problem(file, number, None, hand, ()))
    problem = Problem(file, number, hand.id, None, hand.findings) if hand.findings else None
    names = hand.labels
    seat = hand.hero if player is None else names.index(player) if player in names else None
    copy = copy_in(line, has_player=seat is not None)
    if not hand.finished:
        return Entry(copy, problem)
    if seat is None:
        return Entry(copy, problem, others=names)
    return Entry(copy, problem, result_of(hand, seat, file, number))


def read_again(result: HandResult, source: Source) -> NotableHand:
    [hand] = [line.result for line in lines_of(source) if isinstance(line.result, History)]
    return NotableHand(hand, hand.seat_of(result.player), result)


class Reviewer:
    def __init__(
        self,
        on_hand: Callable[[HandResult], object] | None,
        on_problem: Callable[[Problem], object] | None,
    ) -> None:
        self.on_hand, self.on_problem = on_hand, on_problem
        self.tallies: dict[str, CurrencyTally[Source]] = {}
        self.repeats, self.complete = Repeats[Placed](), True
        self.counts = Counter[str]()
        self.problems: list[Problem] = []
        self.notices: list[Notice] = []
        self.players, self.others = Counter[str](), Counter[str]()

    def take(
        self, stream: Iterable[tuple[Source, list[Entry]]], should_stop: Callable[[], bool] | None
    ) -> Iterator[tuple[Copy, Placed]]:
        """Yield every entry with its place in time, until told to stop."""
        timeline = Timeline()
        for source, entries in stream:
            if should_stop and should_stop():
                self.complete = False
                return
            notice = source.notice if isinstance(source, HistoryLine) else source[1].notice
            if entries and notice and notice not in self.notices:
                self.notices.append(notice)
            for entry in entries:
                tick = timeline.tick_of(entry.result) if entry.result else 0
                yield entry.copy, (entry, source, tick)

    def add(self, entry: Entry, source: Source, tick: int) -> None:
        if entry.problem:
            self.add_problem(entry.problem)
        if result := entry.result:
            if result.currency not in self.tallies:
                self.tallies[result.currency] = CurrencyTally(result.currency)
            self.tallies[result.currency].add(result, source, tick)
            count_name(self.players, result.player)
            if self.on_hand:
                self.on_hand(result)
        elif entry.others:
            self.counts["without_player"] += 1
            for name in filter(None, entry.others):
                count_name(self.others, name)
        elif not (entry.problem and entry.problem.error):
            self.counts["unfinished"] += 1

    def add_problem(self, problem: Problem) -> None:
        self.counts["unread" if problem.error else "with_findings"] += 1
        if len(self.problems) < MOST_PROBLEMS:
            self.problems.append(problem)
        if self.on_problem:
            self.on_problem(problem)

    def finish(self, player: str | None) -> Review:
        if self.others and not self.tallies:
            names = ", ".join([printable(n) for n, _ in self.others.most_common(NAMES_SHOWN)])
            cause = "review.no_hero" if player is None else "review.no_such_player"
            raise ArgumentError(cause, argument="player", given=quote(player), names=names)
        totals = [self.tallies[currency].totals(read_again) for currency in sorted(self.tallies)]
        self.counts.update(repeated=self.repeats.repeated, look_alikes=self.repeats.look_alikes)
        return Review(
            players=tuple([name for name, _ in self.players.most_common()]),
            hands=sum([each.hands for each in totals]),
            totals=tuple(sorted(totals, key=lambda each: -each.hands)),
            **{kind: self.counts[kind] for kind in COUNTS},
            problems=tuple(self.problems),
            complete=self.complete,
            notices=tuple(self.notices),
        )


def count_name(counts: Counter[str], name: str) -> None:
    if name in counts or len(counts) < MOST_NAMES:
        counts[name] += 1
