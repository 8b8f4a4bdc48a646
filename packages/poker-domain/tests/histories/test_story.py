import json
import pickle
from itertools import islice

import pytest

from poker_domain import (
    ArgumentError,
    Game,
    History,
    Stakes,
    Variant,
    equity,
    hint,
    odds_by_street,
    review,
    sample_histories,
)


def test_a_hand_tells_its_action_equities_pot_odds_and_verdict(read, cracked):
    lines = read(cracked()).explain().split("\n")
    assert lines[:2] == [
        "PokerStars · Hand 1 · 2024-03-01 20:00:00 ET · Texas hold'em, no limit, blinds 1.00/2.00 (USD)",
        "  Ana: stack 100.00, As Ah",
    ]
    assert lines[lines.index("Turn: 3s (pot 40.00)") + 1 :] == [
        "  Ana bets 80.00, and is all in",
        "  Bo calls 80.00, and is all in (pot odds: needs 40.40% after the rake, has 4.55% against the cards shown later)",
        "  Equity: Ana 95.45%, Bo 4.55%",
        "River: Kd (pot 200.00)",
        "  Equity: Ana 0%, Bo 100%",
        "  Ana shows As Ah",
        "  Bo shows Ks Kh",
        "  Bo collects 198.00",
        "Pot of 198.00. Between Ana and Bo. Bo wins with three of a kind, kings, against a pair of aces",
        "The house takes a rake of 2.00",
        "Result: Ana -100.00 and Bo +98.00",
        "Expected from the all-in (turn): Ana +89.00 and Bo -91.00",
    ]


def test_each_frame_has_the_table_and_the_equities_of_that_moment(read, cracked):
    frames = read(cracked()).frames
    assert all(sum(frame.stacks) + frame.pot == 300 for frame in frames[:-1])
    assert (frames[0].hands, frames[-1].stacks, frames[-1].pot) == (((),) * 3, (0, 198, 100), 0)
    flop = next(frame for frame in frames if frame.street == "flop")
    odds = equity(["As Ah", "Ks Kh"], "2c 7d 9h")
    assert flop.equities == (*(player.equity for player in odds.players), None)
    assert (flop.folded, flop.all_known, flop.exact) == ((False, False, True), True, True)


def test_an_equity_says_whose_cards_it_counts(read, steal):
    hand = read(steal())
    [line] = [line for line in hand.explain().split("\n") if "Equity" in line]
    assert line.endswith("counting random cards for Bo, leaving out Ana, who gave up unseen")
    assert hand.frames[2].equities == (None, None, pytest.approx(0.653, abs=0.01))


def test_those_who_fold_count_only_where_their_cards_are_known():
    hands = ["As Ah", "Ks Kh", "Qd Jd", "9c 8c", "5d 5h", "7h 6h"]
    game = Game([100] * 6, Stakes((1, 2)), hands=hands, board="2c 7d 9h 3s Td")
    for move in "fold", "fold", "fold", "fold", "all in", "call":
        game.act(move)
    everyone, seen = History.from_game(game).frames[2], History.from_view(game.view(0)).frames[2]
    assert everyone.equities[0] == pytest.approx(equity(hands).players[0].equity, abs=0.01)
    assert seen.equities[0] == pytest.approx(0.8264, abs=0.01)
    assert (everyone.left_out, seen.left_out) == ((), (2, 3, 4, 5))
    assert "folded unseen is left out" in odds_by_street(game.view(2)).explain()


def test_a_hand_that_is_mucked_unseen_stays_beaten():
    hands = ["8s Td", "2c 3d", "4c 7d"]
    game = Game([60] * 3, Stakes((1, 2)), hands=hands, board="6h 5s 7s Jd 4d")
    while game.turn:
        game.call()
    hand = History.from_view(game.view(2))
    river = [frame for frame in hand.frames if frame.street == "river"]
    assert {(frame.equities, frame.left_out) for frame in river} == {((1, None, 0), (1,))}
    assert "Player 3 0%, leaving out Player 2, who gave up unseen" in hand.explain()


