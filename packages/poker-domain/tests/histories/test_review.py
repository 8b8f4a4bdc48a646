import csv
import io
import json
import pickle
import re
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import replace
from decimal import Decimal, localcontext
from math import sqrt
from multiprocessing import get_context
from statistics import stdev

import pytest

from poker_domain import (
    ArgumentError,
    Game,
    HandResult,
    History,
    Stakes,
    Variant,
    read_histories,
    review,
)

TOURNAMENT = "Tournament #{}, Hold'em No Limit - Level I (1/2)"


def reviewed(text, player=None, executor=None, **options):
    return review(read_histories(text.encode(), "a.txt"), player, executor, **options)


def times_ten(hand):
    return re.sub(r"(\$\d+)", r"\g<1>0", hand)


def row_of(moves, seat, stacks=(100,) * 6):
    game = Game(stacks, Stakes((1, 2)), seed=1)
    for move in moves.split(", "):
        game.act(move)
    while game.turn:
        game.call()
    rows = []
    review([History.from_view(game.view(seat))], on_hand=rows.append)
    return rows[0]


def test_a_review_gives_the_result_its_error_the_luck_and_the_rake(steal, cracked):
    [totals] = reviewed(steal(1) + steal(2) + cracked(3), "Ana").totals
    assert (totals.hands, totals.net, totals.expected_net) == (3, -102, 87)
    assert totals.bb_per_100 == pytest.approx(100 * -51 / 3)
    assert totals.std_error == pytest.approx(100 * stdev([-0.5, -0.5, -50]) / sqrt(3))
    assert (totals.all_ins, totals.luck, totals.rake) == (1, -189, 1)
    assert totals.luck_deviations == pytest.approx(-sqrt(21), rel=0.15)
    assert [hand.history.id for hand in totals.bad_beats] == ["3"]
    assert (totals.lucky_wins, totals.series[-1][:3]) == ((), (3, -102, 87))
    assert "-189.00 in one all-in: too few to judge" in totals.explain()
    assert "Result: -102.00 (too few hands for a rate)" in totals.explain()
    assert totals.luck_chance is None


def test_with_enough_all_ins_it_says_how_unusual_the_luck_is(cracked):
    text = "".join(map(cracked, range(12)))
    lucky, unlucky = (reviewed(text, name).totals[0] for name in ("Bo", "Ana"))
    assert lucky.explain_luck().endswith(
        "in 12 all-ins: <1% of players would run this well or better"
    )
    assert unlucky.explain_luck().endswith("this badly or worse")
    assert [hand.history.id for hand in lucky.lucky_wins] == list("01234")


def test_currencies_play_money_and_tournament_chips_stay_apart(steal):
    games = ["Hold'em No Limit (€1/€2 EUR)", "Hold'em No Limit (1/2)", "Tournament #1, Hold'em No Limit - Level I (1/2)"]  # fmt: skip
    text = steal(8) + steal(9) + "".join(steal(n, game=game) for n, game in enumerate(games))
    found = [(totals.currency, totals.net) for totals in reviewed(text).totals]
    assert found == [("USD", 6), ("EUR", 3), ("play-money", 3), ("tournament-chips", 3)]


def test_a_tournament_is_told_and_drawn_in_big_blinds(cracked):
    game = "Tournament #1, Hold'em No Limit - Level I (1/2)"
    [cash], [chips] = (reviewed(hand, "Ana").totals for hand in (cracked(1), cracked(1).replace("Hold'em No Limit ($1/$2 USD)", game)))  # fmt: skip
    assert (cash.curves(), chips.curves()) == (([0, -100], [0, 89]), ([0, -50], [0, 44.5]))
    assert chips.explain_luck().startswith("-94.5 bb in one all-in")


def test_several_stakes_add_up_in_money_and_each_has_its_own_rate(cracked):
    won = times_ten(cracked(20)).replace("Dealt to Ana [As Ah]", "Dealt to Bo [Ks Kh]")
    [dollars] = reviewed("".join(map(cracked, range(9))) + won).totals
    assert (dollars.net, dollars.luck, dollars.luck_deviations > 0) == (80, 189, True)
    assert (dollars.bb_per_100, dollars.luck_in_big_blinds, dollars.series[-1].big_blinds) == (None,) * 3  # fmt: skip
    assert dollars.explain_luck() == "+189.00 in 10 all-ins: too uneven in size to judge"
    assert (dollars.statistics.vpip, dollars.statistics.bb_per_100) == ((10, 10), None)
    parts = [(part.big_blind, part.net, part.bb_per_100) for part in dollars.parts]
    assert parts == [(2, -900, -5000), (20, 980, 4900)]
    assert [hand.result.net for hand in dollars.biggest_pots] == [980, -100, -100, -100, -100]


