"""Error responses: JSON for the API's callers, and a page for people."""

import re
from http import HTTPMethod, HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.routing import Match

from battle_domain import DeckFileError
from croupier_web.http.api import json_response
from croupier_web.http.errors import REFUSALS, Refusal, RequestError, quote
from croupier_web.http.language import language_of
from croupier_web.http.pages import READ, render
from croupier_web.limits import RETRY_SECONDS

MOST_FAULTS_LISTED = 100
# Pydantic puts the names of types among the keys that lead to a fault.
TYPE_NAME = re.compile(r"(constrained-)?(str|int)$|[A-Z]|.*\[")


def handle_refusals(app: FastAPI) -> None:
    for kind in (*REFUSALS, RequestValidationError, HTTPException):
        app.exception_handler(kind)(refuse)
    # An upload that was called off has nobody left to answer, and is no fault of ours to log.
    app.add_exception_handler(ClientDisconnect, lambda *_: Response(None, HTTPStatus.BAD_REQUEST))


async def refuse(
    request: Request, error: Refusal | RequestValidationError | HTTPException
) -> Response:
    if isinstance(error, RequestValidationError):
        error = wrong_shape(error)
    elif isinstance(error, HTTPException):
        error = not_served(request, error)
    lang = language_of(request)
    status = error.status if isinstance(error, RequestError) else HTTPStatus.UNPROCESSABLE_ENTITY
    if request.scope["path"].startswith("/api/") or asks_for_json(request):
        response = json_response(problem(error, lang), status)
    else:
        response = render(request, "refusal.html", status, message=error.explain(lang), code=status)
    if status in (HTTPStatus.SERVICE_UNAVAILABLE, HTTPStatus.TOO_MANY_REQUESTS):
        response.headers["Retry-After"] = str(RETRY_SECONDS)
    elif status == HTTPStatus.UNAUTHORIZED:
        response.headers["WWW-Authenticate"] = "Bearer"
    elif status == HTTPStatus.METHOD_NOT_ALLOWED:
        response.headers["Allow"] = ", ".join(allowed_methods(request))
    return response


def asks_for_json(request: Request) -> bool:
    return request.headers.get("accept") == "application/json"


def problem(error: Refusal, lang: str) -> dict[str, object]:
    body: dict[str, object] = {
        "message": error.explain(lang),
        "argument": error.argument,
        "item": error.item,
    }
    if isinstance(error, DeckFileError):
        faults = error.faults[:MOST_FAULTS_LISTED]
        body["faults"] = [fault.to_dict() | {"message": fault.explain(lang)} for fault in faults]
    return body


def wrong_shape(error: RequestValidationError) -> Refusal:
    # Where a value may take several forms, the deepest fault is that of the form that was meant.
    fault = max(error.errors(), key=lambda fault: len(fault["loc"]))
    if fault["type"] == "json_invalid":
        return unreadable(fault["ctx"]["error"])
    if isinstance(cause := fault.get("ctx", {}).get("error"), REFUSALS):
        return cause
    place = fault["loc"][1:]
    if not place:
        return RequestError("expected a JSON object, sent as application/json")
    steps = [str(place[0]), *(str(step) for step in place[1:] if not TYPE_NAME.match(str(step)))]
    return RequestError(
        "%(place)s is not valid: %(cause)s",
        argument=str(place[0]),
        item=place[1] if len(place) > 1 and isinstance(place[1], int) else None,
        place=quote(".".join(steps)),
        cause=fault["msg"],
    )


def not_served(request: Request, error: HTTPException) -> RequestError:
    status = error.status_code
    if isinstance(error.__cause__, RequestError):
        return error.__cause__
    if status == HTTPStatus.BAD_REQUEST:
        return unreadable(str(error.__cause__ or error.detail))
    if status == HTTPStatus.METHOD_NOT_ALLOWED:
        return RequestError(
            "this address does not answer %(method)s", status=status, method=request.method
        )
    return RequestError("there is nothing at this address", status=status)


def allowed_methods(request: Request) -> list[str]:
    """List the methods of every route at this address. Starlette lists only the first route's."""
    if request.scope["path"].startswith("/static/"):
        return READ
    return [
        method
        for method in HTTPMethod
        if any(
            route.matches({**request.scope, "method": method})[0] == Match.FULL
            for route in request.app.routes
        )
    ]


def unreadable(cause: str) -> RequestError:
    return RequestError("the request cannot be read: %(cause)s", cause=cause)
