import pickle
from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from random import Random

import pytest

from poker_domain import (
    ArgumentError,
    Card,
    Category,
    Hand,
    Range,
    RepeatedCardError,
    Seat,
    UnknownCardError,
    Variant,
    chances,
    deal,
    equity,
    judge,
    judge_file,
    parse_cards,
    settle,
    strength,
)

ORDER = "high_card pair two_pair three_of_a_kind straight flush full_house four_of_a_kind straight_flush royal_flush five_of_a_kind"
SHAPES = {(5,): 10, (4, 1): 7, (3, 2): 6, (3, 1, 1): 3, (2, 2, 1): 2, (2, 1, 1, 1): 1}


def natural_value(ranks, suited, variant):
    """Five ranks, valued without the package's rule book."""
    counts = Counter(ranks)
    by_count = sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True)
    category = SHAPES.get(tuple(counts[rank] for rank in by_count))
    if category is None:
        wheel = {"short-deck": [12, 7, 6, 5, 4], "no-wheel": None}.get(variant, [12, 3, 2, 1, 0])
        straight = by_count == wheel or by_count[0] - by_count[4] == 4
        by_count = by_count[1:2] if by_count == wheel else by_count[:1] if straight else by_count
        category = 8 + (by_count == [12]) if straight and suited else 4 if straight else 5 * suited
    swapped = {5: 6, 6: 5} if variant == "short-deck" else {}
    return swapped.get(category, category), by_count, ORDER.split()[category]


@cache
def tried_in_every_way(ranks, suited, variant):
    deck_ranks = range(4 * (variant == "short-deck"), 13)
    wilds = combinations_with_replacement(deck_ranks, 5 - len(ranks))
    return max(natural_value(ranks + more, suited, variant) for more in wilds)


def brute_value(hole, board, rules):
    fives = combinations(hole + board, 5)
    if rules.two_from_hand:
        fives = (a + b for a, b in product(combinations(hole, 2), combinations(board, 3)))
    elif len(hole) == 3:
        fives = (five for two in combinations(hole, 2) for five in combinations(two + board, 5))
    naturals = ([card for card in five if card not in rules.wild] for five in fives)
    return max(
        tried_in_every_way(
            tuple(sorted(c.rank for c in cards)), len({c.suit for c in cards}) < 2, rules.name
        )
        for cards in naturals
    )


HIGH_GAMES = [
    "five-card-draw", "no-wheel", "holdem", "omaha", "short-deck", "stud", "courchevel", "pineapple",
]  # fmt: skip


@pytest.mark.parametrize("variant", HIGH_GAMES)
@pytest.mark.parametrize("wild", ["Jk", "7 Js Jh", "6 9 A Jk"])
def test_wild_hands_agree_with_trying_every_card(variant, wild):
    rules = Variant.named(variant).with_wild(wild)
    for seed in range(40):
        dealt = deal(4, rules, seed)
        result = judge(dealt.hands, dealt.board, variant, wild=wild)
        values = [brute_value(hole, dealt.board, rules) for hole in dealt.hands]
        assert [hand.category for hand in result.hands] == [name for *_, name in values]
        assert list(result.places) == [1 + sum(v > value for v in values) for value in values]
        assert len({result.explain(lang) for lang in ("en", "es", "fr")}) == 3


@pytest.mark.exhaustive
@pytest.mark.parametrize("variant", ["five-card", "no-wheel", "short-deck"])
def test_every_set_of_natural_cards_is_completed_in_the_best_way(variant):
    from poker_domain.rules.wilds import best_substitutes

    ranking = Variant.named(variant).ranking
    for size, suited in product(range(5), (True, False)):
        choose = combinations if suited else combinations_with_replacement
        for ranks in choose(range(ranking.lowest_rank, 13), size):
            held = tuple(Card(4 * rank + (0 if suited else at)) for at, rank in enumerate(ranks))
            five = held + best_substitutes(ranking, held)
            found = natural_value([c.rank for c in five], len({c.suit for c in five}) < 2, variant)
            assert found == tried_in_every_way(ranks, suited or size < 2, variant)


