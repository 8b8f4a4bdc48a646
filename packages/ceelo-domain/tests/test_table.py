from itertools import count

import pytest

from ceelo_domain import CeeloError, StakeError, Table, Throw, ThrowError, TurnError, limits

TRIO = ["Ana", "Bo", "Cy"]


def chips(table):
    return [player.chips for player in table.players]


def told(events, *kinds):
    return [event.explain() for event in events if not kinds or event.kind in kinds]


def test_the_best_throw_takes_the_pot(play):
    table = Table(["Ana", "Bo"])
    assert told(play(table, 10, 10, "226", "654")) == [
        "Ana stakes 10 chips",
        "Bo stakes 10 chips",
        "Ana throws 2-2-6: a point of 6",
        "Bo throws 4-5-6",
        "Bo wins with 4-5-6 against a point of 6",
        "Ana loses 10 chips",
        "Bo wins 10 chips",
    ]
    assert [player.explain() for player in table.standings] == [
        "Bo has 110 chips",
        "Ana has 90 chips",
    ]
    assert [(player.gain, player.rounds_won) for player in table.players] == [(-10, 0), (10, 1)]


def test_a_pot_is_played_for_the_lowest_stake(play):
    table = Table(TRIO)
    assert told(play(table, 50, 1, 20), "level") == ["Everyone plays for the lowest stake, 1 chip"]
    assert table.stakes == (1, 1, 1)
    play(table, "124", "456", "125")
    assert chips(table) == [99, 102, 99]


def test_only_tied_leaders_throw_again_until_one_wins(play):
    table = Table(TRIO)
    events = play(table, 5, 5, 5, "225", "224", "665")
    assert told(events, "tie") == ["Ana and Cy tie with a point of 5 and throw again"]
    assert table.throws == (None, None, None)
    play(table, "123", "321", "123")
    assert (table.turn.name, table.throws[0]) == ("Cy", Throw(1, 2, 3))
    play(table, "124")
    assert chips(table) == [95, 95, 110]
    assert table.history[0].explain() == (
        "Round 1: Ana and Cy tie with a point of 5 and throw again; Ana and Cy tie with 1-2-3 and "
        "throw again; Cy wins with a total of 7 against 1-2-3"
    )


def test_in_the_street_a_player_throws_until_something_scores(play):
    table = Table(["Ana", "Bo"], "street")
    events = play(table, 5, 5, *["135", "345"] * 20)
    assert told(events)[-1] == "Ana throws 3-4-5: no score yet"
    assert (table.turn.name, table.turn.throws_left) == ("Ana", None)


def test_in_chinchirorin_the_third_miss_loses(play):
    table = Table(["Ana", "Bo"], "chinchirorin")
    play(table, 10, "135", "135", "224")
    assert table.turn.throws_left == 3
    play(table, "135", "135")
    assert table.turn.throws_left == 1
    assert told(play(table, "135"))[0] == "Bo throws 1-3-5: no score, and no throw left"
    assert chips(table) == [110, 90]


def test_the_banker_does_not_stake_and_may_settle_before_anyone_throws(play):
    table = Table(TRIO, "bank")
    assert (table.banker, table.turn.explain()) == (0, "Bo must stake 1 to 100 chips")
    play(table, 10, 20, "333")
    assert chips(table) == [130, 90, 80]
    assert table.history[0].verdict.throws == (Throw(3, 3, 3), None, None)


def test_a_push_moves_no_chip(play):
    table = Table(["Ana", "Bo"], "bank")
    assert told(play(table, 10, "224", "554"), "payout") == []
    assert (chips(table), table.rounds_played) == ([100, 100], 1)


def test_the_bank_passes_to_the_left_over_those_who_are_broke(play):
    table = Table(TRIO, "bank", chips=[100, 5, 100])
    events = play(table, 5, 1, "456")
    assert told(events, "broke", "bank") == ["Bo is out of chips", "Cy takes the bank"]
    play(table, 1, "456")
    assert table.banker == 0
    with pytest.raises(TurnError, match="Bo has no chips left"):
        table.stake("Bo", 1)


