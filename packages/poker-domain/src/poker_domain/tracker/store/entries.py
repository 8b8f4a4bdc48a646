"""All that the store derives from one piece of a file. This is the work that workers share."""

from __future__ import annotations

import json
import re
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from poker_domain.base.money import Unit
from poker_domain.base.workers import map_in_order
from poker_domain.histories.game_type import GameType
from poker_domain.histories.history import MEAN_PLACES, History
from poker_domain.histories.sites.tournament_summary import SummaryError
from poker_domain.histories.tournament_note import TournamentNote, TournamentReport
from poker_domain.histories.transcript import TOURNAMENT_CHIPS
from poker_domain.ranges.range import game_of
from poker_domain.rules.cards import BITS
from poker_domain.tracker.hand_result import HandResult, rake_paid, result_of
from poker_domain.tracker.repeats import Copy, copy_of, digest
from poker_domain.tracker.seat_facts import POSITIONS, SeatFacts, facts_of
from poker_domain.tracker.store.kinds import Kind
from poker_domain.tracker.store.pieces import Piece, pack, text_of
from poker_domain.tracker.store.ticks import read_clock, tick_of
from poker_domain.tracker.tournament_merge import note_of

if TYPE_CHECKING:
    from concurrent.futures import Executor

# A batch takes about a tenth of a second: long beside sending it, and short beside a review.
BATCH_PIECES, BATCH_CHARACTERS = 400, 1 << 20
BATCHES_WAITING = 32
NUMBER = re.compile("[0-9]{1,30}")
# SQLite's 64 bits can add up a hundred million amounts that are smaller than this.
LARGE_AMOUNT = 1 << 36


class Extras(NamedTuple):
    """What few seats have: an all-in, insurance, or a large result. It is kept as JSON."""

    tick: int
    hand: int
    shown: float
    large_net: int
    insurance: int
    luck: int  # To `MEAN_PLACES` more places than the smallest unit.
    shown_luck: float
    shown_spread: float | None  # None without an all-in.
    is_exact: bool
    upset: str | None


class Seat(NamedTuple):
    """One player's part in a hand. Amounts are in smallest units."""

    name: str
    position: int  # Among the `POSITIONS`.
    net: int  # 0 if it is in `extras`.
    shown: float  # The result in the unit that a review shows: in a tournament, big blinds.
    played: bool  # Did it do more than fold at once?
    rake: float
    facts: tuple[tuple[int, ...], tuple[int, ...], tuple[str, ...]]  # Times, chances and events.
    extras: str | None
    cards: int | None  # The mask of its hole cards, if they are known and the game has ranges.
    note: TournamentNote | None  # What the hand says of the seat's tournament.


class Play(NamedTuple):
    """A finished hand."""

    kind: Kind
    tick: int
    clock: int
    tournament: str | None
    players: int
    hero: str | None
    opponents: tuple[str, ...]  # The names that are the same person's in other hands.
    seats: list[Seat]


class Entry(NamedTuple):
    """A piece's text as it is kept, and what it turned out to be: a hand, a summary or neither."""

    format: str
    packed: bytes
    digest: int
    unread: int  # How many errors it gave.
    hand: int | None = None  # The key that only this hand's copies share.
    number: str | None = None
    copy: Copy | None = None
    has_findings: bool = False
    play: Play | None = None
    result: HandResult | None = None
    summary: TournamentReport | None = None  # What a summary says of its owner.


class Scope(NamedTuple):
    """Which seats to work out. A review of files has no use for more than one."""

    is_everyone: bool = True
    player: str | None = None  # If not everyone. None is each hand's hero.
    with_result: bool = False


def examined(
    pieces: Iterable[Piece], scope: Scope, executor: Executor | None
) -> Generator[tuple[Piece, Entry], None, None]:
    """Yield each piece with its entry, in order. Only a few batches wait at a time."""
    if executor is None:
        yield from ((piece, examine(piece, scope)) for piece in pieces)
        return
    work = partial(examine_batch, scope=scope)
    with closing(map_in_order(work, batches(pieces), executor, BATCHES_WAITING)) as results:
        for batch, entries in results:
            yield from zip(batch, entries, strict=True)


def batches(pieces: Iterable[Piece]) -> Iterator[list[Piece]]:
    batch, size = [], 0
    for piece in pieces:
        batch.append(piece)
        size += len(text_of(piece.content))
        if len(batch) == BATCH_PIECES or size > BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def examine_batch(batch: list[Piece], scope: Scope) -> list[Entry]:
    return [examine(piece, scope) for piece in batch]


