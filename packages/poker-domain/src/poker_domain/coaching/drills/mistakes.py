"""One's own mistakes, played again at the same table with other cards."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import lru_cache, partial
from itertools import islice
from math import dist, sqrt
from random import Random
from typing import NamedTuple

from poker_domain.base.checks import read_list
from poker_domain.base.errors import ArgumentError, quote
from poker_domain.betting.moves import kind_of
from poker_domain.coaching.coach import read_terms
from poker_domain.coaching.drills.chart import ChartChoice, ask, pick_near_edge
from poker_domain.coaching.drills.drill import Choice, Drill
from poker_domain.coaching.drills.picking import pick_near
from poker_domain.coaching.drills.question import Setting
from poker_domain.coaching.drills.seating import events_in, seats_in
from poker_domain.coaching.drills.solved import Scene, deal_at, dealable
from poker_domain.coaching.grade import Grade
from poker_domain.coaching.report import CoachReview
from poker_domain.coaching.short_stacks import chart_for
from poker_domain.coaching.solving import solve_quickly
from poker_domain.coaching.starting_ranges import state_range
from poker_domain.coaching.terms import Terms
from poker_domain.histories.history import History
from poker_domain.histories.transcript import TOURNAMENT_CHIPS
from poker_domain.limits import MAX_DRILL_HANDS, USUAL_DRILL_HANDS
from poker_domain.odds.icm import Number
from poker_domain.play.views import View
from poker_domain.ranges.range import read_mask
from poker_domain.ranges.starting_hands import name_of_hand
from poker_domain.solver.classes import sort_by_kind
from poker_domain.solver.node import Node

# The player is dealt hands that would make their earlier moves on the street at least this often,
# since the solution itself may get here with few hands, or none.
LEAST_FREQUENCY = 0.05


class Mistake(NamedTuple):
    hand: History
    grade: Grade
    terms: Terms


def drill_review(
    review: CoachReview,
    *,
    effort: int = 1,
    hands: int = USUAL_DRILL_HANDS,
    seed: int | None = None,
) -> Drill:
    """Drill a review's `costliest` choices, as `drill_mistakes` does, with the review's prizes."""
    if not isinstance(review, CoachReview):
        raise ArgumentError("drill.not_a_review", argument="review", given=quote(review))
    mistakes = []
    for each in review.costliest:
        prizes = review.prizes if each.hand.result.currency == TOURNAMENT_CHIPS else None
        terms = read_terms(None, prizes or None, effort)
        mistakes.append(Mistake(each.hand.history, each.grade, terms))
    return drill_of(mistakes, hands, seed)


def drill_mistakes(
    graded: Iterable[tuple[History, Grade]],
    prizes: Iterable[Number] | None = None,
    *,
    effort: int = 1,
    hands: int = USUAL_DRILL_HANDS,
    seed: int | None = None,
) -> Drill:
    """Take in turn each mistake that the solver or a chart found, the costliest first.

    Give the `prizes` that the hands were graded with. Raises `PokerError` if there is no such one.
    """
    terms, mistakes = read_terms(None, prizes, effort), []
    for item, pair in enumerate(read_list(graded, "graded", 0, MAX_DRILL_HANDS)):
        match pair:
            case History() as hand, Grade() as grade:
                mistakes.append(Mistake(hand, grade, terms))
            case _:
                cause = "drill.not_a_mistake"
                raise ArgumentError(cause, argument="graded", item=item, given=quote(pair))
    return drill_of(mistakes, hands, seed)


def drill_of(mistakes: list[Mistake], hands: int, seed: int | None) -> Drill:
    kept = [each for each in mistakes if each.grade.can_be_drilled]
    if not kept:
        raise ArgumentError("drill.no_mistakes")
    kept.sort(key=lambda each: each.grade.loss or 0, reverse=True)

    @lru_cache(1)  # A solution is large, and quick to make again.
    def dealer(at: int) -> Callable[[Random], Choice | None]:
        hand, grade, terms = kept[at]
        view = view_of(hand, grade)
        return (solved_dealer if grade.spot else chart_dealer)(view, grade, terms)

    return Drill(lambda number, chance: dealer(number % len(kept))(chance), hands, seed)


def view_of(hand: History, grade: Grade) -> View:
    for view, _ in islice(hand.turns(), grade.turn, grade.turn + 1):
        if (view.cards, view.board) == (grade.cards, grade.board):
            return view
    raise ArgumentError("drill.other_hand", argument="graded", given=quote(hand.title()))


def solved_dealer(view: View, grade: Grade, terms: Terms) -> Callable[[Random], Choice | None]:
    assert grade.spot
    node = solve_quickly(grade.spot, terms.effort).at(grade.line)
    events, player = events_in(view), node._place.mover()
    begun = max([at for at, event in enumerate(events) if event.cards]) + 1
    scene = Scene(
        player,
        seats_in(view),
        tuple([seat for seat, has_folded in enumerate(view.folded) if not has_folded]),
        events[:begun],
        Setting("mistake", grade.big_blind, view.stakes, grade.spot.prizes),
        tuple(map(state_range, grade.ranges)),
    )
    pick_like = picker(node, grade)
    return lambda chance: deal_at(node, scene, pick_like(chance), chance)


def picker(node: Node, grade: Grade) -> Callable[[Random], int]:
    """Half of the hands have the same kind of best move as the real one, and half have another.

    Each half favours the real hand's kind, such as top pair, and then values near to its own.
    """
    real, values = read_mask(grade.cards, "cards"), node._values
    hands = dealable(node, node._place.mover(), LEAST_FREQUENCY)
    # Roots even out the weights, so that a few likely hands do not crowd out the real one's kind.
    others = {
        hand: sqrt(weight) for hand, weight in hands.items() if hand != real and hand in values
    }
    if not others:
        return lambda _: real
    worth = node.values(grade.cards)
    [alike] = [
        set(h) for h in sort_by_kind({*others, real}, node._board_mask).values() if real in h
    ]

    def best(worths: tuple[float, ...]) -> str:
        return kind_of(node.moves[worths.index(max(worths))])

    return lambda chance: pick_near(
        others,
        lambda hand: best(values[hand]) == best(worth),
        lambda hand: (hand not in alike, dist(values[hand], worth)),
        chance,
    )


def chart_dealer(view: View, grade: Grade, terms: Terms) -> Callable[[Random], Choice | None]:
    terms = terms._replace(prizes=terms.prizes[: len(view.names)])
    # A real raise may have been short of all in by a few chips. The drill offers the whole stack.
    chart = chart_for(view, "call" if grade.move == "call" else "fold", terms)
    assert chart
    setting = Setting("mistake", grade.big_blind, view.stakes, terms.prizes)

    def deal(chance: Random) -> ChartChoice:
        cards = pick_near_edge(chart.decisions[-1], chance, name_of_hand(grade.cards))
        dealt = replace(view, cards=cards)
        return ChartChoice(ask(view, cards, chart.stay, setting), partial(chart.grade, dealt))

    return deal
