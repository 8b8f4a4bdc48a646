"""The transcript of a hand that was played at our own table."""

from collections.abc import Iterator
from itertools import chain, islice, repeat

from poker_domain.base.errors import ArgumentError, quote
from poker_domain.base.money import Unit
from poker_domain.histories.transcript import CHIPS, Action, Transcript
from poker_domain.play.dealer import Held
from poker_domain.play.events import STREET_KINDS, Event
from poker_domain.play.game import Game
from poker_domain.play.views import View
from poker_domain.rules.cards import Card, Cards

RAISES = ("bet", "raise", "complete")


def transcript_of_game(game: Game, number: str | int | None) -> Transcript:
    if not isinstance(game, Game):
        raise ArgumentError("history.not_played", argument="game", given=quote(game), kind="Game")
    views = [game.view(seat) for seat in range(len(game.names))]
    return transcribe(game.view(), views, number)


def transcript_of_view(view: View, number: str | int | None) -> Transcript:
    if not isinstance(view, View):
        raise ArgumentError("history.not_played", argument="view", given=quote(view), kind="View")
    return transcribe(view, [view], number)


def transcribe(view: View, private: list[View], number: str | int | None) -> Transcript:
    """`view` gives what was public, and each of `private` one seat's own cards."""
    if not (result := view.result):
        raise ArgumentError("history.not_over", argument="game")
    unit = Unit.of([view.pot])
    stacks = [
        unit.units(end) - unit.units(won)
        for end, won in zip(view.stacks, result.payouts, strict=True)
    ]
    for event in view.events:
        if event.seat is not None:
            stacks[event.seat] += unit.units(event.amount) * (-1 if event.kind == "uncalled" else 1)
    return Transcript(
        site=None,
        id=None if number is None else str(number),
        variant=view.rules.reference,
        stakes=view.stakes,
        currency=CHIPS,
        places=unit.places,
        names=view.names,
        stacks=tuple(stacks),
        hero=view.seat,
        big_blind=unit.units(
            view.stakes.small_bet if view.rules.is_stud else view.stakes.big_blind
        ),
        posts=view._posts,
        actions=tuple(Transcriber(view, private, unit).actions()),
    )


class Transcriber:
    def __init__(self, view: View, private: list[View], unit: Unit) -> None:
        self.view, self.unit = view, unit
        self.streets = {street.name: street for street in view.rules.streets}
        self.live = list(range(len(view.names)))
        self.boards: list[Cards] = [()]
        own = {seen.seat: seen for seen in private if seen.seat is not None}
        self.own = own.keys()
        self.dealt = [then_unknown(own[at]._dealt if at in own else ()) for at in self.live]
        self.discarded = [then_unknown(own[at]._discarded if at in own else ()) for at in self.live]

    def actions(self) -> Iterator[Action]:
        for event in self.view.events:
            if event.kind in STREET_KINDS:
                yield from self.street(event)
            elif event.seat is not None:
                yield from self.move(event, event.seat)

    def street(self, event: Event) -> Iterator[Action]:
        street, run = self.streets[event.street or ""], max(event.run - 1, 0)
        if street.draw:
            return
        if run == len(self.boards):
            before = self.view.rules.streets[: self.view.rules.streets.index(street)]
            self.boards.append(self.boards[0][: sum([earlier.board for earlier in before])])
        self.boards[run] += event.cards
        if event.cards or street is not self.view.rules.streets[0]:
            yield "street", run, self.boards[run]
        if event.kind == "street" and (count := street.down + street.up):
            for seat in self.live:
                if seat in self.own:
                    yield "deal", seat, take(self.dealt[seat], count)

    def move(self, event: Event, seat: int) -> Iterator[Action]:
        kind = event.kind
        if kind in ("check", "call", "bring_in"):
            yield kind, seat, self.unit.units(event.amount)
        elif kind in RAISES:
            yield "raise", seat, self.unit.units(event.total)
        elif kind in ("fold", "muck"):
            self.live.remove(seat)
            yield kind, seat, None
        elif kind == "show":
            yield kind, seat, event.cards
        elif kind == "up_cards" and seat not in self.own:
            yield "deal", seat, event.cards
        elif kind in ("draw", "stand_pat", "discard"):
            yield "discard", seat, take(self.discarded[seat], event.face_down)
            if kind == "draw":
                yield "deal", seat, take(self.dealt[seat], event.face_down)


def then_unknown(cards: Held) -> Iterator[Card | None]:
    return chain(cards, repeat(None))


def take(cards: Iterator[Card | None], count: int) -> Held:
    return tuple(islice(cards, count))
