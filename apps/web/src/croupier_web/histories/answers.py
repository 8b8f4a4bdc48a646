"""The shapes of the API's answers, where a `to_dict()` gives more than its class's fields."""

from typing import Any, get_type_hints

from pydantic import Field

import poker_domain as poker
from croupier_web.http.api import EXPLANATION, json_type, model

Amount = int | str


def list_of(item: Any) -> Any:
    return list[item]


LeftOut = list_of(model("PokerLeftOut", file=str, line=int, message=str))
Notices = list_of(json_type(poker.Notice))

# What `read` gives of each hand. A hand's frames take far longer to work out.
SUMMARY = {
    "id": str | None,
    "site": str | None,
    "time": str | None,
    "time_zone": str | None,
    "moment": str | None,
    "variant": str,
    "currency": str,
    "names": list[str | None],
    "hero": int | None,
    "net": list[Amount],
    "expected_net": list[Amount],
    "finished": bool,
    "findings": list_of(json_type(poker.Finding)),
}
HandsRead = model(
    "PokerHandsRead",
    hands=list_of(model("PokerHandRead", file=str, line=int, **SUMMARY)),
    left_out=LeftOut,
    notices=Notices,
)
HandsConverted = model(
    "PokerHandsConverted", phhs=str, hands=int, left_out=LeftOut, notices=Notices
)

Frame = model(
    "PokerFrame",
    poker.Frame,
    event=model("PokerFrameEvent", poker.Event, ending=None, result=type(None)),
    hands=list[list[str | None]],
    all_known=bool,
    pot_odds=float | None,
)
HandReplayed = model(
    "PokerHandReplayed",
    **SUMMARY,
    stakes=json_type(poker.Stakes),
    table=str | None,
    tournament=str | None,
    stacks=list[Amount | None],
    hands=list[list[str]],
    boards=list[list[str]],
    pot=Amount,
    rake=Amount,
    insurance=list[Amount],
    cancelled=bool,
    expected_is_exact=bool,
    expected_std_error=float,
    all_in_street=str | None,
    settlement=json_type(poker.Settlement) | None,
    frames=list_of(Frame),
    link=(str | None, Field(description="The hand's page on this site, if a link can hold it.")),
    notices=Notices,
    explanation=EXPLANATION,
)

Remarks = list_of(model("PokerRemark", phrase=str, details=dict[str, Any]))
Grade = model(
    "PokerGrade",
    poker.Grade,
    values=dict[str, float],
    frequencies=dict[str, float],
    reasons=Remarks,
    assumptions=Remarks,
    spot=dict[str, Any] | None,
    best=str | None,
    loss=float | None,
    is_mistake=bool,
    mixed=list[str],
    link=(str | None, Field(description="The spot's page in the solver, on this site.")),
)
HandCoached = model(
    "PokerHandCoached",
    poker.Coaching,
    grades=list_of(Grade),
    loss=float,
    notices=Notices,
    explanation=EXPLANATION,
)

Rate = model("PokerRate", poker.Rate, share=float | None, enough=bool, bounds=list[float])
RATES = [key for key, hint in get_type_hints(poker.Statistics).items() if hint is poker.Rate]
Statistics = model("PokerStatistics", poker.Statistics, **dict.fromkeys(RATES, Rate))
NotableHands = list_of(model("PokerNotableHand", poker.HandResult, seat=int, key=str))
TOTALS = {
    "statistics": Statistics | None,
    "positions": list_of(Statistics),
    **dict.fromkeys(("biggest_pots", "bad_beats", "lucky_wins"), NotableHands),
}
Part = model("PokerPartTotals", poker.Totals, **TOTALS, parts=(list[None], Field(max_length=0)))
Totals = model("PokerTotals", poker.Totals, **TOTALS, parts=list_of(Part))
Error = model("PokerError", message=str, argument=str | None, item=int | None)
Problem = model("PokerHandProblem", poker.Problem, error=Error | None, message=str)
Tournament = model(
    "PokerTournamentResult", poker.Tournament, profit=Amount | None, in_the_money=bool | None
)
TournamentTotals = model("PokerTournamentTotals", poker.TournamentTotals, in_the_money=Rate)
HandsReviewed = model(
    "PokerHandsReviewed",
    poker.Review,
    totals=list_of(Totals),
    tournaments=list_of(Tournament),
    tournament_totals=list_of(TournamentTotals),
    problems=list_of(Problem),
    explanation=EXPLANATION,
)

# What a review has only if it was asked for its totals.
ADDED_UP = dict.fromkeys(("players", "totals", "tournaments", "tournament_totals"))
COUNTS = {**ADDED_UP, "problems": list_of(Problem)}
BreakdownRow = model("PokerBreakdownRow", poker.BreakdownRow, statistics=Statistics | None)
Breakdown = model("PokerBreakdown", poker.Breakdown, rows=list_of(BreakdownRow))
HandsDivided = model("PokerHandsDivided", poker.Review, **COUNTS, breakdowns=list_of(Breakdown))
HandsListed = model("PokerHandsListed", poker.Review, **COUNTS, listed=NotableHands)
