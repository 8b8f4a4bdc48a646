"""What happens in a hand, and whose turn it is. Both are public: they hold no hidden card.

They are plain tuples, because a game makes them at every move. Sentences are built on request.
"""

from typing import Any, NamedTuple

from poker_domain.base.checks import Names
from poker_domain.base.money import Amount, write_amount
from poker_domain.base.names import number_namesakes
from poker_domain.base.record import jsonable
from poker_domain.base.sentences import name_of, player, say
from poker_domain.rules.cards import Cards, write_cards
from poker_domain.rules.variants import Variant
from poker_domain.showdown.pots import Seat
from poker_domain.showdown.settle import settle
from poker_domain.showdown.settlement import Settlement

STREET_KINDS = ("street", "common_card")  # The events with which a street begins.
BETTING_TURNS = ("bet", "raise", "bring_in")


class Ending(NamedTuple):
    """The public facts at the end of a hand, from which its `Settlement` is made on request."""

    hands: tuple[Cards | None, ...]  # Empty if it was not shown, and None if it was folded.
    bets: tuple[Amount, ...]
    dead_money: Amount
    boards: tuple[Cards, ...]
    variant: str | Variant
    names: Names

    def settlement(self) -> Settlement:
        seats, names = list(map(Seat, self.hands, self.bets)), number_namesakes(self.names)
        return settle(seats, "", self.variant, self.dead_money, names, boards=self.boards)


class Event(NamedTuple):
    """One thing that happened. The manual lists the kinds."""

    kind: str
    seat: int | None = None
    name: str | None = None
    amount: Amount = 0  # The chips that moved.
    total: Amount = 0  # The seat's bet in this round, after them.
    all_in: bool = False
    cards: Cards = ()  # Those that were turned face up.
    face_down: int = 0  # How many cards were dealt, drawn or discarded unseen.
    street: str | None = None
    run: int = 0  # Which board is dealt, from 1, when there are several.
    ending: Ending | None = None

    def explain(self, lang: str = "en") -> str:
        """Tell it in a sentence. The result has a line for each pot."""
        if self.ending:
            return self.ending.settlement().explain(lang)
        phrase = f"event.{self.kind}"
        if self.kind == "street":
            phrase += "_board" if self.cards else "_down" if self.face_down else ""
        sentence = say(
            lang,
            phrase,
            name=None if self.seat is None else player(lang, self.seat, self.name),
            amount=write_amount(lang, self.amount),
            total=write_amount(lang, self.total),
            cards=write_cards(self.cards),
            count=count_cards(lang, self.face_down),
            street=self.street and name_of(lang, "street", self.street),
        )
        if self.run:
            return say(lang, "event.on_run", number=self.run, sentence=sentence)
        return say(lang, "event.all_in", sentence=sentence) if self.all_in else sentence

    def to_dict(self) -> dict[str, Any]:
        fields: dict[str, Any] = dict(zip(self._fields[:-1], self, strict=False))
        for name in ("amount", "total", "cards"):  # The others are plain JSON already.
            fields[name] = jsonable(fields[name])
        fields["result"] = self.ending and self.ending.settlement().to_dict()
        return fields


Events = tuple[Event, ...]


class Turn(NamedTuple):
    """Who is to move, and exactly what they may do. Whoever may call may also fold."""

    seat: int
    call: Amount  # The chips to add: 0 is a check.
    min_raise_to: Amount | None  # None, like the next, if the seat may not bet or raise.
    max_raise_to: Amount | None
    # "bet" if nobody has bet yet, "raise" if someone has, "bring_in", "draw", "discard" or "show".
    kind: str
    name: str | None = None
    discards: int = 0  # The most cards that a draw may change, or how many must be discarded.
    call_is_all_in: bool = False  # Whether `call` is all that the seat has left.

    @property
    def is_betting(self) -> bool:
        return self.kind in BETTING_TURNS

    def explain(self, lang: str = "en") -> str:
        """Say who is to move, and list their choices."""
        name = player(lang, self.seat, self.name)
        return say(lang, "turn", name=name, choices=self.explain_choices(lang))

    def explain_choices(self, lang: str = "en") -> str:
        if not self.is_betting:
            return say(lang, f"may.{self.kind}", count=count_cards(lang, self.discards))
        call = write_amount(lang, self.call)
        if self.call_is_all_in:
            call = say(lang, "may.all_in", amount=call)
        if self.kind == "bring_in":
            choices = [say(lang, "may.bring_in", amount=call)]
        elif self.call:
            choices = [say(lang, "may.fold"), say(lang, "may.call", amount=call)]
        else:
            choices = [say(lang, "may.check")]
        if self.min_raise_to is not None and self.max_raise_to is not None:
            least, most = (write_amount(lang, to) for to in (self.min_raise_to, self.max_raise_to))
            phrase = "may.bet" if self.kind == "bet" else "may.raise"
            choices.append(say(lang, phrase + "_between" * (least != most), least=least, most=most))
        *others, last = choices
        return say(lang, "either", others=", ".join(others), last=last) if others else last

    def to_dict(self) -> dict[str, Any]:
        return {name: jsonable(value) for name, value in self._asdict().items()}


def count_cards(lang: str, count: int) -> str:
    return say(lang, "one_card" if count == 1 else "many_cards", count=count)
