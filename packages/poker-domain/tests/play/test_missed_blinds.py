import json
from collections import Counter
from contextlib import suppress
from decimal import Decimal
from random import Random

import pytest

from poker_domain import History, SavedTableError, Stakes, Table, TableError, read_histories

BLINDS = ("small_blind", "big_blind", "straddle", "button_blind", "big_blind_ante")
MADE_UP = ("late_blind", "dead_blind")
STAKES = Stakes(blinds=(1, 2))


def table_of(names, stakes=STAKES, **options):
    table = Table(stakes, seed=7, **options)
    for name in names:
        table.join(name, 1_000)
    return table


def play(table):
    """Deal a hand that everyone lets time out, and return what each paid for blinds, by kind."""
    events = table.deal()
    while table.turn:
        table.time_out()
    return {(e.name, e.kind): e.amount for e in events if e.kind in BLINDS + MADE_UP}


def sit_out_for(table, name, hands):
    table.sit_out(name)
    for _ in range(hands):
        play(table)
    table.sit_in(name)


@pytest.mark.parametrize("away", ["C", "CD", "BD", "BCE"])
def test_those_who_wait_come_back_each_as_the_big_blind_and_post_nothing_more(away):
    table = table_of("ABCDE")
    play(table), [table.sit_out(name) for name in away]
    for _ in range(5):
        play(table)
    assert {table.sit_in(name, wait=True)[0].kind for name in away} == {"waits"}
    waiting = set(away)
    for _ in range(5):
        table = Table.from_json(table.to_json())
        paid = play(table)
        assert not any(kind in MADE_UP for _, kind in paid)
        assert all((name, "big_blind") in paid for name in waiting & set(table.view().names))
        waiting -= set(table.view().names)
    assert not waiting
    assert not any(player.waits_for_big_blind for player in table.players)


def test_nobody_waits_who_owes_nothing_or_whom_the_hand_needs():
    table = table_of("ABCD")
    play(table), sit_out_for(table, "C", 1)
    assert [table.sit_in(name, wait=True)[0].kind for name in "AC"] == ["sit_in", "waits"]
    table.leave("B"), table.leave("D"), play(table)
    assert sorted(table.view().names) == ["A", "C"]


def test_one_who_missed_the_big_blind_posts_it_live_and_the_small_one_dead_and_is_told_why():
    table = table_of("ABCD")
    play(table), sit_out_for(table, "C", 1)
    assert table.players[2].missed_blinds == ("small_blind", "big_blind")
    table = Table.from_json(table.to_json())
    assert [event.explain() for event in table.deal()][1:6] == [
        "C missed a blind while away or by changing seats, and makes up for it now",
        "D posts the small blind of 1",
        "A posts the big blind of 2",
        "C posts a blind of 2 out of position",
        "C posts a dead blind of 1",
    ]
    table = Table.from_json(table.to_json())
    table.act("B", "fold")
    assert (table.turn.name, table.turn.call, table.view().pot) == ("C", 0, 6)
    assert table.players[2].missed_blinds == ()


@pytest.mark.parametrize("hands_away", [0, 3, 6])
def test_one_who_comes_back_as_the_big_blind_owes_nothing_more(hands_away):
    table = table_of("ABCD")
    play(table), sit_out_for(table, "C", hands_away)
    assert play(table) == {("B", "small_blind"): 1, ("C", "big_blind"): 2}


def test_one_who_is_away_between_the_blinds_owes_nothing():
    table = table_of("ABCD")
    play(table), sit_out_for(table, "A", 2)
    assert play(table) == {("D", "small_blind"): 1, ("A", "big_blind"): 2}


def test_one_who_leaves_and_comes_back_at_once_has_their_seat_and_owes_nothing():
    table = table_of("ABCDE")
    play(table), table.leave("A"), table.leave("C"), table.rejoin("C")
    assert play(table) == {("B", "small_blind"): 1, ("C", "big_blind"): 2}


def test_one_who_moves_away_from_the_big_blind_posts_it():
    table = table_of("ABCD")
    play(table), table.leave("C"), table.join("C", 100, seat=9)
    paid = play(table)
    assert (paid["D", "big_blind"], paid["C", "late_blind"], paid["C", "dead_blind"]) == (2, 2, 1)


