"""The course of a hand: the deal, stud's order, draws, the showdown, and moves as people type them."""

from collections import Counter

import pytest

from poker_domain import (
    ArgumentError,
    CardCountError,
    Game,
    ImpossibleDealError,
    MoveError,
    RepeatedCardError,
    Stakes,
    parse_cards,
)

STAKES = Stakes(blinds=(1, 2))
STUD = Stakes(limit="fixed-limit", ante=1, bring_in=2, small_bet=5)
NAMES = ["Ana", "Bo", "Cy"]


def play(game, moves):
    return [event for move in moves.split(", ") for event in game.act(move)]


def said(events, *kinds):
    return [event.explain() for event in events if not kinds or event.kind in kinds]


def check_down(game):
    while game.turn and game.turn.kind != "show":
        game.act("call" if game.turn.is_betting else "stand pat")


def test_a_hand_is_told_event_by_event():
    game = Game([200, 50, 200], STAKES, names=NAMES, hands=["AsAd", "KhKd", "7c2h"], board="2c 7d 9h Js 9s")  # fmt: skip
    play(game, "fold, raise 6, call, all in, call")
    assert said(game.events) == [
        "Ana posts the small blind of 1",
        "Bo posts the big blind of 2",
        "Preflop: each player gets 2 cards face down",
        "Cy folds",
        "Ana raises to 6",
        "Bo calls 4",
        "Flop: 2c 7d 9h",
        "Ana bets 194, and is all in",
        "Bo calls 44, and is all in",
        "Ana takes back 150, uncalled",
        "Ana shows As Ad",
        "Bo shows Kh Kd",
        "Turn: Js",
        "River: 9s",
        "Pot of 100. Between Ana and Bo. Ana wins with two pair, aces and nines, against two pair, kings and nines",
    ]
    assert (game.stacks, game.result.payouts, game.turn) == ((250, 0, 200), (100, 0, 0), None)
    assert repr(game) == "<Game of holdem: over>"


def test_a_seeded_hand_stays_the_same_in_every_release():
    game = Game([9, 9], STAKES, seed=7)
    check_down(game)
    assert [*game.view(0).cards, *game.view(1).cards, *game.board] == list(
        parse_cards("Jh8s3cJcKsKd2c2hAd")
    )


@pytest.mark.real_chance
def test_hands_differ_without_a_seed_and_between_seeds():
    deals = [Game([9] * 6, STAKES, "stud", seed).view().hands for seed in (None, None, 1, -1, 1)]
    assert len(set(deals)) == 4


def test_every_card_is_equally_likely_in_every_place():
    hands = [Game([9, 9], STAKES, seed=seed).view(1).cards for seed in range(5200)]
    for place in zip(*hands, strict=True):
        assert 20 < sum((count - 100) ** 2 / 100 for count in Counter(place).values()) < 95


def test_the_last_to_bet_shows_first_and_a_beaten_hand_is_mucked():
    game = Game([99] * 3, STAKES, names=NAMES, hands=["AsAd", "KhKd", "QcQh"], board="2c 7d 9h Js 3s")  # fmt: skip
    events = play(game, "call, call" + ", check" * 8 + ", bet 2, call, call")
    assert said(events, "show", "muck") == ["Bo shows Kh Kd", "Cy mucks", "Ana shows As Ad"]
    assert game.result.hands[2] is game.view(0).hands[2][0] is None


def test_a_hand_that_can_take_only_the_low_is_shown():
    hands = ["KhKdQcQd", "As2d4c9d", "Ah3h9cTc"]
    game = Game([99] * 3, STAKES, "plo8", hands=hands, board="Ks 8d 5c 6h Td")
    check_down(game)
    assert [event.kind for event in game.events[-4:-1]] == ["show", "show", "muck"]


def test_a_winner_without_a_showdown_shows_nothing():
    game = Game([99] * 2, STAKES, seed=1)
    game.fold()
    assert game.view().hands == ((None, None), ())
    assert game.view().explain().endswith("Pot of 2. Player 1 takes it uncontested")


def test_running_it_twice_deals_the_rest_of_the_board_again():
    game = Game([50, 50], STAKES, runs=2, hands=["AsAd", "KhKd"], board="2c 7d 9h  Js 3s  Ks 4s")
    events = play(game, "call, check, all in, call")
    assert said(events, "street")[1:] == [
        "Board 1. Turn: Js", "Board 1. River: 3s", "Board 2. Turn: Ks", "Board 2. River: 4s",
    ]  # fmt: skip
    assert game.stacks == (50, 50)