@pytest.mark.parametrize(
    ("variant", "limit", "name"),
    [
        ("stud", "pot-limit", "Seven-card stud, pot limit"),
        ("omaha", "fixed-limit", "Omaha, fixed limit"),
        (Variant.named("omaha").with_hand_size(5), "pot-limit", "Omaha with 5 cards, pot limit"),
        (Variant.named("omaha").with_wild("2"), "pot-limit", "Omaha (wild: 2), pot limit"),
    ],
)
def test_different_games_share_no_statistics(variant, limit, name):
    def folded(variant, limit):
        game = Game([100, 100], Stakes((1, 2), limit), variant, seed=1)
        while game.turn:
            game.act("fold" if game.turn.call else "bet 2")
        return History.from_game(game)

    [chips] = review([folded("omaha", "pot-limit")] * 2 + [folded(variant, limit)], "p1").totals
    assert (chips.game, chips.statistics, chips.positions, chips.bb_per_100) == (None, None, (), None)  # fmt: skip
    assert [(part.game.explain(), part.statistics.hands) for part in chips.parts] == [
        ("Omaha, pot limit", 2),
        (name, 1),
    ]


@pytest.mark.parametrize(("other", "net"), [(1, 6), (2, None)])
def test_only_one_tournaments_chips_add_up(steal, other, net):
    text = steal(1, game=TOURNAMENT.format(1)) + steal(2, game=TOURNAMENT.format(other))
    [chips] = reviewed(text).totals
    assert (chips.net, chips.expected_net, chips.series[-1].net) == (net, net, net)
    assert (chips.figures()[0][1], chips.bb_per_100) == ("+3.0 bb (too few hands for a rate)", 150)


def test_a_tournaments_hands_are_ranked_by_the_big_blinds_that_are_shown(steal, cracked):
    late = times_ten(times_ten(steal(1, game=TOURNAMENT.format(1))))
    [chips] = reviewed(late + cracked(2, game=TOURNAMENT.format(1))).totals
    assert [hand.explain_net() for hand in chips.biggest_pots] == ["-50.0 bb", "+1.5 bb"]


@pytest.mark.parametrize(
    ("changes", "verdict"),
    [
        ({"hands": 99}, "usually many thousands"),
        ({"hands": 999}, "between +10 and +30 bb/100: but a few big pots could still overturn that"),
        ({}, "that is winning play"),
        ({"expected_bb_per_100": -20}, "that is losing play"),
        ({"expected_std_error": 11}, "too few hands to tell winning play from losing play"),
        ({"currency": "tournament-chips"}, "that counts chips, and not prizes"),
    ],
)  # fmt: skip
def test_play_is_judged_only_on_enough_hands(steal, changes, verdict):
    figures = {"hands": 1000, "expected_bb_per_100": 20, "expected_std_error": 5} | changes
    assert replace(reviewed(steal()).totals[0], **figures).explain_play().endswith(verdict)


def test_a_row_gives_counts_until_it_has_enough_hands_for_rates(steal):
    few, enough = (reviewed("".join(map(steal, range(n)))).totals[0] for n in (19, 30))
    assert few.statistics.cells() == ("All", "19", "–", "19/19", "19/19", "–", "19/19", "–")
    assert enough.statistics.cells()[2:4] == ("+150.0 ± 0.0", "100% (30)")


def test_sampled_odds_are_marked_as_estimates():
    game = Game([2, 2], Stakes(ante=1, bring_in=1, small_bet=2), "stud", seed=1)
    game.call(), game.call()
    [chips] = review([History.from_game(game)], "p1").totals
    marked = [text[0] == "~" for _, text in chips.amounts().values()]
    assert (chips.expected_is_exact, marked) == (False, [False, True, True])
    assert chips.biggest_pots[0].explain_equity().startswith("~")


@pytest.mark.parametrize(
    ("moves", "seat", "expected"),
    [
        ("fold, fold, fold, fold, fold", 1, (None, None, None, None)),  # A walk is no choice.
        ("call, fold, fold, fold, fold, check, check, bet 2, fold", 1, (False, False, None, False)),
        ("fold, fold, fold, fold, call", 0, (True, False, None, True)),
        ("raise 6, fold, fold, fold, fold, fold", 2, (True, True, None, None)),
        ("raise 6, call, raise 20, fold, fold, fold, fold, fold", 3, (True, False, False, None)),
        ("raise 6, call, raise 20, fold, fold, fold, fold, fold", 4, (True, True, True, None)),
        ("raise 6, call, raise 20, fold, fold, fold, fold, fold", 5, (False, False, None, None)),
        ("call, raise 8, fold, fold, fold, fold, raise 30, fold", 2, (True, True, True, None)),
        ("all in, fold, fold, fold, fold, call", 1, (True, False, None, True)),  # No raise is open.
    ],
)
def test_statistics_count_only_the_chances_that_a_player_had(moves, seat, expected):
    row = row_of(moves, seat)
    assert (row.vpip, row.pfr, row.three_bet, row.went_to_showdown) == expected
    assert row.won_at_showdown == (row.net >= 0 if row.went_to_showdown else None)


