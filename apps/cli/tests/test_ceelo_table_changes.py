import json

import pytest

from ceelo_domain import Table

PLAY = ["ceelo", "play", "Ana", "Bo"]
ANA_WINS_5 = "5\n5\n226\n662\n"
ANA_WINS_ALL = "100\n100\n226\n662\n"


def rows(text):
    return [line.split() for line in text.splitlines()]


@pytest.mark.parametrize(
    "typed",
    [
        "join Cy 40\nadd bo 50\nleave Ana\n",
        "entrar Cy 40\nañadir Bo 50\nretirar Ana\n",
        "Rejoindre  Cy 40\najouter Bo +50\npartir Ana\n",
    ],
)
def test_people_join_add_chips_and_leave_in_any_language(croupier, tmp_path, typed):
    run = croupier(*PLAY, "--save", tmp_path / "game.json", typed=typed)
    players = Table.from_json((tmp_path / "game.json").read_bytes()).players
    assert (run.code, run.err) == (0, "")
    assert [(player.name, player.chips) for player in players] == [("Ana", 0), ("Bo", 150), ("Cy", 40)]  # fmt: skip


def test_a_newcomer_brings_the_starting_chips_by_default(croupier):
    assert "Di Mei joins with 30 chips" in croupier(*PLAY, "--chips=30", typed="join Di Mei\n").out


@pytest.mark.parametrize(("typed", "said"), [("add 5", "Ana adds 5 "), ("add Bo", "Bo adds 100 ")])
def test_add_may_leave_out_the_name_or_the_chips_as_in_poker(croupier, typed, said):
    assert said in croupier(*PLAY, typed=f"{typed}\n").out


def test_a_number_in_a_known_name_is_not_taken_for_chips(croupier):
    run = croupier("ceelo", "play", typed="add Player 1 5\nleave Player 1\njoin player 1\n")
    assert "Player 1 adds 5 chips" in run.out
    assert "Player 1 joins with 100 chips" in run.out


@pytest.mark.parametrize("typed", ["join", "join 5", "join Bo", "join Cy 2.50", "add Cy", "add Bo -5", "leave", "leave Cy"])  # fmt: skip
def test_a_change_that_cannot_be_made_is_explained_and_the_game_goes_on(croupier, typed):
    run = croupier(*PLAY, typed=f"{typed}\n{ANA_WINS_5}")
    assert (run.code, run.err.count("\n")) == (0, 1)
    assert ["Ana", "100", "105", "+5"] in rows(run.out)


def test_the_ledger_ends_a_game_and_counts_those_who_left(croupier):
    run = croupier(*PLAY, typed=f"{ANA_WINS_5}add Bo 20\nleave Ana\nq\n")
    ledger = run.out.partition("Ledger")[2]
    assert rows(ledger)[-3:-1] == [["Ana", "100", "105", "+5"], ["Bo", "120", "115", "-5"]]
    assert ledger.endswith("Bo pays Ana 5 chips\n")


def test_under_json_changes_are_events_and_the_ledger_goes_to_standard_error(croupier):
    run = croupier(*PLAY, "--json", typed=f"{ANA_WINS_5}ledger\njoin Cy\n")
    assert json.loads(run.out.splitlines()[-1])["kind"] == "join"
    assert run.err.count("Bo pays Ana 5 chips") == 2


def test_a_table_that_everyone_has_left_waits_for_players(croupier):
    run = croupier(*PLAY, typed="leave Ana\nleave Bo\n5\njoin Cy\njoin Di\n")
    assert (run.code, run.err.count("\n")) == (0, 1)
    assert "Cy, your stake" in run.out


def test_a_new_banker_is_announced_when_the_banker_leaves(croupier):
    run = croupier(*PLAY, "Cy", "--rules", "bank", typed="leave Ana\n")
    assert "Round 1: Bo has the bank" in run.out


def test_a_script_is_not_asked_anything_once_the_game_is_won(croupier):
    assert "Enter ends" not in croupier(*PLAY, typed=ANA_WINS_ALL).out


@pytest.mark.parametrize(("answer", "plays_on"), [("add Bo 50\n", True), ("\n", False)])
def test_at_a_terminal_the_loser_may_buy_in_again(croupier, at_a_terminal, answer, plays_on):
    run = croupier(*PLAY, typed=ANA_WINS_ALL + answer)
    assert (run.out.count("Enter ends"), "Round 2" in run.out) == (1, plays_on)


def test_at_a_terminal_the_computers_play_on_only_if_asked(croupier, at_a_terminal):
    play = ["ceelo", "play", "Ana", "--computers=2", "--rounds=3", "--seed=1"]
    assert "Round 2" not in croupier(*play, typed="leave Ana\nq\n").out
    run = croupier(*play, typed="leave Ana\n\n")
    assert (run.out.count("Enter lets the computers"), "Round 3" in run.out) == (1, True)


@pytest.mark.parametrize(("ties", "payment"), [("banker", "Bo pays Ana 5"), ("player", "Ana pays Bo 5")])  # fmt: skip
def test_the_tie_rule_decides_a_tie_against_the_banker(croupier, ties, payment):
    assert payment in croupier(*PLAY, "--rules=bank", "--ties", ties, typed="5\n223\n443\n").out


def test_a_saved_table_keeps_its_tie_rule(croupier, tmp_path):
    resume = ["ceelo", "play", "--save", tmp_path / "game.json"]
    start = [*resume, "--rules=bank", "--ties=banker"]
    assert [croupier(*line).code for line in (start, start, resume)] == [0, 0, 0]
    assert "--ties is 'banker'" in croupier(*resume, "--ties=player").err


@pytest.mark.parametrize("command", [["judge", "223", "443"], ["odds"], ["odds", "223"]])
def test_judge_and_odds_take_the_tie_rule(croupier, command):
    line = ["ceelo", *command, "--json", "--ties=banker"]
    assert croupier(*line, "--rules=bank").out != croupier(*line[:-1], "--rules=bank").out
    assert "without a banker" in croupier(*line).err
