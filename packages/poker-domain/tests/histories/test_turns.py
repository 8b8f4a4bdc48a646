from dataclasses import replace
from decimal import Decimal

import pytest

from poker_domain import VARIANTS, Game, History, Stakes, odds_by_street, parse_cards
from poker_domain.histories import phh

BLINDS = "Ana: posts small blind $1; Bo: posts big blind $2"


def assert_turns_replay(game, hand, again):
    """Each view is the one that a second game with the same deal gives, and each move suits it."""
    for view, move in hand.turns():
        assert view == again.view(again.turn.seat)
        again.act(move)
    assert again.events == game.events


@pytest.mark.parametrize("limit", ["no-limit", "pot-limit", "fixed-limit"])
@pytest.mark.parametrize("variant", VARIANTS)
def test_the_turns_are_the_views_that_the_game_gave(played, variant, limit):
    for seed in range(20):
        options = {"runs": 1 + seed % 2, "dead_small_blind": seed % 5 == 0}
        game, stacks = played(seed, variant, limit, **options)
        again = Game(stacks, game.stakes, variant, seed, **options)
        assert_turns_replay(game, History.from_game(game), again)


@pytest.mark.parametrize(
    ("variant", "seats", "stakes", "event"),
    [
        ("triple-draw", 8, Stakes((1, 2)), "reshuffle"),
        ("stud", 8, Stakes(ante=1, bring_in=1, small_bet=2), "common_card"),
        ("holdem", 2, Stakes((Decimal("0.125"), Decimal("1.5"))), "raise"),
    ],
)
def test_a_short_deck_and_fine_amounts_come_through(variant, seats, stakes, event):
    game, again = (Game([100] * seats, stakes, variant, seed=1) for _ in range(2))
    game.act("raise min")
    while turn := game.turn:
        game.call() if turn.is_betting else game.discard(game.view(turn.seat).cards[:4])
    assert event in [each.kind for each in game.events]
    assert_turns_replay(game, History.from_game(game), again)


def test_folding_in_place_of_the_bring_in_is_one_turn():
    game, again = (Game([9, 9], Stakes(bring_in=1), "stud", seed=1) for _ in range(2))
    game.fold()
    hand = History.from_game(game)
    assert [move for _, move in hand.turns()] == ["fold"]
    assert_turns_replay(game, hand, again)


@pytest.mark.parametrize(
    ("variant", "seats", "stakes"),
    [("triple-draw", 8, Stakes((1, 2))), ("stud", 3, Stakes(bring_in=1))],
)
def test_each_turn_has_one_frame_despite_a_reshuffle_or_a_fold_that_brings_in(
    variant, seats, stakes
):
    game = Game([100] * seats, stakes, variant, seed=1)
    game.fold()
    while turn := game.turn:
        game.call() if turn.is_betting else game.discard(game.view(turn.seat).cards[:4])
    hand = History.from_view(game.view(None))
    framed = [(frame.turn, frame.event.seat) for frame in hand.frames if frame.turn is not None]
    assert framed == list(enumerate(view.seat for view, _ in hand.turns()))


@pytest.mark.parametrize("code", phh.VARIANTS)
def test_the_turns_survive_phh(read, played, code):
    for seed in range(10):
        hand = History.from_game(played(seed, *phh.VARIANTS[code], 400, 500)[0])
        pairs = zip(read(hand.to_phh()).turns(), hand.turns(), strict=True)
        for (view, move), (before, move_before) in pairs:
            # PHH has no straddle that nobody posted, and it takes a big blind's ante first.
            assert replace(view, stakes=before.stakes, events=before.events) == before
            assert (move, len(view.events)) == (move_before, len(before.events))


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_view_holds_no_card_that_its_seat_had_not_seen(played, variant):
    for seed in range(10):
        game, _ = played(seed, variant)
        told = History.from_view(game.view(0)).turns()
        for (view, _), (whole, _) in zip(told, History.from_game(game).turns(), strict=True):
            assert view.seat or view == whole
            assert (view.turn, view.events) == (whole.turn, whole.events)
            assert set(view.dealt) <= set(whole.dealt)
            for hand, seen in zip(view.hands, whole.hands, strict=True):
                assert {*hand, None} <= {*seen, None}


def test_a_sites_hand_gives_each_seat_its_own_cards_and_no_others(read, cracked):
    turns = list(read(cracked()).turns())
    moves = "fold, raise to 6.00, raise to 20.00, call, check, check, bet 80.00, call"
    assert [move for _, move in turns] == moves.split(", ")
    view = turns[-1][0]
    assert view.hands == ((None, None), parse_cards("Ks Kh"), ())
    assert (view.board, view.turn.call, view.pot) == (parse_cards("2c 7d 9h 3s"), 80, 120)


def test_one_card_that_is_shown_does_not_turn_up_the_other(read, cracked):
    text = cracked().replace("Ana: checks", "Ana: shows [As]\nAna: checks")
    assert list(read(text).turns())[-1][0].hands[0] == (None, None)


def test_the_later_bets_of_a_limit_game_are_big_bets(read, stars):
    play = f"{BLINDS}; Ana: calls $1; Bo: checks; *** FLOP *** [2c 7d 9h]; Bo: checks; Ana: checks"
    play += "; *** TURN *** [3s]; Bo: checks; Ana: checks; *** RIVER *** [Kd]; Bo: bets $4"
    play += "; Ana: folds; Bo collected $4 from pot"
    stacks, game = {"Bo": "$100", "Ana": "$100"}, "Hold'em Limit ($2/$4 USD)"
    turns = read(stars(play, "Total pot $4 | Rake $0", stacks, game)).turns()
    assert [view.turn.min_raise_to for view, _ in turns] == [4, 4, 2, 2, 4, 4, 4, 8]