@pytest.mark.parametrize(
    "positions",
    [
        "big-blind small-blind",
        "small-blind big-blind early middle cutoff button",
        "small-blind big-blind early early middle middle middle cutoff button",
    ],
)
def test_positions_are_counted_back_from_the_button(positions):
    seats = len(positions.split())
    assert [row_of("call", at, [100] * seats).position for at in range(seats)] == positions.split()


def test_games_that_phh_lacks_are_reviewed_too(played):
    hands = [History.from_game(played(3, variant)[0]) for variant in ("stud", "pineapple")]
    [totals] = review(hands, "p1").totals
    assert totals.net == sum(hand.net[0] for hand in hands)
    assert totals.parts[1].title() == "In chips: Seven-card stud, no limit, small bet 4 (hands: 1)"
    assert [row.position for row in totals.parts[1].positions] == ["stud"]


def test_the_series_is_in_the_order_of_play_and_of_bounded_length(steal, cracked):
    late, early = steal(1, time="21:00:00"), cracked(2, time="09:00:00")
    assert [p.net for p in reviewed(late + early, "Ana").totals[0].series] == [0, -100, -101]
    series = reviewed("".join(map(steal, range(1100)))).totals[0].series
    assert (len(series) < 1002, series[-1].hands, series[-1].big_blinds) == (True, 1100, 1650)


def test_hands_in_different_zones_are_ordered_by_their_true_moment(steal, cracked):
    new_york, paris = steal(1), cracked(2, time="23:00:00").replace(" ET", " CET")
    for text in (new_york + paris, paris + new_york):
        assert [p.net for p in reviewed(text, "Ana").totals[0].series] == [0, -100, -101]


def test_the_order_of_the_files_changes_no_chart_and_no_list(steal):
    hands = [steal(n, time=f"20:0{n}:00") for n in range(8)]
    [one], [other] = (reviewed("".join(each)).totals for each in (hands, hands[::-1]))
    assert one.explain() == other.explain()


def test_what_is_left_out_or_in_doubt_is_counted_and_said(steal, stars, cracked):
    cancelled = stars("Hand cancelled", "", number=3)
    text = steal(1) + steal(2, hero="Di") + cancelled + cracked(4).replace("$198", "$9") + steal(5)[:99]  # fmt: skip
    heard = []
    result = reviewed(text, "Cy", on_problem=heard.append)
    counts = result.hands, result.without_player, result.unfinished, result.with_findings, result.unread  # fmt: skip
    assert (counts, len(result.notes()), tuple(heard)) == ((2, 1, 1, 1, 1), 4, result.problems)
    assert result.problems[1].explain().startswith("a.txt: line 47: hand 4: the winnings")
    assert len({result.explain(lang) for lang in ("en", "es", "fr")}) == 3
    assert json.loads(json.dumps(result.to_dict()))["totals"][0]["net"] == "3.00"
    assert pickle.loads(pickle.dumps(result)).totals == result.totals


def test_without_a_hero_or_with_a_wrong_name_the_players_are_listed(steal):
    with pytest.raises(ArgumentError, match=r"'cy' is not among the players.*Ana, Bo, Cy"):
        reviewed(steal(), "cy")
    with pytest.raises(ArgumentError, match="name a player, such as Ana, Bo, Cy"):
        reviewed(steal().replace("Dealt to Cy [As Kd]", ""))
    assert review([]).explain() == "There is no hand to review"


@pytest.mark.parametrize("arguments", [("a.txt",), ([1],), ([], 3), ([], None, 2)])
def test_a_bad_argument_is_refused(arguments):
    with pytest.raises(ArgumentError, match="expected"):
        review(*arguments)


def test_workers_do_not_change_the_result(steal, cracked):
    text = (
        "".join((cracked if n % 50 == 0 else steal)(n % 850) for n in range(900)) + "Poker Hand #1:"
    )
    alone = reviewed(text, "Ana").to_dict()
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        assert reviewed(text, "Ana", pool).to_dict() == alone
    with ThreadPoolExecutor(2) as pool:
        lines = list(read_histories(text.encode(), "a.txt"))
        assert review(lines, "Ana", pool).to_dict() == alone


def test_a_review_can_be_stopped_and_then_says_so(steal):
    rows = []
    result = reviewed("".join(map(steal, range(9))), on_hand=rows.append, should_stop=lambda: len(rows) == 2)  # fmt: skip
    assert (result.hands, result.complete) == (2, False)
    assert result.notes() == ("The review stopped before the last hand",)


def test_sums_do_not_depend_on_the_callers_decimal_context(cracked):
    with localcontext(prec=2):
        assert reviewed(cracked(1) + cracked(2), "Bo").totals[0].net == Decimal("196.00")


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-2", "@SUM(A1)", " =x"])
def test_a_name_stays_text_in_a_spreadsheet(steal, name):
    rows = []
    reviewed(steal(hero=name), on_hand=rows.append)
    text = HandResult.csv_header() + rows[0].to_csv()
    [row] = csv.DictReader(io.StringIO(text.removeprefix("\ufeff")))
    assert (row["player"], row["net"], row["vpip"], row["three_bet"]) == (
        f"'{name}",
        "3.00",
        "1",
        "",
    )
