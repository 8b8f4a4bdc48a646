"""The disk space that the rooms may take, and what happens as it runs out.

Only its host deletes a room in which a hand or a round was played. A full server therefore refuses
what would take more: a new room, or a new hand of poker.
"""

import logging
from http import HTTPStatus
from typing import Literal

from croupier_web.http.errors import RequestError
from croupier_web.rooms.store import Store

MEGABYTE = 10**6
# From this share of the limit, the players and the server's owner are warned.
NEARLY_FULL = 0.9
# Until the server is full, an unplayed room has this long for its players to arrive.
UNPLAYED_SECONDS = 24 * 3600

Level = Literal["free", "nearly_full", "full"]

ADVICE = "Restart with a larger --space, or have hosts delete old rooms."
WARNINGS = {
    "nearly_full": "When it is full, no room opens and no hand of poker is dealt.",
    "full": "It is full, so no room opens and no hand of poker is dealt.",
}


class Space:
    def __init__(self, store: Store, megabytes: float) -> None:
        self.store, self.megabytes, self.limit = store, megabytes, megabytes * MEGABYTE
        self._told: Level = "free"

    @property
    def level(self) -> Level:
        share = self.store.used / self.limit
        return "full" if share >= 1 else "nearly_full" if share >= NEARLY_FULL else "free"

    @property
    def percent(self) -> int:
        return min(int(100 * self.store.used / self.limit), 100)

    def describe(self) -> str:
        used, folder = self.store.used / MEGABYTE, self.store.path.parent
        return f"Rooms take {used:,.1f} of the {self.megabytes:,.10g} MB allowed in {folder}."

    async def reclaim(self, watched: set[str]) -> list[str]:
        """Delete unplayed rooms that are not `watched`, if space is short, and return their ids."""
        deleted = await self.store.delete_unplayed(
            self.limit * NEARLY_FULL, UNPLAYED_SECONDS, watched
        )
        if self.level == "full":
            deleted += await self.store.delete_unplayed(self.limit, 0, watched)
        return deleted

    def tell_owner(self) -> None:
        """Warn once of each level, until there is space again."""
        level = self.level
        if level == "free":
            self._told = level
        elif self._told not in (level, "full"):
            self._told = level
            logging.getLogger(__name__).warning(
                "%s %s %s", self.describe(), WARNINGS[level], ADVICE
            )

    def check(self) -> None:
        if self.level == "full":
            raise RequestError(
                "this server’s space for rooms is full, so no room opens and no hand is dealt."
                " Nothing is lost: delete an old room, or ask the server’s owner for more space",
                status=HTTPStatus.SERVICE_UNAVAILABLE,
            )