def test_a_fold_out_of_turn_is_a_turn_in_its_place(read, steal):
    text = steal().replace("Ana: folds\n", "").replace("Cy: raises", "Ana: folds\nCy: raises")
    assert list(read(text).turns()) == list(read(steal()).turns())


@pytest.mark.parametrize(
    "stakes",
    [
        Stakes((1, 2, 4)), Stakes((1, 2), big_blind_ante=2), Stakes((1, 2), small_bet=5),
        Stakes((1, 2), "fixed-limit", cap=3), Stakes((1, 2), "fixed-limit", cap=None),
    ],
)  # fmt: skip
def test_a_history_keeps_its_stakes(read, stakes):
    game = Game([100] * 4, stakes)
    while game.turn:
        game.fold()
    hand = History.from_game(game)
    assert hand.stakes == read(hand.to_phh()).stakes == stakes


def test_a_sites_straddle_and_big_blind_ante_are_among_the_stakes(read, stars):
    play = f"Bo: posts the ante $2; {BLINDS}; Cy: posts straddle $4; Ana: folds; Bo: folds"
    stakes = read(stars(f"{play}; Cy collected $7 from pot", "Total pot $7 | Rake $0")).stakes
    assert (stakes.blinds, stakes.ante, stakes.big_blind_ante) == ((1, 2, 4), 0, 2)


def test_a_round_of_five_bets_shows_that_there_was_no_cap(read, stars):
    raises = [f"{('Ana', 'Bo')[at % 2]}: raises $2 to ${4 + 2 * at}" for at in range(4)]
    play = "; ".join([BLINDS, *raises, "Ana: folds", "Bo collected $16 from pot"])
    stacks, game = {"Bo": "$100", "Ana": "$100"}, "Hold'em Limit ($2/$4 USD)"
    hand = read(stars(play, "Total pot $16 | Rake $0", stacks, game))
    assert hand.stakes.cap is None
    assert [view.turn.max_raise_to for view, _ in hand.turns()] == [4, 6, 8, 10, 12]


STUD_UP = "3c4d5h6s"
CHECKS = "'p2 cc', 'p1 cc'"


def stud_in_phh(shown, third_street="'p1 pb', 'p2 cc'"):
    """The first seat holds Qc Qd under 3c 4d 5h 6s, and its last card is the 7d."""
    actions = ["'d dh p1 ????3c', 'd dh p2 AsAhKc'", third_street]
    for first, second in ("4d", "Kd"), ("5h", "9h"), ("6s", "9s"), ("??", "2c"):
        actions += [f"'d dh p1 {first}', 'd dh p2 {second}'", CHECKS]
    actions.append(f"'p2 sm AsAhKcKd9h9s2c', 'p1 sm {shown}'")
    return (
        "variant = 'F7S'\nantes = [1, 1]\nbring_in = 1\nsmall_bet = 2\nbig_bet = 4\n"
        f"starting_stacks = [50, 50]\nactions = [{', '.join(actions)}]"
    )


def first_hand_seen(hand):
    return next(view.hands[0] for view, _ in hand.turns() if view.seat == 0)


@pytest.mark.parametrize(
    ("shown", "third_street", "won"),
    [
        (f"QcQd{STUD_UP}7d", "Qc Qd 3c", 2),
        (f"7d{STUD_UP}QcQd", "?? ?? 3c", 2),
        (f"????{STUD_UP}7d", "?? ?? 3c", -2),
        (f"Qc??{STUD_UP}7d", "Qc ?? 3c", -2),
        ("7d", "?? ?? 3c", -2),
    ],
)
def test_a_shown_card_is_dealt_early_only_if_the_show_is_in_order(read, shown, third_street, won):
    hand = read(stud_in_phh(shown))
    for told in hand, hand.seen_by(1), read(hand.to_phh()):
        assert first_hand_seen(told) == parse_cards(third_street)
        assert (told.net[0], told.findings) == (won, ())
    assert {*hand.hands[0], None} >= set(parse_cards(shown))


def test_an_all_in_has_no_equity_from_cards_that_may_have_come_later(read):
    def all_in(shown):
        text = stud_in_phh(shown, "'p1 cbr 2', 'p2 cc'").replace(f"{CHECKS}, ", "")
        return read(text.replace("[50, 50]", "[3, 50]"))

    assert all_in(f"QcQd{STUD_UP}7d").all_in_street == "third-street"
    assert all_in(f"7d{STUD_UP}QcQd").all_in_street is None


def test_a_hand_shown_during_the_betting_does_not_turn_up_its_later_cards(read):
    hand = read(stud_in_phh(f"QcQd{STUD_UP}7d", "'p1 pb', 'p2 cc', 'p1 sm QcQd3c'"))
    views = [view for view, _ in hand.turns() if view.seat == 1]
    assert "7d" not in repr(views)
    assert "7d" in repr(hand.hands)


@pytest.mark.parametrize(
    ("shown", "third_street"), [(f"QcQd{STUD_UP}7d", "Qc Qd 3c"), (f"7d{STUD_UP}QcQd", "?? ?? 3c")]
)
def test_cards_that_a_game_was_given_as_unknown_keep_their_places(shown, third_street):
    hands = [f"????{STUD_UP}??", "AsAhKcKd9h9s2c"]
    game = Game([50, 50], Stakes(ante=1, bring_in=1, small_bet=2), "stud", hands=hands)
    while game.turn.is_betting:
        game.call()
    game.show(shown)
    for hand in History.from_game(game), History.from_view(game.view(0)):
        assert first_hand_seen(hand) == parse_cards(third_street)
    assert odds_by_street(game.view()).streets[0].hands[0] == parse_cards(third_street)
