"""The poker page. Its link holds the whole form."""

from dataclasses import replace

from fastapi import APIRouter, Request, Response

import poker_domain as poker
from croupier_web.http.forms import Mistakes, too_many_players
from croupier_web.http.language import language_of
from croupier_web.http.pages import READ, redirect, render
from croupier_web.limits import MAX_POKER_ROWS
from croupier_web.poker.findings import Findings
from croupier_web.poker.form import PokerForm, Row
from croupier_web.poker.scene import FULL_DEALS, board_of, cards_left_out, seats_of

router = APIRouter()


@router.api_route("/poker", methods=READ)
def table(request: Request) -> Response:
    form = PokerForm.read(request.query_params)
    if len(form.rows) > MAX_POKER_ROWS:
        raise too_many_players(MAX_POKER_ROWS)
    mistakes = Mistakes(language_of(request))
    with mistakes.beside(variant="variant"):
        if edit := edited(form, request.query_params.get("do", "")):
            return redirect(request, "/poker", edit[0].query(), edit[1])
    found = Findings(form, mistakes)
    found.work_out()
    return render(
        request,
        "poker/page.html",
        query=form.query(),
        form=form,
        mistakes=mistakes,
        found=found,
        board=board_of(found),
        seats=seats_of(found),
        full_deals=FULL_DEALS,
        cards_left_out=cards_left_out,
        has_room=len(form.rows) < MAX_POKER_ROWS,
    )


def edited(form: PokerForm, button: str) -> tuple[PokerForm, str] | None:
    """Return the form as a button leaves it, with the fragment that takes the focus there."""
    if button == "add":
        if len(form.rows) == MAX_POKER_ROWS:
            raise too_many_players(MAX_POKER_ROWS)
        return replace(form, rows=[*form.rows, Row()]), f"#hand-{len(form.rows)}"
    if button.startswith("remove-"):
        rows = [row for seat, row in enumerate(form.rows) if button != f"remove-{seat}"]
        return replace(form, rows=rows), "#hand-0"
    if button == "deal":
        dealt = poker.deal(len(form.rows), form.variant or "holdem")
        hands = [" ".join(map(str, hand)) for hand in dealt.hands]
        rows = [row._replace(hand=hand) for row, hand in zip(form.rows, hands, strict=True)]
        return replace(form, rows=rows, board=" ".join(map(str, dealt.board)), dead=""), ""
    return None
