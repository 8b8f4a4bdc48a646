"""Drills: what a question shows, how a move is read and graded, and what is dealt."""

import json
import pickle
from collections import Counter
from dataclasses import replace
from decimal import Decimal

import pytest

from poker_domain import (
    ENGINE,
    READY_DRILLS,
    ArgumentError,
    Game,
    History,
    HistoryLine,
    MoveError,
    Range,
    Stakes,
    StartingRanges,
    StoppedError,
    Store,
    coach,
    coach_review,
    drill_chart,
    drill_mistakes,
    drill_review,
    drill_solution,
    push_fold,
    solve,
    solve_quickly,
    stop_when,
    usual_big_blind,
)
from poker_domain.coaching.drills.seating import positions_in

needs_c = pytest.mark.skipif(ENGINE != "native", reason="it needs the C engine")
LANGUAGES = ("en", "es", "fr")
RIVER = "Ks 9h 5d 2c 7h"


def written(cards):
    return "".join(map(str, cards))


def play(drill, choose=lambda question: question.moves[-1].move):
    while question := drill.question:
        drill.answer(choose(question))
    return drill.answers


@pytest.fixture(scope="module")
def river():
    """Sets and air against bluff-catchers."""
    return solve(["KK,43s", "QQ,JJ"], RIVER, 600, 1500, "50%, 100%", "all in")


@pytest.fixture(scope="module")
def turn():
    return solve(["AA,QJs", "KQs,88"], "Ks 9h 5d 2c", 600, 900, "50%", "all in")


def test_folding_the_nuts_costs_the_pot():
    solution = solve(["QQ", "KK,43s"], RIVER, 600, 300, "all in")
    drill = drill_solution(solution, 1, "bet 300", hands=30, seed=1)
    with_kings = [a.grade for a in play(drill, lambda _: "fold") if a.grade.cards[0].rank == 11]
    assert with_kings
    assert all(grade.is_mistake and grade.loss >= 9 - 1e-3 for grade in with_kings)
    score = drill.score
    assert (score.hands, score.moves, score.right) == (30, 30, 30 - len(with_kings))
    assert score.loss == pytest.approx(sum(grade.loss for grade in with_kings))
    assert [each.grade.loss for each in score.worst] == sorted(g.loss for g in with_kings)[:-4:-1]
    assert len({score.explain(lang) for lang in LANGUAGES}) == 3
    assert json.loads(json.dumps(score.to_dict()))["worst"][0]["grade"]["move"] == "fold"
    assert pickle.loads(pickle.dumps(score)) == score


@pytest.mark.parametrize("move", ["fold", "call"])
def test_either_move_of_a_mix_is_right(river, move):
    drill = drill_solution(river, 1, "bet 600", seed=1)
    assert drill.score.explain() == "No move has been made"
    play(drill, lambda _: move)
    assert drill.score.explain() == "Right moves: 10 of 10"


def test_a_question_shows_the_table_and_nothing_of_the_answer(river):
    question = drill_solution(river, 1, "bet 50%", seed=1).question
    assert [(seat.stack, seat.bet) for seat in question.seats] == [(1200, 300), (1500, 0)]
    assert question.story() == [f"River: {RIVER}. Opponent bets 300."]
    assert question.explain().endswith("the pot is 900: fold, call 300, all in?")
    assert written(question.cards) in Range("QQ,JJ")
    # Whatever the opponent holds, the same cards get the same question.
    asked = [drill_solution(river, 1, "bet 300", seed=seed).question for seed in range(40)]
    assert {json.dumps(replace(each, cards=()).to_dict()) for each in asked} == {
        json.dumps(replace(question, cards=()).to_dict())
    }


@pytest.mark.parametrize(
    ("line", "typed", "move"),
    [
        ("", "Paso", "check"),
        ("", "call", "check"),
        ("", "miser 50 %", "bet 300"),
        ("", "pot", "bet 600"),
        ("check, bet 300", "je suis", "call"),
        ("check, bet 300", "raise", "raise 1500"),
        ("check, bet 300", "5x", "raise 1500"),
        ("check, bet 300", "subir a 1500", "raise 1500"),
        ("check, bet 300", "push", "raise 1500"),
        ("bet 300, all in", "tapis", "call"),
    ],
)
def test_a_move_is_read_in_any_language(river, line, typed, move):
    assert drill_solution(river, 0, line, seed=1).answer(typed).move == move


