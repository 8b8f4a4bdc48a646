"""Telling the copies of one hand from hands that only look alike, and which copy is best."""

from collections.abc import Iterable
from hashlib import blake2b
from typing import NamedTuple

from poker_domain.histories.history import History
from poker_domain.histories.reading import SITE_NAMES, HistoryLine
from poker_domain.histories.replay import PAYMENTS


class Copy(NamedTuple):
    """One record of a hand: how to know another, and how good this one is."""

    fingerprint: int | None  # None if it can repeat nothing.
    is_identified: bool  # Has it a number or a time of day?
    is_finished: bool
    may_be_cut: bool
    # Of two copies, the better has more of the first of these, or else of the second.
    soundness: int
    detail: int


def digest(value: object) -> int:
    """Return a number that SQLite can hold, and that is the same in every process."""
    text = value if isinstance(value, str) else ascii(value)
    hashed = blake2b(text.encode("utf-8", "surrogatepass"), digest_size=8)
    return int.from_bytes(hashed.digest(), signed=True)


def copy_of(hand: History) -> Copy:
    is_identified = hand.id is not None or "T" in (hand.time or "")
    same: object = hand._transcript.identity
    if hand.site not in SITE_NAMES or hand.id is None:  # Only a site's own numbers are unique.
        play = [action for action in hand._transcript.actions if action[0] not in PAYMENTS]
        same = same, hand.time, hand.names, hand._transcript.stacks, play
    # Our own table plays each hand once.
    fingerprint = digest(same) if is_identified or hand.source else None
    is_cut, hero = may_be_cut(hand), hand.hero
    # An observer's record must not hide the player's.
    soundness = 4 * hand.finished + 2 * (hero is not None) + (not is_cut)
    # Between two players' records of the same hands, it is always the same player's.
    whose = 0 if hero is None else digest(hand.names[hero]) >> 32
    detail = (whose << 32) + len(hand.source)
    return Copy(fingerprint, is_identified, hand.finished, is_cut, soundness, detail)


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
    lines = iter(lines)
    best = next(lines, None)
    if not (best and isinstance(best.result, History)):
        return best
    kept = copy_of(best.result)
    while kept.may_be_cut and kept.is_identified and (line := next(lines, None)):
        copy = copy_of(line.result) if isinstance(line.result, History) else kept
        is_better = (copy.soundness, copy.detail) > (kept.soundness, kept.detail)
        if is_better and copy.fingerprint == kept.fingerprint:
            best, kept = line, copy
    return best
