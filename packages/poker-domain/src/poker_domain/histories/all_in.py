"""What an all-in was worth when the betting ended, before the last cards fell."""

from functools import lru_cache
from itertools import combinations
from math import sqrt
from typing import NamedTuple

from poker_domain.engine import ENGINE
from poker_domain.histories.audit import has_bad_cards
from poker_domain.histories.replay import Replay
from poker_domain.limits import MAX_ODDS_PLAYERS
from poker_domain.play.estimates.equities import SITUATIONS_KEPT, odds_in
from poker_domain.play.estimates.side_pots import Chips, Pots, equities_in_pots, within_reach
from poker_domain.play.estimates.situation import Situation, situation_of
from poker_domain.rules.variants import Variant

# The spread only says how unusual a result is, so a sample will do.
TRIALS = 20_000 if ENGINE == "native" else 1_000


class Share(NamedTuple):
    """A seat's share of one pot, from 0 to 1, over all the cards that may come."""

    pot: int
    mean: float
    variance: float


class AllIn(NamedTuple):
    """A hand at the moment when the betting ended. Amounts are in smallest units."""

    rules: Variant
    street: int
    seats: list[int]  # Those that are still in.
    situations: list[Situation]  # One for each different board, as far as it had been dealt.
    runs: int
    pots: Pots  # After the rake.
    # By seat: what it takes from the pots on average, and the standard error of that.
    means: list[float]
    errors: list[float]
    exact: bool

    def spread(self, seat: int) -> tuple[int, float]:
        """Return the most that a seat can win, and the standard deviation of what it does win.

        Several boards are taken as independent.
        """
        shares = [self.share(seat, each) for each in self.pots if seat in each and len(each) > 1]
        variance = sum([share.variance * share.pot**2 for share in shares])
        for share, later in combinations(shares, 2):
            variance += 2 * share.pot * later.pot * self.covariance(share, later)
        return within_reach(self.pots, seat), sqrt(max(variance, 0) / self.runs)

    def covariance(self, share: Share, later: Share) -> float:
        """Whoever wins a pot also wins each later one that they are in, since it has fewer hands.

        Halves and quarters blur that, so hi-lo takes the highest value that there could be.
        """
        if self.rules.low:
            return sqrt(share.variance * later.variance)
        return share.variance + share.mean * (share.mean - later.mean)

    def share(self, seat: int, eligible: tuple[int, ...]) -> Share:
        shares = sampled_shares(self.situations[0].among(self.seats, eligible))
        return Share(self.pots[eligible], *shares[eligible.index(seat)])


@lru_cache(SITUATIONS_KEPT)
def sampled_shares(situation: Situation) -> list[tuple[float, float]]:
    """Return the mean and the variance of each player's share of the pot."""
    odds = odds_in(situation, exact=False, trials=TRIALS)
    return [(player.equity, player.std_error**2 * TRIALS) for player in odds.players]


def find_all_in(replay: Replay, rake_share: float) -> AllIn | None:
    """Return the all-in, if the betting ended with cards to come and every live hand is known."""
    betting, rules, street = replay.betting, replay.rules, replay.last_bet_on
    live = betting.live
    if street == replay.flow.street or not 2 <= len(live) <= MAX_ODDS_PLAYERS:
        return None
    if betting.can_go_on() and not replay.transcript.capped:
        return None
    # What a player will draw or discard is a choice, and has no odds.
    if rules.has_discards_after(street) or has_bad_cards(replay):
        return None
    size = sum([each.down + each.up - each.discard for each in rules.streets[: street + 1]])
    hands = {seat: replay.hands[seat][:size] for seat in live}
    unordered = replay.named.unordered
    if any({None, *unordered[seat]} & {*hand} for seat, hand in hands.items()):
        return None
    boards = dict.fromkeys([board[: rules.board_size_on(street)] for board in replay.boards])
    on_boards = list(dict.fromkeys([card for board in boards for card in board]))
    events = replay.flow.events
    situations = [situation_of(rules, street, hands, board, on_boards, events) for board in boards]
    if rules.is_stud and situations[0].board_to_come:  # The deck runs out, and a card is shared.
        return None
    chips = Chips(betting.put_in, [0] * len(betting.put_in), betting.dead_money, rake_share)
    pots = chips.pots(live)
    means, errors, all_exact = [0.0] * len(replay.hands), [0.0] * len(replay.hands), True
    for situation in situations:
        estimates, exact = equities_in_pots(situation, live, pots)
        all_exact &= exact
        for seat, estimate in estimates.items():
            at_stake = within_reach(pots, seat) / len(situations)
            means[seat] += at_stake * estimate.equity
            errors[seat] += at_stake * estimate.std_error
    runs = len(replay.boards)
    return AllIn(rules, street, live, situations, runs, pots, means, errors, all_exact)
