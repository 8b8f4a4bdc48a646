"""The chips in a view: how deep the stacks are, what a call costs, and what endings are worth."""

from collections.abc import Iterable, Sequence

from poker_domain.base.money import Amount, Unit, sum_amounts
from poker_domain.base.record import jsonable
from poker_domain.betting.forced_bets import DEAD
from poker_domain.betting.moves import BETS, total_of
from poker_domain.coaching.remarks import Remark, remark
from poker_domain.odds.icm import Number
from poker_domain.play.estimates.call_price import equity_needed
from poker_domain.play.estimates.side_pots import Chips
from poker_domain.play.events import Event
from poker_domain.play.views import View
from poker_domain.solver.push_fold.payoffs import Payoffs

# Whoever has bet this share of the effective stack cannot fold the rest, and so counts as all in.
COMMITTED = 0.8


def opponents_of(view: View) -> list[int]:
    return [seat for seat, is_out in enumerate(view.folded) if not is_out and seat != view.seat]


def effective_stack(view: View, seat: int, others: Iterable[int]) -> Amount:
    """Return the most that a seat can bet in this round, and have called by one of the others."""
    totals = list(map(sum_amounts, zip(view.bets, view.stacks, strict=True)))
    return min(totals[seat], max([totals[other] for other in others], default=0))


def is_committed(bet: Amount, stack: Amount) -> bool:
    return float(bet) >= COMMITTED * float(stack)


def all_in_move(view: View, made: str = "fold") -> str:
    """Write the viewer's all-in. It is the move that was made, if that leaves next to nothing."""
    seat, turn = view.seat or 0, view.turn
    bet = sum_amounts([view.bets[seat], turn.call]) if turn and made == "call" else total_of(made)
    if bet and is_committed(bet, effective_stack(view, seat, opponents_of(view))):
        return made
    return f"raise {jsonable(turn.max_raise_to)}" if turn and turn.max_raise_to else "call"


def payoffs_of(
    view: View, prizes: Sequence[Number], undone: Iterable[Event] = (), most: Amount | None = None
) -> Payoffs:
    """Count the chips as they were before some moves. A seat bets at `most` this in the round."""
    units, chips = Unit.of([view.pot]).units, Chips.of_view(view)
    posted, behind = list(chips.put_in), list(chips.stacks)
    all_in = [paid + left for paid, left in zip(posted, behind, strict=True)]
    stacks = list(all_in)
    for event in view.events:
        if event.kind in DEAD:
            stacks[event.seat or 0] += units(event.amount)
    if most is not None:
        for seat, bet in enumerate(view.bets):
            all_in[seat] = min(all_in[seat], posted[seat] + units(most) - units(bet))
    for event in undone:
        posted[event.seat or 0] -= units(event.amount)
        behind[event.seat or 0] += units(event.amount)
    big_blind, paid = units(view.stakes.big_blind), [float(prize) for prize in prizes]
    return Payoffs(stacks, posted, behind, all_in, chips.dead_money, big_blind, paid)


def state_price(view: View, prizes: Sequence[Number]) -> tuple[Remark, ...]:
    """Give the equity that a call needs, if there is a bet to call and not only a forced one."""
    turn = view.turn
    if not (turn and turn.call and any(event.kind in BETS for event in view.events)):
        return ()
    phrase = "coach.price.in_chips" if prizes and len(view.names) > 2 else "coach.price"
    return (remark(phrase, amount=jsonable(turn.call), needed=equity_needed(view, turn)),)
