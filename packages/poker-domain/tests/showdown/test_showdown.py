import json
import pickle
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from poker_domain import (
    VARIANTS,
    ArgumentError,
    Card,
    CardCountError,
    Category,
    ImpossibleDealError,
    RepeatedCardError,
    UnknownCardError,
    deal,
    judge,
)


def text(cards):
    return " ".join(map(str, cards))


def ranks(hand):
    return "".join(str(card)[0] for card in hand.cards)


def test_an_ace_high_beats_a_king_high():
    result = judge(["2H 3D 5S 9C KD", "2C 3H 4S 8C AH"])
    assert (result.winners, result.category) == ((1,), Category.HIGH_CARD)
    assert text(result.winning_cards) == text(result.deciding_cards) == "Ah"


def test_a_full_house_beats_a_flush():
    result = judge(["2H 4S 4C 2D 4H", "2S 8S AS QS 3S"])
    assert (result.winners, result.category) == ((0,), Category.FULL_HOUSE)
    assert text(result.winning_cards) == text(result.deciding_cards) == "4s 4h 4c 2h 2d"


def test_the_second_card_decides_between_equal_high_cards():
    result = judge(["2H 3D 5S 9C KD", "2C 3H 4S 8C KH"])
    assert result.winners == (0,)
    assert (text(result.winning_cards), text(result.deciding_cards)) == ("Kd", "9c")


def test_the_same_ranks_in_other_suits_tie():
    result = judge(["2H 3D 5S 9C KD", "2D 3H 5C 9S KH"])
    assert (result.winners, result.places, result.deciding_cards) == ((0, 1), (1, 1), ())


def test_the_first_hand_wins_with_its_high_card_the_ace():
    result = judge(["Ad 9c 7h 4s 2d", "Qd Jc 8h 5s 3d"])
    assert (result.winners, result.category) == ((0,), Category.HIGH_CARD)
    assert text(result.winning_cards) == "Ad"


def test_the_second_hand_wins_with_its_pair_of_kings():
    result = judge(["Ad 9c 7h 4s 2d", "Kd Kc 8h 5s 3d"])
    assert (result.winners, result.category) == ((1,), Category.PAIR)
    assert text(result.winning_cards) == "Kd Kc"


def test_the_deciding_cards_are_found_against_the_runner_up():
    result = judge(["Qs Qh 2c 3c 4d", "As Ah 9s 9h 2d", "Ad Ac 8s 8h Kd"])
    assert (result.places, text(result.deciding_cards)) == ((3, 1, 2), "9s 9h")


def test_a_lone_hand_is_just_ranked():
    result = judge(["As 2d 3c 4h 5s"])
    assert (result.winners, ranks(result.hands[0]), result.deciding_cards) == ((0,), "5432A", ())


def test_players_who_tie_share_a_place():
    assert judge(["2c3c", "AsKd", "AdKs", "9h9d"], "Ac Kh 7d 7s 4c").places == (4, 1, 1, 3)


@pytest.mark.parametrize(
    ("variant", "hands", "board", "winners", "best"),
    [
        pytest.param(*case[1:], id=case[0])
        for case in [
            ("without the wheel", "no-wheel", "As2d3c4h5s 2c2h7d8d9s", "", (1,), "A5432 22987"),
            ("straights do not wrap", None, "QsKdAc2h3s 2c2d7d8d9s", "", (1,), "AKQ32 22987"),
            ("a pair is counterfeited", None, "4s4d Ah2c", "9c9dKhKs7c", (1,), "KK997 KK99A"),
            ("the board's kicker plays", None, "8s2d 4h4c", "7c7dKhKsQc", (0, 1), "KK77Q KK77Q"),
            ("a sixth card is idle", None, "AsTd Ah9d", "Ac7d7hKsQc", (0, 1), "AA77K AA77K"),
            ("a low flush card counts", None, "4hAc 8h2c", "KhJh9h6hTc", (1,), "KJ964 KJ986"),
            ("five of a long flush", None, "AsQs9s7s4s2sAd", "", (0,), "AQ974"),
            ("straight and flush apart", None, "8c9dTdJdQd3d2h", "", (0,), "QJT93"),
            ("two sets are a full house", None, "8c8d8hJdJsJh2h", "", (0,), "JJJ88"),
            ("three pairs' best kicker", None, "8c8dJhJd3s3h2h", "", (0,), "JJ883"),
            ("the highest straight", None, "As2d 6h7h", "3c4d5sKhKd", (1,), "5432A 76543"),
            ("a gap is no straight", None, "8hQs 8sKh", "9sTdJc4d2c", (0,), "QJT98 KJT98"),
            ("a flop as it stands", None, "AsKs QhQd", "Ts9s2d", (1,), "AKT92 QQT92"),
            ("one spade is no flush", None, "As9d8c3h 7h7d2c2d", "KsQs6s4sJh", (1,), "AKQJ9 77KQJ"),
            ("omaha plays two of three", None, "AsAhAd3c", "KcKd7h4s2d", (0,), "AAKK7"),
            ("omaha has no board quads", None, "Ah9d8c3h2c2d", "KsKhKdKc4s", (0,), "KKK22"),
            ("short flush", "short-deck", "AhJh 9s9c", "9h7h6h7cKd", (0,), "AJ976 99977"),
            ("short wheel", "short-deck", "Ac6h QsQh", "7d8s9cQdKh", (0,), "9876A QQQK9"),
            ("razz's wheel", "razz", "As2s3s4s5sKdKh 6c4d3d2dAdQcQd", "", (0,), "5432A 6432A"),
            ("razz's low pair", "razz", "AsAh9s9h8c8d7c 2c2d3c3d4c4d5c", "", (0,), "AA987 22543"),
            ("the ace is high", "deuce-to-seven", "As2d3c4h5s KsQdJcTh8s", "", (1,), "A5432 KQJT8"),
            ("straights lose", "deuce-to-seven", "6s5d4c3h2s AdAcKhQs9s", "", (1,), "65432 AAKQ9"),
            ("flushes lose", "deuce-to-seven", "7s5s4s3s2s 8d6c4h3d2c", "", (1,), "75432 86432"),
        ]
    ],
)
def test_the_best_five_cards_win(each_engine, variant, hands, board, winners, best):
    result = judge(hands.split(), board, variant)
    assert (result.winners, " ".join(map(ranks, result.hands))) == (winners, best)


