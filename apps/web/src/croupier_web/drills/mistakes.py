"""Starting a drill from the coach's view of a review, which is sent to that review's address."""

from fastapi import Request, Response

import poker_domain as poker
from croupier_web.drills.runs import start
from croupier_web.http.workload import long_work

# In bytes: the hands, and the coach's solution of one wide flop.
SIZE = 35_000_000


def asks_to_drill(request: Request) -> bool:
    return request.method == "POST" and "drill" in request.query_params


def start_mistakes(request: Request, review: poker.CoachReview) -> Response:
    """Each hand is solved when it is dealt, which takes too long for the quick queue."""
    left_out = sum([not each.grade.can_be_drilled for each in review.costliest])
    return start(request, poker.drill_review(review), SIZE, long_work, left_out)
