import json
from decimal import Decimal
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from poker_domain import SavedTableError, Stakes, Table, TableError, limits

# Saved in the middle of a draw. Every later release must open it, and deal the same cards.
VERSION_1 = Path(__file__).with_name("saved_table_v1.json").read_text("utf-8")


def changed(path, value):
    document = parent = json.loads(VERSION_1)
    *steps, last = path
    for step in steps:
        parent = parent[step]
    if value is ...:
        del parent[last]
    else:
        parent[last] = value
    return json.dumps(document)


def test_version_1_opens_and_plays_on_as_it_did():
    table = Table.from_json(VERSION_1)
    assert table.view("Ana").explain().splitlines() == [
        "Draw. Pot: 21",
        "Bo: stack 147",
        "Cy: stack 82",
        "Ana: stack 191, 3c 7h Jd Js 9h",
        "Cy to act: stand pat, or discard up to 5 cards, as in 'discard 7c 2d'",
    ]
    while table.turn:
        table.time_out()
    table.deal()
    assert " ".join(map(str, table.view("Ana").cards)) == "6s Qs 6c 5h 4c"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_table_opens_as_an_editor_may_have_saved_it(encoding):
    text = VERSION_1.replace("\n", "\r\n")
    assert Table.from_json(text.encode(encoding)).to_json() == Table.from_json("\ufeff" + text).to_json()  # fmt: skip


def test_an_unseeded_hand_resumes_with_its_cards():
    table = Table(Stakes((1, 2)))
    table.join("Ana", 9), table.join("Bo", 9), table.deal()
    resumed = Table.from_json(table.to_json())
    for each in (table, resumed):
        each.act("Ana", "all in"), each.act("Bo", "call")
    assert resumed.view("Bo") == table.view("Bo")


def test_a_negative_zero_is_saved_as_zero():
    saved = Table(Stakes((1, 2), ante=Decimal("-0"))).to_json()
    assert Table.from_json(saved).to_json() == saved


def test_a_bot_that_is_a_function_must_be_given_again():
    table = Table(Stakes((1, 2)))
    table.join("Bo", 9, bot=lambda view: "fold"), table.join("Ana", 9), table.deal()
    with pytest.raises(TableError, match="'Bo' is played by a function"):
        Table.from_json(table.to_json())
    resumed = Table.from_json(table.to_json(), bots={"Bo": lambda view: "call"})
    assert resumed.play_bots()[0].kind == "call"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (None, "not JSON"),
        ("", "not JSON"),
        (VERSION_1[:300], "cut short"),
        (b"\xff\xfe\xfd", "not JSON"),
        pytest.param("[" * 100_000, "not JSON", id="deep"),
        pytest.param("9" * 100_000, "not JSON", id="digits"),
        pytest.param(" " * (limits.MAX_SAVED_LENGTH + 1), "too long", id="long"),
        ("[]", "not a saved poker table"),
        ('{"format": "ceelo-table"}', "not a saved poker table"),
        ('{"seed": 1, "seed": 2}', "'seed' twice"),
        (changed(["version"], 5), "version 5, and this release reads up to 4"),
        (changed(["version"], True), "version True"),
        (changed(["seed"], ...), "lacks 'seed'"),
        (changed(["players", 0, "colour"], 1), r"'players\[0\].colour', which is no part"),
        (changed(["players", 0, "chips"], 10**6), "do not add up"),
        (changed(["players", 0, "chips"], 1.5), r"'players\[0\].chips' cannot be 1.5"),
        (changed(["players", 1, "name"], "ANA"), "another player's name or seat"),
        (changed(["players", 1, "name"], " Bo"), "cannot be ' Bo'"),
        (changed(["players", 1, "seat"], 0), "another player's name or seat"),
        (changed(["players", 1, "seat"], None), "chips"),
        (changed(["players", 1, "bot"], "shark"), "'shark'"),
        (changed(["players", 1, "leaving"], True), r"players\[1\]"),
        (changed(["players", 1, "place"], 2), r"players\[1\]"),
        (changed(["game", "variant"], "bridge"), "at 'game': unknown variant"),
        (changed(["game", "stakes", "blinds"], [2, 1]), "at 'game.stakes': the blinds"),
        (changed(["hands_dealt"], 0), "'hands_dealt' cannot be 0"),
        (changed(["hand", "key"], "00"), "'hand.key'"),
        (changed(["hand", "names", 0], "Zed"), "'Zed'"),
        (changed(["hand", "stacks"], [5]), "'hand.names'"),
        (changed(["hand", "stacks", 0], 10**6), "do not add up"),
        (changed(["hand", "moves", 0], "raise 3"), r"at 'hand.moves\[0\]': a raise must be"),
        (changed(["hand", "away"], ["Ana", "Bo", "Cy"]), "'hand.away'"),
        (changed(["hand", "away"], ["Ana"] * 99), "'hand.away'"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_damaged_table_is_refused_with_its_cause(text, said):
    with pytest.raises(SavedTableError, match=said) as refusal:
        Table.from_json(text)
    assert len({refusal.value.explain(lang) for lang in ("en", "es", "fr")}) == 3


def paths_in(value, path=()):
    children = enumerate(value) if isinstance(value, list) else value.items() if isinstance(value, dict) else ()  # fmt: skip
    return [path] * bool(path) + [p for key, item in children for p in paths_in(item, (*path, key))]


@given(
    st.sampled_from(paths_in(json.loads(VERSION_1))),
    st.sampled_from([..., None, True, -1, 0, 3, 10**30, 0.5, "", "Bo", "1.5", [], [[]], {}]),
)
def test_any_changed_value_is_refused_or_gives_a_table_that_plays(path, value):
    try:
        table = Table.from_json(changed(path, value))
    except SavedTableError:
        return
    while table.turn:
        table.time_out()
    assert sum(entry.net for entry in table.ledger().entries) == 0


def test_a_hand_is_saved_without_the_ledger_and_read_from_either_text():
    table = Table.from_json(VERSION_1)
    alone = table.hand_to_json()
    table.join("Latecomer", 100)
    assert table.hand_to_json() == alone
    for text in (alone, table.to_json(), VERSION_1):
        assert Table.hand_from_json(text).view(0) == table.game.view(0)
    with pytest.raises(SavedTableError, match="hand"):
        Table.hand_from_json(Table(table.next_game.stakes).hand_to_json())
