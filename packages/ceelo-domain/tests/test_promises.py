"""What callers rely on. A change that fails here breaks their code, their seeds or their files.

Names, keys and optional arguments may be added. None that was released may be lost.
"""

import dataclasses
import inspect
import json
import pickle
import random
from operator import attrgetter
from pathlib import Path

import pytest

import ceelo_domain
from ceelo_domain import Case, Outcome, Rules, Table, Throw, judge, limits, odds_table, throw_odds
from ceelo_domain.chance import SplitMix64

PACKAGE_NAMES = (
    "DEFAULT_CHIPS NOT_A_DOUBLET NOT_A_TRIPLET RULE_SETS Case CeeloError Combination Event "
    "Odds OddsTable Outcome Player Round Rules RulesError SavedTableError StakeError Table "
    "Throw ThrowError Turn TurnError Verdict banker_edge format_percent judge limits "
    "odds_table throw_odds win_chance Chances Ledger LedgerEntry Payment View"
)
TABLE_MEMBERS = (
    "banker from_json history play_computers players rounds_played rules seeded stake stakes "
    "standings step throw throws to_dict to_json turn winner act add_chips chances change "
    "check_stake copy join leave ledger next_rules only_computers opponents pot rejoin renamed "
    "sit_in sit_out ties time_out view"
)
LIMITS = (
    "HISTORY_LENGTH MAX_CHIPS MAX_JSON_SIZE MAX_JUDGED_THROWS MAX_MULTIPLE MAX_NAME_LENGTH "
    "MAX_OPPONENTS MAX_PLAYERS MAX_ROUNDS MAX_THROWS_TO_SCORE MAX_THROW_LENGTH"
)

SIGNATURES = {
    "Throw": "(*dice)",
    "Throw.parse": "(text)",
    "Throw.roll": "(rng=None)",
    "Throw.compare_throws": "(self, other)",
    "Throw.on_same_case": "(self, other)",
    "judge": "(throws, rules='one-throw', names=None)",
    "win_chance": "(throw, opponents=1, rules='one-throw')",
    "throw_odds": "(throw, opponents=1, rules='one-throw')",
    "odds_table": "(rules='one-throw', opponents=1)",
    "banker_edge": "(rules='bank')",
    "format_percent": "(share, lang='en')",
    "Rules": "(name, ranking, max_throws=None, banked=False, multiples=())",
    "Rules.score": "(self, throw)",
    "Rules.named": "(name)",
    "Rules.from_json": "(text)",
    "Rules.derive": (
        "(self, name='house', *, ranking=Ellipsis, max_throws=Ellipsis, banked=Ellipsis, "
        "multiples=())"
    ),
    "Table": "(players, rules='one-throw', *, chips=100, computers=(), seed=None)",
    "Table.stake": "(self, player, chips)",
    "Table.throw": "(self, player, dice=None)",
    "Table.from_json": "(text)",
    "Table.act": "(self, name, move)",
    "Table.time_out": "(self)",
    "Table.join": "(self, name, chips=100, *, computer=False)",
    "Table.rejoin": "(self, name, *, computer=False)",
    "Table.sit_out": "(self, name)",
    "Table.sit_in": "(self, name)",
    "Table.leave": "(self, name)",
    "Table.add_chips": "(self, name, chips)",
    "Table.change": "(self, rules)",
    "Ledger.plus": "(self, other)",
    "Ledger.to_csv": "(self, lang='en')",
}

JSON_KEYS = {
    "Verdict": "rules names throws combinations winners rethrow banker multiples",
    "Turn": "player name computer action min_stake max_stake suggested_stake throws_left",
    "Event": "kind player name chips owed throw combination verdict rules",
    "Round": "number stakes verdict gains",
    "Player": "seat name computer starting_chips chips rounds_won waiting_chips left sitting_out",
    "View": "rules players turn banker stakes pot throws rounds_played last_round winner",
    "Ledger": "entries payments",
    "LedgerEntry": "name bought_in chips net",
    "Payment": "payer payee amount",
    "Odds": "rules opponents combination multiple chance win_chance",
    "OddsTable": "rules opponents rows banker_edge",
    "Rules": "name ranking max_throws banked multiples",
    "Throw": "dice which_case value",
}


def test_no_public_name_is_lost():
    assert set(ceelo_domain.__all__) >= set(PACKAGE_NAMES.split())
    assert set(dir(Table)) >= set(TABLE_MEMBERS.split())
    assert set(dir(limits)) >= set(LIMITS.split())
    assert " ".join(map(str, [*Case, *Outcome])) == (
        "automatic_win_456 triplet doublet straight_234_345 others automatic_lose_123 "
        "win lose rethrow"
    )


