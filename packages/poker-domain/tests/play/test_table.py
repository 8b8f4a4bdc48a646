import gc
import json
import pickle
import tracemalloc
from decimal import Decimal
from random import Random

import pytest

from poker_domain import (
    VARIANTS,
    ArgumentError,
    ImpossibleDealError,
    MoveError,
    Player,
    PokerError,
    Stakes,
    Street,
    Table,
    TableError,
    Variant,
)
from poker_domain.play.table.ledger import ledger_of

STAKES = Stakes(blinds=(1, 2))
LANGUAGES = ("en", "es", "fr")


def table_of(names, chips=200, bot=None, **options):
    table = Table(STAKES, seed=7, **options)
    for name in names.split():
        table.join(name, chips, bot)
    return table


def fold_round(table):
    """Deal a hand and fold it. Return who had the small blind, the big blind and the button."""
    events = table.deal()
    who = {event.kind: event.name for event in events}
    while table.turn:
        table.act(table.turn.name, "fold")
    return who.get("small_blind"), who["big_blind"], who["hand"]


def test_a_person_plays_against_a_bot():
    table = Table(STAKES, seed=7)
    table.join("Ana", chips=200), table.join("Bo", chips=200, bot="caller")
    events = table.deal() + table.act(" ana", "call") + table.play_bots()
    assert [event.explain() for event in events][:6] == [
        "Hand 1: Texas hold'em, no limit, blinds 1/2. Ana has the button",
        "Ana posts the small blind of 1",
        "Bo posts the big blind of 2",
        "Preflop: each player gets 2 cards face down",
        "Ana calls 1",
        "Bo checks",
    ]
    view = table.view("Ana")
    assert (view.turn.name, len(view.cards), view.hands[0]) == ("Ana", 2, (None, None))
    assert table.view().cards == ()


def test_the_blinds_and_the_button_move_round_by_one():
    table = table_of("A B C D")
    assert [fold_round(table) for _ in range(5)] == [
        ("A", "B", "D"), ("B", "C", "A"), ("C", "D", "B"), ("D", "A", "C"), ("A", "B", "D"),
    ]  # fmt: skip


def test_when_the_big_blind_leaves_the_small_blind_is_dead_and_then_the_button():
    table = table_of("A B C D E")
    fold_round(table)
    table.leave("B")
    assert [fold_round(table) for _ in range(3)] == [(None, "C", "A"), ("C", "D", "A"), ("D", "E", "C")]  # fmt: skip


def test_when_the_small_blind_leaves_the_button_stays():
    table = table_of("A B C D")
    fold_round(table)
    table.leave("A")
    assert fold_round(table) == ("B", "C", "D")


@pytest.mark.parametrize(("leaver", "then"), [("A", "BC"), ("B", "AC"), ("C", "BA")])
def test_nobody_pays_the_big_blind_twice_when_play_becomes_heads_up(leaver, then):
    table = table_of("A B C")
    fold_round(table)
    table.leave(leaver)
    assert fold_round(table) == (then[0], then[1], then[0])


def test_changing_seats_does_not_bring_the_big_blind_twice():
    table = table_of("A B")
    fold_round(table)
    table.leave("B"), table.join("B", 200, seat=5)
    assert fold_round(table) == ("B", "A", "B")


def test_a_newcomer_waits_for_the_next_hand_and_one_who_sits_out_misses_it():
    table = table_of("A B C")
    table.deal()
    table.join("D", 50), table.sit_out("A")
    assert (table.view("D").seat, table.view("D").cards) == (None, ())
    assert table.view().explain().endswith("D: stack 50, not in this hand")
    table.act("C", "fold"), table.act("A", "fold"), table.deal()
    assert table.view().names == ("B", "C", "D")
    assert table.view().explain().endswith("A: stack 199, sitting out")


def test_chips_added_during_a_hand_play_from_the_next():
    table = table_of("A B", chips=20)
    table.deal(), table.add_chips("A", 100)
    assert table.turn.max_raise_to == 20
    table.act("A", "fold")
    assert [player.chips for player in table.players] == [119, 21]


def test_one_who_leaves_during_a_hand_folds_in_turn_and_goes_at_its_end():
    table = table_of("A B C")
    table.deal(), table.leave("A")
    assert [event.kind for event in table.act("C", "call")] == ["call", "fold"]
    assert table.act("B", "fold")[-1].explain() == "A leaves with 199"
    assert [player.name for player in table.players] == ["B", "C"]
    assert table.view("A").cards


def test_one_who_is_all_in_keeps_their_claim_when_they_leave():
    table = table_of("A B")
    table.deal(), table.act("A", "all in"), table.leave("A"), table.act("B", "call")
    assert table.view().result.pots[0].eligible == (0, 1)


