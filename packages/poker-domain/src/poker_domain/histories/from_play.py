"""The transcript of a hand that was played at our own table."""

from collections.abc import Iterator
from itertools import islice, repeat

from poker_domain.base.errors import ArgumentError, quote
from poker_domain.base.money import Unit
from poker_domain.histories.transcript import CHIPS, TOURNAMENT_CHIPS, Action, Transcript
from poker_domain.play.dealer import Held
from poker_domain.play.estimates.situation import board_after
from poker_domain.play.events import STREET_KINDS
from poker_domain.play.game import Game
from poker_domain.play.habits import RAISES
from poker_domain.play.views import View
from poker_domain.rules.cards import Card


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
        currency=TOURNAMENT_CHIPS if view._tournament else CHIPS,
        tournament=view._tournament,
        places=unit.places,
        names=view.names,
        stacks=tuple(stacks),
        hero=view.seat,
        big_blind=unit.units(
            view.stakes.small_bet if view.rules.is_stud else view.stakes.big_blind
        ),
        posts=view._posts,
        actions=tuple(actions_of(view, private, unit)),
    )


def actions_of(view: View, private: list[View], unit: Unit) -> Iterator[Action]:
    dealt = {seen.seat: iter(seen._dealt) for seen in private}
    discarded = {seen.seat: iter(seen._discarded) for seen in private}
    live = list(range(len(view.names)))
    for event in view.events:
        kind, seat = event.kind, event.seat
        if kind in STREET_KINDS:
            street = view.rules.streets[index := view.rules.street_index(event.street)]
            if event.cards or (index and not street.draw):
                yield "street", max(event.run - 1, 0), board_after(view, event)
            if kind == "street" and (count := street.down + street.up):
                yield from (("deal", at, take(dealt[at], count)) for at in live if at in dealt)
        elif seat is None:
            continue
        elif kind in ("check", "call", "bring_in"):
            yield kind, seat, unit.units(event.amount)
        elif kind in RAISES:
            yield "raise", seat, unit.units(event.total)
        elif kind in ("fold", "muck"):
            live.remove(seat)
            yield kind, seat, None
        elif kind == "show":
            yield kind, seat, event.cards
        elif kind == "up_cards" and seat not in dealt:
            yield "deal", seat, event.cards
        elif kind in ("draw", "stand_pat", "discard"):
            yield "discard", seat, take(discarded.get(seat), event.face_down)
            if kind == "draw":
                yield "deal", seat, take(dealt.get(seat), event.face_down)


def take(cards: Iterator[Card | None] | None, count: int) -> Held:
    """Take a seat's next cards. Without its view, they are unknown."""
    return tuple(islice(cards or repeat(None), count))
