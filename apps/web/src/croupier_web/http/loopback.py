"""Answering only this computer's own browser, for a server that shows its owner's hands."""

import re
from contextlib import suppress
from http import HTTPStatus
from ipaddress import ip_address

from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from croupier_web.http.errors import RequestError
from croupier_web.http.proxy import is_proxied
from croupier_web.http.refusals import refuse


def is_loopback(host: str) -> bool:
    """No other name is trusted, since whoever owns a name can point it at this computer."""
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host.lower() == "localhost"


class LoopbackOnly:
    """Middleware that refuses another computer, another site's name, and a proxy."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self.app
        if scope["type"] == "http" and not is_own(request := Request(scope)):
            refusal = RequestError(
                "this server shows a store of hands, so it answers only its own computer: open it "
                "at the address that it printed, with no proxy",
                status=HTTPStatus.FORBIDDEN,
            )
            answer = await refuse(request, refusal)
        await answer(scope, receive, send)


def is_own(request: Request) -> bool:
    host = re.sub(r":[0-9]+$", "", request.headers.get("host", "")).strip("[]")
    caller = request.client.host if request.client else ""
    return is_loopback(host) and is_loopback(caller) and not is_proxied(request.scope)