def test_a_bet_of_all_that_the_opponent_has_is_all_in():
    solution = solve(["KK", "QQ"], RIVER, 600, (900, 500), "50%, all in", max_iterations=1)
    question = drill_solution(solution, 0, seed=1).question
    assert [each.explain_size() for each in question.moves] == ["", "50% of the pot", "500"]
    assert question.read("all in") == question.read("bet 200%") == "bet 500"


@pytest.mark.parametrize("pot", [600, 60_000, Decimal("6.50")])
@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_move_is_read_back_as_it_is_named(pot, lang):
    solution = solve(["KK,43s", "QQ"], RIVER, pot, 9 * pot, "33%, 200%", "3x, all in", accuracy=0.1)
    for line in ("", "bet 33%"):
        question = drill_solution(solution, line.count("%"), line, seed=1).question
        assert [question.read(each.explain(lang)) for each in question.moves] == list(
            solution.at(line).moves
        )
        assert all(lang == "en" or "pot" not in each.explain(lang) for each in question.moves)


@pytest.mark.parametrize("typed", ["", "xyzzy", "fold", "bet", "bet 301", "all in", "2x", None])
def test_a_move_that_is_not_on_offer_changes_nothing(river, typed):
    drill = drill_solution(river, 0, seed=1)
    before = drill.question
    with pytest.raises(MoveError, match="expected check, bet 300, bet 600"):
        drill.answer(typed)
    assert (drill.question, drill.answers) == (before, ())


def test_a_seed_deals_the_same_hands_whatever_is_played(river):
    def first_cards(drill, at):
        answers = play(drill, lambda question: question.moves[at].move)
        return {each.hand: (each.question.seat, each.question.cards) for each in answers}

    dealt = first_cards(drill := drill_solution(river, seed=3), 0)
    assert dealt == first_cards(drill.again(3), -1) != first_cards(drill.again(4), 0)
    assert {seat for seat, _ in dealt.values()} == {0, 1}
    assert first_cards(drill.again(), 0) != first_cards(drill.again(), 0)
    with pytest.raises(MoveError, match="is over"):
        drill.answer("check")


def test_hands_are_dealt_as_often_as_the_two_ranges_allow():
    """AsAh leaves the opponent one hand in three, and QsQh leaves all."""
    solution = solve(["AsAh,QsQh", "AsKd,AhKd,JcJd"], RIVER, 100, 100, "50%", accuracy=0.1)
    answers = play(drill_solution(solution, 0, hands=400, seed=1), lambda q: q.moves[0].move)
    hands = {each.hand: written(each.question.cards) for each in answers}
    assert Counter(hands.values())["AsAh"] == pytest.approx(100, abs=30)
    shown = [(a.question.cards, e.cards) for a in answers for e in a.ending if e.kind == "show"]
    assert shown
    assert not any(set(own) & set(other) for own, other in shown)


def test_the_opponent_moves_as_often_as_the_solution_says():
    locks = {"": {"check": 0.8, "bet 300": 0.2}}
    solution = solve(["KK", "QQ"], RIVER, 600, 300, "all in", locks=locks)
    answers = play(drill_solution(solution, 1, hands=300, seed=1))
    assert sum(bool(each.grade.call) for each in answers) == pytest.approx(60, abs=25)


@needs_c
def test_a_hand_goes_on_to_its_end_after_moves_that_are_never_made(turn):
    def rarest(question):
        moves = [each.move for each in question.moves if each.move != "fold"]
        return moves[-1] if len(question.board) == 5 else moves[0]

    answers = play(drill_solution(turn, hands=20, seed=1), rarest)
    assert {each.grade.street for each in answers} == {"turn", "river"}
    assert sum(each.ends_hand for each in answers) == 20
    for each in answers:
        question = each.question
        assert each.grade.loss is not None
        assert len({*question.cards, *question.board}) == 2 + len(question.board)
        assert question.pot + sum(seat.stack for seat in question.seats) == 600 + 2 * 900
        assert not each.ends_hand or each.ending[-1].kind in ("fold", "show")
        assert each.explain_ending("fr") != each.explain_ending() or not each.ending
        assert len({question.explain(lang) for lang in LANGUAGES}) == 3


@needs_c
def test_a_line_may_stop_where_a_card_is_to_come(turn):
    answers = play(drill_solution(turn, 0, "bet 300, call", seed=1))
    assert len({each.question.board[-1] for each in answers}) > 3
    assert answers[0].question.story()[0].endswith("You bet 300. Opponent calls 300.")


@needs_c
def test_a_quick_solution_of_a_flop_is_played_on_the_flop_alone():
    spot = solve(["AA,QJs", "KQs,88"], "Ks 9h 5d", 600, 300, "all in", max_iterations=1).spot
    answers = play(drill_solution(solve_quickly(spot), seed=1), lambda _: "call")
    assert {each.grade.street for each in answers} == {"flop"}