def test_a_player_who_cannot_cover_a_multiple_pays_all_they_have(play):
    table = Table(TRIO, "chinchirorin", chips=[100, 30, 100])
    assert told(play(table, 10, 10, "111"), "shortfall") == [
        "Bo owes 50 chips but can pay only 30 chips"
    ]
    assert chips(table) == [180, 0, 50]


def test_the_banker_collects_before_paying(play):
    table = Table(TRIO, "chinchirorin", chips=[10, 100, 100])
    assert told(play(table, 10, 10, "224", "555", "123"), "shortfall") == []
    assert chips(table) == [0, 130, 80]


def test_a_banker_who_cannot_cover_pays_in_proportion_with_odd_chips_from_the_left(play):
    table = Table(TRIO, "chinchirorin", chips=[10, 100, 100])
    assert told(play(table, 3, 6, "123"), "shortfall") == [
        "Ana owes 18 chips but can pay only 10 chips"
    ]
    assert chips(table) == [0, 104, 106]


def test_nobody_stakes_more_than_the_banker_has():
    table = Table(["Ana", "Bo"], "bank", chips=[1, 100])
    assert table.turn.explain() == "Bo must stake 1 chip"
    with pytest.raises(StakeError, match="all that the banker has"):
        table.stake("Bo", 2)


def test_the_game_ends_when_one_player_has_every_chip(play):
    table = Table(["Ana", "Bo"], "bank")
    assert told(play(table, 100, "123"))[-1] == "Bo wins the game with 200 chips"
    assert (table.turn, table.winner, table.banker, table.play_computers()) == (None, 1, None, ())
    for act in (table.step, lambda: table.throw("Bo")):
        with pytest.raises(TurnError, match="the game is over: Bo has all the chips"):
            act()


@pytest.mark.parametrize(
    ("moves", "action", "arguments", "error", "cause"),
    [
        ([], "stake", ("Bo", 5), TurnError, "Bo cannot stake now: Ana must stake 1 to 100 chips"),
        ([], "throw", ("Ana",), TurnError, "Ana cannot throw now"),
        ([], "stake", ("Di", 5), TurnError, "'Di' is not at the table"),
        ([], "stake", (-2, 5), TurnError, "-2 is not at the table"),
        ([], "stake", (False, 5), TurnError, "False is not at the table"),
        *(
            ([], "stake", ("Ana", stake), StakeError, "from 1 to 100")
            for stake in (0, -1, 101, 5.0, True, "5", None)
        ),
        ([5, 5], "stake", ("Ana", 5), TurnError, "Ana cannot stake now: Ana must throw"),
        ([5, 5], "throw", ("Bo",), TurnError, "Bo cannot throw now"),
        ([5, 5], "throw", ("Ana", "227"), ThrowError, "not a die"),
        ([5, 5], "throw", ("Ana", ""), ThrowError, "not a throw"),
    ],
)
def test_a_refused_step_changes_nothing(play, moves, action, arguments, error, cause):
    table = Table(["Ana", "Bo"], seed=1)
    play(table, *moves)
    before = table.to_json()
    with pytest.raises(error, match=cause):
        getattr(table, action)(*arguments)
    assert table.to_json() == before


def test_a_name_is_found_whatever_its_case_or_unicode_form():
    assert Table(["Inés", "Bo"]).stake(" INE\u0301S ", 5)[0].name == "Inés"


@pytest.mark.parametrize(
    ("change", "item"),
    [
        ({"players": "AB"}, None),
        ({"players": map(str, count())}, None),
        ({"players": ["Ana", "ANA"]}, 1),
        ({"players": ["Ana", " "]}, 1),
        ({"players": ["Ana", "B\x1b[2J"]}, 1),
        ({"players": ["A" * 65, "Bo"]}, 0),
        ({"chips": 0}, None),
        ({"chips": limits.MAX_CHIPS + 1}, None),
        ({"chips": [5]}, None),
        ({"chips": [5, 0]}, 1),
        ({"computers": ["Cy"]}, 0),
        ({"computers": "Bo"}, None),
        ({"seed": True}, None),
        ({"seed": "7"}, None),
        ({"rules": "casino"}, None),
    ],
)
def test_a_bad_table_names_the_argument_and_the_item(change, item):
    with pytest.raises(CeeloError) as refusal:
        Table(**{"players": ["Ana", "Bo"]} | change)
    assert [refusal.value.argument, refusal.value.item] == [*change, item]


