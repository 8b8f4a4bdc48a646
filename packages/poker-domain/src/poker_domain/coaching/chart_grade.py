"""The grade of a hand's move at one decision of a push-or-fold chart."""

from collections.abc import Sequence
from dataclasses import replace
from math import sqrt

from poker_domain.coaching.grade import AssumedRange, Grade
from poker_domain.coaching.money import all_in_move, state_price
from poker_domain.coaching.remarks import Remark, remark
from poker_domain.odds.equity import equity
from poker_domain.odds.icm import Number
from poker_domain.play.estimates.call_price import pot_after_call
from poker_domain.play.game import Game
from poker_domain.play.views import View
from poker_domain.ranges.starting_hands import name_of_hand
from poker_domain.rules.card_checks import BOARD
from poker_domain.rules.cards import Cards, CardsLike, read_cards
from poker_domain.solver.push_fold.chart import PushFold, PushFoldDecision

# In big blinds. With three or more players, a chart's gains are about this near to dealt hands'.
APPROXIMATION = 0.1
# It can then also be unsure which close hands a range holds, and that moves a caller's equity.
EQUITY_PER_RANGE = 0.01
# Ranges that leave `e` to gain misjudge a single hand by up to this many times the root of `e`.
ERROR_PER_ROOT = 2
LEAST_ERROR = 0.01  # A smaller loss is too small to write.


def grade_on_chart(
    chart: PushFold, decision: PushFoldDecision, cards: CardsLike, *, folds: bool
) -> Grade:
    """Grade folding, or else going all in, at a decision of the chart that has a choice."""
    view = replace(view_at(chart, decision), cards=read_cards(cards, BOARD))
    against = decision.against
    line = [*[chart.decision(seat, against[:at]) for at, seat in enumerate(against)], decision]
    stay = all_in_move(view)
    return grade_by_chart(
        view, "fold" if folds else stay, stay, line, chart.exploitability, chart.prizes
    )


def view_at(chart: PushFold, decision: PushFoldDecision) -> View:
    """Play a hand as far as the decision. Its cards are any."""
    game = Game(chart.stacks, chart.stakes, seed=0)
    while game.turn and (seat := game.turn.seat) != decision.seat:
        game.act(all_in_move(game.view(seat)) if seat in decision.against else "fold")
    return game.view(decision.seat)


def grade_by_chart(
    view: View,
    move: str,
    stay: str,
    line: Sequence[PushFoldDecision],
    exploitability: float,
    prizes: Sequence[Number],
) -> Grade:
    """Weigh a fold against `stay`. The line is the decisions of those who are in, and this one."""
    *before, decision = line
    hand, weight = name_of_hand(view.cards), decision.range.weight(view.cards)
    gain = decision.gains[hand]
    error = max(ERROR_PER_ROOT * sqrt(exploitability), LEAST_ERROR) + 2 * decision.std_errors[hand]
    opponents = [each for each in before if each.has_choice]
    if view.turn and len(view.names) > 2:
        pot = float(pot_after_call(view, view.turn)) / float(view.stakes.big_blind)
        error += APPROXIMATION + EQUITY_PER_RANGE * len(opponents) * pot
    if 0 < weight < 1 or (gain > 0) != (weight > 0):  # A move that the chart makes is no mistake.
        error = max(error, abs(gain))
    return Grade.of(
        view,
        move,
        method="push-fold",
        values={"fold": 0.0, stay: gain},
        frequencies={"fold": round(1 - weight, 12), stay: weight},
        error=error,
        reasons=(
            *state_price(view, prizes),
            *state_equity(view, opponents),
            state_chart(view.cards, line),
        ),
        assumptions=(
            remark("coach.chart.two_moves"),
            *[state_opponent(view, each) for each in opponents],
        ),
        ranges=tuple(
            AssumedRange(each.seat, view.names[each.seat], "push-fold", str(each.range))
            for each in opponents
        ),
    )


def state_chart(cards: Cards, line: Sequence[PushFoldDecision]) -> Remark:
    """Say how many hands the chart plays, and what it does with this one."""
    *before, decision = line
    hand, weight = name_of_hand(cards), decision.range.weight(cards)
    move = "calls" if any(each.has_choice for each in before) else "pushes"
    place = "inside" if weight == 1 else "edge" if weight else "outside"
    details = {"share": decision.range.share, "big_blinds": abs(decision.gains[hand])}
    return remark(f"coach.chart.{move}.{place}", hand=hand, **details)


def state_equity(view: View, opponents: Sequence[PushFoldDecision]) -> tuple[Remark, ...]:
    """Give the hand's equity, if it faces one range."""
    if len(opponents) != 1 or not opponents[0].range.without(view.cards):
        return ()
    odds = equity([view.cards, opponents[0].range], seed=0, threads=1)
    return (remark("coach.chart.equity", equity=odds.players[0].equity),)


def state_opponent(view: View, decision: PushFoldDecision) -> Remark:
    hands = decision.range
    # The search gives aces to a seat that makes a move which it should never make.
    details = {"share": hands.share, "hands": str(hands).replace(",", ", ")} if hands else {}
    phrase = "coach.chart.opponent" if hands else "coach.chart.opponent_off_chart"
    return remark(phrase, player=[decision.seat, view.names[decision.seat]], **details)
