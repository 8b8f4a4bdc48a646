import json
import shlex

import pytest

from ceelo_domain import judge, odds_table


def test_judge_draws_the_dice_and_ends_with_the_verdict(croupier):
    run = croupier("ceelo", "judge", "2-2-6", "662", "--name", "[red]Ana", "--name", "Bo")
    assert run.out.count("●") == 10 + 14
    assert run.out.splitlines()[-1] == "[red]Ana wins with a point of 6 against a point of 2"
    assert (run.code, run.err) == (0, "")


def test_judge_speaks_the_chosen_language(croupier):
    run = croupier("ceelo", "judge", "225", "665", "--lang", "es")
    assert "Jugador 1 y Jugador 2 empatan con un punto de 5 y vuelven a tirar" in run.out


def test_json_is_the_results_own(croupier):
    run = croupier("ceelo", "judge", "224", "111", "--rules", "chinchirorin", "--json")
    assert json.loads(run.out) == judge(["224", "111"], "chinchirorin").to_dict()
    run = croupier("ceelo", "odds", "--rules", "bank", "--json")
    assert json.loads(run.out) == odds_table("bank").to_dict()


def test_odds_lists_each_combination_and_the_bankers_edge(croupier):
    run = croupier("ceelo", "odds", "--rules", "chinchirorin")
    rows = [line.split() for line in run.out.splitlines()]
    assert ["no", "score", "12.50%", "1/8", "-1"] in rows
    assert run.out.endswith("gains 1.00% of the stakes, on average (13/1296)\n")


def test_one_throws_odds_are_exact(croupier):
    run = croupier("ceelo", "odds", "226", "--opponents", 3)
    assert "75.40%" in run.out
    assert "1125683/1492992" in run.out


def test_a_long_shot_is_never_shown_as_impossible(croupier):
    run = croupier("ceelo", "odds", "--opponents", 1000)
    assert run.out.splitlines()[-3].split()[-2:] == ["<0.01%", "█" + "░" * 11]


def test_house_rules_come_from_a_file(croupier, tmp_path):
    house = tmp_path / "house.json"
    house.write_text('{"base": "street", "ranking": ["triplet", "4-5-6", "point", "1-2-3"]}')
    run = croupier("ceelo", "judge", "456", "111", "--rules", house)
    assert run.out.endswith("Player 2 wins with a triple 1 against 4-5-6\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("judge 226", "2 to 10,000 throws"),
        ("judge 226 227", "'7' in '227' is not a die"),
        ("judge 226 227 --lang fr", "n’est pas un dé"),
        ("judge 226 662 --rules casino", "unknown rules 'casino'"),
        ("judge 226 662 --rules ''", "unknown rules ''"),
        (f"judge 226 662 --rules {'x' * 5000}", "unknown rules 'xxx"),
        ("judge 226 662 --rules missing.json", "missing.json: No such file"),
        ("judge 226 135 --rules street", "1-3-5 does not score"),
        ("odds 226 --opponents 0", "opponents from 1 to 1000"),
        ("odds ''", "'' is not a throw"),
        ("play Ana ana", "two players are called 'ana'"),
        ("play Ana --computers 0", "expected two players"),
        ("play --chips 0", "chips from 1"),
    ],
    ids=lambda text: text[:40],
)
def test_bad_input_is_one_line_and_exit_code_2(croupier, arguments, cause):
    run = croupier("ceelo", *shlex.split(arguments))
    assert (run.code, run.out, run.err.count("\n")) == (2, "", 1)
    assert cause in run.err


@pytest.mark.parametrize("command", [[], ["judge"], ["odds"], ["play"]])
def test_the_example_in_each_help_works(croupier, command):
    example = croupier("ceelo", *command, "--help").out.split("Example: croupier")[1]
    run = croupier(*shlex.split(example))
    assert (run.code, run.err) == (0, "")


def test_a_narrow_terminal_cuts_no_figure_of_the_odds(croupier, monkeypatch):
    monkeypatch.setattr("croupier_cli.terminal.out._width", 40)
    run = croupier("ceelo", "odds", "--rules", "chinchirorin", "--lang", "fr")
    assert "point 6 12,15 % 78,13 %" in " ".join(run.out.split())


@pytest.mark.parametrize("command", ["odds", "play"])
def test_a_rule_set_is_shown_by_its_translated_name(croupier, command):
    assert croupier("ceelo", command, "--lang", "fr").out.startswith("Cee-lo : Un lancer\n")