def test_without_an_all_in_the_board_is_run_once():
    game = Game([50, 50], STAKES, runs=2, seed=1)
    check_down(game)
    assert len(game.view().boards) == 1


@pytest.mark.parametrize(
    ("variant", "wild", "doors", "seat"),
    [("stud", None, "3s 2h Ad", 1), ("stud", None, "2s 2h 2c", 2), ("razz", None, "Kh As Ks", 2),
     ("stud-hi-lo", None, "Ac 9s 4h", 2), ("stud", "2", "2c 9s Kh", 1)],
)  # fmt: skip
def test_the_worst_card_brings_it_in_with_suits_breaking_a_tie(variant, wild, doors, seat):
    hands = [f"?? ?? {door}" for door in doors.split()]
    game = Game([99] * 3, STUD, variant, wild=wild, hands=hands)
    assert game.turn[:5] == (seat, 2, 5, 5, "bring_in")


def test_the_bring_in_is_completed_and_has_no_option():
    game = Game([99] * 3, STUD, "stud", names=NAMES, hands=["????2c", "????9s", "????Kh"])
    assert game.turn.explain() == "Ana to act: bring in 2 or raise to 5"
    called = game.copy()
    assert said(play(game, "bring in, complete, raise")) == [
        "Ana brings it in for 2", "Bo completes to 5", "Cy raises to 10",
    ]  # fmt: skip
    play(called, "call, call, call")
    assert called.view().street == "fourth-street"


def test_folding_does_not_escape_the_bring_in():
    game = Game([99] * 3, STUD, "stud", hands=["????2c", "????9s", "????Kh"])
    assert [event.kind for event in game.fold()] == ["bring_in", "fold"]


def test_when_the_worst_card_is_all_in_the_next_seat_pays_the_bring_in_or_folds():
    game = Game([1, 99, 99], STUD, "stud", hands=["????2c", "????9s", "????Kh"])
    assert game.turn[:5] == (1, 2, 5, 5, "raise")
    assert [event.kind for event in game.fold()] == ["fold"]


@pytest.mark.parametrize(
    ("variant", "wild", "showing", "seat"),
    [("stud", None, "AsKs 2c2d QhJh", 1), ("stud", None, "9c4d AsKs AhKh", 1), ("razz", None, "AsAh KdQd 8c7c", 2),
     ("stud", "3", "AsKs 2c2d Qh3h", 2), ("stud", "3", "AsAh 3c3d Qh3h", 0)],
)  # fmt: skip
def test_the_best_cards_showing_open_the_later_streets(variant, wild, showing, seat):
    game = Game([99] * 3, STUD, variant, wild=wild, hands=[f"????{up}" for up in showing.split()])
    play(game, "call, call, call")
    assert game.turn.seat == seat


def test_a_view_of_stud_has_the_up_cards_in_their_places():
    game = Game([99] * 2, STUD, "stud", hands=["2c3c4c5c6c7c8c", "2d3d4d5d6d7d8d"])
    play(game, "call, call" + ", check" * 6)
    assert game.view(0).hands[1] == parse_cards("?? ?? 4d 5d 6d 7d ??")


def test_eight_players_in_stud_share_their_last_card():
    game = Game([99] * 8, STUD, "stud", seed=1)
    check_down(game)
    assert (len(game.board), len(game.view(0).cards)) == (1, 6)
    assert said(game.events, "common_card") == [
        f"Seventh street: the deck has run short, so everyone shares {game.board[0]}"
    ]


def test_a_draw_replaces_the_discards_and_tells_only_how_many():
    game = Game([99] * 2, STAKES, "draw", names=NAMES[:2], hands=["As Ad 7c 2d 9h Ah Ac", None])
    play(game, "call, check")
    assert game.turn.explain().startswith("Ana to act: stand pat, or discard up to 5 cards")
    for wrong in ("discard Ks", "discard 7c 7c", "discard", "call", "fold"):
        with pytest.raises(MoveError):
            game.act(wrong)
    assert said(play(game, "discard 7c 2d, stand pat")) == ["Ana draws 2 cards", "Bo stands pat"]
    view = game.view(0)
    assert (view.cards, view.discarded) == (parse_cards("As Ad 9h Ah Ac"), parse_cards("7c 2d"))


