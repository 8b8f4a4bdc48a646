"""A bot that plays every variant by equity, position and pot odds.

It estimates its equity against the hands that fit its opponents' play. It bets when it is well
ahead, calls when the pot pays for it, and now and then bluffs or hides a strong hand.
"""

from itertools import combinations
from random import Random

from poker_domain.base.money import Amount
from poker_domain.betting.stakes import FIXED_LIMIT
from poker_domain.play.bots.decision import Choice
from poker_domain.play.bots.opponents import MANIAC_RAISES, style_of, with_likely_hands
from poker_domain.play.estimates.call_price import equity_needed, pot_after_call
from poker_domain.play.estimates.draws import cards_to_keep
from poker_domain.play.estimates.simulation import Estimate, simulate, trial_cost
from poker_domain.play.estimates.situation import situation_now, street_index
from poker_domain.play.events import Turn
from poker_domain.play.habits import RAISES
from poker_domain.play.views import View
from poker_domain.rules.cards import cards_in, numbers_in, write_cards

# How long to think, in microseconds of the native engine: longer as the pot grows.
LEAST_THOUGHT, THOUGHT_PER_BIG_BLIND, MOST_THOUGHT = 600, 40, 3000
FEWEST_TRIALS = 80
DISCARD_TRIALS = 300

# The strength that each move takes. Strength is equity against a single opponent.
OPEN, BET, FIRST_STREET_RAISE, RAISE, TRAP = 0.51, 0.62, 0.62, 0.74, 0.85
# What each player who has yet to answer adds to the strength for a raise, and to a call's equity.
RAISE_PER_PLAYER, CALL_PER_PLAYER = 0.022, 0.04
# What a call needs beyond the pot odds when more betting is to come.
IN_POSITION, OUT_OF_POSITION = 0.04, 0.08
POT_SIZED_ODDS = 1 / 3
BET_SIZES, OPENING_SIZES = (0.5, 0.66, 0.75, 1), (0.75, 1)  # As shares of the pot.
RARELY_FOLDS = 0.15


def steady(view: View, turn: Turn, rng: Random) -> Choice:
    if turn.kind == "draw":
        return draw(view, turn)
    if turn.kind == "discard":
        return discard(view, turn, rng)
    return BettingTurn(view, turn, rng).choose()


def draw(view: View, turn: Turn) -> Choice:
    [player] = situation_now(view, [turn.seat]).players
    kept = cards_to_keep(view.rules, player.known, player.draws_left)
    if kept == player.known:
        return Choice("stand pat", "pat", kept=cards_in(kept))
    move = f"discard {write_cards(cards_in(player.known ^ kept))}"
    return Choice(move, "draw" if kept else "draw_all", kept=cards_in(kept))


def discard(view: View, turn: Turn, rng: Random) -> Choice:
    """Keep the cards that do best against one opponent, trying each choice on the same deals."""
    other = next(seat for seat, out in enumerate(view.folded) if not out and seat != turn.seat)
    situation, seed = situation_now(view, [turn.seat, other]), rng.getrandbits(64)
    own, opponent = situation.players
    size = len(view.cards) - turn.discards
    opponent = opponent._replace(known=0, hidden=size)

    def equity_with(kept: int) -> float:
        players = own._replace(known=kept), opponent
        return simulate(situation._replace(players=players), DISCARD_TRIALS, Random(seed))[0].equity

    bits = [1 << number for number in numbers_in(own.known)]
    kept = max(map(sum, combinations(bits, size)), key=equity_with)
    return Choice(f"discard {write_cards(cards_in(own.known ^ kept))}", "keep", kept=cards_in(kept))


