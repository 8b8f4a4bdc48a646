"""`endings.sample_endings` with NumPy, which plays all the trials at once and is much faster."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from battle_domain.endings import USUAL_TRIALS, Endings, LifeAndDamage
from battle_domain.lab.games import play_rounds


def sample_endings_at_once(
    cards: Sequence[LifeAndDamage], health: tuple[int, int], rounds: int, entropy: int
) -> Endings:
    lives, damages = np.array(cards, np.int32).T
    # Sorting random keys shuffles the cards. Each row is one trial, and each column one card.
    keys = np.random.PCG64(entropy).random_raw((USUAL_TRIALS, len(cards)))
    hands = keys.argsort(axis=1).T[: 2 * rounds].reshape(2, rounds, USUAL_TRIALS)
    (first, second), _ = play_rounds(hands.swapaxes(0, 1), lives, damages, health)
    lead = first - second
    return Counter(
        {0: int((lead > 0).sum()), 1: int((lead < 0).sum()), None: int((lead == 0).sum())}
    )
