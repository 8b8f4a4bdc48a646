"""One hand of poker, from the forced bets to the payout."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from poker_domain.base.checks import Names, flag, read_names, whole_number
from poker_domain.base.errors import ImpossibleDealError, Location, MoveError
from poker_domain.base.money import Amount, WrittenAmount, read_amount
from poker_domain.base.names import distinct_names
from poker_domain.betting.forced_bets import forced_bets, missed_posts, uses_bring_in
from poker_domain.betting.moves import read_move
from poker_domain.betting.sizes import BetSize
from poker_domain.betting.stacks import read_stacks
from poker_domain.betting.stakes import Stakes, read_stakes
from poker_domain.limits import MAX_RUNS
from poker_domain.play.dealer import Dealer, known, most_players, read_given
from poker_domain.play.events import Events, Turn
from poker_domain.play.flow import Flow
from poker_domain.play.habits import Habits
from poker_domain.play.refusals import Choices, refuse_amount, refuse_raise, wrong_moment
from poker_domain.play.shuffle import new_key
from poker_domain.play.views import View, view_of
from poker_domain.rules.cards import CARDS, Cards, CardsLike, parse_cards, read_cards
from poker_domain.rules.variants import Variant, with_wild_cards
from poker_domain.rules.wilds import WildLike
from poker_domain.showdown.settlement import Settlement

STAKES, RUNS = Location("stakes"), Location("runs")


class Game:
    """Seats run from the dealer's left: the small blind first, and the button last.

    Heads-up, seat 0 is the big blind. Each move is made for the seat whose `turn` it is, and
    returns its events. A move that is not allowed raises `MoveError` and changes nothing.
    """

    def __init__(
        self,
        stacks: Iterable[Amount],
        stakes: Stakes,
        variant: str | Variant = "holdem",
        seed: int | None = None,
        *,
        names: Iterable[str | None] | None = None,
        wild: WildLike | None = None,
        runs: int = 1,
        hands: Iterable[CardsLike | None] | None = None,
        board: CardsLike = "",
        dead_small_blind: bool = False,
        _key: bytes | None = None,
        _missed_blinds: Iterable[Collection[str]] = (),
    ) -> None:
        """Post the forced bets and deal.

        After an all-in, the rest of the board is dealt `runs` times. `hands` and `board` give
        cards in the order in which they are dealt, with `??` for an unknown one, and the deck
        supplies the others. With `dead_small_blind`, seat 0 is the big blind.
        """
        stakes = read_stakes(stakes, STAKES).for_variant(variant)
        rules = with_wild_cards(Variant.named(variant), wild, ())
        unit, units = read_stacks(stacks, stakes)
        seats, runs = len(units), whole_number(runs, RUNS, 1, MAX_RUNS)
        check_players(rules, seats, runs)
        given = None
        if hands is not None or board != "":
            given = read_given(hands, board, rules, seats, runs)
        dealer = Dealer(rules, seats, _key or new_key(seed), given)
        in_units, has_bring_in = stakes.in_units(unit), uses_bring_in(stakes, rules)
        is_dead = flag(dead_small_blind, "dead_small_blind")
        posts = forced_bets(in_units, seats, not has_bring_in, is_dead)
        for seat, missed in enumerate(_missed_blinds):
            if missed:
                posts = (*posts, *missed_posts(posts, seat, missed))

        self.stakes = stakes
        self._tournament: str | None = None  # The id of the one that this hand is part of.
        # In a tournament, those that were still to be won when the hand was dealt.
        self.prizes: tuple[Amount, ...] | None = None
        # A table checks each name as it joins, and a saved one may hold names that look alike.
        players = read_names(names, seats) if _key else distinct_names(names, seats)
        self._flow = Flow(rules, stakes, units, dealer, unit, players, runs)
        self._flow.start(posts)
        self._flow.advance()

    @property
    def turn(self) -> Turn | None:
        """Who is to move and what they may do; None when the hand is over."""
        return self._flow.turn

    @property
    def stacks(self) -> tuple[Amount, ...]:
        """Each seat's chips, without what it has bet. At the end they include the winnings."""
        return self._flow.amounts(self._flow.betting.stacks)

    @property
    def pot(self) -> Amount:
        """All that is in the middle, with this round's bets. It is 0 once it has been paid."""
        return self._flow.amount(0 if self._flow.ending else self._flow.betting.pot())

    @property
    def board(self) -> Cards:
        return self._flow.dealer.boards[0]

    @property
    def variant(self) -> Variant:
        return self._flow.rules

    @property
    def names(self) -> Names:
        return self._flow.names

    @property
    def events(self) -> Events:
        """All that has happened so far, as anyone at the table saw it."""
        return tuple(self._flow.events)

    @property
    def result(self) -> Settlement | None:
        """Who was paid what and why, once the hand is over. It holds only the hands shown."""
        return self._flow.ending.settlement() if self._flow.ending else None

    def view(self, seat: int | None = None, habits: tuple[Habits, ...] = ()) -> View:
        """Return all that a seat may know, and no more. None is a spectator.

        A table or a match passes on each seat's `habits` from earlier hands.
        """
        if seat is not None:
            seat = whole_number(seat, Location("seat"), 0, len(self.names) - 1)
        return view_of(self._flow, seat, habits, self._tournament)

    def _cards_of(self, seat: int) -> Cards:
        return known(self._flow.dealer.hands[seat])

    def fold(self) -> Events:
        flow, turn = self._flow, self._betting_turn()
        if turn.kind == "bring_in":  # It is a forced bet, so folding does not escape it.
            flow.call(turn.seat, flow.unit.units(turn.call))
        flow.fold(turn.seat)
        return flow.advance()

    def call(self) -> Events:
        """Match the bet, or post the bring-in. With nothing to match, this is a check."""
        flow, turn = self._flow, self._betting_turn()
        flow.call(turn.seat, flow.unit.units(turn.call))
        return flow.advance()

    def check(self) -> Events:
        """Stay in without betting. Unlike `call`, this is refused when there is a bet to match."""
        if (turn := self._betting_turn()).call:
            raise MoveError("cannot_check", argument="move", amount=WrittenAmount(turn.call))
        return self.call()

    def raise_to(self, amount: Amount) -> Events:
        """Bet or raise. The amount is the seat's total for this round."""
        flow, turn = self._flow, self._betting_turn()
        if turn.min_raise_to is None or turn.max_raise_to is None:
            raise refuse_raise(flow.betting, turn)
        if type(amount) is int and not flow.unit.places:
            total: int | None = amount
        else:
            amount = read_amount(amount, Location("amount"))
            total = flow.unit.units(amount) if flow.unit.divides(amount) else None
        if total is None or not turn.min_raise_to <= amount <= turn.max_raise_to:
            raise refuse_amount(flow, turn, amount)
        flow.raise_to(turn.seat, total)
        return flow.advance()

    def discard(self, cards: CardsLike = "") -> Events:
        """Give up cards. In a draw they are replaced, and giving up none stands pat."""
        flow, turn = self._flow, self._turn_for("draw", "discard")
        given_up = parse_cards(cards)
        if turn.kind == "discard" and len(given_up) != turn.discards:
            raise wrong_moment(turn)
        flow.discard(turn.seat, given_up)
        return flow.advance()

    def show(self, cards: CardsLike) -> Events:
        """At the showdown, name a hand that was given as unknown. Others show by themselves."""
        flow, turn = self._flow, self._turn_for("show")
        flow.dealer.name_cards(turn.seat, read_cards(cards, CARDS))
        flow.show_hand(turn.seat)
        return flow.advance()

    def muck(self) -> Events:
        """At the showdown, give up a hand that was given as unknown."""
        flow, turn = self._flow, self._turn_for("show")
        flow.give_up(turn.seat)
        return flow.advance()

    def act(self, move: str, lang: str | None = None) -> Events:
        """Make a move as a person types it: "call", "raise 6", "bet 50%", "discard 7c 2d".

        Every language's words are read. `lang` only says what "1,500" means in a game for money.
        """
        kind, amount, cards = read_move(move, self._flow.unit.places, lang)
        if kind in ("discard", "stand pat"):
            if kind == "discard" and not cards:
                raise wrong_moment(self._turn_for("draw", "discard"))
            return self.discard(cards)
        if kind in ("show", "muck"):
            return self.show(cards) if kind == "show" else self.muck()
        turn = self._betting_turn()
        if kind == "call" and amount not in (None, turn.call):
            raise MoveError("wrong_call", argument="move", amount=WrittenAmount(turn.call))
        if kind == "all in":  # As much as the rules allow.
            return self.call() if turn.max_raise_to is None else self.raise_to(turn.max_raise_to)
        if kind == "raise":
            return self.raise_to(self._total_of(amount, turn))
        return {"fold": self.fold, "check": self.check, "call": self.call}[kind]()

    def copy(self) -> Game:
        """Return a game that goes on apart from this one, with the same cards to come."""
        twin = object.__new__(type(self))
        twin.stakes, twin._flow = self.stakes, self._flow.copy()
        twin._tournament, twin.prizes = self._tournament, self.prizes
        return twin

    __copy__ = copy

    def __repr__(self) -> str:
        return f"<Game of {self.variant}: {self.turn.explain() if self.turn else 'over'}>"

    def _total_of(self, amount: Amount | BetSize | None, turn: Turn) -> Amount:
        if turn.min_raise_to is None:
            raise refuse_raise(self._flow.betting, turn)
        if isinstance(amount, BetSize):
            if turn.kind == "bet" and not amount.of_pot:
                raise MoveError("no_bet_to_multiply", argument="move")
            amount = self.view().sized_raise_to(amount)
        if amount is None and turn.min_raise_to != turn.max_raise_to:
            raise MoveError("how_much", argument="move", choices=Choices(turn))
        return turn.min_raise_to if amount is None else amount

    def _betting_turn(self) -> Turn:
        turn = self._flow.turn
        if turn is None or not self._flow.betting.to_act:
            raise wrong_moment(turn)
        return turn

    def _turn_for(self, *kinds: str) -> Turn:
        turn = self._flow.turn
        if turn is None or turn.kind not in kinds:
            raise wrong_moment(turn)
        return turn


def check_players(rules: Variant, players: int, runs: int, argument: str = "stacks") -> None:
    if players > (most := most_players(rules, runs)):
        raise ImpossibleDealError(
            "too_many_players", argument=argument, players=players, variant=rules.name, most=most
        )
