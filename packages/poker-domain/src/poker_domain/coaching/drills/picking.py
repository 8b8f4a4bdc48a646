"""Drawing a hand at random, so that it is worth asking about."""

from collections.abc import Callable
from math import exp, fsum
from random import Random
from typing import Any

from poker_domain.ranges.weights import Weights

# A hand is less likely by a factor of e for each such share of its side that is nearer than it.
NEAR_SHARE = 0.15


def pick(hands: Weights, chance: Random) -> int:
    return chance.choices(list(hands), list(hands.values()))[0]


def pick_near(
    hands: Weights, side_of: Callable[[int], bool], distance: Callable[[int], Any], chance: Random
) -> int:
    """Take each side as often, so that no one answer scores well. Favour its nearest hands."""
    wanted = chance.random() < 0.5
    side = sorted([hand for hand in hands if side_of(hand) == wanted] or hands, key=distance)
    total, nearer, favoured = fsum([hands[hand] for hand in side]), 0.0, {}
    for hand in side:
        favoured[hand] = hands[hand] * exp(-nearer / total / NEAR_SHARE)
        nearer += hands[hand]
    return pick(favoured, chance)