def test_a_hand_says_which_of_its_cards_are_hole_cards(each_engine):
    result = judge(["Kc 2d", "Ah 3d"], "Ks Qd Jc Th 9s")
    assert [text(hand.hole_cards) for hand in result.hands] == ["", "Ah"]


def test_the_low_may_use_other_hole_cards_than_the_high():
    result = judge(["Ah 2h Kc Kd", "As 3s 9c 9d", "Qs Qh Js Jh"], "Ks 8d 5c 4h Td", "omaha-hi-lo")
    assert (text(result.hands[0].hole_cards), ranks(result.low_hands[0])) == ("Kd Kc", "8542A")
    assert (result.low_winners, result.low_places, result.low_hands[2]) == (
        (0,),
        (1, 2, None),
        None,
    )


@pytest.mark.parametrize("board", ["9d 5c 4h Td Ks", "2d 5c 4h Td Ks", "5d 5c 4h Td Ks"])
def test_a_low_needs_five_different_ranks_of_eight_or_less(board):
    assert judge(["Ah 2h Kc Kd"], board, "omaha-hi-lo").low_winners == ()


def test_a_straight_flush_can_be_the_best_low_too():
    result = judge(["As2s3s4s5sKdKh", "6c4d3d2dAdQcQh"], variant="stud-hi-lo")
    assert result.winners == result.low_winners == (0,)


@pytest.mark.parametrize(
    ("size", "board", "variant"),
    [(5, 0, "five-card"), (7, 0, "stud"), (2, 3, "holdem"), (4, 4, "omaha"), (6, 5, "omaha")],
)
def test_the_counts_choose_the_variant(size, board, variant):
    assert judge([range(size)], range(20, 20 + board)).variant == variant


def test_a_showdown_knows_how_many_cards_are_to_come():
    results = judge(["AsKs"], "2c3c4c"), judge([range(6)], variant="razz"), judge([range(5)])
    assert [result.cards_to_come for result in results] == [2, 1, 0]


def test_hands_may_share_cards_only_when_allowed():
    hands = ["As Kd 9c 5h 3s", "As Qd 9c 5h 3s"]
    assert judge(hands, allow_shared=True).winners == (0,)
    with pytest.raises(RepeatedCardError, match="As") as refusal:
        judge(hands)
    assert (refusal.value.argument, refusal.value.item) == ("hands", 1)


FIVE = "As Kd 9c 5h 3s"


