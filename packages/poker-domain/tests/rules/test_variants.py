import json
import pickle

import pytest

from poker_domain import (
    VARIANTS,
    ArgumentError,
    BadugiCategory,
    CardCountError,
    RepeatedCardError,
    Seat,
    Street,
    UnknownCardError,
    Variant,
    chances,
    check_cards,
    deal,
    equity,
    judge,
    settle,
)
from poker_domain.rules import ranking, streets, variants


def test_a_variants_streets_say_what_is_dealt():
    def dealt(name):
        return [(s.discard, s.draw, s.down, s.up, s.board) for s in Variant.named(name).streets]

    assert [street.board for street in Variant.named("plo").streets] == [0, 3, 1, 1]
    assert dealt("razz") == [(0, False, 2, 1, 0), *[(0, False, 0, 1, 0)] * 3, (0, False, 1, 0, 0)]
    assert dealt("badugi") == [(0, False, 4, 0, 0), *[(0, True, 0, 0, 0)] * 3]
    assert dealt("courchevel")[:2] == [(0, False, 5, 0, 1), (0, False, 0, 0, 2)]
    assert [street.discard for street in Variant.named("pineapple").streets] == [0, 1, 0, 0]
    assert [street.discard for street in Variant.named("crazy-pineapple").streets] == [0, 0, 1, 0]


@pytest.mark.parametrize(
    ("given", "name"),
    [("nlhe", "holdem"), ("PLO", "omaha"), ("plo8", "omaha-hi-lo"), ("6+", "short-deck"),
     (" Hold'em ", "holdem"), ("Omaha Hi/Lo", "omaha-hi-lo"), ("crazy_pineapple", "crazy-pineapple")],
)  # fmt: skip
def test_a_variant_is_found_by_the_names_that_players_use(given, name):
    assert deal(variant=given).variant == name


@pytest.mark.parametrize("name", VARIANTS)
def test_a_variant_serves_wherever_its_name_does(name):
    rules = Variant.named(name)
    dealt = deal(2, rules, seed=3)
    assert judge(dealt.hands, dealt.board, rules) == judge(dealt.hands, dealt.board, name)
    assert settle([Seat(hand, 5) for hand in dealt.hands], dealt.board, rules).variant == str(rules)
    assert equity(dealt.hands, dealt.board, variant=rules).total == 1
    assert eval(repr(rules)) == pickle.loads(pickle.dumps(rules)) == rules
    assert json.loads(json.dumps(rules.to_dict()))["ranking"] == rules.ranking.name
    for lang in ("en", "es", "fr"):
        assert all(part.explain(lang)[0].isupper() for part in (rules, *rules.streets))


def test_omaha_can_be_dealt_with_more_cards():
    big = Variant.named("plo8").with_hand_size(5)
    assert (big.streets[0].down, big.hand_sizes, eval(repr(big))) == (5, (5, 4, 6), big)
    with pytest.raises(ArgumentError, match="from 7 to 7"):
        Variant.named("stud").with_hand_size(6)


def test_a_variant_knows_its_deck():
    assert [len(Variant.named(name).deck) for name in ("holdem", "6+")] == [52, 36]
    assert str(Variant.named("6+").deck[0]) == "6c"


IRISH = (Street("preflop", down=4), streets.FLOP, Street("turn", discard=2, board=1), streets.RIVER)
NEW_VARIANTS = [
    (Variant("holdem-hi-lo", streets.HOLDEM, low=ranking.EIGHT_OR_BETTER), ["As2s", "KhKd"], "3s4s8h"),
    (Variant("super-holdem", (Street("preflop", down=3), *streets.HOLDEM[1:])), ["AsKsQs", "9h9d2c"], "Js9s2d"),
    (Variant("irish", IRISH), ["AsKsQsJs", "9h9d2c2h"], "Ts9s3d"),
    (Variant("low-omaha", streets.OMAHA, ranking.DEUCE_TO_SEVEN, two_from_hand=True), ["2s3s4s7s", "2h3d5c8c"], "5s6s9h"),
    (Variant("deuce-stud", streets.STUD, ranking.DEUCE_TO_SEVEN), ["2s3s4s7s9sKd", "2h3d5c8cQcJh"], ""),
    (Variant("no-wheel-holdem", streets.HOLDEM, ranking.NO_WHEEL), ["As2d", "KhKd"], "3s4s8h"),
    (Variant("six-card", (Street("deal", down=6),), ranking.ACE_TO_FIVE), ["As2d3d9cKc", "4h7d8dTcJc"], ""),
    (Variant("flop-only", streets.HOLDEM[:2]), ["AsKs", "9h9d"], ""),
]  # fmt: skip


