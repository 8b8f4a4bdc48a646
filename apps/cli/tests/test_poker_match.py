"""`croupier poker match`."""

import json
import sys

import pytest

from poker_domain import Stakes, match, read_histories

BOTS = """
print("loading")
shove = lambda view: "all in"

def timid(view):
    print("thinking")
    return "fold"

def broken(view):
    return view.hand

class Counter:
    hands = 0
    def __call__(self, view):
        return "fold" if self.hands < 120 else "all in"
    def observe(self, view):
        print("seen")
        self.hands += 1

class Blind(Counter):
    def observe(self, view):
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

    def run(arguments, command="match", **keys):
        done = croupier("poker", command, *arguments.replace("mine", module).split(), **keys)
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
    arguments = "mine:shove mine.py:timid random --hands 500 --seed 1 --json"
    assert json.loads(run_match(arguments).out) == json.loads(run_match(f"{arguments} --workers 2").out)  # fmt: skip


@pytest.mark.real_chance
def test_a_bot_of_your_own_gets_a_new_seed_in_each_match(run_match):
    seeds = [json.loads(run_match("mine:timid caller --hands 4 --json").out)["seed"] for _ in "12"]
    assert seeds[0] != seeds[1]


def test_a_class_is_made_for_each_run_of_hands(run_match):
    result = json.loads(run_match("mine:Counter mine:timid --hands 480 --json").out)
    assert result["players"][0]["bb_per_100"] == 75 / 2


def test_a_review_of_the_written_hands_gives_the_match_s_result(run_match):
    result = json.loads(run_match("random caller --hands 30 -o hands.phhs --json").out)
    review = json.loads(run_match("hands.phhs --player random --json", "review").out)
    assert review["hands"] == 30
    assert review["totals"][0]["bb_per_100"] == pytest.approx(
        result["players"][0]["dealt_bb_per_100"]
    )


def test_play_writes_its_hands_without_the_cards_that_were_never_shown(run_match, tmp_path):
    run = run_match(
        "Ana --bot mine:timid --bot mine:timid --auto --hands 3 --json -o h.phhs", "play"
    )
    hands = [line.result for line in read_histories((tmp_path / "h.phhs").read_bytes())]
    assert [hand.id for hand in hands] == ["1", "2", "3"]
    assert {name for h in hands for name, cards in zip(h.names, h.hands, strict=True) if any(cards)} == {"Ana"}  # fmt: skip
    ledger = json.loads(run.out.splitlines()[-1])["ledger"]["entries"]
    assert [entry["name"] for entry in ledger] == ["Ana", "timid", "timid 2"]
    assert sum(hand.net[hand.hero] for hand in hands) == ledger[0]["net"]


def test_a_saved_game_resumes_once_its_own_bot_is_given_again(run_match):
    options = "--auto --hands 1 --save game.json"
    assert run_match(f"--bot mine:Counter {options}", "play").code == 0
    assert "give the same --bot again" in run_match(options, "play").err
    assert "Hand 2" in run_match(f"--bot mine:Counter {options}", "play").out


@pytest.mark.parametrize("bot", ["broken", "Blind"])
def test_a_bot_that_fails_in_play_ends_the_game_with_one_line(run_match, bot):
    run = run_match(f"--bot mine:{bot}", "play", typed="fold\n\n")
    assert run.code == 2
    assert f"the bot '{bot}' failed" in run.err.splitlines()[-1]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("steady", "a match needs two bots"),
        ("steady shark", "'shark' is not a bot: use caller, random, steady, or module:function"),
        ("steady nowhere:bot", "nowhere was not found"),
        ("steady nowhere.py:bot", "nowhere.py was not found"),
        ("steady needy:bot", "needy could not be imported: ModuleNotFoundError"),
        ("steady mine:bold", "mine.py has no function or class called bold"),
        ("caller mine:broken", "'mine:broken' failed in hand 1 with AttributeError"),
        ("caller mine:broken", "mine.py:10). Preflop: it held"),
        ("caller mine:shove --variant draw --limit fl", "answered 'all in' in hand 1, but that cannot be done now"),
        ("caller caller -o hands.phh", "end its name in .phhs"),
        ("caller caller -o needy.py", "already exists"),
        ("caller caller -o nowhere/hands.phhs", "there is no folder nowhere"),
        ("caller mine:broken --wild 2 -o hands.phhs", "PHH"),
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
