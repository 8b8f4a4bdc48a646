import json
import subprocess
import sys

import pytest

from poker_domain import Game, History, PokerError, Stakes, Table, distinct_names, judge
from poker_domain.base.lookalikes import ASCII_PROTOTYPES, prototypes
from poker_domain.play.table import players, state

STAKES = Stakes((1, 2))
ENGLAND, SCOTLAND = ("🏴" + "".join(chr(0xE0000 + ord(c)) for c in f"gb{part}\x7f") for part in ("eng", "sct"))  # fmt: skip


def table_of(*names):
    table = Table(STAKES, seed=1)
    for name in names:
        table.join(name, 100)
    return table


def play_hand(table):
    table.deal()
    while table.turn:
        table.act(table.turn.name, "call")


each_entry = pytest.mark.parametrize(
    "seat",
    [
        lambda names: table_of(*names),
        lambda names: Game([100, 100], STAKES, names=names),
        lambda names: distinct_names(names, 2),
        lambda names: judge(["AhAd", "KhKd"], "2c7d9hJs3c", names=names),
    ],
    ids=["Table", "Game", "distinct_names", "judge"],
)


@each_entry
@pytest.mark.parametrize(
    "names",
    [
        ("Ana", "ANA"), ("Ana", "Ana\u200d"), ("Ana", "Ana\ufe0f"), ("Ana", "\u0410na"), ("Ana", "\uff21na"),
        ("Bo", "\u0412\u041e"), ("Ian", "lan"), ("Bot 1", "Bot l"), ("José", "Jose\u0301"),
        ("José", "José\u0301"), ("Mia", "Mi\u0307a"), ("O'Neil", "O\u2019Neil"),
    ],
    ids=ascii,
)  # fmt: skip
def test_a_name_cannot_pass_for_another(seat, names):
    with pytest.raises(PokerError, match=r"looks like|two players|already at"):
        seat(names)


@each_entry
@pytest.mark.parametrize(
    "name",
    ["\u3164", "\u2800", "\u200d", "\u0301", "\ufe0f", "Bo\u200b", "B\xado", "\u202eoB", "Bo\u200f", "\x1b", "Bo\U000e0041"],
    ids=ascii,
)  # fmt: skip
def test_a_blank_or_a_hidden_character_is_refused_and_spelled_out(seat, name):
    with pytest.raises(PokerError, match="cannot be seen") as refusal:
        seat(("Ana", name))
    assert name in "\u0301\ufe0f" or str(refusal.value).isascii()


@each_entry
@pytest.mark.parametrize(
    "names",
    [
        ("Jose", "José"), ("Ian", "Lan"), ("Ali", "All"), ("👩‍👩‍👧", "🏳️‍🌈"), ("🇫🇷", "🇪🇸"), (ENGLAND, SCOTLAND),
        ("👍", "👍🏽"), ("Дима", "Дина"), ("李明", "김민"), ("علی\u200cرضا", "דני"), ("ශ්\u200dරී", "प्रिया"),
    ],
    ids=ascii,
)  # fmt: skip
def test_accents_emoji_and_every_script_are_welcome(seat, names):
    seat(names)


def test_a_name_is_found_in_any_case_or_form_and_guarded_after_leaving():
    table = table_of("José", "Amie")
    table.leave("JOSE\u0301")
    assert table.rejoin("jose\u0301")[0].name == "José"
    table.leave("Amie")
    assert [table.name_like(name) for name in ("Arnie", "Jose")] == ["Amie", None]
    with pytest.raises(PokerError, match="'Arnie' looks like 'Amie'"):
        table.join("Arnie", 100)


def test_a_table_takes_no_control_character():
    with pytest.raises(PokerError, match="cannot be seen"):
        table_of("Bo\x1b[2J")


def test_a_copy_takes_its_names_apart_from_the_table():
    table = table_of("Ana")
    table.copy().join("Bo", 100)
    assert table.name_like("B0") is None


@pytest.mark.parametrize("name", ["Ana\u200b", "\u0410na", "\u3164", "\uff21na", "\u202eanA"], ids=ascii)  # fmt: skip
def test_a_saved_table_that_holds_a_disguised_name_plays_on(name):
    table = table_of("Ana", "Twin")
    table.deal()
    table = Table.from_json(table.to_json().replace('"Twin"', json.dumps(name)))
    table.act(table.turn.name, "fold")
    play_hand(table)
    assert History.from_view(table.view(name)).settlement.payouts == table.game.result.payouts
    table.leave(name)
    table.rejoin(name)
    assert [entry.name for entry in table.ledger().entries] == ["Ana", name]


def test_ascii_names_need_no_library_and_agree_with_it():
    ours = {code: chr(code).translate(ASCII_PROTOTYPES) for code in range(128)}
    assert ours == {code: chr(code).translate(prototypes()) for code in range(128)}
    code = "import sys, poker_domain as p; p.distinct_names(['Ana', 'Bo'], 2); sys.exit('regex' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_thousands_of_past_visitors_are_kept_and_take_no_part_in_a_hand(monkeypatch):
    table = table_of("Ana", "Bo")
    for number in range(2_000):
        table.join(f"Visitor {number}", 10)
        table.leave(f"Visitor {number}")
    for _ in range(3):  # The big blind passes their seat.
        play_hand(table)
    table = Table.from_json(table.to_json())
    assert len(table.ledger().entries) == 2_002
    asked, blinds_missed = [], state.blinds_missed
    monkeypatch.setattr(state, "blinds_missed", lambda *a: asked.append(a) or blinds_missed(*a))
    monkeypatch.delattr(players.Roster, "__iter__")
    play_hand(table)
    assert len(asked) == 2
