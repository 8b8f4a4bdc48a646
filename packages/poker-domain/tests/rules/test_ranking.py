import pickle
from itertools import pairwise

import pytest

from poker_domain import ArgumentError, Category, Hand, judge, strength

LADDER = [
    ("As Ks Qs Js Ts", "royal_flush"),
    ("Kh Qh Jh Th 9h", "straight_flush"),
    ("6d 5d 4d 3d 2d", "straight_flush"),
    ("5c 4c 3c 2c Ac", "straight_flush"),
    ("As Ah Ad Ac 3s", "four_of_a_kind"),
    ("As Ah Ad Ac 2s", "four_of_a_kind"),
    ("Ks Kh Kd Kc As", "four_of_a_kind"),
    ("3s 3h 3d 4s 4h", "full_house"),
    ("3s 3h 3d 2s 2h", "full_house"),
    ("2s 2h 2d As Ah", "full_house"),
    ("As 9s 7s 5s 3s", "flush"),
    ("Ah 9h 7h 5h 2h", "flush"),
    ("Kd Qd Jd Td 8d", "flush"),
    ("As Kh Qd Jc Ts", "straight"),
    ("6s 5h 4d 3c 2s", "straight"),
    ("5s 4h 3d 2c As", "straight"),
    ("9s 9h 9d Ac 3s", "three_of_a_kind"),
    ("9s 9h 9d Ac 2s", "three_of_a_kind"),
    ("8s 8h 8d Ac Ks", "three_of_a_kind"),
    ("As Ah 3d 3c 2s", "two_pair"),
    ("As Ah 2d 2c Ks", "two_pair"),
    ("As Ah 2d 2c Qs", "two_pair"),
    ("Ks Kh Qd Qc As", "two_pair"),
    ("Ts Th Ad 5c 3s", "pair"),
    ("Ts Th Ad 5c 2s", "pair"),
    ("9s 9h Ad Kc Qs", "pair"),
    ("As Kh Qd 3c 2s", "high_card"),
    ("As 6h 4d 3c 2s", "high_card"),
    ("7s 6h 4d 3c 2s", "high_card"),
    ("7s 5h 4d 3c 2s", "high_card"),
]


@pytest.mark.parametrize(("cards", "category"), LADDER)
def test_a_hand_has_its_category_and_its_most_significant_card_first(cards, category):
    hand = Hand(cards.split()[::-1])
    assert (str(hand), str(hand.category)) == (cards, category)
    assert Category.of(strength(cards)) is hand.category


def test_each_rung_of_the_ladder_beats_the_next():
    for (better, _), (worse, _) in pairwise(LADDER):
        assert Hand(better) > Hand(worse)
    assert (strength(LADDER[0][0]), strength(LADDER[-1][0])) == (7462, 1)


def test_suits_never_break_a_tie():
    assert len({Hand("As 9s 7s 5s 3s"), Hand("Ac 9c 7c 5c 3c")}) == 1


def test_a_hand_survives_its_repr_and_a_pickle_but_no_change():
    hand = Hand("Ks Kd 5s 3d 2h 4c 9c")
    assert str(eval(repr(hand))) == str(pickle.loads(pickle.dumps(hand))) == "Ks Kd 9c 5s 4c"
    with pytest.raises(AttributeError):
        hand.strength = 7462


def test_hands_compare_only_under_one_ranking():
    high, low = Hand("As 6h 4d 3c 2s"), judge(["As 6h 4d 3c 2s"], variant="razz").hands[0]
    assert high != low != "As 6h 4d 3c 2s"
    assert "ace-to-five" in repr(low)
    with pytest.raises(ArgumentError, match="ace-to-five"):
        assert high < low
    with pytest.raises(TypeError):
        assert high < 3


def test_categories_compare_by_rank_and_not_by_name():
    for weaker, stronger in pairwise(Category):
        assert weaker < stronger > weaker <= weaker >= weaker
        assert not any([weaker > stronger, weaker >= stronger, stronger <= weaker])
    assert max(Category) is Category.FIVE_OF_A_KIND


@pytest.mark.parametrize("given", [0, 7463, 1.0, True, "1"])
def test_only_a_strength_has_a_category(given):
    with pytest.raises(ArgumentError, match="1 to 7462"):
        Category.of(given)