@pytest.mark.parametrize("variant", ["holdem", "omaha-hi-lo", "stud", "deuce-to-seven"])
def test_the_story_and_the_odds_by_street_agree(played, variant):
    compared = 0
    for seed in range(5):
        view = played(seed, variant, runs=1 + seed % 2)[0].view(0)
        told = [frame for frame in History.from_view(view).frames if frame.gives_street_equity]
        for odds in odds_by_street(view).streets:
            same = [f for f in told if (f.street, f.boards[-1]) == (odds.street, odds.board)]
            for seat, share in enumerate(same[0].equities if same else ()):
                compared += share is not None
                assert share in (None, odds.equities[seat])
    assert compared > 3


def all_in(stacks, hands, variant="holdem", **options):
    game = Game(stacks, Stakes((1, 2), limit="no-limit", bring_in=0), variant, 1, hands=hands, **options)  # fmt: skip
    while game.turn:
        game.act("all in" if game.turn.is_betting else f"discard {game.view(game.turn.seat).cards[0]}")  # fmt: skip
    return game


def test_a_call_for_a_side_pot_has_its_share_of_all_that_it_can_win():
    hands = ["Qs Qh", "Ks Kh", "As Ah"]
    main, side = equity(hands).players[1], equity(hands[:2], dead=hands[2]).players[1]
    hand = History.from_game(all_in([200, 200, 10], hands))
    [call] = [frame.call for frame in hand.frames if frame.event.kind == "call"]
    assert call.needed == pytest.approx(198 / 410)
    assert call.equity == pytest.approx((30 * main.equity + 380 * side.equity) / 410, abs=0.02)
    assert "Equity, each in the pots that they can win: " in hand.explain()


@pytest.mark.parametrize("variant", ["holdem", "omaha-hi-lo", "stud", "short-deck"])
def test_an_all_in_has_one_figure_at_the_table_in_the_replay_and_in_the_review(variant):
    game = all_in([50, 120, 300, 20], None, variant)
    at_the_table = odds_by_street(game.view()).streets[0]
    assert at_the_table.has_side_pots
    for seat in range(4):
        hand, rows = History.from_view(game.view(seat)), []
        review([hand], on_hand=rows.append)
        told = next(frame for frame in hand.frames if frame.gives_street_equity)
        assert told.equities == at_the_table.equities
        assert rows[0].all_in_equity == pytest.approx(told.equities[seat], abs=1e-12)


def test_a_raise_over_an_all_in_is_priced_as_a_call_against_those_who_are_in():
    hands, board = ["Qs Qh", "Ks Kh", "As Ah"], "2c 7d 9h"
    game = Game([10, 200, 200], Stakes((1, 2)), hands=hands, board=board, seed=1)
    for move in "call", "call", "check", "all in", "raise 50", "fold":
        game.act(move)
    [frame] = [frame for frame in History.from_game(game).frames if frame.event.kind == "raise"]
    assert frame.pot_odds == 8 / 22
    assert frame.call.equity == equity(hands[:2], board).players[1].equity
    assert frame.explain().endswith(
        "(pot odds of calling 8: needs 36.36%, has 91.62% against the cards shown later, if nobody else calls)"
    )


def test_a_hint_weighs_the_side_pot():
    game = Game([200, 200, 4], Stakes((1, 2)), hands=[None, "Ks Kh", None], seed=1)
    game.act("all in"), game.act("all in")
    assert hint(game.view(1)).equity == pytest.approx((12 * 0.689 + 392 * 0.824) / 404, abs=0.03)


def test_a_seat_that_cashed_out_is_not_said_to_take_the_pot(read, stars):
    play = "Ana: posts small blind $1; Bo: posts big blind $2; Cy: folds; Ana: raises $98 to $100; Bo: calls $98"
    play += (
        "; *** FLOP *** [2c 7d 9h]; *** TURN *** [2c 7d 9h] [3s]; *** RIVER *** [2c 7d 9h 3s] [Jd]"
    )
    play += "; Ana: shows [As Kh]; Bo: shows [Ad Kc]; Bo collected $99 from pot; Ana cashed out the hand for $97.50"
    lines = read(stars(play, "Total pot $200 | Rake $2")).explain_verdict().split("\n")
    assert lines[0] == "Ana cashed out for 97.50, in place of any share of the pot"
    assert "Split pot" in lines[1]
    assert "Ana takes" not in lines[1]


