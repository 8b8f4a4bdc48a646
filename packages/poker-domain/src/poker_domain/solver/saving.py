"""The file of a solution: a line that names the format, a line of JSON, a table and a checksum.

The table is the engine's average strategies, as they lie in memory. Its layout is therefore part
of the format: a change to the tree's order, to `runouts.py` or to `table.h` needs a new version.
"""

import json
import re
from decimal import Decimal
from io import TextIOBase
from math import isfinite
from typing import Any, BinaryIO
from zlib import crc32

from poker_domain.base.errors import ArgumentError, OutOfReachError, SavedSolutionError, quote
from poker_domain.engine.interface import BOARD_SIZE
from poker_domain.limits import MAX_SAVED_LENGTH
from poker_domain.solver.choice_of_engine import new_engine
from poker_domain.solver.engine import Engine
from poker_domain.solver.spot import Spot, as_arguments

FORMAT, VERSION = b"poker-solution", 1
FIRST_LINE = re.compile(FORMAT + rb" ([1-9][0-9]{0,8})\n")
CHECKSUM_BYTES = 4


def write_solution(file: BinaryIO, figures: dict[str, Any], engine: Engine) -> None:
    check_file(file, "write")
    header = json.dumps(figures | {"is_wide": engine.layout.is_wide}).encode() + b"\n"
    file.write(b"%s %d\n" % (FORMAT, VERSION) + header + checksum(header))
    file.write(engine.averages)
    file.write(checksum(engine.averages))


def check_file(file: object, method: str) -> None:
    if not hasattr(file, method) or isinstance(file, TextIOBase) or getattr(file, "closed", False):
        raise ArgumentError("solver.not_an_open_file", argument="file", given=quote(file))


def checksum(content: Any) -> bytes:
    return crc32(content).to_bytes(CHECKSUM_BYTES)


def read_solution(
    file: BinaryIO, max_memory: int
) -> tuple[Spot, tuple[float, ...], float, float, int, Engine]:
    check_file(file, "readline")
    first_line = file.readline(len(FORMAT) + 11)
    if not isinstance(first_line, bytes) or not (found := FIRST_LINE.fullmatch(first_line)):
        raise SavedSolutionError("solver.not_a_solution", argument="file")
    if (version := int(found[1])) != VERSION:
        raise SavedSolutionError("solver.newer_file", argument="file", found=version, known=VERSION)
    header = file.readline(MAX_SAVED_LENGTH)
    check(file, header)
    try:
        fields = json.loads(header)
        spot = spot_of(fields["spot"])
        first, second = fields["values"]
        numbers = [first, second, fields["exploitability"], fields["accuracy"]]
        if not all(map(isfinite, numbers)) or type(fields["iterations"]) is not int:
            raise ValueError
        is_wide = fields["is_wide"] is True or len(spot.board) == BOARD_SIZE
        engine = new_engine(spot, is_wide=is_wide, threads=1, max_memory=max_memory)
    except OutOfReachError:
        raise
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError):
        raise SavedSolutionError("solver.damaged_file", argument="file") from None
    table = memoryview(engine.averages)
    while table and (part := file.read(min(len(table), 1 << 20))):
        table[: len(part)], table = part, table[len(part) :]
    check(file, engine.averages)
    if file.read(1):
        raise SavedSolutionError("solver.damaged_file", argument="file")
    first, second, exploitability, accuracy = map(float, numbers)
    return spot, (first, second), exploitability, accuracy, fields["iterations"], engine


def check(file: BinaryIO, content: Any) -> None:
    """Compare what was just read with the checksum that follows it."""
    if (written := file.read(CHECKSUM_BYTES)) != checksum(content):
        cause = "solver.cut_file" if len(written) < CHECKSUM_BYTES else "solver.damaged_file"
        raise SavedSolutionError(cause, argument="file")


def spot_of(fields: dict[str, Any]) -> Spot:
    """Undo `Spot.to_dict`, which writes money as text."""

    def amount(written: Any) -> Any:
        if isinstance(written, list):
            return list(map(amount, written))
        if isinstance(written, str) and not written.endswith("%"):
            return Decimal(written)
        return written

    money = "pot", "stacks", "rake", "rake_cap", "prizes", "other_stacks"
    return Spot(**as_arguments(fields | {name: amount(fields[name]) for name in money}))
