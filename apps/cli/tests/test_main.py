import os
import signal
import subprocess
import sys

import pytest

from poker_domain import ENGINE

COMMAND = [sys.executable, "-m", "croupier_cli"]
VERDICT = ["poker", "judge", "2H 3D 5S 9C KD", "2C 3H 4S 8C AH"]
on_posix = pytest.mark.skipif(os.name == "nt", reason="needs POSIX pipes and signals")


def printed(*arguments, **variables):
    environment = os.environ | {"LC_ALL": "C.UTF-8"} | variables
    return subprocess.check_output([*COMMAND, *arguments], env=environment, encoding="utf-8")


def test_the_version_names_the_poker_engine(croupier):
    assert croupier("--version").out.endswith(f"(poker engine: {ENGINE})\n")


def test_a_game_alone_shows_its_commands(croupier):
    run = croupier("poker")
    assert ("settle" in run.out, run.err) == (True, "")


@pytest.mark.parametrize(
    ("arguments", "quoted"),
    [(["chess"], "chess"), (["poker", "deal", "--seed", "x"], "'x'"), ([*VERDICT, "--lang", "de"], "'de'")],
)  # fmt: skip
def test_a_mistake_in_the_arguments_is_one_line_and_exit_code_2(croupier, arguments, quoted):
    run = croupier(*arguments)
    assert (run.code, run.out, run.err.count("\n")) == (2, "", 1)
    assert quoted in run.err


@pytest.mark.parametrize(
    ("locale", "word"),
    [("fr_CA.UTF-8", "gagne"), ("es", "gana"), ("Spanish_Spain.1252", "gana"), ("de_DE", "wins"), ("C", "wins")],
)  # fmt: skip
def test_the_language_is_the_locales_or_english(croupier, monkeypatch, locale, word):
    monkeypatch.setenv("LC_ALL", locale)
    assert f" {word} " in croupier(*VERDICT).out
    assert " gagne " in croupier(*VERDICT, "--lang", "FR").out


def test_colour_follows_the_terminal_and_no_color():
    assert "\x1b" not in printed(*VERDICT, FORCE_COLOR="", TTY_COMPATIBLE="0")
    assert "\x1b[31m" in printed(*VERDICT, FORCE_COLOR="1", TERM="xterm", NO_COLOR="")
    assert "\x1b[31m" not in printed(*VERDICT, FORCE_COLOR="1", TERM="xterm", NO_COLOR="1")


def test_a_terminal_without_unicode_gets_letters_for_suits():
    assert "Ah 8c 4s 3h 2c" in printed(*VERDICT, PYTHONIOENCODING="ascii")


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("po", "poker"), ("ceelo pl", "play"), ("poker judge --variant ra", "razz"), ("poker deal --lang f", "fr")],
)  # fmt: skip
def test_the_shell_completes_commands_and_values(typed, offered):
    words = {"COMP_WORDS": f"croupier {typed}", "COMP_CWORD": str(len(typed.split()))}
    assert printed(_CROUPIER_COMPLETE="complete_bash", **words).split() == [offered]


@on_posix
@pytest.mark.parametrize("arguments", [VERDICT, [*VERDICT, "--json"], ["battle", "play", "--auto"]])
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_closed_pipe_ends_quietly(arguments, unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    run = subprocess.run(
        [*COMMAND, *arguments],
        stdin=subprocess.DEVNULL,
        stdout=writer,
        stderr=subprocess.PIPE,
        env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
    )
    os.close(writer)
    assert (run.returncode, run.stderr) == (0, b"")


@on_posix
def test_a_pipe_is_answered_line_by_line_until_ctrl_c():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [*COMMAND, "poker", "judge", "--file", "-", "--lang", "en"],
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    ) as child:
        child.stdin.write(b"As Ks Qs Js Ts\n")
        child.stdin.flush()
        assert child.stdout.readline() == b"Player 1 has a royal flush\n"
        child.send_signal(signal.SIGINT)
        assert (child.wait(60), child.stderr.read()) == (130, b"")
