"""Each statistic on hands where the easy reading goes wrong, and against a plain twin."""

from collections import Counter
from math import sqrt

import pytest

from poker_domain import Game, History, Rate, Stakes, review
from poker_domain.tracker.seat_facts import EVENTS, STATISTICS, facts_of
from poker_domain.tracker.statistics import IN_ORDER_OF_PLAY

SEATS = ("sb", "bb", "utg", "mp", "co", "btn")
# The cutoff raises, and the button and both blinds call.
RAISED = "fold, fold, raise 6, call, call, call"
STUD = Stakes(ante=1, bring_in=2, small_bet=4)


def hand_of(moves, stakes=None, variant="holdem", seats=SEATS, **stacks):
    """Play these moves, and then call or stand pat to the end. A stack is 100 unless given."""
    game = Game([stacks.get(seat, 100) for seat in seats], stakes or Stakes((1, 2)), variant, 1)
    for move in filter(None, moves.split(", ")):
        game.act(move)
    while game.turn:
        game.act("call" if game.turn.is_betting else "stand pat")
    return History.from_game(game)


def counts(hand, statistic, seats=SEATS):
    """Write each seat that had a chance as "co 1/1"."""
    at = STATISTICS.index(statistic)
    rows = zip(seats, facts_of(hand), strict=False)
    return ", ".join(f"{seat} {f.times[at]}/{f.chances[at]}" for seat, f in rows if f.chances[at])


def seats_with(hand, event):
    rows = zip(SEATS, facts_of(hand), strict=False)
    return " ".join(seat for seat, facts in rows if event in facts.events)


def test_a_walk_gives_the_big_blind_no_chance_of_anything():
    walked = facts_of(hand_of("fold, fold, fold, fold, fold"))[1]
    assert (any(walked.chances), walked.events) == (False, {"won"})


def test_a_blind_that_is_all_in_has_no_choice_but_goes_to_showdown():
    hand = hand_of("fold, fold, fold, raise 6, fold", bb=2)
    assert counts(hand, "vpip") == "sb 0/1, utg 0/1, mp 0/1, co 0/1, btn 1/1"
    assert counts(hand, "fold_to_steal") == "sb 1/1"
    assert counts(hand, "went_to_showdown") == "bb 1/1, btn 1/1"
    assert counts(hand, "continuation_bet") == counts(hand, "aggression") == ""


@pytest.mark.parametrize(
    ("moves", "stacks", "expected"),
    [
        ("raise 6, call, raise 20", {}, "mp 0/1, co 1/1"),
        ("raise 6, call, raise 20", {"mp": 6}, "co 1/1"),  # A call takes all of that stack.
        ("raise 6, all in", {"mp": 7}, "mp 1/1"),  # An all-in for less is a raise too.
        ("all in, fold, fold, fold, fold, call", {"bb": 200}, ""),  # Nobody could call more.
        # The all-in is too short to let the limper raise.
        (
            "call, all in, fold, fold, fold, call, call",
            {"mp": 3},
            "sb 0/1, bb 0/1, co 0/1, btn 0/1",
        ),
    ],
)
def test_a_three_bet_takes_one_raise_and_the_right_to_raise(moves, stacks, expected):
    assert counts(hand_of(moves, **stacks), "three_bet") == expected


@pytest.mark.parametrize(
    ("moves", "stacks", "expected"),
    [
        ("raise 6, call, raise 20, fold, fold, fold, fold, fold", {}, "utg 1/1"),  # Not the caller.
        ("raise 6, raise 20, call, fold, fold, fold, raise 60, all in", {}, "utg 0/1"),
        ("raise 6, raise 20, raise 50, fold, fold, fold, fold, fold", {}, ""),  # A cold four-bet.
        ("all in, raise 30, fold, fold, fold, fold", {"utg": 10}, ""),
        ("call, raise 8, fold, fold, fold, fold, raise 30, fold", {}, "mp 1/1"),
    ],
)
def test_only_the_first_raiser_can_fold_to_a_three_bet(moves, stacks, expected):
    hand = hand_of(moves, **stacks)
    assert counts(hand, "fold_to_three_bet") == expected
    assert seats_with(hand, "faced-three-bet") == expected.partition(" ")[0]


