import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

VERDICT = ["ceelo", "judge", "226", "662"]
MISTAKE = ["ceelo", "judge", "227", "662"]
COMMANDS = [VERDICT, [*VERDICT, "--json"], ["battle", "deck"], ["ceelo", "play"], ["--help"]]
on_posix = pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")
with_a_full_disk = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")


def redirected(arguments, redirection, **streams):
    return subprocess.run(
        ["sh", "-c", f'"$@" {redirection}', "sh", sys.executable, "-m", "croupier_cli", *arguments],
        env=os.environ | {"LC_ALL": "C.UTF-8", "PYTHONUNBUFFERED": ""},
        stdin=subprocess.DEVNULL,
        text=True,
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams,
    )


@on_posix
@pytest.mark.parametrize("arguments", COMMANDS, ids=" ".join)
def test_a_closed_output_ends_quietly(arguments):
    run = redirected(arguments, ">&-")
    assert (run.returncode, run.stderr) == (0, "")


@on_posix
def test_a_file_is_written_with_every_stream_closed(croupier, tmp_path):
    deck = ["battle", "deck", "--seed", "1", "-o"]
    croupier(*deck, tmp_path / "expected.csv")
    assert redirected([*deck, tmp_path / "deck.csv"], "<&- >&- 2>&-").returncode == 0
    assert (tmp_path / "deck.csv").read_bytes() == (tmp_path / "expected.csv").read_bytes()


@on_posix
def test_a_closed_input_is_an_empty_one():
    run = redirected(["ceelo", "play"], "<&-")
    assert (run.returncode, run.stderr, "your stake" in run.stdout) == (0, "", True)


@with_a_full_disk
@pytest.mark.parametrize("arguments", COMMANDS, ids=" ".join)
def test_a_full_disk_on_output_is_one_line_and_exit_code_2(arguments):
    run = redirected(arguments, ">/dev/full")
    assert (run.returncode, run.stderr) == (2, "croupier: No space left on device\n")


@with_a_full_disk
@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full", ""])
def test_a_mistake_keeps_its_exit_code_with_nowhere_to_report_it(redirection):
    reader, writer = os.pipe()
    os.close(reader)
    run = redirected(MISTAKE, redirection, stderr=writer)
    os.close(writer)
    assert (run.returncode, run.stdout) == (2, "")


@pytest.mark.parametrize(
    ("platform", "file", "code"), [("win32", None, 0), ("win32", "a?b", 2), ("linux", None, 2)]
)
def test_on_windows_a_closed_pipe_is_an_invalid_argument(croupier, monkeypatch, platform, file, code):  # fmt: skip
    def fail(result):
        monkeypatch.setattr(sys, "platform", platform)
        raise OSError(errno.EINVAL, "Invalid argument", file)

    monkeypatch.setattr("croupier_cli.terminal.print_json", fail)
    run = croupier(*VERDICT, "--json")
    monkeypatch.undo()
    assert (run.code, bool(run.err)) == (code, bool(code))
