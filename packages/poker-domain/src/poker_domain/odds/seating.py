"""Ranges that fight over the same few cards.

When ten players all hold "TT+", one seating in a million is possible, and drawing until one fits
is hopeless. So we count the seatings by rank alone, draw ranks in proportion to those counts, and
leave to chance only what the suits decide. Every seating keeps its true probability.
"""

from collections import Counter
from itertools import accumulate
from random import Random

from poker_domain.engine import rule_book
from poker_domain.engine.interface import ATTEMPTS, TOTAL, Spot, Tally
from poker_domain.engine.scoring import Scorer
from poker_domain.rules.cards import numbers_in

MOST_MOVES = 100_000
MOST_SEARCH_STEPS = 50_000

Options = dict[int, float]
Left = tuple[int, ...]  # How many cards of each rank are left.
Move = tuple[int, int, Left]  # Two ranks, and what is left after them.


def cannot_be_seated(spot: Spot) -> bool:
    """Return True on proof that the ranges cannot all be dealt at once."""
    ranges = sorted([held.groups[0] for held in spot.holdings if held.groups], key=len)
    if len(ranges) < 2:
        return False
    if spot.two_from_hand:
        return lack_a_rank(ranges, spot.deck)
    if len(ranges) == 2:  # Almost always, one of the first few pairs of hands fits.
        return all(one & other for one in ranges[0] for other in ranges[1])
    steps = 0

    def fits(seat: int, taken: int) -> bool:
        nonlocal steps
        if seat == len(ranges) or steps > MOST_SEARCH_STEPS:
            return True
        steps += len(ranges[seat])
        return any(fits(seat + 1, taken | cards) for cards in ranges[seat] if not cards & taken)

    if not fits(0, 0):
        return True
    return steps > MOST_SEARCH_STEPS and (lack_cards(ranges) or not RankSampler(spot).is_possible)


def lack_a_rank(ranges: list[Options], deck: int) -> bool:
    """Is there a rank of which the players need more cards than are left?

    Omaha's ranges are too large to search, and this finds their usual clash: three times AAxx.
    """
    for rank in range(13):
        cards = 15 << 4 * rank
        # `all` stops at the first hand without the rank, which spares most of the counting.
        needy = [options for options in ranges if all(hand & cards for hand in options)]
        needed = sum([min([(hand & cards).bit_count() for hand in options]) for options in needy])
        if needed > (deck & cards).bit_count():
            return True
    return False


def lack_cards(ranges: list[Options]) -> bool:
    """Is there a set of much wanted cards, of which the players need more than there are?"""
    demand = Counter[int]()
    for options in ranges:
        for number in range(52):
            demand[number] += 1000 * sum(cards >> number & 1 for cards in options) // len(options)
    wanted = 0
    for size, (number, _) in enumerate(demand.most_common(2 * len(ranges)), 1):
        wanted |= 1 << number
        if sum(min((cards & wanted).bit_count() for cards in options) for options in ranges) > size:
            return True
    return False


class RankSampler:
    """Seats the narrowest ranges by their ranks, as far as `MOST_MOVES` allows."""

    def __init__(self, spot: Spot) -> None:
        ranges = [(seat, held.groups[0]) for seat, held in enumerate(spot.holdings) if held.groups]
        self.ranges = sorted(ranges, key=lambda entry: len(entry[1]))
        self.heaviest = [heaviest_by_ranks(options) for _, options in self.ranges]
        self.distributions = [(list(o), list(accumulate(o.values()))) for _, o in self.ranges]
        self.start = tuple((spot.deck >> 4 * rank & 15).bit_count() for rank in range(13))

        layers: list[dict[Left, dict[Move, float]]] = []
        reached, budget = {self.start}, MOST_MOVES
        for heaviest in self.heaviest:
            if (budget := budget - len(reached) * len(heaviest)) < 0:
                break
            layers.append({left: moves_from(left, heaviest) for left in reached})
            reached = {move[2] for moves in layers[-1].values() for move in moves}
        self.is_possible = bool(reached)

        # Weigh each move by all the ways in which the later seats can follow it.
        self.layers: list[dict[Left, tuple[list[Move], list[float]]]] = []
        ways = dict.fromkeys(reached, 1.0)
        for layer in reversed(layers):
            weighed = {
                left: (list(moves), list(accumulate(w * ways[m[2]] for m, w in moves.items())))
                for left, moves in layer.items()
            }
            ways = {
                left: cumulative[-1] if cumulative else 0.0
                for left, (_, cumulative) in weighed.items()
            }
            self.layers.insert(0, weighed)

    def sample(self, spot: Spot, seed: int, trials: int, attempts: int) -> Tally:
        scorer, rng = Scorer(spot, rule_book.rank), Random(seed)
        while self.is_possible and scorer.tally[TOTAL] < trials:
            if scorer.tally[ATTEMPTS] >= attempts:
                break
            scorer.tally[ATTEMPTS] += 1
            if chosen := self.try_to_seat(spot, rng):
                scorer.play_at_random(chosen, rng)
        return scorer.tally

    def try_to_seat(self, spot: Spot, rng: Random) -> list[int] | None:
        chosen, deck, left = [0] * len(spot.holdings), spot.deck, self.start
        for turn, (seat, options) in enumerate(self.ranges):
            if turn < len(self.layers):
                moves, cumulative = self.layers[turn][left]
                high, low, left = rng.choices(moves, cum_weights=cumulative)[0]
                cards = 1 << rng.choice(numbers_in(deck & 15 << 4 * high))
                cards |= 1 << rng.choice(numbers_in(deck & ~cards & 15 << 4 * low))
                if rng.random() * self.heaviest[turn][high, low] >= options.get(cards, 0):
                    return None
            else:
                hands, cumulative = self.distributions[turn]
                cards = rng.choices(hands, cum_weights=cumulative)[0]
                if cards & ~deck:
                    return None
            chosen[seat] = cards
            deck ^= cards
        return chosen


def heaviest_by_ranks(options: Options) -> dict[tuple[int, int], float]:
    heaviest: dict[tuple[int, int], float] = {}
    for cards, weight in options.items():
        high, low = (number // 4 for number in numbers_in(cards))
        heaviest[high, low] = max(weight, heaviest.get((high, low), 0))
    return heaviest


def moves_from(left: Left, heaviest: dict[tuple[int, int], float]) -> dict[Move, float]:
    moves = {}
    for (high, low), weight in heaviest.items():
        if ways := left[high] * (left[high] - 1) // 2 if high == low else left[high] * left[low]:
            after = list(left)
            after[high] -= 1
            after[low] -= 1
            moves[high, low, tuple(after)] = ways * weight
    return moves
