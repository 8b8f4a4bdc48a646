"""Adding the rooms to the application."""

import os
from http import HTTPStatus
from pathlib import Path

from fastapi import FastAPI, Request, Response
from platformdirs import user_data_path

from croupier_web.http.errors import RequestError
from croupier_web.http.refusals import refuse
from croupier_web.rooms import api
from croupier_web.rooms.pages import actions, again, deleting, hands, ledger, opening, table
from croupier_web.rooms.registry import Registry
from croupier_web.rooms.store import StorageError


def add_rooms(app: FastAPI, data: str | Path | None, megabytes: float) -> None:
    folder = data or os.environ.get("CROUPIER_DATA") or user_data_path("croupier", appauthor=False)
    app.state.rooms = registry = Registry(Path(folder), megabytes)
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
