"""What a hand or a summary says of a tournament, in the same terms whoever wrote it."""

from typing import Any, NamedTuple


class Money(NamedTuple):
    currency: str | None  # Such as "USD" or "play-money". Nothing to pay may have none.
    cents: int


FREE = Money(None, 0)

# An event is a kind, a player's name and a value. Money that the record does not give is None.
#
#   out                     the place, if it is given. An entry has ended, even if by winning.
#   prize, ticket, bounty   the money won. An entry that ends with none of these won nothing.
#   rebuy                   the money paid for more chips, also as an add-on
TournamentEvent = tuple[str, str, Any]


class TournamentNote(NamedTuple):
    buy_in: Money | None = None  # For one entry, with its fee and its bounty.
    is_knockout: bool = False
    events: tuple[TournamentEvent, ...] = ()
    is_whole: bool = False  # The events are those of the whole tournament, and not of one hand.


class TournamentReport(NamedTuple):
    """What one hand or one summary says of one player's tournament."""

    site: str | None
    id: str
    player: str | None  # A summary may not name its owner.
    time: str | None  # Of the hand or of the start, by the record's own clock.
    buy_in: Money | None = None
    is_knockout: bool = False
    # The player's events, without the name. A summary may add "entries", with their number.
    events: tuple[tuple[str, Any], ...] = ()
    is_whole: bool = False
    name: str | None = None
    currency: str | None = None  # Of the prize pool.
    entrants: int | None = None
    entry: str = ""  # Tells a player's entries apart, where each has a summary of its own.
    prize_has_bounties: bool = False  # The site gives a knockout's winnings as one sum.
    order: int = 0  # A later hand has a higher one, even if the clocks went back.
