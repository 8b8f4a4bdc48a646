"""`endings.sample_endings` with NumPy, which plays all the trials at once and is much faster."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from battle_domain.endings import USUAL_TRIALS, Endings, LifeAndDamage


def sample_endings_at_once(
    cards: Sequence[LifeAndDamage], health: tuple[int, int], rounds: int, entropy: int
) -> Endings:
    lives, damages = np.array(cards, np.int64).T
    # Sorting random keys shuffles the cards. Each row is one trial, and each column one card.
    keys = np.random.PCG64(entropy).random_raw((USUAL_TRIALS, len(cards)))
    orders = keys.argsort(axis=1)
    first, second = orders[:, :rounds], orders[:, rounds : 2 * rounds]
    # Each player's health after each round, were the battle to go on past a knockout.
    healths = [
        full - np.maximum(damages[enemy] - lives[own], 0).cumsum(axis=1)
        for full, own, enemy in ((health[0], first, second), (health[1], second, first))
    ]
    ended = (healths[0] <= 0) | (healths[1] <= 0)
    ended[:, -1] = True
    end = np.arange(USUAL_TRIALS), ended.argmax(axis=1)
    lead = np.maximum(healths[0][end], 0) - np.maximum(healths[1][end], 0)
    return Counter(
        {0: int((lead > 0).sum()), 1: int((lead < 0).sum()), None: int((lead == 0).sum())}
    )
