"""Telling the copies of one hand from hands that only look alike, and keeping the best copy."""

from collections.abc import Iterable, Iterator
from hashlib import blake2b
from itertools import chain, groupby, islice
from typing import Generic, NamedTuple, TypeVar

from poker_domain.histories.history import History
from poker_domain.histories.reading import SITE_NAMES, HistoryLine
from poker_domain.histories.replay import PAYMENTS

Hand = TypeVar("Hand")  # Whatever the caller keeps of each copy.

# This bounds the memory that a file of nothing but faulty hands takes.
MOST_WAITING = 5000


class Copy(NamedTuple):
    """Where one record of a hand is, and how to know another."""

    file: str
    line: int  # 0 if the caller gave the hand itself, and not its place in a file.
    fingerprint: int | None = None  # None if it can repeat nothing.
    is_identified: bool = False  # Has it a number or a time of day?
    may_be_cut: bool = False
    completeness: tuple[bool, int] = (False, 0)  # Whether it is finished, and its text's length.

    def is_better_than(self, cut: "Copy") -> bool:
        return not self.may_be_cut or self.completeness > cut.completeness


def copy_in(line: HistoryLine, *, has_player: bool) -> Copy:
    """An observer's record has a fingerprint of its own, so that it cannot hide the player's."""
    hand = line.result
    if not isinstance(hand, History):
        return Copy(line.file, line.number)
    is_identified = hand.id is not None or "T" in (hand.time or "")
    if not (is_identified or hand.source):  # Our own table plays each hand once.
        return Copy(line.file, line.number)
    same: object = hand._transcript.identity, has_player
    if hand.site not in SITE_NAMES or hand.id is None:  # Only a site's own numbers are unique.
        play = [action for action in hand._transcript.actions if action[0] not in PAYMENTS]
        same = same, hand.time, hand.names, hand._transcript.stacks, play
    fingerprint = int.from_bytes(blake2b(ascii(same).encode(), digest_size=8).digest())
    completeness = hand.finished, len(hand.source)
    return Copy(line.file, line.number, fingerprint, is_identified, may_be_cut(hand), completeness)


def may_be_cut(hand: History) -> bool:
    """Could a longer copy give another result? An all-in's cards may be only in the summary."""
    replay, live = hand._replay, hand._replay.betting.live
    ran_out = len(live) > 1 and replay.last_bet_on < replay.flow.street
    lacks_cards = ran_out and any(None in replay.hands[seat] for seat in live)
    # PHH says what was paid in its last fields.
    lacks_winnings = not (replay.payments or replay.transcript.finishing_stacks)
    is_whole = hand.finished and not (hand.findings or lacks_cards or lacks_winnings)
    return bool(hand.source) and not is_whole


def best_copy(lines: Iterable[HistoryLine]) -> HistoryLine | None:
    """Return the first line. If its hand may be cut short, read on for a better copy of it."""
    best: tuple[Copy, HistoryLine] | None = None
    for line in lines:
        copy = copy_in(line, has_player=True)
        if not best or (copy.fingerprint == best[0].fingerprint and copy.is_better_than(best[0])):
            best = copy, line
        if not (best[0].may_be_cut and best[0].is_identified):
            break
    return best and best[1]


class Repeats(Generic[Hand]):
    """Lets each hand through once, and counts the other copies."""

    def __init__(self) -> None:
        self.repeated = self.look_alikes = 0
        self.seen: set[int] = set()  # The one thing that grows with the number of hands.
        self.waiting: dict[int, tuple[Copy, Hand]] = {}

    def best_copies(self, hands: Iterable[tuple[Copy, Hand]]) -> Iterator[Hand]:
        """Yield the hands in order, but those that may be cut last, in case a whole one follows."""
        for key, copy, hand in with_keys(hands):
            if key in self.seen:
                self.repeated += 1
                continue
            if key is not None and (earlier := self.waiting.pop(key, None)):
                self.repeated += 1
                if not copy.is_better_than(earlier[0]):
                    copy, hand = earlier
            if key is None or not copy.may_be_cut:
                yield self.admit(key, copy, hand)
                continue
            self.waiting[key] = copy, hand
            if len(self.waiting) > MOST_WAITING:
                oldest = next(iter(self.waiting))
                yield self.admit(oldest, *self.waiting.pop(oldest))
        for key, (copy, hand) in self.waiting.items():
            yield self.admit(key, copy, hand)

    def admit(self, key: int | None, copy: Copy, hand: Hand) -> Hand:
        self.look_alikes += copy.fingerprint in self.seen
        self.seen.update([each for each in (key, copy.fingerprint) if each is not None])
        return hand


def with_keys(hands: Iterable[tuple[Copy, Hand]]) -> Iterator[tuple[int | None, Copy, Hand]]:
    """Give each hand a key that only its copies share, or None if nothing could show a copy.

    Many hands are a fold of the same two cards. So one that is not identified is known by all
    that its file holds up to there: two hands at least, or else the file's name.
    """
    for (name, _), file in groupby(hands, FileCounter().file_of):
        opening = list(islice(file, 2))
        so_far = hash(tuple([copy.fingerprint for copy, _ in opening]) if opening[1:] else name)
        for copy, hand in chain(opening, file):
            so_far = hash((so_far, copy.fingerprint))
            if copy.is_identified or copy.fingerprint is None:
                yield copy.fingerprint, copy, hand
            else:
                yield so_far if copy.line else None, copy, hand


class FileCounter:
    """Tells apart files of the same name, or of none, by their lines starting again."""

    def __init__(self) -> None:
        self.count = self.line = 0

    def file_of(self, found: tuple[Copy, object]) -> tuple[str, int]:
        copy = found[0]
        self.count, self.line = self.count + (copy.line <= self.line), copy.line
        return copy.file, self.count
