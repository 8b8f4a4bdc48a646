import ctypes
import os
import shutil
import subprocess
import sys
import sysconfig
from array import array
from collections import Counter
from itertools import combinations
from math import comb
from pathlib import Path
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import poker_domain
from poker_domain import (
    ArgumentError,
    CardCountError,
    Category,
    RepeatedCardError,
    UnknownCardError,
    Variant,
    chances,
    strength,
    strengths,
)
from poker_domain.engine import portable
from poker_domain.engine.interface import Holding, Spot
from poker_domain.engine.tables import five_card_tables
from poker_domain.rules.cards import DECK
from poker_domain.rules.categories import USUAL_ORDER
from poker_domain.rules.ranking import HIGH, RANKINGS

FIVE_CARD_COUNTS = [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 36, 4]
SEVEN_CARD_COUNTS = [
    23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 37260, 4324,
]  # fmt: skip


def test_the_expected_engine_is_loaded():
    """A failed compile is silent, so without this the C module could go untested."""
    compiler = shutil.which((sysconfig.get_config_var("CC") or "cl").split()[0])
    can_build = compiler and Path(sysconfig.get_path("include"), "Python.h").exists()
    stated = os.environ.get("EXPECTED_ENGINE") or os.environ.get("POKER_DOMAIN_ENGINE")
    if not (stated or can_build):
        pytest.skip("this machine may have no compiler")
    assert (stated or "native") == poker_domain.ENGINE


def test_the_portable_engine_can_be_forced():
    code = "import poker_domain as p; print(p.ENGINE, p.strength('AsKsQsJsTs'))"
    environment = os.environ | {"POKER_DOMAIN_ENGINE": "portable"}
    printed = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    assert printed.split() == ["portable", "7462"]


@pytest.mark.exhaustive
def test_all_five_card_hands_follow_the_rule_book_in_both_engines(native):
    categories, by_value = Counter(), {}
    for five in combinations(DECK, 5):
        value, found = HIGH.value(five), native.strength(five)
        categories[USUAL_ORDER[value[0]]] += 1
        assert by_value.setdefault(value, found) == found == portable.strength(five)
    assert [categories[category] for category in Category][:10] == FIVE_CARD_COUNTS
    assert [by_value[value] for value in sorted(by_value)] == list(range(1, 7463))


@pytest.mark.exhaustive
@pytest.mark.parametrize("avx2", [True, False])
def test_all_seven_card_hands_give_the_known_counts(native, avx2):
    native.use_avx2(avx2)
    # In this order, the hands that use only the lowest n cards come first.
    fives = np.array(list(combinations(range(49, -1, -1), 5))[::-1], np.uint8)
    rows, found = np.zeros((len(fives), 7), np.uint8), np.zeros(7463, np.int64)
    rows[:, :5] = fives
    for sixth, seventh in combinations(range(5, 52), 2):
        some = rows[: comb(sixth, 5)]
        some[:, 5], some[:, 6] = sixth, seventh
        found += np.bincount(np.asarray(strengths(some)), minlength=7463)
    counts = Counter()
    for number in range(1, 7463):
        counts[Category.of(number)] += found[number]
    assert [counts[category] for category in Category][:10] == SEVEN_CARD_COUNTS
    walked = chances("random", variant="stud", exact=True)
    assert [chance.count for chance in walked.categories] == SEVEN_CARD_COUNTS


def test_a_strengths_category_is_the_rule_books():
    outlines = five_card_tables(RANKINGS.index(HIGH)).outlines[1:]
    assert [Category.of(n) for n in range(1, 7463)] == [USUAL_ORDER[at] for at, _ in outlines]


@pytest.mark.parametrize("size", [5, 6, 7])
def test_a_strength_is_that_of_the_best_five(kernel, size):
    rng = Random(size)
    for deck in (DECK, DECK[::4] + DECK[1::4], DECK[-16:]):
        for _ in range(150):
            hand = rng.sample(deck, size)
            assert kernel.strength(hand) == strength(max(combinations(hand, 5), key=HIGH.value))


def random_rows(count, width):
    return np.random.default_rng(width).random((count, 52)).argsort(axis=1)[:, :width]


@pytest.mark.parametrize("width", [5, 6, 7])
@pytest.mark.parametrize("dtype", ["u1", "i1", "i2", "u4", "i4", "i8", "u8", ">i2", ">u4", ">i8"])
def test_strengths_reads_any_integer_type(each_engine, width, dtype):
    rows = random_rows(1100, width)
    assert strengths(rows.astype(dtype)).tolist() == list(map(strength, rows.tolist()))


@pytest.mark.parametrize("dtype", ["u1", "i8"])
@pytest.mark.parametrize(
    "view",
    [np.asfortranarray, lambda a: a[::-1], lambda a: a[::2, ::-1], lambda a: a[:, 1:6], lambda a: a[:0]],
)  # fmt: skip
def test_strengths_reads_any_strides(each_engine, dtype, view):
    rows = view(random_rows(1200, 7).astype(dtype))
    assert strengths(rows).tolist() == list(map(strength, rows.tolist()))


def test_strengths_needs_no_numpy():
    royal, worst = [51, 47, 43, 39, 35], [0, 4, 8, 12, 21]
    assert strengths(memoryview(bytes(royal + worst)).cast("B", (2, 5))).tolist() == [7462, 1]
    assert strengths(((ctypes.c_int * 5) * 1)(tuple(royal))).tolist() == [7462]
    assert strengths([royal, "7s 5h 4d 3c 2s"]).tolist() == [7462, 1]
    assert strengths(np.array(["AsKsQsJsTs"])).tolist() == [7462]
    assert (strengths([]).format, len(strengths([]))) == ("H", 0)


