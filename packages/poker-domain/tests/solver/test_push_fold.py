"""Push or fold. The first chart of a process counts every matchup, which takes a few seconds."""

import json
import pickle
from array import array
from decimal import Decimal
from functools import cache
from random import Random
from statistics import fmean, stdev

import pytest

import poker_domain as poker
from poker_domain import Range, Stakes, push_fold
from poker_domain.base.workers import Workers
from poker_domain.solver.push_fold import equilibrium, three_way
from poker_domain.solver.push_fold.matchups import NAMES, count_matchups
from poker_domain.solver.push_fold.strategy import Strategy
from poker_domain.solver.push_fold.table import Table

BLINDS = Stakes((50, 100))
DECK = poker.Variant.named("holdem").deck


def solves(test):
    needs_c = pytest.mark.skipif(poker.ENGINE != "native", reason="it needs the C engine")
    return pytest.mark.exhaustive(needs_c(test))


@cache
def chart_of(stacks, stakes=BLINDS, prizes=None):
    return push_fold(stacks, stakes, prizes)


def simulated_gain(chart, seat, against, hand, trials):
    """Deal real cards, play them by the chart, and let `Game` pay. Return a mean and its error."""
    rng, seats, prizes = Random(1), len(chart.stacks), chart.prizes
    later = chart.order[chart.order.index(seat) + 1 :]
    plays = {
        (*each.against, each.seat): {cards: each.range.weight(cards) for cards in each.range}
        for each in chart.decisions
    }
    known = [list(Range(hand)), *[list(plays[against[: at + 1]]) for at in range(len(against))]]
    big_blind = chart.stakes.big_blind * (sum(prizes) / sum(chart.stacks) if prizes else 1)
    worths = {}

    def stays(line, cards):
        return rng.random() < plays.get(line, {}).get(tuple(sorted(cards, reverse=True)), 0)

    def worth(line, hands, board):
        for other in later:
            line += (other,) if stays((*line, other), hands[other]) else ()
        strengths = [poker.strength((*hands[each], *board)) for each in line]
        outcome = line, tuple(map(sorted(strengths).index, strengths))
        if outcome not in worths:
            worths[outcome] = play_out(chart, line or chart.order[-1:], hands, board)[seat]
        return worths[outcome]

    gains = []
    while len(gains) < trials:
        hands = dict(zip((seat, *against), map(rng.choice, known), strict=True))
        used = {card for cards in hands.values() for card in cards}
        were_played = all(stays(against[: at + 1], hands[each]) for at, each in enumerate(against))
        if were_played and len(used) == 2 * len(hands):
            rest = [card for card in rng.sample(DECK, 2 * seats + 5) if card not in used]
            hands |= {each: (rest.pop(), rest.pop()) for each in range(seats) if each not in hands}
            gain = worth((*against, seat), hands, rest[:5]) - worth(against, hands, rest[:5])
            gains.append(gain / big_blind)
    return fmean(gains), stdev(gains) / trials**0.5


def play_out(chart, staying, hands, board):
    dealt = [hands[seat] for seat in range(len(hands))]
    game = poker.Game(chart.stacks, chart.stakes, hands=dealt, board=board)
    while turn := game.turn:
        game.act("all in" if turn.seat in staying else "fold")
    if not chart.prizes:
        return game.stacks
    # Whoever is out keeps a speck of their stack, which puts them last, and mostly in order.
    specks = [1e-3 * 1e-2 ** sorted(chart.stacks)[::-1].index(stack) for stack in chart.stacks]
    return poker.icm(
        [a or b for a, b in zip(game.stacks, specks, strict=True)], chart.prizes
    ).values


@solves
def test_ten_big_blinds_heads_up_gives_the_known_ranges():
    chart = chart_of((1000, 1000))
    assert chart.push(1).share == pytest.approx(0.583, abs=0.005)
    assert chart.call(0, against=1).share == pytest.approx(0.374, abs=0.005)
    assert chart.exploitability <= 0.00005
    assert chart.trials == 0
    assert not any(chart.decision(1).std_errors.values())


@solves
@pytest.mark.parametrize("hand", ["AA", "K5o", "76s", "32o"])
def test_a_call_gains_its_exact_equity_of_the_pot_less_its_cost(hand):
    chart = chart_of((1000, 1000))
    equity = poker.equity([hand, chart.push(1)], exact=True).players[0].equity
    assert chart.decision(0, 1).gains[hand] == pytest.approx(20 * equity - 9, abs=1e-4)


SIDE_POTS = (1400, 700, 300, 1000), Stakes((50, 100), big_blind_ante=100), None
BUBBLE = (900, 1200, 500, 700), Stakes((50, 100), ante=10), (50, 30, 20)
SHORT_BLIND = (900, 70, 600, 800), Stakes((50, 100), ante=10), None


@solves
@pytest.mark.parametrize(
    ("spot", "seat", "against", "hand"),
    [
        (SIDE_POTS, 2, (), "K9o"),
        (SIDE_POTS, 0, (2, 3), "88"),
        (BUBBLE, 3, (2,), "AJo"),
        (BUBBLE, 1, (2, 3), "JTs"),
        (SHORT_BLIND, 3, (), "Q8s"),
    ],
)
def test_gains_agree_with_hands_that_are_dealt_and_played(spot, seat, against, hand):
    chart = chart_of(*spot)
    decision = chart.decision(seat, against)
    gain, error = simulated_gain(chart, seat, against, hand, 15_000)
    assert decision.gains[hand] == pytest.approx(gain, abs=3 * (error + decision.std_errors[hand]))


