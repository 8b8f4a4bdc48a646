"""Drawing a hand at random, so that it is worth asking about."""

from collections.abc import Callable
from math import exp, fsum
from random import Random
from typing import Any

from poker_domain.ranges.weights import Weights

# A hand is less likely by a factor of e for each such share of its side that is nearer than it.
NEAR_SHARE = 0.15
# A side with fewer hands than this is taken less often, or the same few would keep coming.
FULL_SIDE = 8


def pick(hands: Weights, chance: Random) -> int:
    return chance.choices(list(hands), list(hands.values()))[0]


def pick_near(
    hands: Weights, side_of: Callable[[int], bool], distance: Callable[[int], Any], chance: Random
) -> int:
    """Take each side as often, so that no one answer scores well. Favour its nearest hands."""
    sides = [{h: w for h, w in hands.items() if side_of(h) == each} for each in (False, True)]
    counts = [fsum(each.values()) / max(each.values(), default=1) for each in sides]
    [chosen] = chance.choices(sides, [min(count, FULL_SIDE) for count in counts])
    side = sorted(chosen, key=distance)
    total, nearer, favoured = fsum([hands[hand] for hand in side]), 0.0, {}
    for hand in side:
        favoured[hand] = hands[hand] * exp(-nearer / total / NEAR_SHARE)
        nearer += hands[hand]
    return pick(favoured, chance)
