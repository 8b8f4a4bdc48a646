import io
from dataclasses import dataclass

import pytest

from croupier_cli.main import main


@dataclass
class Run:
    code: int
    out: str
    err: str


@pytest.fixture
def croupier(capsys, monkeypatch, tmp_path_factory):
    """Run the command in this process, in English, with `typed` as its standard input."""
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("CROUPIER_DATA", str(tmp_path_factory.mktemp("data") / "croupier"))

    def run(*arguments, typed=""):
        keys = typed if isinstance(typed, bytes) else typed.encode()
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(keys), encoding="utf-8"))
        code = main([str(argument) for argument in arguments])
        return Run(code, *capsys.readouterr())

    return run


@pytest.fixture
def at_a_terminal(monkeypatch):
    """Make whatever the `croupier` fixture types look as if it came from a keyboard."""

    class Keyboard(io.TextIOWrapper):
        def isatty(self):
            return True

    monkeypatch.setattr(io, "TextIOWrapper", Keyboard)