def test_the_verdict_gives_odd_chips_and_the_rake_as_the_record_does(read, stars):
    def verdict(cards, paid, rake):
        play = (
            "Ana: posts small blind $1; Bo: posts big blind $2; Cy: raises $8 to $10; Ana: raises $90 to $100; "
            "Bo: calls $98; *** FLOP *** [2c 7d 9h]; *** TURN *** [2c 7d 9h] [3s]; *** RIVER *** [2c 7d 9h 3s] [Jd]; "
            f"Ana: shows [As Kh]; Bo: shows [Ad Kc]; Cy: shows [{cards}]; "
        )  # fmt: skip
        play += "; ".join([f"{name} collected ${won} from pot" for name, won in paid.items()])
        stacks = {"Ana": "$100", "Bo": "$100", "Cy": "$10"}
        return read(stars(play, f"Total pot $210 | Rake ${rake}", stacks)).explain_verdict()

    main, side, _ = verdict("Qs Qh", {"Cy": 27, "Ana": 90, "Bo": 90}, 3).split("\n")
    assert main.startswith("Main pot of 27.00")
    assert side.endswith("Ana takes 90.00 and Bo takes 90.00")
    assert "Ana takes 14.99 and Bo takes 15.01" in verdict("4s 5h", {"Ana": 104.99, "Bo": 105.01}, 0)  # fmt: skip
    assert "Ana takes 90.00" in verdict("Qs Qh", {"Cy": 30, "Ana": 80, "Bo": 100}, 0)  # A finding.


def test_a_sampled_expectation_is_told_with_its_error(read, cracked):
    game = Game([200, 200], Stakes(ante=199, bring_in=1, small_bet=2), "stud", seed=1)
    game.call(), game.call()
    hand = History.from_game(game)
    equity = float(hand.expected_net[0] + 200) / 400
    assert 0 < hand.expected_std_error <= 400 * (equity * (1 - equity) / 100) ** 0.5
    assert f"random deals (± {hand.expected_std_error:.2f}): " in hand.explain()
    assert read(cracked()).expected_std_error == 0


def test_a_title_gives_an_unusual_number_of_cards():
    game = Game([9, 9], Stakes((1, 2)), Variant.named("omaha").with_hand_size(6), seed=1)
    game.fold()
    assert History.from_game(game).title().startswith("Omaha with 6 cards, ")


def test_a_short_call_has_odds_only_on_what_it_can_win():
    game = Game([100, 100, 10], Stakes((1, 2)), seed=1)
    game.call(), game.raise_to(100), game.fold(), game.call()
    calls = [frame.pot_odds for frame in History.from_game(game).frames if frame.pot_odds]
    assert calls == [2 / 5, 8 / 22]


def test_a_history_is_frozen_picklable_and_json(read, cracked):
    hand = read(cracked())
    assert pickle.loads(pickle.dumps(hand)) == hand
    found = json.loads(json.dumps(hand.to_dict()))
    assert (found["net"], found["hero"]) == (["-100.00", "98.00", "0.00"], 0)
    assert found["frames"][-1]["event"]["kind"] == "collect"
    with pytest.raises(AttributeError):
        hand.net = ()


def test_a_name_cannot_command_a_terminal(read, steal):
    hand = read(steal(hero="\x1b[2J<b>{0}"))
    assert hand.names[2] == "\x1b[2J<b>{0}"
    assert "\x1b" not in hand.explain()
    assert "\N{REPLACEMENT CHARACTER}[2J<b>{0} raises" in hand.explain()


def test_the_sample_gives_a_chance_of_every_statistic():
    [totals] = review(sample_histories()).totals
    assert "no chance" not in totals.explain()


def test_the_sample_is_seen_from_one_seat_as_the_button_moves():
    hands = list(islice(sample_histories(), 3))
    assert [(hand.id, hand.hero, hand.names[hand.hero]) for hand in hands] == [("1", 5, "Ada"), ("2", 4, "Ada"), ("3", 3, "Ada")]  # fmt: skip


def test_a_viewer_must_be_in_the_hand(read, steal):
    with pytest.raises(ArgumentError, match=r"'Zed' is not among the players.*Ana, Bo, Cy"):
        read(steal()).to_phh("Zed")
