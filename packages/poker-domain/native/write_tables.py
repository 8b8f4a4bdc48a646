"""Writes the C module's tables and constants from the Python, so that each is written once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations, combinations_with_replacement, count, product
from pathlib import Path
from random import Random
from typing import NamedTuple

from poker_domain.engine import interface, rule_book, tables
from poker_domain.limits import MAX_ODDS_PLAYERS
from poker_domain.rules.cards import CARDS_BY_NUMBER, DECK, RANKS, SUITS
from poker_domain.rules.categories import STRONGEST, USUAL_ORDER, Category
from poker_domain.rules.ranking import HIGH, RANKINGS

# For each size of hand, the bits of a key that choose a bucket (the top ones) and a slot.
HASH_BITS = {5: (11, 13), 6: (12, 15), 7: (13, 16)}
# One more hash is for the natural cards of a hand with wild ones, which are none to six.
WILD_SIZES, WILD_HASH_BITS = range(7), (14, 15)
# One more wild card makes five of a kind, which beats any flush.
MOST_WILDS_IN_FLUSH = 3

# Omaha's table has a row for each three ranks, and a column for each two. Columns that no pair has
# fill the row up to whole vectors.
TRIPLES, PAIRS = (list(combinations_with_replacement(range(13), size)) for size in (3, 2))
PAIR_COLUMNS = 96

SHARED_CONSTANTS = {
    "PAIR_COLUMNS": PAIR_COLUMNS,
    "DECK_SIZE": len(DECK),
    "LARGEST_DECK": len(CARDS_BY_NUMBER),
    "MOST_WILDS_IN_FLUSH": MOST_WILDS_IN_FLUSH,
    "RANKS": len(RANKS),
    "SUITS": len(SUITS),
    "CATEGORIES": len(USUAL_ORDER),
    "STRONGEST": STRONGEST[-1],
    "RANKING_COUNT": len(RANKINGS),
    "USUAL_RANKING": RANKINGS.index(HIGH),
    "FIVE_CARD_SLOTS": 1 << HASH_BITS[5][1],
    "MOST_PLAYERS": MAX_ODDS_PLAYERS,
    **{name: value for name, value in vars(interface).items() if type(value) is int},
}


class PerfectHash(NamedTuple):
    offsets: list[int]
    slots: dict[int, int]  # By the key that the Python tables use.


def sets_of_ranks(sizes: Iterable[int], lowest: int = 0) -> Iterator[tuple[int, ...]]:
    for size in sizes:
        for ranks in combinations_with_replacement(range(lowest, 13), size):
            if all(ranks[at] != ranks[at + 4] for at in range(size - 4)):
                yield ranks


def key_of(ranks: Iterable[int]) -> int:
    return sum([tables.RANK_KEYS[rank] for rank in ranks])


def perfect_hash(
    rank_keys: list[int], sizes: Iterable[int], bucket_bits: int, slot_bits: int
) -> PerfectHash | None:
    """Shift each bucket, fullest first, to where all its keys find free slots."""
    room = 1 << slot_bits
    buckets = defaultdict[int, dict[int, int]](dict)
    for ranks in sets_of_ranks(sizes):
        key = sum([rank_keys[rank] for rank in ranks]) % 2**32
        bucket = buckets[key >> 32 - bucket_bits]
        if key % room in bucket:
            return None
        bucket[key % room] = key_of(ranks)

    found = PerfectHash([0] * (1 << bucket_bits), {})
    free = (1 << 2 * room) - 1  # A bit for each slot, twice over, since slots wrap round.
    for number, bucket in sorted(buckets.items(), key=lambda entry: -len(entry[1])):
        fitting = (1 << room) - 1
        for low_bits in bucket:
            fitting &= free >> low_bits
        if not fitting:
            return None
        found.offsets[number] = fitting.bit_length() - 1
        for low_bits, python_key in bucket.items():
            slot = found.slots[python_key] = (low_bits + found.offsets[number]) % room
            free ^= (1 | 1 << room) << slot
    return found


def find_hashes() -> tuple[list[int], dict[int, PerfectHash], PerfectHash]:
    for seed in count():
        rng = Random(seed)
        rank_keys = [int(rng.random() * 2**32) for _ in range(13)]
        hashes = {}
        for size in HASH_BITS:
            if not (found := perfect_hash(rank_keys, [size], *HASH_BITS[size])):
                break
            hashes[size] = found
        else:
            if wild_hash := perfect_hash(rank_keys, WILD_SIZES, *WILD_HASH_BITS):
                return rank_keys, hashes, wild_hash
    raise AssertionError  # The seeds never run out.


def has_table(index: int, size: int) -> bool:
    """Odds need tables for five and seven cards. Only `strength` needs one for six."""
    return tables.can_look_up(RANKINGS[index], size) and (size != 6 or RANKINGS[index] == HIGH)


def by_triple(index: int) -> list[int]:
    strengths, padding = tables.by_ranks(index, 5), [0] * (PAIR_COLUMNS - len(PAIRS))

    def row(triple: tuple[int, ...]) -> list[int]:
        keys = [key_of(triple + pair) for pair in PAIRS]
        return [strengths.get(key, 0) for key in keys] + padding

    return [strength for triple in TRIPLES for strength in row(triple)]


def wild_strength(index: int, naturals: Iterable[int], wilds: int, *, suited: bool) -> int:
    """Ask the rule book for the best that these ranks make. Every wild card plays."""
    keys = [tables.RANK_KEYS[rank] for rank in naturals]
    playing = map(sum, combinations(keys, max(5 - wilds, 0)))
    return max([rule_book.completed_strength(index, key, suited) for key in playing], default=0)


def wild_by_ranks(index: int, size: int, wild_hash: PerfectHash) -> list[int]:
    strengths = [0] * (1 << WILD_HASH_BITS[1])
    for ranks in sets_of_ranks(WILD_SIZES[: size + 1], RANKINGS[index].lowest_rank):
        slot = wild_hash.slots[key_of(ranks)]
        strengths[slot] = wild_strength(index, ranks, size - len(ranks), suited=False)
    return strengths


def wild_by_flush(index: int) -> list[int]:
    strengths = [0] * (MOST_WILDS_IN_FLUSH + 1 << 13)
    for wilds, size in product(range(MOST_WILDS_IN_FLUSH + 1), (5, 6, 7)):
        for ranks in combinations(range(RANKINGS[index].lowest_rank, 13), size - wilds):
            mask = sum([1 << rank for rank in ranks])
            strengths[wilds << 13 | mask] = wild_strength(index, ranks, wilds, suited=True)
    return strengths


def places_in(sets: list[tuple[int, ...]]) -> list[int]:
    """Return the place among the sets of each sequence of ranks, in ascending order."""
    return [sets.index(tuple(sorted(ranks))) for ranks in product(range(13), repeat=len(sets[0]))]


def braces(items: Iterable[object]) -> str:
    return "{" + ",".join(map(str, items)) + "}"


def write_tables(folder: Path) -> Path:
    """Write tables.h and tables.c, and return the path of the second."""
    rank_keys, hashes, wild_hash = find_hashes()
    lines = ['#include "ranking/ranking.h"']

    def array(kind: str, items: Iterable[int]) -> str:
        lines.append(f"static const {kind} table_{len(lines)}[] = {braces(items)};")
        return f"table_{len(lines) - 1}"

    def by_ranks(index: int, size: int) -> str:
        strengths = [0] * (1 << HASH_BITS[size][1])
        for key, strength in tables.by_ranks(index, size).items():
            strengths[hashes[size].slots[key]] = strength
        return array("uint16_t", strengths)

    def wild_tables(index: int) -> list[str]:
        if RANKINGS[index].lowest_wins:
            return ["{NULL,NULL}", "NULL"]
        plain = [array("uint16_t", wild_by_ranks(index, size, wild_hash)) for size in (5, 7)]
        return [braces(plain), array("uint16_t", wild_by_flush(index))]

    def hash_row(found: PerfectHash, bucket_bits: int, slot_bits: int) -> str:
        return braces([array("uint16_t", found.offsets), 32 - bucket_bits, (1 << slot_bits) - 1])

    five_of_a_kind = [(USUAL_ORDER.index(Category.FIVE_OF_A_KIND), [n] * 5) for n in range(13)]
    rankings = []
    for index, ranking in enumerate(RANKINGS):
        plain = [by_ranks(index, n) if has_table(index, n) else "NULL" for n in HASH_BITS]
        flush = (
            array("uint16_t", tables.by_flush(index)) if ranking.straights_and_flushes else "NULL"
        )
        outlines = [
            sum(digit << 4 * place for place, digit in enumerate([*ranks, category]))
            for category, ranks in tables.five_card_tables(index).outlines + five_of_a_kind
        ]
        omaha = array("int16_t", by_triple(index)) if ranking in tables.OMAHA_RANKINGS else "NULL"
        natural = [braces(plain), flush, array("uint32_t", outlines), omaha]
        rankings.append(braces(natural + wild_tables(index)))
    hash_rows = [hash_row(hashes[size], *bits) for size, bits in HASH_BITS.items()]
    wild_row = hash_row(wild_hash, *WILD_HASH_BITS)
    words = [f"{rank_keys[card // 4] << 32 | 1 << card % 4 * 4}u" for card in range(52)]
    suits = [f"{1 << card % 4 * 16 + card // 4}u" for card in range(52)]
    rank_letters = [f"['{letter}']={rank + 1}" for rank, letter in enumerate(RANKS)]
    suit_letters = [
        f"['{form}']={suit + 1}"
        for suit, letter in enumerate(SUITS)
        for form in (letter, letter.upper())
    ]
    lines += [
        f"const uint8_t RANK_LETTERS[256] = {braces(rank_letters)};",
        f"const uint8_t SUIT_LETTERS[256] = {braces(suit_letters)};",
        f"const Ranking RANKINGS[] = {braces(rankings)};",
        f"const uint16_t ROW_OF[] = {braces(places_in(TRIPLES))};",
        f"const uint8_t COLUMN_OF[] = {braces(places_in(PAIRS))};",
        f"const Hash HASHES[] = {braces(hash_rows)};",
        f"const Hash WILD_HASH = {wild_row};",
        f"const uint32_t RANK_KEYS[16] = {braces(f'{key}u' for key in rank_keys)};",
        f"const uint64_t CARD_WORDS[] = {braces(words)};",
        f"const uint64_t CARD_SUITS[64] = {braces(suits)};",
    ]
    constants = [f"{name} = {value}" for name, value in SHARED_CONSTANTS.items()]
    (folder / "tables.h").write_text(f"enum {braces(constants)};\n")
    source = folder / "tables.c"
    source.write_text("\n".join(lines) + "\n")
    return source
