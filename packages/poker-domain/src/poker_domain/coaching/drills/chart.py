"""Hands at a push-or-fold chart. Each is one choice."""

from collections.abc import Callable, Iterable
from random import Random
from typing import NamedTuple

from poker_domain.base.checks import whole_number
from poker_domain.base.errors import ArgumentError, Location, quote
from poker_domain.betting.moves import total_of
from poker_domain.coaching.chart_grade import grade_on_chart, view_at
from poker_domain.coaching.drills.drill import Drill
from poker_domain.coaching.drills.picking import pick_near
from poker_domain.coaching.drills.question import DrillMove, DrillQuestion, Setting
from poker_domain.coaching.drills.seating import events_in, seats_in
from poker_domain.coaching.grade import Grade
from poker_domain.coaching.money import all_in_move
from poker_domain.limits import USUAL_DRILL_HANDS
from poker_domain.play.events import Events
from poker_domain.play.views import View
from poker_domain.rules.cards import Cards, cards_in
from poker_domain.solver.push_fold.chart import PushFold, PushFoldDecision
from poker_domain.solver.push_fold.matchups import COMBOS, DEALT, HANDS, NAMES


def drill_chart(
    chart: PushFold,
    seat: int | None = None,
    against: int | Iterable[int] | None = None,
    *,
    hands: int = USUAL_DRILL_HANDS,
    seed: int | None = None,
) -> Drill:
    """Ask about hands near the edge of a chart's ranges, in a seat or by default in any.

    The earlier players fold or push by the chart, unless `against` says who is all in, as it does
    for `chart.decision`. Raises `PokerError`.
    """
    if not isinstance(chart, PushFold):
        raise ArgumentError("drill.not_a_chart", argument="chart", given=quote(chart))
    seats = chart.order
    if seat is not None:
        seats = (whole_number(seat, Location("seat"), 0, len(seats) - 1),)
    elif against is not None:
        raise ArgumentError("drill.against_needs_seat", argument="against")
    given = None if against is None else chart.decision(seats[0], against)
    setting = Setting("chart", chart.stakes.big_blind, chart.stakes, chart.prizes)

    def deal(_: int, chance: Random) -> ChartChoice | None:
        decision = given or play_up_to(chart, chance.choice(seats), chance)
        if not (decision and decision.has_choice):
            return None
        view, cards = view_at(chart, decision), pick_near_edge(decision, chance)
        question = ask(view, cards, all_in_move(view), setting)
        return ChartChoice(
            question, lambda move: grade_on_chart(chart, decision, cards, folds=move == "fold")
        )

    drill = Drill(deal, hands, seed)
    _ = drill.question  # It refuses a seat that has no choice.
    return drill


def play_up_to(chart: PushFold, seat: int, chance: Random) -> PushFoldDecision | None:
    """Let each earlier seat go all in as often as its range does. Return what the seat faces."""
    decisions = {(each.seat, each.against): each for each in chart.decisions}
    against: tuple[int, ...] = ()
    for other in chart.order[: chart.order.index(seat)]:
        met = decisions.get((other, against))
        if met and (not met.has_choice or chance.random() < met.range.share):
            against += (other,)
    return decisions.get((seat, against))


def pick_near_edge(decision: PushFoldDecision, chance: Random, other_than: str = "") -> Cards:
    """Draw a hand that is played or one that is folded, favouring those that gain or lose least."""
    gains = decision._gains
    weights = {at: DEALT[at] for at in HANDS if NAMES[at] != other_than}
    hand = pick_near(weights, lambda at: gains[at] > 0, lambda at: abs(gains[at]), chance)
    return cards_in(chance.choice(COMBOS[hand]))


def ask(view: View, cards: Cards, stay: str, setting: Setting) -> DrillQuestion:
    """Offer a fold, or the one move that stays in."""
    seat = view.seat or 0
    amount = total_of(stay) or (view.turn.call if view.turn else 0)
    moves = DrillMove("fold"), DrillMove(stay, amount, all_in=True)
    return DrillQuestion(seat, cards, (), view.pot, seats_in(view), events_in(view), moves, setting)


class ChartChoice(NamedTuple):
    question: DrillQuestion
    grade: Callable[[str], Grade]

    def play(self, move: str) -> tuple[Grade, Events]:
        return self.grade(move), ()