@pytest.mark.parametrize(
    ("pot", "blind"), [(600, 100), (199, 10), (200, 100), (1, 1), (Decimal("0.55"), Decimal("0.1"))]
)
def test_a_spot_without_a_big_blind_states_the_one_that_it_counts(pot, blind):
    solution = solve(["KK", "QQ"], RIVER, pot, pot, max_iterations=1)
    assert usual_big_blind(solution.spot) == blind
    assert str(blind) in drill_solution(solution, 0, seed=1).question.setting.explain()
    assert drill_solution(solution, 0, big_blind=7, seed=1).answer("check").big_blind == 7


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"solution": "KK"}, "is not a Solution"),
        ({"player": 2}, "0 to 1"),
        ({"hands": 0}, "1 to 1000"),
        ({"line": "check, check"}, "the hand is over"),
        ({"player": 0, "line": "check, bet 300, all in"}, "never had a choice"),
        ({"big_blind": 0}, "big_blind"),
    ],
)
def test_a_drill_that_cannot_be_played_is_refused(river, arguments, message):
    with pytest.raises(ArgumentError, match=message):
        drill_solution(**{"solution": river} | arguments)


@needs_c
def test_a_river_that_both_players_need_is_refused():
    solution = solve(["AsAh", "KdKc"], "Qs 9h 5d 2c", 600, 300, max_iterations=1)
    with pytest.raises(ArgumentError, match="no two hands"):
        drill_solution(solution, line="check, check, As")


@pytest.fixture(scope="module")
def chart():
    return push_fold([1000, 1200, 800, 60], Stakes((50, 100), ante=10))


@needs_c
def test_a_charts_losses_are_its_gains_and_its_hands_are_near_the_edge():
    chart = push_fold([1000, 1000], Stakes((50, 100)))
    answers = play(drill_chart(chart, 1, hands=200, seed=1), lambda _: "fold")
    gains = chart.decision(1).gains
    dealt = [gains[next(iter(Range(written(each.question.cards)).cells))] for each in answers]
    assert [each.grade.loss for each in answers] == [max(gain, 0) for gain in dealt]
    assert sum(gain > 0 for gain in dealt) == pytest.approx(100, abs=25)
    assert sorted(map(abs, dealt))[100] < sorted(map(abs, gains.values()))[84] / 2
    assert answers[0].question.story() == ["Nobody has entered the pot."]


@needs_c
@pytest.mark.exhaustive
def test_earlier_players_push_or_fold_by_the_chart(chart):
    answers = play(drill_chart(chart, hands=150, seed=1))
    assert {each.question.seat for each in answers} == {0, 1, 2, 3}
    on_the_button = [each.question for each in play(drill_chart(chart, 3, hands=200, seed=1))]
    pushed = sum(not question.seats[2].folded for question in on_the_button)
    assert pushed == pytest.approx(200 * chart.push(2).share, abs=25)
    for each in answers:
        assert set(each.grade.values) == {move.move for move in each.question.moves}
        assert each.question.pot + sum(seat.stack for seat in each.question.seats) == 3060


@needs_c
@pytest.mark.exhaustive
def test_one_decision_of_a_chart_can_be_drilled(chart):
    question = drill_chart(chart, 1, against=2, seed=1).question
    assert question.story("es") == ["Cutoff sube a 790 y va con todo."]
    shown = [seat.position for seat in question.seats_shown().values()]
    assert shown == ["cutoff", "button", "small-blind", "big-blind"]
    assert [each.explain() for each in question.moves] == ["Fold", "Call 690"]
    with pytest.raises(ArgumentError, match="seat too"):
        drill_chart(chart, against=2)
    with pytest.raises(ArgumentError, match="is not a PushFold"):
        drill_chart([1000, 1000])


def test_every_seat_of_a_full_table_has_its_own_name():
    view = Game([100] * 9, Stakes((1, 2, 4)), seed=1).view(3)
    assert " ".join(positions_in(view)) == (
        "small-blind big-blind Straddle UTG+1 UTG+2 LJ HJ cutoff button"
    )


def test_a_ready_drill_has_a_name_in_each_language():
    for ready in READY_DRILLS.values():
        assert len({(ready.title(lang), ready.explain(lang)) for lang in LANGUAGES}) == 3
    assert len(play(READY_DRILLS["river"].start(hands=2, seed=1))) >= 2


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", READY_DRILLS)
def test_each_ready_drill_can_be_played_well_and_badly(name):
    drill = READY_DRILLS[name].start(hands=20, seed=1)
    play(drill)
    assert 0 < drill.score.right < drill.score.moves


