import random
from contextlib import suppress
from decimal import Decimal

import pytest

from ceelo_domain import RULE_SETS, CeeloError, LedgerEntry, Table, limits

TRIO = ["Ana", "Bo", "Cy"]
VOID = "The round is void, and the stakes are given back"


def said(events):
    return [event.explain() for event in events]


def chips(table):
    return [player.chips for player in table.players]


def test_a_player_who_joins_between_rounds_plays_at_once(play):
    table = Table(["Ana", "Bo"])
    assert said(table.join("Cy", chips=200)) == ["Cy joins with 200 chips"]
    play(table, 10, 10, 10, "123", "123", "456")
    assert chips(table) == [90, 90, 220]


def test_chips_that_come_after_a_stake_wait_for_the_next_round(play):
    table = Table(["Ana", "Bo"])
    play(table, 100)
    assert said(table.join("Cy", 50))[1] == "Cy brings 50 chips into play in the next round"
    table.add_chips("bo", 30)
    assert (table.turn.max_stake, table.stakes) == (100, (100, 0, 0))
    with pytest.raises(CeeloError, match="Cy is not in this round"):
        table.stake("Cy", 5)
    kinds = {event.kind for event in play(table, 100, "456", "123")}
    assert not kinds & {"broke", "game_over"}
    assert (chips(table), table.history[0].gains) == ([200, 30, 50], (100, -100, 0))


def test_a_player_who_leaves_before_a_throw_takes_their_stake_back(play):
    table = Table(TRIO)
    play(table, 20, 10)
    assert said(table.leave("Cy")) == [
        "Cy leaves with 100 chips",
        "Everyone plays for the lowest stake, 10 chips",
    ]
    assert (table.stakes, table.turn.action) == ((10, 10, 0), "throw")
    assert [player.name for player in table.standings] == ["Ana", "Bo"]


def test_stakes_are_void_when_their_banker_leaves_before_a_throw(play):
    table = Table(TRIO, "bank")
    play(table, 20, 10)
    assert said(table.leave("Ana")) == ["Ana leaves with 100 chips", VOID, "Bo takes the bank"]
    assert (table.stakes, table.turn.name) == ((0, 0, 0), "Cy")


def test_nobody_escapes_a_bad_throw_by_leaving(play):
    table = Table(TRIO)
    play(table, 10, 10, 10, "123")
    assert [event.kind for event in table.leave("Ana")] == ["leaving"]
    assert "Ana leaves with 90 chips" in said(play(table, "456", "111"))
    assert chips(table) == [0, 120, 90]


@pytest.mark.parametrize("leaver", ["Bo", "Cy"])
def test_the_table_throws_for_a_player_who_is_leaving(play, leaver):
    table = Table(TRIO, seed=7)
    play(table, 10, 10, 10, "456")
    events = [*table.leave(leaver), *play(table, "123")]
    assert [event.name for event in events if event.throw] == ["Bo", "Cy"]
    assert table.rounds_played == 1


def test_a_player_who_comes_back_has_the_same_seat_and_one_entry():
    table = Table(TRIO)
    table.leave("Bo")
    assert table.players[1].explain() == "Bo has left the table"
    table.join("BO", 50)
    assert chips(table) == [100, 50, 100]
    assert table.ledger().entries[1].to_dict() == {
        "name": "Bo",
        "bought_in": 150,
        "chips": 150,
        "net": 0,
    }


def test_the_last_player_left_has_won_nothing_and_waits():
    table = Table(["Ana", "Bo"])
    assert table.leave("Bo")[-1].kind == "paused"
    assert (table.turn, table.winner) == (None, None)
    with pytest.raises(CeeloError, match="expected two players with chips"):
        table.step()
    table.join("Cy", computer=True)
    assert table.turn.name == "Ana"


def test_more_chips_restart_a_finished_game_with_the_next_banker(play):
    table = Table(["Ana", "Bo"], "bank")
    play(table, 100, "456")
    assert said(table.add_chips("Bo", 40)) == ["Bo adds 40 chips", "Bo takes the bank"]
    assert table.winner is None