def test_when_the_deck_runs_out_the_discards_are_reshuffled_but_never_ones_own():
    for seed in range(20):
        game = Game([99] * 9, STAKES, "triple-draw", seed)
        while turn := game.turn:
            held = game.view(turn.seat).cards
            game.call() if turn.is_betting else game.discard(held)
            assert turn.is_betting or not set(held) & set(game.view(turn.seat).cards)
        assert "reshuffle" in [event.kind for event in game.events]


def test_players_who_are_all_in_still_draw_before_they_show():
    game = Game([10, 10], STAKES, "badugi", seed=1)
    play(game, "all in, call" + ", stand pat" * 5)
    assert (game.turn.kind, said(game.events, "show")) == ("draw", [])
    assert len(said(game.discard(), "show")) == 2


@pytest.mark.parametrize(("variant", "board"), [("pineapple", 0), ("crazy-pineapple", 3)])
def test_in_pineapple_each_player_must_discard_one_card(variant, board):
    game = Game([99] * 2, STAKES, variant, hands=["As Ad 7c", "Kh Kd 2c"])
    while game.turn.is_betting:
        game.call()
    assert (len(game.board), game.turn.kind, game.turn.discards) == (board, "discard", 1)
    for wrong in ("", "As Ad"):
        with pytest.raises(MoveError, match="discard 1 card"):
            game.discard(wrong)
    play(game, "discard 7c, discard 2c")
    assert (game.view(0).cards, len(game.board) > board) == (parse_cards("As Ad"), True)


def test_an_unknown_hand_is_named_or_mucked_at_the_showdown():
    game = Game([99] * 3, STAKES, hands=["AsAd", "????", "Qh??"], board="2c 7d 9h Js 3s")
    check_down(game)
    assert game.turn.explain().startswith("Player 2 to act: muck, or show the cards")
    for wrong in ("Kh", "Kh Kh", "Kh As", "Kh 2c"):
        with pytest.raises(MoveError):
            game.show(wrong)
    play(game, "show 9s 9d, muck")
    assert game.stacks == (97, 103, 97)


def test_a_discard_may_name_a_card_that_was_unknown():
    game = Game([99] * 2, STAKES, "draw", hands=["?? ?? ?? ?? ?? ?? ??", None], seed=1)
    play(game, "call, check")
    unseen = next(card for card in game.variant.deck if card not in game.view(1).cards)
    assert game.discard([unseen, "??"])[0].face_down == 2
    assert game.view(0).discarded == (unseen,)


def test_cards_that_are_given_for_draws_must_leave_enough_for_the_others():
    with pytest.raises(ImpossibleDealError, match="too few cards"):
        Game([99] * 4, STAKES, "triple-draw", hands=[range(20), range(20, 40), range(40, 51), None])
    game = Game([99] * 3, STAKES, "triple-draw", hands=[range(20), range(20, 40), range(40, 45)])
    play(game, "call, call, check, stand pat, stand pat")
    game.discard(game.view(2).cards)
    play(game, "check, check, check, stand pat, stand pat")
    assert game.discard(game.view(2).cards)[0].kind == "reshuffle"


@pytest.mark.parametrize(
    ("typed", "kind", "total"),
    [
        ("FOLD", "fold", 0), ("me retiro", "fold", 0), ("je me couche", "fold", 0),
        ("c", "call", 2), ("call 1", "call", 2), ("Igualo", "call", 2), (" je suis. ", "call", 2),
        ("raise to 6", "raise", 6), ("bet 6", "raise", 6), ("subir a 6", "raise", 6), ("relancer à 6", "raise", 6),
        ("raise min", "raise", 4), ("pot", "raise", 6), ("subir bote", "raise", 6),
        ("raise 12,000", "raise", 12_000), ("subo 12 000", "raise", 12_000), ("relance 12\u00a0000", "raise", 12_000),
        ("raise 12,000.00", "raise", 12_000), ("All-in!", "raise", 50_000), ("tapis", "raise", 50_000), ("todo", "raise", 50_000),
    ],
)  # fmt: skip
def test_a_move_is_read_in_any_of_the_languages(typed, kind, total):
    first = Game([50_000] * 2, STAKES).act(typed)[0]
    assert (first.kind, first.total) == (kind, total)


