"""What a record says of one hand, in the same terms whoever wrote it.

Amounts are whole numbers of the smallest unit, and seats run from the dealer's left.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from poker_domain.base.checks import Names
from poker_domain.betting.forced_bets import Post
from poker_domain.betting.stakes import Stakes
from poker_domain.histories.times import RecordedTime
from poker_domain.histories.tournament_note import TournamentNote
from poker_domain.rules.cards import Cards
from poker_domain.rules.variants import Variant

# What is played for, where it is not a currency.
PLAY_MONEY, TOURNAMENT_CHIPS, CHIPS = "play-money", "tournament-chips", "chips"
# A stack that the record does not give. No bet can use it up.
UNKNOWN_STACK = 10**60

# An action is a kind, a seat and a value. It is a plain tuple, since a file holds millions.
#
#   fold, check, muck
#   call, bet, bring_in     the chips added; for a call, None is whatever it takes. A bet
#                           is a raise or a call if that is what its chips come to.
#   raise, call_to          the seat's total for the round
#   deal                    the seat's newest cards
#   discard                 the cards given up; none stands pat
#   show                    cards turned up at the table
#   seen                    cards that the record names, but that were not turned up
#   street                  in place of a seat, which board it is from 0; then all of that board
#   collect, uncalled       what the record says that the seat won, or took back
#   said_to_win             what another part of the record says that it won, such as the summary
#   cash_out, insurance     what the house paid the seat, or if negative took, outside the pot
#   side_bet                what other players paid the seat, or it paid them, outside the pot
Action = tuple[str, int, Any]


class Transcript(NamedTuple):
    site: str | None
    id: str | None
    variant: str | Variant
    stakes: Stakes  # In the amounts that people write, and not in smallest units.
    currency: str
    places: int  # The decimal places of the smallest unit.
    names: Names
    stacks: tuple[int, ...]
    hero: int | None
    big_blind: int  # The unit of a win rate. In stud it is the small bet.
    posts: Sequence[Post]
    actions: tuple[Action, ...]
    time: RecordedTime = RecordedTime()
    table: str | None = None
    tournament: str | None = None
    tournament_note: TournamentNote | None = None  # Its buy-in, and who went out with what.
    rake: int | None = None  # With any other fee. None if the record does not say.
    unstated_fee: int = 0  # The most that the house may have taken beside that.
    stated_pots: tuple[int, ...] = ()  # Each figure that it gives for the pot, before the rake.
    house_money: int = 0  # What the house added to the pot.
    finishing_stacks: tuple[int, ...] = ()
    summary_board: Cards = ()
    unseated: tuple[int, ...] = ()  # Those who play, but are not in the list of seats.
    trims_antes: bool = True  # A player short of the ante wins only that much of each other's.
    owes_short_blinds: bool = True  # The others must call a blind in full, though it was not paid.
    collects_uncalled: bool = False  # An uncalled bet is always part of what is collected.
    drift: int = 0  # How far a sum may be off, if stacks such as thirds had to be rounded.
    capped: bool = False  # The betting may end before anyone is all in.
    cancelled: bool = False
    summary_is_cut: bool = False
    may_lack_payments: bool = False  # Nothing marks its end, so a cut may have taken the last ones.
    lasting_names: bool = True  # False if a name, but for the hero's, holds only for this hand.
    source: str = ""  # The text that it was read from.
    # Where each log numbers its hands from 1, what tells this hand from the other logs' hands.
    log: str | None = None
    # Where a record has its owner's cards but no name: their deal, to each seat that it may be.
    unclaimed: tuple[Action, ...] = ()

    @property
    def identity(self) -> tuple[str | None, ...]:
        """What every copy of this hand has. If a site numbered the hand, no other has it."""
        return self.site, self.id, self.log
