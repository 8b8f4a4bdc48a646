"""The lab against a plain Python loop, on two workers against one, and at ten times the games.

Then `balance`, against one simulation of the default size.
"""

import random
import time
import tracemalloc
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from battle_domain import DEFAULT_HEALTH, Deck, balance, simulate

DECK = Deck(seed=7)
REPEATS = 5
LOOP_GAMES = 30_000
BALANCED_SEEDS = (1, 2, 7)
LAB_GAMES = 1_000_000


def plain_loop(games: int) -> list[int]:
    """Shuffle, play and count each card's wins, as one would without the lab."""
    cards = [(card.life, card.damage, number) for number, card in enumerate(DECK)]
    wins = [0] * len(cards)
    shuffle = random.Random(1).shuffle
    for _ in range(games):
        shuffle(cards)
        hands = cards[0::2], cards[1::2]
        first = second = DEFAULT_HEALTH
        for (life, damage, _), (enemy_life, enemy_damage, _) in zip(*hands, strict=True):
            if enemy_damage > life:
                first -= enemy_damage - life
            if damage > enemy_life:
                second -= damage - enemy_life
            if first <= 0 or second <= 0:
                break
        if first != second and (first > 0 or second > 0):
            for _, _, number in hands[second > first]:
                wins[number] += 1
    return wins


def best_seconds(*rivals: Callable[[], object]) -> list[float]:
    """Time the rivals in turn, several times over, and keep the best of each."""
    best = [float("inf")] * len(rivals)
    for _ in range(REPEATS):
        for place, rival in enumerate(rivals):
            start = time.perf_counter()
            rival()
            best[place] = min(best[place], time.perf_counter() - start)
    return best


def peak_bytes(games: int) -> int:
    tracemalloc.start()
    simulate(DECK, games, seed=1)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def main() -> None:
    loop, lab, tenfold = best_seconds(
        lambda: plain_loop(LOOP_GAMES),
        lambda: simulate(DECK, LAB_GAMES, seed=1),
        lambda: simulate(DECK, 10 * LAB_GAMES, seed=1),
    )
    with ProcessPoolExecutor(1) as one, ProcessPoolExecutor(2) as two:
        alone, together = best_seconds(
            lambda: simulate(DECK, 10 * LAB_GAMES, seed=1, executor=one),
            lambda: simulate(DECK, 10 * LAB_GAMES, seed=1, executor=two),
        )
    default, *balancing = best_seconds(
        lambda: simulate(DECK, seed=1),
        *(partial(balance, Deck(seed=seed), seed=1) for seed in BALANCED_SEEDS),
    )
    small, large = peak_bytes(LAB_GAMES), peak_bytes(10 * LAB_GAMES)
    loop_rate, lab_rate = LOOP_GAMES / loop, LAB_GAMES / lab

    print(f"plain loop               {loop_rate:12,.0f} games/s")
    print(f"lab, one core            {lab_rate:12,.0f} games/s")
    print(f"lab / plain loop         {lab_rate / loop_rate:12.1f}  target: 25 or more")
    print(f"two workers / one        {alone / together:12.2f}  target: 1.7 or more")
    print(f"time, ten times over     {tenfold / lab:12.2f}  target: about 10")
    print(f"memory, ten times over   {large / small:12.2f}  target: about 1 ({large / 1e6:.1f} MB)")
    print(f"balance / one simulation {max(balancing) / default:12.1f}  target: 10 or less")


if __name__ == "__main__":
    main()
