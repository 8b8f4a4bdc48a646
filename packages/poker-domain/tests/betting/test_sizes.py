"""Bets as shares of the pot, and raises as multiples of the bet faced."""

from decimal import Decimal

import pytest

from poker_domain import Game, MoveError, Stakes


def flop_with_pot_of_5(limit="no-limit"):
    game = Game([200] * 3, Stakes((1, 2), limit), seed=1)
    game.call(), game.fold(), game.check()
    return game


def test_half_of_a_pot_of_5_is_3():
    assert flop_with_pot_of_5().view().pot_raise_to(0.5) == 3


@pytest.mark.parametrize(
    ("move", "total"),
    [
        ("bet 50%", 3), ("50%", 3), ("miser 50 %", 3), ("bet 49,9%", 2), ("bet 90%", 5),
        ("pot", 5), ("bet 150%", 8), ("bet 1%", 2), ("min", 2), ("bet 9000%", 198),
    ],
)  # fmt: skip
def test_a_bet_in_percent_is_the_nearest_allowed_chip_and_halves_go_up(move, total):
    assert flop_with_pot_of_5().act(move)[0].total == total


@pytest.mark.parametrize(
    ("move", "total"), [("raise 50%", 15), ("raise 100%", 23), ("raise 2.75x", 17), ("3X", 18)]
)
def test_a_raise_adds_its_share_of_the_pot_after_calling_or_multiplies_the_bet(move, total):
    game = flop_with_pot_of_5()
    game.raise_to(6)
    assert game.act(move)[0].total == total


@pytest.mark.parametrize(("limit", "total"), [("pot-limit", 5), ("fixed-limit", 2)])
def test_a_size_is_cut_to_the_limit(limit, total):
    assert flop_with_pot_of_5(limit).act("bet 200%")[0].total == total


def test_money_is_rounded_to_the_cent():
    game = Game([5] * 3, Stakes((Decimal("0.05"), Decimal("0.10"))))
    assert game.act("raise 50%")[0].total == Decimal("0.23")


@pytest.mark.parametrize(
    ("move", "cause"),
    [("bet 2x", "no bet to multiply"), ("bet -5%", "not an amount"), ("call 50%", "not an amount")],
)
def test_a_size_that_means_nothing_is_refused(move, cause):
    with pytest.raises(MoveError, match=cause):
        flop_with_pot_of_5().act(move)
