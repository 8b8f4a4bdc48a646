"""The shapes of the API's answers, where a `to_dict()` gives more than its class's fields."""

from typing import Any, get_type_hints

from pydantic import ConfigDict, Field, create_model

import poker_domain as poker
from croupier_web.http.api import json_type

Amount = int | str


def model(name: str, base: type = object, /, **keys: Any) -> Any:
    """Describe an object by the fields of a domain's class. `keys` add to those or replace them.

    A key that is given as None is a field which `to_dict()` leaves out.
    """
    hints = {key: hint for key, hint in get_type_hints(base).items() if key[0] != "_"}
    fields = {key: json_type(hint) for key, hint in hints.items() if key not in keys}
    fields |= {key: shape for key, shape in keys.items() if shape is not None}
    return create_model(f"Poker{name}", __config__=ConfigDict(extra="forbid"), **fields)


def list_of(item: Any) -> Any:
    return list[item]


EXPLANATION = (str, Field("", description="Present with `explain=true`."))
LeftOut = list_of(model("LeftOut", file=str, line=int, message=str))
Notices = list_of(json_type(poker.Notice))

# What `read` gives of each hand. A hand's frames take far longer to work out.
SUMMARY = {
    "id": str | None,
    "site": str | None,
    "time": str | None,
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
    "HandsRead",
    hands=list_of(model("HandRead", file=str, line=int, **SUMMARY)),
    left_out=LeftOut,
    notices=Notices,
)
HandsConverted = model("HandsConverted", phhs=str, hands=int, left_out=LeftOut, notices=Notices)

Frame = model(
    "Frame",
    poker.Frame,
    event=model("FrameEvent", poker.Event, ending=None, result=type(None)),
    hands=list[list[str | None]],
    all_known=bool,
)
HandReplayed = model(
    "HandReplayed",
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
    all_in_street=str | None,
    settlement=json_type(poker.Settlement) | None,
    frames=list_of(Frame),
    link=(str | None, Field(description="The hand's page on this site, if a link can hold it.")),
    notices=Notices,
    explanation=EXPLANATION,
)

Rate = model("Rate", poker.Rate, share=float | None)
RATES = [key for key, hint in get_type_hints(poker.Statistics).items() if hint is poker.Rate]
Statistics = model("Statistics", poker.Statistics, **dict.fromkeys(RATES, Rate))
NotableHands = list_of(model("NotableHand", poker.HandResult, seat=int))
Totals = model(
    "Totals",
    poker.Totals,
    statistics=Statistics,
    positions=list_of(Statistics),
    biggest_pots=NotableHands,
    bad_beats=NotableHands,
    lucky_wins=NotableHands,
    luck_chance=float | None,
)
Error = model("Error", message=str, argument=str | None, item=int | None)
Problem = model("HandProblem", poker.Problem, error=Error | None, message=str)
HandsReviewed = model(
    "HandsReviewed",
    poker.Review,
    totals=list_of(Totals),
    problems=list_of(Problem),
    explanation=EXPLANATION,
)
