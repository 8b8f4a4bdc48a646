"""A hand step by step: the table after each event, with the equities and the pot odds."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count, zip_longest
from operator import add

from poker_domain.base.errors import PokerError
from poker_domain.histories.audit import Outcome, has_bad_cards
from poker_domain.histories.call_odds import CallOdds
from poker_domain.histories.frame import Frame
from poker_domain.histories.replay import Replay
from poker_domain.histories.transcript import UNKNOWN_STACK, Action
from poker_domain.histories.turns import is_choice, view_at_turn
from poker_domain.play.dealer import Held, known, most_players
from poker_domain.play.estimates.call_price import equity_needed
from poker_domain.play.estimates.contest import Equities, earlier_runs, end_of_all_in, equities_at
from poker_domain.play.estimates.side_pots import Chips
from poker_domain.play.events import Event
from poker_domain.rules.cards import Card, Cards

NO_EQUITIES = Equities({}, [], exact=True, has_side_pots=False)


class Story:
    """Plays a hand a second time, knowing how it ends, and keeps a frame for each event.

    Without `hindsight`, a frame has and counts only the hero's cards and those shown by then.
    """

    def __init__(self, ended: Replay, outcome: Outcome, *, hindsight: bool) -> None:
        self.ended, self.outcome, self.hindsight = ended, outcome, hindsight
        self.replay = Replay(ended.transcript)
        self.flow, self.betting = self.replay.flow, self.replay.betting
        self.frames: list[Frame] = []
        self.street, self.run = 0, 0  # The street and the board that were dealt last.
        self.shows: set[tuple[int | None, frozenset[object]]] = set()
        self.face_up: list[set[Card | None]] = [set() for _ in ended.hands]  # By seat, so far.
        self.call: CallOdds | None = None  # Of the move that is being made.
        self.turn: int | None = None  # The same move's number, if it is a choice.
        self.turn_numbers = count()
        # The house is taken to rake every pot on the way as it raked the last.
        self.rake_share = outcome.rake_share(ended.transcript.house_money)
        self.paid = [0] * len(ended.hands)  # What each stack has been paid, after the last move.
        self.paid_out = 0  # What has left the pot.
        fits_the_deck = len(ended.hands) <= most_players(ended.rules)
        self.is_possible = fits_the_deck and not has_bad_cards(ended)

    def all_frames(self) -> tuple[Frame, ...]:
        transcript, outcome = self.ended.transcript, self.outcome
        if transcript.house_money and not transcript.cancelled:
            self.add_frame(Event("house_money", amount=self.flow.amount(transcript.house_money)))
        self.replay.run(self.read_event, self.read_move)
        for seat, start in enumerate(transcript.stacks):
            self.pay("uncalled", seat, start - outcome.put_in[seat] - self.betting.stacks[seat])
        self.paid_out += outcome.rake
        for seat, won in enumerate(outcome.won):
            self.pay("collect", seat, max(won, 0))
        for kind in ("cash_out", "side_bet", "insurance"):
            for seat, units in enumerate(self.ended.payments.get(kind, ())):
                self.pay(kind, seat, units)
        return with_street_equities(self.frames)

    def hand_of(self, seat: int) -> Held:
        hand = self.replay.hands[seat]
        is_known = self.hindsight or seat == self.ended.transcript.hero
        return hand if is_known else only(hand, self.face_up[seat])

    def pay(self, kind: str, seat: int, units: int) -> None:
        """A cash-out comes from the house, and insurance touches neither the pot nor a stack."""
        if units:
            self.paid[seat] += 0 if kind == "insurance" else units
            self.paid_out += units if kind in ("uncalled", "collect") else 0
            kind += "_cost" if units < 0 else ""
            self.add_frame(Event(kind, seat, self.flow.names[seat], self.flow.amount(abs(units))))

    def read_move(self, move: Action) -> None:
        self.turn = next(self.turn_numbers) if is_choice(self.flow, move) else None
        self.price_call(move)

    def price_call(self, move: Action) -> None:
        """Price a call, or the call that is part of a raise over an all-in."""
        (kind, seat, units), betting = move, self.betting
        highest = max(betting.bets)
        all_in = [at for at in betting.live if betting.stacks[at] <= 0]
        if kind == "raise" and any(betting.bets[at] == highest for at in all_in):
            units = highest - betting.bets[seat]
        elif kind != "call":
            return
        if not units:
            return
        turn = self.flow.turn_of(seat)._replace(call=self.flow.amount(units))
        needed = equity_needed(view_at_turn(self.flow, seat), turn) / (1 - self.rake_share)
        total = betting.bets[seat] + units
        seats = [at for at in betting.live if at in (seat, *all_in) or betting.bets[at] >= total]
        equity, exact = None, True
        if not any(None in self.hand_of(at) for at in seats):
            found, _, exact, _ = self.odds_among(seats)
            equity = found[seat].equity if found else None
        others_may_call = len(seats) < len(betting.live)
        self.call = CallOdds(turn.call, needed, equity, exact, self.rake_share > 0, others_may_call)

    def read_event(self, event: Event) -> None:
        if event.street:
            self.street = self.flow.rules.street_index(event.street)
            self.run = max(event.run - 1, 0)
        if event.kind in ("up_cards", "show") and event.seat is not None:
            self.face_up[event.seat].update(event.cards)
        if event.kind == "show":  # Sites show a hand again for each board and each half of the pot.
            if not event.cards or (show := (event.seat, frozenset(event.cards))) in self.shows:
                return
            self.shows.add(show)
        if event.kind != "reshuffle":  # No record says when its site reshuffled.
            self.add_frame(event)
            self.call = self.turn = None

    def add_frame(self, event: Event) -> None:
        betting, seats = self.betting, range(len(self.replay.hands))
        hands = tuple(map(self.hand_of, seats))
        found, _, exact, has_side_pots = self.odds_among(betting.live)
        shown = {seat: odds for seat, odds in found.items() if None not in hands[seat]}
        held = map(add, betting.stacks, self.paid)
        stacks = [None if units > UNKNOWN_STACK // 2 else self.flow.amount(units) for units in held]
        self.frames.append(
            Frame(
                event=event,
                street=event.street or self.flow.rules.streets[self.flow.street].name,
                pot=self.flow.amount(max(betting.pot() - self.paid_out, 0)),
                stacks=tuple(stacks),
                bets=self.flow.amounts(betting.bets),
                folded=tuple([seat not in betting.live for seat in seats]),
                hands=hands,
                shown=tuple(map(only, hands, self.face_up)),
                boards=tuple(self.replay.boards),
                equities=tuple([shown[seat].equity if seat in shown else None for seat in seats]),
                left_out=tuple([seat for seat in betting.live if found and seat not in found]),
                exact=exact,
                equity_error=max([odds.std_error for odds in shown.values()], default=0.0),
                has_side_pots=has_side_pots,
                call=self.call,
                turn=self.turn,
            )
        )

    def odds_among(self, seats: Iterable[int]) -> Equities:
        """Return the equities if these seats call and all others fold, where there are any."""
        flow, dealer, betting = self.flow, self.flow.dealer, self.betting
        hands = {seat: self.hand_of(seat) for seat in seats}
        is_contest = len(hands) > 1 and any(hand and None not in hand for hand in hands.values())
        is_choosing = flow.to_discard or flow.rules.has_discards_after(flow.street)
        if is_choosing or not (is_contest and self.is_possible):
            return NO_EQUITIES
        gone = earlier_runs(dealer.boards, self.run)
        if flow.rules.draws and (hero := self.ended.transcript.hero) in hands:
            gone += known(dealer.discarded[hero])
        put_in = list(map(add, betting.put_in, betting.bets))
        chips = Chips(put_in, betting.stacks, betting.dead_money, self.rake_share)
        board, events, now = dealer.boards[self.run], self.ended.flow.events, len(flow.events)
        events = events if self.hindsight else events[:now]
        try:
            return equities_at(flow.rules, self.street, hands, board, gone, chips, events, now)
        except PokerError:  # The record's cards make no hand of this game.
            return NO_EQUITIES


def only(hand: Held, cards: set[Card | None]) -> Held:
    return tuple([card if card in cards else None for card in hand])


def with_street_equities(frames: list[Frame]) -> tuple[Frame, ...]:
    """Mark the frame at which each street's cards are all dealt, and the last move of an all-in.

    The all-in takes the place of its street's first frame, unless a known hand folds in between.
    """
    all_in = end_of_all_in([frame.event for frame in frames]) - 1
    starts: dict[tuple[str, tuple[Cards, ...]], int] = {}
    for at, (frame, following) in enumerate(zip_longest(frames, frames[1:])):
        if count_equities(frame) and not (following and following.event.kind == "up_cards"):
            starts.setdefault((frame.street, frame.boards), at)
    marked = set(starts.values())
    if all_in >= 0 and count_equities(last := frames[all_in]):
        start = starts[last.street, last.boards]
        if count_equities(frames[start]) == count_equities(last):
            marked.remove(start)
        marked.add(all_in)
    return tuple([replace(f, gives_street_equity=at in marked) for at, f in enumerate(frames)])


def count_equities(frame: Frame) -> int:
    return sum([equity is not None for equity in frame.equities])
