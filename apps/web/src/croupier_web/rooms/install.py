"""Adding the rooms to the application."""

from http import HTTPStatus
from pathlib import Path

from fastapi import FastAPI, Request, Response

from croupier_web.data_folder import data_folder
from croupier_web.http.errors import RequestError
from croupier_web.http.kept import Kept
from croupier_web.http.refusals import refuse
from croupier_web.limits import KEPT_ROOM_REVIEWS
from croupier_web.rooms import api
from croupier_web.rooms.pages import actions, again, deleting, hands, ledger, opening, table
from croupier_web.rooms.registry import Registry
from croupier_web.rooms.store import StorageError


def add_rooms(app: FastAPI, data: str | Path | None, megabytes: float) -> None:
    app.state.rooms = registry = Registry(data_folder(data), megabytes)
    app.state.room_reviews = Kept(KEPT_ROOM_REVIEWS)
    app.router.lifespan_context = registry.running
    app.exception_handler(StorageError)(refuse_for_storage)
    app.include_router(api.router)
    for page in (table, actions, opening, ledger, hands, deleting, again):
        app.include_router(page.router, include_in_schema=False)


async def refuse_for_storage(request: Request, error: StorageError) -> Response:
    refusal = RequestError(
        "the server cannot use its disk, so nothing was changed: %(cause)s",
        status=HTTPStatus.SERVICE_UNAVAILABLE,
        cause=str(error),
    )
    return await refuse(request, refusal)
