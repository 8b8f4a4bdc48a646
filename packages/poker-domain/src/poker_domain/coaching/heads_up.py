"""Grading the choices of two players after the flop, street by street, with the solver."""

from dataclasses import replace

from poker_domain.base.errors import PokerError
from poker_domain.base.record import jsonable
from poker_domain.betting.moves import kind_of, total_of
from poker_domain.coaching.grade import AssumedRange, Grade
from poker_domain.coaching.narrowing import LEAST_WEIGHT, narrowed
from poker_domain.coaching.node_grade import grade_at
from poker_domain.coaching.proofs import cause_of, grade_by_pot_odds
from poker_domain.coaching.remarks import Remark, remark
from poker_domain.coaching.rounds import Round, cut_to, rounds_of
from poker_domain.coaching.sizes import sizes_for
from poker_domain.coaching.solving import ROUGH, Care, cares_to_grade, solve_with
from poker_domain.coaching.starting_ranges import state_range
from poker_domain.coaching.terms import Terms
from poker_domain.odds.preflop import HOLDEM
from poker_domain.play.views import View
from poker_domain.ranges.range import Range, range_of, read_mask
from poker_domain.ranges.weights import Weights
from poker_domain.solver.solution import Solution
from poker_domain.solver.spot import Spot


class HeadsUp:
    """Takes one player's choices in order. It sees only their views, so nothing later counts."""

    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.assumed: tuple[AssumedRange, ...] = ()
        self.ranges: list[list[Weights]] = []  # The two players', as each street began.
        self.solutions: dict[tuple[Care, Spot], Solution] = {}
        # By street: the solution of the player's last choice there, which has all its bets.
        self.latest: dict[str, Solution] = {}

    def grade(self, view: View, move: str) -> Grade:
        *earlier, current = rounds_of(view, move)
        if len(current.seats) > 2:
            return grade_by_pot_odds(view, move, self.terms, "multiway")
        try:
            return self.solved_grade(view, move, earlier, current)
        except PokerError as error:
            self.latest.pop(current.street, None)
            return grade_by_pot_odds(view, move, self.terms, cause_of(error))

    def solved_grade(self, view: View, made: str, earlier: list[Round], now: Round) -> Grade:
        pair = now.seats
        self.narrow_ranges(view, earlier, pair)
        opposing = range_of(self.ranges[-1][1 - pair.index(view.seat or 0)], HOLDEM)
        if not opposing.without(view.cards + view.board):
            return grade_by_pot_odds(view, made, self.terms, "no-hands-left")
        line, move = now.line_of(pair[0], pair), cut_to(now.effective_stack(pair), made)
        if (total := total_of(move)) and total <= max(view.bets):
            move = "call"  # Some sites record a raise over an all-in that nobody can call.
        spot = self.spot_of(now, view, pair, line, move)
        for care in cares_to_grade(spot):
            self.latest[now.street] = solution = self.solve(care, spot)
            grade = grade_at(solution.at(line), view.cards, move, view.stakes.big_blind)
            if not grade.is_mistake:
                break

        assumptions = [*map(state_range, self.assumed), remark("coach.narrowed")]
        if earlier and earlier[0].seats != pair:
            assumptions.append(remark("coach.was_multiway"))
        return replace(
            with_table_amounts(grade, view, made),
            pot=view.pot,
            call=view.turn.call if view.turn else 0,
            ranges=self.assumed,
            assumptions=tuple(assumptions),
        )

    def narrow_ranges(self, view: View, earlier: list[Round], pair: tuple[int, ...]) -> None:
        """Take the ranges through those of the earlier streets that they have not been through."""
        if not self.ranges:
            self.assumed = tuple([self.terms.ranges.assumed(view, seat) for seat in pair])
            self.ranges.append([Range(each.hands)._weights for each in self.assumed])
        for played in earlier[len(self.ranges) - 1 :]:
            after = []
            for player, seat in enumerate(pair):
                line = played.line_of(seat, pair)
                solution = self.latest.get(played.street)
                solution = solution or self.solve(ROUGH, self.spot_of(played, view, pair, line))
                after.append(narrowed(solution, line, player))
            self.ranges.append(after)

    def solve(self, care: Care, spot: Spot) -> Solution:
        if (care, spot) not in self.solutions:
            self.solutions[care, spot] = solve_with(care, spot, self.terms.effort)
        return self.solutions[care, spot]

    def spot_of(
        self,
        played: Round,
        view: View,
        pair: tuple[int, ...],
        line: tuple[str, ...],
        graded: str = "",
    ) -> Spot:
        own_hand = {read_mask(view.cards, "cards"): LEAST_WEIGHT}
        held = [
            own_hand | weights if seat == view.seat else weights
            for seat, weights in zip(pair, self.ranges[-1], strict=True)
        ]
        others = [chips for seat, chips in enumerate(played.stacks) if seat not in pair]
        return Spot(
            [range_of(weights, HOLDEM).without(played.board) for weights in held],
            played.board,
            played.pot,
            [played.stacks[seat] for seat in pair],
            *sizes_for(played, line, played.effective_stack(pair), view.stakes, graded),
            prizes=self.terms.prizes or None,
            other_stacks=others if self.terms.prizes else (),
        )


def with_table_amounts(grade: Grade, view: View, made: str) -> Grade:
    """Write the moves as the table takes them, since the solver bets only up to the shorter stack.

    The move that was made has its real amount, and any other is at least the smallest allowed.
    """
    least = view.turn and view.turn.min_raise_to

    def name(move: str) -> str:
        if move == grade.move:
            return made
        if least and (total := total_of(move)) and total < least:
            return f"{kind_of(move)} {jsonable(least)}"
        return move

    def renamed(reason: Remark) -> Remark:
        details = {key: name(d) if key == "move" else d for key, d in reason.details.items()}
        return Remark(reason.phrase, details)

    return replace(
        grade,
        move=made,
        values={name(move): value for move, value in grade.values.items()},
        frequencies={name(move): share for move, share in grade.frequencies.items()},
        reasons=tuple(map(renamed, grade.reasons)),
    )
