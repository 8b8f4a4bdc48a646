"""A hand's forced bets and actions in PHH, in the order in which PokerKit expects them."""

from collections.abc import Iterable

from poker_domain.betting.forced_bets import BLINDS_IN_POSITION, DEAD
from poker_domain.histories.audit import Outcome
from poker_domain.histories.replay import Replay
from poker_domain.histories.transcript import Action
from poker_domain.play.dealer import Held, write_held
from poker_domain.play.events import STREET_KINDS, Event
from poker_domain.rules.cards import Card


def joined(cards: Iterable[Card | None]) -> str:
    return write_held(cards).replace(" ", "")


class ActionWriter:
    """Plays a hand a second time, knowing how it ends. Its lists are by seat, in smallest units."""

    def __init__(self, ended: Replay, outcome: Outcome) -> None:
        self.ended, self.won = ended, outcome.won
        self.replay = Replay(ended.transcript)
        self.flow, self.betting = self.replay.flow, self.replay.betting
        self.written: list[str] = []
        self.antes, self.blinds = [0] * len(self.won), [0] * len(self.won)
        self.bring_in = self.flow.unit.units(self.flow.stakes.bring_in)
        self.cards_written = [0] * len(self.won)
        self.still_in = list(range(len(self.won)))
        self.has_shown = False

    def write(self) -> list[str]:
        self.replay.run(self.read_event, self.write_move)
        self.write_deals()
        if len(self.still_in) > 1 and (self.ended.shown or self.ended.mucked):
            shown = {seat: self.shown(seat, self.ended.hands[seat]) for seat in self.still_in}
            self.written += [line for line in shown.values() if line and line not in self.written]
            self.written += [f"p{seat + 1} sm" for seat, line in shown.items() if not line]
        return self.written

    def read_event(self, event: Event) -> None:
        kind, seat = event.kind, event.seat
        if kind in STREET_KINDS and event.run <= 1:
            self.write_street(event)
        elif seat is None:
            return
        elif kind == "ante" or kind in DEAD:
            self.antes[seat] += self.flow.unit.units(event.amount)
        elif kind in BLINDS_IN_POSITION:
            self.blinds[seat] = self.betting.bets[seat]
        elif kind == "late_blind":
            self.blinds[seat] = -self.betting.bets[seat]
        elif kind in ("draw", "stand_pat"):
            discarded = self.flow.dealer.discarded[seat]
            cards = discarded[len(discarded) - event.face_down :]
            self.written.append(f"p{seat + 1} sd {joined(cards)}".rstrip())

    def write_street(self, event: Event) -> None:
        """When the betting is over, PHH shows the hands before it deals on."""
        betting, is_draw = self.betting, self.flow.rules.streets[self.flow.street].draw
        is_over = self.flow.street and len(betting.live) > 1 and not betting.can_go_on()
        if is_over and not is_draw and not self.has_shown:
            self.has_shown = True
            for seat in betting.live:
                line = self.shown(seat, self.replay.hands[seat][: self.cards_written[seat]])
                self.written += [line] if line else []
        self.write_deals()
        if event.cards:
            self.written.append(f"d db {joined(event.cards)}")

    def write_deals(self) -> None:
        for seat, dealt in enumerate(self.flow.dealer.dealt):
            if cards := dealt[self.cards_written[seat] :]:
                self.written.append(f"d dh p{seat + 1} {joined(cards)}")
                self.cards_written[seat] = len(dealt)

    def write_move(self, move: Action) -> None:
        kind, seat, amount = move
        betting, player = self.betting, f"p{seat + 1}"
        if not self.flow.to_discard:
            self.write_deals()
        if kind == "fold":
            if seat in betting.to_act:  # In PHH, a seat that has no turn can only muck at the end.
                self.still_in.remove(seat)
                self.written.append(f"{player} f")
        elif kind == "bring_in":
            self.written.append(f"{player} pb")
        elif kind == "raise" and betting.could_be_called(seat):
            self.posts_short_blind(seat, min(betting.highest, amount))
            self.written.append(f"{player} cbr {self.flow.amount(amount)}")
        elif kind == "raise":  # A site lets a seat raise when nobody can call. PHH does not.
            self.write_call(seat, max(betting.bets))
        elif kind != "discard":
            self.write_call(seat, betting.bets[seat] + amount)

    def write_call(self, seat: int, total: int) -> None:
        betting, player = self.betting, f"p{seat + 1}"
        added = total - betting.bets[seat]
        if self.posts_short_blind(seat, total):
            self.written += [f"{player} cc"] if added < betting.stacks[seat] else []
        elif total <= max(betting.bets):
            self.written += [f"{player} cc"] if added or seat in betting.to_act else []
        elif any(betting.bets):  # The bring-in was short.
            self.written.append(f"{player} cbr {self.flow.amount(total)}")
        else:  # The seat that owed the bring-in was all in, and PHH passes it to the next.
            self.bring_in = max(total, self.bring_in)
            self.written.append(f"{player} pb")

    def posts_short_blind(self, seat: int, total: int) -> bool:
        """PHH cannot say that a short blind is owed in full, so whoever first pays it posts it."""
        if self.flow.street or self.flow.rules.is_stud or total <= max(self.betting.bets):
            return False
        self.blinds[seat] = -total
        return True

    def shown(self, seat: int, cards: Held) -> str | None:
        """Return the action that shows a hand, or None if the hand is given up."""
        gave_up = seat not in self.ended.betting.live or seat in self.ended.mucked
        if gave_up or (None in cards and not self.won[seat]):
            return None
        # Cards of no known order go last, where a reader will not take them for the first dealt.
        unordered = self.ended.named.unordered[seat]
        return f"p{seat + 1} sm {joined(sorted(cards, key=lambda card: card in unordered))}"
