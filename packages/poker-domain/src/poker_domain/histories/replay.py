"""Playing a transcript on the engine, and noting what the audit and the review need to know.

The record decides who acts, for how much, and when a street is dealt, even against the rules.
"""

from collections.abc import Callable
from operator import ge
from typing import Any, Self

from poker_domain.base.errors import HistoryError, quote
from poker_domain.base.money import Unit
from poker_domain.base.plain_text import printable
from poker_domain.histories.dealing import NamedCards, RecordedDealer
from poker_domain.histories.findings import Finding
from poker_domain.histories.phh.forced_bets import begin_after_blinds_paid
from poker_domain.histories.transcript import Action, Transcript
from poker_domain.play.dealer import Held, known
from poker_domain.play.events import Event
from poker_domain.play.flow import Flow
from poker_domain.rules.cards import Cards
from poker_domain.rules.variants import Variant

PAYMENTS = ("collect", "said_to_win", "uncalled", "cash_out", "insurance", "side_bet")
# A fold, check, call or raise (as a bet is too), its seat, and whether the seat could have raised.
Choice = tuple[str, int, bool]


class Replay:
    """A recorded hand on its way through a `Flow`."""

    def __init__(self, transcript: Transcript) -> None:
        self.transcript, self.rules = transcript, Variant.named(transcript.variant)
        self.findings: list[Finding] = []
        self.named = NamedCards(transcript, self.rules)
        for fault in self.named.faults:
            self.report(*fault)
        self.dealer = dealer = RecordedDealer(self.named)
        stacks = list(transcript.stacks)
        names = tuple([name and printable(name) for name in transcript.names])
        unit = Unit(transcript.places)
        self.flow = Flow(self.rules, transcript.stakes, stacks, dealer, unit, names)
        self.betting, self.hands, self.boards = self.flow.betting, dealer.hands, dealer.boards
        self.betting.dead_money = transcript.house_money
        self.drawn: set[int] = set()  # The seats that have drawn on this street.
        self.shown: set[int] = set()
        self.mucked: list[int] = []  # In order.
        self.folded_on: dict[int, int] = {}
        self.early_folds: list[int] = []  # Made out of turn, and waiting for their turn.
        self.last_bet_on = 0  # The last street on which a seat had a choice to make.
        self.uncalled = [0] * len(stacks)  # What the engine gave back.
        self.behind: dict[int, tuple[int, int]] = {}  # Whose bet a seat left unmet, by how much.
        self.payments: dict[str, list[int]] = {}  # What the record says was paid, by kind.
        self.choices: list[list[Choice]] = [[] for _ in self.rules.streets]  # For each street.

    def run(
        self,
        on_event: Callable[[Event], None] | None = None,
        before_move: Callable[[Action], None] | None = None,
    ) -> Self:
        """Play the hand. A move is a fold, check, call, bring_in, raise or discard."""
        if self.transcript.cancelled:
            return self
        self.flow.on_event, self.before_move = on_event, before_move
        self.flow.start(self.transcript.posts, antes_are_dead=self.antes_are_dead())
        may_be_short = self.betting.raise_from and self.betting.has_all_in()
        if may_be_short and not self.transcript.owes_short_blinds:
            late = [seat for kind, seat, _ in self.transcript.posts if kind == "late_blind"]
            begin_after_blinds_paid(self.betting, late, self.flow.bet_size())
        handlers: dict[str, Callable[[int, Any], None]] = {
            "fold": self.fold,
            "check": self.call,
            "call": self.call,
            "call_to": self.call_to,
            "bring_in": self.bring_in,
            "bet": self.bet,
            "raise": self.raise_to,
            "street": self.deal_street,
            "discard": self.discard,
            "show": self.show,
            "seen": self.see,
            "muck": self.muck,
        }
        for kind, seat, value in self.transcript.actions:
            if kind in PAYMENTS:
                self.payments.setdefault(kind, [0] * len(self.hands))[seat] += value
            elif kind != "deal":  # The dealer has those cards already.
                handlers[kind](seat, value)
        self.end_round()
        return self

    def antes_are_dead(self) -> bool:
        """Antes count toward side pots if all pay the same, or if a short one wins only as much."""
        stacks, antes = self.transcript.stacks, [0] * len(self.hands)
        for kind, seat, amount in self.transcript.posts:
            if kind == "ante" and seat is not None:
                antes[seat] += amount
        if any(map(ge, antes, stacks)):
            return not self.transcript.trims_antes
        return min(antes) < max(antes)

    def fold(self, seat: int, shown: Held | None) -> None:
        if seat not in self.folded_on and len(self.hands) - len(self.folded_on) > 1:
            self.folded_on[seat] = self.flow.street
            if seat in self.betting.to_act[1:]:
                self.early_folds.append(seat)
            else:
                self.take_fold(seat)
        if shown:
            self.show(seat, shown)

    def take_fold(self, seat: int) -> None:
        self.note_move("fold", seat, None)
        if seat in self.flow.to_discard:
            self.flow.to_discard.remove(seat)
        self.flow.fold(seat)

    def take_early_folds(self, ahead_of: int | None = None) -> None:
        """Take the folds whose turn comes before this seat's, or else all of them."""
        for seat in [*self.betting.to_act, *self.early_folds] if self.early_folds else ():
            if seat == ahead_of:
                break
            if seat in self.early_folds:
                self.early_folds.remove(seat)
                self.take_fold(seat)

    def call(self, seat: int, amount: int | None) -> None:
        betting = self.betting
        self.come_to(seat)
        if amount is None:
            amount = min(max(betting.bets) - betting.bets[seat], max(betting.stacks[seat], 0))
        self.flow.bring_in = None
        self.note_move("call" if amount else "check", seat, amount)
        self.flow.call(seat, amount)

    def call_to(self, seat: int, total: int) -> None:
        self.call(seat, max(total - self.betting.bets[seat], 0))

    def bring_in(self, seat: int, amount: int) -> None:
        if not self.flow.stakes.bring_in or self.flow.street:  # It is a whole bet.
            self.bet(seat, amount)
            return
        self.come_to(seat)
        if seat != self.flow.bring_in:  # The site has another order, or names no up cards.
            self.betting.begin_round(seat, self.flow.bet_size(), bring_in=amount)
            self.flow.bring_in = seat
        paid = min(amount, max(self.betting.stacks[seat], 0))
        if self.before_move:
            self.before_move(("bring_in", seat, paid))
        self.flow.call(seat, paid)

    def bet(self, seat: int, amount: int) -> None:
        self.raise_to(seat, self.betting.bets[seat] + amount)

    def raise_to(self, seat: int, total: int) -> None:
        bets = self.betting.bets
        if total < bets[seat]:
            raise HistoryError("history.raise_too_low", name=self.quoted_name(seat))
        if total <= max(bets):  # Some sites call any all-in a raise.
            self.call(seat, total - bets[seat])
            return
        self.come_to(seat)
        self.note_move("raise", seat, total)
        self.flow.raise_to(seat, total)

    def come_to(self, seat: int) -> None:
        """Do all that must come before a seat's turn to bet."""
        self.check_is_live(seat)
        if seat in self.behind:
            bettor, unmet = self.behind.pop(seat)
            self.report("unequal_bets", bettor, recorded=unmet)
        self.take_early_folds(ahead_of=seat)
        self.open_street()

    def note_move(self, kind: str, seat: int, amount: int | None) -> None:
        betting, street = self.betting, self.flow.street
        if kind == "raise":
            self.choices[street].append((kind, seat, True))
        # A site may note a check or a fold by a seat that has nothing left to decide.
        elif kind == "call" or seat in betting.to_act:
            self.choices[street].append((kind, seat, betting.choices(seat)[1] is not None))
        if street != self.last_bet_on and betting.can_go_on():
            self.last_bet_on = street
        if self.before_move:
            self.before_move((kind, seat, amount))

    def check_is_live(self, seat: int) -> None:
        if seat in self.folded_on:
            raise HistoryError("history.acts_after_folding", name=self.quoted_name(seat))

    def end_round(self) -> None:
        """A seat that has had its turn and stays in must have matched the bet, or be all in."""
        self.take_early_folds()
        betting = self.betting
        if self.transcript.rake is None:  # A lost line would pass for a lower rake.
            self.note_unmet_bet()
        bettor, uncalled = self.flow.end_round()
        if not uncalled:
            return
        self.uncalled[bettor] += uncalled
        others = [seat for seat in betting.live if seat != bettor and seat not in betting.to_act]
        is_short = len(betting.live) > 1 and any(betting.stacks[seat] > 0 for seat in others)
        if is_short and not self.transcript.capped:
            self.report("unequal_bets", bettor, recorded=uncalled)

    def note_unmet_bet(self) -> None:
        """It is a fault only if the seat plays on, since a record may omit a fold."""
        bets, highest = self.betting.bets, max(self.betting.bets)
        for seat in self.betting.live:
            if bets[seat] < highest and self.betting.stacks[seat] > 0:
                self.behind[seat] = bets.index(highest), highest - bets[seat]

    def next_street(self) -> None:
        self.end_round()
        if self.flow.street + 1 == len(self.rules.streets):
            raise HistoryError("history.too_many_streets", variant=self.rules)
        self.betting.to_act, self.drawn = [], set()
        self.flow.next_street()

    def deal_street(self, run: int, board: Held) -> None:
        """Only the first board's streets have betting."""
        if run:
            self.deal_later_run(run, board)
        elif not board or len(board) > self.rules.streets[0].board:  # Not Courchevel's first card.
            if self.flow.is_open:
                self.next_street()
            is_run_again = len({other[: len(board)] for other in self.named.boards}) > 1
            self.open_street(run=int(is_run_again))

    def deal_later_run(self, run: int, board: Held) -> None:
        self.end_round()
        if run == len(self.boards):
            self.boards.append(known(self.named.shared[run]))
        for index, street in enumerate(self.rules.streets):
            if len(self.boards[run]) < self.rules.board_size_on(index) <= len(board):
                self.flow.deal_street(street, run + 1)

    def discard(self, seat: int, cards: Held) -> None:
        """No record marks a draw, so one begins with the first seat to take it."""
        flow, streets = self.flow, self.rules.streets
        self.check_is_live(seat)
        if seat not in flow.to_discard and (seat in self.drawn or not streets[flow.street].draw):
            self.next_street()
            if not flow.to_discard:
                raise HistoryError("history.no_draw", variant=self.rules)
        elif seat not in flow.to_discard:  # The record has it draw after the betting began.
            flow.to_discard = [seat]
        self.drawn.add(seat)
        if self.before_move:
            self.before_move(("discard", seat, cards))
        flow.discard(seat, cards)
        if not flow.to_discard and streets[flow.street].draw:
            self.open_street()

    def open_street(self, run: int = 0) -> None:
        """Open the street if it is not open yet, though a record may omit some of the draws."""
        if not self.flow.is_open:
            self.flow.to_discard = []
            if self.rules.streets[self.flow.street].down and self.betting.can_go_on():
                self.flow.face_up.clear()  # A hand shown early still gets its next card face down.
            self.flow.open_street(run)

    def show(self, seat: int, cards: Held | None) -> None:
        """Without cards, the seat shows those that are known already."""
        if all(other in self.early_folds for other in self.betting.to_act):
            self.end_round()
        self.shown.add(seat)
        self.see(seat, cards)
        self.flow.show(seat, known(cards or self.hands[seat]))

    def see(self, seat: int, cards: Held | None) -> None:
        """A site mucks only a beaten hand, so one that it names is judged with the others."""
        self.dealer.reveal(seat, cards or ())
        self.mucked = [other for other in self.mucked if other != seat]

    def muck(self, seat: int, _: object = None) -> None:
        gone = {*self.folded_on, *self.mucked}
        if seat not in gone and len(self.hands) - len(gone) > 1:
            self.end_round()
            self.mucked.append(seat)
            self.flow.muck(seat)

    def report(
        self,
        kind: str,
        seat: int | None = None,
        cards: Cards = (),
        *,
        recorded: int = 0,
        expected: int = 0,
    ) -> None:
        amount = Unit(self.transcript.places).amount
        name = None if seat is None else self.transcript.names[seat]
        finding = Finding(kind, seat, name, amount(recorded), amount(expected), cards)
        if finding not in self.findings:
            self.findings.append(finding)

    def quoted_name(self, seat: int) -> str:
        return quote(self.transcript.names[seat] or f"p{seat + 1}")
