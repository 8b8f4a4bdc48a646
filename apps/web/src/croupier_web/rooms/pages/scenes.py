"""The part of a room that everyone sees, worked out and drawn once for each version."""

import asyncio
import math
import time
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from ceelo_domain import Event as CeeloEvent
from ceelo_domain import format_percent
from croupier_web.ceelo.scene import Scene as CeeloScene
from croupier_web.http.api import Result
from croupier_web.http.pages import ENVIRONMENTS, call_macro
from croupier_web.http.workload import move_work, showdown_work
from croupier_web.rooms import seating
from croupier_web.rooms.games import CeeloGame, PokerGame, Seat
from croupier_web.rooms.live import LiveRoom
from croupier_web.rooms.log import Log
from croupier_web.rooms.pages.poker_scene import PokerScene, is_showdown, streets_after_all_in
from croupier_web.rooms.pages.tournament_scene import TournamentScene, tournament_scene
from croupier_web.rooms.room import Room
from poker_domain import HandOdds, StoppedError, TableView, odds_by_street

# How long each street of an all-in stays on show before the next card comes.
STREET_SECONDS = 2.0
# A showdown's verdict waits this long for its odds, so that one event usually brings both.
ODDS_WAIT_SECONDS = 0.05
LINES_SHOWN = 12
# What the host has just done is shown apart from the log: for this long, and this much of it.
NOTICE_SECONDS, NOTICES_SHOWN = 10, 3


class Public(NamedTuple):
    room: Room
    staying: dict[str, Seat]  # By name.
    scene: PokerScene | CeeloScene
    log: Log  # Without what the felt has yet to show.
    parts: dict[str, str]
    tournament: TournamentScene | None
    has_odds: bool
    next_step_at: float  # By `time.monotonic()`; when the next card comes, or a notice goes.

    @property
    def is_dealing(self) -> bool:
        """Whether the felt has yet to show the last cards of an all-in."""
        return isinstance(self.scene, PokerScene) and self.scene.held_back > 0


async def public_of(live: LiveRoom, lang: str, *, odds_may_follow: bool = False) -> Public:
    room, shared, result_at = live.room, live.shared, live.result_at
    before_result = live.before_result
    odds = await odds_of(live, odds_may_follow)
    known: Public | None = shared.get(("public", lang))
    if not (known and known.has_odds >= bool(odds) and time.monotonic() < known.next_step_at):
        known = shared["public", lang] = draw_public(room, before_result, odds, result_at, lang)
    return known


async def odds_of(live: LiveRoom, may_follow: bool) -> Any:
    """Work out the odds on show, off the event loop and once for all listeners.

    At dice they are part of the scene, so that is what is returned. If they `may_follow`,
    slow ones are None for now, and the listeners are woken when they come.
    """
    game = live.room.game
    work: Callable[[], object]
    if isinstance(game, PokerGame) and not game.turn and is_showdown(view := game.view(None)):
        subject, start, work = view.hand_number, showdown_work, partial(odds_in_time, view)
    elif isinstance(game, CeeloGame):
        news, is_void = [line.event for line in live.room.news], was_voided(live.room.log)
        subject, start = live.room.version, move_work
        work = partial(CeeloScene, game.table, news, is_void=is_void)
    else:
        return None
    if not live.odds or live.odds[0] != subject:
        live.odds = subject, start(work)
    odds = live.odds[1]
    # An all-in's first screen is made of its odds.
    if may_follow and not odds.done() and start is showdown_work and not streets_after_all_in(view):
        await asyncio.wait([odds], timeout=ODDS_WAIT_SECONDS)
        if not odds.done():
            odds.add_done_callback(lambda _: live.wake_listeners())
            return None
    return await asyncio.shield(odds)


def odds_in_time(view: TableView) -> HandOdds | None:
    try:
        return odds_by_street(view)
    except StoppedError:
        return None


def was_voided(log: Log) -> bool:
    """Whether the stakes at dice were given back, and nobody has staked since."""
    kinds = (line.event.kind for line in reversed(log) if isinstance(line.event, CeeloEvent))
    return next((kind for kind in kinds if kind in ("void", "stake", "verdict")), None) == "void"


def seconds_to_verdict(live: LiveRoom) -> float:
    """Say how long the pages will still be dealing the cards of an all-in, or return 0."""
    game = live.room.game
    steps = len(streets_after_all_in(game.view(None))) if isinstance(game, PokerGame) else 0
    return max(live.result_at + steps * STREET_SECONDS - time.monotonic(), 0)


def draw_public(room: Room, before_result: Room, odds: Any, result_at: float, lang: str) -> Public:
    game, log, next_step_at = room.game, room.log, math.inf
    scene: PokerScene | CeeloScene
    view: Result
    if isinstance(game, PokerGame):
        view = game.view(None)
        steps = len(streets_after_all_in(view))
        step = int(min((time.monotonic() - result_at) / STREET_SECONDS, steps)) if odds else steps
        scene = PokerScene(view, odds, step, room.host, lang)
        if scene.held_back:
            next_step_at = result_at + (step + 1) * STREET_SECONDS
            log = log_before(log, view.events[-1], scene.held_back)
    else:
        scene, view = odds, game.view(None)
    # While an all-in is being dealt, the players left would give away its result.
    tournament = tournament_scene(
        before_result if isinstance(scene, PokerScene) and scene.held_back else room
    )
    context = {"room": room, "scene": scene, "view": view, "percent": format_percent}
    context["tournament"] = tournament
    latest_first = [line.explain(lang) for line in reversed(log[-LINES_SHOWN:])]
    since = time.monotonic() - NOTICE_SECONDS
    notices = [line for line in room.log if line.at > since and line.by][-NOTICES_SHOWN:]
    if notices:
        next_step_at = min(next_step_at, notices[0].at + NOTICE_SECONDS)
    parts = {
        "notices": draw("notices", lang, lines=notices) if notices else "",
        "felt": draw(f"{room.kind}_felt", lang, **context),
        "odds": draw(f"{room.kind}_odds", lang, **context) if odds else "",
        "log": draw("log", lang, lines=latest_first),
    }
    staying = {seat.name: seat for seat in seating.staying(room)}
    return Public(room, staying, scene, log, parts, tournament, bool(odds), next_step_at)


def log_before(log: Log, result: object, held_back: int) -> Log:
    """Cut the log before the hand's last `held_back` events, of which `result` is the last."""
    end = max((at for at, line in enumerate(log, 1) if line.event == result), default=0)
    return log[: max(end - held_back, 0)]


def draw(part: str, lang: str, **context: object) -> str:
    template = ENVIRONMENTS[lang].get_template(f"rooms/{part}.html")
    return template.render(
        context,
        card_name=partial(call_macro, lang, "parts/cards.html", "card_name"),
        seat=partial(call_macro, lang, "poker/felt.html", "seat"),
        board=partial(call_macro, lang, "poker/felt.html", "board"),
    ).strip()
