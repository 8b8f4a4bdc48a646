"""The course of one hand: the forced bets, each street, the showdown and the payout.

This carries out moves, and takes it that they are allowed. `Game` checks them first.
"""

from collections.abc import Sequence
from typing import Self

from poker_domain.base.checks import Names
from poker_domain.base.money import Amount, Unit
from poker_domain.play import forced_bets, paying, stud_order
from poker_domain.play.betting import Betting
from poker_domain.play.copying import copy_with_containers
from poker_domain.play.dealer import Dealer, known
from poker_domain.play.events import Ending, Event, Turn
from poker_domain.play.forced_bets import Post
from poker_domain.play.stakes import Stakes
from poker_domain.rules.cards import Card, Cards
from poker_domain.rules.variants import Variant


class Flow:
    """Its amounts are whole units, but those of its events and its turn are the players' own."""

    def __init__(
        self,
        rules: Variant,
        stakes: Stakes,
        betting: Betting,
        dealer: Dealer,
        unit: Unit,
        names: Names,
        runs: int = 1,
    ) -> None:
        self.rules, self.stakes, self.unit, self.names, self.runs = rules, stakes, unit, names, runs
        self.betting, self.dealer = betting, dealer
        self.events: list[Event] = []
        self.turn: Turn | None = None
        self.street = 0  # An index into the variant's streets.
        self.bring_in: int | None = None  # The seat that must post it, until it has.
        self.to_discard: list[int] = []
        self.to_show: list[int] | None = None  # None until the showdown.
        self.face_up: set[int] = set()  # The seats whose whole hand is public.
        self.strengths: dict[int, paying.Strengths] = {}  # Of the hands shown down.
        self.ending: Ending | None = None

    def start(self, posts: list[Post], bring_in: int) -> None:
        """Take the forced bets, deal, and open the first round."""
        betting, first, blind = self.betting, 0, 0
        blinds: dict[int | None, int] = {}  # What each seat owes, whether or not it can pay.
        for seat, kind, amount in posts:
            if seat is not None and (paid := forced_bets.pay(betting, seat, kind, amount)):
                self.tell(kind, seat, paid)
            if forced_bets.is_blind(kind):
                blinds[seat] = max(amount, blinds.get(seat, 0))
                if seat is not None and amount >= blind:
                    first, blind = seat + 1, amount
        self.deal_street()
        if self.rules.is_stud and not blind and (up_cards := self.up_cards()):
            first = stud_order.brings_it_in(self.rules, up_cards)
            self.bring_in = first if bring_in and betting.stacks[first] else None
        betting.begin_round(first, self.bet_size(), blind, bring_in)
        betting.unposted_blinds = sum(blinds.values()) - sum(betting.bets)

    def fold(self, seat: int) -> None:
        if seat == self.bring_in:  # It is a forced bet, so folding does not escape it.
            self.call(seat, self.betting.choices(seat)[0])
        self.betting.fold(seat)
        self.dealer.muck += self.dealer.hands[seat]
        self.events.append(Event("fold", seat, self.names[seat]))

    def call(self, seat: int, amount: int) -> None:
        self.betting.call(seat, amount)
        self.tell(
            "bring_in" if seat == self.bring_in else "call" if amount else "check", seat, amount
        )
        self.bring_in = None

    def raise_to(self, seat: int, total: int) -> None:
        betting = self.betting
        kind = "bet" if not betting.highest else "raise" if betting.raise_from else "complete"
        amount = total - betting.bets[seat]
        betting.raise_to(seat, total)
        self.tell(kind, seat, amount)
        self.bring_in = None

    def discard(self, seat: int, cards: Sequence[Card | None]) -> None:
        draw = self.rules.streets[self.street].draw
        if self.dealer.discard(seat, cards, draw=draw):
            self.events.append(Event("reshuffle"))
        kind = "discard" if not draw else "draw" if cards else "stand_pat"
        self.events.append(Event(kind, seat, self.names[seat], face_down=len(cards)))
        self.to_discard.remove(seat)
        if not self.to_discard:
            self.open_street()

    def show(self, seat: int) -> None:
        if seat not in self.face_up:
            self.face_up.add(seat)
            cards = known(self.dealer.hands[seat])
            self.events.append(Event("show", seat, self.names[seat], cards=cards))

    def muck(self, seat: int) -> None:
        self.events.append(Event("muck", seat, self.names[seat]))

    def give_up(self, seat: int) -> None:
        """Muck a hand whose cards are unknown. It has no claim to any pot, as after a fold."""
        self.muck(seat)
        self.betting.fold(seat)
        self.to_show = [other for other in self.to_show or () if other != seat]

    def advance(self) -> None:
        """Go on until someone has a choice to make, or the hand is over."""
        betting = self.betting
        while not (betting.to_act or self.to_discard):
            if self.to_show is None:
                self.end_round()
            if len(betting.live) == 1 or self.street == len(self.rules.streets) - 1:
                self.turn = self.show_down()
                return
            self.next_street()
        self.turn = self.discard_turn() if self.to_discard else self.betting_turn()

    def betting_turn(self) -> Turn:
        seat = self.betting.to_act[0]
        call, least, most = self.betting.choices(seat)
        kind = "bring_in" if seat == self.bring_in else "raise" if self.betting.highest else "bet"
        if self.unit.places:
            in_money = [None if to is None else self.unit.amount(to) for to in (least, most)]
            return Turn(
                seat, self.unit.amount(call), in_money[0], in_money[1], kind, self.names[seat]
            )
        return Turn(seat, call, least, most, kind, self.names[seat])

    def discard_turn(self) -> Turn:
        seat, street = self.to_discard[0], self.rules.streets[self.street]
        count = street.discard or len(self.dealer.hands[seat])
        kind = "draw" if street.draw else "discard"
        return Turn(seat, self.unit.amount(0), None, None, kind, self.names[seat], count)

    def end_round(self) -> None:
        seat, uncalled = self.betting.end_round()
        if uncalled:
            self.events.append(
                Event("uncalled", seat, self.names[seat], self.unit.amount(uncalled))
            )

    def next_street(self) -> None:
        betting, later = self.betting, self.rules.streets[self.street + 1 :]
        betting_is_over = len([seat for seat in betting.live if betting.stacks[seat]]) < 2
        if betting_is_over and not any(street.draw or street.discard for street in later):
            self.run_out()
            return
        self.street += 1
        if later[0].draw:
            self.events.append(Event("street", street=later[0].name))
        if later[0].draw or later[0].discard:
            self.to_discard = betting.live.copy()
        else:
            self.open_street()

    def open_street(self) -> None:
        """Deal the street's cards, and open its round of betting."""
        if not self.rules.streets[self.street].draw:
            self.deal_street()
        first = 0
        if self.rules.is_stud and (up_cards := self.up_cards()):
            first = stud_order.best_showing(self.rules, up_cards)
        self.betting.begin_round(first, self.bet_size())

    def run_out(self) -> None:
        """Nobody has a choice left, so the hands are turned up and the rest is dealt."""
        for seat in self.betting.live_from(self.betting.shows_first):
            if None not in self.dealer.hands[seat]:
                self.show(seat)
        streets = range(self.street + 1, len(self.rules.streets))
        runs = self.runs if self.rules.board_size else 1
        shared = self.dealer.boards[0]
        for run in range(1, runs + 1):
            if run > 1:
                self.dealer.boards.append(shared)
            for street in streets:
                self.street = street
                self.deal_street(run if runs > 1 else 0)

    def deal_street(self, run: int = 0) -> None:
        dealer, live, street = self.dealer, self.betting.live, self.rules.streets[self.street]
        if dealer.is_short(street, len(live)):
            self.events.append(Event("common_card", cards=dealer.deal_board(1), street=street.name))
            return
        cards = dealer.deal_board(street.board) if street.board else ()
        self.events.append(
            Event("street", cards=cards, face_down=street.down, street=street.name, run=run)
        )
        for seat in live if street.down or street.up else ():
            dealt = dealer.deal_hand(seat, street.down)
            turned = dealer.turn_up(seat, street.up) if street.up else ()
            if seat in self.face_up:
                turned = known(dealt) + turned
            if turned:
                self.events.append(Event("up_cards", seat, self.names[seat], cards=turned))

    def show_down(self) -> Turn | None:
        """Show the hands in order, and pay. Return a turn only if a hand's cards must be named.

        After an all-in every hand is shown. Otherwise a hand that is already beaten is mucked.
        """
        betting, dealer = self.betting, self.dealer
        if self.to_show is None:
            self.to_show = betting.live_from(betting.shows_first)
        all_show = not all(betting.stacks[seat] for seat in betting.live)
        while self.to_show and len(betting.live) > 1:
            seat = self.to_show[0]
            if None in dealer.hands[seat]:
                return Turn(seat, self.unit.amount(0), None, None, "show", self.names[seat])
            strengths = paying.strengths_of(self.rules, known(dealer.hands[seat]), dealer.boards)
            if all_show or seat in self.face_up or paying.can_win(strengths, self.strengths):
                self.strengths[seat] = strengths
                self.show(seat)
            else:
                self.muck(seat)
            del self.to_show[0]
        self.pay_out()
        return None

    def pay_out(self) -> None:
        betting, amount = self.betting, self.unit.amount
        for seat, paid in enumerate(
            paying.payouts(betting, self.strengths, len(self.dealer.boards))
        ):
            betting.stacks[seat] += paid
        hands: list[Cards | None] = [None] * len(self.names)
        for seat in betting.live:
            hands[seat] = known(self.dealer.hands[seat]) if seat in self.strengths else ()
        self.ending = Ending(
            tuple(hands),
            self.amounts(betting.put_in),
            amount(betting.dead_money),
            tuple(self.dealer.boards),
            self.rules.reference,
            self.names,
        )
        self.events.append(Event("result", ending=self.ending))

    def copy(self) -> Self:
        twin = copy_with_containers(self)
        twin.betting, twin.dealer = copy_with_containers(self.betting), self.dealer.copy()
        return twin

    def bet_size(self) -> int:
        """The big bet holds on the later half of the streets."""
        is_late = self.street >= max(len(self.rules.streets) // 2, 1)
        return int(self.stakes.big_bet if is_late else self.stakes.small_bet)

    def up_cards(self) -> dict[int, Cards]:
        up_cards = self.dealer.up_cards
        return {seat: up_cards[seat] for seat in self.betting.live if up_cards[seat]}

    def amounts(self, units: list[int]) -> tuple[Amount, ...]:
        return tuple(map(self.unit.amount, units)) if self.unit.places else tuple(units)

    def tell(self, kind: str, seat: int, added: int) -> None:
        """Record that a seat put in chips."""
        amount: Amount = added
        total: Amount = self.betting.bets[seat]
        if self.unit.places:
            amount, total = self.amounts([added, self.betting.bets[seat]])
        all_in = not self.betting.stacks[seat]
        self.events.append(Event(kind, seat, self.names[seat], amount, total, all_in))
