"""The result of a solve."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from io import BytesIO
from typing import Any, BinaryIO

from poker_domain.base.money import write_amount
from poker_domain.base.record import Record
from poker_domain.base.sentences import say, write_percent
from poker_domain.limits import MAX_MEMORY, USUAL_MAX_MEMORY
from poker_domain.solver.engine import Engine
from poker_domain.solver.node import Node
from poker_domain.solver.saving import read_solution, write_solution
from poker_domain.solver.spot import Spot


@dataclass(frozen=True, eq=False)
class Solution(Record):
    """Its amounts are in chips, or in prize money if the spot has prizes."""

    spot: Spot
    values: tuple[float, ...]  # What each player expects to take from the pot, less further bets.
    exploitability: float  # The mean of what the two best replies gain.
    accuracy: float  # That which was asked for, as a share of the pot.
    iterations: int
    _engine: Engine = field(repr=False)

    @property
    def exploitability_share(self) -> float:
        """The exploitability as a share of the pot, or with prizes of what the pot is worth."""
        return self.exploitability / self._engine.pot_worth

    @property
    def is_accurate(self) -> bool:
        """False if the solve ended before it reached its accuracy."""
        return self.exploitability_share <= self.accuracy

    @property
    def memory(self) -> int:
        """The bytes that the solve took."""
        return self._engine.layout.memory

    @cached_property
    def _start(self) -> Node:
        return Node(self._engine, self.exploitability, self._engine.layout.start)

    def at(self, line: str | Iterable[str] = "") -> Node:
        """Return the node after moves and cards, such as "check, bet 198, call, Qc"."""
        return self._start.at(line)

    def explain(self, lang: str = "en") -> str:
        """Say what each player can expect, and how near to perfect the strategies are."""
        first, second = (write_amount(lang, value) for value in self.values)
        phrase = "solution.prizes" if self.spot.prizes else "solution.values"
        error = say(
            lang,
            "solution.accurate" if self.is_accurate else "solution.stopped",
            gain=write_amount(lang, self.exploitability),
            share=write_percent(lang, self.exploitability_share, exact=False),
            wanted=write_percent(lang, self.accuracy),
            iterations=self.iterations,
        )
        return f"{say(lang, phrase, first=first, second=second)}\n{error}"

    def to_dict(self) -> dict[str, Any]:
        derived = {
            "exploitability_share": self.exploitability_share,
            "is_accurate": self.is_accurate,
        }
        return super().to_dict() | derived

    def save(self, file: BinaryIO) -> None:
        """Write the solution to a file that is open for bytes."""
        write_solution(file, super().to_dict(), self._engine)

    @classmethod
    def load(cls, file: BinaryIO | bytes, *, max_memory: int = USUAL_MAX_MEMORY) -> Solution:
        """Open a saved solution, without solving again. Raises `SavedSolutionError`."""
        stream = BytesIO(file) if isinstance(file, bytes | bytearray | memoryview) else file
        return cls(*read_solution(stream, max_memory))

    def __reduce__(self) -> tuple[object, tuple[bytes]]:
        self.save(file := BytesIO())
        return load_own, (file.getvalue(),)


def load_own(saved: bytes) -> Solution:
    """A solution that was in memory once needs no limit."""
    return Solution.load(saved, max_memory=MAX_MEMORY)
