"""The words of an Omaha range: patterns of four ranks, such as AAxx, AKQJds and JT98-8765."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, groupby

from poker_domain.base.errors import Location, RangeError, quote
from poker_domain.base.workers import stop_if_asked
from poker_domain.ranges.omaha_classes import (
    ALL_HANDS,
    EVERY_CLASS,
    HAND_SIZE,
    RANK_SETS,
    Ranks,
    each_class,
    hands_in,
    matching,
    possible_classes,
    rank_sets_in,
    ranks_and_suffix,
)
from poker_domain.ranges.weights import (
    Weights,
    read_single_hand,
    with_weight,
    write_hand,
)
from poker_domain.ranges.words import match_pattern
from poker_domain.rules.cards import RANKS
from poker_domain.rules.hand_words import RANDOM, is_word_of
from poker_domain.rules.ranking import ACE

Pattern = tuple[Ranks, str]  # The ranks that are named, and the suffix.


def read_words(words: Sequence[tuple[str, float]], location: Location) -> Weights:
    """Return the weight of each hand that the words name. The later word wins an overlap.

    The words are applied from the last, so no hand is listed twice, however they overlap.
    """
    singles: Weights = {}
    weights: Weights = {}
    listed = 0
    for word, weight in reversed(words):
        stop_if_asked()
        if hand := read_single_hand(word, HAND_SIZE, location):
            if hand not in weights:
                singles.setdefault(hand, weight)
        elif new := read_pattern(word, location) & ~listed:
            listed |= new
            for number in each_class(new):
                weights.update(dict.fromkeys(hands_in(number), weight))
    weights.update(singles)
    return weights


def read_pattern(word: str, location: Location) -> int:
    """Return the classes that a word names."""
    if is_word_of(RANDOM, word):
        return EVERY_CLASS
    classes = 0
    if match := match_pattern(word):
        for ranks in ranks_spanned(match):
            classes |= matching(ranks, match[2].lower())
    if not classes:
        raise location.error(RangeError, "unknown_pattern", given=quote(word))
    if not any(map(hands_in, each_class(classes))):
        raise location.error(RangeError, "impossible_suits", given=quote(word))
    return classes


def ranks_spanned(match: re.Match[str]) -> list[Ranks]:
    """List the ranks of each pattern in a word; none if it makes no sense.

    With a plus, and in a run, all the named ranks move together.
    """
    start = named_ranks(match[1])
    if not (match[3] or match[4]):
        return [start]
    if not start:
        return []
    end = shifted(start, ACE - start[0]) if match[3] else named_ranks(match[4])
    start, end = sorted([start, end])
    if not start or shifted(start, end[0] - start[0]) != end or match[5] not in (None, match[2]):
        return []
    # In hold'em AJ+ raises the kicker. To read AJxx+ as AJxx alone would drop hands in silence.
    if match[3] and start == end and start[0] - start[-1] >= len(set(start)):
        return []
    return [shifted(start, step) for step in range(end[0] - start[0] + 1)]


def named_ranks(letters: str) -> Ranks:
    return tuple(sorted([RANKS.index(rank) for rank in letters if rank in RANKS], reverse=True))


def shifted(ranks: Ranks, step: int) -> Ranks:
    return tuple([rank + step for rank in ranks])


def write_words(weights: Weights) -> list[str]:
    """Write a range in few words: patterns, the heaviest first, and then single hands.

    A range that holds most hands is written as all of them, and then the exceptions.
    """
    usual = 1.0 if 2 * list(weights.values()).count(1) > ALL_HANDS else 0.0
    whole = defaultdict[float, int](int)  # By weight, the classes that patterns can write.
    singles: Weights = {}
    for ranks in RANK_SETS if usual else rank_sets_in(weights):
        classes = {
            number: {hand: weights.get(hand, 0.0) for hand in hands_in(number)}
            for number in each_class(matching(ranks, ""))
        }
        all_alike = len({weight for hands in classes.values() for weight in hands.values()}) == 1
        for number, hands in classes.items():
            kinds = set(hands.values())
            if len(kinds) == 1 and (all_alike or ranks_and_suffix(number)[1]):
                whole[kinds.pop()] |= 1 << number
            else:
                singles.update(hands)

    words = [write_pattern((), "")] if usual else []
    for weight in sorted(whole.keys() - {usual}, reverse=True):
        words += [with_weight(word, weight) for word in write_runs(cover(whole[weight]))]
    exceptions = sorted([hand for hand in singles if singles[hand] != usual], reverse=True)
    return words + [with_weight(write_hand(hand), singles[hand]) for hand in exceptions]


def cover(classes: int) -> Iterator[Pattern]:
    """Yield patterns that together hold just these classes, each as wide as it can be."""
    left, outside = classes, possible_classes() & ~classes
    while left:
        ranks, own_suffix = ranks_and_suffix(next(each_class(left)))
        choices = (
            (named, suffix)
            for size in range(HAND_SIZE + 1)
            for suffix in ("", own_suffix)
            for named in combinations(ranks, size)
        )
        widest = next(choice for choice in choices if not matching(*choice) & outside)
        left &= ~matching(*widest)
        yield widest


def write_runs(patterns: Iterator[Pattern]) -> list[str]:
    """Join the patterns that follow each other rank by rank."""
    tops = defaultdict[Pattern, list[int]](list)
    for ranks, suffix in patterns:
        top = max(ranks, default=0)
        tops[shifted(ranks, -top), suffix].append(top)
    words = []
    for (shape, suffix), found in tops.items():
        for _, run in groupby(enumerate(sorted(found, reverse=True)), key=sum):
            first, *rest = [write_pattern(shifted(shape, top), suffix) for _, top in run]
            if not rest:
                words.append(first)
            elif first[0] == RANKS[ACE] and not any(shape):
                words.append(f"{rest[-1]}+")
            else:
                words.append(f"{first}-{rest[-1]}")
    return words


def write_pattern(ranks: Ranks, suffix: str) -> str:
    return "".join([RANKS[rank] for rank in ranks]).ljust(HAND_SIZE, "x") + suffix
