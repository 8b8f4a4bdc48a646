"""The replayer and the review, as pages. The package's docstring shows how to call them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from fastapi import Request, Response

from croupier_web.histories.chart import chart_of
from croupier_web.histories.steps import first_reveal, places_of, spans, steps_of
from croupier_web.histories.writing import Writer
from croupier_web.http.forms import Mistakes
from croupier_web.http.language import language_of
from croupier_web.http.pages import render
from poker_domain import History, Review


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
        links=links,
        write=Writer(lang),
        **context,
    )


def render_review(
    request: Request,
    review: Review | None,
    address_of: Callable[[History], str | None],
    *,
    links: Sequence[Link] = (),
    remark: str = "",
    template: str = "histories/review.html",
    **context: object,
) -> Response:
    """Draw a review. `address_of` gives the address at which a notable hand is replayed, if any.

    A `remark` goes under its title. A `template` that extends the default one may fill its blocks
    `before` and `more`. Only such a template has something to show without a review.
    """
    return render(
        request,
        template,
        review=review,
        address_of=address_of,
        chart_of=chart_of,
        remark=remark,
        links=links,
        write=Writer(language_of(request)),
        **context,
    )
