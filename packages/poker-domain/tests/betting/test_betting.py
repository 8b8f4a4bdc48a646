"""The rules of betting, one to a test. PokerKit differs on those that name a ruling of ours."""

from decimal import Decimal

import pytest

from poker_domain import ArgumentError, Game, MoveError, Stakes

DEEP = 5000
BLINDS = Stakes(blinds=(50, 100))
LIMIT = Stakes(blinds=(5, 10), limit="fixed-limit")
POT_LIMIT = Stakes(blinds=(100, 200), limit="pot-limit")


def after(moves, stacks, stakes=BLINDS, **options):
    game = Game(stacks, stakes, seed=1, **options)
    for move in filter(None, moves.split(", ")):
        game.act(move)
    return game


def turn_after(*arguments, **options):
    """Return the seat, its call, and the least and the most that it may raise to."""
    return after(*arguments, **options).turn[:4]


@pytest.mark.parametrize(
    ("stack", "choices"),
    [(300, "fold or call 200 (all in)"), (DEEP, "fold or call 4900 (all in)"), (DEEP + 1, "fold or call 4900")],
)  # fmt: skip
def test_a_turn_says_when_a_call_takes_the_last_chip(stack, choices):
    turn = after("all in", [stack, DEEP]).turn
    assert (turn.explain_choices(), turn.call_is_all_in) == (choices, stack <= DEEP)


def test_the_seat_after_the_big_blind_opens_and_the_small_blind_opens_later_streets():
    assert turn_after("", [DEEP] * 4) == (2, 100, 200, DEEP)
    assert turn_after("call, call, call, check", [DEEP] * 4) == (0, 0, 100, 4900)


def test_heads_up_the_button_posts_the_small_blind_and_acts_first_only_before_the_flop():
    assert turn_after("", [DEEP] * 2) == (1, 50, 200, DEEP)
    assert turn_after("call, check", [DEEP] * 2)[0] == 0


def test_the_big_blind_may_raise_when_it_is_only_called():
    assert turn_after("fold, call", [DEEP] * 3) == (1, 0, 200, DEEP)


def test_a_raise_is_at_least_the_largest_one_so_far():
    assert turn_after("raise 350", [DEEP] * 3) == (0, 300, 600, DEEP)
    assert turn_after("raise 350, raise 1000", [DEEP] * 3) == (1, 900, 1650, DEEP)


def test_a_short_stack_may_always_go_all_in_where_it_may_raise():
    assert turn_after("raise 400", [450, DEEP, DEEP]) == (0, 350, 450, 450)
    assert turn_after("raise 400", [400, DEEP, DEEP]) == (0, 350, None, None)


def test_a_short_all_in_reopens_the_betting_only_to_those_who_have_not_acted():
    stacks = [DEEP, DEEP, DEEP, 160]
    assert turn_after("call, all in", stacks) == (0, 110, 260, DEEP)
    assert turn_after("call, all in, call, call", stacks) == (2, 60, None, None)


def test_a_check_counts_as_having_acted():
    moves = "call, call, check, check, all in, call"
    assert turn_after(moves, [DEEP, 130, DEEP]) == (0, 30, None, None)


def test_short_all_ins_add_up_for_each_player_from_what_that_player_last_faced():
    stacks, flop = [DEEP, 260, DEEP, 310, DEEP], "call, call, call, call, check"
    moves = f"{flop}, bet 100, all in, call, all in, call"
    assert turn_after(moves, stacks) == (0, 110, 310, 4900)
    assert turn_after(f"{moves}, call", stacks) == (2, 50, None, None)


def test_nobody_may_raise_when_no_opponent_could_call():
    assert turn_after("raise 300, fold", [DEEP, DEEP, 300]) == (1, 200, None, None)
    stud = Stakes(ante=1, bring_in=2, small_bet=5)
    assert turn_after("", [50, 3], stud, variant="stud", hands=["AsKs2c", "AhKh9d"]) == (0, 2, None, None)  # fmt: skip


def test_a_short_big_blind_is_still_called_in_full():
    assert turn_after("", [DEEP, 30, DEEP]) == (2, 100, 200, DEEP)


def test_against_a_short_big_blind_alone_only_its_bet_needs_matching():
    assert turn_after("", [70, DEEP]) == (1, 20, None, None)
    assert after("", [30, DEEP]).turn is None


def test_a_pot_limit_raise_is_the_call_and_then_the_pot():
    assert turn_after("", [DEEP] * 3, POT_LIMIT) == (2, 200, 400, 700)
    assert turn_after("pot", [DEEP] * 3, POT_LIMIT) == (0, 600, 1200, 2300)
    assert turn_after("pot, fold, call", [DEEP] * 3, POT_LIMIT) == (1, 0, 200, 1500)


