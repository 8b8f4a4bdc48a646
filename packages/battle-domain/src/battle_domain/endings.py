"""How the unseen cards can end a battle: every way counted, or some of the ways sampled.

These are the rules of `battle.py` again on bare numbers, for speed; tests hold the two together.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import permutations
from math import perm
from random import Random

from battle_domain.battle import leader

LifeAndDamage = tuple[int, int]
# How often each player wins, with the draws under None.
Endings = Counter[int | None]

# By default, sampling stops after this many trials, or sooner once this many rounds are played.
USUAL_TRIALS = 4_000
USUAL_ROUNDS = 60_000
LEAST_TRIALS = 100


def count_endings(cards: Sequence[LifeAndDamage], health: tuple[int, int], rounds: int) -> Endings:
    """Count every order in which `rounds` pairs of the cards can come up."""
    clashes = [
        (1 << first | 1 << second, max(enemy_damage - life, 0), max(damage - enemy_life, 0))
        for (first, (life, damage)), (second, (enemy_life, enemy_damage)) in permutations(
            enumerate(cards), 2
        )
    ]
    endings: Endings = Counter()
    # For each set of spent cards (a bitmask) and each pair of healths: how many orders lead there.
    standing = {0: {health: 1}}
    for played in range(1, rounds + 1):
        orders_to_come = perm(len(cards) - 2 * played, 2 * (rounds - played))
        following: dict[int, dict[tuple[int, int], int]] = defaultdict(lambda: defaultdict(int))
        for spent, healths in standing.items():
            for pair, first_hit, second_hit in clashes:
                if pair & spent:
                    continue
                reached = following[spent | pair]
                for (first, second), orders in healths.items():
                    first, second = first - first_hit, second - second_hit
                    if first > 0 and second > 0 and played < rounds:
                        reached[first, second] += orders
                    else:
                        endings[leader(max(first, 0), max(second, 0))] += orders * orders_to_come
        standing = following
    return endings


def sample_endings(
    cards: Sequence[LifeAndDamage],
    health: tuple[int, int],
    rounds: int,
    rng: Random,
    trials: int | None,
) -> Endings:
    """Play the battle out `trials` times, or as often as a fixed amount of work allows."""
    pile = list(cards)
    uniform = rng.random
    # The cards drawn move to the end of the pile, so `last` is where the next one goes.
    places = range(len(pile) - 1, len(pile) - 1 - 2 * rounds, -2)
    endings: Endings = Counter()
    rounds_played = 0
    for trial in range(1, (trials or USUAL_TRIALS) + 1):
        first, second = health
        for last in places:
            chosen = int(uniform() * (last + 1))
            life, damage = card = pile[chosen]
            pile[chosen], pile[last] = pile[last], card
            chosen = int(uniform() * last)
            enemy_life, enemy_damage = card = pile[chosen]
            pile[chosen], pile[last - 1] = pile[last - 1], card
            if enemy_damage > life:
                first -= enemy_damage - life
            if damage > enemy_life:
                second -= damage - enemy_life
            if first <= 0 or second <= 0:
                break
        endings[leader(max(first, 0), max(second, 0))] += 1
        rounds_played += places.index(last) + 1
        if trials is None and trial >= LEAST_TRIALS and rounds_played >= USUAL_ROUNDS:
            break
    return endings
