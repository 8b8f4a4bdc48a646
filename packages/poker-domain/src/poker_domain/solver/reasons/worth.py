"""What a hand's moves are worth, in words: the price of a call, and the cost of the next best."""

from __future__ import annotations

from collections.abc import Sequence
from decimal import Decimal
from math import ceil, log10
from typing import TYPE_CHECKING

from poker_domain.base.money import write_amount
from poker_domain.base.sentences import listed, say, write_percent
from poker_domain.odds.pot_odds import pot_odds
from poker_domain.solver.reasons.certainty import error_at, locked_hands
from poker_domain.solver.reasons.phrases import capitalised, write_move, write_share

if TYPE_CHECKING:
    from poker_domain.solver.node import Node

FOLD, CALL = 0, 1  # Their places among the moves that answer a bet.
# A move that a hand makes this often is part of its strategy, and not a trace of early iterations.
MIXED = 0.1
# A perfect solution mixes only moves of equal value. So a gap between mixed moves is the solve's
# own error, and up to this share of the pot they are called a tie.
MIXED_GAP = 0.01
# A smaller difference between two equities is not worth a clause.
LEAST_SHIFT = 0.02


def price_at(node: Node, values: Sequence[float], equity: float) -> tuple[float, float | None]:
    """Return the equity that a call needs, and what later bets make of the hand's, if it moves."""
    mover, spot, branch = node._place.mover(), node._spot, node._place.branch
    folded, called = (spot._payoffs.at_end(branch.children[at])[mover] for at in (FOLD, CALL))
    at_stake = called.win - called.loss
    needed = (folded.loss - called.loss) / at_stake
    realised = needed + (values[CALL] - values[FOLD]) / at_stake
    can_bet_later = branch.children[CALL].children and min(node.at("call").stacks) > 0
    is_notable = can_bet_later and 0 < realised < 1 and abs(realised - equity) >= LEAST_SHIFT
    return needed, realised if is_notable else None


def write_price(node: Node, lang: str, values: Sequence[float], equity: float) -> list[str]:
    needed, realised = price_at(node, values, equity)
    plain = write_share(lang, pot_odds(node.pot, node.call).needed)
    amounts = {"call": write_amount(lang, node.call), "pot": write_amount(lang, node.pot)}
    price = say(lang, "call_needs", needed=plain, **amounts)
    if (in_full := write_share(lang, needed)) != plain:
        phrase = "reason.with_prizes" if node._spot.prizes else "reason.with_rake"
        price = say(lang, phrase, price=price, needed=in_full)
    if realised is None:
        return [price]
    shares = {"equity": write_share(lang, equity), "realised": write_share(lang, realised)}
    return [price, say(lang, "reason.realised", **shares)]


def write_worth(
    node: Node, lang: str, hand: int, strategy: Sequence[float], values: Sequence[float]
) -> str:
    """Compare the hand's commonest move with its others. Those within the error are a tie."""
    error, is_locked = error_at(node), hand in locked_hands(node)
    places = max(2, ceil(-log10(error)))  # Prizes may be too small for two.

    def amount(value: float) -> str:
        return write_amount(lang, Decimal(f"{value:z.{places}f}"))

    def doing(index: int) -> str:
        return write_move(node, lang, index, "doing")

    usual = strategy.index(max(strategy))
    others = sorted({*range(len(values))} - {usual}, key=values.__getitem__, reverse=True)
    mixed = [] if is_locked else [at for at in others if strategy[at] >= MIXED]
    allowed = {
        at: max(error, MIXED_GAP * node._pot_worth) if at in mixed else error for at in others
    }
    tied = [usual, *[at for at in others if abs(values[at] - values[usual]) <= allowed[at]]]
    figures = listed(lang, [amount(values[at]) for at in tied])
    worth = say(
        lang,
        "reason.tie" if len(tied) > 1 else "reason.worth",
        moves=listed(lang, list(map(doing, tied))),
        values=say(lang, "reason.in_prizes", values=figures) if node._spot.prizes else figures,
    )
    if (rival := next((at for at in others if at not in tied), None)) is None:
        return capitalised(worth)
    if (gap := values[usual] - values[rival]) < 0:
        phrase = "reason.lock_costs" if is_locked else "reason.unsettled"
    else:
        phrase = "reason.still_mixed" if rival in mixed else "reason.costs"
    cost = amount(abs(gap))
    if not node._spot.prizes:
        share = write_percent(lang, abs(gap) / node._pot_worth, places=1)
        cost = say(lang, "reason.of_the_pot", amount=cost, share=share)
    return capitalised(say(lang, phrase, worth=worth, move=doing(rival), cost=cost))
