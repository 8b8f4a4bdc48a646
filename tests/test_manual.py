"""Runs every example in the manual, and in each command's --help."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from croupier_cli.main import app, main

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("README.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("[ap]*/*/README.md")])
BLOCK = re.compile(r'^```(\w*)(?: title="(.+?)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
ENVIRONMENT = {
    "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
    "COLUMNS": "80",
    "LC_ALL": "C.UTF-8",
    "PYTHONUNBUFFERED": "1",
}
needs_a_shell = pytest.mark.skipif(os.name == "nt", reason="the examples are for a POSIX shell")


def shell(command):
    return subprocess.run(
        command,
        shell=True,
        env=os.environ | ENVIRONMENT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=300,
        check=False,
    )


def check_console(block):
    for step in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command, _, expected = step.partition("\n")
        # The README's ./run only installs, and then runs the command.
        printed = shell(command.replace("./run ", "croupier ")).stdout
        assert doctest.OutputChecker().check_output(expected, printed, FLAGS), (
            f"{command}\n{printed}"
        )


@needs_a_shell
@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_the_examples_do_what_the_page_says(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CROUPIER_DATA", str(tmp_path / "rooms"))
    names = {}
    for kind, title, block in BLOCK.findall(page.read_text("utf-8")):
        if title:
            Path(title).write_text(block, "utf-8")
        elif kind == "console":
            check_console(block)
        elif kind == "python":
            Path("example.py").write_text(block, "utf-8")
            run = shell("python example.py")
            assert run.returncode == 0, run.stdout
        elif kind == "pycon":
            example = doctest.DocTestParser().get_doctest(block, names, page.name, str(page), 0)
            assert (
                not doctest.DocTestRunner(optionflags=FLAGS).run(example, clear_globs=False).failed
            )
            names = example.globs
        else:
            assert kind in ("sh", "text", "nginx")  # The browser's tests run nginx.


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


COMMANDS = {
    f"{game} {name}": command
    for game, group in typer.main.get_command(app).commands.items()
    for name, command in group.commands.items()
}


@needs_a_shell
@pytest.mark.parametrize("name", COMMANDS)
def test_each_commands_help_has_an_example_that_works(name, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    example = COMMANDS[name].epilog.removeprefix("Example: ")
    assert f"croupier {name}" in example
    assert main([*name.split(), "--help", "--lang", "en"]) == 0
    assert "Example: croupier" in capsys.readouterr().out
    run = shell(example)
    assert run.returncode == 0, run.stdout
