import json
import pickle
from collections import Counter
from itertools import combinations

import pytest

from poker_domain import ArgumentError, Category, Variant, hand_order, judge


def counts(variant):
    return {str(row.category): row.counts for row in hand_order(variant).categories}


def test_the_counts_are_the_known_ones(each_engine):
    assert list(counts("holdem").items()) == [
        ("royal_flush", (4, 4_324)),
        ("straight_flush", (36, 37_260)),
        ("four_of_a_kind", (624, 224_848)),
        ("full_house", (3_744, 3_473_184)),
        ("flush", (5_108, 4_047_644)),
        ("straight", (10_200, 6_180_020)),
        ("three_of_a_kind", (54_912, 6_461_620)),
        ("two_pair", (123_552, 31_433_400)),
        ("pair", (1_098_240, 58_627_800)),
        ("high_card", (1_302_540, 23_294_460)),
    ]


def test_in_short_deck_the_rarer_flush_beats_a_full_house():
    assert list(counts("short-deck").items())[3:5] == [
        ("flush", (480, 175_560)),
        ("full_house", (1_728, 633_024)),
    ]


def test_where_the_lowest_hand_wins_the_order_is_reversed():
    razz, deuce = hand_order("razz"), hand_order("deuce-to-seven")
    assert [row.example.explain() for row in (razz.categories[0], deuce.categories[0])] == [
        "5-4-3-2-A low",
        "7-5-4-3-2 low",
    ]
    assert razz.categories[-1].one_in() == ("4165", "-")
    assert Category.FLUSH not in [row.category for row in razz.categories]
    assert (deuce.sizes, deuce.categories[-1].category) == ((5,), Category.ROYAL_FLUSH)


def test_a_badugi_is_four_ranks_in_four_suits():
    assert list(counts("badugi")) == ["badugi", "three_card", "two_card", "one_card"]
    assert counts("badugi")["badugi"] == (13 * 12 * 11 * 10,)


@pytest.mark.exhaustive
def test_badugis_counts_agree_with_ranking_every_hand():
    rules = Variant.named("badugi")
    sizes = Counter(len(rules.ranking.playing_cards(hand)) for hand in combinations(rules.deck, 4))
    assert list(counts("badugi").values()) == [(sizes[size],) for size in (4, 3, 2, 1)]


@pytest.mark.parametrize("variant", ["no-wheel", "short-deck", "razz", "triple-draw", "badugi"])
def test_each_example_beats_the_next_and_every_hand_is_counted(variant):
    order = hand_order(variant)
    assert (
        tuple(map(sum, zip(*(row.counts for row in order.categories), strict=True))) == order.totals
    )
    examples = [row.example for row in order.categories]
    assert examples == sorted(set(examples), reverse=True)


def test_an_example_is_judged_as_its_category():
    for row in hand_order().categories:
        assert judge([row.example.cards]).category is row.category


@pytest.mark.parametrize(
    ("variant", "said"),
    [("omaha-hi-lo", "eight or under"), ("omaha", "two hole cards"), ("6+", "under the six")],
)
def test_the_order_is_explained_with_the_variants_own_rules(variant, said):
    order = pickle.loads(pickle.dumps(hand_order(variant)))
    assert said in order.explain()
    assert len({order.explain(lang) for lang in ("en", "es", "fr")}) == 3
    assert json.loads(json.dumps(order.to_dict()))["categories"][0]["counts"][0] == 4


def test_wild_cards_are_refused():
    with pytest.raises(ArgumentError, match="wild"):
        hand_order(Variant.named("holdem").with_wild("2"))
