"""A hand step by step: the table after each event, with the equities and the pot odds."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from poker_domain.base.errors import PokerError
from poker_domain.base.money import Amount
from poker_domain.base.record import Record
from poker_domain.base.sentences import listed, say, write_percent
from poker_domain.histories.audit import Outcome, has_bad_cards
from poker_domain.histories.replay import Replay
from poker_domain.histories.transcript import UNKNOWN_STACK, Action
from poker_domain.histories.turns import view_at_turn
from poker_domain.play.dealer import Held, known, most_players
from poker_domain.play.estimates.call_price import equity_needed
from poker_domain.play.estimates.contest import Equities, earlier_runs, equities_at
from poker_domain.play.events import Event
from poker_domain.rules.cards import Cards


@dataclass(frozen=True)
class Frame(Record):
    """The table just after one event. Its tuples are by seat."""

    event: Event
    street: str
    pot: Amount  # With this round's bets.
    stacks: tuple[Amount | None, ...]  # None where the record gives no stack.
    bets: tuple[Amount, ...]
    folded: tuple[bool, ...]
    hands: tuple[Held, ...]  # With all that the record tells of them, also later on.
    boards: tuple[Cards, ...]
    equities: tuple[float | None, ...]  # For each live hand that is known.
    left_out: tuple[int, ...]  # The live seats that those do not count, as they give up unseen.
    exact: bool  # Whether the equities were counted, and not sampled.
    equity_error: float  # The largest standard error among them.
    pot_odds: float | None  # After a call: its share of the pot that it can win.

    def explain(self, lang: str = "en") -> str:
        """Tell the event. A call comes with the equity that it needed, and any that it had."""
        sentence = self.event.explain(lang)
        if self.pot_odds is None or self.event.seat is None:
            return sentence
        needed = write_percent(lang, self.pot_odds)
        if (had := self.equities[self.event.seat]) is None or not self.all_known:
            return say(lang, "story.pot_odds", sentence=sentence, needed=needed)
        has = write_percent(lang, had, exact=self.exact)
        return say(lang, "story.pot_odds_and_equity", sentence=sentence, needed=needed, has=has)

    def explain_equity(self, names: Sequence[str], lang: str = "en") -> str:
        """Give the equities and say whose cards they count. It is empty if there are none."""
        shares = [
            f"{name} {write_percent(lang, equity, exact=self.exact)}"
            for name, equity in zip(names, self.equities, strict=True)
            if equity is not None
        ]
        if not shares:
            return ""
        line = say(lang, "story.equity", shares=", ".join(shares))
        if not self.exact:
            error = write_percent(lang, self.equity_error, exact=False)
            line = say(lang, "story.estimated", sentence=line, error=error)
        unknown = [at for at, hand in enumerate(self.hands) if None in hand and not self.folded[at]]
        random = [seat for seat in unknown if seat not in self.left_out]
        for phrase, seats in ("story.random_cards", random), ("story.left_out", self.left_out):
            if seats:
                players = listed(lang, [names[seat] for seat in seats])
                line = say(lang, phrase, sentence=line, names=players)
        return line

    @property
    def all_known(self) -> bool:
        """Is every live hand known? One that is not is left out, or counts as random cards."""
        return all(
            out or None not in hand for hand, out in zip(self.hands, self.folded, strict=True)
        )

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"all_known": self.all_known}


class Story:
    """Plays a hand a second time, knowing how it ends, and keeps a frame for each event."""

    def __init__(self, ended: Replay, outcome: Outcome) -> None:
        self.ended, self.outcome = ended, outcome
        self.replay = Replay(ended.transcript)
        self.flow, self.betting = self.replay.flow, self.replay.betting
        self.frames: list[Frame] = []
        self.street, self.run = 0, 0  # The street and the board that were dealt last.
        self.shows: set[tuple[int | None, frozenset[object]]] = set()
        self.pot_odds: float | None = None  # Of the call that is being made.
        self.paid_out = 0
        fits_the_deck = len(ended.hands) <= most_players(ended.rules)
        self.is_possible = fits_the_deck and not has_bad_cards(ended)

    def all_frames(self) -> tuple[Frame, ...]:
        transcript, outcome = self.ended.transcript, self.outcome
        if transcript.house_money and not transcript.cancelled:
            self.add_frame(Event("house_money", amount=self.flow.amount(transcript.house_money)))
        self.replay.run(self.read_event, self.price_call)
        for seat, start in enumerate(transcript.stacks):
            self.pay("uncalled", seat, start - outcome.put_in[seat] - self.betting.stacks[seat])
        self.paid_out += outcome.rake
        for seat, won in enumerate(outcome.won):
            self.pay("collect", seat, max(won, 0))
        for kind in ("cash_out", "insurance"):
            for seat, units in enumerate(self.ended.payments.get(kind, ())):
                self.pay(kind, seat, units)
        return tuple(self.frames)

    def pay(self, kind: str, seat: int, units: int) -> None:
        """A cash-out comes from the house, and insurance touches neither the pot nor a stack."""
        if units:
            self.betting.stacks[seat] += 0 if kind == "insurance" else units
            self.paid_out += units if kind in ("uncalled", "collect") else 0
            kind += "_cost" if units < 0 else ""
            self.add_frame(Event(kind, seat, self.flow.names[seat], self.flow.amount(abs(units))))

    def price_call(self, move: Action) -> None:
        kind, seat, units = move
        if kind == "call":
            turn = self.flow.turn_of(seat)._replace(call=self.flow.amount(units))
            self.pot_odds = equity_needed(view_at_turn(self.flow, seat), turn)

    def read_event(self, event: Event) -> None:
        if event.street:
            self.street = self.flow.rules.street_index(event.street)
            self.run = max(event.run - 1, 0)
        if event.kind == "show":  # Sites show a hand again for each board and each half of the pot.
            if not event.cards or (show := (event.seat, frozenset(event.cards))) in self.shows:
                return
            self.shows.add(show)
        if event.kind != "reshuffle":  # No record says when its site reshuffled.
            self.add_frame(event)
        self.pot_odds = None

    def add_frame(self, event: Event) -> None:
        betting, hands = self.betting, tuple(self.replay.hands)
        seats = range(len(hands))
        found, _, exact = self.odds_now() or Equities({}, [], True)
        shown = {seat: odds for seat, odds in found.items() if None not in hands[seat]}
        stacks = [None if n > UNKNOWN_STACK // 2 else self.flow.amount(n) for n in betting.stacks]
        self.frames.append(
            Frame(
                event=event,
                street=event.street or self.flow.rules.streets[self.flow.street].name,
                pot=self.flow.amount(max(betting.pot() - self.paid_out, 0)),
                stacks=tuple(stacks),
                bets=self.flow.amounts(betting.bets),
                folded=tuple([seat not in betting.live for seat in seats]),
                hands=hands,
                boards=tuple(self.replay.boards),
                equities=tuple([shown[seat].equity if seat in shown else None for seat in seats]),
                left_out=tuple([seat for seat in betting.live if found and seat not in found]),
                exact=exact,
                equity_error=max([odds.std_error for odds in shown.values()], default=0.0),
                pot_odds=self.pot_odds,
            )
        )

    def odds_now(self) -> Equities | None:
        flow, dealer = self.flow, self.flow.dealer
        hands = {seat: dealer.hands[seat] for seat in self.betting.live}
        is_contest = len(hands) > 1 and any(hand and None not in hand for hand in hands.values())
        is_choosing = flow.to_discard or flow.rules.has_discards_after(flow.street)
        if is_choosing or not (is_contest and self.is_possible):
            return None
        gone = earlier_runs(dealer.boards, self.run)
        if (hero := self.ended.transcript.hero) is not None:
            gone += known(dealer.discarded[hero] if hero in hands else dealer.dealt[hero])
        board, events, now = dealer.boards[self.run], self.ended.flow.events, len(flow.events)
        try:
            return equities_at(flow.rules, self.street, hands, board, gone, events, now)
        except PokerError:  # The record's cards make no hand of this game.
            return None
