import io
import pickle
import re
from decimal import Decimal
from itertools import product
from random import Random

import pytest

from poker_domain import Game, History, PokerError, Range, Stakes, StartingRanges, coach, limits
from poker_domain.coaching.range_file import built_in_entries, read_ranges_file
from poker_domain.coaching.situations import ACTIONS, QUALIFIERS, FirstRound, Situation
from poker_domain.coaching.starting_ranges import state_range

BUILT_IN, BLINDS = StartingRanges(), Stakes((1, 2))
SMALL_BLIND, BIG_BLIND, EARLY, MIDDLE, CUTOFF, BUTTON = range(6)
TO_BUTTON = "fold, fold, fold"


def played(moves, stacks=(200,) * 6, stakes=BLINDS, **options):
    game = Game(stacks, stakes, seed=1, **options)
    for move in filter(None, moves.split(", ")):
        game.act(move)
    return game


def assumed(moves, seat, *table, ranges=BUILT_IN, **options):
    return ranges.assumed(played(moves, *table, **options).view(None), seat)


def held(*arguments, **options):
    return Range(assumed(*arguments, **options).hands)


def load(text):
    return StartingRanges.load(text.encode())


@pytest.mark.parametrize(
    ("moves", "seat", "source", "plays"),
    [
        ("raise 5", EARLY, "unopened.early.raise", "open"),
        ("call, call", MIDDLE, "limped.call", "limp"),
        ("call, raise 9", MIDDLE, "limped.raise", "raise-limpers"),
        ("all in", EARLY, "unopened.deep.all-in", "all-in"),
        ("all in, call", MIDDLE, "all-in.call", "call-large-raise"),
        ("raise 5, fold", MIDDLE, "raised.raise", "fold"),
        ("raise 5, call, raise 24", CUTOFF, "raised-and-called.raise", "squeeze"),
        ("raise 5, raise 16, call", CUTOFF, "three-bet-cold.call", "call-three-bet"),
        ("raise 5, raise 16, raise 40, call", BUTTON, "five-bet.call", "call-reraise"),
        (f"{TO_BUTTON}, fold, call, check", BIG_BLIND, "limped.big-blind.raise", "check"),
        (f"{TO_BUTTON}, raise 5, raise 20", SMALL_BLIND, "raised.vs-late.raise", "three-bet"),
        (f"{TO_BUTTON}, raise 5, fold, call", BIG_BLIND, "raised.big-blind.call", "call-raise"),
        (
            f"raise 5, {TO_BUTTON}, fold, call",
            BIG_BLIND,
            "raised.big-blind.vs-early.call",
            "call-raise",
        ),
        ("", BUTTON, "any", ""),
    ],
)
def test_a_move_is_looked_up_by_what_came_before_it(moves, seat, source, plays):
    found = assumed(moves, seat)
    assert (found.source, " ".join(found.plays)) == (source, plays)


@pytest.mark.parametrize(
    ("moves", "last"),
    [
        ("call, raise 8, call", "limp-raised.call"),
        ("raise 5, raise 18, call", "three-bet.heads-up.call"),
        ("raise 5, raise 18, raise 44, call", "four-bet.call"),
        ("raise 5, raise 18, raise 44, raise 90, call", "five-bet.call"),
        ("raise 5, raise 18, all in, call", "reraised-all-in.call"),
        ("raise 5, raise 150, all in, call", "priced-in.call"),
    ],
)
def test_the_last_move_of_a_raising_war_has_its_own_entry(moves, last):
    caller = (moves.count(",") + 1) % 2
    assert assumed(moves, caller, [200, 200]).source.endswith(f", {last}")


def test_a_later_seat_opens_more_hands_and_heads_up_the_most():
    opens = [held("raise 5", 2, [200] * 9)]
    opens += [held("fold, " * (seat - 2) + "raise 5", seat) for seat in range(EARLY, BUTTON + 1)]
    opens += [held("raise 5", 1, [200] * 2)]
    shares = [each.share for each in opens]
    assert shares == sorted(set(shares))
    assert shares[0] < 0.16
    assert shares[-1] > 0.8


def test_a_range_keeps_only_hands_that_made_each_earlier_move():
    opened = held("raise 5", EARLY)
    called = held(f"raise 5, raise 16, {TO_BUTTON}, fold, call", EARLY)
    assert not called - opened
    assert called.weight("JsJh") == 1 > called.weight("AsAh") > 0
    limped = held(f"call, raise 9, {TO_BUTTON}, fold, call", EARLY)
    assert limped.weight("5s5h") == 1
    assert limped.weight("KsKh") < 0.1


def test_a_big_blind_that_checks_has_few_of_the_hands_that_raise():
    checked = held(f"{TO_BUTTON}, call, fold, check", BIG_BLIND)
    assert checked.weight("7s2h") == 1
    assert checked.weight("AsAh") == 0.1


