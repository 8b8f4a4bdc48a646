"""The engine that solves a spot: the C one if it was compiled, and otherwise the plain one."""

from poker_domain.base.checks import whole_number
from poker_domain.base.errors import Location, OutOfReachError
from poker_domain.engine import ENGINE
from poker_domain.engine.interface import BOARD_SIZE
from poker_domain.limits import MAX_MEMORY
from poker_domain.solver.engine import Engine
from poker_domain.solver.layout import lay_out
from poker_domain.solver.native import NativeEngine
from poker_domain.solver.plain import PlainEngine
from poker_domain.solver.runouts import Runout
from poker_domain.solver.spot import Spot


def new_engine(
    spot: Spot, *, is_wide: bool, threads: int, max_memory: int, sample: Runout | None = None
) -> Engine:
    """Raises `OutOfReachError` for a spot that is too large, before its memory is taken."""
    max_memory = whole_number(max_memory, Location("max_memory"), 1, MAX_MEMORY)
    if ENGINE != "native" and len(spot.board) < BOARD_SIZE:
        raise OutOfReachError("solver.needs_compiler", argument="board")
    layout = lay_out(spot, is_wide=is_wide, threads=threads, max_memory=max_memory, sample=sample)
    return (NativeEngine if ENGINE == "native" else PlainEngine)(layout)
