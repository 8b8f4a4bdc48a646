"""Grades before the flop: by push or fold, by equity, or none."""

import json
from decimal import Decimal

import pytest

import poker_domain as poker
from poker_domain import Game, History, Range, Stakes, StartingRanges, coach, equity, icm, push_fold
from poker_domain.coaching.all_in_call import resized
from poker_domain.coaching.chart_grade import grade_on_chart
from poker_domain.ranges.range import range_of
from poker_domain.solver.push_fold import equilibrium

BLINDS = Stakes((50, 100))
needs_c = pytest.mark.skipif(poker.ENGINE != "native", reason="it needs the C engine")


def grade(stacks, moves, cards, stakes=BLINDS, prizes=None, **options):
    """Grade the last of these moves, made with these cards. Everyone then folds."""
    *before, last = moves.split(", ")
    trial = Game(stacks, stakes, seed=1)
    for move in before:
        trial.act(move)
    seat = trial.turn.seat
    hands = [cards if at == seat else None for at in range(len(stacks))]
    game = Game(stacks, stakes, seed=1, hands=hands)
    for move in (*before, last):
        game.act(move)
    while game.turn:
        game.act("fold")
    grades = coach(History.from_game(game), seat, prizes, **options).grades
    [found] = [each for each in grades if each.turn == len(before)]
    assert len({found.explain(lang) for lang in ("en", "es", "fr")}) == 3
    json.dumps(found.to_dict())
    return found


@needs_c
@pytest.mark.parametrize("prizes", [None, [65, 35]])
@pytest.mark.parametrize(
    ("stakes", "all_in"),
    [
        (BLINDS, 1000),
        (Stakes((50, 100), ante=10), 990),
        (Stakes((50, 100), big_blind_ante=100), 1000),
    ],
)
def test_at_ten_big_blinds_heads_up_the_losses_are_those_of_push_fold(stakes, all_in, prizes):
    chart = push_fold([1000, 1000], stakes, prizes)
    folded = grade([1000, 1000], "fold", "Ks 9d", stakes, prizes)
    assert folded.values == {"fold": 0, f"raise {all_in}": chart.decision(1).gains["K9o"]}
    assert (folded.method, folded.is_mistake) == ("push-fold", True)
    called = grade([1000, 1000], "all in, call", "7s 2d", stakes, prizes)
    assert (called.best, called.loss) == ("fold", -chart.decision(0, 1).gains["72o"])
    assert Range(called.ranges[0].hands) == chart.push(1)
    assert called.frequencies == {"fold": 1, "call": 0}


@needs_c
def test_cents_are_graded_as_chips_are():
    stakes = Stakes((Decimal("0.05"), Decimal("0.10")))
    found = grade([Decimal("1.00"), Decimal("7.35")], "fold", "Ks 9d", stakes)
    assert found.best == "raise 7.35"
    assert found.loss == pytest.approx(grade([1000, 1000], "fold", "Ks 9d").loss, abs=0.01)


@needs_c
def test_a_right_fold_is_only_said_to_beat_the_push():
    found = grade([1000, 1000], "fold", "3s 2d")
    assert (found.loss, found.explain_verdict()) == (0, "Folding was better than raising to 1000")
    assert "no move is clearly better" in grade([1000, 1000], "all in", "4s 3s").explain_verdict()
    assert "Only two moves were weighed" in found.explain_assumptions()


@needs_c
def test_a_raise_that_leaves_next_to_nothing_is_a_push():
    assert grade([1000, 1000], "raise to 950", "3s 2d").loss == pytest.approx(
        grade([1000, 1000], "all in", "3s 2d").loss
    )
    assert grade([1000, 1000], "raise to 950, call", "As Ad").best == "call"


@needs_c
@pytest.mark.parametrize("move", ["call", "raise to 200"])
def test_a_limp_or_a_small_raise_has_no_loss_and_is_told_what_the_chart_does(move):
    found = grade([1000, 1000], move, "As Ad")
    assert (found.loss, found.cause) == (None, "off-chart")
    assert "goes all in here with 59% of hands. AA is one of them" in found.explain()


@pytest.mark.parametrize(
    ("stacks", "moves", "cause"),
    [
        ([1000, 1000], "call, all in", "off-chart"),
        ([1000, 1000], "raise to 200, fold", "off-chart"),
        ([1000, 9000, 9000], "all in, fold", "off-chart"),  # A deep stack's push is on no chart.
        ([900, 900, 9000, 500], "fold, all in, call, fold", "off-chart"),  # The caller has more.
        ([1600, 1600], "fold", "deep-preflop"),
        ([9000, 9000, 9000, 2000], "fold, all in, fold", "deep-preflop"),
    ],
)
def test_the_chart_is_for_folds_and_the_all_ins_of_short_stacks(stacks, moves, cause):
    assert grade(stacks, moves, "Ks 9d").cause == cause


