import copy
import json
import random
from contextlib import suppress

import pytest

from ceelo_domain import CeeloError, SavedTableError, Table, limits

TRIO = ["Ana", "Bo", "Inés"]


@pytest.fixture
def banked(play):
    """One round played, and the second stopped after a player's miss."""
    table = Table(TRIO, "chinchirorin", seed=1)
    play(table, 10, 20, "224", "225", "223", 5, 5, "113", "135")
    return table.to_dict()


def places(value, path=()):
    if path:
        yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


def changed(document, path, value):
    """Return the document's text with one value replaced, or removed if it is `...`."""
    parent = edited = copy.deepcopy(document)
    for key in path[:-1]:
        parent = parent[key]
    if value is ...:
        del parent[path[-1]]
    else:
        parent[path[-1]] = value
    return json.dumps(edited)


def test_a_seeded_table_resumes_exactly_from_any_step(rules):
    table = Table(TRIO, rules, chips=12, seed=5)
    resumed = copy.deepcopy(table)
    for number in range(900):
        if number < 80 or number % 37 == 0:
            resumed = Table.from_json(resumed.to_json())
        if not table.turn:
            break
        assert resumed.turn == table.turn
        assert resumed.step() == table.step()
    resumed = Table.from_json(resumed.to_json())
    assert (resumed.history, resumed.players) == (table.history, table.players)


def test_a_tie_break_resumes_with_the_leaders_alone(play):
    table = Table(TRIO)
    play(table, 5, 5, 5, "124", "225", "335", "111")
    resumed = Table.from_json(table.to_json())
    assert play(resumed, "222")[1].explain() == "Inés wins with a triple 2 against a triple 1"


def test_a_finished_game_resumes_as_finished(play):
    table = Table(["Ana", "Bo"])
    play(table, 100, 100, "123", "456")
    assert Table.from_json(table.to_json()).winner == 1


@pytest.mark.real_chance
def test_an_unseeded_table_saves_nothing_that_foretells_a_throw(play):
    table = Table(TRIO)
    play(table, 5, 5, 5)
    assert "generator" not in table.to_dict()
    assert not Table.from_json(table.to_json()).seeded
    assert len({Table.from_json(table.to_json()).step()[0].throw for _ in range(30)}) > 1


def test_misses_and_ties_do_not_make_a_save_grow_without_end(play):
    table = Table(["Ana", "Bo"], "street")
    play(table, 5, 5, *["225", "665"] * limits.TIES_KEPT)
    before = table.to_json()
    play(table, *["135", "225", "665"] * 50)
    assert table.to_json() == before


@pytest.mark.exhaustive
def test_the_largest_table_fits_the_size_limit_even_when_indented(play):
    names = [f"{seat:02}" + "🎲" * 62 for seat in range(limits.MAX_PLAYERS)]
    table = Table(names, "bank", chips=limits.MAX_CHIPS)
    play(table, *[*[10**9] * 99, "224", *["225", "223"] * 49, "225"] * limits.HISTORY_LENGTH)
    text = json.dumps(table.to_dict(), indent=4).encode("utf-16")
    assert Table.from_json(text).players == table.players


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_that_an_editor_saved_again_reads_the_same(banked, encoding):
    text = json.dumps(banked, indent=2, sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    assert Table.from_json(text.encode(encoding)).to_dict() == banked


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ('{"format": "ceelo-', "cut short"),
        ('{"format": 1,', "cut short"),
        ("{}\n{}", "line 2, column 1"),
        (b'{"a": "\xe9"}', "byte 7"),
        ("[1]", r"expected a JSON object, not \[1\]"),
        (None, "expected a JSON object, not None"),
        ('{"cards": []}', "is not a saved table"),
        ('{"version": 1, "version": 2}', "'version' is listed twice"),
        ("[" * 100_000, "nested too deeply"),
        ("9" * 100_000, "too long"),
        (" " * (limits.MAX_JSON_SIZE + 1), "over the limit"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_what_is_not_a_saved_table_is_refused_with_the_cause(text, cause):
    with pytest.raises(SavedTableError, match=cause):
        Table.from_json(text)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (("version",), 4, "version 4, newer than version 3"),
        (("version",), 1, "unknown key 'transfers'"),
        (("version",), 2, "unknown key 'carried_over'"),
        (("carried_over",), [["Di", 10, 15]], "hold 315 chips in all, but started with 310"),
        (("players", 2, "sitting_out"), True, r"at players\[2\].sitting_out"),
        (("transfers",), [5, -5, 0], "totals do not follow"),
        (("history", 0, "transfers"), [0, 7, 0], "totals do not follow"),
        (("history", 0, "ties"), [["2-2-4", "2-2-5", "2-2-3"]], "not a tie"),
        (("players", 0, "cashed_out"), 5, "hold 305 chips"),
        (("players", 2, "left"), True, r"at players\[2\].left"),
        (("version",), True, "at version"),
        (("players", 0, "chips"), 111, "hold 301 chips in all, but started with 300"),
        (("players", 0, "chips"), -1, r"at players\[0\].chips"),
        (("players", 0, "rounds_won"), 2, "totals do not follow"),
        (("players", 0, "computer"), 0, "expected False, not 0"),
        (("players", 1, "name"), "ana", "two players are called"),
        (("rules", "ranking"), ["1-1-1"], "at rules: the ranking"),
        (("rounds_played",), 2, "at history: expected a list of length 2"),
        (("history", 0, "throws", 1), "1-1-1", r"at players\[0\].chips: expected"),
        (("history", 0, "throws", 2), None, "has no verdict"),
        (("history", 0, "gains", 0), 11, "totals do not follow"),
        (("round", "banker"), 2, "at round.banker: expected 1, not 2"),
        (("round", "stakes", 0), 500, "Ana cannot stake 500"),
        (("round", "throws", 1), "1-1-1", "already decided"),
        (("round", "misses"), 3, "from 0 to 2, not 3"),
        (("round", "cheat"), 1, "at round: unknown key 'cheat'"),
        (("round",), ..., "at round: it is missing"),
        (("generator",), "xyz", "16 hexadecimal digits"),
    ],
)
def test_damage_is_refused_with_its_place(banked, path, value, cause):
    with pytest.raises(SavedTableError, match=cause):
        Table.from_json(changed(banked, path, value))


