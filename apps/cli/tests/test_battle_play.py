import json
import os
import shlex
import signal
import subprocess
import sys

import pytest

from battle_domain import Battle

PLAY = ("battle", "play")
COMMAND = [sys.executable, "-m", "croupier_cli", *PLAY, "--seed", "7", "--lang", "en"]


def test_each_enter_plays_one_round(croupier):
    run = croupier(*PLAY, "Ana", "Bo", "--seed", 7, typed="\n\n")
    assert (run.code, run.err.strip()) == (0, "")
    assert "Round 2" in run.out
    assert "Round 3" not in run.out
    for shown in ("Ana", "Fierce Knight", "Infernal Golem", "takes 10 - 6 = 4", "█", "26/30"):
        assert shown in run.out


def test_auto_plays_through_with_odds_a_turning_point_and_a_seed(croupier):
    run = croupier(*PLAY, "--auto", "--seed", 7)
    assert run.code == 0
    assert (run.out.count("(estimate, ±"), run.out.count("(exact)")) == (10, 5)
    assert "Player 1 wins on health, 15 to 10" in run.out
    assert "Round 10 turned the game" in run.out
    assert "croupier battle play --seed 7\n" in run.out


@pytest.mark.parametrize(("answer", "games"), [("y", 2), ("Oui", 2), ("n", 1), ("", 1)])
def test_another_game_is_offered(croupier, answer, games):
    run = croupier(*PLAY, "--seed", 7, typed="\n" * 15 + answer + "\n")
    assert run.out.count("Card battle, seed") == games


def test_quitting_gives_the_seed_and_not_the_ending(croupier):
    run = croupier(*PLAY, "--seed", 7, typed="\nq\n")
    assert run.code == 0
    assert "--seed 7" in run.out
    assert "wins" not in run.out


def test_the_command_shown_replays_the_game(croupier, tmp_path):
    deck = tmp_path / "my deck.csv"
    croupier("battle", "deck", "-o", deck)
    first = croupier(*PLAY, "--auto", "--deck", deck, "--health", 9).out
    command = first.split("Replay this game: ")[1].splitlines()[0]
    assert croupier(*shlex.split(command)[1:], "--auto").out == first


def test_json_is_the_librarys_game_with_its_odds(croupier):
    printed = json.loads(croupier(*PLAY, "--json", "--seed", 7).out)
    assert len(printed.pop("odds")) == 16
    assert printed.pop("turning_point")["round"] == 10
    assert printed == Battle.deal(seed=7).play().to_dict()


def test_a_name_stays_text(croupier, tmp_path):
    deck = tmp_path / "deck.csv"
    deck.write_text("name,life,damage\n[red]Ogre,1,9\n\x1b[2JImp,1,1\n")
    run = croupier(*PLAY, "[b]Ana", "\x1b[0mBo", "--auto", "--deck", deck)
    assert "[red]Ogre" in run.out
    assert "[b]Ana" in run.out
    assert "\x1b" not in run.out


@pytest.mark.parametrize(("lang", "words"), [("es", "Jugador 1 gana"), ("fr", "Joueur 1 gagne")])
def test_the_game_speaks_each_language(croupier, lang, words):
    assert words in croupier(*PLAY, "--auto", "--seed", 7, "--lang", lang).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["--health", 0], "not 0"), (["Ana"], "two players"), (["--deck", "lost.csv"], "lost.csv")],
)
def test_bad_input_is_one_line(croupier, arguments, cause):
    run = croupier(*PLAY, *arguments)
    assert (run.code, run.out, run.err.count("\n")) == (2, "", 1)
    assert cause in run.err


@pytest.mark.skipif(os.name != "posix", reason="sends a signal")
def test_ctrl_c_ends_the_game_quietly():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        COMMAND, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL), **pipes
    ) as game:
        game.stdout.readline()
        game.send_signal(signal.SIGINT)
        assert (game.wait(30), game.stderr.read().strip()) == (130, b"")


@pytest.mark.parametrize("ending", [EOFError, KeyboardInterrupt])
def test_a_game_that_is_cut_short_still_says_how_to_replay_it(croupier, monkeypatch, ending):
    def keyboard():
        raise ending

    monkeypatch.setattr("builtins.input", keyboard)
    assert croupier("battle", "play", "--seed", 7).out.endswith("croupier battle play --seed 7\n")


def test_a_closed_pipe_ends_the_game_quietly():
    pipes = dict.fromkeys(("stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "--auto"], stdin=subprocess.DEVNULL, **pipes) as game:
        game.stdout.close()
        assert (game.wait(30), game.stderr.read()) == (0, b"")