@pytest.mark.parametrize(
    ("stacks", "source"),
    [
        ([200, 200, 30], "unopened.short.button.raise"),
        ([30, 20, 200], "unopened.short.button.raise"),
        ([200, 200, 31], "unopened.medium.all-in"),
        ([20, 200, 71], "unopened.deep.all-in"),
    ],
)
def test_an_all_in_is_read_by_the_effective_stack(stacks, source):
    assert assumed("all in", 2, stacks).source == source


def test_a_tiny_all_in_is_called_as_any_raise_is():
    assert assumed("all in, fold, call", BIG_BLIND, [200, 200, 6]).source.startswith("raised.")


def test_a_straddler_defends_as_a_big_blind_and_the_stacks_are_counted_in_straddles():
    moves, stakes = "raise 12, fold, fold, fold, call, call", Stakes((1, 2, 4))
    straddler, blind = (assumed(moves, seat, [200] * 6, stakes) for seat in (EARLY, BIG_BLIND))
    assert (straddler.position, straddler.source) == ("early", "raised-and-called.big-blind.call")
    assert (blind.position, blind.source) == ("big-blind", "raised.call")
    assert ".short." in assumed("all in", 3, [60] * 4, stakes).source


def test_cents_give_the_ranges_that_chips_do():
    cents = [Decimal("2.00")] * 3, Stakes((Decimal("0.01"), Decimal("0.02")))
    assert assumed("raise 0.05, call", 0, *cents) == assumed("raise 5, call", 0, [200] * 3)


def test_a_player_who_has_had_no_choice_holds_any_two_cards():
    found = assumed("call, fold", BIG_BLIND, [200, 2, 200])
    assert found.hands == "random"
    assert state_range(found).explain().endswith("no move before the flop): any two cards")


@pytest.mark.parametrize("seed", range(20))
def test_every_seat_has_a_range_that_nothing_after_the_flop_changes(seed):
    chance = Random(seed)
    stacks = [chance.choice([3, 24, 29, 60, 200]) for _ in range(2 + seed % 9)]
    stakes = chance.choice([BLINDS, Stakes((1, 2, 4), ante=1), Stakes(ante=1, button_blind=2)])
    game, views = Game(stacks, stakes, seed=seed), []
    while turn := game.turn:
        moves = ["call" if turn.call else "check"] * 4 + ["fold"] * bool(turn.call)
        moves += [f"{turn.kind} {turn.min_raise_to}", "all in"] * bool(turn.min_raise_to)
        game.act(chance.choice(moves) if turn.is_betting else "show")
        views.append(game.view(seed % 2))
    at_flop, at_end = next((view for view in views if view.board), views[-1]), game.view(None)
    assert FirstRound(at_end).stacks == FirstRound(views[0]).stacks
    for seat in range(len(stacks)):
        found = BUILT_IN.assumed(at_flop, seat)
        assert found == BUILT_IN.assumed(at_end, seat)
        assert max(Range(found.hands).cells.values()) == 1
        assert len({state_range(found).explain(lang) for lang in ("en", "es", "fr")}) == 3


def test_the_built_in_file_is_sound_and_each_of_its_entries_can_be_reached():
    entries, players = read_ranges_file(StartingRanges.built_in_text().encode())
    assert (list(entries), players) == (list(built_in_entries()), {})
    depths, tables, positions, raisers = QUALIFIERS
    reached = set()
    for words in product(ACTIONS, depths, (None, *tables), positions, raisers):
        starts = list(Situation(*words).entries())
        for move in ("raise", "call", "all-in"):
            found = [name for start in starts if (name := f"{start}.{move}") in entries]
            assert found or move == "all-in"
            reached.update(found[:1])
    assert reached == set(entries)


@pytest.mark.parametrize(
    ("moves", "hand", "expected"),
    [
        ("", "7s2h", {"fold": 1, "call": 0, "raise": 0}),
        ("", "Ks8h", {"fold": 0, "call": 0.05 / 1.05, "raise": 1 / 1.05}),
        ("raise 5, fold", "7s6s", {"fold": 0, "call": 1 / 1.2, "raise": 0.2 / 1.2}),
        ("call, call", "7s7h", {"check": 0.5, "raise": 0.5}),
        ("all in, fold", "AsAh", {"fold": 0, "call": 1, "raise": 0}),
    ],
)
def test_the_ranges_say_how_often_they_make_each_move_with_a_hand(moves, hand, expected):
    seat = 1 if moves else 2
    game = played(moves, [200] * 3, hands=[hand if at == seat else None for at in range(3)])
    assert BUILT_IN.frequencies(game.view(seat)) == pytest.approx(expected)


@pytest.mark.parametrize(("moves", "seat"), [("", 0), ("", None), ("call, check", 0)])
def test_frequencies_are_only_for_a_turn_before_the_flop(moves, seat):
    with pytest.raises(PokerError, match="before the flop"):
        BUILT_IN.frequencies(played(moves, [200] * 2).view(seat))