def test_five_of_a_kind_beats_a_royal_flush(each_engine):
    result = judge(["2c 2d As Ah Ad", "Jk Ks Qs Js Ts"], wild="2", names=["Ana", "Bo"])
    assert (result.winners, result.category) == ((0,), Category.FIVE_OF_A_KIND)
    assert result.explain() == (
        "Ana wins with five of a kind, aces, against a royal flush;"
        " Ana plays 2d and 2c as aces; Bo plays Jk as As"
    )
    assert result.explain("es").endswith("Ana juega 2d y 2c como ases; Bo juega Jk como As")  # fmt: skip
    assert result.explain("fr").startswith("Ana gagne avec cinq as, contre une quinte flush royale")
    assert pickle.loads(pickle.dumps(result)).explain() == result.explain()
    assert result.to_dict()["hands"][1]["played_as"] == ["As", "Ks", "Qs", "Js", "Ts"]


def test_a_natural_hand_ties_with_the_same_hand_made_with_wild_cards():
    result = judge(["As Ks Qs Js Ts", "Jk Jk Qh Jh Th"])
    assert result.winners == (0, 1)
    assert "suits never break a tie" in result.explain()


def test_a_flush_holds_no_rank_twice():
    hand = Hand("Jk As 9s 7s 3s")
    assert (str(hand), repr(hand)) == ("As Jk 9s 7s 3s", "<Hand As Jk 9s 7s 3s as As Ks 9s 7s 3s>")
    assert judge(["Jk As 9s 7s 3s", "Ah Kh 9h 7h 4h"]).winners == (1,)


def test_the_deciding_card_may_be_wild():
    result = judge(["Jk 9s 9h 4d 4c", "8s 8h 8d Ac Ad"])
    assert " ".join(map(str, result.deciding_cards)) == "9s 9h Jk"


def test_a_wild_card_that_is_best_as_itself_needs_no_word():
    assert judge(["Js Ts 9s 8s Qs"], wild="Js").explain() == "Player 1 has a queen-high straight flush"  # fmt: skip


def test_an_idle_wild_card_is_not_named_as_a_kicker():
    assert judge(["Jk 3d", "Jk 3c"], "As Ks Qs Js Ts").explain().endswith("and split the pot")


def test_a_deck_has_two_jokers():
    assert len(Variant.named("holdem").with_wild("jokers").deck) == 54
    assert Card("JK") is Card("Jk") is pickle.loads(pickle.dumps(Card("jk")))
    with pytest.raises(RepeatedCardError, match="third joker") as refusal:
        judge(["Jk As", "Jk Ks"], "Jk 2c 3c")
    assert (refusal.value.argument, refusal.value.item) == ("hands", 1)


def test_a_joker_on_the_board_is_not_the_one_in_the_hand():
    hand = judge(["Jk 2c"], "Jk As Ah Ad 7c").hands[0]
    assert (hand.category, hand.hole_cards) == (Category.FIVE_OF_A_KIND, (Card("Jk"),))


@pytest.mark.parametrize("wild", ["2 J", "j,2", ["2", "J"], "2c2d2h2s J", [Card("2c"), "2", "J"]])
def test_wild_cards_are_ranks_or_single_cards(wild):
    assert Variant.named("stud").with_wild(wild).explain() == "Seven-card stud (wild: 2 J)"


@pytest.mark.parametrize(
    ("call", "kind", "argument", "said"),
    [
        (lambda: judge(["AsKsQsJs9s"], wild="deuces"), UnknownCardError, "wild", "'deuces'"),
        (lambda: judge(["AsKsQsJs9s"], wild=2), UnknownCardError, "wild", "2 cannot"),
        (lambda: judge(["AsKsQsJs9s"], variant="razz", wild="2"), ArgumentError, "wild", "razz"),
        (lambda: deal(2, "plo8", wild="Jk"), ArgumentError, "wild", "omaha-hi-lo"),
        (lambda: deal(2, "6+", wild="2"), UnknownCardError, "wild", "starts at the six"),
        (lambda: judge(["Jk2c3d4h"], variant="badugi"), UnknownCardError, "hands", "has none"),
        (lambda: strength("JkKsQsJsTs"), UnknownCardError, "cards", "joker"),
        (lambda: judge_file(b"", wild="X"), UnknownCardError, "wild", "'X'"),
    ],
)
def test_a_wild_card_that_cannot_be_is_refused(call, kind, argument, said):
    with pytest.raises(kind, match=said) as refusal:
        call()
    assert refusal.value.argument == argument
    assert len({refusal.value.explain(lang) for lang in ("en", "es", "fr")}) == 3


