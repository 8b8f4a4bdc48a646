"""Which leak a mistake belongs to, and how a leak is worded."""

import pytest

from poker_domain import LEAKS, AssumedRange, Game, Grade, History, Leak, Rate, Stakes, coach
from poker_domain.coaching.leaks import leak_of

PUSH = "preflop", 3, 1
SHOVED = "preflop", 22, 18
TURN_BET, RIVER_BET = ("turn", 30, 10), ("river", 30, 10)
# With no bet to answer, the hand's equity comes last.
UNBET, WEAK, DRAW = ("river", 20, 0, 0.8), ("river", 20, 0, 0.4), ("turn", 20, 0, 0.4)


def graded(spot, move, values, error=0.1):
    street, pot, call, equity = (*spot, None)[:4]
    ranges = (AssumedRange(0, "Bo", "push-fold", "22+"),) if spot is SHOVED else ()
    figures = {"values": values, "error": error, "equity": equity}
    return Grade(street, (), (), pot, call, 2, move, ranges=ranges, **figures)


MISTAKES = [
    ("free-folds", UNBET, "fold", {"fold": 0, "check": 4}),
    ("tight-pushes", PUSH, "fold", {"fold": 0, "raise 20": 1}),
    ("wide-pushes", PUSH, "raise 20", {"fold": 0, "raise 20": -1}),
    ("preflop-folds", SHOVED, "fold", {"fold": 0, "call": 3}),
    ("preflop-calls", SHOVED, "call", {"fold": 0, "call": -3}),
    ("preflop-calls", SHOVED, "raise 40", {"fold": 0, "raise 40": -3}),
    ("early-folds", TURN_BET, "fold", {"fold": 0, "call": 1, "raise 40": 2}),
    ("early-calls", TURN_BET, "call", {"fold": 0, "call": -1}),
    ("river-folds", RIVER_BET, "fold", {"fold": 0, "call": 15}),
    ("river-calls", RIVER_BET, "call", {"fold": 0, "call": -5}),
    ("missed-raises", RIVER_BET, "call", {"fold": 0, "call": 15, "raise 40": 20}),
    ("loose-raises", TURN_BET, "raise 40", {"fold": 0, "call": 2, "raise 40": 1}),
    ("missed-value", UNBET, "check", {"check": 8, "bet 10": 11}),
    ("missed-bluffs", WEAK, "check", {"check": 1, "bet 10": 2}),
    ("missed-bets", DRAW, "check", {"check": 4, "bet 10": 5}),
    ("bad-bluffs", WEAK, "bet 10", {"check": 1, "bet 10": -2}),
    ("thin-bets", UNBET, "bet 10", {"check": 8, "bet 10": 6}),
    ("small-bets", UNBET, "bet 9", {"check": 8, "bet 9": 9, "bet 20": 12}),
    ("small-bets", RIVER_BET, "raise 20", {"call": 8, "raise 20": 9, "raise 100": 12}),
    ("large-bets", UNBET, "bet 20.50", {"check": 8, "bet 9.75": 12, "bet 20.50": 9}),
    ("other", ("seventh-street", 30, 10), "fold", {"fold": 0, "call": 15}),
]


@pytest.mark.parametrize(("leak", "spot", "move", "values"), MISTAKES)
def test_a_mistake_belongs_to_the_leak_that_a_player_would_name(leak, spot, move, values):
    assert leak_of(graded(spot, move, values)) == leak


@pytest.mark.usefixtures("native")
@pytest.mark.parametrize(
    ("stacks", "moves", "seat", "cards", "leak"),
    [
        ([20, 20], ["fold"], 1, "As Ad", "tight-pushes"),
        ([28, 28], ["all in", "fold"], 1, "3s 2d", "wide-pushes"),
        ([20, 20], ["all in", "fold"], 0, "As Ad", "preflop-folds"),
        ([20, 20], ["all in", "call"], 0, "3s 2d", "preflop-calls"),
        ([20, 3], ["all in", "fold"], 0, "As Ad", "preflop-folds"),
    ],
)
def test_a_short_stacks_mistake_is_named_by_what_it_faced(stacks, moves, seat, cards, leak):
    hands = [cards if at == seat else "Kh Qh" for at in range(2)]
    game = Game(stacks, Stakes((1, 2)), seed=1, hands=hands)
    for move in moves:
        game.act(move)
    assert [leak_of(each) for each in coach(History.from_game(game), seat).grades] == [leak]


def test_every_leak_has_an_example():
    assert {leak for leak, *_ in MISTAKES} == set(LEAKS)


def test_a_loss_within_the_error_is_no_leak():
    assert leak_of(graded(RIVER_BET, "fold", {"fold": 0, "call": 0.5}, error=0.5)) is None
    assert leak_of(graded(RIVER_BET, "fold", {})) is None


@pytest.mark.parametrize(
    ("times", "chances", "is_habit"),
    [(1, 1, False), (2, 2, False), (3, 4, True), (3, 500, False), (60, 500, True)],
)
def test_only_a_repeated_and_common_mistake_is_called_a_habit(times, chances, is_habit):
    leak = Leak("river-folds", Rate(times, chances), 9.0, ())
    assert leak.is_habit == ("too often" in leak.explain()) == is_habit


@pytest.mark.parametrize("name", LEAKS)
@pytest.mark.parametrize("times", [1, 9])
def test_every_leak_is_explained_in_every_language(name, times):
    leak = Leak(name, Rate(times, 9), 9.0, ())
    assert len({leak.explain(lang) for lang in ("en", "es", "fr")}) == 3
