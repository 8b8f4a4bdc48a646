from decimal import Decimal

import pytest

from poker_domain import Game, MoveError, PokerError, Stakes, solve


@pytest.fixture
def moves(river):
    def at(line, **changes):
        return river(**{"ranges": ["AA", "QQ"], "max_iterations": 1} | changes).at(line).moves

    return at


def test_sizes_are_rounded_lifted_and_cut_by_the_rules(moves):
    assert moves("", pot=5, bets="1%, 50%, bet 3, 9000%") == ("check", "bet 1", "bet 3", "bet 300")
    assert moves("bet 50", raises="1.1x, 50%, 2.5x") == ("fold", "call", "raise 100", "raise 125", "raise 150")  # fmt: skip
    assert moves("all in") == ("fold", "call")
    assert moves("", pot=Decimal("1.25"), stack=9, bets="33%") == ("check", "bet 0.41")


def test_a_later_part_of_the_sizes_wins(moves):
    bets = "25%; river: 50%,75%; ip river: none"
    assert moves("", bets=bets) == ("check", "bet 50", "bet 75")
    assert moves("check", bets=bets) == ("check",)
    assert moves("", bets="flop: 10%") == ("check", "bet 66")


def test_a_raise_may_be_sized_by_the_bet_that_it_faces(moves):
    sizes = {"bets": "bet 20, bet 50", "raises": "none; ip vs 20: raise 70, 5x"}
    assert moves("bet 20", **sizes) == ("fold", "call", "raise 70", "raise 100")
    assert moves("bet 50", **sizes) == moves("check, bet 20", **sizes) == ("fold", "call")
    assert moves("bet 20", bets="bet 20", raises="vs 20: 5x; river: 2x")[2:] == ("raise 40",)
    with pytest.raises(PokerError, match="can only size a raise"):
        moves("", bets="vs 20: 50%")


def test_thresholds_add_or_force_an_all_in_only_when_asked(moves):
    assert moves("", bets="280%") == ("check", "bet 280")
    assert moves("", bets="280%", force_all_in=0.05) == ("check", "bet 300")
    assert moves("", bets="50%", add_all_in=3) == ("check", "bet 50", "bet 300")
    assert moves("", bets="50%", add_all_in=2.9) == ("check", "bet 50")


def test_every_line_is_one_that_a_game_plays(river):
    def walk(node, played):
        game = Game([350, 350], Stakes(ante=50, small_bet=1), seed=1)
        for move in ["check"] * 6 + played:
            game.act(move)
        assert (game.turn is None) == (node.player is None)
        return 1 + sum(walk(node.at(move), [*played, move]) for move in node.moves)

    assert walk(river(bets="33%, 66%", raises="min, 100%", max_iterations=1).at(""), []) > 50  # fmt: skip


def test_a_line_may_be_written_as_people_type_moves(solved_river):
    for line in "x,bet 50%, raise 3x ,all-in", ["check", "b 50", "subir a 150", "raise to 300"]:
        assert solved_river.at(line).line == "check, bet 50, raise 150, raise 300"
    assert solved_river.at("bet 300, all in").line == solved_river.at("bet 300, call 300").line


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("bet 60", "'bet 60' is not in the tree at the start: the moves there are check, bet 50, bet 300"),
        ("bet 50, check", "after 'bet 50': the moves there are fold, call, raise 150"),
        ("check, Qc", "'Qc' is not in the tree"),
        ("check, check, check", "the hand is over after 'check, check'"),
    ],
)  # fmt: skip
def test_a_line_that_is_not_in_the_tree_is_told_the_moves_that_are(solved_river, line, message):
    with pytest.raises(MoveError, match=message):
        solved_river.at(line)


def test_a_card_must_come_between_streets(native):
    node = solve(["AA", "QQ"], "Kh 9d 5c 4s", 10, 10, max_iterations=1).at("check, check")
    assert (node.player, node.moves, len(node.cards)) == (None, (), 48)
    for step, message in ("check", "one must come"), ("Kh", "Kh"):
        with pytest.raises(PokerError, match=message):
            node.at(step)


def test_a_hand_that_never_gets_there_still_plays_sensibly(river):
    locked = river(ranges=["KK, 33", "QQ, 99"], locks={"": {"check": "33", "bet 50": "KK"}})
    node = locked.at("check, bet 50")
    assert node.range(0).weight("KsKd") == 0
    assert node.strategy("KsKd")[0] < 0.01
    assert locked.at("bet 300").frequencies is None
    assert locked.at("bet 300").values("9s9h")[0] == pytest.approx(0, abs=1e-3)


@pytest.mark.parametrize(
    ("changes", "argument", "message"),
    [
        ({"ranges": ["KhQh", "AA"]}, "ranges", "no hand left on the board"),
        ({"ranges": ["AsAd", "AsQs, AdQd"]}, "ranges", "cannot both be dealt"),
        ({"ranges": ["AsAd", "AsQs, 33:0.00001"]}, "ranges", "nearly always"),
        ({"ranges": ["AA", "ZZ"]}, "ranges", "ZZ"),
        ({"board": "Kh 9d"}, "board", "flop, a turn or a river"),
        ({"bets": "33, 75"}, "bets", "'33' is not a size"),
        ({"bets": ["33%", "75%"]}, "bets", "not a list of sizes"),
        ({"bets": "2x"}, "bets", "only size a raise"),
        ({"raises": "preflop: 3x"}, "raises", "not a street or a player"),
        ({"accuracy": 0.5}, "accuracy", "0.005 for 0.5%"),
        ({"pot": 0}, "pot", "0"),
        ({"stack": 10**9}, "stack", "too deep"),
        ({"rake": 101}, "rake", "101"),
        ({"prizes": [5, 5]}, "prizes", "worth nothing"),
        ({"other_stacks": [100]}, "other_stacks", "prizes"),
        ({"locks": {"": {"check": "AA:0.5"}}}, "locks", "add up to 50%"),
        ({"locks": {"": {"check": "22"}}}, "locks", "names no hand"),
        ({"locks": {"bet 7": "call"}}, "locks", "not in the tree"),
        ({"locks": {"x": "x", "check": "check"}}, "locks", "twice"),
    ],
)
def test_bad_input_is_refused_with_its_cause(river, changes, argument, message):
    with pytest.raises(PokerError, match=message) as refusal:
        river(**changes)
    assert refusal.value.argument == argument
    assert len({refusal.value.explain(lang) for lang in ("en", "es", "fr")}) == 3
