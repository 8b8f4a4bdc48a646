"""Sets of two-card hands, in PokerStove's notation."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from itertools import combinations, groupby

from poker_domain.base.errors import Location, RangeError, quote
from poker_domain.limits import MAX_CARDS_LENGTH, MAX_RANGE_LENGTH, MAX_RANGE_WORDS, MIN_WEIGHT
from poker_domain.rules.cards import (
    BITS,
    DECK,
    INVISIBLE,
    RANKS,
    SPELLINGS,
    UNKNOWN,
    Card,
    CardsLike,
    numbers_in,
    read_cards,
    split_cards,
    unique_mask,
)
from poker_domain.rules.hand_words import RANDOM, is_word_of
from poker_domain.rules.ranking import ACE

KIND = "([2-9TJQKA])([2-9TJQKA])([SO]?)"
WORD = re.compile(rf"{KIND}(?:(\+)|-{KIND})?")
WEIGHT = re.compile(r"([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE]-[0-9]+)?")
SPACED_SIGN = re.compile(r" (?=[-:+])|(?<=[-:]) ")
ALL_HANDS = 1326


class Range:
    """Starting hands with weights: `Range("QQ+, AKs, AQs:0.5")`. The later word wins an overlap."""

    __slots__ = ("_weights",)

    def __init__(self, text: str) -> None:
        self._weights = read_range(text, Location("text"))

    def weight(self, hand: CardsLike) -> float:
        """Return how much a hand counts: 0 if it is not in the range."""
        location = Location("hand")
        return self._weights.get(unique_mask(read_cards(hand, location), location), 0.0)

    def __contains__(self, hand: CardsLike) -> bool:
        return self.weight(hand) > 0

    def __iter__(self) -> Iterator[tuple[Card, ...]]:
        for mask in sorted(self._weights, reverse=True):
            yield tuple(DECK[number] for number in numbers_in(mask))

    def __len__(self) -> int:
        return len(self._weights)

    def __eq__(self, other: object) -> bool:
        return self._weights == other._weights if isinstance(other, Range) else NotImplemented

    def __hash__(self) -> int:
        return hash(frozenset(self._weights.items()))

    def __str__(self) -> str:
        by_weight: dict[float, set[int]] = {}
        for mask, weight in self._weights.items():
            by_weight.setdefault(weight, set()).add(mask)
        return ",".join(
            word if weight == 1 else f"{word}:{weight!r}"
            for weight in sorted(by_weight, reverse=True)
            for word in write_hands(by_weight[weight])
        )

    def __repr__(self) -> str:
        return f"Range('{self}')"

    def __reduce__(self) -> tuple[type[Range], tuple[str]]:
        return Range, (str(self),)


@cache
def hands_of(high: int, low: int, suits: str) -> tuple[int, ...]:
    """Return the masks for two ranks: suited ("S"), offsuit ("O") or either ("")."""
    return tuple(
        1 << one | 1 << other
        for one in range(4 * high, 4 * high + 4)
        for other in range(4 * low, 4 * low + 4)
        if one > other and suits != ("O" if one % 4 == other % 4 else "S")
    )


@cache
def every_hand() -> tuple[int, ...]:
    return tuple(BITS[one] | BITS[other] for one, other in combinations(DECK, 2))


def is_range(text: str) -> bool:
    """Tell a range from one hand: "AK" and "AsKs,QhQd" from "As,Ks" and "AsKsQhQd".

    It does not check the text. "Jk" alone is the range king-jack, and beside a card is a joker.
    """
    if ":" in text or len(text) > MAX_CARDS_LENGTH:
        return True
    if is_list_of_cards(text):
        return False
    groups = [found for group in text.split(",") if (found := split_cards(group))]
    if any(group[0] not in SPELLINGS and group[0] != UNKNOWN for group in groups):
        return True
    if len(groups) > 1 and all(len(group) == 2 for group in groups):
        return True
    ranks = [word for word in text.upper().split() if WORD.fullmatch(word)]
    return any(word != "JK" for word in ranks) or text.strip().upper() == "JK"


def is_list_of_cards(text: str) -> bool:
    """Is it meant as cards, even if one is mistyped, as in "1h Kd" or "1hKd"?"""
    if "," in text:
        return False
    has_lone_card = any(SPELLINGS.get(word) in DECK for word in text.split())
    return has_lone_card or all(f"A{piece[-1]}" in SPELLINGS for piece in split_cards(text))


def read_range(text: object, location: Location) -> dict[int, float]:
    """Return the weight of each hand, by its mask."""
    if not isinstance(text, str):
        raise location.error(RangeError, "not_a_range", given=quote(text))
    if len(text) > MAX_RANGE_LENGTH:
        raise location.error(RangeError, "too_long", given=quote(text), limit=MAX_RANGE_LENGTH)
    words = list(split_words(text))
    if len(words) > MAX_RANGE_WORDS:
        raise location.error(RangeError, "too_many_words", given=quote(text), limit=MAX_RANGE_WORDS)
    # Only a word's last mention counts, so a long text of wide words is quick to read.
    latest: dict[str, tuple[str, float]] = {}
    for word in words:
        hands, colon, share = word.partition(":")
        key = hands.upper() if hands.isascii() else hands
        latest.pop(key, None)
        latest[key] = hands, read_weight(share, word, location) if colon else 1.0
    weights: dict[int, float] = {}
    for hands, weight in latest.values():
        weights.update(dict.fromkeys(read_word(hands, location), weight))
    if 0.0 in weights.values():
        weights = {mask: weight for mask, weight in weights.items() if weight}
    if not weights:
        raise location.error(RangeError, "empty_range", given=quote(text))
    return weights


def split_words(text: str) -> Iterator[str]:
    """Split at commas and spaces, but keep "Ah Kh" and "99 - 77" whole."""
    tidy = " ".join(text.translate(INVISIBLE).replace("–", "-").split())
    for item in SPACED_SIGN.sub("", tidy).split(","):
        words = item.split()
        if len(words) == 2 and SPELLINGS.get(words[0]) in DECK:
            words = ["".join(words)]
        yield from words


def read_weight(text: str, word: str, location: Location) -> float:
    if WEIGHT.fullmatch(text) and (float(text) == 0 or MIN_WEIGHT <= float(text) <= 1):
        return float(text)
    raise location.error(RangeError, "bad_weight", given=quote(word), lightest=MIN_WEIGHT)


def read_word(word: str, location: Location) -> tuple[int, ...] | list[int]:
    if word.isascii() and (match := WORD.fullmatch(word.upper().replace("10", "T"))):
        if kinds := kinds_in(match):
            return [mask for high, low in kinds for mask in hands_of(high, low, match[3])]
    elif is_word_of(RANDOM, word):
        return every_hand()
    elif len(found := split_cards(word)) == 2 and all(SPELLINGS.get(c) in DECK for c in found):
        return [unique_mask(read_cards(word, location), location)]
    raise location.error(RangeError, "unknown_word", given=quote(word))


def kinds_in(match: re.Match[str]) -> list[tuple[int, int]]:
    """List the pairs of ranks that a word spans; none if it makes no sense."""
    high, low = sorted(map(RANKS.index, match.group(1, 2)), reverse=True)
    if high == low and match[3]:
        return []
    if match[4]:
        end = (ACE, ACE) if high == low else (high, high - 1)
    elif match[5]:
        if match[7] != match[3]:
            return []
        end = max(ends := [RANKS.index(rank) for rank in match.group(5, 6)]), min(ends)
    else:
        return [(high, low)]
    (high, low), (end_high, end_low) = sorted([(high, low), end])
    if high - low == end_high - end_low:
        return [(high + step, low + step) for step in range(end_low - low + 1)]
    if high == end_high != end_low:
        return [(high, kicker) for kicker in range(low, end_low + 1)]
    return []


def write_hands(masks: set[int]) -> list[str]:
    """Write hands in few words: runs of pairs, runs of kickers, then single hands."""
    if len(masks) == ALL_HANDS:
        return ["random"]
    left = set(masks)

    def take(high: int, low: int, suits: str) -> bool:
        if whole := left.issuperset(hands_of(high, low, suits)):
            left.difference_update(hands_of(high, low, suits))
        return whole

    pairs = [(RANKS[rank] * 2, take(rank, rank, "")) for rank in range(ACE, -1, -1)]
    words = write_runs(pairs)
    for high in range(ACE, 0, -1):
        lows = range(high - 1, -1, -1)
        suited, offsuit = (
            [(RANKS[high] + RANKS[low] + suits.lower(), take(high, low, suits)) for low in lows]
            for suits in "SO"
        )
        suited_words, offsuit_words = write_runs(suited), write_runs(offsuit)
        words += [
            word.replace("s", "") if word.replace("s", "o") in offsuit_words else word
            for word in suited_words
        ]
        words += [word for word in offsuit_words if word.replace("o", "s") not in suited_words]
    singles = sorted(left, reverse=True)
    return words + ["".join(str(DECK[card]) for card in numbers_in(mask)) for mask in singles]


def write_runs(hands: list[tuple[str, bool]]) -> list[str]:
    """Write each unbroken run of the hands that are present. The best hand comes first."""
    words = []
    for present, neighbours in groupby(hands, key=lambda hand: hand[1]):
        run = [name for name, _ in neighbours]
        if not present:
            continue
        if len(run) == 1:
            words.append(run[0])
        else:
            words.append(f"{run[-1]}+" if run[0] == hands[0][0] else f"{run[0]}-{run[-1]}")
    return words
