"""What can be proved of a choice from its pot odds alone, whatever the opponents hold."""

from poker_domain.coaching.grade import Grade
from poker_domain.coaching.remarks import remark
from poker_domain.coaching.terms import Terms
from poker_domain.play.views import View


def grade_by_pot_odds(view: View, move: str, terms: Terms, cause: str) -> Grade:
    """Grade a choice that nothing can solve, for this cause. Without a proof it has no grade."""
    return without_grade(view, move, cause)


def without_grade(view: View, move: str, cause: str) -> Grade:
    return Grade.of(view, move, cause=cause, reasons=(remark(f"coach.cause.{cause}"),))
