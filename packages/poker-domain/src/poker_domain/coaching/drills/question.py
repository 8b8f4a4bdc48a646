"""What a drill asks: all that the player would know at a choice, and the moves on offer."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from poker_domain.base.errors import MoveError, quote
from poker_domain.base.money import Amount, Unit, write_amount
from poker_domain.base.record import Record
from poker_domain.base.sentences import name_of, say, whole_percent
from poker_domain.betting.moves import BETS, kind_of, read_move
from poker_domain.betting.sizes import BetSize
from poker_domain.betting.stakes import Stakes
from poker_domain.coaching.remarks import Remark
from poker_domain.odds.icm import Number
from poker_domain.play.events import Event, Events
from poker_domain.rules.cards import Cards, write_cards

STRADDLE = "Straddle"  # Like "UTG", this position has one name in every language.


@dataclass(frozen=True)
class DrillSeat(Record):
    name: str | None
    position: str  # Such as "big-blind" or "UTG+1", and at a solved spot "first" or "last".
    stack: Amount
    bet: Amount  # On this street.
    folded: bool = False

    def explain_position(self, lang: str = "en") -> str:
        return name_of(lang, "position", self.position)


@dataclass(frozen=True)
class DrillMove(Record):
    move: str  # As the solver writes it, and as `Drill.answer` reads it.
    amount: Amount = 0  # Of a call, or else what is bet or raised to.
    all_in: bool = False  # It leaves the player, or whoever may answer it, with no chips.
    share: float | None = None  # Of the pot, for a bet.

    @property
    def kind(self) -> str:
        return kind_of(self.move)

    def explain(self, lang: str = "en") -> str:
        """Name it in words that `Drill.answer` reads too."""
        kind = "all_in" if self.all_in and self.kind in BETS else self.kind
        return say(lang, f"drill.move.{kind}", amount=write_amount(lang, self.amount))

    def explain_size(self, lang: str = "en") -> str:
        """Give an all-in's amount, or a bet's share of the pot. It is empty for other moves."""
        if self.all_in and self.kind in BETS:
            return write_amount(lang, self.amount)
        if self.share is None:
            return ""
        return say(lang, "drill.of_the_pot", share=whole_percent(lang, self.share))


@dataclass(frozen=True)
class Setting(Record):
    """What is played, and for what."""

    kind: str  # "spot", "chart" or "mistake".
    big_blind: Amount
    stakes: Stakes | None = None  # A solved spot has none.
    prizes: tuple[Number, ...] = ()

    def explain(self, lang: str = "en") -> str:
        stakes = self.stakes and self.stakes.explain_amounts(lang)
        amount = write_amount(lang, self.big_blind)
        setting = say(lang, f"drill.setting.{self.kind}", stakes=stakes, amount=amount)
        prizes = "/".join([write_amount(lang, prize) for prize in self.prizes])
        return say(lang, "drill.for_prizes", setting=setting, prizes=prizes) if prizes else setting


@dataclass(frozen=True)
class DrillQuestion(Record):
    """It holds no hidden card, and nothing of what the moves are worth."""

    seat: int  # The player's.
    cards: Cards
    board: Cards
    pot: Amount  # With this street's bets.
    seats: tuple[DrillSeat, ...]
    events: Events  # The moves and the streets so far.
    moves: tuple[DrillMove, ...]
    setting: Setting
    ranges: tuple[Remark, ...] = ()  # What the players are known, or taken, to start with.

    def player_name(self, seat: int, lang: str = "en") -> str:
        if seat == self.seat:
            return say(lang, "drill.you")
        unnamed = self.seats[seat].explain_position(lang)
        return self.seats[seat].name or (unnamed if self.seats[2:] else say(lang, "drill.opponent"))

    def seats_shown(self) -> dict[int, DrillSeat]:
        """Give the seats in the order of play. After the flop, the folded ones are left out."""
        seats = list(enumerate(self.seats))
        if self.board:
            return {at: seat for at, seat in seats if not seat.folded}
        blinds = [at for at, seat in seats if seat.position in ("big-blind", STRADDLE)]
        first = max(blinds, default=-1) + 1
        return dict(seats[first:] + seats[:first])

    def story(self, lang: str = "en") -> list[str]:
        """Tell the hand so far, with a line for each street."""
        streets: list[list[Event]] = [[]]
        for event in self.events:
            if event.kind == "street":
                streets.append([])
            streets[-1].append(event)
        lines = [self.tell(street, lang) for street in streets if street]
        return lines or [say(lang, "drill.nobody_is_in")]

    def tell(self, events: Iterable[Event], lang: str = "en") -> str:
        """Put events in sentences, which call the player "you"."""
        return " ".join([f"{self._sentence(event, lang)}." for event in events])

    def _sentence(self, event: Event, lang: str) -> str:
        if event.seat is None:
            return event.explain(lang)
        if event.seat != self.seat:
            return event._replace(name=self.player_name(event.seat, lang)).explain(lang)
        amount = write_amount(lang, event.total if event.kind in BETS else event.amount)
        sentence = say(lang, f"drill.you.{event.kind}", amount=amount)
        return say(lang, "drill.you.all_in", sentence=sentence) if event.all_in else sentence

    def explain_choices(self, lang: str = "en") -> str:
        return ", ".join([move.explain(lang).lower() for move in self.moves])

    def explain(self, lang: str = "en") -> str:
        """Give the stakes, the stacks, the hand so far, the player's cards and their choices."""
        lines = [self.setting.explain(lang), *[each.explain(lang) for each in self.ranges]]
        lines += [
            say(
                lang,
                "drill.seat",
                name=self.player_name(at, lang),
                stack=write_amount(lang, seat.stack),
            )
            for at, seat in self.seats_shown().items()
            if not seat.folded
        ]
        lines += self.story(lang)
        facts = {"cards": write_cards(self.cards), "pot": write_amount(lang, self.pot)}
        position, moves = self.seats[self.seat].explain_position(lang), self.explain_choices(lang)
        return "\n".join([*lines, say(lang, "drill.ask", **facts, position=position, moves=moves)])

    def read(self, text: str) -> str:
        """Return the move on offer that the words name, in any language. Raises `MoveError`."""
        unit = Unit.of([self.pot])
        try:
            kind, amount, _ = read_move(text, unit.places)
        except MoveError:
            kind, amount = "", None
        if isinstance(amount, BetSize):
            amount = self._total_for(amount, unit)
        named = [
            each.move
            for each in self.moves
            if kind in names_of(each) and amount in (None, each.amount)
        ]
        if len(named) != 1:
            cause = "drill.which_size" if named else "drill.not_on_offer"
            raise MoveError(cause, argument="move", given=quote(text), moves=Choices(self))
        return named[0]

    def _total_for(self, size: BetSize, unit: Unit) -> Amount:
        own = self.seats[self.seat]
        faced, bet = unit.units(max([seat.bet for seat in self.seats])), unit.units(own.bet)
        all_in = [
            unit.units(each.amount) for each in self.moves if each.all_in and each.kind in BETS
        ]
        most = all_in[0] if all_in else bet + unit.units(own.stack)
        pot, least = unit.units(self.pot), min(faced + 1, most)
        return unit.amount(
            size.raise_to(pot=pot, faced=faced, call=faced - bet, least=least, most=most)
        )


def names_of(move: DrillMove) -> list[str]:
    """List the kinds of `read_move` that stand for a move. With nothing to pay, a call checks."""
    kinds = {"bet": ["raise"], "check": ["check", "call"]}.get(move.kind, [move.kind])
    return [*kinds, "all in"] if move.all_in else kinds


class Choices(NamedTuple):
    """The moves on offer in an error, which are written once the language is known."""

    question: DrillQuestion

    def explain(self, lang: str) -> str:
        return self.question.explain_choices(lang)
