"""`croupier poker match`."""

import json
import sys

import pytest

from poker_domain import Stakes, match

BOTS = """
print("loading")
shove = lambda view: "all in"

def timid(view):
    print("thinking")
    return "fold"

def broken(view):
    return view.hand
"""


@pytest.fixture
def run_match(croupier, tmp_path, monkeypatch, request):
    """Run a match in a folder that has the module `mine`, under a name of this test's own."""
    module = f"bots_{abs(hash(request.node.name))}"
    (tmp_path / f"{module}.py").write_text(BOTS)
    (tmp_path / "needy.py").write_text("import no_such_library")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def run(arguments):
        done = croupier("poker", "match", *arguments.replace("mine", module).split())
        done.out, done.err = (text.replace(module, "mine") for text in (done.out, done.err))
        return done

    return run


def test_the_json_is_the_library_s_result(run_match):
    run = run_match("random caller --hands 40 --seed 3 --variant stud --limit fl --chips 50 --json")
    stakes = Stakes((1, 2), "fixed-limit", bring_in=1)
    result = match(["random", "caller"], 40, 3, variant="stud", stakes=stakes, stack=50)
    assert json.loads(run.out) == result.to_dict()


def test_the_chart_rises_for_the_winner_and_falls_for_the_loser(run_match):
    run = run_match("mine:shove mine.py:timid --hands 200")
    lines = run.out.splitlines()
    chart = lines[lines.index("Big blinds won so far") + 1 :][:14]
    assert (chart[0][:6], chart[0][-1]) == (" 150 ┤", "●")
    assert (chart[12][:6], chart[12][-1]) == ("-150 ┤", "○")
    assert chart[13].endswith("200 hands")
    assert max(map(len, chart)) <= 80
    assert "mine:shove wins, by more than two standard errors" in run.out


def test_two_files_of_one_name_are_two_bots(run_match, tmp_path):
    for folder, move in (("old", "fold"), ("new", "all in")):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "bot.py").write_text(f"def play(view): return {move!r}")
    result = json.loads(run_match("old/bot.py:play new/bot.py:play --hands 4 --json").out)
    assert [player["bb_per_100"] for player in result["players"]] == [-75, 75]


def test_workers_give_the_same_result_and_a_bot_s_printing_stays_out_of_it(run_match):
    arguments = "mine:shove mine.py:timid random --hands 500 --json"
    assert json.loads(run_match(arguments).out) == json.loads(run_match(f"{arguments} --workers 2").out)  # fmt: skip


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("steady", "a match needs two bots"),
        ("steady shark", "'shark' is not a bot: use caller, random, steady, or module:function"),
        ("steady nowhere:bot", "nowhere was not found"),
        ("steady nowhere.py:bot", "nowhere.py was not found"),
        ("steady needy:bot", "needy could not be imported: ModuleNotFoundError"),
        ("steady mine:bold", "mine.py has no function called bold"),
        ("caller mine:broken", "'mine:broken' failed in hand 1 with AttributeError"),
        ("caller mine:broken", "mine.py:10). Preflop: it held"),
        ("caller mine:shove --variant draw --limit fl", "answered 'all in' in hand 1, but that cannot be done now"),
        ("caller caller --chips 0", "the stack is 0"),
    ],
)  # fmt: skip
def test_a_mistake_is_named_in_one_line(run_match, arguments, complaint):
    run = run_match(arguments)
    assert (run.code, run.out) == (2, "")
    assert complaint in run.err.splitlines()[-1]


@pytest.mark.parametrize("lang", ["es", "fr"])
def test_a_match_is_told_in_the_user_s_language(run_match, lang):
    run = run_match(f"random caller --hands 20 --lang {lang}")
    assert not {"hands", "blinds", "the"} & set(run.out.split())
    assert run.code == 0
