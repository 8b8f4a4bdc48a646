"""The coach's grades of one hand, on the terms that an address gives."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from decimal import Decimal
from typing import NamedTuple

from fastapi import Request

import poker_domain as poker
from croupier_web.http.api import renamed
from croupier_web.http.forms import Mistakes, is_on
from croupier_web.http.kept import Kept
from croupier_web.http.proxy import visitor_of
from croupier_web.http.workload import Job, long_work, quick_work

# A grade holds its spot, with two ranges of up to 1,326 hands.
BYTES_A_GRADE = 400_000


class Terms(NamedTuple):
    """What grades depend on, besides the hands."""

    prizes: tuple[int | Decimal, ...] | None = None
    ranges: poker.StartingRanges | None = None


def read_terms(given: Mapping[str, str], mistakes: Mistakes) -> Terms:
    prizes, ranges = None, None
    with mistakes.beside("prizes"):
        prizes = read_prizes(given.get("prizes", ""))
    with mistakes.beside("ranges"):
        ranges = read_ranges(given.get("ranges", ""))
    return Terms(prizes, ranges)


def read_prizes(text: str) -> tuple[int | Decimal, ...] | None:
    return tuple(poker.parse_prizes(text, lang=None)) if text.strip() else None


def read_ranges(text: str) -> poker.StartingRanges | None:
    with renamed(file="ranges", hands="ranges", name="ranges"):
        return poker.StartingRanges.load(text.encode(errors="replace")) if text.strip() else None


def wants_grades(request: Request) -> bool:
    return is_on(request.query_params.get("coach", ""))


def replay_work(request: Request) -> AbstractContextManager[Job]:
    """Return the turn in which to draw the request's replay. Grading takes seconds."""
    return long_work() if wants_grades(request) else quick_work()


def grades_of(request: Request, hand: poker.History, terms: Terms) -> poker.Coaching:
    """Grade the choices of the hand's hero, unless they were graded lately."""
    kept: Kept[poker.Coaching] = request.app.state.grades
    if not (coaching := kept.find((hand, terms))):
        with long_work():
            coaching = poker.coach(hand, **terms._asdict())
        size = BYTES_A_GRADE * len(coaching.grades)
        kept.keep((hand, terms), coaching, size, visitor_of(request.scope))
    return coaching
