"""The limit, the bring-in and the stack that go with a variant."""

from decimal import Decimal
from pathlib import Path

import pytest

from poker_domain import Game, Stakes, Table, match

BLINDS = Stakes((1, 2))


def dealt(table):
    """Seat three players if there are none, and deal a new hand after a save and a load."""
    for name in () if table.players else ("Ana", "Bo", "Cy"):
        table.join(name, 200)
    while table.turn:
        table.time_out()
    table = Table.from_json(table.to_json())
    table.deal()
    return table


def kinds(game):
    return {event.kind for event in game.events}


@pytest.mark.parametrize(
    ("variant", "limit", "most"),
    [
        ("plo", "pot-limit", 7),
        ("PLO-8", "pot-limit", 7),
        ("lhe", "fixed-limit", 4),
        ("omaha", "no-limit", 200),
    ],
)
def test_a_short_name_sets_a_limit_that_was_left_out(variant, limit, most):
    assert Game([200] * 3, BLINDS, variant).turn.max_raise_to == most
    assert dealt(Table(BLINDS, variant)).turn.max_raise_to == most
    assert match(["caller"] * 2, 4, variant=variant).stakes == Stakes((1, 2), limit)
    assert BLINDS.times(2).for_variant(variant) == Stakes((2, 4), limit)


def test_a_limit_that_is_given_holds_whatever_the_name():
    stakes = Stakes((1, 2), "no-limit")
    assert Game([200] * 3, stakes, "plo").turn.max_raise_to == 200
    assert dealt(Table(stakes, "plo")).turn.max_raise_to == 200
    assert Stakes((1, 2), big_bet=2).for_variant("lhe").big_bet == 2


def test_a_table_keeps_its_limit_until_a_change_gives_another():
    table = Table(BLINDS)
    for change, stakes in [
        ({"variant": "lhe"}, Stakes((1, 2), "fixed-limit")),
        ({"variant": "plo"}, Stakes((1, 2), "pot-limit")),
        ({"stakes": Stakes((2, 4))}, Stakes((2, 4), "pot-limit")),
        ({"variant": "holdem"}, Stakes((2, 4), "pot-limit")),
        ({"variant": "plo", "stakes": Stakes((1, 2), "nl")}, BLINDS),
    ]:
        assert table.change(**change)[0].game.stakes == stakes


def test_later_levels_follow_the_variant():
    table = dealt(Table(BLINDS, "plo", levels=[Stakes((5, 10))], hands_per_level=1))
    assert table.next_game.stakes == Stakes((5, 10), "pot-limit")
    table.change("razz")
    assert dealt(table).game.stakes == Stakes((5, 10), "pot-limit", bring_in=5)


@pytest.mark.parametrize("variant", ["stud", "razz", "stud8"])
def test_in_stud_the_small_blind_is_the_bring_in(variant):
    changed = dealt(Table(BLINDS))
    changed.change(variant)
    for game in (Game([200] * 3, BLINDS, variant), dealt(Table(BLINDS, variant)), dealt(changed)):
        assert (game.turn.kind, game.turn.call, game.turn.min_raise_to) == ("bring_in", 1, 2)


@pytest.mark.parametrize("stakes", [Stakes((1, 2), bring_in=0), Stakes((2, 2)), Stakes((2,))])
def test_stud_has_blinds_if_asked_or_if_no_blind_is_below_the_small_bet(stakes):
    assert "big_blind" in kinds(dealt(Table(stakes, "stud")).game)


def test_a_table_saved_playing_stud_with_blinds_keeps_them():
    saved = Path(__file__).with_name("saved_stud_with_blinds.json").read_text("utf-8")
    table = Table.from_json(saved)
    assert table.turn.explain() == "Bo to act: fold, call 4 or raise to 10–200"
    assert "big_blind" in kinds(dealt(table).game)


def test_the_usual_stack_is_100_big_blinds():
    assert Stakes((5, 10, 20)).usual_stack == 1000
    assert str(Stakes((Decimal("0.05"), Decimal("0.10"))).usual_stack) == "10.00"
