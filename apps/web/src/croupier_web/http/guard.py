"""Middleware that limits the size of each request, and adds security headers to its answer."""

from fnmatch import fnmatchcase
from http import HTTPStatus

from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from battle_domain.limits import MAX_FILE_BYTES
from croupier_web.http.errors import RequestError
from croupier_web.http.refusals import refuse
from croupier_web.limits import MAX_BODY_BYTES, MAX_HISTORY_BYTES, MAX_LINK_LENGTH

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
HEADERS = (
    (b"content-security-policy", POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
)
# These answers hold hidden cards and tokens, so neither a browser nor a proxy may keep them.
PRIVATE_PATHS = ("/rooms/", "/api/rooms", "/poker/review", "/poker/drill/")
UPLOAD_LIMITS = {
    "/battle": MAX_FILE_BYTES + MAX_BODY_BYTES,
    "/api/battle/deck": MAX_FILE_BYTES,
    "/poker/review": MAX_HISTORY_BYTES + MAX_BODY_BYTES,
    "/poker/review/*": MAX_HISTORY_BYTES + MAX_BODY_BYTES,
    "/api/poker/histories/*": MAX_HISTORY_BYTES,
}


class Guard:
    """Starlette's own body limit would refuse without saying what the limit is."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        limits = (most for path, most in UPLOAD_LIMITS.items() if fnmatchcase(scope["path"], path))
        limit = next(limits, MAX_BODY_BYTES)
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise too_large(limit)
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = {name for name, _ in message["headers"]}
                added = [header for header in HEADERS if header[0] not in own]
                message["headers"] = [*message["headers"], *added]
                if scope["path"].startswith(PRIVATE_PATHS):
                    message["headers"].append((b"cache-control", b"no-store"))
            await send(message)

        answer = self.app
        if len(scope["path"]) + len(scope["query_string"]) > MAX_LINK_LENGTH:
            answer = await refuse(Request({**scope, "query_string": b""}), too_long())
        elif int(dict(scope["headers"]).get(b"content-length", 0)) > limit:
            answer = await refuse(Request(scope), too_large(limit))
        await answer(scope, receive_within_limit, send_with_headers)


def too_long() -> RequestError:
    return RequestError(
        "the link is too long: expected at most %(limit)s characters",
        status=HTTPStatus.REQUEST_URI_TOO_LONG,
        limit=MAX_LINK_LENGTH,
    )


def too_large(limit: int) -> RequestError:
    return RequestError(
        "the request is too large: expected at most %(limit)s bytes",
        status=HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
        limit=limit,
    )
