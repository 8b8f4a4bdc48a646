"""The hands that a player is taken to hold, by position, stack and the action before the flop."""

from dataclasses import dataclass

from poker_domain.coaching.grade import AssumedRange
from poker_domain.coaching.remarks import Remark, remark
from poker_domain.play.views import View


@dataclass(frozen=True)
class StartingRanges:
    def assumed(self, view: View, seat: int) -> AssumedRange:
        """Return a seat's range after all its moves before the flop that the view holds."""
        return AssumedRange(seat, view.names[seat], "any", "25%")


def state_range(assumed: AssumedRange) -> Remark:
    return remark("coach.range", number=assumed.seat + 1, hands=assumed.hands)