@pytest.mark.parametrize(
    ("moves", "steals", "folds", "first"),
    [
        ("fold, fold, fold, raise 6, fold, call", "co 0/1, btn 1/1", "sb 1/1, bb 0/1", "btn"),
        ("fold, fold, fold, fold, raise 6, fold", "sb 1/1, co 0/1, btn 0/1", "bb 1/1", "sb"),
        ("call, fold, raise 8, fold, fold, fold", "", "", ""),  # A limper.
        ("fold, raise 6, fold, fold, fold, fold", "", "", "mp"),
        ("fold, fold, call, raise 8, fold, fold", "co 0/1", "", ""),
        ("fold, fold, fold, fold, call, raise 8, fold", "sb 0/1, co 0/1, btn 0/1", "", ""),
        ("fold, fold, raise 6, call, fold, fold", "co 1/1", "", "co"),  # A caller between.
        ("fold, fold, raise 6, fold, raise 20, fold, fold", "co 1/1", "sb 0/1", "co"),
    ],
)
def test_a_steal_is_a_late_first_raise_that_the_blinds_face_alone(moves, steals, folds, first):
    hand = hand_of(moves)
    assert (counts(hand, "steal"), counts(hand, "fold_to_steal")) == (steals, folds)
    assert seats_with(hand, "raised-first") == first


def test_a_stack_too_short_to_raise_has_no_chance_to_steal():
    assert counts(hand_of("fold, fold, fold, raise 6", co=2), "steal") == "btn 1/1"


def test_heads_up_the_button_steals_from_the_small_blind():
    seats = ("bb", "sb")
    hand = hand_of("raise 6, fold", seats=seats)
    assert counts(hand, "steal", seats) == "sb 1/1"
    assert counts(hand, "fold_to_steal", seats) == "bb 1/1"


def test_a_straddle_is_neither_a_raise_nor_money_put_in_by_choice():
    stakes = Stakes((1, 2, 4))
    hand = hand_of("fold, fold, raise 12, fold, fold, fold", stakes)
    assert counts(hand, "vpip") == "sb 0/1, bb 0/1, utg 0/1, mp 0/1, co 0/1, btn 1/1"
    assert counts(hand, "three_bet") == "sb 0/1, bb 0/1, utg 0/1"
    assert seats_with(hand, "raised-first") == "btn"
    assert counts(hand, "steal") == counts(hand, "fold_to_steal") == ""


def test_a_posted_blind_is_not_chosen_and_its_check_opens_the_pot(read, stars):
    play = (
        "Ana: posts small blind $1; Bo: posts big blind $2; Cy: posts small & big blinds $3; "
        "*** HOLE CARDS ***; Cy: checks; Di: raises $6 to $8; Ana: folds; Bo: folds; Cy: folds; "
        "Uncalled bet ($6) returned to Di; Di collected $8 from pot"
    )
    seats = ("Ana", "Bo", "Cy", "Di")
    hand = read(stars(play, "Total pot $8 | Rake $0", dict.fromkeys(seats, "$100")))
    assert counts(hand, "vpip", seats) == "Ana 0/1, Bo 0/1, Cy 0/1, Di 1/1"
    assert (counts(hand, "steal", seats), counts(hand, "fold_to_steal")) == ("Cy 0/1", "")
    assert facts_of(hand)[2].position == "cutoff"


def test_without_a_small_blind_the_big_blind_still_faces_a_steal(read, stars):
    play = (
        "Ana: posts big blind $2; *** HOLE CARDS ***; Bo: folds; Cy: raises $4 to $6; Ana: folds; "
        "Uncalled bet ($4) returned to Cy; Cy collected $4 from pot"
    )
    hand, seats = read(stars(play, "Total pot $4 | Rake $0")), ("bb", "co", "btn")
    assert counts(hand, "steal", seats) == "co 0/1, btn 1/1"
    assert counts(hand, "fold_to_steal", seats) == "bb 1/1"


