"""Omaha's 270,725 hands, in the classes that a pattern can tell apart.

A class is a set of four ranks with one way for the suits to split. A set of classes is an integer
with a bit for each, so matching a pattern takes a few operations, however many hands it holds.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, combinations_with_replacement, product

from poker_domain.engine.interface import rank_counts
from poker_domain.rules.ranking import ACE

ALL_HANDS = 270_725
HAND_SIZE = 4

Ranks = tuple[int, ...]  # Highest first.

RANK_SETS: list[Ranks] = list(combinations_with_replacement(range(ACE, -1, -1), HAND_SIZE))
# Each set of ranks has four classes, in this order. The last, with three or four cards of one
# suit, has no suffix of its own.
SUFFIXES = ("ds", "ss", "r", "")
SPLITS = {(2, 2): 0, (1, 1, 2): 1, (1, 1, 1, 1): 2, (1, 3): 3, (4,): 3}
CLASSES = len(SUFFIXES) * len(RANK_SETS)
EVERY_CLASS = (1 << CLASSES) - 1
WITH_SUFFIX = {"": EVERY_CLASS} | {
    suffix: EVERY_CLASS // 0b1111 << split for split, suffix in enumerate(SUFFIXES) if suffix
}


@cache
def with_at_least(copies: int, rank: int) -> int:
    """Return the classes that hold this many cards of a rank, or more."""
    return int(
        "".join(["f" if ranks.count(rank) >= copies else "0" for ranks in RANK_SETS[::-1]]), 16
    )


def matching(ranks: Ranks, suffix: str) -> int:
    """Return the classes that hold these ranks, and whose suits split as the suffix says."""
    classes = WITH_SUFFIX[suffix]
    for rank in set(ranks):
        classes &= with_at_least(ranks.count(rank), rank)
    return classes


def each_class(classes: int) -> Iterator[int]:
    while classes:
        lowest = classes & -classes
        classes ^= lowest
        yield lowest.bit_length() - 1


def ranks_and_suffix(number: int) -> tuple[Ranks, str]:
    at, split = divmod(number, len(SUFFIXES))
    return RANK_SETS[at], SUFFIXES[split]


def hands_in(number: int) -> list[int]:
    """List the masks of a class's hands. Some classes have none, such as AAAK double-suited."""
    first, second, third, fourth = [1 << 4 * rank for rank in ranks_and_suffix(number)[0]]
    return [first << a | second << b | third << c | fourth << d for a, b, c, d in suits_in(number)]


@cache
def possible_classes() -> int:
    return sum([1 << number for number in range(CLASSES) if suits_in(number)])


def rank_sets_in(hands: Iterable[int]) -> list[Ranks]:
    found = set(map(rank_counts, hands))
    return [ranks for ranks in RANK_SETS if sum([1 << 4 * rank for rank in ranks]) in found]


def kinds_among(hands: Iterable[int]) -> Iterator[list[int]]:
    """For each set of ranks among the hands, yield its hands by suffix, and then all of them."""
    for ranks in rank_sets_in(hands):
        classes = list(map(hands_in, each_class(matching(ranks, ""))))
        yield from classes[:-1]
        yield [hand for hands_of_class in classes for hand in hands_of_class]


def suits_in(number: int) -> list[tuple[int, ...]]:
    at, split = divmod(number, len(SUFFIXES))
    return suits_for(tuple(map(RANK_SETS[at].count, dict.fromkeys(RANK_SETS[at]))))[split]


@cache
def suits_for(copies: tuple[int, ...]) -> list[list[tuple[int, ...]]]:
    """List by split the suits that four cards can have, with so many copies of each rank."""
    by_split: list[list[tuple[int, ...]]] = [[] for _ in SUFFIXES]
    for parts in product(*[combinations(range(4), count) for count in copies]):
        suits = sum(parts, ())
        by_split[SPLITS[tuple(sorted(Counter(suits).values()))]].append(suits)
    return by_split
