import json

import pytest

import poker_domain as poker

needs_c = pytest.mark.skipif(poker.ENGINE != "native", reason="it needs the C engine")
SPOT = ("QQ", "KK", "--board", "Ks9h5d2c7h", "--pot", "600", "--stack", "300", "--bets", "all in")
DRILL = ("poker", "drill", "--seed", "1")
FACING_A_BET = (*DRILL, *SPOT, "--seat", "2", "--line", "bet 300", "--hands", "3")


def objects(run, kind):
    return [line[kind] for line in map(json.loads, run.out.splitlines()) if line["kind"] == kind]


def test_moves_are_taken_by_number_or_in_any_language(croupier):
    run = croupier(*FACING_A_BET, typed="1\nje suis\nigualar 300\n")
    assert (run.code, run.err) == (0, "")
    assert "Opponent bets 300, and is all in." in run.out
    assert "Right moves: 2 of 3. Lost: about 9.00 bb\n  Hand 1, K" in run.out


def test_help_and_unreadable_moves_cost_nothing_and_quitting_gives_the_score(croupier):
    run = croupier(*FACING_A_BET, "--lang", "fr", typed="?\n3\ncheck\n2\nq\n")
    assert "Tapez le numéro d'un coup" in run.out
    assert run.err.count("il faut se coucher, suivre 300") == 2
    assert run.out.endswith("Bons coups : 1 sur 1\n")


def test_ctrl_c_gives_the_score(croupier, monkeypatch):
    typed = ["2"]

    def read():
        if not typed:
            raise KeyboardInterrupt
        return typed.pop()

    monkeypatch.setattr("builtins.input", read)
    run = croupier(*FACING_A_BET)
    assert (run.code, run.out.splitlines()[-1]) == (130, "Right moves: 1 of 1")


def test_json_has_each_question_each_answer_and_the_score(croupier):
    run = croupier(*FACING_A_BET, "--big-blind", "50", "--json", typed="fold\n")
    assert len(objects(run, "question")) == 2
    assert objects(run, "answer")[0]["grade"]["loss"] == pytest.approx(18, abs=0.01)
    assert objects(run, "score")[0]["worst"] == objects(run, "answer")


def test_a_saved_solution_is_drilled_as_its_spot_is(croupier, tmp_path):
    croupier("poker", "solve", *SPOT, "--output", saved := tmp_path / "spot.solution")
    run = croupier(*DRILL, "--open", saved, typed="1\n" * 20)
    assert "Hand 10 of 10" in run.out
    assert run.out == croupier(*DRILL, *SPOT, typed="1\n" * 20).out


def test_with_no_arguments_a_ready_drill_is_chosen(croupier):
    run = croupier(*DRILL, typed="99\n1\n1\n")
    assert "Type a number from 1 to" in run.out
    assert run.out.endswith(croupier(*DRILL, "--ready", "river", typed="1\n").out)
    assert croupier("poker", "drill").code == 0


@needs_c
def test_a_charts_decision_is_drilled(croupier):
    table = ("800", "1000", "--blinds", "50/100", "--seat", "1", "--against", "2")
    run = croupier(*DRILL, *table, "--hands", "2", "--json", typed="all in\n1\n")
    assert [each["grade"]["move"] for each in objects(run, "answer")] == ["call", "fold"]
    assert {each["seats"][0]["stack"] for each in objects(run, "question")} == {700}


@pytest.fixture
def folded_aces(tmp_path):
    game = poker.Game([900, 900], poker.Stakes((50, 100)), names=["Ana", "Bo"], hands=["AsAh", "7c2d"])  # fmt: skip
    game.act("all in")
    game.act("fold")
    (path := tmp_path / "aces.phh").write_text(poker.History.from_game(game).to_phh())
    return path


@needs_c
def test_mistakes_are_drilled_from_files_or_from_the_store(croupier, folded_aces):
    asked = (*DRILL, "--player", "Ana", "--hands", "2")
    run = croupier(*asked, folded_aces, typed="1\n1\n")
    assert run.out.count("Bo raises to 900, and is all in.") == 2
    croupier("poker", "import", folded_aces)
    assert croupier(*asked, "--position", "big-blind", typed="1\n1\n").out.endswith(run.out[-300:])
    assert "Your own worst hands" in croupier("poker", "drill").out
    for narrower in (("--leak", "river-calls"), ("--position", "button")):
        assert "no mistake to drill" in croupier(*asked, *narrower).err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--ready", "omaha"), "use river"),
        (("--ready", "river", "--pot", "5"), "choose one of --ready and --pot"),
        ((*SPOT, "--blinds", "1/2"), "choose one of --board and --blinds"),
        ((*SPOT, "--leak", "river-calls"), "choose one of --board and --leak"),
        ((*SPOT, "--seat", "3"), "expected 1 to 2"),
        ((*SPOT, "--line", "bet 5"), "bet 300"),
        (("QQ", "KK", "--pot", "5", "--stack", "5"), "--board"),
        (("QQ+", "KK"), "--pot"),
        (("1000", "1000"), "give the blinds too"),
        (("1000", "1000", "--blinds", "50/100", "--against", "2"), "add --seat"),
        (("--seat", "1"), "--seat needs a spot or a chart"),
        (("--player", "Ana"), "name some files"),
    ],
)
def test_options_that_make_no_drill_are_refused(croupier, arguments, message):
    run = croupier("poker", "drill", *arguments)
    assert run.code == 2
    assert message in run.err