def test_computers_play_until_a_person_must_and_match_a_pots_stake():
    table = Table(TRIO, chips=[100, 100, 20], computers={"Bo", 2}, seed=1)
    assert table.play_computers() == ()
    table.stake("Ana", 35)
    assert told(table.play_computers(), "stake") == ["Bo stakes 35 chips", "Cy stakes 20 chips"]
    assert table.turn.explain() == "Ana must throw"


def test_computers_carry_on_into_the_next_round_to_reach_a_person(play):
    table = Table(TRIO, "bank", computers=["Bo", "Cy"], seed=2)
    play(table, 5, 5, "224")
    table.play_computers()
    assert (table.rounds_played, table.turn.name, table.stakes[2] > 0) == (1, "Ana", True)


def test_computers_alone_play_one_round_a_call_and_finish_the_game(rules):
    table = Table(TRIO, rules, computers=TRIO, seed=4)
    calls = 0
    while table.play_computers():
        calls += 1
    assert calls == table.rounds_played
    assert table.players[table.winner].chips == 300


def test_the_history_keeps_the_last_rounds(play):
    table = Table(["Ana", "Bo"])
    play(table, *[1, 1, "456", "123"] * 60)
    assert [finished.number for finished in table.history] == list(range(11, 61))
    assert repr(table) == "<Table one-throw, 60 played: Ana 160, Bo 40>"


def test_seeds_of_any_size_and_sign_give_their_own_throws():
    def opening(seed):
        table = Table(TRIO, computers=TRIO, seed=seed)
        return tuple(told(table.play_computers()))

    seeds = [0, 7, -7, 2**64 + 7, 10**5000]
    assert len(set(map(opening, seeds * 2))) == len(seeds)


@pytest.mark.parametrize(
    ("chips", "moves", "story"),
    [
        ([10, 100], [10, "224", "456"], "Ana, the banker, has a point of 4; Bo wins with 4-5-6; Bo is owed 20 chips but is paid only 10"),
        ([100, 30], [20, "456"], "Ana, the banker, wins at once with 4-5-6; Bo owes 40 chips but pays only 30"),
        ([1, 9, 9], [1, 1, "123"], "Ana, the banker, loses at once with 1-2-3; Bo is owed 2 chips but is paid only 1; Cy is owed 2 chips but is paid nothing"),
        ([100, 100], [10, "224", "456"], "Ana, the banker, has a point of 4; Bo wins 2 times the stake with 4-5-6"),
    ],
)  # fmt: skip
def test_the_history_claims_a_multiple_only_where_it_was_paid(play, chips, moves, story):
    table = Table(["Ana", "Bo", "Cy"][: len(chips)], "chinchirorin", chips=chips)
    play(table, *moves)
    assert table.history[0].explain() == f"Round 1: {story}"


def test_there_is_no_pot_until_the_offers_are_levelled(play):
    table = Table(["Ana", "Bo", "Cy"])
    play(table, 100, 5)
    assert table.pot is None
    play(table, 20)
    assert table.pot == 15


def test_a_stake_can_be_checked_without_being_made():
    table = Table(["Ana", "Bo"])
    table.check_stake("Ana", 100)
    with pytest.raises(StakeError, match="from 1 to 100"):
        table.check_stake("Ana", 101)
    assert table.stakes == (0, 0)


def test_computers_alone_play_as_many_rounds_as_asked():
    table = Table(["Ana", "Bo"], computers=["Ana", "Bo"], seed=1)
    table.play_computers(rounds=3)
    assert table.rounds_played == 3
    assert table.play_computers(rounds=10**6)[-1].kind == "game_over"
