"""What an all-in was worth when the betting ended, before the last cards fell."""

from itertools import combinations
from math import sqrt
from typing import NamedTuple

from poker_domain.engine import ENGINE
from poker_domain.histories.audit import has_bad_cards
from poker_domain.histories.replay import Replay
from poker_domain.limits import MAX_ODDS_PLAYERS
from poker_domain.odds.equity import equity
from poker_domain.odds.payouts import expected_payouts
from poker_domain.play.dealer import known
from poker_domain.rules.cards import Cards
from poker_domain.rules.variants import Variant
from poker_domain.showdown.pots import Layer, Seat, read_bets

# Odds that would take longer to count are sampled, always from the same seed.
SECONDS = 1.0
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
    seats: list[Seat]
    boards: list[Cards]  # Each different one, as far as it had been dealt.
    runs: int
    dead: Cards
    dead_money: int
    rake: int

    def mean_winnings(self) -> tuple[list[float], bool]:
        """Return what each seat takes from the pots on average, and whether that is exact."""
        mean = expected_payouts(
            self.seats,
            variant=self.rules,
            dead_money=self.dead_money,
            boards=self.boards,
            rake=self.rake,
            dead=self.dead,
            seed=0,
            threads=1,
            max_seconds=SECONDS,
        )
        returned = read_bets(self.seats, self.dead_money, self.rake, None).returned
        return [paid - back for paid, back in zip(mean, returned, strict=True)], mean.exact

    def spread(self, seat: int) -> tuple[int, float]:
        """Return the most that a seat can win, and the standard deviation of what it does win.

        Several boards are taken as independent.
        """
        money = read_bets(self.seats, self.dead_money, self.rake, None)
        pots = [layer for layer in money.layers if seat in layer.eligible]
        shares = [self.share(seat, layer) for layer in pots if len(layer.eligible) > 1]
        variance = sum([share.variance * share.pot**2 for share in shares])
        for share, later in combinations(shares, 2):
            variance += 2 * share.pot * later.pot * self.covariance(share, later)
        return sum([layer.amount for layer in pots]), sqrt(max(variance, 0) / self.runs)

    def covariance(self, share: Share, later: Share) -> float:
        """Whoever wins a pot also wins each later one that they are in, since it has fewer hands.

        Halves and quarters blur that, so hi-lo takes the highest value that there could be.
        """
        if self.rules.low:
            return sqrt(share.variance * later.variance)
        return share.variance + share.mean * (share.mean - later.mean)

    def share(self, seat: int, pot: Layer) -> Share:
        hands = [self.seats[at].hand or () for at in pot.eligible]
        odds = equity(hands, self.boards[0], self.dead, self.rules, False, TRIALS, 0, 1)
        own = odds.players[pot.eligible.index(seat)]
        return Share(pot.amount, own.equity, own.std_error**2 * TRIALS)


def find_all_in(replay: Replay, rake: int) -> AllIn | None:
    """Return the all-in, if the betting ended with cards to come and every live hand is known."""
    betting, rules, street = replay.betting, replay.rules, replay.last_bet_on
    live = betting.live
    if street == replay.flow.street or not 2 <= len(live) <= MAX_ODDS_PLAYERS:
        return None
    if betting.can_go_on() and not replay.transcript.capped:
        return None
    # What a player will draw or discard is a choice, and has no odds.
    if rules.has_discards_after(street):
        return None
    if has_bad_cards(replay):
        return None
    size = sum([each.down + each.up - each.discard for each in rules.streets[: street + 1]])
    hands = {seat: replay.hands[seat][:size] for seat in live}
    # In stud, everyone saw the up cards of those who had folded.
    folded = [seat for seat, folded_on in replay.folded_on.items() if folded_on <= street]
    dead = tuple([card for seat in folded for card in replay.flow.dealer.up_cards[seat]])
    is_short = len(live) * rules.hand_size + len(dead) > rules.deck_mask.bit_count()
    unordered = replay.named.unordered
    if is_short or any({None, *unordered[seat]} & {*hand} for seat, hand in hands.items()):
        return None
    seats = [
        Seat(known(hands[seat]) if seat in hands else None, bet)
        for seat, bet in enumerate(betting.put_in)
    ]
    boards = list(dict.fromkeys([board[: rules.board_size_on(street)] for board in replay.boards]))
    return AllIn(rules, street, seats, boards, len(replay.boards), dead, betting.dead_money, rake)
