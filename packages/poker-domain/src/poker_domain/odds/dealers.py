"""What plays out a spot's deals, and at what cost: the engine's tables, or else the rule book."""

from collections.abc import Callable
from functools import partial
from math import comb
from typing import NamedTuple

from poker_domain.engine import dealing, kernel, rule_book
from poker_domain.engine.interface import BOARD_SIZE, MOST_CARDS, NO_RANKING, Spot, Tally
from poker_domain.engine.tables import OMAHA_RANKINGS, can_look_up
from poker_domain.rules.badugi import BadugiRanking

# Costs are estimates, in seconds of one core. No choice is ever made by the clock.
NANOSECOND = 1e-9 * kernel.SLOWNESS
MICROSECOND = 1e-6  # For Python's own work, which takes as long with either engine.

OMAHA_GAMES = ((OMAHA_RANKINGS[0], None), OMAHA_RANKINGS)  # Each is a high and a low.

Sampler = Callable[[Spot, int, int, int], Tally]


class Dealer(NamedTuple):
    walk: Callable[[Spot, bytes, int], Tally]
    sample: Sampler
    can_count: bool  # May `kernel.count` be used?
    deal_seconds: float
    draw_seconds: float  # To draw one seat's hand from its range.


def dealer_for(spot: Spot) -> Dealer:
    if tables_can_finish(spot):
        # A draw is slower from Omaha's ranges, which may be too large for the processor's cache.
        draw = 6 if not spot.two_from_hand else 10 if sum(count_options(spot)) < 40_000 else 20
        seconds = table_seconds(spot), min(draw * NANOSECOND, MICROSECOND)
        can_count = spot.board_size > 0 and not (spot.wild or spot.must_discard)
        return Dealer(kernel.walk, kernel.sample, can_count, *seconds)
    walk, sample = partial(dealing.walk, rule_book.rank), partial(dealing.sample, rule_book.rank)
    return Dealer(walk, sample, False, rule_book_seconds(spot), MICROSECOND)


def tables_can_finish(spot: Spot) -> bool:
    """The engines do odds for five or seven cards, alone or as hold'em or Omaha."""
    rules, high, low = spot.rules, spot.rules.ranking, spot.rules.low
    if spot.board_size and not (spot.board_size == BOARD_SIZE and 2 <= spot.hand_size < MOST_CARDS):
        return False
    if spot.wild or spot.must_discard:
        return bool(kernel.HAS_WILD_TABLES) and wild_tables_fit(spot)
    if rules.two_from_hand:
        return spot.board_size > 0 and (high, low) in OMAHA_GAMES
    size = spot.hand_size + spot.board_size
    if size not in (5, MOST_CARDS) or not (
        can_look_up(high, size) and can_look_up(low or high, size)
    ):
        return False
    # With a board they look for the best flush, and for no low.
    return not spot.board_size or (high.straights_and_flushes and not high.lowest_wins and not low)


def wild_tables_fit(spot: Spot) -> bool:
    """The C engine's tables for wild cards also serve pineapple's discard, with or without them."""
    rules = spot.rules
    if spot.high == NO_RANKING or not rules.takes_wild_cards:
        return False
    if spot.must_discard:
        keeps_two = rules.hand_size - rules.discards == 2
        return spot.board_size > 0 and keeps_two and not spot.two_from_hand
    if spot.two_from_hand:
        return spot.board_size > 0
    return spot.hand_size + spot.board_size in (5, MOST_CARDS)


def unknown_cards(spot: Spot) -> list[int]:
    """Return how many cards each seat lacks, and then the board."""
    seats = [spot.hand_size - holding.known.bit_count() for holding in spot.holdings]
    return [*seats, spot.board_size - spot.board.bit_count()]


def count_options(spot: Spot) -> list[int]:
    """Return the number of options of each seat that has a range."""
    return [sum(map(len, holding.groups)) for holding in spot.holdings if holding.groups]


def setup_seconds(spot: Spot) -> float:
    """Return what one call of the engine costs before and after its deals."""
    return (0.08 * sum(count_options(spot)) + 400 * spot.by_hand) * MICROSECOND


def lookups(spot: Spot) -> int:
    """Return how many table lookups it takes to rank one seat."""
    fives = comb(spot.hand_size, 2) * comb(spot.board_size, 3) if spot.two_from_hand else 1
    return 2 * fives if spot.rules.low else fives


def table_seconds(spot: Spot) -> float:
    """The figures are nanoseconds, fitted to timings."""
    seats, unknown, rankings = (
        len(spot.holdings),
        sum(unknown_cards(spot)),
        1 + bool(spot.rules.low),
    )
    if spot.must_discard:
        return NANOSECOND * (10 + unknown + seats * 8 * comb(spot.hand_size, 2))
    if spot.wild:
        per_seat = 2.5 * lookups(spot) if spot.two_from_hand else 6.5
        return NANOSECOND * (5 + unknown + seats * per_seat)
    if spot.two_from_hand:
        per_seat = 3 + 1.2 * comb(spot.hand_size, 2) * rankings
        return NANOSECOND * (22 * rankings + unknown + seats * per_seat)
    return NANOSECOND * (1 + 0.6 * unknown + seats * (0.5 + rankings))


def rule_book_seconds(spot: Spot) -> float:
    rules = spot.rules
    kept = min(rules.hand_sizes) if rules.must_discard(spot.hand_size) else spot.hand_size
    fives = lookups(spot) if spot.two_from_hand else comb(kept + spot.board_size, 5)
    if isinstance(rules.ranking, BadugiRanking):
        per_hand = 4 * MICROSECOND
    else:
        per_hand = 1.5 * MICROSECOND + 3 * lookups(spot) * NANOSECOND
        per_hand += fives / 3 * MICROSECOND if rules.wild else 0
    hands = len(spot.holdings) * comb(spot.hand_size, kept)
    return (6 + sum(unknown_cards(spot)) / 2) * MICROSECOND + hands * per_hand
