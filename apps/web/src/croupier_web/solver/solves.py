"""Solving within the server's limits, and keeping the latest solutions to be walked."""

from collections.abc import Callable
from traceback import clear_frames
from typing import Any, NamedTuple

from fastapi import Request

import poker_domain as poker
from croupier_web import limits
from croupier_web.http.errors import RequestError
from croupier_web.http.kept import Kept
from croupier_web.http.workload import Job, quick_work, solver_work
from poker_domain.limits import MAX_ITERATIONS

RIVER_CARDS = 5
USUAL_ACCURACY = 0.005

Report = Callable[[poker.SolveProgress], None]


class Question(NamedTuple):
    """All that decides a solution. So one that ended early is asked for by its iterations."""

    spot: poker.Spot
    accuracy: float
    max_iterations: int = MAX_ITERATIONS
    # Solve it as the coach does, with its own accuracy and iterations, to get a grade's figures.
    as_coach: bool = False

    def key(self) -> str:
        return repr((self.spot.to_dict(), *self[1:]))

    def arguments(self) -> dict[str, Any]:
        """Return what both `solve` and `memory_to_solve` take."""
        bounds = {"threads": 1, "max_memory": limits.MAX_SOLVE_MEMORY}
        return self.spot.arguments() | bounds | {"accuracy": self.accuracy}

    def memory(self) -> int:
        """Return the bytes that the solve takes. Raises if this server cannot solve the spot."""
        if solves_only_rivers() and len(self.spot.board) < RIVER_CARDS:
            raise RequestError(
                "this server has no C engine, so it solves only rivers: give five cards",
                argument="board",
            )
        return poker.memory_to_solve(**self.arguments())

    def answered_by(self, solution: poker.Solution) -> "Question":
        is_whole = solution.is_accurate or self.as_coach
        return self if is_whole else self._replace(max_iterations=solution.iterations)


class Run:
    """A solve that a page follows. It has no progress while it waits for its turn."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self.progress: poker.SolveProgress | None = None

    def report(self, progress: poker.SolveProgress) -> None:
        self.progress = progress


class Solves:
    def __init__(self) -> None:
        self.runs: dict[str, Run] = {}  # By a token that only the run's own page knows.
        self.kept = Kept[poker.Solution](limits.KEPT_SOLUTIONS)

    def find(self, question: Question) -> poker.Solution | None:
        return self.kept.find(question.key())

    def solve(self, question: Question, report: Report = lambda _: None) -> poker.Solution:
        """Return the solution that is kept, or else wait for a turn and solve."""
        if solution := self.find(question):
            return solution
        if not question.as_coach:
            with quick_work():
                question.memory()  # A spot that is too large is refused before it waits.
        with solver_work() as job:
            if solution := self.find(question):  # The solve before this one may have been the same.
                return solution
            solution = run_solve(question, job, report)
            self.kept.keep(question.answered_by(solution).key(), solution, solution.memory)
        return solution


def run_solve(question: Question, job: Job, report: Report) -> poker.Solution:
    """Out of time, a solve finishes its iteration, so that its count gives the same figures."""
    is_over = False

    def after_iteration(progress: poker.SolveProgress) -> None:
        nonlocal is_over
        report(progress)
        is_over = job.should_stop()

    report(poker.SolveProgress(0, None, None))
    try:
        if question.as_coach:
            return poker.solve_quickly(question.spot, max_memory=limits.MAX_SOLVE_MEMORY)
        return poker.solve(
            **question.arguments(),
            max_iterations=question.max_iterations,
            progress=after_iteration,
            should_stop=lambda: job.should_stop() and is_over,
        )
    except Exception as error:
        clear_frames(error.__traceback__)  # They hold the solve's memory until a collection.
        raise


def solves_of(request: Request) -> Solves:
    solves: Solves = request.app.state.solves
    return solves


def solves_only_rivers() -> bool:
    return poker.ENGINE != "native"
