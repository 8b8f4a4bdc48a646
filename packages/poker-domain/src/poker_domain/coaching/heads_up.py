"""Grading the choices of two players after the flop, street by street, with the solver."""

from dataclasses import replace

from poker_domain.base.money import Amount
from poker_domain.coaching.grade import Grade
from poker_domain.coaching.narrowing import WEIGHT_PLACES, narrowed
from poker_domain.coaching.node_grade import grade_at
from poker_domain.coaching.proofs import grade_by_pot_odds
from poker_domain.coaching.rounds import Round, rounds_of, total_of
from poker_domain.coaching.sizes import sizes_for, totals_to_weigh
from poker_domain.coaching.solving import solve_quickly
from poker_domain.coaching.starting_ranges import state_range
from poker_domain.coaching.terms import Terms
from poker_domain.odds.preflop import HOLDEM
from poker_domain.play.views import View
from poker_domain.ranges.range import Range, range_of, read_mask
from poker_domain.ranges.weights import Weights
from poker_domain.rules.variants import FLOP
from poker_domain.solver.sizes import STREETS
from poker_domain.solver.solution import Solution
from poker_domain.solver.spot import Spot

# The player's own hand is always in their range, at least with this weight.
LEAST_OWN_WEIGHT = 10**-WEIGHT_PLACES


class HeadsUp:
    """Takes one player's choices in order. It sees only their views, so nothing later counts."""

    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.solutions: dict[Spot, Solution] = {}
        # By street: the solution of the player's last choice there, which has all its bets.
        self.last: dict[int, Solution] = {}

    def grade(self, view: View, move: str) -> Grade:
        *earlier, current = rounds_of(view)
        pair = current.seats
        if len(pair) > 2:
            return grade_by_pot_odds(view, move, self.terms, "multiway")
        assumed = [self.terms.ranges.assumed(view, seat) for seat in pair]
        ranges = [Range(each.hands)._weights for each in assumed]
        for played in earlier:
            ranges = [self.after(played, view, pair, ranges, player) for player in (0, 1)]

        line, most = current.line_of(pair[0], pair), min([current.stacks[at] for at in pair])
        made = Grade.of(view, move)
        real = total_of(made.move)
        totals = totals_to_weigh(view, most, real)
        solution = self.solve(current, view, pair, ranges, line, totals)
        self.last[len(earlier)] = solution
        node = solution.at(line)
        graded = grade_at(node, view.cards, made.move, view.stakes.big_blind)
        assumptions = (*map(state_range, assumed), *graded.assumptions)
        return replace(
            graded, pot=made.pot, call=made.call, ranges=tuple(assumed), assumptions=assumptions
        )

    def after(
        self, played: Round, view: View, pair: tuple[int, ...], ranges: list[Weights], player: int
    ) -> Weights:
        line, street = played.line_of(pair[player], pair), len(played.board) - FLOP
        solution = self.last.get(street) or self.solve(played, view, pair, ranges, line, ())
        return narrowed(solution, line, player)

    def solve(
        self,
        start: Round,
        view: View,
        pair: tuple[int, ...],
        ranges: list[Weights],
        line: tuple[str, ...],
        totals: tuple[Amount, ...],
    ) -> Solution:
        own, hand = pair.index(view.seat or 0), read_mask(view.cards, "cards")
        ranges = list(ranges)
        ranges[own] = {hand: LEAST_OWN_WEIGHT} | ranges[own]
        prizes = self.terms.prizes
        others = [chips for seat, chips in enumerate(start.stacks) if chips and seat not in pair]
        spot = Spot(
            [range_of(weights, HOLDEM).without(start.board) for weights in ranges],
            start.board,
            start.pot,
            [start.stacks[seat] for seat in pair],
            *sizes_for(STREETS[len(start.board) - FLOP], line, totals),
            prizes=prizes[: 2 + len(others)] or None,
            other_stacks=others if prizes else (),
        )
        if spot not in self.solutions:
            self.solutions[spot] = solve_quickly(spot, self.terms.effort)
        return self.solutions[spot]
