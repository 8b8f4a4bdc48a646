"""What holds of every grade, at tables and in records that are out of the ordinary."""

import decimal
from decimal import Decimal

import pytest

from poker_domain import ENGINE, Game, History, Stakes, StartingRanges, coach, read_histories

RANGES = StartingRanges().with_player("p1", "QQ-88, KQs").with_player("p2", "AK, JJ, 76s")
BLINDS = Stakes((50, 100))


def played(stacks, stakes, moves):
    """Return the hand, and the game as it stood at each turn."""
    game, before = Game(stacks, stakes, seed=1), []
    for move in moves.split(", "):
        before.append(game.copy())
        game.act(move)
    return History.from_game(game), before


@pytest.mark.usefixtures("native")
@pytest.mark.parametrize(
    ("stacks", "stakes", "moves", "weighed"),
    [
        ([2000, 140], BLINDS, "call, check, fold", ["check", "bet 100", "fold"]),
        ([1700, 5000], BLINDS, "call, check, bet 900, fold", ["fold", "call", "raise 1800"]),
        ([2000] * 2, Stakes((50, 100), small_bet=300), "call, check, fold", ["check", "bet 300", "fold"]),
    ],
)  # fmt: skip
def test_the_table_allows_every_move_that_is_weighed(stacks, stakes, moves, weighed):
    hand, before = played(stacks, stakes, moves)
    grade = coach(hand, before[-1].turn.seat, ranges=RANGES).grades[-1]
    assert list(grade.values) == weighed
    for move in weighed:
        before[-1].copy().act(move)


@pytest.mark.usefixtures("native")
def test_the_reasons_name_a_bet_by_its_real_amount():
    hand, _ = played([5000, 700], BLINDS, "call, check, bet 4900, fold")
    told = coach(hand, 0, ranges=RANGES).grades[-1].explain()
    assert "Betting 4900 makes" in told
    assert "etting 600" not in told


@pytest.mark.usefixtures("native")
@pytest.mark.parametrize(
    ("stacks", "moves", "prizes"),
    [
        ("10.37 12.11", "all in, call", None),
        ("41.37 52.11", "raise to 3.25, all in, fold", None),
        ("10.37 12.11 9.99", "fold, raise to 3.25, call, bet 2.17, fold", [70, 30]),
    ],
)
def test_the_callers_decimal_context_changes_no_grade(stacks, moves, prizes):
    stakes = Stakes((Decimal("0.55"), Decimal("1.11")))
    hand, _ = played(map(Decimal, stacks.split()), stakes, moves)
    usual = coach(hand, 1, prizes, ranges=RANGES)
    with decimal.localcontext(prec=2, traps=[decimal.Rounded]):
        assert coach(hand, 1, prizes, ranges=RANGES).to_dict() == usual.to_dict()


@pytest.mark.skipif(ENGINE == "native", reason="needs the portable engine")
@pytest.mark.parametrize("moves", ["fold", "call, check, check, fold"])
def test_without_a_compiler_a_grade_says_that_it_needs_one(moves):
    grade = coach(played([1000, 1000], BLINDS, moves)[0], 1, ranges=RANGES).grades[-1]
    assert (grade.loss, grade.cause) == (None, "needs-compiler")
    assert "C compiler" in grade.explain()


def cy_folds_the_river(start, boards, pot):
    """Cy holds the ace and king of spades. All check to the river, where Ana bets 4 and Bo calls."""
    lines = [
        "PokerStars Hand #1:  Hold'em No Limit ($1/$2 USD) - 2024/01/02 03:04:05 ET",
        "Table 'Oak' 6-max Seat #3 is the button",
        *[f"Seat {at}: {name} ($100 in chips)" for at, name in enumerate(("Ana", "Bo", "Cy"), 1)],
        *start.replace("DEAL", "*** HOLE CARDS ***, Dealt to Cy [As Ks]").split(", "),
    ]
    runs = ("FIRST ", "SECOND ") if boards[1:] else ("",)
    for street, size in ("FLOP", 3), ("TURN", 4), ("RIVER", 5):
        for run, board in zip(runs, boards, strict=True):
            lines.append(f"*** {run}{street} *** [{' '.join(board.split()[:size])}]")
        lines += ["Ana: checks", "Bo: checks", "Cy: checks"] if size < 5 else []
    lines += ["Ana: bets $4", "Bo: calls $4", "Cy: folds", "*** SHOW DOWN ***"]
    lines += ["Ana: shows [9d 9c]", "Bo: mucks hand", f"Ana collected ${pot} from pot"]
    lines += [
        "*** SUMMARY ***",
        f"Total pot ${pot} | Rake $0",
        "Seat 3: Cy (button) folded on the River",
    ]
    [line] = read_histories("\n".join(lines).encode())
    return coach(line.result).grades[-1]


BOMB_POT = "Ana: posts the ante $6, Bo: posts the ante $6, Cy: posts the ante $6, DEAL"
POSTED = (
    "Ana: posts small blind $1, Bo: posts big blind $2, Cy: posts small & big blinds $3, DEAL,"
    " Cy: checks, Ana: calls $1, Bo: checks"
)
SPADES, MORE_SPADES, NO_SPADES = "Qs 8s 3s 7d 2h", "Js 6s 2s 9h 4d", "Jh Th 5h 4c 4d"


@pytest.mark.parametrize(
    ("start", "boards", "pot"),
    [
        (POSTED, [SPADES], 7 + 8),
        (BOMB_POT, [SPADES], 18 + 8),
        (BOMB_POT, [SPADES, MORE_SPADES], 18 + 8),
    ],
)
def test_folding_the_nuts_costs_the_pot_with_all_its_dead_money(start, boards, pot):
    grade = cy_folds_the_river(start, boards, pot)
    assert (grade.method, grade.loss) == ("pot-odds", pot / 2)


def test_the_nuts_on_one_board_of_two_are_sure_only_of_half():
    grade = cy_folds_the_river(BOMB_POT, [SPADES, NO_SPADES], 18 + 8)
    assert "at least 50%" in grade.explain()
    assert grade.loss == (30 / 2 - 4) / 2