def test_a_file_replaces_its_own_entries_and_no_others():
    ranges = load('[unopened.early]\nraise = "QQ+, AK:0.3"')
    assert held("raise 5", EARLY, ranges=ranges) == Range("QQ+, AK:0.3")
    assert held("fold, raise 5", MIDDLE, ranges=ranges) == held("fold, raise 5", MIDDLE)


def test_a_new_entry_is_used_where_it_is_the_closest():
    ranges = load('raised.cutoff.vs-early.call = "88"\nraised.vs-early.call = "77"')
    calls = [held("raise 5, " + "fold, " * n + "call", 3 + n, ranges=ranges) for n in range(3)]
    assert calls == [Range("77"), Range("88"), held("raise 5, fold, fold, call", BUTTON)]


def test_a_move_that_no_hand_makes_leaves_the_range_as_it_was():
    ranges = load('unopened.heads-up.raise = "AA"\nthree-bet.heads-up.call = "KK"')
    assert assumed("raise 5, raise 18, call", 1, [200] * 2, ranges=ranges).hands == "AA"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_as_an_editor_saves_it(encoding):
    content = '[players]\r\n"José" = "AK, QQ+"\r\n'.encode(encoding)
    assert StartingRanges.load(io.BytesIO(content)) == BUILT_IN.with_player("José", Range("QQ+,AK"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "holds 0 ranges"),
        ('[open]\nraise = "AA"', "'open.raise': expected it to start with one of unopened"),
        ('[raised]\nfold = "AA"', "'raised.fold': expected it to end with one of raise"),
        ('[raised.utg]\ncall = "AA"', "'raised.utg.call': after the action"),
        ('[raised.button.short]\ncall = "AA"', "in this order"),
        ('[raised]\ncall = "AA, KX9"', "the range of 'raised.call': 'KX9' is neither"),
        ("[raised]\ncall = 15", "the range of 'raised.call': 15 is not a range"),
        ("[raised]\ncall = QQ+\n\n", "line 2, 'call = QQ+', is not valid TOML"),
        ('raised.call = "AA"\n"raised.call" = "KK"', "'raised.call' is given twice"),
        ('players = "Bo"', "unknown entry 'players'"),
        ('[players]\nBo = "none"', "the range of 'Bo' holds no hand"),
        ('[players]\nBo = "AAxx"', "the range of 'Bo'"),
        ('[players]\n" " = "AA"', "' ' is not a name"),
        pytest.param("a." * 400 + "a = 1", "unknown entry", id="deep"),
        pytest.param("#" * (limits.MAX_RANGES_FILE_BYTES + 1), "at most 100,000 bytes", id="large"),
        pytest.param("".join(f"a{n} = 1\n" for n in range(1001)), "holds 1001", id="many"),
    ],
)
def test_a_fault_in_a_file_is_named(text, message):
    with pytest.raises(PokerError, match=re.escape(message)) as caught:
        load(text)
    assert len({caught.value.explain(lang) for lang in ("en", "es", "fr")}) == 3


def test_a_named_player_holds_the_given_range_whatever_they_did():
    ranges = BUILT_IN.with_player("{Bo}", "AK,QQ+").with_player("p1", "22")
    bo = assumed("call", 1, [200] * 2, ranges=ranges, names=[None, "{Bo}"])
    line = "Assumed for {Bo} (small blind, range given by you), 3% of hands: QQ+, AK"
    assert state_range(bo).explain() == line
    assert assumed("call", 0, [200] * 2, ranges=ranges).hands == "22"


def test_equal_ranges_have_one_digest_and_any_change_another():
    copy = pickle.loads(pickle.dumps(load(StartingRanges.built_in_text().replace(", ", ","))))
    assert (copy, hash(copy), copy.digest) == (BUILT_IN, hash(BUILT_IN), BUILT_IN.digest)
    both = BUILT_IN.with_player("Al", "AA").with_player("Bo", "KK")
    assert both.digest == load('[players]\nBo = "KK"\nAl = "AA"').digest
    others = BUILT_IN, both, both.with_player("Bo", "QQ"), load('limped.call = "22"')
    assert len({each.digest for each in others}) == len(others)


@pytest.mark.usefixtures("native")
@pytest.mark.parametrize("hands", ["AhKh", "QsQd", "2c2d"])
def test_a_range_that_the_cards_in_sight_rule_out_gives_no_grade(hands):
    moves = "raise 6, call, check, check, check, check, bet 6, fold"
    game = played(moves, [20, 20], hands=["Qs Jd", "9c 9d"], board="Ah 7d 3s 8c 2c")
    ranges = BUILT_IN.with_player("p1", "QJ").with_player("p2", hands)
    grade = coach(History.from_game(game), 0, ranges=ranges).grades[-1]
    assert (grade.loss, grade.cause) == (None, "no-hands-left")