@pytest.mark.parametrize(
    ("moves", "bets", "folds"),
    [
        (f"{RAISED}, check, check, bet 10, call, fold, fold", "co 1/1", "sb 1/1, bb 1/1, btn 0/1"),
        (f"{RAISED}, check, bet 10, raise 30, fold, fold, fold", "", ""),  # A donk bet.
        (f"{RAISED}, check, check, bet 10, raise 30, fold, fold, fold", "co 1/1", "btn 0/1"),
        (f"{RAISED}, check, check, check, bet 10, fold, fold, raise 30, fold", "co 0/1", ""),
        (f"{RAISED}, check, check, check, check, check, check, bet 10, fold", "co 0/1", ""),
        (
            "fold, fold, raise 6, raise 20, fold, fold, call, check, bet 9, fold",
            "btn 1/1",
            "co 1/1",
        ),
        ("fold, fold, call, fold, fold, check, check, bet 2, fold", "", ""),  # Nobody raised.
    ],
)
def test_a_continuation_bet_is_the_last_raisers_first_bet_of_the_flop(moves, bets, folds):
    hand = hand_of(moves)
    assert counts(hand, "continuation_bet") == bets
    assert counts(hand, "fold_to_continuation_bet") == folds


def test_a_raiser_who_is_all_in_leaves_nobody_to_continue():
    hand = hand_of("raise 6, all in, fold, fold, fold, call, call, check, bet 9, fold", mp=20)
    assert counts(hand, "continuation_bet") == counts(hand, "fold_to_continuation_bet") == ""


@pytest.mark.parametrize(
    ("moves", "stacks", "expected"),
    [
        ("check, check, bet 10, fold, raise 30, fold, fold", {}, "sb 1/1, bb 0/1"),
        ("check, check, bet 10, fold, call, raise 30, fold, fold", {}, "sb 0/1, bb 1/1"),
        ("check, bet 4, fold, fold, call, check, bet 4, raise 12, fold", {}, "sb 1/2"),
        ("check, check, check, check, bet 4, raise 12, fold, fold, fold", {}, ""),  # A new street.
        ("check, bet 10, fold, fold, call", {"sb": 12}, ""),
        ("check, all in, fold, fold, call", {"sb": 200}, ""),  # Nobody could call a raise.
    ],
)
def test_a_check_raise_has_one_chance_on_each_street(moves, stacks, expected):
    assert counts(hand_of(f"{RAISED}, {moves}", **stacks), "check_raise") == expected


def test_aggression_counts_every_move_after_the_first_round_but_checks():
    hand = hand_of(f"{RAISED}, check, bet 4, raise 12, fold, fold, call, check, bet 9, raise 30")
    assert counts(hand, "aggression") == "sb 0/1, bb 2/3, co 2/3, btn 0/1"
    rows = []
    [totals] = review([hand], "p2", on_hand=rows.append).totals
    assert (totals.statistics.aggression, totals.statistics.check_raise) == ((2, 3), (1, 1))
    assert (rows[0].aggression, rows[0].aggression_chances, rows[0].steal) == (2, 3, None)


def test_a_bomb_pot_has_positions_but_no_first_round(read, stars):
    play = (
        "Ana: posts the ante $5; Bo: posts the ante $5; Cy: posts the ante $5; *** HOLE CARDS ***; "
        "*** FLOP *** [2c 7d 9h]; Ana: checks; Bo: bets $9; Cy: folds; Ana: folds; "
        "Uncalled bet ($9) returned to Bo; Bo collected $15 from pot"
    )
    hand = read(stars(play, "Total pot $15 | Rake $0"))
    assert [facts.position for facts in facts_of(hand)] == ["small-blind", "big-blind", "button"]
    had = [name for name in STATISTICS if counts(hand, name)]
    assert had == ["went_to_showdown", "check_raise", "aggression"]


def test_stud_has_no_steal_and_neither_it_nor_draw_has_a_continuation_bet():
    stud = hand_of("bring in, raise 4, call, call, bet 4, fold, fold", STUD, "stud", SEATS[:3])
    draw = hand_of("raise 6, fold, call, stand pat, stand pat, check, bet 9", None, "five-card-draw",
                   SEATS[:3])  # fmt: skip
    assert (counts(stud, "steal"), counts(draw, "steal")) == ("", "utg 1/1")
    assert counts(stud, "continuation_bet") == counts(draw, "continuation_bet") == ""
    assert counts(stud, "pfr").count("1/1") == 1  # A completion is a raise, and a bring-in is not.
    assert counts(draw, "check_raise") == "bb 0/1"


