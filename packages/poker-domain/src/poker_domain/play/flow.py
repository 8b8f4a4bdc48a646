"""The course of one hand: the forced bets, each street, the showdown and the payout.

This carries out moves, and takes it that they are allowed. `Game` checks each move first, and lets
`advance` do the dealer's work. A recorded hand takes the same steps when its record says so.
"""

from collections.abc import Callable, Sequence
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
from poker_domain.rules.streets import Street
from poker_domain.rules.variants import Variant


class Flow:
    """It takes amounts in whole units. Those of its stakes, events and turn are as people write."""

    def __init__(
        self,
        rules: Variant,
        stakes: Stakes,
        stacks: list[int],
        dealer: Dealer,
        unit: Unit,
        names: Names,
        runs: int = 1,
    ) -> None:
        self.rules, self.stakes, self.unit, self.names, self.runs = rules, stakes, unit, names, runs
        self.betting, self.dealer = Betting(stacks, stakes), dealer
        # From units to the players' own amounts. Whole chips are both already.
        self.amount: Callable[[int], Amount] = unit.amount if unit.places else int
        self.posts: Sequence[Post] = ()
        self.events: list[Event] = []
        self.on_event: Callable[[Event], None] | None = None  # Called just after each event.
        self.reported = 0  # How many of the events `advance` has returned.
        self.turn: Turn | None = None
        self.street = 0  # An index into the variant's streets.
        self.is_open = True  # False until the street's discards are made and its cards are dealt.
        self.bring_in: int | None = None  # The seat that must post it, until it has.
        self.to_discard: list[int] = []
        self.to_show: list[int] | None = None  # None until the showdown.
        self.face_up: set[int] = set()  # The seats whose whole hand is public.
        self.strengths: dict[int, paying.Strengths] = {}  # Of the hands shown down.
        self.ending: Ending | None = None

    def start(self, posts: Sequence[Post], *, antes_are_dead: bool = False) -> None:
        """Take the forced bets, deal, and open the first round."""
        betting, self.posts = self.betting, posts
        for kind, seat, amount in posts:
            paid_as = "dead_blind" if antes_are_dead and kind == "ante" else kind
            if seat is not None and (paid := forced_bets.pay(betting, seat, paid_as, amount)):
                self.record_chips(kind, seat, paid)
        self.deal_street(self.rules.streets[0])
        first, blind, owed = forced_bets.blinds_owed(posts, self.unit.units(self.stakes.big_blind))
        bring_in = self.unit.units(self.stakes.bring_in) if self.rules.is_stud else 0
        if self.rules.is_stud and not blind and (up_cards := self.up_cards()):
            first = stud_order.brings_it_in(self.rules, up_cards)
            self.bring_in = first if bring_in and betting.stacks[first] else None
        betting.begin_round(first, self.bet_size(), blind, bring_in)
        betting.unposted_blinds = owed - sum(betting.bets)

    def fold(self, seat: int) -> None:
        self.betting.fold(seat)
        self.dealer.muck += self.dealer.hands[seat]
        self.record(Event("fold", seat, self.names[seat]))

    def call(self, seat: int, amount: int) -> None:
        kind = "bring_in" if seat == self.bring_in else "call" if amount else "check"
        self.bring_in = None
        self.betting.call(seat, amount)
        self.record_chips(kind, seat, amount)

    def raise_to(self, seat: int, total: int) -> None:
        betting, self.bring_in = self.betting, None
        kind = "bet" if not betting.highest else "raise" if betting.raise_from else "complete"
        amount = total - betting.bets[seat]
        betting.raise_to(seat, total)
        self.record_chips(kind, seat, amount)

    def discard(self, seat: int, cards: Held) -> None:
        draw = self.rules.streets[self.street].draw
        if self.dealer.discard(seat, cards, draw=draw):
            self.record(Event("reshuffle"))
        self.to_discard.remove(seat)
        self.face_up.discard(seat)
        kind = "discard" if not draw else "draw" if cards else "stand_pat"
        self.record(Event(kind, seat, self.names[seat], face_down=len(cards)))

    def show(self, seat: int, cards: Cards) -> None:
        if len(cards) >= len(self.dealer.hands[seat]):
            self.face_up.add(seat)
        self.record(Event("show", seat, self.names[seat], cards=cards))

    def show_hand(self, seat: int) -> None:
        """Turn up a hand whose cards are known, unless it is face up already."""
        if seat not in self.face_up and None not in (hand := self.dealer.hands[seat]):
            self.show(seat, known(hand))

    def show_all(self) -> None:
        for seat in self.betting.live_from(self.betting.shows_first):
            self.show_hand(seat)

    def muck(self, seat: int) -> None:
        self.record(Event("muck", seat, self.names[seat]))

    def give_up(self, seat: int) -> None:
        """Muck a hand whose cards are unknown. It has no claim to any pot, as after a fold."""
        self.muck(seat)
        self.betting.fold(seat)
        self.to_show = [other for other in self.to_show or () if other != seat]

    def advance(self) -> Events:
        """Go on until someone has a choice to make, or the hand is over. Return the new events."""
        to_act = self.betting.to_act
        self.turn = self.turn_of(to_act[0]) if to_act else self.next_turn()
        first, self.reported = self.reported, len(self.events)
        return tuple(self.events[first:])

    def next_turn(self) -> Turn | None:
        betting, streets = self.betting, self.rules.streets
        while not (waiting := betting.to_act or self.to_discard):
            if not self.is_open:
                if streets[self.street].discard and not betting.can_go_on():
                    self.show_all()
                self.open_street()
                continue
            if self.to_show is None:
                self.end_round()
            if len(betting.live) == 1 or self.street == len(streets) - 1:
                return self.show_down()
            if betting.can_go_on() or self.rules.has_discards_after(self.street):
                self.next_street()
            else:
                self.run_out()
        return self.turn_of(waiting[0])

    def turn_of(self, seat: int) -> Turn:
        """Return what a seat may do in the round of betting or of discards that is under way."""
        amount, name = self.amount, self.names[seat]
        if self.to_discard:
            street = self.rules.streets[self.street]
            count = street.discard or len(self.dealer.hands[seat])
            kind = "draw" if street.draw else "discard"
            return Turn(seat, amount(0), None, None, kind, name, count)
        call, least, most = self.betting.choices(seat)
        kind = "bring_in" if seat == self.bring_in else "raise" if self.betting.highest else "bet"
        if least is None or most is None:
            is_all_in = 0 < call == self.betting.stacks[seat]
            return Turn(seat, amount(call), None, None, kind, name, 0, is_all_in)
        return Turn(seat, amount(call), amount(least), amount(most), kind, name)

    def end_round(self) -> tuple[int, int]:
        """Gather the bets. Return the seat with the highest, and what it takes back uncalled."""
        seat, uncalled = self.betting.end_round()
        if uncalled:
            self.record(Event("uncalled", seat, self.names[seat], self.amount(uncalled)))
        return seat, uncalled

    def next_street(self) -> None:
        """Move on to the next street. Any discards come first, and `open_street` after them."""
        self.street, self.is_open = self.street + 1, False
        street = self.rules.streets[self.street]
        if street.draw or street.discard:
            self.to_discard = self.betting.live.copy()
        if street.draw:
            self.record(Event("street", street=street.name))

    def open_street(self, run: int = 0) -> None:
        """Deal the street's cards, and open its round of betting."""
        street, self.is_open = self.rules.streets[self.street], True
        if not street.draw:
            self.deal_street(street, run)
        up_cards = self.up_cards() if self.rules.is_stud else None
        first = stud_order.best_showing(self.rules, up_cards) if up_cards else 0
        if len(self.betting.live) > 1:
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
                self.deal_street(self.rules.streets[street], run if runs > 1 else 0)

    def deal_street(self, street: Street, run: int = 0) -> None:
        """`run` counts from 1 where there are several boards. A later one deals only its board."""
        dealer, live = self.dealer, self.betting.live
        deals_hands = run <= 1 and (street.down or street.up)
        if deals_hands and dealer.is_short(street, len(live)):
            dealer.restock([], 0, board=1)
            self.record(Event("common_card", cards=dealer.deal_board(1), street=street.name))
            return
        board = dealer.deal_board(street.board, max(run - 1, 0)) if street.board else ()
        turned_up = dealer.deal_hands(street, live, self.face_up) if deals_hands else {}
        self.record(
            Event("street", cards=board, face_down=street.down, street=street.name, run=run)
        )
        for seat, cards in turned_up.items():
            self.record(Event("up_cards", seat, self.names[seat], cards=cards))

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
                return Turn(seat, self.amount(0), None, None, "show", self.names[seat])
            strengths = paying.strengths_of(self.rules, hand, boards)
            if everyone_shows or seat in self.face_up or paying.can_win(strengths, self.strengths):
                self.strengths[seat] = strengths
                self.show_hand(seat)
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
        bets, dead_money = self.amounts(betting.put_in), self.amount(betting.dead_money)
        self.ending = Ending(
            tuple(hands), bets, dead_money, boards, self.rules.reference, self.names
        )
        self.record(Event("result", ending=self.ending))

    def copy(self) -> Self:
        twin = copy_with_containers(self)
        twin.betting, twin.dealer = copy_with_containers(self.betting), self.dealer.copy()
        return twin

    def bet_size(self) -> int:
        """The big bet holds on the later half of the streets."""
        is_late = 0 < self.street >= len(self.rules.streets) // 2
        return self.unit.units(self.stakes.big_bet if is_late else self.stakes.small_bet)

    def up_cards(self) -> dict[int, Cards]:
        up_cards = self.dealer.up_cards
        return {seat: up_cards[seat] for seat in self.betting.live if up_cards[seat]}

    def amounts(self, units: list[int]) -> tuple[Amount, ...]:
        return tuple(map(self.amount, units))

    def record_chips(self, kind: str, seat: int, added: int) -> None:
        betting, amount = self.betting, self.amount
        all_in = added > 0 and not betting.stacks[seat]
        total = amount(betting.bets[seat])
        self.record(Event(kind, seat, self.names[seat], amount(added), total, all_in))

    def record(self, event: Event) -> None:
        self.events.append(event)
        if self.on_event:
            self.on_event(event)
