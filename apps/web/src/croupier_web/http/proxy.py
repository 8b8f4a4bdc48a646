"""What the app does for a proxy. Uvicorn reads the caller's address and scheme from its headers."""

from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network
from urllib.parse import unquote, urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# By default nginx has 4,096 bytes for all of an answer's headers, and gives a 502 past that.
LONGEST_LOCATION = 3_000
PROXY_HEADERS = ("x-forwarded-", "x-real-ip", "forwarded", "via")  # How their names start.
# The key of the scope that holds the address which a page is to take.
NEW_ADDRESS = "croupier.address"


def visitor_of(scope: Scope) -> str:
    """Name a caller, for the limits. One home has a whole /64 of IPv6 addresses to choose from."""
    host: str = (scope.get("client") or [""])[0]
    if ":" in host:
        with suppress(ValueError):
            address = IPv6Address(host)
            return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host


def is_proxied(scope: Scope) -> bool:
    """With no settings at all, nginx adds no header, but it speaks HTTP/1.0."""
    names = Headers(scope=scope).keys()
    return scope["http_version"] == "1.0" or any(name.startswith(PROXY_HEADERS) for name in names)


class FollowLongRedirects:
    """Middleware that answers with the page itself, where a proxy would refuse the redirect to it.

    A link holds a whole game or deck, so any redirect may be long. The page then takes the address.
    """

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        location = ""

        async def send_unless_long(message: Message) -> None:
            nonlocal location
            if message["type"] == "http.response.start" and 300 <= message["status"] < 400:
                found = Headers(raw=message["headers"]).get("location", "")
                location = found if len(found) > LONGEST_LOCATION and is_proxied(scope) else ""
            if not location:
                await send(message)

        await self.app(dict(scope), receive, send_unless_long)
        if location:
            await self(request_for(location, scope), receive, send)


def request_for(location: str, before: Scope) -> Scope:
    """Return the request with which a browser would have followed the redirect."""
    _, _, path, query, _ = urlsplit(location)
    return {
        **before,
        "method": "HEAD" if before["method"] == "HEAD" else "GET",
        "path": unquote(path),
        "raw_path": path.encode(),
        "query_string": query.encode(),
        "headers": [each for each in before["headers"] if not each[0].startswith(b"content-")],
        NEW_ADDRESS: location,
    }