def test_a_short_or_dead_blind_counts_in_full_toward_the_pot_only_before_the_flop():
    assert turn_after("", [DEEP, 50, DEEP], POT_LIMIT)[3] == 700
    assert turn_after("", [DEEP] * 3, POT_LIMIT, dead_small_blind=True) == (1, 200, 400, 700)
    assert turn_after("call, call", [DEEP, 50, DEEP], POT_LIMIT)[3] == 450


def test_a_straddle_is_the_new_minimum_and_acts_last_before_the_flop():
    straddled = Stakes(blinds=(1, 2, 4))
    assert turn_after("", [200] * 4, straddled) == (3, 4, 8, 200)
    assert turn_after("call, call, call", [200] * 4, straddled) == (2, 0, 8, 200)
    assert turn_after("call, call, call, check", [200] * 4, straddled) == (0, 0, 2, 196)
    assert turn_after("", [200] * 2, straddled) == (1, 1, 4, 200)


def test_a_button_blind_acts_last():
    stakes = Stakes(ante=1, button_blind=2)
    assert turn_after("", [50] * 3, stakes) == (0, 2, 4, 49)
    assert turn_after("call, call", [50] * 3, stakes) == (2, 0, 4, 49)


def test_a_button_that_owes_two_blinds_posts_the_higher():
    game = after("", [50, 50], Stakes((1, 2), button_blind=4))
    assert (game.stacks, game.turn[:4]) == ((48, 46), (0, 2, 8, 50))


def test_fixed_limit_is_capped_at_a_bet_and_three_raises():
    moves = "raise, raise, raise"
    assert turn_after(moves, [500] * 3, LIMIT) == (2, 20, None, None)
    assert turn_after(moves, [500] * 3, Stakes((5, 10), "fl", cap=5)) == (2, 20, 50, 50)
    assert turn_after(f"{moves}, raise", [500] * 3, Stakes((5, 10), "fl", cap=None))[2] == 60


@pytest.mark.parametrize(
    ("variant", "bets"),
    [("holdem", [10, 20, 20]), ("stud", [10, 20, 20, 20]), ("triple-draw", [10, 20, 20]), ("draw", [20])],
)  # fmt: skip
def test_the_big_bet_holds_on_the_later_streets(variant, bets):
    game, found = Game([500, 500], LIMIT, variant, seed=1), {}
    while turn := game.turn:
        if turn.kind == "bet":
            found[game.view().street] = turn.min_raise_to
        game.act("call" if turn.is_betting else "stand pat")
    assert list(found.values()) == bets


def test_in_fixed_limit_less_than_half_a_bet_is_completed_and_reopens_nothing():
    stacks = [500, 500, 500, 14]
    assert turn_after("call, all in", stacks, LIMIT) == (0, 9, 20, 20)
    assert turn_after("call, all in, call, call", stacks, LIMIT) == (2, 4, None, None)
    assert turn_after("call, all in, raise, call", stacks, LIMIT) == (2, 10, 30, 30)


def test_in_fixed_limit_half_a_bet_counts_as_a_whole_one():
    stacks = [500, 500, 500, 15]
    assert turn_after("call, all in, call, call", stacks, LIMIT) == (2, 5, 25, 25)


def test_a_seat_short_of_the_ante_wins_only_that_much_of_each():
    hands = ["2c3d", "4c7d", "AsAd"]
    game = after("fold, check", [100, 100, 3], Stakes((5, 10), ante=5), hands=hands, board="Ah Kd 9c 9s Qh")  # fmt: skip
    assert game.stacks == (90, 104, 9)


def test_a_big_blind_ante_is_dead_money_and_is_paid_after_the_blind():
    stakes = Stakes((50, 100), big_blind_ante=100)
    game = after("fold, call", [DEEP, 130, DEEP], stakes, hands=["2c3d", "AsAd", None], board="Ah Kd 9c 9s Qh")  # fmt: skip
    assert (game.result.bets, game.result.dead_money) == ((100, 100, 0), 30)
    assert game.stacks[1] == 230


def test_odd_chips_go_one_each_from_the_dealers_left():
    hands, stakes = ["7c7d", "2h3h", "2s3c", "2d4c"], Stakes((2, 10))
    game = after("call, call, fold" + ", check" * 10, [50] * 4, stakes, hands=hands, board="As Kd Qh Jc Ts")  # fmt: skip
    assert game.stacks == (48, 51, 51, 50)


def test_a_side_pot_without_a_low_goes_whole_to_the_high():
    hands = ["As2d4c4d", "KhKdQcQd", "JhJd9c9d"]
    game = after("all in, call, call", [10, 30, 30], Stakes((1, 2)), variant="o8", hands=hands, board="Ks 8d 5c 3h Td")  # fmt: skip
    assert game.stacks == (15, 55, 0)


