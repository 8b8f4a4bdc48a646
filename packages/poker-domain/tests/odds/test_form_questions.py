"""What a form needs to know of a deal that is still being entered."""

from math import comb

import pytest

from poker_domain import (
    Card,
    RepeatedCardError,
    Seat,
    UnknownCardError,
    Variant,
    chances,
    check_cards,
    equity,
    is_range,
    parse_cards,
)


def test_boards_that_share_their_first_cards_use_them_once():
    in_use = check_cards(["As ??"], boards=["2c 7d 9h Jk", "7d 2c 9h 3s Jk", "2c"], dead="Kd")
    assert sorted(in_use) == sorted(parse_cards("As 2c 7d 9h Jk 3s Jk Kd"))


def test_a_repeated_card_is_named():
    with pytest.raises(RepeatedCardError) as refusal:
        check_cards(boards=["2c 7d 9h", "3c 7D"])
    assert (refusal.value.card, refusal.value.argument, refusal.value.item) == ("7d", "boards", 1)


@pytest.mark.parametrize(
    ("sizes", "board", "name"),
    [
        ([], (), "holdem"),
        ([4, 1], (), "omaha"),
        ([4, 5], (), "five-card"),
        ([7], (), "stud"),
        ([5], (Card("2c"),), "omaha"),
    ],
)
def test_the_counts_choose_a_variant_on_any_street(sizes, board, name):
    assert Variant.for_counts(sizes, board).name == name


@pytest.mark.parametrize(
    ("name", "hand", "board"), [("holdem", 2, 3), ("stud", 5, 0), ("badugi", 4, 0)]
)
def test_a_variant_knows_the_fewest_cards_that_make_a_hand(name, hand, board):
    rules = Variant.named(name)
    assert rules.can_rank(hand, board)
    assert not rules.can_rank(hand - 1, board)
    assert rules.can_rank(hand, 2) == (board == 0)


def test_a_seat_knows_that_it_mucked():
    hands = ["", "Muck", "cachée", "fold", None, "As Kd"]
    assert [Seat(hand, 0).mucked for hand in hands] == [True] * 3 + [False] * 3


@pytest.mark.parametrize("text", ["1h Kd", "1hKd", "1h", "Zz Kd", "11h K♦"])
def test_a_mistyped_first_card_does_not_make_a_range(text):
    assert not is_range(text)
    with pytest.raises(UnknownCardError, match="is not a card"):
        equity([text, "2c 2d"])


def test_a_range_is_counted_without_the_hands_that_are_blocked():
    odds = equity(["QQ+, AKs", "As Qd", "random", "2c ??"], "Kh 7d 3s", "Kc", trials=1)
    # Three pairs of aces, one of kings, three of queens, and ace-king of diamonds.
    assert [player.combinations for player in odds.players] == [8, None, comb(45, 2), None]
    assert chances("AA", "As 7d 3s").combinations == 3


@pytest.mark.parametrize("seed", range(5))
def test_noise_makes_no_favourite(seed):
    assert equity(["random"] * 3, trials=2_000, seed=seed).favourite is None
    assert equity(["random", "AA", "random"], trials=2_000, seed=seed).favourite == 1


def test_any_exact_lead_makes_a_favourite():
    assert equity(["As Kd", "Ah Kc"], "2c 7d 9h").favourite is None
    assert equity(["As Kd", "Ah Kc"], "2c 7c 9h").favourite == 1