def test_threads_give_the_same_strengths_and_the_first_bad_row(native):
    rows = np.tile(random_rows(1000, 7).astype("u1"), (2200, 1))
    assert strengths(rows, threads=3) == strengths(rows)
    rows[[700_001, 2_100_000], 0] = 99
    with pytest.raises(UnknownCardError, match="row 700001: 99"):
        strengths(rows, threads=3)


@pytest.mark.parametrize("width", [5, 6, 7])
def test_any_two_cards_of_any_row_may_be_the_repeat(each_engine, width):
    for row, (first, second) in enumerate(combinations(range(width), 2), 500):
        rows = random_rows(1100, width).astype("u1")
        rows[row, first] = rows[row, second]
        with pytest.raises(RepeatedCardError, match=f"row {row}:") as refusal:
            strengths(rows)
        assert (refusal.value.argument, refusal.value.item) == ("rows", row)


@pytest.mark.parametrize(
    ("dtype", "number"),
    [("u1", 52), ("u1", 128), ("i1", -1), ("i2", 256), ("i4", 65), ("i8", 2**32), (">i4", 2**24)],
)
def test_a_number_out_of_range_is_not_wrapped_into_a_card(each_engine, dtype, number):
    rows = random_rows(1100, 7).astype(dtype)
    rows[3, 6] = number
    with pytest.raises(UnknownCardError, match=f"row 3: {number} "):
        strengths(rows)


@pytest.mark.parametrize(
    ("rows", "kind"),
    [
        (np.zeros((2, 7)), ArgumentError),
        (np.zeros((2, 7), bool), ArgumentError),
        (np.zeros((2, 8), int), CardCountError),
        (np.zeros((2, 7, 1), int), CardCountError),
        (array("B", range(7)), CardCountError),
        ("AsKsQsJsTs", ArgumentError),
        (None, ArgumentError),
        (np.array("As"), ArgumentError),
        (range(10**30), UnknownCardError),
        ([memoryview(bytes(10)).cast("B", (2, 5))], UnknownCardError),
        (np.broadcast_to(np.arange(7), (10**12, 7)), ArgumentError),
        (["AsKsQsJsTs", "AsKs"], CardCountError),
    ],
)
def test_strengths_refuses_what_is_not_rows_of_cards(rows, kind):
    with pytest.raises(kind):
        strengths(rows)


MASKS = st.sets(st.integers(0, 53), max_size=7).map(lambda bits: sum(1 << bit for bit in bits))
GROUPS = st.lists(st.dictionaries(MASKS, st.floats(), max_size=3), max_size=2).map(tuple)
SMALL = st.integers(-1, 8)


@settings(max_examples=300)
@given(st.data())
def test_no_spot_can_crash_the_c_module(data):
    if poker_domain.ENGINE != "native":
        pytest.skip("needs the C module")
    native = poker_domain.engine.kernel
    sound = Spot.of(
        Variant.named("holdem"),
        2,
        7,
        2**52 - 2**8,
        (Holding(24, ({0: 1.0},)), Holding(96, ({0: 1.0},))),
    )
    holdings = st.lists(st.builds(Holding, MASKS, GROUPS) | st.none(), max_size=11).map(tuple)
    fields = dict.fromkeys(Spot._fields, SMALL) | {
        "board": MASKS,
        "deck": MASKS,
        "wild": MASKS,
        "holdings": holdings,
    }
    changed = data.draw(st.sets(st.sampled_from(Spot._fields), max_size=2))
    spot = sound._replace(**{field: data.draw(fields[field]) for field in sorted(changed)})
    calls = [
        (native.count, spot, 0, 3),
        (native.sample, spot, 1, 200, 1000),
        (native.walk, spot, data.draw(st.binary(max_size=4)), 200),
        (native.best_five, spot.high, spot.deck, spot.board, spot.two_from_hand),
    ]
    for function, *arguments in calls:
        try:
            answer = function(*arguments)
        except ValueError:
            continue
        assert answer[0] >= 0


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        ("bind", ((), None)),
        ("allocate", (-1,)),
        ("rank", (0, 3, 0, False)),
        ("rank", (99, 31, 0, False)),
        ("rank_rows", (b"12345", False, bytearray(2))),
        ("rank_rows", (np.zeros((2, 5), "u1"), False, bytearray(2))),
    ],
)
def test_the_c_module_checks_what_python_has_already_checked(native, function, arguments):
    with pytest.raises(ValueError, match="expected"):
        getattr(native, function)(*arguments)


@pytest.mark.parametrize("text", ["", "As Kd", "AsKD 2c", "2c 3c 4c 5c 6c 7c 8c"])
def test_plain_cards_are_read_as_any_others(kernel, text):
    cards = kernel.plain_cards(text)
    assert cards == poker_domain.parse_cards(text)
    assert kernel.mask_of(cards) == sum(1 << int(card) for card in cards)


@pytest.mark.parametrize(
    "text", ["A", "As K", " As", "As  Kd", "Jk", "A♠", "\ud800", "As" * 99, None]
)
def test_what_is_not_plain_cards_is_left_to_the_full_reader(kernel, text):
    assert kernel.plain_cards(text) is None


@pytest.mark.parametrize("text", ["As As", "As Jk"])
def test_repeats_and_jokers_have_no_quick_mask(kernel, text):
    assert kernel.mask_of(poker_domain.parse_cards(text)) == -1


def test_options_are_grouped_by_their_ranks(kernel):
    options = {0x11: 1.0, 0x03: 0.5, 0x22: 1.0, 0x41: 0.25}
    assert kernel.group_by_ranks(options, 2) == ({0x11: 1, 0x22: 1}, {0x03: 0.5}, {0x41: 0.25})