@needs_c
@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("moves", "seat", "against"),
    [("fold", 2, ()), ("all in, fold", 0, (2,)), ("all in, all in, fold", 1, (2, 0))],
)
def test_three_players_with_prizes_agree_with_push_fold(moves, seat, against):
    spot = [1000, 2500, 800], Stakes((50, 100), ante=10), [65, 35]
    chart = push_fold(*spot)
    whole = grade_on_chart(chart, chart.decision(seat, against), "Js Jd", folds=True)
    found = grade(spot[0], moves, "Js Jd", *spot[1:])
    assert found.values == pytest.approx(whole.values, abs=found.error)
    assert (found.pot, found.call) == (whole.pot, whole.call)
    assert found.error < 0.8


@needs_c
@pytest.mark.exhaustive
def test_seats_that_folded_leave_their_antes_and_count_for_the_prizes():
    stacks, stakes, moves = [900, 2000, 100, 3000], Stakes((50, 100), ante=20), "fold, fold, all in"
    chart = push_fold(stacks, stakes, [50, 30, 20])
    found = grade(stacks, moves, "8s 4d", stakes, [50, 30, 20])
    assert found.values["raise 880"] == pytest.approx(chart.decision(0).gains["84o"], abs=0.03)


@needs_c
def test_a_deep_stack_that_calls_a_short_push_with_others_behind_has_a_wider_error():
    stacks = [9000, 9000, 500]
    folded, called = grade(stacks, "all in, fold", "As Ad"), grade(stacks, "all in, call", "7s 2d")
    assert (folded.best, folded.is_mistake, called.best) == ("call", True, "fold")
    assert folded.error > grade([9000, 9000, 500], "all in, fold, fold", "As Ad").error + 0.5
    assert grade(stacks, "all in, all in", "As Ad").cause == "deep-preflop"


@needs_c
def test_a_blind_that_is_all_in_already_stays_in():
    found = grade([900, 60, 900], "fold", "As Ad")
    assert found.loss == pytest.approx(
        push_fold([900, 60, 900], BLINDS).decision(2).gains["AA"], abs=found.error
    )
    assert grade([10, 10, 900, 10, 900], "fold", "As Ad", Stakes((50, 100), ante=10)).loss is None


def test_without_the_c_engine_a_short_stack_has_no_grade(monkeypatch):
    monkeypatch.setattr(equilibrium, "ENGINE", "portable")
    found = grade([1000, 1000, 1000], "fold", "As Ad")
    assert found.loss is None
    assert "C engine" in found.explain()


def test_a_deep_stack_is_told_what_the_starting_ranges_do():
    found = grade([10_000] * 6, "raise to 250, fold", "As Ad")
    assert (found.loss, found.cause) == (None, "deep-preflop")
    assert "Calling 250 needs 38% equity" in found.explain()
    assert "With AA here, the starting ranges raise" in found.explain()
    assert "needs" not in grade([10_000] * 6, "fold", "7s 2d").explain()


@needs_c
@pytest.mark.parametrize("stack", [1000, 10_000])
def test_a_call_that_ends_the_betting_is_worth_its_equity_against_a_given_range(stack):
    ranges = StartingRanges().with_player("p2", "TT+,AK")
    found = grade([stack, 20_000], "all in, call", "Ks 9d", ranges=ranges)
    share = equity(["Ks 9d", "TT+,AK"]).players[0].equity
    assert found.values["call"] == pytest.approx((2 * stack * share - stack + 100) / 100)
    assert (found.method, found.is_mistake) == ("equity", True)


@needs_c
def test_a_call_is_no_mistake_if_it_is_right_against_a_range_twice_as_wide():
    ranges = StartingRanges().with_player("p2", "KK+,AKs")
    found = grade([10_000, 10_000], "all in, call", "Ks Kd", ranges=ranges)
    assert (found.best, found.is_mistake) == ("fold", False)


@needs_c
def test_prizes_weigh_on_a_call_that_ends_the_betting():
    ranges, prizes = StartingRanges().with_player("p1", "random"), [50, 50]
    found = grade([5000, 4000, 1000], "fold, all in, call", "As Kd", prizes=prizes, ranges=ranges)
    odds = equity(["As Kd", "random"]).players[0]
    won, tied, folded = (
        icm(stacks, prizes).values[1]
        for stacks in ([1000, 8000, 1000], [5000, 4000, 1000], [5100, 3900, 1000])
    )
    assert found.values["call"] == pytest.approx(
        odds.win_rate * won + odds.tie_rate * tied - folded
    )
    assert "With the prizes at stake" in found.explain()
    assert found.best == "fold"


@pytest.mark.parametrize(
    ("hands", "factor", "expected"),
    [("JJ+", 0.5, "KK+"), ("AA", 0.5, "AA:0.5"), ("AA,22", 2, "QQ+,22"), ("random", 2, "random")],
)
def test_a_range_is_resized_by_the_order_of_its_hands(hands, factor, expected):
    given = Range(hands)
    assert range_of(resized(given._weights, factor), given._game) == Range(expected)
