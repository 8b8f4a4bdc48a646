"""Playing a transcript's moves on the betting engine.

The record decides who acts, for how much, and when a street is dealt. No card is made up: one
that the record does not name stays None.
"""

from collections.abc import Callable
from typing import Any, Self

from poker_domain.base.errors import HistoryError, quote
from poker_domain.base.money import Unit
from poker_domain.betting import forced_bets
from poker_domain.betting.betting import Betting
from poker_domain.betting.stakes import LIMITS, Stakes
from poker_domain.histories.findings import Finding
from poker_domain.histories.transcript import BLINDS_IN_POSITION, Transcript
from poker_domain.play.dealer import Held, known, write_held
from poker_domain.rules.cards import Card, Cards
from poker_domain.rules.variants import Variant

# A site has its own caps and sizes, so the engine is told only the kind of limit.
STAKES = {limit: Stakes((1,), limit, cap=None) for limit in LIMITS}
PAYMENTS = ("collect", "uncalled", "cash_out", "insurance")


class Replay:
    """The state of a recorded hand. A subclass follows it step by step through `tell`."""

    def __init__(self, transcript: Transcript) -> None:
        self.transcript, self.rules = transcript, Variant.named(transcript.variant)
        seats, first = len(transcript.stacks), self.rules.streets[0]
        self.betting = Betting(list(transcript.stacks), STAKES[transcript.limit])
        self.betting.dead_money = transcript.house_money
        self.street = 0
        unknown: list[Card | None] = [None] * (first.down + first.up)
        self.hands = [unknown.copy() for _ in range(seats)]
        self.boards: list[Cards] = [()]
        self.drawn: set[int] = set()  # The seats that have drawn on this street.
        self.shown: set[int] = set()
        self.mucked: list[int] = []  # In order.
        self.folded_on: dict[int, int] = {}
        self.last_bet_on = 0  # The last street on which a seat had a choice to make.
        self.is_open = True  # Can two seats still bet against each other on this street?
        self.uncalled = [0] * seats  # What the engine gave back.
        self.payments: dict[str, list[int]] = {}  # What the record says was paid, by kind.
        self.first_round: list[tuple[str, int, bool]] = []  # A move, its seat, and "could raise".
        self.findings: list[Finding] = []

    def run(self) -> Self:
        if self.transcript.cancelled:
            return self
        self.post_forced_bets()
        handlers: dict[str, Callable[[int, Any], None]] = {
            "fold": self.fold,
            "check": self.call,
            "call": self.call,
            "bring_in": self.bring_in,
            "bet": self.bet,
            "raise": self.raise_to,
            "street": self.next_street,
            "deal": self.deal,
            "discard": self.discard,
            "show": self.show,
            "seen": self.see,
            "muck": self.muck,
        }
        for kind, seat, value in self.transcript.actions:
            if kind in PAYMENTS:
                self.payments.setdefault(kind, [0] * len(self.hands))[seat] += value
            else:
                handlers[kind](seat, value)
        self.gather_bets()
        return self

    def tell(self, kind: str, seat: int, amount: int = 0, cards: Held = ()) -> None:
        """Hear of something that has just happened. The kinds are those of an `Event`."""

    def post_forced_bets(self) -> None:
        transcript, betting = self.transcript, self.betting
        # Antes are dead money, unless a player who is all in by one may win only part of them.
        antes_are_bets = transcript.trims_antes and any(
            kind == "ante" and amount >= transcript.stacks[seat]
            for kind, seat, amount in transcript.posts
        )
        first = blind = 0
        for kind, seat, amount in transcript.posts:
            paid_as = "dead_blind" if kind == "ante" and not antes_are_bets else kind
            if paid := forced_bets.pay(betting, seat, paid_as, amount):
                self.tell(kind, seat, paid)
            owed = max(amount, transcript.big_blind) if kind == "big_blind" else amount
            if kind in BLINDS_IN_POSITION and owed >= blind:
                first, blind = seat + 1, owed
        betting.begin_round(first, transcript.big_blind, blind)
        self.tell("street", 0)

    def fold(self, seat: int, shown: Held | None = None) -> None:
        betting = self.betting
        if seat in betting.live and len(betting.live) > 1:
            self.note_choice("fold", seat)
            betting.fold(seat)
            self.folded_on[seat] = self.street
            self.tell("fold", seat)
        if shown:
            self.show(seat, shown)

    def call(self, seat: int, amount: int | None) -> None:
        betting = self.betting
        if amount is None:
            amount = min(max(betting.bets) - betting.bets[seat], max(betting.stacks[seat], 0))
        kind = "call" if amount else "check"
        self.note_choice(kind, seat)
        betting.call(seat, amount)
        self.tell(kind, seat, amount)

    def bring_in(self, seat: int, amount: int) -> None:
        betting = self.betting
        self.check_is_live(seat)
        betting.begin_round(seat, self.transcript.big_blind, bring_in=amount)
        paid = min(amount, max(betting.stacks[seat], 0))
        betting.call(seat, paid)
        self.tell("bring_in", seat, paid)

    def bet(self, seat: int, amount: int) -> None:
        self.raise_to(seat, self.betting.bets[seat] + amount)

    def raise_to(self, seat: int, total: int) -> None:
        betting = self.betting
        added = total - betting.bets[seat]
        if added < 0:
            raise HistoryError("history.raise_too_low", name=self.quoted_name(seat))
        if total <= max(betting.bets):  # Some sites call any all-in a raise.
            self.call(seat, added)
            return
        kind = "bet" if not betting.highest else "raise" if betting.raise_from else "complete"
        self.note_choice("raise", seat)
        betting.raise_to(seat, total)
        self.tell(kind, seat, added)

    def note_choice(self, kind: str, seat: int) -> None:
        betting = self.betting
        if seat in self.folded_on:
            self.check_is_live(seat)
        if not self.street:
            has_chips = betting.stacks[seat] + betting.bets[seat] > betting.highest
            could_raise = has_chips and betting.could_be_called(seat)
            self.first_round.append((kind, seat, could_raise))
        elif self.is_open:
            self.last_bet_on = self.street

    def check_is_live(self, seat: int) -> None:
        if seat in self.folded_on:
            raise HistoryError("history.acts_after_folding", name=self.quoted_name(seat))

    def gather_bets(self) -> None:
        if any(self.betting.bets):
            seat, uncalled = self.betting.end_round()
            if uncalled:
                self.uncalled[seat] += uncalled
                self.tell("uncalled", seat, uncalled)
                if len(self.betting.live) > 1:
                    self.check_uncalled(seat, uncalled)

    def check_uncalled(self, bettor: int, amount: int) -> None:
        """A seat that has had its turn and stays in has matched the bet, or is all in."""
        betting = self.betting
        others = [seat for seat in betting.live if seat != bettor and seat not in betting.to_act]
        if any(betting.stacks[seat] > 0 for seat in others) and not self.transcript.capped:
            self.report("unequal_bets", bettor, amount)

    def next_street(self, run: int, board: Cards) -> None:
        """Deal a street. Only the first board's streets have betting."""
        # Courchevel turns up a card before the first round, which starts no new street.
        has_early_card = self.rules.streets[0].board > 0
        is_new = not (has_early_card and len(board) == 1)
        if is_new:
            self.gather_bets()
        if run == len(self.boards):
            self.boards.append(self.shared_start(board))
        before = self.boards[run]
        if before != board[: len(before)] and set(before) != set(board[: len(before)]):
            self.report("board_changed", cards=board)
        added = board[len(before) :]
        self.boards[run] += added
        if is_new and not run:
            self.open_street(has_common_card=self.rules.is_stud and bool(board))
            sizes = self.rules.board_sizes
            if sizes and len(board) != sizes[self.street - 1 + has_early_card]:
                raise HistoryError("history.wrong_board", given=quote(write_held(board)))
        self.tell("street", run, cards=added)

    def shared_start(self, board: Cards) -> Cards:
        """Return the cards that a later board has in common with the first."""
        first = self.boards[0]
        sizes = [size for size in self.rules.board_sizes if size < len(board)]
        return first[: max([n for n in sizes if set(first[:n]) == set(board[:n])], default=0)]

    def open_street(self, *, has_common_card: bool = False) -> None:
        betting = self.betting
        self.street += 1
        if self.street == len(self.rules.streets):
            raise HistoryError("history.too_many_streets", variant=self.rules)
        street = self.rules.streets[self.street]
        if (count := street.down + street.up) and not has_common_card:
            for seat in betting.live:
                self.hands[seat] += [None] * count
        self.drawn.clear()
        self.is_open = betting.can_go_on()
        if len(betting.live) > 1:
            betting.begin_round(0, self.transcript.big_blind)

    def deal(self, seat: int, cards: Held) -> None:
        hand = self.hands[seat]
        self.check_count(seat, cards)
        hand[len(hand) - len(cards) :] = cards
        self.tell("deal", seat, cards=cards)

    def discard(self, seat: int, cards: Held) -> None:
        """Not every record marks a draw, so one begins with the first seat to take it."""
        self.check_is_live(seat)
        self.check_count(seat, cards)
        is_draw = not self.rules.discards
        if is_draw and (seat in self.drawn or not self.rules.streets[self.street].draw):
            self.gather_bets()
            self.open_street()
            if not self.rules.streets[self.street].draw:
                raise HistoryError("history.no_draw", variant=self.rules)
            self.tell("street", 0)
        self.drawn.add(seat)
        hand = self.hands[seat]
        self.learn(seat, cards)
        for card in known(cards):
            hand.remove(card if card in hand else hand[0])
        for _ in range(cards.count(None)):
            if None not in hand:  # Which cards went is not said, so none is known any longer.
                hand[:] = [None] * len(hand)
            hand.remove(None)
        hand += [None] * (len(cards) * is_draw)
        kind = "discard" if not is_draw else "draw" if cards else "stand_pat"
        self.tell(kind, seat, cards=cards)

    def show(self, seat: int, cards: Held | None) -> None:
        """Without cards, the seat shows those that are known already."""
        self.learn(seat, cards or ())
        if not self.betting.to_act:
            self.gather_bets()
        self.shown.add(seat)
        self.mucked = [other for other in self.mucked if other != seat]
        self.tell("show", seat, cards=cards or tuple(self.hands[seat]))

    def see(self, seat: int, cards: Held) -> None:
        """A site mucks only a beaten hand, so one that it names is judged with the others."""
        self.learn(seat, cards)
        self.mucked = [other for other in self.mucked if other != seat]

    def muck(self, seat: int, _: object = None) -> None:
        live = self.betting.live
        if seat in live and seat not in self.mucked and len(live) - len(self.mucked) > 1:
            self.gather_bets()
            self.mucked.append(seat)
            self.tell("muck", seat)

    def learn(self, seat: int, cards: Held) -> None:
        """Put the cards that were not yet known in the places of the unknown ones, in order."""
        hand, new = self.hands[seat], list(known(cards))
        # In stud, a site may list the common card with a player's own.
        for card in (*hand, *self.boards[0]) if self.rules.is_stud else hand:
            if card in new:
                new.remove(card)
        if len(new) > hand.count(None):
            self.check_count(seat, cards)
            self.report("cards_changed", seat, cards=known(cards))
            hand[:] = [*cards, *[None] * (len(hand) - len(cards))]
        else:
            for card in new:
                hand[hand.index(None)] = card

    def check_count(self, seat: int, cards: Held) -> None:
        if len(cards) > (most := len(self.hands[seat])):
            given = quote(write_held(cards))
            raise HistoryError("history.too_many_cards", given=given, most=most, variant=self.rules)

    def report(
        self,
        kind: str,
        seat: int | None = None,
        recorded: int = 0,
        expected: int = 0,
        cards: Cards = (),
    ) -> None:
        amount = Unit(self.transcript.places).amount
        name = None if seat is None else self.transcript.names[seat]
        finding = Finding(kind, seat, name, amount(recorded), amount(expected), cards)
        if finding not in self.findings:
            self.findings.append(finding)

    def quoted_name(self, seat: int) -> str:
        return quote(self.transcript.names[seat] or f"p{seat + 1}")
