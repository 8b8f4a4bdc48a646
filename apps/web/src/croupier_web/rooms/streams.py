"""Server-sent events: the room as it stands, at once and then after each change."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from http import HTTPStatus

from fastapi.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from croupier_web.http.errors import RequestError
from croupier_web.limits import MAX_LISTENERS, MAX_LISTENERS_A_SEAT, MAX_SPECTATORS
from croupier_web.rooms.callers import Caller
from croupier_web.rooms.live import Listener
from croupier_web.rooms.registry import Registry

# Something is sent at least this often, so that a listener can tell when it is cut off.
HEARTBEAT_SECONDS = 5

# It returns an event's data, or None if there is nothing new, and in how many seconds to ask again.
Writer = Callable[[], Awaitable[tuple[str | None, float]]]


class EventStream(StreamingResponse):
    def __init__(self, registry: Registry, caller: Caller, write: Writer) -> None:
        check_space(registry, caller)
        self.registry, self.live = registry, caller.live
        self.listener = Listener(caller.token_hash)
        # This header keeps nginx from holding events back.
        headers = {"X-Accel-Buffering": "no"}
        super().__init__(self.events(write), 200, headers, "text/event-stream")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self.live.listeners.append(self.listener)
        self.registry.listeners += 1
        try:
            await super().__call__(scope, receive, send)
        finally:
            self.live.listeners.remove(self.listener)
            self.registry.listeners -= 1

    async def events(self, write: Writer) -> AsyncIterator[str]:
        listener, loop = self.listener, asyncio.get_running_loop()
        while not listener.is_closed:
            listener.has_news.clear()
            try:
                data, seconds = await write()
            except RequestError:  # The server began to stop during a showdown's odds.
                return
            yield ": still here\n\n" if data is None else f"data: {data}\n\n"
            timer = loop.call_later(min(seconds, HEARTBEAT_SECONDS), listener.has_news.set)
            try:
                await listener.has_news.wait()
            finally:
                timer.cancel()


def check_space(registry: Registry, caller: Caller) -> None:
    """Spectators never keep a player out, and a player's oldest stream makes way for a new one."""
    room, name = caller.live.room, caller.name
    alike = [
        listener
        for listener in caller.live.listeners
        if room.holder_of(listener.token_hash) == name and not listener.is_closed
    ]
    if name and len(alike) >= MAX_LISTENERS_A_SEAT:
        alike[0].close()
    elif not name and len(alike) >= MAX_SPECTATORS:
        raise RequestError(
            "%(limit)s spectators are watching this room, which is the most",
            status=HTTPStatus.TOO_MANY_REQUESTS,
            limit=MAX_SPECTATORS,
        )
    if registry.listeners >= MAX_LISTENERS:
        raise RequestError(
            "this server has %(limit)s listeners, which is the most",
            status=HTTPStatus.SERVICE_UNAVAILABLE,
            limit=MAX_LISTENERS,
        )
