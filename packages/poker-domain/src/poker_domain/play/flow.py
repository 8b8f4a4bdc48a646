"""The course of one hand: the forced bets, each street, the showdown and the payout.

This carries out moves, and takes it that they are allowed. `Game` checks them first.
"""

from collections.abc import Sequence
from typing import Self

from poker_domain.base.checks import Names
from poker_domain.base.money import Amount, Unit
from poker_domain.betting import forced_bets
from poker_domain.betting.betting import Betting
from poker_domain.betting.forced_bets import Post
from poker_domain.betting.stakes import Stakes
from poker_domain.play import paying, stud_order
from poker_domain.play.copying import copy_with_containers
from poker_domain.play.dealer import Dealer, Held, known
from poker_domain.play.events import Ending, Event, Events, Turn
from poker_domain.rules.cards import Cards
from poker_domain.rules.variants import Variant

# A named tuple's own constructor takes three times as long, and each move makes two of them.
new_tuple = tuple.__new__
# The last fields of an event in which no card is dealt.
NO_CARDS = tuple(Event("")[Event._fields.index("cards") :])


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
        self.in_chips = not unit.places  # Then an amount and its units are the same number.
        self.events: list[Event] = []
        self.reported = 0  # How many of those `advance` has returned.
        self.turn: Turn | None = None
        self.to_call = 0  # The turn's call, in units.
        self.street = 0  # An index into the variant's streets.
        self.bring_in: int | None = None  # The seat that must post it, until it has.
        self.to_discard: list[int] = []
        self.to_show: list[int] | None = None  # None until the showdown.
        self.face_up: set[int] = set()  # The seats whose whole hand is public.
        self.strengths: dict[int, paying.Strengths] = {}  # Of the hands shown down.
        self.ending: Ending | None = None

    def start(self, posts: Sequence[Post], bring_in: int) -> None:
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
        fields = "fold", seat, self.names[seat], 0, 0, False
        self.events.append(new_tuple(Event, fields + NO_CARDS))

    def call(self, seat: int, amount: int) -> None:
        self.betting.call(seat, amount)
        if self.bring_in is None:
            self.tell("call" if amount else "check", seat, amount)
        else:
            self.tell("bring_in" if seat == self.bring_in else "call", seat, amount)
            self.bring_in = None

    def raise_to(self, seat: int, total: int) -> None:
        betting = self.betting
        kind = "bet" if not betting.highest else "raise" if betting.raise_from else "complete"
        amount = total - betting.bets[seat]
        betting.raise_to(seat, total)
        self.tell(kind, seat, amount)
        self.bring_in = None

    def discard(self, seat: int, cards: Held) -> None:
        draw = self.rules.streets[self.street].draw
        if self.dealer.discard(seat, cards, draw=draw):
            self.events.append(Event("reshuffle"))
        kind = "discard" if not draw else "draw" if cards else "stand_pat"
        self.events.append(Event(kind, seat, self.names[seat], face_down=len(cards)))
        self.to_discard.remove(seat)
        if not self.to_discard:
            if not draw and not self.betting.can_go_on():
                self.show_all()
            self.open_street()

    def show_all(self) -> None:
        """Turn up every live hand whose cards are known, after an all-in."""
        for seat in self.betting.live_from(self.betting.shows_first):
            if None not in self.dealer.hands[seat]:
                self.show(seat)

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

    def advance(self) -> Events:
        """Go on until someone has a choice to make, or the hand is over. Return the new events."""
        betting = self.betting
        if not betting.to_act:
            self.turn = self.next_turn_without_betting()
        if betting.to_act:
            seat = betting.to_act[0]
            call, least, most = betting.choices(seat)
            self.to_call = call
            kind = "bring_in" if seat == self.bring_in else "raise" if betting.highest else "bet"
            self.turn = new_tuple(Turn, (seat, call, least, most, kind, self.names[seat], 0))
            if not self.in_chips:
                amounts = [None if n is None else self.unit.amount(n) for n in (call, least, most)]
                self.turn = Turn._make((seat, *amounts, *self.turn[4:]))
        events, first = self.events, self.reported
        self.reported = len(events)
        return (events[first],) if self.reported == first + 1 else tuple(events[first:])

    def next_turn_without_betting(self) -> Turn | None:
        """Deal on. Return a turn to discard or to show, or None at a betting round or the end."""
        betting = self.betting
        while not betting.to_act:
            if self.to_discard:
                return self.discard_turn()
            if self.to_show is None:
                self.end_round()
            if len(betting.live) == 1 or self.street == len(self.rules.streets) - 1:
                return self.show_down()
            self.next_street()
        return None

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
        betting, street = self.betting, self.rules.streets[self.street + 1]
        if not betting.can_go_on():
            later = self.rules.streets[self.street + 1 :]
            if not any(street.draw or street.discard for street in later):
                self.run_out()
                return
        self.street += 1
        if street.draw:
            self.events.append(Event("street", street=street.name))
        if street.draw or street.discard:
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
        self.show_all()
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
        deals_hands = street.down or street.up
        if deals_hands and dealer.is_short(street, len(live)):
            dealer.restock([], 0, board=1)
            self.events.append(Event("common_card", cards=dealer.deal_board(1), street=street.name))
            return
        cards = dealer.deal_board(street.board) if street.board else ()
        fields = "street", None, None, 0, 0, False, cards, street.down, street.name, run, None
        self.events.append(new_tuple(Event, fields))
        if not deals_hands:
            return
        if dealer.given:
            dealer.restock(live, street.down + street.up)
        dealer.deal_hands(live, street.down)
        if street.up or self.face_up:
            for seat in live:
                down = dealer.hands[seat][len(dealer.hands[seat]) - street.down :]
                turned = known(down if seat in self.face_up else ()) + dealer.turn_up(
                    seat, street.up
                )
                if turned:
                    self.events.append(Event("up_cards", seat, self.names[seat], cards=turned))

    def show_down(self) -> Turn | None:
        """Show the hands in order, and pay. Return a turn only if a hand's cards must be named.

        After an all-in every hand is shown. Otherwise a hand that is already beaten is mucked.
        """
        betting, dealer = self.betting, self.dealer
        if self.to_show is None:
            self.to_show = betting.live_from(betting.shows_first)
        everyone_shows = betting.has_all_in()
        boards = paying.masks_of(dealer.boards) if len(betting.live) > 1 else []
        while self.to_show and len(betting.live) > 1:
            seat = self.to_show[0]
            if len(hand := known(dealer.hands[seat])) < len(dealer.hands[seat]):
                return Turn(seat, self.unit.amount(0), None, None, "show", self.names[seat])
            strengths = paying.strengths_of(self.rules, hand, boards)
            if everyone_shows or seat in self.face_up or paying.can_win(strengths, self.strengths):
                self.strengths[seat] = strengths
                self.show(seat)
            else:
                self.muck(seat)
            del self.to_show[0]
        self.pay_out()
        return None

    def pay_out(self) -> None:
        betting, boards = self.betting, tuple(self.dealer.boards)
        paying.pay_pots(betting, self.strengths, len(boards))
        hands: list[Cards | None] = [None] * len(self.names)
        for seat in betting.live:
            hands[seat] = known(self.dealer.hands[seat]) if seat in self.strengths else ()
        bets, dead_money = self.amounts(betting.put_in), self.unit.amount(betting.dead_money)
        self.ending = Ending(
            tuple(hands), bets, dead_money, boards, self.rules.reference, self.names
        )
        self.events.append(Event("result", ending=self.ending))

    def copy(self) -> Self:
        twin = copy_with_containers(self)
        twin.betting, twin.dealer = copy_with_containers(self.betting), self.dealer.copy()
        return twin

    def bet_size(self) -> int:
        """The big bet holds on the later half of the streets."""
        is_late = 0 < self.street >= len(self.rules.streets) // 2
        return int(self.stakes.big_bet if is_late else self.stakes.small_bet)

    def up_cards(self) -> dict[int, Cards]:
        up_cards = self.dealer.up_cards
        return {seat: up_cards[seat] for seat in self.betting.live if up_cards[seat]}

    def amounts(self, units: list[int]) -> tuple[Amount, ...]:
        return tuple(units) if self.in_chips else tuple(map(self.unit.amount, units))

    def tell(self, kind: str, seat: int, added: int) -> None:
        """Record that a seat put in chips."""
        betting = self.betting
        amount: Amount = added
        total: Amount = betting.bets[seat]
        if not self.in_chips:
            amount, total = self.amounts([added, betting.bets[seat]])
        fields = kind, seat, self.names[seat], amount, total, not betting.stacks[seat]
        self.events.append(new_tuple(Event, fields + NO_CARDS))