def test_all_in_is_for_whoever_bets_their_last_chip_or_calls_it_to_the_end():
    assert seats_with(hand_of("all in, fold, fold, fold, fold, fold"), "all-in") == "utg"
    assert seats_with(hand_of("all in, call, fold, fold, fold, fold", utg=9), "all-in") == "utg mp"
    with_side_pot = hand_of("all in, call, call, fold, fold, fold", utg=9)
    assert seats_with(with_side_pot, "all-in") == "utg"
    assert seats_with(with_side_pot, "showdown") == seats_with(with_side_pot, "saw-flop")


def plain_counts(hand):
    """Judge each turn alone, by what came before it. Count (seat, statistic, whether done)."""
    first, second = ([street.name for street in hand.rules.streets] + [None])[:2]
    positions, found, earlier = [facts.position for facts in facts_of(hand)], Counter(), []
    turns = [turn for turn in hand.turns() if turn[0].turn.is_betting and turn[1] != "bring in"]
    for view, text in turns:
        seat, move = view.seat, text.split()[0].replace("bet", "raise")
        may_raise = view.turn.min_raise_to is not None or move == "raise"
        before = [(s, m) for street, s, m in earlier if street == view.street]
        raisers = [s for street, s, m in earlier if street == first and m == "raise"]
        entered = [(s, m) for s, m in before if m != "fold"]
        bettors = [s for s, m in before if m == "raise"]
        posted = {kind for kind, _, _ in view._posts}
        has_steals = "big_blind" in posted and "straddle" not in posted
        late = [s for s, at in enumerate(positions) if at in ("cutoff", "button", "small-blind")]
        if view.street == first:
            is_stolen = entered == [(s, "raise") for s in raisers[:1] if s in late] != []
            chances = {
                "three_bet": len(raisers) == 1 and may_raise,
                "fold_to_three_bet": len(raisers) == 2 and raisers[0] == seat,
                "steal": has_steals and not entered and seat in late and may_raise,
                "fold_to_steal": has_steals and is_stolen and "blind" in positions[seat],
            }
        else:
            is_flop = view.street == second and view.board and raisers
            own = [m for s, m in before if s == seat]
            chances = {
                "continuation_bet": is_flop and seat == raisers[-1] and may_raise and not bettors,
                "fold_to_continuation_bet": is_flop and bettors == raisers[-1:],
                "check_raise": own == ["check"] and bettors and may_raise,
                "aggression": move != "check",
            }
        for name in filter(chances.get, chances):
            found[seat, name, move == ("fold" if "fold" in name else "raise")] += 1
        earlier.append((view.street, seat, move))
    for seat in range(len(positions)):
        if own := {m for street, s, m in earlier if street == first and s == seat}:
            found.update(
                [(seat, "vpip", bool(own & {"call", "raise"})), (seat, "pfr", "raise" in own)]
            )
    return found


def fast_counts(hand):
    found = Counter()
    for seat, facts in enumerate(facts_of(hand)):
        assert facts.events <= set(EVENTS)
        for name, times, chances in zip(STATISTICS, facts.times, facts.chances, strict=True):
            if "showdown" not in name:
                found[seat, name, True], found[seat, name, False] = times, chances - times
    return found


@pytest.mark.parametrize("variant", ["holdem", "courchevel", "pineapple", "stud", "triple-draw"])
@pytest.mark.parametrize("limit", ["no-limit", "fixed-limit"])
def test_one_pass_agrees_with_a_plain_reading_of_the_turns(played, variant, limit):
    for seed in range(25):
        hand = History.from_game(played(seed, variant, limit)[0])
        assert fast_counts(hand) == plain_counts(hand), seed


def test_a_rate_gives_its_count_and_says_how_far_it_can_be_trusted():
    assert Rate(0, 0).cells() == ("–", "0/0", "no chance")
    assert Rate(3, 19).cells("es") == ("–", "3/19", "muy pocas")
    assert Rate(0, 20).cells() == ("0%", "0/20", "0–17%")
    assert [Rate(3, chances).to_dict()["enough"] for chances in (19, 20)] == [False, True]
    assert (Rate(0, 0).bounds, Rate(7, 7).bounds[1]) == ((0, 1), 1)
    for bound in Rate(30, 120).bounds:  # At each, the share is two standard errors away.
        assert abs(bound - 0.25) == pytest.approx(2 * sqrt(bound * (1 - bound) / 120))
    assert sorted(IN_ORDER_OF_PLAY) == sorted(STATISTICS)
