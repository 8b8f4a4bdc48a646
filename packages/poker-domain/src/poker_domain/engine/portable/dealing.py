"""Playing deals out one at a time: all of them in order, or at random."""

from bisect import bisect
from itertools import accumulate
from random import Random

from poker_domain.engine.interface import ATTEMPTS, TOTAL, Figures, Holding, Spot
from poker_domain.engine.portable.hands import rank
from poker_domain.engine.scoring import Scores
from poker_domain.rules.cards import numbers_in


def walk(spot: Spot, draws: bytes, deals: int, /) -> Figures:
    scores = Scores(spot, rank)
    known = [holding.known for holding in spot.holdings] + [spot.board]
    sizes = [spot.hand_size] * len(spot.holdings) + [spot.board_size]
    owners = [at for at, cards in enumerate(known) for _ in range(sizes[at] - cards.bit_count())]
    deck, places = numbers_in(spot.deck)[::-1], list(draws)
    for _ in range(deals):
        left, hands = deck.copy(), known.copy()
        for owner, place in zip(owners, places, strict=True):
            hands[owner] |= 1 << left.pop(place)
        scores.play(hands[:-1], hands[-1])
        advance(places, owners, len(deck))
    return scores.figures


def advance(places: list[int], owners: list[int], deck_size: int) -> None:
    """Step to the next deal, as an odometer does."""
    for at in reversed(range(len(places))):
        follows = at > 0 and owners[at - 1] == owners[at]
        places[at] += 1
        if places[at] < (places[at - 1] if follows else deck_size - at):
            return
        places[at] = owners[at + 1 :].count(owners[at])


def sample(spot: Spot, seed: int, trials: int, attempts: int, /) -> Figures:
    scores, rng = Scores(spot, rank), Random(seed)
    wheels = [wheel(holding) for holding in spot.holdings]
    while scores.figures[TOTAL] < trials and scores.figures[ATTEMPTS] < attempts:
        scores.figures[ATTEMPTS] += 1
        # After a clash all seats draw again. If only the last did, the first would be favoured.
        chosen, taken = [], 0
        for options, reach in wheels:
            cards = options[bisect(reach, rng.random() * reach[-1], hi=len(reach) - 1)]
            if cards & taken:
                break
            taken |= cards
            chosen.append(cards)
        else:
            scores.play_at_random(chosen, rng)
    return scores.figures


def wheel(holding: Holding) -> tuple[list[int], list[float]]:
    options = {cards: weight for group in holding.groups for cards, weight in group.items()}
    return list(options) or [0], list(accumulate(options.values())) or [1.0]
