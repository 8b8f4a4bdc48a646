"""A hand step by step: the table after each event, with the equities and the pot odds."""

from dataclasses import dataclass
from typing import Any

from poker_domain.base.errors import PokerError
from poker_domain.base.money import Amount, Unit
from poker_domain.base.plain_text import printable
from poker_domain.base.record import Record
from poker_domain.base.sentences import say, write_percent
from poker_domain.histories.all_in import folded_up_cards
from poker_domain.histories.audit import Outcome
from poker_domain.histories.deal_order import cards_dealt_by
from poker_domain.histories.replay import Replay
from poker_domain.histories.transcript import UNKNOWN_STACK
from poker_domain.odds.equity import equity
from poker_domain.play.dealer import Held, known, write_held
from poker_domain.play.events import Event
from poker_domain.rules.cards import Cards

# A story asks for odds once for each street and each fold. Slower ones are sampled.
SECONDS = 0.03
Equities = tuple[float | None, ...]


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
    equities: Equities  # For each live hand that is known. Unknown cards count as random ones.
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

    @property
    def all_known(self) -> bool:
        """Is every live hand known? If not, the equities are against random cards."""
        return all(
            out or None not in hand for hand, out in zip(self.hands, self.folded, strict=True)
        )

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"all_known": self.all_known}


