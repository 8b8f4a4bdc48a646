"""The coach's view of a review, and the turns in which a store's hands are graded.

Opening the view grades nothing. A POST to it with `grade` grades for one turn and answers with the
view, and the page's script sends one after another. So a run ends when its visitor leaves.
"""

from concurrent.futures import Executor
from math import inf
from time import monotonic

from fastapi import Request

import poker_domain as poker
from croupier_web.histories.grading import read_terms
from croupier_web.histories.question import Question
from croupier_web.http.forms import Mistakes
from croupier_web.http.workload import coach_work
from croupier_web.limits import COACH_TURN_SECONDS, LONGEST_COACH_TURN_SECONDS, ROWS_A_PAGE


class Turn:
    """It ends between two hands, so that no work is lost and even a slow hand is finished."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.start, self.is_over = inf, False

    def progress(self, done: int, _total: int) -> None:
        """Time counts from the first hand, since a large store takes a while to look through."""
        if not done:
            self.start = monotonic()
        seconds = COACH_TURN_SECONDS if coach_work.waiting else self.seconds
        self.is_over = done > 0 and monotonic() - self.start >= seconds


def asks_to_grade(request: Request) -> bool:
    return request.method == "POST" and "grade" in request.query_params


def leaks_of(
    request: Request,
    store: poker.Store,
    question: Question,
    page: int,
    mistakes: Mistakes,
    executor: Executor | None,
) -> poker.CoachReview | None:
    """Return None if the terms cannot be read. The reason is then among the `mistakes`."""
    terms = read_terms(dict(question.terms), mistakes)
    is_brief = request.query_params.get("grade") == "briefly"
    turn = Turn(COACH_TURN_SECONDS if is_brief else LONGEST_COACH_TURN_SECONDS)
    with mistakes.beside(prizes="prizes"):
        if not mistakes:
            return poker.coach_review(
                store,
                question.player,
                question.filters,
                **terms._asdict(),
                executor=executor,
                progress=turn.progress,
                should_stop=lambda: turn.is_over,
                kept_only=not asks_to_grade(request),
                leak=question.leak or None,
                start=(page - 1) * ROWS_A_PAGE,
                count=ROWS_A_PAGE,
            )
    return None
