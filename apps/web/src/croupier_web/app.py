"""The application: pages, the JSON API and static files."""

from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.middleware.gzip import GZipMiddleware

from croupier_web.battle import api as battle_api
from croupier_web.battle import balance as battle_balance
from croupier_web.battle import page as battle_page
from croupier_web.battle import report as battle_report
from croupier_web.battle import upload as battle_upload
from croupier_web.ceelo import api as ceelo_api
from croupier_web.ceelo import page as ceelo_page
from croupier_web.drills import page as drill_page
from croupier_web.drills import setup as drill_setup
from croupier_web.histories import api as histories_api
from croupier_web.histories import page as histories_page
from croupier_web.http.guard import Guard
from croupier_web.http.kept import Kept
from croupier_web.http.loopback import LoopbackOnly
from croupier_web.http.pages import READ, render
from croupier_web.http.proxy import FollowLongRedirects
from croupier_web.http.refusals import handle_refusals
from croupier_web.http.static import Static
from croupier_web.http.workload import Jobs
from croupier_web.limits import KEPT_DRILLS, KEPT_GRADES, KEPT_UPLOADS, ROOMS_MEGABYTES
from croupier_web.poker import api as poker_api
from croupier_web.poker import page as poker_page
from croupier_web.poker import push_fold as push_fold_api
from croupier_web.ranges import api as ranges_api
from croupier_web.ranges import page as ranges_page
from croupier_web.rooms.install import add_rooms
from croupier_web.rooms.pages.own_rooms import own_rooms
from croupier_web.solver import api as solver_api
from croupier_web.solver import setup as solver_setup
from croupier_web.solver import walk as solver_walk
from croupier_web.solver.solves import Solves


def create_app(
    data: str | Path | None = None,
    *,
    rooms: bool = True,
    space: float = ROOMS_MEGABYTES,
    store: str | Path | None = None,
) -> FastAPI:
    """Rooms take up to `space` megabytes in the folder `data`, or else in the user's own.

    An app that shows a `store` of hands has no rooms, and answers only its own computer.
    """
    app = FastAPI(
        title="Croupier",
        summary="Deal, judge and explain poker, Cee-lo and a card battle.",
        version=version("croupier-web"),
        # FastAPI's pages for the API load their scripts from another site.
        docs_url=None,
        redoc_url=None,
    )
    app.state.solves = Solves()
    app.state.uploads = Kept(KEPT_UPLOADS)
    app.state.grades = Kept(KEPT_GRADES)
    app.state.drills = Kept(KEPT_DRILLS)
    app.state.store = None if store is None else Path(store)
    app.state.rooms = None
    if rooms and store is None:  # Routes are tried in order, and a move is the commonest request.
        add_rooms(app, data, space)
    poker_apis = poker_api, ranges_api, solver_api, push_fold_api, histories_api
    for api in (*poker_apis, ceelo_api, battle_api):
        app.include_router(api.router)
    battle_pages = battle_page, battle_upload, battle_report, battle_balance
    poker_pages = poker_page, ranges_page, solver_setup, solver_walk, histories_page
    for page in (*poker_pages, drill_setup, drill_page, ceelo_page, *battle_pages):
        app.include_router(page.router, include_in_schema=False)
    app.add_api_route("/", home, methods=READ, include_in_schema=False)
    app.mount("/static", Static())
    handle_refusals(app)
    app.add_middleware(GZipMiddleware, minimum_size=4_000, compresslevel=5)
    if store is not None:
        app.add_middleware(LoopbackOnly)
    app.add_middleware(Guard)
    app.add_middleware(Jobs)
    app.add_middleware(FollowLongRedirects)
    return app


async def home(request: Request) -> Response:
    registry = request.app.state.rooms
    rooms = await own_rooms(request, registry) if registry else []
    response = render(request, "home.html", rooms=rooms)
    if rooms:  # Whoever has a room's link can enter it.
        response.headers["Cache-Control"] = "no-store"
    return response
