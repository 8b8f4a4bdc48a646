import pickle
from decimal import Decimal
from fractions import Fraction
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from poker_domain import ArgumentError, OutOfReachError, icm


def by_every_order(stacks, prizes):
    values = [Fraction(0)] * len(stacks)
    for order in permutations(range(len(stacks))):
        chance = Fraction(1)
        for place, seat in enumerate(order):
            chance *= Fraction(stacks[seat], sum(stacks[later] for later in order[place:]))
        for seat, prize in zip(order, prizes, strict=False):
            values[seat] += chance * prize
    return [float(value) for value in values]


@given(st.lists(st.tuples(st.integers(1, 10**20), st.integers(0, 1000)), min_size=1, max_size=5))
def test_values_are_the_mean_prize_over_every_finishing_order(players):
    stacks, prizes = [stack for stack, _ in players], [1001, *(prize for _, prize in players[1:])]
    assert icm(stacks, prizes).values == pytest.approx(by_every_order(stacks, prizes))


def test_fifteen_paid_players_and_large_fields_with_few_prizes_are_exact():
    for players, places in ((15, 15), (100, 3)):
        result = icm(range(1, players + 1), range(places, 0, -1))
        assert (result.exact, result.trials, set(result.std_errors)) == (True, None, {0})
        assert sum(result.values) == pytest.approx(places * (places + 1) / 2)
        assert list(result.values) == sorted(result.values)


def test_an_estimate_is_within_its_errors_and_follows_its_seed():
    stacks, prizes = [9, 5, 4, 2, 1, 1], [50, 30, 20]
    rough = icm(stacks, prizes, trials=20_000, seed=1)
    truth = by_every_order(stacks, prizes)
    for value, error, exact in zip(rough.values, rough.std_errors, truth, strict=True):
        assert abs(value - exact) < 4 * error < 0.8
    assert rough == icm(stacks, prizes, trials=20_000, seed=1)
    assert "Estimate" in rough.explain()


def test_a_large_field_is_estimated_within_the_time_allowed():
    assert not icm([1] * 40, [1] * 20, max_seconds=0.01).exact
    for options in ({"exact": True}, {"trials": 10**9, "max_seconds": 1}):
        with pytest.raises(OutOfReachError):
            icm([1] * 1000, [1] * 1000, **options)


def test_the_result_is_frozen_and_explains_itself():
    result = icm([5000, 3000, 2000], [Decimal("50.00"), 30.0, 20], ["Ana", "Bo", None])
    assert result.explain().splitlines()[::2] == [
        "Ana: 50.00% of the chips is worth 38.39, or 38.39% of the prizes",
        "Player 3: 20.00% of the chips is worth 28.86, or 28.86% of the prizes",
    ]
    assert len({result.explain(lang) for lang in ("en", "es", "fr")}) == 3
    assert result.to_dict()["prizes"] == ["50.00", 30.0, 20]
    assert {pickle.loads(pickle.dumps(result))} == {result}


@pytest.mark.parametrize(
    ("stacks", "prizes", "options", "cause"),
    [
        ([], [1], {}, "stacks"),
        ([5, 0], [1], {}, "stack 2 is 0"),
        ([5, -1], [1], {}, "-1"),
        ([5, float("nan")], [1], {}, "nan"),
        ([5, 5], [0], {}, "every prize"),
        ([5, 5], [3, 2, 1], {}, "more prizes"),
        ([5, 5], [1], {"exact": True, "trials": 5}, "cannot also be exact"),
    ],
)
def test_a_tournament_that_makes_no_sense_is_refused(stacks, prizes, options, cause):
    with pytest.raises(ArgumentError, match=cause):
        icm(stacks, prizes, **options)
