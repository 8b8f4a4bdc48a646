import pytest

from ceelo_domain import CeeloError, Table, limits

TRIO = ["Ana", "Bo", "Cy"]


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
    assert said(table.leave("Ana")) == ["Ana leaves with 100 chips", "Bo takes the bank"]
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
        ("stake", ["Cy", 5], "Cy has left"),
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