def test_jk_alone_is_still_the_range_king_jack():
    assert equity(["JK", "AsAh"], "2c3c4c9d9h").total == len(Range("KJ"))
    assert equity(["Jk Ks", "AsAh"], "2c3c4c9d9h").total == 1


def test_pots_and_files_take_wild_cards():
    paid = settle([Seat("2c 7d", 10), Seat("As Ah", 10)], "7h 7c Kd 9s 4s", wild="2")
    assert paid.payouts == (20, 0)
    assert "plays 2c as a seven" in paid.explain()
    [line] = judge_file(b"Ana: 2c 7d Bo: As Ah Board: 7h 7c Kd 9s 4s", wild="2")
    assert line.result.category is Category.FOUR_OF_A_KIND


@pytest.mark.parametrize("rival", ["QhQd", Range("QQ,JTs:0.5")])
def test_exact_odds_with_wild_cards_agree_with_trying_every_card(each_engine, rival):
    rules = Variant.named("holdem").with_wild("2 Jk")
    hero, board = parse_cards("Jk 9s"), parse_cards("Ts 8s Qc")
    live = parse_cards("Jk 2c 2d Qh Qd Qs Js Jh Th 9d 4c")
    dead = Counter(rules.deck) - Counter(hero + board + live)
    hands = {parse_cards(rival): 1} if isinstance(rival, str) else {h: rival.weight(h) for h in rival}  # fmt: skip
    won = total = 0
    for hand, weight in hands.items():
        for runout in combinations(set(live) - set(hand), 2) if set(hand) <= set(live) else ():
            ours, theirs = (brute_value(hole, board + runout, rules) for hole in (hero, hand))
            won += weight * ((ours > theirs) + (ours == theirs) / 2)
            total += weight
    odds = equity([hero, rival], board, list(dead.elements()), wild="2", exact=True)
    assert odds.players[0].equity == pytest.approx(won / total)
    assert odds.explain_method().endswith("wild cards: 2 Jk; the deck has two jokers")


def test_sampled_odds_with_wild_cards_agree_with_exact_ones():
    options = {"players": ["AsKs", "QQ+", "77"], "board": "Ts 9s 2d 4c", "wild": "2"}
    guess, truth = equity(**options, trials=3000, seed=1), equity(**options, exact=True)
    for ours, exact in zip(guess.players, truth.players, strict=True):
        assert abs(ours.equity - exact.equity) < 4 * ours.std_error


def test_chances_list_five_of_a_kind_only_with_wild_cards():
    wild = chances("As Ah Ad 2c", variant="five-card-draw", wild="2")
    assert wild.categories[-1].count == 4  # The last ace, and the three other deuces.
    assert wild.rate("five_of_a_kind") == 4 / 48
    natural = chances("As Ah Ad 2c", variant="five-card-draw")
    assert (len(natural.categories), natural.rate(Category.FIVE_OF_A_KIND)) == (10, 0)


def test_a_joker_can_be_an_out():
    odds = equity(["AsKs", "QhQd"], "Ts 9s 2d 3c", wild="Jk")
    assert odds.outs_of(0).count(Card("Jk")) == 2


def test_the_jokers_are_dealt_as_often_as_other_cards():
    seeds = Random(1).sample(range(10**6), 500)
    cards = Counter(c for s in seeds for hand in deal(9, "draw", s, wild="Jk").hands for c in hand)
    assert cards[Card("Jk")] == pytest.approx(2 * 500 * 45 / 54, rel=0.06)