class Story(Replay):
    """Replays a hand a second time, knowing how it ends, and keeps a frame for each event."""

    def __init__(self, ended: Replay, outcome: Outcome) -> None:
        super().__init__(ended.transcript)
        self.ended, self.outcome = ended, outcome
        self.amount = Unit(self.transcript.places).amount
        self.frames: list[Frame] = []
        self.odds: dict[object, tuple[Equities, bool, float]] = {}
        self.run_shown = 0  # The board that was dealt to last.
        self.is_dealt = False
        self.paid_out = 0
        self.draws_left = [0] * len(self.hands)
        self.first_hands = [hand.copy() for hand in self.hands]
        for kind, seat, cards in self.transcript.actions:
            if kind == "discard" and cards:
                self.draws_left[seat] += 1
            elif kind == "deal" and not self.draws_left[seat] and not self.rules.is_stud:
                self.first_hands[seat][-len(cards) :] = cards

    def tell_all(self) -> tuple[Frame, ...]:
        self.run()
        stacks, outcome = self.betting.stacks, self.outcome
        for seat, (start, bet) in enumerate(
            zip(self.transcript.stacks, outcome.put_in, strict=True)
        ):
            if back := start - bet - stacks[seat]:
                self.pay("uncalled", seat, back)
        self.paid_out += outcome.rake
        for seat, won in enumerate(outcome.won):
            if won > 0:
                self.pay("collect", seat, won)
        for kind in ("cash_out", "insurance"):
            for seat, amount in enumerate(self.payments.get(kind, ())):
                if amount:
                    stacks[seat] += amount if kind == "cash_out" else 0
                    self.tell(kind if amount > 0 else f"{kind}_cost", seat, abs(amount))
        return tuple(self.frames)

    def pay(self, kind: str, seat: int, amount: int) -> None:
        self.betting.stacks[seat] += amount
        self.paid_out += amount
        self.tell(kind, seat, amount)

    def post_forced_bets(self) -> None:
        if house_money := self.transcript.house_money:
            self.add_frame(Event("house_money", amount=self.amount(house_money)))
        super().post_forced_bets()

    def tell(self, kind: str, seat: int, amount: int = 0, cards: Held = ()) -> None:
        street, betting = self.rules.streets[self.street], self.betting
        if kind == "street":
            self.is_dealt = True
            self.add_frame(self.street_event(seat, known(cards)))
            return
        if kind == "deal":
            if not street.up or not cards[-1]:
                return
            kind, cards = "up_cards", cards[-1:]
        is_discard = kind in ("draw", "discard")
        self.draws_left[seat] -= is_discard
        name = self.transcript.names[seat]
        event = Event(
            kind,
            seat,
            name and printable(name),
            self.amount(amount),
            self.amount(betting.bets[seat]),
            all_in=amount > 0 and not betting.stacks[seat] and not kind.endswith("_cost"),
            cards=() if is_discard else known(cards),
            face_down=len(cards) * is_discard,
        )
        if kind != "show" or (event.cards and not self.was_told(event)):
            self.add_frame(event, self.pot_odds(seat, amount) if kind == "call" else None)

    def was_told(self, show: Event) -> bool:
        """Sites show a hand again for each board and each half of the pot."""
        told = (frame.event for frame in self.frames if frame.event.kind == "show")
        return any(old.seat == show.seat and set(old.cards) == set(show.cards) for old in told)

    def street_event(self, run: int, cards: Cards) -> Event:
        self.run_shown = run
        street = self.rules.streets[self.street]
        if run:
            size = len(self.boards[run])
            sizes = (cards_dealt_by(self.rules, at)[1] for at in range(len(self.rules.streets)))
            street = next(s for s, n in zip(self.rules.streets, sizes, strict=True) if n >= size)
        is_rerun = len(self.ended.boards) > 1 and bool(cards) and self.boards_differ(run)
        kind = "common_card" if self.rules.is_stud and cards else "street"
        down = 0 if cards else street.down
        return Event(
            kind, cards=cards, face_down=down, street=street.name, run=(run + 1) * is_rerun
        )

    def boards_differ(self, run: int) -> bool:
        return len({board[: len(self.boards[run])] for board in self.ended.boards}) > 1

    def pot_odds(self, seat: int, call: int) -> float:
        """A short call wins only as much of each bet as it matches."""
        betting = self.betting
        totals = [early + now for early, now in zip(betting.put_in, betting.bets, strict=True)]
        return call / (betting.dead_money + sum([min(bet, totals[seat]) for bet in totals]))

    def known_hand(self, seat: int) -> Held:
        """Return a seat's cards at this moment, with those that the record names only later."""
        hand = self.hands[seat]
        if not self.draws_left[seat]:
            return tuple(self.ended.hands[seat][: len(hand)])
        return tuple(hand if any(hand) or self.street else self.first_hands[seat])

    def add_frame(self, event: Event, pot_odds: float | None = None) -> None:
        betting, seats = self.betting, range(len(self.hands))
        hands = tuple([self.known_hand(seat) if self.is_dealt else () for seat in seats])
        equities, exact, error = self.equities(hands) if self.is_dealt else self.no_equities()
        stacks = [
            None if left > UNKNOWN_STACK // 2 else self.amount(left) for left in betting.stacks
        ]
        self.frames.append(
            Frame(
                event=event,
                street=event.street or self.rules.streets[self.street].name,
                pot=self.amount(max(betting.pot() - self.paid_out, 0)),
                stacks=tuple(stacks),
                bets=tuple(map(self.amount, betting.bets)),
                folded=tuple([seat not in betting.live for seat in seats]),
                hands=hands,
                boards=tuple(self.boards),
                equities=equities,
                exact=exact,
                equity_error=error,
                pot_odds=pot_odds,
            )
        )

    def no_equities(self) -> tuple[Equities, bool, float]:
        return (None,) * len(self.hands), True, 0.0

    def equities(self, hands: tuple[Held, ...]) -> tuple[Equities, bool, float]:
        live = {seat: hands[seat] for seat in self.betting.live}
        choices_to_come = any(s.draw or s.discard for s in self.rules.streets[self.street + 1 :])
        is_drawing = self.rules.streets[self.street].draw and not self.drawn >= live.keys()
        if choices_to_come or is_drawing or all(None in hand for hand in live.values()):
            return self.no_equities()
        board = self.boards[self.run_shown]
        key = tuple(live.items()), board
        if key not in self.odds:
            self.odds[key] = self.compute_equities(live, board)
        return self.odds[key]

    def compute_equities(self, live: dict[int, Held], board: Cards) -> tuple[Equities, bool, float]:
        earlier = [card for run in self.boards[: self.run_shown] for card in run]
        dead = {*folded_up_cards(self, self.street), *earlier}.difference(board)
        try:
            odds = equity(
                list(map(write_held, live.values())), board, sorted(dead), self.rules,
                seed=0, threads=1, max_seconds=SECONDS,
            )  # fmt: skip
        except PokerError:  # One hand is left, there are too many, or the cards are at fault.
            return self.no_equities()
        found = dict(zip(live, odds.players, strict=True))
        shown = {seat: found[seat] for seat, hand in live.items() if None not in hand}
        equities = [shown[at].equity if at in shown else None for at in range(len(self.hands))]
        return tuple(equities), odds.exact, max(player.std_error for player in shown.values())
