"""The 28 statements that first defined the game here, one test each."""

import random
from itertools import permutations, product

from ceelo_domain import NOT_A_DOUBLET, Case, Outcome, Throw

FACES = range(1, 7)
EVERY_THROW = [Throw(*dice) for dice in product(FACES, repeat=3)]
TRIPLETS = [Throw(face, face, face) for face in FACES]


def orders(*dice):
    return [Throw(*order) for order in permutations(dice)]


def all_but(*throws):
    excluded = {throw.dice for throw in throws}
    return [throw for throw in EVERY_THROW if throw.dice not in excluded]


DOUBLETS = [throw for pair, odd in permutations(FACES, 2) for throw in orders(pair, pair, odd)]
STRAIGHTS = orders(2, 3, 4) + orders(3, 4, 5)


def cases(throws):
    return {throw.which_case for throw in throws}


def outcomes(mine, theirs):
    return {throw.compare_throws(other) for throw in mine for other in theirs}


def test_a_roll_gives_three_whole_numbers_from_1_to_6():
    rng = random.Random(1)
    assert {Throw.roll(rng).dice for _ in range(3000)} == set(product(FACES, repeat=3))


def test_a_throw_of_456_is_456():
    assert all(throw.is_456 is True for throw in orders(4, 5, 6))


def test_no_other_throw_is_456():
    assert all(throw.is_456 is False for throw in all_but(*orders(4, 5, 6)))


def test_a_throw_of_123_is_123():
    assert all(throw.is_123 is True for throw in orders(1, 2, 3))


def test_no_other_throw_is_123():
    assert all(throw.is_123 is False for throw in all_but(*orders(1, 2, 3)))


def test_three_equal_dice_are_a_uniform_triplet():
    assert [throw for throw in EVERY_THROW if throw.is_uniform_triplet] == TRIPLETS


def test_a_triplets_value_is_its_face():
    assert [throw.uniform_triplet_value for throw in TRIPLETS] == [1, 2, 3, 4, 5, 6]


def test_two_equal_dice_are_a_uniform_doublet():
    assert all(throw.is_uniform_doublet is True for throw in DOUBLETS)


def test_a_doublets_value_is_its_odd_die():
    for pair, odd in permutations(FACES, 2):
        assert {throw.uniform_doublet_value for throw in orders(pair, pair, odd)} == {odd}


def test_any_other_throws_doublet_value_is_not_a_doublet():
    assert {throw.uniform_doublet_value for throw in all_but(*DOUBLETS)} == {NOT_A_DOUBLET}


def test_234_and_345_are_straights():
    assert all(throw.is_straight is True for throw in STRAIGHTS)


def test_no_other_throw_is_a_straight():
    assert all(throw.is_straight is False for throw in all_but(*STRAIGHTS))


def test_the_case_of_456_is_the_automatic_win():
    assert cases(orders(4, 5, 6)) == {Case.AUTOMATIC_WIN_456}


def test_the_case_of_123_is_the_automatic_loss():
    assert cases(orders(1, 2, 3)) == {Case.AUTOMATIC_LOSE_123}


def test_the_case_of_234_and_345_is_straight():
    assert cases(STRAIGHTS) == {Case.STRAIGHT_234_345}


def test_the_case_of_three_equal_dice_is_triplet():
    assert cases(TRIPLETS) == {Case.TRIPLET}


def test_the_case_of_exactly_two_equal_dice_is_doublet():
    assert cases(DOUBLETS) == {Case.DOUBLET}


def test_the_case_of_every_remaining_throw_is_others():
    rest = all_but(*orders(4, 5, 6), *orders(1, 2, 3), *TRIPLETS, *DOUBLETS, *STRAIGHTS)
    assert cases(rest) == {Case.OTHERS}


def test_456_wins_against_123():
    assert Throw(4, 5, 6).compare_throws(Throw(1, 2, 3)) is Outcome.WIN


def test_456_in_any_order_wins_against_123():
    assert outcomes(orders(4, 5, 6), orders(1, 2, 3)) == {Outcome.WIN}


def test_456_against_456_is_a_rethrow():
    assert outcomes(orders(4, 5, 6), orders(4, 5, 6)) == {Outcome.RETHROW}


def test_123_loses_against_456():
    assert Throw(1, 2, 3).compare_throws(Throw(4, 5, 6)) is Outcome.LOSE


def test_123_in_any_order_loses_against_every_other_throw():
    assert outcomes(orders(1, 2, 3), all_but(*orders(1, 2, 3))) == {Outcome.LOSE}


def test_123_against_123_is_a_rethrow():
    assert outcomes(orders(1, 2, 3), orders(1, 2, 3)) == {Outcome.RETHROW}


def test_on_the_same_case_a_triplet_wins_against_a_lower_one():
    pairs = [(high, low) for face, high in enumerate(TRIPLETS) for low in TRIPLETS[:face]]
    assert {high.on_same_case(low) for high, low in pairs} == {Outcome.WIN}


def test_a_triplet_wins_against_a_lower_one():
    for split in range(1, 6):
        assert outcomes(TRIPLETS[split:], TRIPLETS[:split]) == {Outcome.WIN}


def test_a_triplet_loses_against_a_higher_one():
    for split in range(1, 6):
        assert outcomes(TRIPLETS[:split], TRIPLETS[split:]) == {Outcome.LOSE}


def test_a_triplet_against_the_same_triplet_is_a_rethrow():
    assert {throw.compare_throws(Throw(*throw.dice)) for throw in TRIPLETS} == {Outcome.RETHROW}
