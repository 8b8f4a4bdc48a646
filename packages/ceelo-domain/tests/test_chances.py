"""Each player's own chances, against a brute force that throws every die that is still to come."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from ceelo_domain import Table, judge, win_chance

NAMES = ["Ana", "Bo", "Cy"]
THROWS = list(product(range(1, 7), repeat=3))


def endings(rules, throws_left):
    """One throw of each combination that a turn can end with, and the chance of that."""
    example = {rules.score(throw): throw for throw in THROWS}
    ways = Counter(example[rules.score(throw)] for throw in THROWS)
    miss = next((throw for throw in ways if rules.score(throw).case is None), None)
    if throws_left is None:
        del ways[miss]
    chances = {throw: Fraction(count, ways.total()) for throw, count in ways.items()}
    if miss not in chances or throws_left == 1:
        return chances
    again = chances.pop(miss)
    later = endings(rules, throws_left - 1)
    return {throw: chances.get(throw, 0) + again * later[throw] for throw in later}


def brute_force(table):
    """The chances of each of three players to win and to push, in the first round."""
    seats = [
        {throw: 1} if throw else endings(table.rules, table.turn.throws_left if seat == table.turn.player else table.rules.max_throws)
        for seat, throw in enumerate(table.throws)
    ]  # fmt: skip
    wins, pushes = [0] * 3, [0] * 3
    for ending in product(*(seat.items() for seat in seats)):
        throws, (first, second, third) = zip(*ending, strict=True)
        verdict, chance = judge(throws, table.rules), first * second * third
        for seat in range(3):
            if table.rules.banked:
                multiple = verdict.multiples[seat] if seat else -verdict.multiples[2]
                wins[seat] += chance * (multiple > 0)
                pushes[seat] += chance * (multiple == 0)
            elif seat in verdict.winners:
                wins[seat] += chance / len(verdict.winners)
    return list(zip(wins, pushes, strict=True))


@pytest.mark.parametrize("throws", [["224"], ["224", "135"], ["224", "554"], ["223", "225"]])
def test_the_chances_are_those_of_throwing_every_die_to_come(rules, play, throws):
    table = Table(NAMES, rules)
    play(table, *[5] * (2 if rules.banked else 3), *throws)
    assert [(each.win, each.push) for each in table.chances()] == brute_force(table)
    assert all(each.win + each.push + each.lose == 1 for each in table.chances())


def test_before_any_throw_a_pot_is_anyones_and_a_banker_has_the_edge():
    assert [each.win for each in Table(NAMES).chances()] == [Fraction(1, 3)] * 3
    banker, player, _ = Table(NAMES, "bank").chances()
    assert banker.win - banker.lose == player.lose - player.win == Fraction(2, 81)


def test_a_tie_break_counts_only_the_leaders(play):
    table = Table(NAMES)
    play(table, 5, 5, 5, "225", "124", "335", "146")
    assert table.opponents == 1
    assert [(each.name, each.win) for each in table.chances()] == [
        ("Ana", win_chance("146")),
        ("Cy", 1 - win_chance("146")),
    ]
    assert table.chances()[0].explain() == "Ana wins the pot 29.17% of the time"


def test_a_finished_round_gives_each_players_chances_before_their_throw(play):
    table = Table(NAMES, "bank", chips=[10, 100, 100])
    play(table, 10, 10, "224", "226", "225")
    [finished] = table.history
    assert (finished.opponents, table.opponents) == (2, 1)
    assert [each.role for each in finished.chances()] == ["banker", "player", "player"]
    assert finished.chances()[1].explain() == (
        "Against the banker, Bo wins 38.89% of the time, pushes 13.89% and loses 47.22%"
    )


def test_players_who_never_threw_had_their_chances_before_the_bankers_throw(play):
    table = Table(NAMES, "bank")
    before = table.chances()
    play(table, 10, 10, "456")
    assert table.history[0].chances() == before


def test_a_finished_game_has_no_chances(play):
    table = Table(["Ana", "Bo"])
    play(table, 100, 100, "456", "123")
    assert table.chances() == ()
    assert [each.win for each in table.history[0].chances()] == [Fraction(1, 2), Fraction(1, 72)]
