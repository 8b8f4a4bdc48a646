"""Grading a choice before the flop by push or fold, where all moves so far are folds and all-ins.

Only the part of the chart that bears on the choice is solved, from the first player in.
"""

from dataclasses import replace
from math import prod
from typing import NamedTuple

from poker_domain.base.money import Amount, multiply_amount
from poker_domain.base.workers import Workers
from poker_domain.betting.moves import BETTING
from poker_domain.coaching.chart_grade import grade_by_chart, state_chart
from poker_domain.coaching.grade import Grade
from poker_domain.coaching.money import (
    all_in_move,
    effective_stack,
    is_committed,
    opponents_of,
    payoffs_of,
    state_price,
)
from poker_domain.coaching.proofs import without_grade
from poker_domain.coaching.remarks import remark
from poker_domain.coaching.terms import Terms
from poker_domain.limits import MAX_PRIZE_PLAYERS
from poker_domain.odds.icm import Number
from poker_domain.play.events import Event
from poker_domain.play.views import View
from poker_domain.solver.push_fold.chart import PushFoldDecision
from poker_domain.solver.push_fold.equilibrium import Search, check_engine
from poker_domain.solver.push_fold.matchups import count_matchups
from poker_domain.solver.push_fold.solve import decision_at, find_equilibrium
from poker_domain.solver.push_fold.table import MOST_ALL_IN, Line, Table

# The largest effective stack, in big blinds. Deeper than this, small raises are worth much more.
DEEPEST = 15
# The work for three or more players, in decisions times iterations, and in random deals.
FIRST_WORK, LAST_WORK, TRIALS = 250, 400, 400_000
FIRST_ACCURACY, LAST_ACCURACY = 0.01, 0.0005


def deepest_stack(view: View) -> Amount:
    return multiply_amount(view.stakes.big_blind, DEEPEST)


def is_short(view: View) -> bool:
    return effective_stack(view, view.seat or 0, opponents_of(view)) <= deepest_stack(view)


class ShortChart(NamedTuple):
    """The part of a chart that bears on one choice. It serves for any cards."""

    search: Search
    line: Line
    decisions: list[PushFoldDecision]  # Of those who are in, and last the player's.
    stay: str  # The move that is weighed against a fold.
    keeps_chips: bool
    prizes: tuple[Number, ...]

    def grade(self, view: View, move: str) -> Grade:
        search, line, decisions, stay, keeps_chips, prizes = self
        if move not in ("fold", stay):
            cause = "off-chart" if is_short(view) else "deep-preflop"
            reasons = *state_price(view, prizes), state_chart(view.cards, decisions)
            return without_grade(view, move, cause, *reasons)
        grade = grade_by_chart(view, move, stay, decisions, search.exploitability, prizes)
        return with_players_behind(grade, search, line) if keeps_chips else grade


def grade_short_stack(view: View, move: str, terms: Terms) -> Grade | None:
    chart = chart_for(view, move, terms)
    return chart.grade(view, move) if chart else None


def chart_for(view: View, move: str, terms: Terms) -> ShortChart | None:
    """Return None unless a chart has this choice."""
    seat = view.seat or 0
    moves = [event for event in view.events if event.kind in BETTING]
    entries = [event for event in moves if event.kind != "fold"]
    if not (view.turn and view.turn.call) or len(view.names) > MAX_PRIZE_PLAYERS:
        return None
    order = order_of_play(view, moves[moves.index(entries[0]) :] if entries else [])
    if len({event.seat for event in moves} | {seat}) <= len(moves):  # Someone moves a second time.
        return None
    if entries and not are_pushes(view, entries, order):
        return None

    stay, most = all_in_move(view, move), deepest_stack(view)
    keeps_chips = not is_short(view) or (move == "call" and stay != "call")
    if keeps_chips and entries and max(view.bets) <= most:
        stay, most = "call", max(view.bets)
    elif not is_short(view):
        return None
    payoffs = payoffs_of(view, terms.prizes, entries, most)
    if sum([not payoffs.behind[each] for each in order]) >= MOST_ALL_IN:
        return None
    table = Table(payoffs, order, only_first=True)
    line = tuple([each for each in order[: order.index(seat) + 1] if not view.folded[each]])
    if line not in table.joined or not table.has_choice(line):
        return None

    search = search_for(table, line, terms.effort)
    decisions = [decision_at(line[:end], search) for end in range(1, len(line) + 1)]
    return ShortChart(search, line, decisions, stay, keeps_chips, terms.prizes)


def order_of_play(view: View, moves: list[Event]) -> list[int]:
    """List the seats from the first player in, given the moves from there on."""
    seats = [*[each.seat or 0 for each in moves], view.seat or 0]
    waiting = [seat for seat in opponents_of(view) if seat not in seats]
    return seats + sorted(waiting, key=lambda seat: (seat - seats[-1]) % len(view.names))


def are_pushes(view: View, entries: list[Event], order: list[int]) -> bool:
    """Was the first in a short stack's push, and have the others next to no more to bet?"""
    (first, *later), seat = entries, view.seat or 0
    stack = effective_stack(view, order[0], order[1:])
    return (
        stack <= deepest_stack(view)
        and is_committed(first.total, stack)
        and all(is_committed(e.total, effective_stack(view, e.seat or 0, [seat])) for e in later)
    )


def search_for(table: Table, line: Line, effort: int) -> Search:
    """Two players get all the work of `push_fold`. More get a fixed, smaller amount."""
    if len(table.order) == 2:
        return find_equilibrium(table, Workers(1))
    check_engine()
    search, lines = Search(table, count_matchups(Workers(1))), len(table.lines)
    search.improve(FIRST_ACCURACY, max(effort * FIRST_WORK // lines, 8))
    search.sample(effort * TRIALS, Workers(1), line)
    search.improve(LAST_ACCURACY / effort, max(effort * LAST_WORK // lines, 8))
    return search


def with_players_behind(grade: Grade, search: Search, line: Line) -> Grade:
    """Allow for a call that keeps chips back: whoever comes in behind may raise, and take it."""
    joining = search.values.table.joined[line]
    chance = 1 - prod([1 - search.strategies[longer].share for longer in joining])
    error = grade.error + chance * float(grade.call) / float(grade.big_blind)
    assumptions = remark("coach.chart.keeps_chips"), *grade.assumptions[1:]
    return replace(grade, error=error, assumptions=assumptions)
