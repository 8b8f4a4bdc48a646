"""The equities at one moment of a hand that is over: whose cards count, and what each had."""

from collections.abc import Mapping, Sequence
from itertools import takewhile

from poker_domain.play.dealer import Held
from poker_domain.play.estimates.equities import equities_in
from poker_domain.play.estimates.simulation import Estimate
from poker_domain.play.estimates.situation import situation_of
from poker_domain.play.events import STREET_KINDS, Event
from poker_domain.rules.cards import Cards
from poker_domain.rules.variants import Variant


def equities_at(
    rules: Variant,
    street: int,
    hands: Mapping[int, Held],
    board: Cards,
    out_of_play: Cards,
    events: Sequence[Event],
    happened: int,
) -> tuple[dict[int, Estimate], bool]:
    """Return the equity of each seat that is counted, and whether those are exact.

    The moment is after the first `happened` of the hand's events, and `hands` are the live ones.
    Every known hand is counted. An unknown one counts as random cards, but it is left out if it
    folds on this street and leaves a contest, and it has no chance if it is mucked on this street.
    """
    counted, beaten = dict(hands), {}
    for event in takewhile(lambda later: later.kind not in STREET_KINDS, events[happened:]):
        if event.seat is None or None not in counted.get(event.seat, ()):
            continue
        if event.kind == "muck" and len(counted) > 1:
            beaten[event.seat] = Estimate(0.0, 0.0)
            del counted[event.seat]
        elif event.kind == "fold" and len(counted) + len(beaten) > 2:
            del counted[event.seat]
    situation = situation_of(rules, street, counted, board, out_of_play, events[:happened])
    estimates, exact = equities_in(situation)
    return dict(zip(counted, estimates, strict=True)) | beaten, exact


def earlier_runs(boards: Sequence[Cards], run: int) -> Cards:
    """List the cards that were dealt to the boards before this one, which counts from 0."""
    return tuple(dict.fromkeys([card for board in boards[:run] for card in board]))