def examine(piece: Piece, scope: Scope) -> Entry:
    lines = piece.lines()
    hands = [line.result for line in lines if isinstance(line.result, History)]
    text = *pack(piece.content), digest(text_of(piece.content))
    if lines and isinstance(first := lines[0].result, SummaryError):
        return Entry(*text, unread=len(lines) - 1, summary=first.summary.own_report)
    if not hands:
        return Entry(*text, unread=len(lines))
    [hand] = hands
    copy = copy_of(hand)
    key, order = key_and_order(piece, hand, copy)
    play = result = None
    if hand.finished:
        facts, seat = facts_of(hand), seat_in(hand, scope.player)
        seats = range(len(facts)) if scope.is_everyone else [] if seat is None else [seat]
        play = play_of(hand, key, order, {each: facts[each] for each in seats})
        if scope.with_result and seat is not None:
            result = result_of(hand, seat, piece.name, piece.line, facts[seat])
    return Entry(*text, len(lines) - 1, key, hand.id, copy, bool(hand.findings), play, result)


def key_and_order(piece: Piece, hand: History, copy: Copy) -> tuple[int, int]:
    """Return what only this hand's copies share, and what orders it among hands of its time."""
    if copy.fingerprint is not None and copy.is_identified:
        numbers = NUMBER.findall(hand.id or "")
        return copy.fingerprint, int(numbers[-1]) if numbers else 0
    if piece.line and copy.fingerprint is not None:
        return digest((piece.context, copy.fingerprint)), piece.position
    place = piece.path, piece.member, piece.name, piece.position
    return digest((place, copy.fingerprint)), piece.position


def seat_in(hand: History, player: str | None) -> int | None:
    if player is None:
        return hand.hero
    return names.index(player) if player in (names := hand.labels) else None


def play_of(hand: History, key: int, order: int, facts: dict[int, SeatFacts]) -> Play:
    record, names, clock = hand._transcript, hand.labels, read_clock(hand.time)
    tick = tick_of(hand, clock, order)
    stake = None if hand.currency == TOURNAMENT_CHIPS else record.big_blind
    game = GameType.of(hand.rules, hand.stakes.limit)
    hero = None if hand.hero is None else names[hand.hero]
    has_ranges = game_of(hand.rules) is not None
    return Play(
        Kind(hand.site, hand.currency, game, record.places, stake, None),
        tick,
        clock,
        hand.tournament,
        len(names),
        hero,
        tuple([name for name in hand.names if name and (record.lasting_names or name == hero)]),
        [seat_of(hand, seat, names[seat], facts[seat], tick, key, has_ranges) for seat in facts],
    )


def seat_of(
    hand: History, seat: int, name: str, facts: SeatFacts, tick: int, key: int, has_ranges: bool
) -> Seat:
    record, replay, net = hand._transcript, hand._replay, hand._outcome.net[seat]
    unit = record.big_blind if hand.currency == TOURNAMENT_CHIPS else 1
    large_net = net if abs(net) >= LARGE_AMOUNT else 0
    insurance = paid[seat] if (paid := replay.payments.get("insurance")) else 0
    extras = None
    if large_net or insurance or (hand._all_in and seat in replay.betting.live):
        result, scale = result_of(hand, seat, "", 0, facts), 10**MEAN_PLACES
        luck = net * scale - Unit(record.places + MEAN_PLACES).units(result.expected_net)
        spread = result.all_in_spread and result.all_in_spread * 10**record.places / unit
        all_in = luck, luck / scale / unit, spread, result.expected_is_exact, result.upset
        extras = json.dumps(
            Extras(tick, key, net / unit, large_net, insurance, *all_in), separators=(",", ":")
        )
    cards = hand._own_cards(seat)
    is_known = has_ranges and None not in cards
    return Seat(
        name,
        POSITIONS.index(facts.position),
        net - large_net,
        net / unit,
        bool(facts.times[0]) or "saw-flop" in facts.events,  # The first statistic is VPIP.
        rake_paid(hand, seat),
        (tuple(facts.times), tuple(facts.chances), tuple(sorted(facts.events))),
        extras,
        sum([BITS[card] for card in cards if card]) if is_known else None,
        note_of(hand, name),
    )