@pytest.mark.parametrize(
    ("rules", "path", "value", "cause"),
    [
        ("street", ("round", "throws", 0), "1-3-5", "does not score"),
        ("street", ("round", "throwers"), [0, 0], "at least two players"),
        ("street", ("round", "misses"), 1, "expected 0, not 1"),
        ("one-throw", ("round", "misses"), 1, "from 0 to 0"),
    ],
)
def test_a_state_that_play_cannot_reach_is_refused(play, rules, path, value, cause):
    table = Table(TRIO, rules)
    play(table, 5, 5, 5)
    with pytest.raises(SavedTableError, match=cause):
        Table.from_json(changed(table.to_dict(), path, value))


def test_any_one_change_is_refused_or_leaves_a_sound_table(banked):
    refused = 0
    for path in places(banked):
        for value in (..., None, True, -1, 0, 2, 1.0, 10**30, "", "1-1-1", [], [[]], {}):
            try:
                table = Table.from_json(changed(banked, path, value))
            except SavedTableError:
                refused += 1
                continue
            table.step()
            assert (
                sum(entry.chips for entry in Table.from_json(table.to_json()).ledger().entries)
                == 300
            )
    assert refused > 800


def test_ties_and_the_throws_before_them_are_saved(play):
    table = Table(TRIO)
    play(
        table,
        5,
        5,
        5,
        "124",
        "225",
        "335",
        "123",
        "123",
        "111",
        "222",
        5,
        5,
        5,
        "225",
        "335",
        "124",
    )
    resumed = Table.from_json(table.to_json())
    assert play(resumed, "456", "123") == play(table, "456", "123")
    assert resumed.history == table.history
    assert [tie.to_dict()["throws"] for tie in resumed.history[0].ties] == [
        ["1-2-4", "2-2-5", "3-3-5"],
        [None, "1-2-3", "1-2-3"],
    ]


def test_a_long_night_of_comings_and_goings_resumes_from_any_step(rules):
    table, chance = Table(TRIO, rules, chips=40, seed=2), random.Random(2)
    for step in range(2_000):
        name = chance.choice([*TRIO, f"Guest {step // 200}"])
        change = chance.choice([table.join, table.add_chips, lambda name, _: table.leave(name)])
        with suppress(CeeloError):
            table.step() if table.turn and chance.random() < 0.85 else change(name, 25)
        if step % 53 == 0:
            assert Table.from_json(table.to_json()).history == table.history
    assert table.rounds_played > limits.HISTORY_LENGTH


def test_a_renamed_table_has_the_new_names_in_its_history(play):
    table = Table(["Ana", "Bo"])
    play(table, 5, 5, "456", "123")
    assert table.renamed(["Anne", "Bo"]).history[0].explain().startswith("Round 1: Anne wins")
    assert table.players[0].name == "Ana"
    with pytest.raises(CeeloError, match="two players are called"):
        table.renamed(["bo", "Bo"])
