import csv
import io
import json

import pytest

from battle_domain import Card, Deck, read_deck, simulate, write_deck

DECK, SIMULATE, COMPARE = (("battle", command) for command in ("deck", "simulate", "compare"))
QUICK = ("--games", 20_000, "--seed", 7)


@pytest.fixture
def saved(tmp_path):
    def save(name, cards):
        (tmp_path / name).write_bytes(write_deck(cards))
        return tmp_path / name

    return save


def test_a_file_is_shown_as_it_was_understood(croupier):
    content = "Mon paquet\nPA;Nom;PDV\n10;Élan;5,0\n".encode("cp1252")
    assert "Élan 5 10" in " ".join(croupier(*DECK, "-", typed=content).out.split())
    assert json.loads(croupier(*DECK, "-", "--json", typed=content).out) == {
        "cards": [{"name": "Élan", "life": 5, "damage": 10}]
    }


def test_a_generated_deck_is_printed_as_a_file(croupier):
    assert read_deck(croupier(*DECK, "--seed", 7).out.encode()).cards == Deck(seed=7).cards


@pytest.mark.parametrize("name", ["deck.csv", "deck.tsv", "deck.json", "deck.XLSX"])
def test_a_deck_is_written_in_the_format_of_its_name(croupier, tmp_path, name):
    assert croupier(*DECK, "--seed", 7, "-o", tmp_path / name).code == 0
    content = (tmp_path / name).read_bytes()
    assert read_deck(content).cards == Deck(seed=7).cards
    assert content[:2] == write_deck(Deck(seed=7), name[5:].lower())[:2]


def test_a_file_is_replaced_only_by_force(croupier, saved):
    path = saved("deck.csv", Deck(seed=1))
    assert croupier(*DECK, "-o", path).code == 2
    assert path.read_bytes() == write_deck(Deck(seed=1))
    assert croupier(*DECK, "--seed", 2, "-o", path, "--force").code == 0
    assert path.read_bytes() == write_deck(Deck(seed=2))


def test_a_bad_file_is_named_with_all_its_faults_on_one_line(croupier, saved, tmp_path):
    bad = tmp_path / "bad.csv"
    bad.write_text("name,life,damage\nOgre,-1,1\nImp,1,\n")
    run = croupier(*COMPARE, saved("good.csv", Deck()), bad, "--lang", "es")
    assert (run.code, run.out, run.err.count("\n")) == (2, "", 1)
    for part in ("bad.csv", "fila 2, columna 'life'", "fila 3, columna 'damage'"):
        assert part in run.err


def test_the_chart_ranks_and_flags_the_cards(croupier):
    lines = croupier(*SIMULATE, *QUICK).out.splitlines()
    ranked = simulate(Deck(seed=7), 20_000, seed=7).ranked
    assert all(line.startswith(card.name) for line, card in zip(lines[2:32], ranked, strict=True))
    assert "too strong" in lines[2]
    assert "too weak" in lines[31]
    assert "Games by number of rounds" in lines


def test_a_large_deck_shows_its_two_ends_unless_all_is_asked(croupier, saved):
    path = saved("deck.csv", [Card(f"Unit {n}", n % 10, n % 7) for n in range(100)])

    def rows(*options):
        chart = croupier(*SIMULATE, "--deck", path, *QUICK, *options).out
        return sum(line.startswith("Unit") and "%" in line for line in chart.splitlines())

    assert (rows(), rows("--all")) == (60, 100)


def test_workers_do_not_change_the_report(croupier):
    run = croupier(*SIMULATE, "--games", 200_000, "--seed", 7, "--workers", 2, "--json")
    assert json.loads(run.out) == simulate(Deck(seed=7), 200_000, seed=7).to_dict()


def test_a_name_stays_text_in_the_csv(croupier, saved):
    path = saved("deck.csv", [Card("=1+1", 9, 9), Card("Imp", 1, 1)])
    rows = csv.DictReader(io.StringIO(croupier(*SIMULATE, "--deck", path, "--csv", *QUICK).out))
    assert [(row["name"], row["win_rate"]) for row in rows] == [("'=1+1", "1.0"), ("Imp", "0.0")]


@pytest.mark.parametrize(
    "options", [["--games", 0], ["--workers", 0], ["--health", -1], ["--json", "--csv"]]
)
def test_a_bad_option_is_one_line(croupier, options):
    run = croupier(*SIMULATE, *options)
    assert (run.code, run.out, run.err.count("\n")) == (2, "", 1)


def test_a_comparison_shows_the_edit_and_whether_it_is_real(croupier, saved):
    best, _, *others = Deck(seed=7)
    before = saved("before.csv", Deck(seed=7))
    after = saved("after.csv", [Card(best.name, 1, 1), Card("Newcomer", 5, 5), *others])
    shown = croupier(*COMPARE, before, after, *QUICK).out
    for part in ("10/10 > 1/1", "added", "removed", "The difference is more than noise"):
        assert part in shown
    assert not json.loads(croupier(*COMPARE, before, before, *QUICK, "--json").out)["significant"]


def test_a_narrow_terminal_cuts_no_figure_of_a_comparison(croupier, saved, monkeypatch):
    monkeypatch.setattr("croupier_cli.terminal.out._width", 40)
    decks = saved("old.csv", Deck(seed=1)), saved("new.csv", Deck(seed=2))
    change = json.loads(croupier(*COMPARE, *decks, *QUICK, "--json").out)["knockout_rate"]
    figures = f"{change['before']:.1%} {change['after']:.1%}".replace(".", ",").replace("%", " %")
    assert figures in " ".join(croupier(*COMPARE, *decks, *QUICK, "--lang", "fr").out.split())