@pytest.mark.parametrize(
    ("action", "arguments", "cause"),
    [
        ("join", ["ana"], "already at the table"),
        ("join", [""], "not a name"),
        ("join", ["Di", 0], "whole number of chips"),
        ("join", ["Cy", limits.MAX_CHIPS], "bought in all"),
        ("leave", ["Di"], "not at the table"),
        ("leave", ["Cy"], "Cy has left"),
        ("add_chips", ["Cy", 5], "Cy has left"),
        ("add_chips", ["Ana", 2.5], "whole number of chips"),
        ("add_chips", ["Ana", limits.MAX_CHIPS], "bought in all"),
        ("add_chips", ["Ana", Decimal("0.50")], "not 0.50$"),
        ("stake", ["Cy", 5], "Cy has left"),
        ("sit_out", ["Cy"], "Cy has left"),
        ("sit_in", ["Cy"], "Cy has left"),
        ("rejoin", ["Ana"], "already at the table"),
        ("rejoin", ["Di"], "has taken no chips"),
        ("change", ["snap"], "unknown rules 'snap'"),
        ("act", ["Bo", "stake 5"], "Bo cannot stake now"),
        ("act", ["Ana", "stake "], "^say how many chips to stake$"),
        ("act", ["Ana", "stake 101"], "from 1 to 100"),
        ("act", ["Ana", "stake 1.000"], "'1.000' can be read in two ways, .*: write 1000$"),
        ("act", ["Ana", "stake 1,500k"], "since ',' may mark .*: write 1500k$"),
        ("act", ["Ana", "stake 0.0015k"], "cannot stake '0.0015k'"),
        ("act", ["Ana", "stake $5€"], "cannot stake"),
        ("act", ["Ana", "stake 1.5"], "cannot stake '1.5': expected a whole number from 1 to"),
        ("act", ["Ana", "stake 1,5"], "cannot stake '1,5': expected a whole number from 1 to"),
        *[("act", ["Ana", move], "is not a move") for move in ("", "throw 4-5-6", "call", None)],
    ],
)
def test_a_refused_change_says_why_and_changes_nothing(action, arguments, cause):
    table = Table(TRIO)
    table.leave("Cy")
    before = table.to_json()
    with pytest.raises(CeeloError, match=cause):
        getattr(table, action)(*arguments)
    assert table.to_json() == before


def test_a_full_table_takes_nobody_new():
    table = Table([f"P{seat}" for seat in range(limits.MAX_PLAYERS)])
    with pytest.raises(CeeloError, match="no seat for 'Ana'"):
        table.join("Ana")


def test_a_table_may_start_empty_and_plays_once_two_have_joined():
    table = Table.from_json(Table([], seed=1).to_json())
    assert (table.turn, table.winner, table.chances(), table.view().explain()) == (
        None,
        None,
        (),
        "",
    )
    table.join("Ana", 100)
    with pytest.raises(CeeloError, match="nobody can play"):
        table.act("Ana", "stake 5")
    table.join("Bo", 100)
    assert said(table.act("Ana", "stake 5")) == ["Ana stakes 5 chips"]


@pytest.mark.parametrize(
    "move",
    ["stake 12000", " BET  12,000", "miser 12\u202f000", "apostar 12 000",
     "stake $12,000", "stake 12K", "miser 0,012 M€"],
)  # fmt: skip
def test_a_stake_is_read_in_each_language(move):
    assert Table(TRIO, chips=20_000).act("Ana", move)[0].chips == 12_000


@pytest.mark.parametrize("lang", ["en", "es", "fr", None])
def test_a_stake_means_the_same_whatever_language_is_given(lang):
    table = Table(TRIO, chips=20_000)
    with pytest.raises(CeeloError) as refusal:
        table.act("Ana", "stake 12.000", lang)
    assert refusal.value.explain(lang or "en").endswith(" 12000")
    assert table.act("Ana", "stake 12,000", lang=lang)[0].chips == 12_000


def test_two_points_can_only_set_thousands_apart():
    assert Table(TRIO, chips=10**7).act("Ana", "stake 1.000.000")[0].chips == 10**6


def test_a_time_out_stakes_the_least_and_then_throws():
    table = Table(["Ana", "Bo"], "bank", seed=1)
    assert said(table.time_out()) == ["Bo stakes 1 chip"]
    assert table.copy().time_out() == table.act("Ana", "throw")


