from itertools import repeat

import pytest

from ceelo_domain import CeeloError, ThrowError, judge


def test_the_odd_die_decides_between_doublets():
    verdict = judge(["226", "662"])
    assert (verdict.winners, verdict.rethrow, verdict.banker) == ((0,), False, None)
    assert verdict.explain() == "Player 1 wins with a point of 6 against a point of 2"


def test_the_winner_is_set_against_the_runner_up():
    verdict = judge([(1, 2, 3), "543", "1-1-1"], names=["Ana", "Bo", "Cy"])
    assert verdict.explain() == "Cy wins with a triple 1 against the 3-4-5 straight"


def test_only_tied_leaders_throw_again():
    verdict = judge(["225", "124", "665", "421"])
    assert (verdict.winners, verdict.rethrow) == ((0, 2), True)
    assert verdict.explain() == "Player 1 and Player 3 tie with a point of 5 and throw again"


@pytest.mark.parametrize("rules", ["street", "bank"])
@pytest.mark.parametrize("miss", ["135", "345"])
def test_a_throw_that_must_be_thrown_again_cannot_be_judged(rules, miss):
    with pytest.raises(CeeloError, match="does not score") as refusal:
        judge(["224", miss], rules)
    assert (refusal.value.argument, refusal.value.item) == ("throws", 1)


@pytest.mark.parametrize(
    ("rules", "banker", "player", "multiple"),
    [
        ("bank", "456", "456", -1),
        ("bank", "111", "456", -1),
        ("bank", "226", "666", -1),
        ("bank", "226", "135", -1),
        ("bank", "123", "123", 1),
        ("bank", "221", "123", 1),
        ("bank", "225", "116", 1),
        ("bank", "112", "661", -1),
        ("bank", "224", "225", 1),
        ("bank", "224", "223", -1),
        ("bank", "224", "664", 0),
        ("chinchirorin", "111", "111", -5),
        ("chinchirorin", "222", "111", -3),
        ("chinchirorin", "456", "666", -2),
        ("chinchirorin", "123", "135", 2),
        ("chinchirorin", "135", "123", 1),
        ("chinchirorin", "226", "111", 5),
        ("chinchirorin", "226", "555", 3),
        ("chinchirorin", "226", "456", 2),
        ("chinchirorin", "221", "123", -2),
        ("chinchirorin", "221", "234", -1),
        ("chinchirorin", "221", "112", 1),
        ("chinchirorin", "226", "116", 0),
        ("chinchirorin", "221", "331", 0),
    ],
)
def test_the_first_throw_is_the_bankers(rules, banker, player, multiple):
    verdict = judge([banker, player], rules)
    assert verdict.multiples == (0, multiple)
    assert verdict.winners == ((1,) if multiple > 0 else (0,) if multiple < 0 else ())
    assert not verdict.rethrow


def test_each_player_is_judged_against_the_banker_alone():
    verdict = judge(["224", "111", "123", "554"], "chinchirorin", ["Ana", "Bo", "Cy", "Di"])
    assert verdict.winners == (1,)
    assert verdict.explain() == (
        "Ana, the banker, has a point of 4; Bo wins 5 times the stake with a triple 1; "
        "Cy loses 2 times the stake with 1-2-3; Di pushes with a point of 4"
    )


def test_a_banker_who_settles_at_once_is_the_whole_story():
    assert judge(["321", "456"], "bank").explain() == (
        "Player 1, the banker, loses at once with 1-2-3"
    )


@pytest.mark.parametrize("throws", [[], ["226"], "226 662", None, {"226", "662"}, repeat("226")])
def test_judge_needs_a_list_of_two_or_more_throws(throws):
    with pytest.raises(CeeloError, match="expected a list of 2 to 10,000 throws"):
        judge(throws)


def test_a_bad_throw_is_located_among_the_throws():
    with pytest.raises(ThrowError) as refusal:
        judge(["226", "662", "722"])
    assert refusal.value.to_dict() == {
        "message": "'7' in '722' is not a die: expected a whole number from 1 to 6",
        "argument": "throws",
        "item": 2,
    }


@pytest.mark.parametrize("names", [["Ana"], ["Ana", "ana"], ["Ana", ""], "AB", ["A", "B", "C"]])
def test_each_throw_needs_a_name_of_its_own(names):
    with pytest.raises(CeeloError) as refusal:
        judge(["226", "662"], names=names)
    assert refusal.value.argument == "names"
