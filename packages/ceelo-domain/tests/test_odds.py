import json
from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod, sqrt

import pytest

from ceelo_domain import (
    CeeloError,
    Rules,
    Table,
    Throw,
    banker_edge,
    format_percent,
    judge,
    limits,
    odds_table,
    throw_odds,
    win_chance,
)

EVERY_THROW = [Throw(*dice) for dice in product(range(1, 7), repeat=3)]


@pytest.mark.parametrize(("name", "edge"), [("bank", "2/81"), ("chinchirorin", "13/1296")])
def test_the_bankers_edge_is_the_known_one(name, edge):
    assert banker_edge(name) == Fraction(edge)


@pytest.mark.parametrize(
    ("opponents", "name", "chance"),
    [(1, "one-throw", "131/144"), (3, "one-throw", "1125683/1492992"), (1, "street", "59/72")],
)
def test_the_chances_of_226_are_the_known_ones(opponents, name, chance):
    assert win_chance(Throw(2, 2, 6), opponents, name) == Fraction(chance)


@pytest.mark.parametrize(
    ("throw", "opponents", "chance"),
    [
        ("226", 5, 1),
        ("221", 1, 0),
        ("224", 1, Fraction(51, 108)),
        ("224", 2, Fraction(17, 36) ** 2),
    ],
)
def test_a_banker_wins_by_beating_everyone(throw, opponents, chance):
    found = win_chance(throw, opponents, "bank")
    assert (found, type(found)) == (chance, Fraction)


def test_the_closed_form_agrees_with_judging_every_deal(rules):
    chances = {row.combination: row.chance for row in odds_table(rules).rows}
    examples = {}
    for throw in EVERY_THROW:
        try:
            examples[judge([throw, "456"], rules).combinations[0]] = throw
        except CeeloError:
            continue
    for mine in ("224", "123", "456"):
        expected = 0
        for rivals in product(chances, repeat=2):
            verdict = judge([mine, *map(examples.get, rivals)], rules)
            if rules.banked:
                share = Fraction(max(verdict.multiples[1:]) < 0)
            else:
                share = Fraction(0 in verdict.winners, len(verdict.winners))
            expected += share * prod(map(chances.get, rivals))
        assert win_chance(mine, 2, rules) == expected


def test_a_turn_always_ends_with_some_combination(rules):
    assert sum(row.chance for row in odds_table(rules).rows) == 1


@pytest.mark.parametrize("name", ["one-throw", "street"])
@pytest.mark.parametrize("opponents", [1, 7, 99])
def test_before_throwing_every_seat_has_the_same_chance(name, opponents):
    rows = odds_table(name, opponents).rows
    assert sum(row.chance * row.win_chance for row in rows) == Fraction(1, opponents + 1)


def assert_near(seen, trials, chance):
    assert abs(seen - trials * chance) <= 4.5 * sqrt(trials * chance * (1 - chance))


@pytest.mark.parametrize("rounds", [1500, pytest.param(20_000, marks=pytest.mark.exhaustive)])
def test_seeded_play_agrees_with_the_exact_odds(rules, rounds):
    table = Table(["Ana", "Bo", "Cy"], rules, chips=10**9, seed=11)
    made, won, bank_gains = Counter(), Counter(), []
    for _ in range(rounds):
        while table.turn.action == "stake":
            table.stake(table.turn.player, 1)
        events = []
        while table.turn.action == "throw":
            events += table.throw(table.turn.player)
        first = next(event for event in events if event.kind == "throw")
        gains = table.history[-1].gains
        made[first.combination] += 1
        won[first.combination] += sum(gain < 0 for gain in gains) == 2 and gains[first.player] > 0
        bank_gains.append(gains[first.player] / 2)

    odds = odds_table(rules, opponents=2)
    assert set(made) <= {row.combination for row in odds.rows}
    for row in odds.rows:
        assert_near(made[row.combination], rounds, row.chance)
        if row.win_chance is not None:
            assert_near(won[row.combination], made[row.combination], row.win_chance)
    mean, error = sum(bank_gains) / rounds, sqrt(sum(gain**2 for gain in bank_gains)) / rounds
    assert abs(mean - (odds.banker_edge or 0)) < 4 * error


@pytest.mark.parametrize("name", ["street", "bank", "chinchirorin"])
def test_a_throw_that_does_not_score_has_no_chances(name):
    with pytest.raises(CeeloError, match="1-3-5 does not score"):
        win_chance("135", rules=name)


def test_a_game_without_a_banker_has_no_edge():
    with pytest.raises(CeeloError, match="the street rules have no banker"):
        banker_edge("street")


@pytest.mark.parametrize("opponents", [0, -1, 1001, 1.0, True, "2", None])
def test_opponents_are_a_whole_number_within_the_limit(opponents):
    with pytest.raises(CeeloError, match="opponents from 1 to 1000"):
        win_chance("226", opponents)


def test_the_longest_fractions_can_still_be_written():
    slow = Rules("slow", ["1-1-1", "2-2-2"], max_throws=limits.MAX_THROWS_TO_SCORE)
    odds = throw_odds("222", limits.MAX_OPPONENTS, slow)
    assert len(json.loads(json.dumps(odds.to_dict()))["win_chance"]) > 10_000
    assert "<0.01%" in odds.explain()


def test_the_table_says_whom_the_rules_favour():
    generous = Rules.named("bank").derive(multiples={"1-2-3": -3})
    assert [odds_table(rules).explain() for rules in ("street", "bank", generous)] == [
        "Under the street rules no seat has an edge",
        "Under the bank rules the banker gains 2.47% of the stakes, on average",
        "Under the house rules the banker loses 2.47% of the stakes, on average",
    ]


@pytest.mark.parametrize(
    ("share", "text"),
    [
        (0, "0%"),
        (Fraction(1), "100%"),
        (Fraction(1, 10**400), "<0.01%"),
        (1 - Fraction(1, 10**400), ">99.99%"),
        (0.5, "50.00%"),
        (Fraction(3, 2), "150.00%"),
    ],
)
def test_only_certainties_are_shown_as_0_or_100_percent(share, text):
    assert format_percent(share) == text


@pytest.mark.parametrize(
    ("share", "written"), [(Fraction(1, 32), "3.13%"), (0.03125, "3.13%"), (0.01005, "1.01%")]
)
def test_a_percentage_rounds_halves_up(share, written):
    assert format_percent(share) == written
