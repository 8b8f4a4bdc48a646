"""Grades after the flop. The ranges are narrow, so that they solve quickly and the answers are plain."""

import json
import pickle
from collections import Counter
from decimal import Decimal
from itertools import count

import pytest

from poker_domain import (
    Grade,
    PokerError,
    StartingRanges,
    StoppedError,
    coach,
    icm,
    read_histories,
    solve,
    solve_quickly,
)
from poker_domain.coaching.node_grade import grade_at
from poker_domain.solver.runouts import sample_of_runouts

pytestmark = pytest.mark.usefixtures("native")

RANGES = StartingRanges().with_player("p1", "QQ-88, KQs").with_player("p2", "AK, JJ, 76s")
TO_THE_RIVER = "p2 cbr 300, p1 cc, d db Kh9d4c, p1 cc, p2 cc, d db 2s, p1 cc, p2 cc, d db Qd"


def hand_of(actions, cards="QsQh AsKs", stacks=(2000, 2000), blinds=(50, 100)):
    """The big blind is p1 of two players, and p2 of more."""
    dealt = [f"d dh p{seat} {held}" for seat, held in enumerate(cards.split(), 1)]
    forced = [*blinds, *[0] * (len(stacks) - 2)]
    text = f"""variant = "NT"
antes = {[0] * len(stacks)}
blinds_or_straddles = {forced}
min_bet = {blinds[1]}
starting_stacks = {list(stacks)}
actions = {json.dumps(dealt + actions.split(", "))}
"""
    [line] = read_histories(text.encode())
    return line.result


def last_grade(*hand, player=0, prizes=None, **terms):
    return coach(hand_of(*hand, **terms), player, prizes, ranges=RANGES).grades[-1]


def test_folding_a_hand_that_cannot_lose_to_an_all_in_costs_the_pot():
    grade = last_grade(f"{TO_THE_RIVER}, p1 cc, p2 cbr 1700, p1 f", "JsTs AsKs")
    assert (grade.street, grade.move, grade.best) == ("river", "fold", "call")
    assert grade.values == pytest.approx({"fold": 0, "call": 23})
    assert grade.loss == pytest.approx(23)
    assert grade.is_mistake
    assert "Folding cost about 23.00 bb: calling was best" in grade.explain()


def test_calling_with_nothing_costs_the_call_even_where_it_happened_to_win():
    grade = last_grade(f"{TO_THE_RIVER}, p1 cc, p2 cbr 1700, p1 cc, p2 sm, p1 sm 5s3s", "5s3s 7c6c")
    assert (grade.best, grade.loss) == ("fold", pytest.approx(17))
    assert "has 0% equity" in grade.explain()
    assert "Calling 1700 needs 43% equity" in grade.explain()


def test_no_grade_depends_on_the_opponents_cards_or_on_what_came_later():
    start = "p2 cbr 300, p1 cc, d db Kh9d4c, p1 cc, p2 cbr 210, p1 cc"
    one = hand_of(f"{start}, d db 2s, p1 cc, p2 cbr 900, p1 f", "QsQh AsKs")
    other = hand_of(f"{start}, d db Qc, p1 cbr 100, p2 f", "QsQh 7c2d")
    sooner = hand_of("p2 cbr 300, p1 cc, d db Kh9d4c, p1 cc, p2 cbr 1700, p1 f", "QsQh ????")
    one, other, sooner = (coach(hand, 0, ranges=RANGES).grades for hand in (one, other, sooner))
    assert one[:3] == other[:3]
    assert one[:2] == sooner[:2]
    assert one[3] != other[3]


@pytest.mark.parametrize("last_bet", ["412.5", "412.125"])
def test_decimals_that_come_later_in_a_record_change_no_grade(last_bet):
    start = "p2 cbr 225, p1 cc, d db Kh9d4c, p1 cc, p2 cbr 211, p1 cc, d db 2s, p1 cc"
    whole, later = (
        coach(hand_of(f"{start}, p2 cbr {bet}, p1 f"), 0, ranges=RANGES).grades[1:4]
        for bet in ("412", last_bet)
    )
    assert [grade.method for grade in later] == ["solver"] * 3
    assert [grade.values for grade in later] == [grade.values for grade in whole]