@pytest.mark.parametrize(("rules", "hands", "board"), NEW_VARIANTS)
def test_a_new_variant_is_one_entry_on_either_engine(
    each_engine, brute_force, monkeypatch, rules, hands, board
):
    monkeypatch.setitem(variants.BY_NAME, rules.name, rules)
    dead, total, expected = brute_force(hands, board, "Ac 4d 6d 6h 7h 8s Qh Td", rules.name)
    odds = equity(hands, board, dead, rules.name, exact=True)
    assert [p.equity for p in odds.players] == pytest.approx([e / total for *_, e in expected])
    assert equity(hands, board, variant=rules.name, trials=50).total == 50
    dealt = deal(3, rules.name, seed=1)
    assert judge(dealt.hands, dealt.board, rules.name).explain("fr")
    assert rules.explain() == rules.name


@pytest.mark.parametrize(
    ("hands", "sentence"),
    [
        ("Ks Qh Jd Tc|As 2h 3d 3c", "Ana wins with a badugi, K-Q-J-10, against a three-card hand, 3-2-A; only cards of different ranks and suits play, and more cards beat fewer"),
        ("7s 4h 3d Ac|7h 5d 2c As", "Ana wins with a badugi, 7-4-3-A, against 7-5-2-A: the 4 is lower than the 5"),
        ("As 2s 3s 4s|Kh Kd Kc Ks", "Ana wins with a one-card hand, A, against K: the ace is lower than the king; only cards of different ranks and suits play, and more cards beat fewer"),
        ("4s 3h 2d Ac|4h 3d 2c As", "Split pot: both play 4-3-2-A"),
    ],
)  # fmt: skip
def test_in_badugi_more_cards_win_and_then_lower_ones(hands, sentence):
    assert judge(hands.split("|"), variant="badugi", names=["Ana", "Bo"]).explain() == sentence


def test_a_badugi_hand_drops_the_cards_that_hurt_it_most():
    hand = judge(["As 2s 2h Kh"], variant="badugi").hands[0]
    assert (str(hand), hand.category) == ("2h As", BadugiCategory.TWO_CARD)
    assert BadugiCategory.BADUGI > hand.category > BadugiCategory.ONE_CARD


def test_three_cards_of_a_badugi_have_ten_outs():
    drawn = chances("As 2h 3d", variant="badugi")
    assert [chance.count for chance in drawn.categories] == [0, 0, 39, 10]
    assert drawn.explain_method().endswith("each missing card is drawn once, as on the last draw")


def test_a_pineapple_hand_never_plays_three_cards():
    result = judge(["As Ks Qs", "9h 9d 2c"], "Js Ts 3d 4c 7h", "pineapple")
    assert result.winners == (1,)
    assert result.explain().endswith("no hand has discarded yet, so each keeps its best cards")
    assert "turn out best" in equity(result.dealt, "Js Ts 3d", variant="pineapple").explain()


def test_after_the_discard_pineapple_is_holdem():
    odds = equity(["AsKs", "QQ"], "Js Ts 3d", "2c", "crazy-pineapple")
    assert odds.players == equity(["AsKs", "QQ"], "Js Ts 3d", "2c").players
    assert odds.assumption is None


def test_only_courchevel_has_odds_on_a_board_of_one():
    hands = ["AsAhKsKh2c", "JdTd9c8c2h"]
    odds = equity(hands, "Qs", variant="courchevel", trials=100)
    assert (odds.total, odds.outs) == (100, ())
    with pytest.raises(CardCountError):
        equity(hands, "Qs", variant="omaha")
    with pytest.raises(CardCountError):
        judge(hands, "Qs", "courchevel")


def test_stud_shares_its_last_card_when_the_deck_runs_out():
    result = judge(["As Ks Qs Js 2d 3d", "9h 9d 9c 4h 4d 5c"], "Ts", "stud")
    assert (result.winners, result.cards_to_come) == ((0,), 0)
    with pytest.raises(CardCountError, match="no board"):
        judge(["As Ks Qs Js 2d 3d 4c"], "Ts", "stud")


@pytest.mark.parametrize(
    ("cards", "kind", "where"),
    [
        ({"hands": ["As", "Kd As"]}, RepeatedCardError, ("hands", 1)),
        ({"hands": ["As ??"], "dead": "As"}, RepeatedCardError, ("dead", None)),
        ({"board": "2c", "variant": "6+"}, UnknownCardError, ("board", None)),
        ({"board": "2c3c4c5c6c7c"}, CardCountError, ("board", None)),
        ({"board": "2c", "variant": "badugi"}, CardCountError, ("board", None)),
    ],
)
def test_an_unfinished_deal_can_be_checked(cards, kind, where):
    check_cards(["As ??", "", "Jk"], "2c", "3c")
    with pytest.raises(kind) as refusal:
        check_cards(**cards)
    assert (refusal.value.argument, refusal.value.item) == where