@pytest.mark.parametrize(
    ("arguments", "kind", "where", "quoted"),
    [
        ({"hands": [FIVE, "2c 3c 4c Ac Rc"]}, UnknownCardError, ("hands", 1), "'Rc'"),
        ({"hands": ["2c 3c 4c 7d", FIVE]}, CardCountError, ("hands", 0), "2c 3c 4c 7d"),
        ({"hands": [FIVE, "2c3c4c7d8d9d"]}, CardCountError, ("hands", 1), "6"),
        ({"hands": ["2c3c4c7d8d9d"]}, CardCountError, ("hands", 0), "6"),
        ({"hands": ["2c3c4c7d", "2d3d4d7h8h"], "board": FIVE}, CardCountError, ("hands", 1), "first"),
        ({"hands": ["2c 3c"]}, CardCountError, ("board", None), "3 to 5"),
        ({"hands": ["2c 3c"], "board": "4d 5d"}, CardCountError, ("board", None), "4d 5d"),
        ({"hands": ["2c 3c"], "board": FIVE + " 7d"}, CardCountError, ("board", None), "6"),
        ({"hands": [FIVE], "board": "2c3c4c", "variant": "razz"}, CardCountError, ("board", None), "no board"),
        ({"hands": ["7h 7h"], "board": FIVE, "allow_shared": True}, RepeatedCardError, ("hands", 0), "7h"),
        ({"hands": ["As 7h"], "board": FIVE, "allow_shared": True}, RepeatedCardError, ("hands", 0), "As"),
        ({"hands": ["7h 8h"], "board": "2c 2c 3d"}, RepeatedCardError, ("board", None), "2c"),
        ({"hands": ["7h 8h"], "board": FIVE, "variant": "short-deck"}, UnknownCardError, ("board", None), "3s"),
        ({"hands": FIVE}, ArgumentError, ("hands", None), FIVE),
        ({"hands": None}, ArgumentError, ("hands", None), "None"),
        ({"hands": []}, ArgumentError, ("hands", None), "0"),
        ({"hands": iter(lambda: FIVE, None)}, ArgumentError, ("hands", None), "1–10000"),
        ({"hands": [FIVE], "variant": "bridge"}, ArgumentError, ("variant", None), "'bridge'"),
        ({"hands": [FIVE], "names": ["Ana", "Bo"]}, ArgumentError, ("names", None), "2"),
        ({"hands": [FIVE], "names": [7]}, ArgumentError, ("names", 0), "7"),
        ({"hands": [FIVE], "allow_shared": "no"}, ArgumentError, ("allow_shared", None), "'no'"),
    ],
)  # fmt: skip
def test_a_refusal_quotes_the_input_and_says_where_it_is(arguments, kind, where, quoted):
    with pytest.raises(kind) as refusal:
        judge(**arguments)
    error = pickle.loads(pickle.dumps(refusal.value))
    assert (error.argument, error.item) == where
    assert quoted in str(error) == error.to_dict()["message"]
    assert len({error.explain(lang) for lang in ("en", "es", "fr")}) == 3
    assert repr(error).startswith(kind.__name__)


def test_a_showdown_is_frozen_picklable_and_plain_json():
    result = judge(["Ah 2h Kc Kd", "Qs Qh Js Jh"], "Ks 8d 5c 4h Td", "omaha-hi-lo", ["Ana", " "])
    assert pickle.loads(pickle.dumps(result)).explain() == result.explain()
    assert json.loads(json.dumps(result.to_dict())) == result.to_dict()
    assert result.player_names("fr") == ("Ana", "Joueur 2")
    with pytest.raises(AttributeError):
        result.winners = ()


@given(st.sampled_from(VARIANTS), st.integers(), st.permutations(range(4)), st.integers(1, 5))
def test_card_order_and_suit_renaming_change_nothing(variant, seed, suits, players):
    def disguise(cards):
        return [Card(4 * c.rank + suits[c.suit]) for c in Random(seed).sample(cards, len(cards))]

    def outcome(result):
        hands = [(ranks(h), h.strength, len(h.hole_cards)) for h in result.hands]
        return hands, result.places, result.low_places, [c.rank for c in result.deciding_cards]

    dealt = deal(players, variant, seed)
    disguised = judge(list(map(disguise, dealt.hands)), disguise(dealt.board), variant)
    assert outcome(disguised) == outcome(judge(dealt.hands, dealt.board, variant))


@pytest.mark.parametrize(
    ("variant", "size", "most"),
    [("holdem", 2, 23), ("short-deck", 2, 15), ("omaha", 4, 11), ("omaha", 6, 7), ("stud", 7, 7)],
)
def test_a_deal_serves_as_many_players_as_the_deck_can(variant, size, most):
    assert len(judge(**deal(most, variant, hand_size=size).to_dict()).hands) == most
    with pytest.raises(ImpossibleDealError, match="too few cards"):
        deal(most + 1, variant, hand_size=size)


def test_every_card_is_equally_likely_in_every_place():
    deals = [deal(1, "five-card", seed).hands[0] for seed in range(-2600, 2600)]
    for place in zip(*deals, strict=True):
        chi_squared = sum((place.count(Card(n)) - 100) ** 2 / 100 for n in range(52))
        assert 20 < chi_squared < 95


@pytest.mark.real_chance
def test_deals_differ_without_a_seed_and_between_seeds():
    assert len({deal(9), deal(9), deal(9, seed=1), deal(9, seed=-1), deal(9, seed=1)}) == 4


@pytest.mark.parametrize(
    "options", [{"seed": "7"}, {"seed": True}, {"players": 0}, {"hand_size": 4}]
)
def test_a_bad_deal_is_refused(options):
    with pytest.raises(ArgumentError) as refusal:
        deal(**options)
    assert [refusal.value.argument] == list(options)
