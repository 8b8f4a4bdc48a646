"""Drills that need no setting up. Each takes a few seconds at most to solve, and only once."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from poker_domain.base.sentences import say
from poker_domain.betting.stakes import Stakes
from poker_domain.coaching.drills.chart import drill_chart
from poker_domain.coaching.drills.drill import Drill
from poker_domain.coaching.drills.solved import drill_solution
from poker_domain.engine import ENGINE
from poker_domain.limits import USUAL_DRILL_HANDS
from poker_domain.solver.push_fold.chart import PushFold
from poker_domain.solver.push_fold.solve import push_fold
from poker_domain.solver.solution import Solution
from poker_domain.solver.solve import solve

BLINDS = (50, 100)
BIG_BLIND_AND_BUTTON = (
    "99-22, AJs-A2s, KJs-K5s, Q8s+, J8s+, T7s+, 96s+, 86s+, 75s+, 64s+, 54s, AJo-A7o, KTo+, QTo+,"
    " JTo, T9o",
    "22+, A2s+, K6s+, Q8s+, J8s+, T8s+, 97s+, 87s, 76s, 65s, A7o+, KTo+, QTo+, JTo",
)
RAISER_AND_CALLER = ("TT+, AQs+, A5s, A4s, KQs, AKo", "JJ-77, AQs-ATs, KJs+, QJs, JTs, T9s, AQo")

chart = partial(push_fold, threads=1)
spot = partial(solve, raises="all in", accuracy=0.003, threads=1)
SOURCES: dict[str, Callable[[], PushFold | Solution]] = {
    "river": lambda: spot(BIG_BLIND_AND_BUTTON, "Ks 9h 5d 2c 7h", 1200, 2400, "33%, 100%"),
    "turn": lambda: spot(BIG_BLIND_AND_BUTTON, "Qh 8h 4c Js", 1000, 3000, "66%"),
    "flop": lambda: spot(RAISER_AND_CALLER, "Jd 7d 3s", 1800, 2100, "all in; flop: 33%"),
    "heads-up": lambda: chart([1000] * 2, Stakes(BLINDS)),
    "six-max": lambda: chart([1000] * 6, Stakes(BLINDS, big_blind_ante=100)),
    "bubble": lambda: chart([1200, 800, 1500, 500], Stakes(BLINDS), [50, 30, 20]),
}


@cache
def solved(name: str) -> PushFold | Solution:
    return SOURCES[name]()


class ReadyDrill(NamedTuple):
    name: str

    def title(self, lang: str = "en") -> str:
        return say(lang, f"drill.ready.{self.name}")

    def explain(self, lang: str = "en") -> str:
        return say(lang, f"drill.about.{self.name}")

    def start(self, *, hands: int = USUAL_DRILL_HANDS, seed: int | None = None) -> Drill:
        if isinstance(source := solved(self.name), PushFold):
            return drill_chart(source, hands=hands, seed=seed)
        return drill_solution(source, hands=hands, seed=seed)


# Without the C engine, only rivers are solved.
READY_DRILLS = {name: ReadyDrill(name) for name in SOURCES if ENGINE == "native" or name == "river"}
