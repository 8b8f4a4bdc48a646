"""Grading a choice before the flop of no-limit hold'em."""

from poker_domain.coaching.grade import Grade
from poker_domain.coaching.proofs import grade_by_pot_odds
from poker_domain.coaching.terms import Terms
from poker_domain.play.views import View


def grade_before_flop(view: View, move: str, terms: Terms) -> Grade:
    return grade_by_pot_odds(view, move, terms, "deep-preflop")