def test_the_real_sizes_are_weighed_beside_usual_ones():
    grades = coach(
        hand_of(f"{TO_THE_RIVER}, p1 cbr 111, p2 cbr 333, p1 cbr 777, p2 f"), 0, ranges=RANGES
    ).grades
    assert list(grades[-2].values) == ["check", "bet 111", "bet 198", "bet 450", "bet 900"]
    assert list(grades[-1].values) == ["fold", "call", "raise 777", "raise 1700"]
    assert grades[-1].line == "bet 111, raise 333"


def test_a_bet_of_more_than_can_be_called_keeps_its_amount():
    hand = f"{TO_THE_RIVER}, p1 cbr 4700, p2 f"
    bettor, caller = (last_grade(hand, stacks=(5000, 2000), player=seat) for seat in (0, 1))
    assert bettor.move == "bet 4700"
    assert bettor.values["bet 4700"] > 6
    assert "Betting 4700 makes" in bettor.explain_reasons()
    assert (caller.call, list(caller.values)) == (1700, ["fold", "call"])


@pytest.mark.parametrize(("lead", "verdict"), [(0.3, "was best"), (0.1, "was fine")])
def test_a_move_is_called_best_only_if_it_leads_by_more_than_the_error(lead, verdict):
    values = {"check": 1 + lead, "bet 50": 1, "bet 200": -3}
    grade = Grade("river", (), (), 100, 0, 10, "check", "solver", values=values, error=0.2)
    assert verdict in grade.explain_verdict()
    assert grade.explain_values().endswith("Margin of error: 0.20 bb")


def test_a_bet_that_should_have_been_a_check_is_told_what_a_check_would_bring():
    solution = solve(["QQ", "KK, 43s"], "Ks 9h 5d 2c 7h", pot=600, stack=600, bets="all in")
    first = grade_at(solution.at(""), "QsQh", "bet 600", 100)
    assert (first.best, first.is_mistake) == ("check", True)
    assert "of that range would bet, and the hand has" in first.explain_reasons()


def test_a_hands_grades_state_each_range_and_each_cause_once():
    actions = f"p2 cbr 200, p1 cbr 500, p2 cbr 1000, p1 cc, {TO_THE_RIVER.split(', ', 2)[2]}"
    text = coach(hand_of(f"{actions}, p1 cbr 500, p2 f"), 0, ranges=RANGES).explain()
    assert (text.count("has no grade"), text.count("too deep for push or fold")) == (2, 1)
    assert (text.count("Margin of error"), text.count("Assumed for")) == (3, 2)


def test_a_recorded_raise_over_an_all_in_is_graded_as_the_call_that_it_was():
    ending = "p1 cc, p2 cbr 1700, p1 cbr 4700, p1 sm, p2 sm AsKs"
    grade = last_grade(f"{TO_THE_RIVER}, {ending}", "5s3s AsKs", stacks=(5000, 2000))
    assert grade.values == pytest.approx({"fold": 0, "raise 4700": -17})


def test_a_mistake_on_a_wide_flop_is_confirmed_with_more_rivers():
    hand = hand_of("p2 cbr 300, p1 cc, d db Kc3dTc, p1 cbr 1700, p2 f", "6d4d KsKd")
    grade = coach(hand, 1).grades[-1]
    values = solve_quickly(grade.spot).at(grade.line).values("KsKd")
    assert sum(map(len, grade.spot.ranges)) > 1000
    assert grade.loss == pytest.approx(values[1] / 100)


