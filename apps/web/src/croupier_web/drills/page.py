"""A drill's questions, each at its own address, and its score.

An address shows its question until that is answered, and from then on the verdict. So a reload, a
step back or a second tap changes nothing.
"""

from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

import poker_domain as poker
from croupier_web.drills.runs import PATH, runs_of
from croupier_web.http.language import language_of
from croupier_web.http.pages import READ, chips, redirect, render
from croupier_web.limits import KEPT_DRILLS
from croupier_web.poker.felt import SeatView, faces_of, padded

router = APIRouter()

SCORE_PATH = f"{PATH}/{{token}}"
QUESTION_PATH = f"{SCORE_PATH}/{{number:int}}"
BOARD_SIZE = 5


def expired(request: Request) -> Response:
    hours = int(KEPT_DRILLS.seconds // 3_600)
    return render(request, "drills/expired.html", HTTPStatus.GONE, hours=hours)


@router.api_route(QUESTION_PATH, methods=READ)
def question_page(request: Request, token: str, number: int) -> Response:
    if not (run := runs_of(request).find(token)):
        return expired(request)
    with run.turn() as drill:
        answered = len(drill.answers)
        if not 0 < number <= answered + 1:
            return redirect(request, f"{PATH}/{token}/{answered + 1}", [])
        answer = drill.answers[number - 1] if number <= answered else None
        if not (question := answer.question if answer else drill.question):
            return redirect(request, f"{PATH}/{token}", [])
        return render(
            request,
            "drills/question.html",
            address=f"{PATH}/{token}",
            number=number,
            drill=drill,
            mistakes_left_out=run.left_out,
            question=question,
            answer=answer,
            seats=seats_of(question, language_of(request)),
            board=padded(faces_of(question.board), BOARD_SIZE) if question.board else (),
        )


def seats_of(question: poker.DrillQuestion, lang: str) -> dict[int, SeatView]:
    """Give the seats that are drawn, in the order of play. After the flop, folded ones are not."""
    return {
        at: SeatView(
            question.player_name(at, lang),
            state="folded" if seat.folded else "" if seat.stack else "all_in",
            stack=chips(lang, seat.stack),
            bet=chips(lang, seat.bet) if seat.bet else "",
            is_acting=at == question.seat,
        )
        for at, seat in question.seats_shown().items()
    }


@router.post(QUESTION_PATH)
def make_move(
    request: Request, token: str, number: int, move: Annotated[str, Form()] = ""
) -> Response:
    if not (run := runs_of(request).find(token)):
        return expired(request)
    with run.turn() as drill:
        if number == len(drill.answers) + 1 and drill.question:
            drill.answer(move)
    return redirect(request, f"{PATH}/{token}/{number}", [])


@router.api_route(SCORE_PATH, methods=READ)
def score_page(request: Request, token: str) -> Response:
    if not (run := runs_of(request).find(token)):
        return expired(request)
    with run.turn() as drill:
        return render(request, "drills/score.html", address=f"{PATH}/{token}", drill=drill)


@router.post(SCORE_PATH)
def drill_again(request: Request, token: str) -> Response:
    run = runs_of(request).find(token)
    return run.start_again(request) if run else expired(request)