def test_timing_out_checks_when_that_is_free_and_folds_otherwise():
    table = table_of("A B")
    table.deal(), table.act("A", "call")
    assert table.time_out()[0].kind == "check"
    table.act("B", "bet 2")
    assert table.time_out()[0].kind == "fold"


def test_the_game_changes_between_hands():
    table = table_of("A B")
    table.deal()
    said = table.change("draw", Stakes((2, 4), "fl"), wild="2")[0].explain()
    assert said == "From the next hand: Five-card draw (wild: 2), fixed limit 4/8, blinds 2/4"
    assert table.view("A").variant == "holdem"
    table.act("A", "fold"), table.deal()
    assert (len(table.view("A").cards), len(table.view().wild)) == (5, 4)
    table.change(wild="")
    assert (table.next_game.variant, table.next_game.wild) == ("five-card-draw", ())


def test_a_sit_and_go_raises_its_blinds_until_everyone_has_a_place():
    table = table_of("A B C D", chips=60, bot="caller", hands_per_level=2)
    blinds, said = [], []
    while table.can_deal:
        said += [event.explain() for event in table.deal() + table.play_bots()]
        blinds.append(table.view().stakes.big_blind)
    assert blinds[:5] == [2, 2, 4, 4, 8]
    assert "Level 2 begins: blinds 2/4" in said
    winner = next(iter(table.places))
    assert (len(table.places), said[-1]) == (4, f"{winner} wins the tournament, and gets 156")
    with pytest.raises(TableError, match="is over"):
        table.deal()
    with pytest.raises(TableError, match="is over"):
        table.join("E", 60)


def test_of_two_who_go_out_together_the_larger_stack_finishes_higher():
    for seed in range(50):
        table = Table(STAKES, seed=seed, levels=[Stakes((5, 10))])
        for name, chips in (("A", 10), ("B", 20), ("C", 30)):
            table.join(name, chips)
        table.deal()
        while table.turn:
            table.act(table.turn.name, "all in")
        if len(table.places) == 3:
            break
    assert table.places == {"C": 1, "B": 2, "A": 3}


def test_in_a_sit_and_go_one_who_sits_out_still_pays_the_blinds():
    table = table_of("A B", levels=[Stakes((5, 10))], hands_per_level=1)
    table.sit_out("A"), table.deal()
    assert (table.turn, table.players[0].chips) == (None, 199)
    assert table.next_game.stakes.blinds == (5, 10)
    assert [event.kind for event in table.leave("A")] == ["finished", "won", "leave"]


def test_the_ledger_keeps_those_who_left_or_came_back():
    table = table_of("Ana Bo Cy", chips=Decimal("10.50"))
    fold_round(table)
    table.leave("Ana"), table.join("ANA", 5)
    assert table.ledger().explain().splitlines() == [
        "Ana is down 1.00: bought 15.50, has 14.50",
        "Bo is up 1.00: bought 10.50, has 11.50",
        "Cy is even: bought 10.50, has 10.50",
        "Ana pays Bo 1.00",
    ]


@pytest.mark.parametrize(
    ("nets", "payments"), [([5, -5, 7, -7], 2), ([9, 8, -5, -4, -6, -2], 4), ([6, -1, -2, -3], 3), ([0], 0),
                           ([25, -10, 20, 15, -10, 35, -45, 30, -60], 6)]
)  # fmt: skip
def test_the_night_is_settled_in_few_payments(nets, payments):
    ledger = ledger_of(Player(str(at), at, 100 + net, 100) for at, net in enumerate(nets))
    for payment in ledger.payments:
        nets[int(payment.payer)] += payment.amount
        nets[int(payment.payee)] -= payment.amount
    assert (len(ledger.payments), any(nets)) == (payments, False)


def test_chips_that_come_back_with_a_player_are_not_bought_again():
    table = table_of("Ana Bo Cy", chips=Decimal("10.50"))
    fold_round(table)
    before = table.ledger()
    for _ in range(2):
        table.leave("Ana")
        assert table.rejoin("ana")[0].explain() == "Ana sits down with 9.50"
    assert Table.from_json(table.to_json()).ledger() == before
    with pytest.raises(TableError, match="already at the table"):
        table.rejoin("Ana")


def test_one_who_left_with_nothing_cannot_rejoin():
    table = table_of("Ana Bo")
    table.deal(), table.act("Ana", "all in"), table.act("Bo", "call")
    [broke] = [player.name for player in table.players if not player.chips]
    table.leave(broke)
    with pytest.raises(TableError, match="has taken no chips"):
        table.rejoin(broke)