def test_cents_are_graded_as_chips_are():
    chips = last_grade(f"{TO_THE_RIVER}, p1 cc, p2 cbr 450, p1 f")
    cents = last_grade(
        f"{TO_THE_RIVER.replace('300', '3.00')}, p1 cc, p2 cbr 4.50, p1 f",
        stacks=(20, 20),
        blinds=(0.5, 1),
    )
    assert (cents.call, cents.best) == (Decimal("4.50"), "raise 17.00")
    assert cents.loss == pytest.approx(chips.loss, rel=0.01)


def test_a_fold_in_place_of_a_check_is_worth_nothing():
    grade = last_grade(f"{TO_THE_RIVER}, p1 f")
    assert grade.values["fold"] == 0
    assert grade.loss > 6
    assert "a check was free" in grade.explain()


def test_a_mixed_move_is_no_mistake_and_the_grade_says_that_it_is_mixed():
    ranges = StartingRanges().with_player("p1", "88").with_player("p2", "JJ, 76, 65")
    actions = "p2 cbr 300, p1 cc, d db Kh9d4c, p1 cc, p2 cc, d db 2s, p1 cc, p2 cc, d db Jd, p1 cc"
    for answer in "f", "cc, p2 sm JsJh, p1 sm":
        hand = hand_of(f"{actions}, p2 cbr 600, p1 {answer}", "8s8h JsJh")
        grade = coach(hand, 0, ranges=ranges).grades[-1]
        assert {"fold", "call"} <= set(grade.mixed)
        assert not grade.is_mistake
        assert "mixes its moves" in grade.explain()


def test_a_call_narrows_the_range_that_later_streets_start_from_but_rules_nothing_out():
    flop = "p2 cbr 300, p1 cc, d db Kh9d4c, p1 cbr 600, p2 cc"
    caller = last_grade(f"{flop}, d db 2s, p1 cc, p2 cbr 100, p1 f").spot.ranges[1]
    assert caller.weight("AcKc") > 0.5
    assert 0 < caller.weight("7s6s") < 0.25


@pytest.mark.parametrize("rivers", [1, 2, 3, 16])
def test_a_sample_of_rivers_is_fair_to_each_card_and_to_backdoor_flushes(rivers):
    turns = sample_of_runouts(0b111, rivers).children
    dealt = [(turn.cards ^ 0b111, river.cards ^ turn.cards) for turn in turns for river in turn.children]  # fmt: skip
    assert Counter(river for _, river in dealt) == {turn: rivers for turn, _ in dealt}
    suited = [(turn.bit_length() - river.bit_length()) % 4 == 0 for turn, river in dealt]
    assert sum(suited) / len(dealt) == pytest.approx(0.235, abs=0.04)


def test_the_solver_gives_a_rivers_values_from_the_grades_spot():
    grade = last_grade(f"{TO_THE_RIVER}, p1 cc, p2 cbr 450, p1 f")
    spot = grade.spot
    solution = solve(spot.ranges, spot.board, spot.pot, spot.stacks, spot.bets, spot.raises, 0.002)
    values = solution.at(grade.line).values("QsQh")
    assert [100 * each for each in grade.values.values()] == pytest.approx(values, abs=0.01)


THREE = {"cards": "JsTs AsKs 2c2d", "stacks": (2000, 2000, 900)}
THREE_SEE_THE_FLOP = "p3 cc, p1 cc, p2 cc, d db Kh9d4c"


@pytest.mark.parametrize(
    "flop",
    [
        "p1 cc, p2 cbr 200, p3 f, p1 cc",
        "p1 cc, p2 cc, p3 cbr 100, p1 cbr 200, p2 cc, p3 f",
    ],
)
def test_a_hand_is_solved_from_the_street_on_which_two_are_left(flop):
    rest = "d db 2s, p1 cc, p2 cc, d db Qd, p1 cc, p2 cbr 1700, p1 f"
    grades = coach(hand_of(f"{THREE_SEE_THE_FLOP}, {flop}, {rest}", **THREE), 0, ranges=RANGES).grades  # fmt: skip
    assert [grade.method == "solver" for grade in grades] == [False] * 3 + [True] * 3
    assert grades[1].cause == "multiway"
    assert grades[-1].loss == pytest.approx(grades[-1].pot / 100)
    assert "More players saw the flop" in grades[-1].explain()


