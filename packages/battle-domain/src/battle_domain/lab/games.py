"""The rules of `battle.py` for thousands of games at once; tests hold the two together."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

# A batch of this many cards stays in the processor's cache.
BATCH_CARDS = 2**18
LEAST_BATCH_GAMES = 128

Integers = NDArray[np.integer[Any]]


@dataclass
class Tally:
    """Whole counts, so that the order in which chunks are added up cannot change the sum."""

    draws: int
    knockouts: int
    wins_by_card: Integers
    games_by_length: Integers

    @classmethod
    def empty(cls, cards: int) -> "Tally":
        return cls(0, 0, np.zeros(cards, np.int64), np.zeros(cards // 2, np.int64))

    def add(self, other: "Tally") -> None:
        self.draws += other.draws
        self.knockouts += other.knockouts
        self.wins_by_card += other.wins_by_card
        self.games_by_length += other.games_by_length


def play_chunk(
    points: Sequence[tuple[int, int]], health: int, entropy: int, games: int, chunk: int
) -> Tally:
    """Play one numbered chunk of the games. `points` has each card's life and damage."""
    bits = np.random.PCG64(np.random.SeedSequence(entropy, spawn_key=(chunk,)))
    # The narrowest signed type that holds every number also holds the difference of any two.
    narrowest = np.min_scalar_type(-1 - max(health, *map(max, points)))
    lives, damages = np.array(points, narrowest).T
    batch = max(BATCH_CARDS // len(lives), LEAST_BATCH_GAMES)
    tally = Tally.empty(len(lives))
    for done in range(0, games, batch):
        decks = shuffled_decks(len(lives), min(batch, games - done), bits)
        tally.add(play_decks(decks, lives, damages, health))
    return tally


def shuffled_decks(cards: int, games: int, bits: np.random.PCG64) -> Integers:
    """Return a column of card numbers for each game, the top card in row 0.

    Sorting random keys shuffles them, and each key carries its card's number in its low bits.
    At least 24 bits stay random, so two cards tie too rarely for the longest run to show it.
    """
    key = np.dtype(np.uint32 if cards <= 256 else np.uint64)
    low_bits = key.type(2 ** (cards - 1).bit_length() - 1)
    words = bits.random_raw((cards * games * key.itemsize + 7) // 8)
    keys = words.view(key)[: cards * games].reshape(games, cards)
    keys &= ~low_bits
    keys |= np.arange(cards, dtype=key)
    keys.sort()
    keys &= low_bits
    return np.ascontiguousarray(keys.astype(np.min_scalar_type(cards)).T)


def play_rounds(
    clashes: Integers, lives: Integers, damages: Integers, health: tuple[int, int]
) -> tuple[Integers, Integers]:
    """Return each player's final health in each game, and how many games reach each round.

    `clashes` holds card numbers by round, player and game.
    """
    rounds, _, games = clashes.shape
    # Looking numbers up is the slowest step, so a card's two are fetched as halves of one word.
    half = 8 * lives.itemsize
    words = lives.astype(f"i{2 * lives.itemsize}") << half | damages
    healths = np.array(health, lives.dtype)[:, None].repeat(games, axis=1)
    standing = np.ones(games, bool)
    reaching = np.zeros(rounds + 1, np.int64)
    for played, clash in enumerate(clashes):
        reaching[played] = np.count_nonzero(standing)
        if not reaching[played]:
            break
        shown = words.take(clash)
        life, damage = (shown >> half).astype(lives.dtype), shown.astype(lives.dtype)
        taken = damage[::-1] - life
        taken *= (taken > 0) & standing
        healths -= np.minimum(taken, healths)
        standing = (healths[0] > 0) & (healths[1] > 0)
    return healths, reaching


def play_decks(decks: Integers, lives: Integers, damages: Integers, health: int) -> Tally:
    cards, games = decks.shape
    # Dealing alternately makes each two rows of `decks` a round, with a row for each player.
    clashes = decks[: cards - cards % 2].reshape(-1, 2, games)
    healths, reaching = play_rounds(clashes, lives, damages, (health, health))
    first_wins, second_wins = healths[0] > healths[1], healths[1] > healths[0]
    winning_hands = decks[0::2].compress(first_wins, 1), decks[1::2].compress(second_wins, 1)
    first, second = (np.bincount(hands.ravel(), minlength=cards) for hands in winning_hands)
    return Tally(
        draws=int(np.count_nonzero(healths[0] == healths[1])),
        knockouts=int(np.count_nonzero(healths.min(axis=0) == 0)),
        wins_by_card=first + second,
        games_by_length=-np.diff(reaching),
    )
