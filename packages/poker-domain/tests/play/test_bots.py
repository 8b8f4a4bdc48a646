"""The built-in bots: legal in every variant, and sensible where the right play is plain."""

import json
import os
import pickle
import subprocess
import sys
from collections import Counter
from decimal import Decimal

import pytest

from poker_domain import (
    BOTS,
    VARIANTS,
    ArgumentError,
    Game,
    Habits,
    Stakes,
    Variant,
    decide,
    steady,
)
from poker_domain.play.dealer import most_players

STAKES = Stakes(blinds=(1, 2))
MANIAC = Habits(hands=40, played=40, raised=40, raised_all_in=40)
CALLER = Habits(hands=40, played=30)


def after(moves, hands, board="", variant="holdem", wild=None, stakes=STAKES):
    game = Game([200] * len(hands), stakes, variant, 1, hands=hands, board=board, wild=wild)
    for move in filter(None, moves.split(", ")):
        game.act(move)
    return game


def decisions(game, opponent=None, seeds=20):
    seat = game.turn.seat
    habits = tuple(
        Habits() if at == seat else opponent or Habits() for at in range(len(game.names))
    )
    return [decide(game.view(seat, habits), seed=seed) for seed in range(seeds)]


def moves(game, opponent=None, seeds=20):
    return Counter(decision.move.split()[0] for decision in decisions(game, opponent, seeds))


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_bot_makes_legal_moves_and_says_why(variant):
    for seed, limit in enumerate(["no-limit", "pot-limit", "fixed-limit"] * 2):
        rules = Variant.named(variant)
        rules = rules.with_wild("7 Jk") if rules.takes_wild_cards and seed == 1 else rules
        chip = Decimal("0.05") if seed == 3 else 1
        stakes = Stakes((2 * chip, 4 * chip), limit, ante=chip, bring_in=chip)
        players = min(most_players(rules), 12) if seed == 2 else 2 + seed % 3
        stacks = [chip * (90, 200, 3, 31)[seat % 4] for seat in range(players)]
        game = Game(stacks, stakes, rules, seed)
        # A full table of callers keeps every hand in, which runs the deck short.
        bots = ["steady", "caller", "caller"] if seed == 2 else ["steady", "steady", "random"]
        while turn := game.turn:
            decision = decide(game.view(turn.seat), bots[turn.seat % 3])
            assert len({decision.explain(lang) for lang in ("en", "es", "fr")}) == 3
            game.act(decision.move)
        assert sum(game.stacks) == sum(stacks)


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("variant", ["holdem", "pineapple", "five-card-draw"])
def test_a_bot_gets_through_a_hand_whose_cards_are_unknown(bot, variant):
    game = after("", ["??" * Variant.named(variant).hand_size] * 2, variant=variant)
    while game.turn:
        game.act(decide(game.view(game.turn.seat), bot).move)
    assert sum(game.stacks) == 400


@pytest.mark.parametrize(
    ("variant", "hand", "board", "before"),
    [
        ("holdem", "AsAd", "", "all in"),
        ("holdem", "KsKd", "", "all in"),
        ("holdem", "QsQd", "", "all in"),
        ("holdem", "9s9d", "9c5d2h", "call, check, check, all in"),
        ("omaha", "AsKs7d2c", "Qs8s3s", "call, check, check, all in"),
        ("omaha-hi-lo", "As2s3dKc", "4s5s8s", "call, check, check, all in"),
        ("five-card-draw", "9s9d9c4h4d", "", "all in"),
        ("triple-draw", "7s5d4c3h2d", "", "all in"),
        ("badugi", "As2d3c5h", "", "all in"),
    ],
)
def test_a_monster_is_never_folded(variant, hand, board, before):
    assert moves(after(before, [hand, None], board, variant)) == {"call": 20}


@pytest.mark.parametrize(
    ("variant", "hand", "board", "before"),
    [
        ("holdem", "7s2d", "", "all in"),
        ("holdem", "Qs8d", "", "all in"),
        ("holdem", "7s2d", "AcKdJh", "call, check, check, all in"),
        ("omaha", "2s2d7c8h", "AsKsQd", "call, check, check, all in"),
        ("triple-draw", "KsKdQcJhJd", "", "all in"),
        ("badugi", "KsQsJsTs", "", "all in"),
    ],
)
def test_a_stack_is_never_called_off_with_nothing(variant, hand, board, before):
    assert moves(after(before, [hand, None], board, variant)) == {"fold": 20}


def test_a_maniac_is_called_with_hands_that_fold_to_a_stranger():
    game = after("all in", ["Ks9d", None])
    assert moves(game)["fold"] >= 18
    assert moves(game, MANIAC)["call"] >= 18
    called = next(found for found in decisions(game, MANIAC) if found.move == "call")
    assert "that player bets in nearly every hand" in called.explain()


def test_a_draw_is_called_at_a_low_price_and_folded_at_a_high_one():
    def facing(bet):
        before = f"raise 10, call, check, check, check, bet {bet}"
        return moves(after(before, ["6s5s", None], "KsQs2dJc"))

    assert facing(2)["fold"] == 0
    assert facing(60)["fold"] >= 18


def test_a_hand_that_opens_on_the_button_folds_under_the_gun():
    early = after("", [None, None, "Qs9d", *[None] * 6])
    late = after(", ".join(["fold"] * 6), [*[None] * 8, "Qs9d"])
    assert moves(early)["fold"] >= 15
    assert moves(late)["fold"] <= 2