def test_a_missed_blind_waits_through_a_game_that_has_none():
    table = table_of("ABCD", Stakes(blinds=(1, 2), bring_in=1))
    play(table), sit_out_for(table, "C", 1), table.change("stud")
    assert play(table) == {}
    table.change("holdem", Stakes(blinds=(5, 10)))
    assert play(table)["C", "dead_blind"] == 5


@pytest.mark.parametrize("away", [("sit_out", "sit_in"), ("leave", "rejoin")])
@pytest.mark.parametrize("names", ["ABC", "ABCDE"])
@pytest.mark.parametrize(
    ("stakes", "dodged"),
    [
        (STAKES, {"big_blind"}),
        (STAKES, {"small_blind"}),
        (STAKES, {"small_blind", "big_blind"}),
        (Stakes(blinds=(2,)), {"big_blind"}),
        (Stakes(blinds=(1, 2), big_blind_ante=2), {"big_blind"}),
        (Stakes(blinds=(1, 2, 4)), {"straddle"}),
        (Stakes(button_blind=2), {"button_blind"}),
    ],
)
def test_being_away_for_a_blind_makes_no_hand_cheaper(stakes, dodged, names, away):
    table, paid, dealt = table_of(names, stakes), 0, 0
    lap = sum(play(table).values())
    for _ in range(20):
        is_due = any(name == "A" and kind in dodged for name, kind in play(table.copy()))
        if is_due:
            getattr(table, away[0])("A")
        paid += sum(amount for (name, _), amount in play(table).items() if name == "A")
        dealt += not is_due
        if is_due:
            getattr(table, away[1])("A")
    # The last lap may be cut short.
    assert paid >= (dealt / len(names) - 1) * lap


def come_and_go(rng, table, seats):
    name, chips = rng.choice("ABCDE"[:seats]), rng.choice([1, 2, 3, 50, 50, 50])
    steps = [
        lambda: table.sit_out(name),
        lambda: table.sit_in(name),
        lambda: table.sit_in(name),
        lambda: table.leave(name),
        lambda: table.rejoin(name),
        lambda: table.add_chips(name, chips),
        lambda: table.join(name, chips, seat=rng.randrange(seats)),
        lambda: (table.leave(name), table.join(name, chips, seat=rng.randrange(seats))),
    ]
    with suppress(TableError):
        rng.choice(steps)()


def random_hands(seed, seats, stakes, count):
    """Yield the table after each hand, while players come, go, go broke and time out."""
    rng, table = Random(seed), Table(stakes, seed=seed)
    while table.hand_number < count:
        come_and_go(rng, table, seats)
        if table.can_deal and rng.random() < 0.5:
            table.deal()
            while table.turn:
                move = rng.choice(["call", "all in", *[None] * 6])
                table.act(table.turn.name, move) if move else table.time_out()
            yield table


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_nobody_is_dealt_in_for_a_lap_without_paying_a_big_blind(seats):
    unpaid = Counter()
    for table in random_hands(seats, seats, STAKES, 250):
        view, paid = table.view(), Counter()
        for event in view.events:
            if event.kind in BLINDS + MADE_UP:
                paid[event.name] += 2 if event.all_in else event.amount
        for name in view.names:
            unpaid[name] = 0 if paid[name] >= 2 else unpaid[name] + 1
            assert unpaid[name] < seats


@pytest.mark.parametrize(
    "stakes",
    [STAKES, Stakes((1, 2, 4)), Stakes((1, 2), ante=1), Stakes((Decimal("0.50"), 1), big_blind_ante=1)],
)  # fmt: skip
def test_a_hand_with_a_missed_blind_is_recorded_and_read_back_as_it_was_played(stakes):
    checked = 0
    for table in random_hands(1, 5, stakes, 120):
        if any(event.kind in MADE_UP for event in table.view().events):
            hand, checked = History.from_game(table.game), checked + 1
            [again] = [line.result for line in read_histories(hand.to_phh().encode())]
            for each in (hand, again):
                assert tuple(map(sum, zip(each.stacks, each.net, strict=True))) == table.game.stacks
                assert not each.findings
    assert checked > 5


@pytest.mark.parametrize("missed", [["ante"], "big_blind", [[]], None])
def test_a_saved_blind_of_no_known_kind_is_refused(missed):
    document = json.loads(table_of("AB").to_json())
    document["players"][0]["missed_blinds"] = missed
    with pytest.raises(SavedTableError, match=r"players\[0\].missed_blinds"):
        Table.from_json(json.dumps(document))
