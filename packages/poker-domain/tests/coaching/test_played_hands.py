"""Hands from our own table, which reach the coach in several forms."""

from decimal import Decimal

import pytest

from poker_domain import Game, History, Stakes, Table, coach, read_histories

BLINDS = Stakes((1, 2))


def played(stacks, moves, stakes=BLINDS, **options):
    game = Game(stacks, stakes, seed=4, **options)
    for move in moves.split(", "):
        game.act(move)
    return game


def after_missed_blinds():
    table = Table(Stakes((1, 2)), seed=4)
    for name in "ABCD":
        table.join(name, 60, "caller")
    table.sit_out("D")
    for _ in range(3):
        table.deal()
        table.play_bots()
    table.sit_in("D")
    table.deal()
    table.play_bots()
    assert "late_blind" in [event.kind for event in table.game.events]
    return table.game


@pytest.mark.parametrize(
    "play",
    [
        lambda: played([90] * 4, "raise 12, fold, fold, fold", Stakes((1, 2, 4), ante=1)),
        lambda: played([2, 3], "all in, call", Stakes((Decimal("0.25"), Decimal("0.50"))), runs=2),
        lambda: played([3, 9], "all in, call"),
        after_missed_blinds,
    ],
)
def test_every_record_of_a_hand_gives_the_same_grades(play):
    game = play()
    seat = len(game.names) - 1
    whole = History.from_game(game)
    [line] = read_histories(whole.to_phh(seat).encode())
    records = (
        History.from_view(game.view(seat)),
        History.from_shared(whole.share(seat)),
        line.result,
    )
    expected = coach(whole, seat).grades
    assert expected
    assert [coach(record, seat).grades for record in records] == [expected] * 3


@pytest.mark.usefixtures("native")
def test_a_bet_of_more_than_the_player_has_counts_as_their_stack():
    checks = "check, " * 5
    over, exact = [
        coach(History.from_game(played([12, 90], f"raise 8, call, {checks}bet {bet}, call")), 0)
        for bet in (50, 4)
    ]
    assert over.grades[-1].values == exact.grades[-1].values != {}


@pytest.mark.parametrize(
    ("variant", "moves", "said"),
    [
        ("five-card-draw", "call, check, stand pat, stand pat, bet 2, fold", "Standing pat"),
        ("five-card-draw", "call, check, discard 2c, stand pat, bet 2, fold", "Discarding 2c"),
        ("stud", "bring in, fold", "Posting the bring-in"),
    ],
)
def test_a_move_that_holdem_lacks_is_named(variant, moves, said):
    hands = ["2c 3d 9h Js Kd", "Ac Ad 4h 5s 8d"] if "draw" in variant else ["Kd Js 2c", "Ac 4h Ad"]
    coaching = coach(History.from_game(played([50, 50], moves, variant=variant, hands=hands)), 0)
    assert said in coaching.explain()
    assert coaching.explain("es") != coaching.explain("fr")