def test_it_sometimes_bluffs_but_never_a_player_who_does_not_fold():
    game = after("call, check, check, check, check, check, check", [None, "4s3d"], "AcKdJh9s8s")
    assert 3 <= moves(game, seeds=40)["raise"] <= 22
    assert moves(game, CALLER, seeds=40) == {"check": 40}


def test_it_varies_how_it_plays_a_strong_hand():
    found = decisions(after("raise 6, call", ["9s9d", None], "9c5d2h"), seeds=40)
    assert {decision.reason for decision in found} == {"value", "trap"}
    assert len({decision.move for decision in found}) >= 4


def test_in_stud_the_up_cards_of_folded_players_are_not_counted_as_outs():
    def equity(up_cards):
        hands = ["AsKs9s", "????8d", *[f"????{card}" for card in up_cards.split()]]
        game = after("fold, fold, fold, fold, fold, fold", hands, variant="stud")
        return sum(found.equity for found in decisions(game)) / 20

    assert equity("2d 3c 4h 5d 6c 7h") > equity("2s 3s 4s Ad Ac Kh") + 0.08


@pytest.mark.parametrize(
    ("variant", "wild", "hand", "kept"),
    [
        ("five-card-draw", None, "9s8d7c6h5d", "9s 8d 7c 6h 5d"),
        ("five-card-draw", None, "9s9d7c7h2d", "9s 9d 7h 7c"),
        ("five-card-draw", None, "9s9dAc6h2d", "9s 9d"),
        ("five-card-draw", None, "Qs9s6s3s2d", "Qs 9s 6s 3s"),
        ("five-card-draw", None, "Ks9d8c7h6d", "9d 8c 7h 6d"),
        ("five-card-draw", None, "As9d7c4h2d", "As"),
        ("five-card-draw", None, "Ts8d7c4h2d", ""),
        ("five-card-draw", "2", "Ks9d9c4h2d", "9d 9c 2d"),
        ("five-card-draw", "Jk", "JkJkKs7d3c", "Jk Jk Ks"),
        ("deuce-to-seven", None, "9s7d5c3h2d", "9s 7d 5c 3h 2d"),
        ("triple-draw", None, "9s7d5c3h2d", "7d 5c 3h 2d"),
        ("triple-draw", None, "6s5d4c3h2d", "5d 4c 3h 2d"),
        ("triple-draw", None, "As7d7c3h2d", "7c 3h 2d"),
        ("badugi", None, "As3d5c8h", "As 8h 5c 3d"),
        ("badugi", None, "As3s5cKh", "As 5c"),
        ("pineapple", None, "AsAd7c", "As Ad"),
        ("pineapple", None, "KsQs2d", "Ks Qs"),
    ],
)
def test_it_keeps_the_cards_that_a_sound_player_keeps(variant, wild, hand, kept):
    game = after("call, check", [hand, None], variant=variant, wild=wild)
    decision = decide(game.view(0))
    assert " ".join(map(str, decision.kept)) == kept
    game.act(decision.move)
    assert Counter(decision.kept) <= Counter(game.view(0).cards)


def test_in_crazy_pineapple_the_flop_decides_the_discard():
    game = after("call, check, check, check", ["AsAd7c", None], "7s7d7h", "crazy-pineapple")
    assert "7c" in map(str, decide(game.view(0)).kept)


def test_a_pat_hand_is_feared_unless_the_player_always_stands_pat():
    game = after("call, check, stand pat, stand pat", ["9s9d9c4h2d", None], variant="5cd")
    always = CALLER._replace(stood_pat=40)
    assert decisions(game, seeds=1)[0].equity + 0.2 < decisions(game, always, seeds=1)[0].equity


def test_a_decision_follows_from_the_view_and_the_seed_on_either_engine():
    script = (
        "from poker_domain import *\n"
        "print(decide(Game([200] * 3, Stakes((1, 2)), 'five-card-draw', 5).view(2)).to_dict())"
    )
    environment = os.environ | {"POKER_DOMAIN_ENGINE": "portable"}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    view = Game([200] * 3, STAKES, "five-card-draw", 5).view(2)
    decision = decide(view)
    assert printed.strip() == str(decision.to_dict())
    assert steady(view) == decision.move
    assert pickle.loads(pickle.dumps(decision)) == decision
    assert json.loads(json.dumps(decision.to_dict()))["seat"] == 2


def test_a_call_is_explained_by_the_equity_and_the_pot_odds():
    decision = decide(after("all in", ["AsAd", None]).view(0))
    assert decision.pot_odds == 198 / 400
    assert decision.explain() == (
        f"Player 1 called: the pot odds needed 50% equity, and it had about {decision.equity:.0%}"
    )


def test_a_bot_needs_the_view_of_the_seat_to_act():
    game = after("", [None, None])
    with pytest.raises(ArgumentError, match="not this viewer's turn"):
        steady(game.view(0))
    with pytest.raises(ArgumentError, match="is not a view"):
        steady(game)
    with pytest.raises(ArgumentError, match="'stedy' is not a built-in bot"):
        decide(game.view(1), "stedy")


def test_habits_count_what_a_player_did_in_each_hand():
    game = after("raise 6, call, stand pat, discard 2c, all in, fold", [None, "2c"], variant="5cd")
    assert Habits().after(game.events, 0) == Habits(1, 1, 1, 1, folded=0, stood_pat=1)
    assert Habits().after(game.events, 1) == Habits(1, 1, 1, 0, folded=1, stood_pat=0)
