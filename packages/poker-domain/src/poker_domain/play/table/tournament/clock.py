"""How far a tournament has come: its level, and what is left of that level or of a break."""

from __future__ import annotations

from typing import NamedTuple

from poker_domain.play.table.tournament.structure import Structure


class Clock(NamedTuple):
    level: int = 1  # From 1. In a break, the level that follows it.
    on_break: bool = False
    hands: int = 0  # Dealt in this level.
    seconds: float = 0.0  # Passed in this level, or in this break.
    is_announced: bool = True  # A level that comes by hands is announced with its first.

    def hands_left(self, structure: Structure) -> int | None:
        """Count the hands of this level that are still to be dealt."""
        return structure.hands_per_level and structure.hands_per_level - self.hands

    def seconds_left(self, structure: Structure) -> float | None:
        minutes = structure.break_minutes if self.on_break else structure.minutes_per_level
        return minutes and 60 * minutes - self.seconds

    def following(self, structure: Structure) -> Clock:
        """Return the clock at the start of whatever comes next: a level, or a break."""
        if self.on_break:
            return Clock(self.level)
        return Clock(self.level + 1, self.is_break_next(structure))

    def is_break_next(self, structure: Structure) -> bool:
        every = structure.break_every
        return not self.on_break and every is not None and self.level % every == 0
