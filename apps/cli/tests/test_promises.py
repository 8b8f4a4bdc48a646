"""Every released command and option keeps working. Add to this file, and do not edit it."""

import json
import shlex

import pytest
import typer

from croupier_cli.main import app

# An option that ends in = takes a value.
RELEASED_OPTIONS = {
    "": "--version --install-completion --show-completion",
    "poker judge": "--board= --variant= --name= --allow-shared --file= --json --lang=",
    "poker deal": "--players= --variant= --hand-size= --seed= --json --lang=",
    "poker settle": "--board= --variant= --dead-money= --name= --json --lang=",
    "poker odds": "--board= --dead= --variant= --name= --exact --sample --trials= --seed= --threads= --json --lang=",
    "poker import": "--store= --watch --workers= --encoding= --json --lang=",
    "poker review": "--store= --player= --since= --until= --session= --site= --currency= --game= --stakes= --tournament= --position= --players= --cards= --opponent= --happened= --opponent-happened= --by= --hands --page= --all --json --csv --phh",
    "ceelo judge": "--rules= --name= --json --lang=",
    "ceelo odds": "--rules= --opponents= --json --lang=",
    "ceelo play": "--computers= --rules= --chips= --rounds= --auto --save= --seed= --json --lang=",
    "battle play": "--deck= --health= --auto --seed= --json --lang=",
    "battle deck": "--output= -o= --force --seed= --json --lang=",
    "battle simulate": "--deck= --games= --health= --workers= --all --seed= --json --csv --lang=",
    "battle compare": "--games= --health= --workers= --all --seed= --json --lang=",
}
# Between them, these lines use the released options of every game.
RELEASED_LINES = [
    "poker judge AsKs AsQd --board 2c7d9hJs3s --variant holdem --name A --name B --allow-shared",
    "poker judge --file hands.txt",
    "poker deal --players 3 --variant omaha --hand-size 5 --seed 7",
    "poker settle AsAd:50 KhKd:200 fold:20 --board 2c7d9hJs3s --variant holdem --dead-money 5 --name A --name B --name C",
    "poker odds AsKs QhQd --board 2c7d9h --dead 3s --variant holdem --name A --name B --exact --threads 1",
    "poker odds AsKs --sample --trials 1000 --seed 7",
    "ceelo judge 226 662 --rules street --name A --name B",
    "ceelo odds 226 --rules bank --opponents 3",
    "ceelo play A B --computers 1 --rules bank --chips 50 --rounds 1 --auto --save game.json --seed 7",
    "battle play A B --deck deck.csv --health 10 --auto --seed 7",
    "battle deck deck.csv -o deck.csv --force",
    "battle deck --output new.json --seed 7",
    "battle simulate --deck deck.csv --games 100 --health 10 --workers 1 --all --seed 7",
    "battle compare deck.csv deck.csv --games 100 --health 10 --workers 1 --all --seed 7",
]


@pytest.mark.parametrize("path", RELEASED_OPTIONS)
def test_no_released_option_is_lost(path):
    command = typer.main.get_command(app)
    for name in path.split():
        command = command.commands[name]
    present = {
        name + ("" if option.is_flag else "=")
        for option in command.params
        if option.param_type_name == "option"
        for name in (*option.opts, *option.secondary_opts)
    }
    assert set(RELEASED_OPTIONS[path].split()) <= present


@pytest.mark.parametrize("line", RELEASED_LINES)
def test_a_released_line_still_gives_its_json(croupier, tmp_path, monkeypatch, line):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "hands.txt").write_text("2H 3D 5S 9C KD 2C 3H 4S 8C AH\n")
    croupier("battle", "deck", "--seed", 1, "-o", "deck.csv")
    run = croupier(*shlex.split(line), "--json", "--lang", "es")
    assert run.code == 0, run.err
    assert {type(json.loads(printed)) for printed in run.out.splitlines()} == {dict}
