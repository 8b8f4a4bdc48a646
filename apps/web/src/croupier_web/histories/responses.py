"""The replayer, as a page. The package's docstring shows how to call it."""

from collections.abc import Sequence
from typing import NamedTuple

from fastapi import Request, Response

from croupier_web.histories.steps import first_reveal, places_of, spans, steps_of, winnings_of
from croupier_web.histories.writing import Writer
from croupier_web.http.forms import Mistakes
from croupier_web.http.language import language_of
from croupier_web.http.pages import render
from poker_domain import History


class Link(NamedTuple):
    """A link to a related page, shown at the top. Its label is in the visitor's language."""

    label: str
    address: str


def render_replay(
    request: Request,
    hand: History,
    *,
    links: Sequence[Link] = (),
    template: str = "histories/replay.html",
    **context: object,
) -> Response:
    """Draw a hand at the request's `step`, or else as the cards are dealt.

    A `template` that extends the default one may fill its block `more`, below the story.
    """
    lang = language_of(request)
    steps = steps_of(hand, Writer(lang))
    dealt = next(number for number, step in enumerate(steps) if step.starts_street)
    wanted = Mistakes(lang).number("step", request.query_params.get("step", ""), dealt)
    return render(
        request,
        template,
        hand=hand,
        steps=steps,
        shown=min(max(wanted, 0), len(steps) - 1),
        places=places_of(hand),
        spans=spans,
        reveal=first_reveal(hand),
        winnings=winnings_of(hand, lang),
        links=links,
        write=Writer(lang),
        **context,
    )