def test_with_prizes_a_big_blind_is_its_share_of_the_pool():
    actions = "p3 f, p1 cbr 300, p2 cc, d db Kh9d4c, p1 cc, p2 cc, d db 2s, p1 cc, p2 cc, d db Qd"
    grade = last_grade(f"{actions}, p1 cc, p2 cbr 1700, p1 f", prizes=[70, 30], **THREE)
    won, folded = icm([4000, 900], [70, 30]).values[0], icm([1700, 2300, 900], [70, 30]).values[0]
    assert grade.values == pytest.approx({"fold": 0, "call": (won - folded) * 49 / 100}, abs=1e-3)
    assert "With the prizes at stake" in grade.explain()


@pytest.mark.parametrize(
    ("cause", "ending", "terms"),
    [
        ("unknown-cards", "p1 f", {"cards": "???? AsKs"}),
        ("out-of-reach", "p1 cbr 100, p2 f", {"stacks": (10**6, 10**6)}),
        ("irregular", "p1 cbr 200, p2 cbr 250, p1 f", {"cards": "8s8h AsKs"}),
        ("equal-prizes", "p1 cbr 100, p2 f", {"prizes": [50, 50]}),
    ],
)
def test_a_choice_without_a_grade_says_why(cause, ending, terms):
    grade = last_grade(f"p2 cbr 300, p1 cc, d db Kh9d4c, {ending}", **terms)
    assert (grade.cause, grade.loss, grade.best, grade.values) == (cause, None, None, {})
    assert len({grade.explain(lang) for lang in ("en", "es", "fr")}) == 3


def test_grades_are_the_same_on_every_run_and_can_be_sent_anywhere():
    hand = hand_of(f"{TO_THE_RIVER}, p1 cbr 400, p2 f")
    coaching = coach(hand, "p1", ranges=RANGES)
    assert pickle.loads(pickle.dumps(coaching)) == coach(hand, 0, ranges=RANGES)
    written = json.loads(json.dumps(coaching.to_dict()))
    assert [each["loss"] for each in written["grades"]] == [each.loss for each in coaching.grades]
    assert [hand_turn for hand_turn, (view, _) in enumerate(hand.turns()) if view.seat == 0] == [
        grade.turn for grade in coaching.grades
    ]
    for lang in "en", "es", "fr":
        assert "AK" in coaching.explain(lang)


def test_more_effort_keeps_the_answer():
    hand = hand_of("p2 cbr 300, p1 cc, d db Kh9d4c, p1 cc, p2 cbr 300, p1 f", "9s9h AsKs")
    usual, finer = (coach(hand, 0, ranges=RANGES, effort=effort).grades[-1] for effort in (1, 3))
    assert usual.values != finer.values
    assert usual.loss == pytest.approx(finer.loss, rel=0.1)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"player": None}, "name a player"),
        ({"player": "Zed"}, "Zed"),
        ({"prizes": [30, 70]}, "prize"),
        ({"effort": 0}, "effort"),
        ({"ranges": "QQ+"}, "StartingRanges"),
        ({"hand": "text"}, "not a hand"),
        ({"hand": hand_of(TO_THE_RIVER)}, "only finished hands"),
    ],
)
def test_bad_arguments_are_refused(arguments, message):
    with pytest.raises(PokerError, match=message):
        coach(**{"hand": hand_of("p2 f"), "player": 1} | arguments)


@pytest.mark.parametrize(("actions", "answers"), [("p2 cbr 300", 0), (TO_THE_RIVER, 5)])
def test_grading_can_be_stopped_before_a_solve_or_within_one(actions, answers):
    hand, asked = hand_of(f"{actions}, p1 f"), count()
    with pytest.raises(StoppedError):
        coach(hand, 0, ranges=RANGES, should_stop=lambda: next(asked) >= answers)
