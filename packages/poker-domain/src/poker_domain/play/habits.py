"""How a player has played so far, as anyone at the table could have counted."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from poker_domain.play.events import Event

RAISES = ("bet", "complete", "raise")


class Habits(NamedTuple):
    """Counts of hands."""

    hands: int = 0
    played: int = 0  # Put chips in by choice.
    raised: int = 0  # Bet or raised.
    raised_all_in: int = 0
    folded: int = 0
    stood_pat: int = 0  # Reached a draw, and never changed a card.

    def after(self, events: Sequence[Event], seat: int) -> Self:
        """Add one finished hand, in which the player had this seat."""
        moves = [event for event in events if event.seat == seat]
        raises = [event for event in moves if event.kind in RAISES]
        kinds = {event.kind for event in moves}
        counts = (
            1,
            bool(raises) or "call" in kinds,
            bool(raises),
            any(event.all_in for event in raises),
            "fold" in kinds,
            "stand_pat" in kinds and "draw" not in kinds,
        )
        return type(self)(*[old + new for old, new in zip(self, counts, strict=True)])

    def before(self, events: Sequence[Event], seat: int) -> Self:
        """Take away the last hand that was added."""
        counts = Habits().after(events, seat)
        return type(self)(*[max(old - new, 0) for old, new in zip(self, counts, strict=True)])

    def to_dict(self) -> dict[str, int]:
        return self._asdict()
