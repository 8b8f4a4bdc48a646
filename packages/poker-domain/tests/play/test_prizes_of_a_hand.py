import json
from decimal import Decimal
from pathlib import Path

import pytest

from poker_domain import SavedTableError, Stakes, Table


def seated(names, **terms):
    table = Table(Stakes((25, 50)), seed=3, **terms)
    for name in names:
        table.join(name, 500)
    return table


def play_a_hand(table):
    table.deal()
    while table.turn:
        table.time_out()


@pytest.mark.parametrize("terms", [{}, {"buy_in": 0}])
def test_a_hand_for_chips_or_for_an_empty_pool_has_no_prizes(terms):
    table = seated("AB", **terms)
    play_a_hand(table)
    assert table.game.prizes is Table.from_json(table.to_json()).game.prizes is None


def test_a_hand_is_played_for_the_prizes_that_are_left():
    table = seated("ABC", buy_in=Decimal("2.50"), prizes=[50, 30, 20])
    play_a_hand(table)
    table.leave("C")
    assert table.game.prizes == (Decimal("3.75"), Decimal("2.25"), Decimal("1.50"))
    play_a_hand(table)
    assert table.game.prizes == (Decimal("3.75"), Decimal("2.25"))
    assert Table.hand_from_json(table.hand_to_json()).prizes == table.game.prizes


def test_a_later_entry_does_not_change_what_a_hand_was_played_for():
    table = seated("ABC", buy_in=10)
    play_a_hand(table)
    table.join("D", 500)
    assert table.tournament.prizes == (26, 14)
    assert table.game.prizes == Table.from_json(table.to_json()).game.prizes == (30,)


def test_a_hand_of_version_3_takes_the_prizes_of_its_table():
    table = Table.from_json(Path(__file__).with_name("saved_tournament_v3.json").read_bytes())
    assert table.game.prizes == Table.from_json(table.to_json()).game.prizes == (21, 9)


@pytest.mark.parametrize("prizes", [[1, 2], [0], [3, 2, 1], ["much"], None])
def test_damaged_prizes_are_named(prizes):
    table = seated("AB", buy_in=10)
    table.deal()
    document = json.loads(table.to_json())
    document["hand"]["prizes"] = prizes
    with pytest.raises(SavedTableError, match=r"hand\.prizes"):
        Table.from_json(json.dumps(document))
