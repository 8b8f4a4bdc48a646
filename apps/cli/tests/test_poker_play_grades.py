"""Asking "How did I play?" in `croupier poker play`."""

import json

import pytest

import poker_domain as poker
from croupier_cli.poker.drawing import draw_card
from croupier_cli.terminal import StandardConsole

DEEP = ("Ana", "--bot", "caller", "--seed", 1)


@pytest.fixture
def play(croupier):
    return lambda *options, typed: croupier(
        "poker", "play", *options, typed="\n".join(typed) + "\n"
    )


def graded(run):
    lines = [json.loads(line) for line in run.out.splitlines()]
    return [line for line in lines if line["kind"] == "coaching"]


def as_json(coaching):
    return json.loads(json.dumps(coaching.to_dict()))


def only_hand(path):
    [line] = poker.read_histories(path.read_bytes())
    return line.result


@pytest.mark.exhaustive
@pytest.mark.skipif(poker.ENGINE != "native", reason="it needs the C engine")
def test_the_grades_are_those_of_the_hand_in_the_file(play, tmp_path, at_a_terminal):
    options = "--chips", 30, "--hands", 1, "--json", "-o", tmp_path / "h.phhs"
    run = play(*DEEP, *options, typed=["raise 10", "check", "check", "all in", "coach"])
    [line], coaching = graded(run), poker.coach(only_hand(tmp_path / "h.phhs"), "Ana")
    assert line == {"kind": "coaching", "hand_number": 1, "coaching": as_json(coaching)}
    assert coaching.grades[-1].method == "solver"
    assert all(grade.explain_verdict() in run.err for grade in coaching.grades)


def test_a_tournament_is_graded_for_its_prizes_even_once_it_is_over(play, tmp_path, at_a_terminal):
    # With equal prizes no move gains anything, so the grade shows that they were used.
    terms = "--buy-in", 10, "--prizes", "50/50", "--blinds", "1/2", "--chips", 20
    saving = "--json", "--save", tmp_path / "t"
    run = play(*DEEP, *terms, *saving, "-o", tmp_path / "h.phhs", typed=["all in", "coach"])
    coaching = poker.coach(only_hand(tmp_path / "h.phhs"), "Ana", [10, 10])
    assert poker.Table.from_json((tmp_path / "t").read_text()).tournament.is_over
    assert coaching.grades[0].cause == "equal-prizes"
    assert graded(run)[0]["coaching"] == as_json(coaching)
    assert "Prizes still to be won: 10 / 10" in run.err
    assert graded(play(*saving, typed=["coach"])) == graded(run)


@pytest.mark.parametrize(
    "question",
    ["How did I play?", "grades", "¿Cómo jugué?", "Comment ai-je joué\xa0?", "coach ANA"],
)
def test_every_language_s_question_is_understood(play, question):
    run = play(*DEEP, typed=["fold", question])
    assert "How Ana played hand 1" in run.out
    assert not run.err


def test_a_hand_in_play_is_not_graded_but_the_one_before_is_even_after_resuming(play, tmp_path):
    options = *DEEP, "--json", "--save", tmp_path / "t"
    first = play(*options, typed=["coach", "fold", "coach"])
    resumed = play(*options, typed=["coach"])
    for run in (first, resumed):
        assert "A hand in play is never graded" in run.err
        assert [line["hand_number"] for line in graded(run)] == [1]
    assert graded(first) == graded(resumed)


def test_a_program_is_not_kept_waiting_after_the_last_hand(play):
    assert "Enter ends the game" not in play(*DEEP, "--hands", 1, typed=["fold", "coach"]).out


def test_ctrl_c_stops_only_the_grading(play, monkeypatch):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(poker, "coach", interrupt)
    run = play(*DEEP, typed=["fold", "coach", ""])
    assert run.code == 0
    assert run.out.index("The grading was stopped") < run.out.index("Hand 2")


def test_each_person_sees_their_grades_only_on_their_own_second_screen(play, tmp_path, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(StandardConsole, "is_terminal", True)
    monkeypatch.setattr(StandardConsole, "is_dumb_terminal", False)
    typed = ["", "raise 6", "", "fold", "coach", "", "", "", "", "coach cy"]
    run = play("Ana", "Bo", "--seed", 1, "--save", tmp_path / "t", typed=typed)
    screens = [part.split("\x1b[?1049l")[0] for part in run.out.split("\x1b[?1049h")[1:]]
    table = poker.Table.from_json((tmp_path / "t").read_text())
    for at, name in enumerate(("Ana", "Bo")):
        assert f"How {name} played" in screens[2 + at]
        for card in (draw_card(card).plain for card in table.cards(name)):
            assert run.out.count(card) == screens[at].count(card) + screens[2 + at].count(card)
    assert "'cy' has no grades" in run.err


def test_another_game_says_what_it_cannot_grade(play):
    run = play(*DEEP, "--variant", "five-card-draw", typed=["call", "1", "fold", "coach"])
    assert "Discarding" in run.out
    assert run.out.count("has no grade") > run.out.count("Only no-limit hold'em") == 1


def test_the_coach_s_options_are_checked_before_play_and_passed_on(play, monkeypatch):
    refused = play(*DEEP, "--effort", 0, typed=[])
    assert (refused.code, refused.out) == (2, "")
    asked, coach = [], poker.coach
    monkeypatch.setattr(poker, "coach", lambda hand, **terms: asked.append(terms) or coach(hand))
    play(*DEEP, "--effort", 3, typed=["fold", "coach"])
    assert asked[0]["effort"] == 3


def test_a_script_s_spare_moves_end_the_game(play):
    run = play(*DEEP, "--hands", 1, typed=["fold", "fold", "coach"])
    assert (run.code, run.err) == (0, "")
    assert "How Ana played" not in run.out