NARROW = StartingRanges().with_player("Ana", "AKs,KQs,QQ,66,43s").with_player("Bo", "AA,AQs,JTs")


def hand_of(stacks, hands, moves):
    names = ["Cy", "Ana", "Bo"]
    game = Game(stacks, Stakes((50, 100)), names=names, hands=hands, board=RIVER, seed=1)
    for move in moves.split(", "):
        game.act(move)
    return History.from_game(game)


@pytest.fixture(scope="module")
def folded_top_pair():
    moves = "raise 600, fold, call, check, check, check, check, check, bet 300, fold"
    hand = hand_of([4000, 2000, 2000], [None, "AdKd", "JcTc"], moves)
    return hand, coach(hand, "Ana", ranges=NARROW).grades[-1]


@needs_c
def test_a_mistake_comes_back_at_its_table_with_other_cards(folded_top_pair):
    hand, grade = folded_top_pair
    answers = play(drill_mistakes([(hand, grade)], hands=60, seed=1), lambda _: "fold")
    question = answers[0].question
    assert question.story() == [
        "Bo raises to 600. You call 500.",
        "Flop: Ks 9h 5d. You check. Bo checks.",
        "Turn: 2c. You check. Bo checks.",
        "River: 7h. You check. Bo bets 300.",
    ]
    seats = [(seat.position, seat.stack) for seat in question.seats_shown().values()]
    assert seats == [("big-blind", 1400), ("button", 1100)]
    assert (question.pot, [each.move for each in question.moves]) == (grade.pot, [*grade.values])
    assert grade.cards not in [each.question.cards for each in answers]
    assert len({each.grade.best for each in answers}) > 1
    alike = [each for each in answers if each.grade.best == grade.best]
    assert sum(written(each.question.cards) in Range("AK,KQ") for each in alike) > len(alike) / 3


@needs_c
def test_a_range_of_one_hand_is_dealt_that_hand(folded_top_pair):
    hand, _ = folded_top_pair
    grade = coach(hand, "Ana", ranges=NARROW.with_player("Ana", "AdKd")).grades[-1]
    assert drill_mistakes([(hand, replace(grade, error=0))]).question.cards == grade.cards


@needs_c
def test_stopping_the_solve_of_a_mistake_changes_nothing(folded_top_pair):
    drill = drill_mistakes([folded_top_pair], seed=1)
    with stop_when(lambda: True), pytest.raises(StoppedError):
        drill.answer("fold")
    assert drill.question == drill.again(1).question


@needs_c
def test_a_push_or_fold_mistake_is_graded_as_the_coach_would():
    def folded(cards):
        hand = hand_of([900, 900, 900], [None, cards, None], "all in, fold, fold")
        return hand, coach(hand, "Ana", [70, 30]).grades[-1]

    answers = play(drill_mistakes([folded("AsAh")], [70, 30], seed=1), lambda _: "fold")
    assert {each.grade.best for each in answers} == {"fold", "call"}
    assert answers[0].question.story() == ["Bo raises to 900, and is all in."]
    assert answers[0].grade.values == folded(answers[0].question.cards)[1].values


@needs_c
def test_a_review_is_drilled_from_its_costliest_mistake_down(folded_top_pair):
    aces = hand_of([900, 900, 900], [None, "AsAh", None], "fold, all in, fold")
    with Store.temporary([HistoryLine(1, aces), HistoryLine(2, folded_top_pair[0])]) as store:
        review = coach_review(store, "Ana", ranges=NARROW)
    answers = play(drill_review(review, hands=4, seed=1), lambda question: question.moves[0].move)
    streets = [each.grade.street for each in review.costliest]
    assert {"preflop", "river"} <= set(streets)
    first = {each.hand: each.grade.street for each in reversed(answers)}
    assert [first[number] for number in range(4)] == (streets * 2)[:4]


@needs_c
def test_only_a_mistake_with_its_own_hand_can_be_drilled(folded_top_pair):
    hand, grade = folded_top_pair
    for graded, message in [
        ([], "no mistake to drill"),
        ([(hand, replace(grade, method="pot-odds"))], "no mistake to drill"),
        ([(hand, replace(grade, error=100))], "no mistake to drill"),
        ([grade], "expected a History and a Grade"),
        ([(hand, replace(grade, turn=0))], "is not its hand"),
    ]:
        with pytest.raises(ArgumentError, match=message):
            drill_mistakes(graded).answer("fold")
    with pytest.raises(ArgumentError, match="is not a CoachReview"):
        drill_review([grade])