class BettingTurn:
    """One decision to fold, call or raise."""

    def __init__(self, view: View, turn: Turn, rng: Random) -> None:
        self.view, self.turn, self.rng = view, turn, rng
        others = [seat for seat, out in enumerate(view.folded) if not out and seat != turn.seat]
        highest = max(view.bets)
        # The equity is against those who have paid to stay. The rest may yet fold.
        paid = [seat for seat in others if view.bets[seat] == highest or not view.stacks[seat]]
        self.rivals = paid or others
        self.undecided = len(others) - len(self.rivals)
        self.is_first_street = street_index(view) == 0
        self.is_last_street = street_index(view) == len(view.rules.streets) - 1
        self.raisers = raisers_on_this_street(view)
        self.can_be_bet_into = turn.call < view.stacks[turn.seat] and any(
            view.stacks[seat] for seat in others
        )
        self.in_position = acts_last(view, turn, others)
        self.fold_rate = min(style_of(view, seat).folded for seat in self.rivals)
        self.estimate = self.estimate_equity()
        # A third of the pot among three players is as strong as half of it against one.
        equity, rivals = self.estimate.equity, len(self.rivals)
        self.strength = rivals * equity / (1 + (rivals - 1) * equity)

    def estimate_equity(self) -> Estimate:
        view, seats = self.view, [self.turn.seat, *self.rivals]
        big_blinds = float(pot_after_call(view, self.turn)) / float(view.stakes.big_blind)
        budget = min(LEAST_THOUGHT + THOUGHT_PER_BIG_BLIND * big_blinds, MOST_THOUGHT)
        situation = with_likely_hands(view, situation_now(view, seats), seats, budget / 2, self.rng)
        trials = max(int(budget / trial_cost(situation)), FEWEST_TRIALS)
        return simulate(situation, trials, self.rng)[0]

    def choose(self) -> Choice:
        turn, odds = self.turn, equity_needed(self.view, self.turn)
        move, reason = self.raise_or_none() or self.call_or_fold(odds)
        maniac = bool(turn.call and self.raisers) and move != "fold"
        maniac = maniac and style_of(self.view, self.raisers[-1]).raised > MANIAC_RAISES
        return Choice(move, reason, *self.estimate, odds if turn.call else None, maniac=maniac)

    def raise_or_none(self) -> tuple[str, str] | None:
        sizes = OPENING_SIZES if self.is_first_street else BET_SIZES
        if (total := self.view.pot_raise_to(self.rng.choice(sizes))) is None:
            return None
        if self.strength >= self.strength_to_raise():
            if self.strength > TRAP and self.rng.random() < self.trapping_rate():
                return "call" if self.turn.call else "check", "trap"
            # What would be left behind is too little to fold with, or to bet again.
            is_committed = self.share_of_stack(total) > 0.6
            return f"raise {self.turn.max_raise_to if is_committed else total}", "value"
        if self.share_of_stack(total) < 0.3 and self.rng.random() < self.bluffing_rate():
            can_improve = not self.is_last_street and self.strength > 0.35
            return f"raise {total}", "semi_bluff" if can_improve else "bluff"
        return None

    def call_or_fold(self, odds: float) -> tuple[str, str]:
        if self.turn.kind == "bring_in":
            return "call", "bring_in"
        if not self.turn.call:
            return "check", "check"
        margin = CALL_PER_PLAYER * self.undecided
        if self.can_be_bet_into and not self.is_last_street:
            to_come = IN_POSITION if self.in_position else OUT_OF_POSITION
            to_come /= 2 if self.view.stakes.limit == FIXED_LIMIT else 1
            margin += to_come * min(odds / POT_SIZED_ODDS, 1)  # A cheap call risks little.
        # However many players are still to act, a clear favourite stays in.
        if self.estimate.equity >= min(odds + margin, max(odds, BET)):
            return "call", "call"
        return "fold", "fold" if self.estimate.equity < odds else "fold_close"

    def strength_to_raise(self) -> float:
        if self.raisers:
            needed = FIRST_STREET_RAISE if self.is_first_street else RAISE
        elif self.is_first_street:
            needed = OPEN if self.turn.call and len(self.rivals) == 1 else OPEN + 0.06
        else:
            needed = BET if self.in_position else BET + 0.03
        if self.view.stakes.limit == FIXED_LIMIT or self.fold_rate < RARELY_FOLDS:
            needed = max(needed - 0.06, OPEN)  # Worse hands will call.
        return needed + RAISE_PER_PLAYER * min(self.undecided, 7)

    def trapping_rate(self) -> float:
        """A trap needs a later street, and an opponent who may bet on it."""
        if self.is_first_street or self.is_last_street or self.fold_rate < RARELY_FOLDS:
            return 0
        return 0.2

    def bluffing_rate(self) -> float:
        """Bluff few opponents who can fold, and with hands that would seldom win a showdown."""
        can_all_fold = all(self.view.stacks[seat] for seat in self.rivals)
        if not can_all_fold or self.fold_rate < RARELY_FOLDS or len(self.rivals) > 2:
            return 0
        if len(self.raisers) > 1 or (self.is_last_street and self.strength > 0.35):
            return 0
        rate = 0.05 if self.raisers else 0.3 if self.in_position else 0.15
        return rate / len(self.rivals) / (1 + self.undecided) ** 2

    def share_of_stack(self, total: Amount) -> float:
        view, seat = self.view, self.turn.seat
        return float(total) / (float(view.stacks[seat]) + float(view.bets[seat]))


def raisers_on_this_street(view: View) -> list[int]:
    seats: list[int] = []
    for event in view.events:
        if event.kind == "street":
            seats.clear()
        elif event.kind in RAISES and event.seat is not None:
            seats.append(event.seat)
    return seats


def acts_last(view: View, turn: Turn, others: list[int]) -> bool:
    """Has this seat position? In stud the order changes, so only this round's can be known."""
    if not view.rules.is_stud:
        return all(seat < turn.seat or not view.stacks[seat] for seat in others)
    to_act = {seat for seat in others if view.stacks[seat]}
    for event in reversed(view.events):
        if event.kind in ("street", "up_cards"):
            break
        to_act.discard(event.seat)
    return not to_act