@solves
def test_three_way_samples_agree_with_an_exact_count():
    matchups = count_matchups(Workers(1))
    one, other = (Strategy(matchups, [name == each for name in NAMES]) for each in ("AKo", "88"))
    counts = three_way.sample(one, other, 300_000, seed=1)[NAMES.index("AQs")]
    for seat, odds in enumerate(poker.equity(["AQs", "AKo", "88"], exact=True).players):
        by_outcome = zip(counts, three_way.OUTCOMES, strict=True)
        best = sum(count for count, outcome in by_outcome if outcome[seat] == 0)
        assert best / sum(counts) == pytest.approx(odds.win_rate + odds.tie_rate, abs=0.004)


@pytest.mark.skipif(poker.ENGINE != "native", reason="it needs the C engine")
@pytest.mark.parametrize("masks", [[], [1], [7], [3 << 51], [3] * 170])
def test_the_engine_refuses_what_is_not_a_list_of_hands(masks):
    pair = array("Q", [12])
    with pytest.raises(ValueError, match="two-card masks"):
        three_way.native.sample_three_way(0, array("Q", masks), pair, pair, 1, 1)


@solves
def test_every_range_holds_the_hands_that_gain_and_reads_back():
    for decision in chart_of(*BUBBLE).decisions:
        weights = decision.range.cells
        for hand, gain in decision.gains.items():
            assert abs(gain) < 0.03 or weights.get(hand, 0) == (gain > 0)
        assert Range(str(decision.range)) == decision.range


@solves
def test_a_chart_is_the_same_on_any_threads_and_in_any_unit_and_pickles():
    chart, steps = chart_of((800, 1400, 600)), []
    again = push_fold([800, 1400, 600], BLINDS, threads=1, progress=lambda *at: steps.append(at))
    assert again == chart == pickle.loads(pickle.dumps(chart))
    assert steps[-1] == (4, 4)
    assert push_fold([8, 14, 6], Stakes((Decimal("0.50"), 1))).decisions == chart.decisions
    assert json.loads(json.dumps(chart.to_dict()))["decisions"][0]["gains"]["AA"] > 0
    assert len({chart.explain(lang) for lang in ("en", "es", "fr")}) == 3
    assert "estimated from 500,000 random deals" in chart.explain()


@solves
def test_a_seat_that_cannot_fold_plays_every_hand_and_need_not_be_named():
    chart = chart_of((30, 900, 700))
    assert (chart.push(0).share, chart.decision(0).has_choice) == (1, False)
    assert chart.decision(1, against=2) == chart.decision(1, against=(2, 0))


@solves
@pytest.mark.parametrize(
    ("seat", "against", "cause"),
    [
        (1, (), "wins without a move"),
        (2, 0, "cannot act in the order 1, 3: numbered from 1, they act in the order 3, 1, 2"),
        (1, (0, 2), "cannot act in the order 1, 3, 2"),
        (1, (2, 2), "cannot act in the order"),
        (1, 1, "cannot act in the order"),
        (3, (), "from 0 to 2"),
    ],
)
def test_a_decision_that_never_comes_is_refused(seat, against, cause):
    with pytest.raises(poker.ArgumentError, match=cause):
        chart_of((800, 1400, 600)).decision(seat, against)


def test_a_seat_that_is_all_in_by_its_blind_is_one_of_the_three():
    lines = Table.of([900, 60, 900, 900], BLINDS, []).lines
    assert {(2, 3, 1), (2, 0, 1), (1,)} <= set(lines)
    assert (2, 3, 0) not in lines


def test_the_big_blind_has_no_choice_against_a_push_that_it_covers():
    table = Table.of([900, 900, 80], BLINDS, [])
    assert [table.has_choice(line) for line in [(2, 0), (2, 1), (2, 0, 1)]] == [True, False, True]


def test_of_two_who_go_out_together_the_larger_stack_takes_the_higher_prize():
    assert Table.of([200, 300, 500], BLINDS, [5, 3, 2]).payoffs.worth((2,), (0,), (1,)) == [2, 3, 5]
    assert Table.of([250, 250, 500], BLINDS, [5, 3, 2]).payoffs.worth((2,), (0,), (1,)) == [
        2.5,
        2.5,
        5,
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (([1000] * 10, BLINDS), "2–9"),
        (([1000, 0], BLINDS), "seat 2 has no chips"),
        (([1000, 10**9], BLINDS), "too deep"),
        (([10, 10, 10], Stakes((50, 100), ante=10)), "put 3 players all in"),
        (([1000, 1000], Stakes((50, 100), "pot-limit")), "no-limit"),
        (([1000, 1000], BLINDS, [50, 50]), "worth nothing"),
        (([1000, 1000], BLINDS, [50, 30, 20]), "more prizes"),
    ],
)
def test_a_spot_that_makes_no_sense_is_refused(arguments, cause):
    with pytest.raises(poker.ArgumentError, match=cause):
        push_fold(*arguments)


def test_without_the_c_engine_a_chart_is_refused(monkeypatch):
    monkeypatch.setattr(equilibrium, "ENGINE", "portable")
    with pytest.raises(poker.OutOfReachError, match="C compiler"):
        push_fold([1000, 1000], BLINDS)
