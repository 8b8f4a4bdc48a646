"""The solver as JSON."""

from typing import Annotated, Any

from fastapi import Request, Response
from pydantic import Field

import poker_domain as poker
from croupier_web.http.api import (
    Arguments,
    Items,
    game_router,
    json_response,
    model,
    operation,
    renamed,
)
from croupier_web.http.forms import is_on
from croupier_web.http.language import language_of
from croupier_web.http.workload import quick_work
from croupier_web.limits import MAX_KEYS
from croupier_web.poker.arguments import Cards, Money, read_money
from croupier_web.ranges.api import Numbers, RangeText
from croupier_web.solver.solves import USUAL_ACCURACY, Question, solves_of
from poker_domain.limits import MAX_ITERATIONS, MAX_PRIZE_PLAYERS

router = game_router("poker")

Amounts = Annotated[Items[Money], Field(max_length=MAX_PRIZE_PLAYERS)]


class SolveArguments(Arguments):
    ranges: Items[RangeText] = Field(max_length=2, examples=[["AA,33", "QQ"]])
    board: Cards = Field(examples=["Kh 9d 7c 5s 2h"])
    pot: Money = Field(examples=[100])
    stack: Money | Amounts = Field(examples=[300])
    bets: str | None = Field(None, examples=["33%, 75%"])
    raises: str | None = Field(None, examples=["all in"])
    add_all_in: float = 0
    force_all_in: float = 0
    rake: Money = Field(0, description='An amount, or a percentage such as "5%".')
    rake_cap: Money | None = None
    prizes: Numbers | None = None
    other_stacks: Amounts = Field([])
    locks: dict[str, str | dict[str, float | RangeText]] = Field({}, max_length=MAX_KEYS)
    accuracy: float = USUAL_ACCURACY
    max_iterations: int = Field(
        MAX_ITERATIONS,
        ge=1,
        le=MAX_ITERATIONS,
        description="To walk a solution that ran out of time, send its `iterations` here.",
    )
    line: str = Field(
        "", description="The moves and cards that lead to `node`.", examples=["check"]
    )
    hand: Cards | None = Field(None, description="The hand that the explanation is about.")

    def question(self) -> Question:
        stacks = self.stack if isinstance(self.stack, list) else [self.stack] * 2
        amounts = [self.pot, *stacks, *self.other_stacks, self.rake, self.rake_cap]
        poker.check_one_currency(amounts, "pot")
        poker.check_one_currency(self.prizes or [], "prizes")
        read: dict[str, Any] = {
            "pot": read_money(self.pot, "pot"),
            "stack": [read_money(each, "stack") for each in stacks],
            "rake": self.rake if isinstance(self.rake, str) else read_money(self.rake, "rake"),
            "rake_cap": None if self.rake_cap is None else read_money(self.rake_cap, "rake_cap"),
            "prizes": self.prizes
            and [read_money(n, "prizes") if isinstance(n, str) else n for n in self.prizes],
            "other_stacks": [read_money(each, "other_stacks") for each in self.other_stacks],
        }
        terms = self.model_dump(exclude={"accuracy", "max_iterations", "line", "hand"})
        return Question(poker.Spot(**terms | read), self.accuracy, self.max_iterations)


PokerSolution = model(
    "PokerSolution",
    poker.Solution,
    spot=dict[str, Any],
    exploitability_share=float,
    is_accurate=bool,
    node=dict[str, Any],
)


@operation(router, "/solve", PokerSolution)
def solve(request: Request, given: SolveArguments) -> Response:
    """Solve a spot of two-player hold'em, and give the node after `line`.

    The latest solutions are kept, so another line of the same spot is not solved again.
    """
    with quick_work():
        question = given.question()
        poker.check_line(question.spot, given.line)
    with renamed(max_memory="bets"):
        solution = solves_of(request).solve(question)
    with quick_work():
        node, lang = solution.at(given.line), language_of(request)
        body = solution.to_dict() | {"node": node.to_dict()}
        if is_on(request.query_params.get("explain", "")):
            body["explanation"] = f"{solution.explain(lang)}\n{node.explain(lang, hand=given.hand)}"
    return json_response(body)