def test_one_who_sits_out_keeps_their_chips_and_misses_rounds_and_the_bank(play):
    table = Table(TRIO, "bank")
    assert said(table.sit_out("Bo")) == ["Bo sits out"]
    play(table, 10, "456")
    assert (chips(table), table.banker) == ([110, 100, 90], 2)
    assert table.players[1].explain() == "Bo sits out with 100 chips"
    with pytest.raises(CeeloError, match="Bo is sitting out"):
        table.act("Bo", "stake 5")
    assert said(table.sit_in("Bo")) == ["Bo is back", "Bo takes the bank"]


def test_nobody_escapes_a_bad_throw_by_sitting_out(play):
    table = Table(["Ana", "Bo"])
    play(table, 10, 10, "123")
    table.sit_out("Ana")
    assert play(table, "456")[-1].kind == "paused"
    assert (chips(table), table.winner) == ([90, 110], None)


def test_one_who_sits_in_after_a_stake_plays_from_the_next_round(play):
    table = Table(TRIO)
    table.sit_out("Cy")
    play(table, 10)
    table.sit_in("Cy")
    play(table, 10, "456", "123", 5, 5)
    assert (table.history[0].stakes, table.turn.name) == ((10, 10, 0), "Cy")


def test_one_who_is_leaving_may_stay_after_all(play):
    table = Table(["Ana", "Bo"])
    play(table, 10, 10, "456")
    table.leave("Ana")
    table.sit_in("Ana")
    play(table, "123")
    assert chips(table) == [110, 90]


def test_chips_that_come_back_with_a_player_are_not_bought_again(play):
    table = Table(["Ana", "Bo"])
    play(table, 10, 10, "456", "123")
    for _ in range(2):
        table.leave("Bo")
        assert said(table.rejoin("bo")) == ["Bo joins with 90 chips"]
    assert table.ledger().entries[1] == LedgerEntry("Bo", 100, 90, -10)


def test_a_change_of_rules_before_a_throw_gives_the_stakes_back(play):
    table = Table(TRIO)
    play(table, 10, 10)
    assert said(table.change("bank")) == ["From the next round: Bank", VOID, "Ana takes the bank"]
    assert (table.rules.name, table.stakes) == ("bank", (0, 0, 0))


def test_a_round_with_a_throw_ends_under_its_own_rules(play):
    table = Table(["Ana", "Bo"])
    play(table, 10, 10, "135")
    table.change("bank")
    table = Table.from_json(table.to_json())
    assert (table.rules.name, table.next_rules.name) == ("one-throw", "bank")
    play(table, "124")
    assert (chips(table), table.rules.name) == ([110, 90], "bank")
    assert Table.from_json(table.to_json()).history[0].verdict.rules.name == "one-throw"


def test_a_copy_goes_on_apart_from_its_table():
    table = Table(TRIO, seed=1)
    before, twin = table.to_json(), table.copy()
    for _ in range(20):
        twin.step()
    twin.leave("Bo")
    twin.rejoin("Bo")
    assert table.to_json() == before


def test_any_number_of_visitors_pass_through_and_stay_in_the_ledger():
    table, chance, visitors = Table(["Ana"], seed=1), random.Random(1), 3 * limits.MAX_PLAYERS
    for number in range(visitors):
        table.join(f"V{number}", 20)
        for _ in range(chance.randrange(7)):
            with suppress(CeeloError):
                table.step()
        table.leave(f"V{number}")
        table.add_chips("Ana", 5)
        if number % 7 == 0:
            table.change(chance.choice(list(RULE_SETS)))
        if number % 23 == 0:
            resumed = Table.from_json(table.to_json())
            assert (resumed.history, resumed.ledger()) == (table.history, table.ledger())
    before = set(table.ledger().entries)
    assert (len(before), sum(entry.net for entry in before)) == (visitors + 1, 0)

    seated = {player.name for player in table.players}
    early = min((each for each in before if each.chips and each.name not in seated), key=repr)
    assert table.rejoin(early.name)[0].chips == early.chips
    assert set(table.ledger().entries) == before
    renamed = table.renamed(["Anne", *(player.name for player in table.players[1:])])
    assert not any("Ana" in played.explain() for played in renamed.history)