@pytest.mark.parametrize("name", SIGNATURES)
def test_the_signatures_stay(name):
    parameters = inspect.signature(attrgetter(name)(ceelo_domain)).parameters.values()
    bare = [parameter.replace(annotation=parameter.empty) for parameter in parameters]
    released = SIGNATURES[name].count("=") + sum(each.default is each.empty for each in bare)
    assert str(inspect.Signature(bare[:released])) == SIGNATURES[name]


@pytest.mark.parametrize("name", JSON_KEYS)
def test_results_are_frozen_picklable_and_keep_their_json_keys(name):
    table = Table(["Ana", "Bo"], "bank", computers=["Ana", "Bo"], seed=1)
    results = [*table.play_computers(), table.turn, *table.history, *table.players, table.rules]
    results += [judge(["226", "662"]), throw_odds("226"), odds_table("bank"), Throw(1, 2, 3)]
    results += [table.view(), table.ledger(), *table.ledger().entries, *table.ledger().payments]
    result = next(result for result in results if type(result).__name__ == name)

    assert json.loads(json.dumps(result.to_dict())) == result.to_dict()
    assert set(result.to_dict()) >= set(JSON_KEYS[name].split())
    assert all(hasattr(result, key) for key in result.to_dict())
    assert {pickle.loads(pickle.dumps(result))} == {result}
    with pytest.raises(dataclasses.FrozenInstanceError):
        setattr(result, JSON_KEYS[name].split()[0], None)


def test_throws_combinations_and_fractions_are_text_in_json():
    assert judge(["622", "135"]).to_dict()["throws"] == ["6-2-2", "1-3-5"]
    assert throw_odds("226").to_dict() == {
        "rules": "one-throw",
        "opponents": 1,
        "combination": "point-6",
        "multiple": 0,
        "chance": "5/72",
        "win_chance": "131/144",
    }


def test_a_seeded_roll_stays():
    rng = random.Random(7)
    assert [str(Throw.roll(rng)) for _ in range(4)] == ["2-6-4", "1-6-3", "4-6-3", "1-3-4"]


def test_a_seeded_tables_throws_stay():
    table = Table(["Ana", "Bo"], seed=7)
    thrown = [str(event.throw) for _ in range(8) for event in table.step() if event.throw]
    assert thrown == ["2-1-1", "1-3-1", "5-4-3", "1-4-3"]


def test_the_tables_generator_is_splitmix64():
    assert SplitMix64(0).random() == (0xE220A8397B1DCDAF >> 11) / 2**53


def holds_all_of(new, old):
    if isinstance(old, dict):
        return all(holds_all_of(new[key], old[key]) for key in old)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds_all_of, new, old))
    return new == old


@pytest.mark.parametrize(
    "name", ["saved_table_v1.json", "saved_tie_break_v1.json", "saved_table_v2.json"]
)
def test_a_table_of_an_older_version_loses_nothing(name):
    saved = Path(__file__).with_name(name).read_bytes()
    upgraded = Table.from_json(saved).to_dict()
    assert holds_all_of(upgraded, json.loads(saved) | {"version": 3})
    assert Table.from_json(json.dumps(upgraded)).to_dict() == upgraded


def test_a_tie_break_saved_as_version_1_resumes():
    table = Table.from_json(Path(__file__).with_name("saved_tie_break_v1.json").read_bytes())
    assert [event.explain() for event in table.step()][:2] == [
        "Cy throws 5-5-1: a point of 1",
        "Ana wins with a point of 4 against a point of 1",
    ]
    assert [entry.net for entry in table.ledger().entries] == [7, -8, 1]


def test_a_table_saved_as_version_1_resumes():
    saved = Path(__file__).with_name("saved_table_v1.json").read_bytes()
    table = Table.from_json(saved)
    assert table.rules == Rules.named("chinchirorin")
    assert [event.explain() for event in table.step() + table.step()][:4] == [
        "Bo throws 1-4-3: no score yet",
        "Bo throws 2-4-5: no score, and no throw left",
        "Bo, the banker, loses at once with no score",
        "Ana wins 10 chips",
    ]


def test_a_table_saved_as_version_2_resumes_with_those_who_come_and_go():
    table = Table.from_json(Path(__file__).with_name("saved_table_v2.json").read_bytes())
    events = [event for _ in range(9) for event in table.step()]
    assert events[-1].explain() == "Ana leaves with 25 chips"
    assert table.ledger().explain().splitlines() == [
        "Ana is down 20 chips: bought 45, has 25",
        "Bo is up 4 chips: bought 55, has 59",
        "Cy is up 28 chips: bought 40, has 68",
        "Di is down 12 chips: bought 30, has 18",
        "Ed is even: bought 25, has 25",
        "Ana pays Cy 20 chips",
        "Di pays Cy 8 chips",
        "Di pays Bo 4 chips",
    ]


def test_a_table_pickles_in_mid_round():
    table = Table(["Ana", "Bo"])
    table.stake("Ana", 5)
    assert pickle.loads(pickle.dumps(table)).step() == table.step()
