import dataclasses
import random
from collections import Counter
from itertools import combinations, count, product
from types import SimpleNamespace

import pytest

from ceelo_domain import NOT_A_TRIPLET, Case, CeeloError, Outcome, Throw, ThrowError, judge

LADDER = [
    "456",
    *("666", "555", "444", "333", "222", "111"),
    *("116", "665", "224", "553", "662", "661"),
    *("345", "234"),
    *("356", "256", "156", "146", "136", "135", "134", "124"),
    "123",
]


def test_the_216_throws_fall_into_the_known_cases():
    counts = Counter(Throw(*dice).which_case for dice in product(range(1, 7), repeat=3))
    assert [counts[case] for case in Case] == [6, 6, 90, 12, 96, 6]


def test_each_rung_of_the_ladder_beats_those_below():
    for better, worse in combinations(LADDER, 2):
        assert Throw.parse(better).compare_throws(worse) is Outcome.WIN
        assert Throw.parse(worse).compare_throws(better) is Outcome.LOSE


def test_judge_and_compare_throws_always_agree():
    throws = {Throw(*dice) for dice in product(range(1, 7), repeat=3)}
    winners = {Outcome.WIN: (0,), Outcome.LOSE: (1,), Outcome.RETHROW: (0, 1)}
    for first, second in product(throws, repeat=2):
        assert judge([first, second]).winners == winners[first.compare_throws(second)]


@pytest.mark.parametrize(("first", "second"), [("225", "665"), ("126", "135")])
def test_the_same_odd_die_or_the_same_total_is_a_rethrow(first, second):
    assert Throw.parse(first).on_same_case(second) is Outcome.RETHROW


def test_a_triplet_is_not_a_doublet_nor_a_doublet_a_triplet():
    assert not Throw(3, 3, 3).is_uniform_doublet
    assert Throw(3, 3, 4).uniform_triplet_value == NOT_A_TRIPLET == 0


def test_on_same_case_refuses_different_cases():
    with pytest.raises(CeeloError, match="2-2-6 and 4-5-6 are of different cases"):
        Throw(2, 2, 6).on_same_case(Throw(4, 5, 6))


def test_cases_compare_by_rank_and_with_nothing_else():
    assert sorted(Case, reverse=True) == list(Case)
    with pytest.raises(TypeError):
        assert Case.TRIPLET < 3


def test_the_dice_keep_their_order_but_it_never_matters():
    throw = Throw(6, 2, 2)
    assert (throw.dice, str(throw), repr(throw)) == ((6, 2, 2), "6-2-2", "Throw(6, 2, 2)")
    assert {throw} == {Throw(2, 2, 6)}
    assert throw != Throw(6, 6, 2)
    assert throw != "6-2-2"


def test_a_throw_cannot_be_changed():
    with pytest.raises(dataclasses.FrozenInstanceError):
        Throw(1, 2, 3).dice = (4, 5, 6)


@pytest.mark.parametrize(
    "text",
    [
        *("226", "2-2-6", " 2 2 6\n", "2,2,6", "2, 2, 6", "2 - 2 - 6", "2/2/6", "2;2;6", "2–2–6"),
        *("(2, 2, 6)", "[2,2,6]", "⚁⚁⚅", "⚁ ⚁ ⚅", "2\u00a02\t6", "⚁\ufe0f⚁\ufe0f⚅\ufe0f"),
    ],
)
def test_a_throw_is_read_as_people_write_it(text):
    assert Throw.parse(text).dice == (2, 2, 6)


@pytest.mark.parametrize(
    "text",
    [
        *("", "22", "2266", "227", "026", "22-6", "2-2-6-", "-2-2-6", "2,-2,6", "2 -2 6", "2--6"),
        *("2.5 2 6", "2.6", "abc", "²²⁶", "٢٢٦", "(226", "2 2 66", "2" * 10_000, "\ud800ab"),
        *(226, None, b"\x02\x02\x06", {1, 2, 3}),
    ],
    ids=lambda text: ascii(text)[:20],
)
def test_anything_else_is_not_a_throw(text):
    with pytest.raises(ThrowError) as refusal:
        Throw.parse(text)
    assert refusal.value.argument == "text"


@pytest.mark.parametrize("die", [0, 7, -1, 2.0, float("nan"), True, "2", None])
def test_a_bad_die_is_quoted_and_located(die):
    with pytest.raises(ThrowError) as refusal:
        Throw(1, die, 3)
    assert str(refusal.value).startswith(f"{die!r} in ")
    assert (refusal.value.argument, refusal.value.item) == ("dice", 1)


@pytest.mark.parametrize("dice", [(), (1, 2), (1, 2, 3, 4)])
def test_a_throw_has_three_dice(dice):
    with pytest.raises(ThrowError, match="expected three dice"):
        Throw(*dice)


def test_endless_dice_are_refused():
    with pytest.raises(ThrowError):
        Throw(1, 2, 3).compare_throws(count(1))


def test_rolls_are_unbiased():
    rng = random.Random(3)
    counts = Counter(Throw.roll(rng).dice for _ in range(216 * 100))
    chi_squared = sum((seen - 100) ** 2 / 100 for seen in counts.values())
    # With 215 degrees of freedom, fair dice pass 285 once in a thousand runs.
    assert len(counts) == 216
    assert chi_squared < 285


def test_the_floats_that_would_bias_a_roll_are_drawn_again():
    shares = iter([1 - 2**-53, 0.0])
    assert Throw.roll(SimpleNamespace(random=lambda: next(shares))).dice == (1, 1, 1)


@pytest.mark.real_chance
def test_a_roll_without_a_generator_leaves_the_global_one_alone():
    before = random.getstate()
    assert len({Throw.roll() for _ in range(50)}) > 1
    assert random.getstate() == before


@pytest.mark.parametrize("rng", [7, "rng", random.Random, SimpleNamespace(random=lambda: 1.0)])
def test_a_roll_needs_a_working_generator(rng):
    with pytest.raises(CeeloError, match="expected a random generator"):
        Throw.roll(rng)
