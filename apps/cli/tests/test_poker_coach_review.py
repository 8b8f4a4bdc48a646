"""`poker review --coach` and `poker replay --coach`."""

import json
import shlex
import signal

import pytest

import poker_domain as poker
from croupier_cli.poker.histories import coaching
from poker_domain.coaching import gradebook

RANGES = "--range", "Bo=QQ,JJ,99", "--range", "Ana=AKs,TT"
FOLD = "31.00 bb: calling"


def royal_flush_folded(number=None, names=("Ana", "Bo")):
    game = poker.Game(
        [40, 40], poker.Stakes((1, 2)), names=names, hands=["Ah Kh", "Qs Qd"], board="QhJh7s8dTh"
    )
    for move in ["raise 22", "call", *["check"] * 5, "all in", "fold"]:
        game.act(move)
    return poker.History.from_view(game.view(0), number).to_phh()


def phhs(*hands):
    return "".join(poker.join_phh(hands))


@pytest.fixture(autouse=True)
def hands(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my hands.phhs").write_text(phhs(*map(royal_flush_folded, (1, 2, 3))))


@pytest.fixture
def review(croupier):
    return lambda *more, **keys: croupier("poker", "review", "--coach", *RANGES, *more, **keys)


@pytest.fixture
def stored(croupier):
    assert croupier("poker", "import", "my hands.phhs").code == 0


def commands_in(run):
    lines = [line for line in run.out.splitlines() if line.startswith("  croupier ")]
    return [shlex.split(line)[1:] for line in lines]


def test_a_review_names_the_leak_and_the_costliest_choices(review):
    run = review("my hands.phhs")
    assert (run.code, run.out.count(FOLD)) == (0, 3)
    assert "give the same hands to poker drill" in run.out
    assert "What each move is worth: calling (" in run.out
    assert run.out.startswith("Review of Ana. Hands: 3\nChoices graded: ")
    assert "Folding too often to river bets\n  3 of 3 such choices, about 93.00 bb" in run.out
    assert "Hands (--leak river-folds): 3, 2, 1" in run.out
    assert "not kept" in run.err


def test_json_adds_the_coach_to_the_reviews_own_keys(review, croupier, stored):
    with_coach = json.loads(review("--json").out)
    assert with_coach.pop("coach")["leaks"][0]["name"] == "river-folds"
    assert with_coach == json.loads(croupier("poker", "review", "--json").out)


@pytest.mark.exhaustive
def test_workers_give_the_report_of_one_process(review, stored):
    assert review("my hands.phhs", "--json", "--workers", 2).out == review("--json").out


@pytest.mark.parametrize("numbers", [(1, 2), (None, None), (7, 7)])
@pytest.mark.parametrize("source", ["two.phhs", "-", "--store=two.db"])
def test_each_choice_has_the_command_that_replays_it(review, croupier, tmp_path, numbers, source):
    text = phhs(*map(royal_flush_folded, numbers, [("Ana", "Bo"), ("Ana", "Cy")]))
    (tmp_path / "two.phhs").write_text(text)
    croupier("poker", "import", "two.phhs", "--store", "two.db")
    run = review(source, "--player", "Ana", "--range", "Cy=QQ", "--leak", "river-folds", typed=text)
    replays = [croupier(*command, typed=text) for command in commands_in(run)]
    assert [(each.code, FOLD in each.out) for each in replays] == [(0, True)] * 2
    assert sorted("Cy: stack" in each.out for each in replays) == [False, True]


def test_a_cash_hand_is_replayed_without_the_prizes(review, croupier):
    run = review("my hands.phhs", "--prizes", "65/35")
    assert "The prizes were not used" in run.out
    assert FOLD in croupier(*commands_in(run)[0]).out


def test_a_leaks_choices_come_in_pages(review, stored, monkeypatch):
    monkeypatch.setattr(coaching, "CHOICES_A_PAGE", 2)
    last = review("--leak", "river-folds", "--page", 2)
    assert (len(commands_in(last)), "--page 2 of 2" in last.out) == (1, True)
    assert "the last is 2" in review("--leak", "river-folds", "--page", 3).err
    assert "None of the mistakes belongs to wide-pushes" in review("--leak", "wide-pushes").out


def test_ctrl_c_prints_what_was_found_and_the_same_command_goes_on(review, stored, monkeypatch):
    graded, run_task = [], gradebook.run_task

    def press_after_the_first(task):
        graded.append(task.hand.id)
        result = run_task(task)
        if len(graded) == 1:
            signal.raise_signal(signal.SIGINT)
        return result

    monkeypatch.setattr(gradebook, "run_task", press_after_the_first)
    stopped = review()
    assert (stopped.code, stopped.out.count(FOLD)) == (130, 1)
    assert ("still to grade: 2 of 3" in stopped.out, "goes on" in stopped.err) == (True, True)
    assert (review().out.count(FOLD), graded) == (3, ["3", "2", "1"])


def test_a_hand_that_fails_is_named_with_exit_code_2(review, monkeypatch):
    monkeypatch.setattr(gradebook, "coach", lambda *_, **__: 1 / 0)
    run = review("my hands.phhs")
    assert (run.code, run.out.count("The coach failed on hand")) == (2, 3)


def test_a_range_for_nobody_is_reported(review):
    run = review("my hands.phhs", "--range", "Zed=AA", "--cards", "22")
    assert (run.code, "Zed" in run.err, "Bo" in run.err) == (0, True, False)


def test_a_replay_has_each_grade_at_its_step(croupier):
    arguments = "poker", "replay", "my hands.phhs", "--hand", 1, "--coach", *RANGES
    assert FOLD in croupier(*arguments).out.partition("  Ana folds\n")[2].splitlines()[0]
    hand = json.loads(croupier(*arguments, "--json").out)
    moves = {frame["turn"]: frame["event"]["kind"] for frame in hand["frames"]}
    grades = hand["coach"]["grades"]
    assert [moves[each["turn"]] for each in grades] == [each["move"] for each in grades]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("review --coach --csv", "choose one of --coach and --csv"),
        ("review --coach --phh", "choose one of --coach and --phh"),
        ("review --coach --hands", "choose one of --coach and --hands"),
        ("review --coach --by cards", "choose one of --coach and --by"),
        ("review --coach --leak tilt", "'tilt' is not a leak"),
        ("review --leak river-folds", "--leak needs --coach"),
        ("review --effort 2", "--effort needs --coach"),
        ("replay --range Bo=AA", "--range needs --coach"),
        ("replay --coach --prizes 65/35", "--prizes is for tournaments"),
    ],
)
def test_an_option_that_would_be_ignored_is_refused(croupier, arguments, complaint):
    run = croupier("poker", *arguments.split(), "my hands.phhs")
    assert (run.code, run.out, complaint in run.err) == (2, "", True)