@pytest.mark.parametrize(
    ("moves", "stacks", "stakes", "wrong", "said"),
    [
        ("raise 7", [200] * 3, Stakes((1, 2)), "raise 11", "a raise must be to at least 12"),
        ("call, check", [DEEP] * 2, BLINDS, "bet 50", "a bet must be at least 100"),
        ("", [DEEP] * 2, BLINDS, "raise 5001", "you have only enough for a total of 5000"),
        ("", [DEEP] * 3, POT_LIMIT, "raise 701", "a raise may be at most the pot, to 700"),
        ("call, check", [DEEP] * 2, POT_LIMIT, "bet 401", "a bet may be at most the pot, 400"),
        ("", [500] * 3, LIMIT, "raise 30", "a raise must be to 20"),
        ("call, check", [500] * 2, LIMIT, "bet 5", "a bet must be 10"),
        ("", [DEEP] * 2, BLINDS, "raise 250.5", "an amount must be a multiple of 1"),
        ("", [DEEP] * 2, BLINDS, "check", "you cannot check: it costs 50 to stay in"),
        ("", [DEEP] * 2, BLINDS, "call 100", "a call is 50: to put in more, raise"),
        ("", [DEEP] * 2, BLINDS, "raise", "say how much. You may fold, call 50 or raise to 200–5000"),
        ("", [DEEP] * 2, BLINDS, "stand pat", "that cannot be done now. You may fold, call 50 or raise to 200–5000"),
        ("", [DEEP, 80], BLINDS, "raise 200", "you have too few chips to raise. You may fold or call 30 (all in)"),
        ("raise 300", [DEEP, 300], BLINDS, "raise 900", "nobody has the chips to call a raise. You may fold or call 200"),
        ("raise, raise, raise", [500] * 3, LIMIT, "raise", "the betting is capped in this round. You may fold or call 20"),
        ("call, all in, call", [160, DEEP, DEEP], BLINDS, "raise 900", "an all-in for less than a full raise does not reopen the betting. You may fold or call 60"),
        ("fold", [DEEP] * 2, BLINDS, "call", "the hand is over"),
    ],
)  # fmt: skip
def test_a_refused_move_says_why_in_the_players_words(moves, stacks, stakes, wrong, said):
    game = after(moves, stacks, stakes)
    before = game.view(0)
    with pytest.raises(MoveError) as refusal:
        game.act(wrong)
    assert (str(refusal.value), game.view(0)) == (said, before)
    assert len({refusal.value.explain(lang) for lang in ("en", "es", "fr")}) == 3


def test_money_is_bet_to_the_cent():
    game = Game([Decimal("2.50"), 3], Stakes((Decimal("0.05"), Decimal("0.1"))), seed=1)
    assert game.turn.explain("es") == "Habla Jugador 2: retirarse, igualar 0,05 o subir a 0,20–3,00"
    assert game.act("subir 0,35")[0].total == Decimal("0.35")
    with pytest.raises(MoveError, match=r"multiple of 0\.01"):
        game.raise_to(Decimal("0.705"))
    with pytest.raises(MoveError, match=r"write 1000 or 1\.00$"):
        game.act("raise 1.000")
    with pytest.raises(ArgumentError, match="float"):
        game.raise_to(0.7)
    game.raise_to(1), game.fold()
    assert game.stacks == (Decimal("2.85"), Decimal("2.65"))


@pytest.mark.parametrize(
    ("options", "argument"),
    [
        ({}, "blinds"),
        ({"blinds": (2, 1)}, "blinds"),
        ({"blinds": (0, 0, 4)}, "blinds"),
        ({"blinds": "1/2"}, "blinds"),
        ({"blinds": (0.5, 1)}, "blinds"),
        ({"blinds": (1, 2), "limit": "spread"}, "limit"),
        ({"blinds": (1, 2), "ante": -1}, "ante"),
        ({"blinds": (1, 2), "big_bet": 1}, "big_bet"),
        ({"blinds": (1, 2), "cap": 0}, "cap"),
        ({"ante": 1, "big_blind_ante": 2}, "big_blind_ante"),
        ({"bring_in": 2, "small_bet": 2}, "bring_in"),
    ],
)
def test_stakes_that_make_no_sense_are_refused(options, argument):
    with pytest.raises(ArgumentError) as refusal:
        Stakes(**options)
    assert refusal.value.argument == argument
    assert len({refusal.value.explain(lang) for lang in ("en", "es", "fr")}) == 3


def test_stakes_are_named_as_a_card_room_would():
    stud = Stakes(limit="Fixed limit", ante=1, bring_in=2, small_bet=5)
    assert (stud.explain(), stud.big_blind) == ("fixed limit 5/10, ante 1, bring-in 2", 5)
    assert Stakes((1, 2, 4), "pl").explain("fr") == "pot limit, blindes 1/2/4"


@pytest.mark.parametrize("moves", ["raise 20", "call, raise 20"])
def test_completing_the_bring_in_is_a_bet_of_its_whole_amount(moves):
    stakes = Stakes(ante=1, bring_in=2, small_bet=5)
    assert after(moves, [DEEP] * 3, stakes, variant="stud").turn.min_raise_to == 40