@pytest.mark.parametrize("lang", ["en", "es", "fr"])
def test_each_choice_that_a_turn_lists_can_be_typed_as_it_stands(lang):
    game = Game([99] * 2, STUD, "stud", seed=1)
    for _ in range(4):
        listed = game.turn.explain_choices(lang)
        for joint in (" or ", " o ", " ou "):
            listed = listed.replace(joint, ", ")
        assert all(game.copy().act(choice) for choice in listed.split(", "))
        game.call()


@pytest.mark.parametrize("typed", ["", "pass", "fold 5", "raise by 6", "raise -6", "call me", 6, None, "c" * 999])  # fmt: skip
def test_anything_else_is_not_a_move(typed):
    with pytest.raises(MoveError):
        Game([99] * 2, STAKES).act(typed)


def test_a_view_offers_raises_as_shares_of_the_pot():
    game = Game([20] * 3, STAKES)
    assert [game.view().pot_raise_to(share) for share in (0, 0.5, 1, 9)] == [4, 5, 7, 20]
    play(game, "all in")
    assert game.view().pot_raise_to() is None


@pytest.mark.parametrize(
    ("stacks", "options", "kind", "where"),
    [
        ([99], {}, ArgumentError, ("stacks", None)),
        ([99, 0], {}, ArgumentError, ("stacks", 1)),
        ([99, 9.5], {}, ArgumentError, ("stacks", 1)),
        ([99] * 24, {}, ImpossibleDealError, ("stacks", None)),
        ([99] * 9, {"variant": "razz"}, ImpossibleDealError, ("stacks", None)),
        ([99] * 10, {"variant": "draw"}, ImpossibleDealError, ("stacks", None)),
        ([99] * 2, {"stakes": (1, 2)}, ArgumentError, ("stakes", None)),
        ([99] * 2, {"stakes": STUD}, ArgumentError, ("stakes", None)),
        ([99] * 2, {"runs": 0}, ArgumentError, ("runs", None)),
        ([99] * 2, {"hands": ["AsKs"]}, ArgumentError, ("hands", None)),
        ([99] * 2, {"hands": ["AsKs", "AsQd"]}, RepeatedCardError, ("hands", 1)),
        ([99] * 2, {"hands": ["AsKsQs", None]}, CardCountError, ("hands", 0)),
        ([99] * 2, {"board": "2c3c4c5c6c7c"}, CardCountError, ("board", None)),
    ],
)
def test_a_game_that_cannot_be_dealt_is_refused(stacks, options, kind, where):
    with pytest.raises(kind) as refusal:
        Game(stacks, **{"stakes": STAKES} | options)
    assert (refusal.value.argument, refusal.value.item) == where
    assert len({refusal.value.explain(lang) for lang in ("en", "es", "fr")}) == 3


@pytest.mark.parametrize("share", [None, "half", -1, float("nan"), float("inf"), 1j, [1]])
def test_a_share_of_the_pot_is_a_number_from_zero_up(share):
    with pytest.raises(ArgumentError, match="not a share of the pot"):
        Game([20, 20], STAKES).view().pot_raise_to(share)


@pytest.mark.parametrize("typed", ["complete to 5", "completar a 5", "compléter à 5"])
def test_the_bring_in_is_completed_in_any_of_the_languages(typed):
    assert Game([50, 50], STUD, "stud").act(typed)[0].kind == "complete"


def test_all_in_hands_in_pineapple_are_shown_before_the_flop_is_dealt():
    game = Game([20, 20], STAKES, "pineapple", hands=["As Ks 2c", "Qh Qd 3c"])
    events = play(game, "all in, call, discard 2c, discard 3c")
    assert [event.kind for event in events][2:7] == ["discard", "discard", "show", "show", "street"]


@pytest.mark.parametrize("sizes", [[6] * 8, [7] * 7 + [0], [7] * 4 + [6] * 4])
@pytest.mark.parametrize("folds", [0, 1, 2])
def test_cards_that_are_given_in_stud_but_never_dealt_do_not_empty_the_deck(sizes, folds):
    deck = iter([rank + suit for rank in "23456789TJQKA" for suit in "cdhs"])
    hands = [" ".join([next(deck) for _ in range(size)]) for size in sizes]
    game = Game([99] * 8, STUD, "stud", seed=1, hands=hands)
    play(game, ", ".join(["call"] + ["fold"] * folds))
    while game.turn:
        game.call()
    dealt = [card for seat in range(8) for card in game.view(seat).dealt] + list(game.board)
    assert len(dealt) == len(set(dealt)) == [49, 52, 48][folds]
    assert sum(game.stacks) == 8 * 99
