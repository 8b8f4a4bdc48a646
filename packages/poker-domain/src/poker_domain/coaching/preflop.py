"""Grading a choice before the flop of no-limit hold'em."""

from poker_domain.coaching.all_in_call import grade_all_in_call
from poker_domain.coaching.grade import Grade
from poker_domain.coaching.proofs import grade_by_pot_odds
from poker_domain.coaching.remarks import Remark, remark
from poker_domain.coaching.short_stacks import grade_short_stack, is_short
from poker_domain.coaching.terms import Terms
from poker_domain.play.views import View
from poker_domain.ranges.starting_hands import name_of_hand
from poker_domain.solver.reasons.phrases import LEAST_NAMED


def grade_before_flop(view: View, move: str, terms: Terms) -> Grade:
    call = grade_all_in_call(view, move, terms)
    if call and call.ranges[0].source == "players":  # The user's range comes before the chart's.
        return call
    if grade := grade_short_stack(view, move, terms) or call:
        return grade
    cause = "off-chart" if is_short(view) else "deep-preflop"
    return grade_by_pot_odds(view, move, terms, cause, state_usual_play(view, terms))


def state_usual_play(view: View, terms: Terms) -> Remark:
    shares = sorted(terms.ranges.frequencies(view).items(), key=lambda each: -each[1])
    mix = [[f"coach.usual.{move}", share] for move, share in shares if share >= LEAST_NAMED]
    return remark("coach.usual", hand=name_of_hand(view.cards), mix=mix)
