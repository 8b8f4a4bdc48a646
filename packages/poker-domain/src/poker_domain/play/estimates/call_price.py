"""What a call costs, against what it can win."""

from poker_domain.base.money import Amount, Unit
from poker_domain.play.events import Turn
from poker_domain.play.views import View


def pot_after_call(view: View, turn: Turn) -> Amount:
    """Return the pot that the caller plays for. It leaves out bets that they cannot match."""
    unit = Unit.of([view.pot])
    put_in, call = list(map(unit.units, view.put_in)), unit.units(turn.call)
    out_of_reach = sum([max(amount - put_in[turn.seat] - call, 0) for amount in put_in])
    return unit.amount(unit.units(view.pot) + call - out_of_reach)


def equity_needed(view: View, turn: Turn) -> float:
    """Return the equity at which a call breaks even: 0 for a check."""
    return float(turn.call) / float(pot_after_call(view, turn)) if turn.call else 0.0