def test_the_ledgers_csv_suits_the_readers_spreadsheet_and_holds_no_formula():
    loser, winner = Player("=1+1", 0, Decimal("0.50"), 20_000), Player("＠Zoé", 1, Decimal("20000.50"), 1)  # fmt: skip
    assert ledger_of([loser, winner]).to_csv("fr").decode().splitlines() == [
        "\ufeffJoueur;Achetés;Jetons;Gain;Paie à",
        "'=1+1;20000;0,50;-19999,50;'＠Zoé: 19999,50",
        "'＠Zoé;1;20000,50;19999,50;",
    ]
    assert table_of("A").ledger().to_csv() == b"Player,Bought,Chips,Gain,Pays\nA,200,200,0,\n"


def test_a_bot_is_any_function_of_a_view_and_is_named_when_it_errs():
    table = Table(STAKES)
    table.join("Bo", 200, bot=lambda view: "raise 3"), table.join("Ana", 200)
    table.deal()
    with pytest.raises(MoveError, match="the bot Bo moved 'raise 3', but a raise must be to at least 4"):  # fmt: skip
        table.play_bots()


def test_a_view_counts_each_players_habits():
    table = table_of("A B")
    table.deal(), table.act("A", "all in"), table.act("B", "fold"), table.deal()
    habits = table.view().habits[table.view().names.index("A")]
    assert (habits.hands, habits.raised) == (1, 1)


UNLISTED = Variant("three-card", (Street("deal", down=5),))


@pytest.mark.parametrize(
    ("step", "kind", "said"),
    [
        (lambda t: t.deal(), TableError, "still being played"),
        (lambda t: t.act("B", "call"), MoveError, "it is A's turn"),
        (lambda t: t.act("Z", "call"), TableError, "'Z' is not at the table"),
        (lambda t: t.act("A", "raise 3"), MoveError, "at least 4"),
        (lambda t: t.view("Z"), TableError, "'Z'"),
        (lambda t: t.join("a", 5), TableError, "already at the table"),
        (lambda t: t.join(" ", 5), ArgumentError, "not a name"),
        (lambda t: t.join("C", 0), ArgumentError, "more than that"),
        (lambda t: t.join("C", 5.0), ArgumentError, "float"),
        (lambda t: t.join("C", 10**24), TableError, "at most"),
        (lambda t: t.join("C", 5, "shark"), ArgumentError, "'shark' is not a bot"),
        (lambda t: t.join("C", 5, seat=1), TableError, "seat 1 is taken"),
        (lambda t: t.add_chips("A", -1), ArgumentError, "-1"),
        (lambda t: t.change("razz", wild="2"), ArgumentError, "razz"),
        (lambda t: t.change(UNLISTED), ArgumentError, "listed"),
        (lambda t: t.change(stakes=Stakes(bring_in=1)), ArgumentError, "bring-in is for stud"),
        (lambda t: t.change(stakes=(1, 2)), ArgumentError, "not stakes"),
        (lambda t: Table(STAKES).deal(), TableError, "two players"),
        (lambda t: Table(STAKES).time_out(), MoveError, "deal first"),
        (lambda t: Table(STAKES, hands_per_level=5).change(stakes=STAKES), TableError, "levels"),
        (lambda t: table_of("A B C D E F G H I", variant="stud"), TableError, "full"),
        (lambda t: table_of("A B C D E F G H I").change("razz"), ImpossibleDealError, "at most 8"),
    ],
)
def test_a_refused_step_says_why_and_changes_nothing(step, kind, said):
    table = table_of("A B")
    table.deal()
    before = table.to_json()
    with pytest.raises(kind, match=said) as refusal:
        step(table)
    assert table.to_json() == before
    assert len({refusal.value.explain(lang) for lang in LANGUAGES}) == 3


def random_step(rng, table):
    name, chips = rng.choice("ABCDEF"), rng.choice([3, 40, Decimal("25.50")])
    if table.turn and rng.random() < 0.85:
        move = rng.choice(["call", "call", "fold", "pot", "all in", "stand pat"])
        return rng.choice([("play_bot",), ("time_out",), ("act", table.turn.name, move)])
    return rng.choice(
        [("deal",)] * 6
        + [("join", name, chips, rng.choice([None, "random"]))] * 4
        + [("leave", name), ("sit_out", name), ("sit_in", name), ("sit_in", name)]
        + [("add_chips", name, chips), ("change", rng.choice(VARIANTS))]
    )


def outcome(table, step):
    try:
        return getattr(table, step[0])(*step[1:])
    except PokerError as error:
        return str(error)


@pytest.mark.parametrize("seed", range(16))
def test_a_table_saved_at_any_step_plays_on_the_same_and_keeps_its_chips(seed):
    rng = Random(seed)
    levels = {"hands_per_level": 3} if seed % 4 == 0 else {}
    table = Table(Stakes((1, 2), ante=seed % 2, bring_in=1), seed=seed, runs=1 + seed % 2, **levels)
    for _ in range(250):
        resumed, step = Table.from_json(table.to_json()), random_step(rng, table)
        events = outcome(table, step)
        assert outcome(resumed, step) == events
        assert resumed.to_json() == table.to_json()
        assert sum(entry.net for entry in table.ledger().entries) == 0
        if not isinstance(events, str):
            assert all(event.explain(rng.choice(LANGUAGES)) for event in events)
            assert json.dumps([event.to_dict() for event in events])
    for name in [None, *(player.name for player in table.players)]:
        view = table.view(name)
        assert pickle.loads(pickle.dumps(view)) == resumed.view(name)
        assert json.loads(json.dumps(view.to_dict())) == view.to_dict()


@pytest.mark.parametrize("seed", range(4))
def test_a_copy_goes_its_own_way_and_views_differ_only_in_their_private_keys(seed):
    rng, table = Random(seed), Table(Stakes((1, 2), bring_in=1), seed=seed)
    for _ in range(200):
        twin, saved, step = table.copy(), table.to_json(), random_step(rng, table)
        events = outcome(twin, step)
        assert table.to_json() == saved
        assert (outcome(table, step), table.to_json()) == (events, twin.to_json())
        public = table.view().to_dict()
        for view in [table.view(player.name) for player in table.players]:
            assert public | view.private_dict() == view.to_dict()
            assert view.name is None or table.cards(view.name) == view.cards


def test_an_empty_table_can_be_viewed():
    assert Table(STAKES).view().explain() == "Nobody is at the table"
    assert (Table(STAKES).game, Table(STAKES).play_bots()) == (None, ())


def test_the_tables_game_is_a_copy():
    table = table_of("A B")
    table.deal()
    table.game.fold()
    assert (table.turn.name, table.hand_number) == ("A", 1)


def test_a_tables_memory_does_not_grow_with_its_hands():
    table = table_of("A B C", chips=10**6)

    def memory_after(hands):
        for _ in range(hands):
            fold_round(table)
        gc.collect()  # This also empties Python's lists of freed tuples, which count as in use.
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        early, late = memory_after(100), memory_after(600)
    finally:
        tracemalloc.stop()
    assert late - early < 600 * 40  # Less than one small object for each hand.


def test_a_single_blind_moves_on_by_one_whoever_leaves():
    for leaver in "ABCD":
        table = table_of("A B C D")
        table.change(stakes=Stakes(blinds=(2,)))
        assert [fold_round(table)[1] for _ in range(2)] == ["A", "B"]
        table.leave(leaver)
        assert [fold_round(table)[1] for _ in range(3)] == list("CDAB".replace(leaver, ""))


def test_a_change_to_a_single_blind_does_not_bring_the_big_blind_twice():
    table = table_of("A B C")
    assert fold_round(table)[1] == "B"
    table.change(stakes=Stakes(blinds=(2,)))
    assert fold_round(table)[1] == "C"


def test_the_last_to_leave_a_side_pot_wins_it():
    table = table_of("A B")
    table.join("C", 10)
    table.deal()
    table.act("C", "all in"), table.act("A", "raise 50"), table.act("B", "call")
    table.leave("B"), table.leave("A")
    nets = {entry.name: entry.net for entry in table.ledger().entries}
    assert nets["A"] == -50
    assert nets["B"] >= 30


def test_the_stakes_of_a_sit_and_go_do_not_fall_when_someone_leaves():
    table = table_of("A B", hands_per_level=1)
    table.join("C", 100_000)
    fold_round(table)
    for _ in range(11):
        table.next_level()
    before = table.next_game.stakes
    table.leave("C")
    assert table.next_game.stakes == before == Stakes(blinds=(4096, 8192))


def test_a_variant_that_a_later_level_cannot_play_is_refused_at_once():
    levels = [Stakes(ante=1, bring_in=2)]
    with pytest.raises(ArgumentError, match="a bring-in is for stud"):
        Table(STAKES, levels=levels)
    table = Table(STAKES, "stud", levels=levels)
    with pytest.raises(ArgumentError, match="a bring-in is for stud"):
        table.change("holdem")
    with pytest.raises(PokerError, match="structure': a bring-in is for stud"):
        Table.from_json(table.to_json().replace('"stud"', '"five-card"').replace(": 7", ": 5"))


def test_equal_stakes_in_chips_and_in_money_are_each_named_as_they_were_given():
    money = Stakes(blinds=(Decimal("1.00"), Decimal("2.00")))
    assert Table(STAKES).next_game.explain().endswith("blinds 1/2")
    assert Table(money).next_game.explain().endswith("blinds 1.00/2.00")
