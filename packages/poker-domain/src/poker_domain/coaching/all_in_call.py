"""Grading a call that ends all betting before the flop, by its equity against an assumed range."""

from math import fsum

from poker_domain.base.record import jsonable
from poker_domain.coaching.grade import Grade
from poker_domain.coaching.money import (
    all_in_move,
    effective_stack,
    is_committed,
    opponents_of,
    payoffs_of,
    state_price,
)
from poker_domain.coaching.remarks import remark
from poker_domain.coaching.starting_ranges import state_range
from poker_domain.coaching.terms import Terms
from poker_domain.limits import MAX_PRIZE_PLAYERS
from poker_domain.odds.equity import equity
from poker_domain.odds.pot_odds import ERRORS_TO_DECIDE
from poker_domain.odds.preflop import HOLDEM
from poker_domain.play.views import View
from poker_domain.ranges.range import Range, range_of
from poker_domain.ranges.starting_hands import STARTING_HANDS, hands_named
from poker_domain.ranges.weights import Weights

# A move is a mistake only if it is still one against ranges that are this many times as wide.
OTHER_WIDTHS = (0.5, 2)


def grade_all_in_call(view: View, move: str, terms: Terms) -> Grade | None:
    """Return None unless one opponent is left, whose bet is all or nearly all that can be bet."""
    seat, opponents = view.seat or 0, opponents_of(view)
    if len(opponents) != 1 or not (view.turn and view.turn.call):
        return None
    (other,) = opponents
    if not is_committed(view.bets[other], effective_stack(view, seat, [other])):
        return None
    stay = all_in_move(view, move)
    if move not in ("fold", stay) or (terms.prizes and len(view.names) > MAX_PRIZE_PLAYERS):
        return None
    assumed = terms.ranges.assumed(view, other)
    hands = Range(assumed.hands)
    if not hands.without(view.cards):
        return None

    payoffs = payoffs_of(view, terms.prizes)
    endings = [(seat,), (other,)], [(seat, other)], [(other,), (seat,)]
    folded = payoffs.worth((other,))[seat]
    won, tied, lost = (payoffs.worth(*places)[seat] - folded for places in endings)
    widths = [range_of(resized(hands._weights, factor), HOLDEM) for factor in OTHER_WIDTHS]
    odds = [
        equity([view.cards, each], seed=0, threads=1).players[0]
        for each in (hands, *widths)
        if each.without(view.cards)
    ]
    gains = [lost + each.win_rate * (won - lost) + each.tie_rate * (tied - lost) for each in odds]
    doubt = gains[0] - min(gains) if gains[0] > 0 else max(gains) - gains[0]

    equities, price = [each.equity for each in odds], state_price(view, ())
    if terms.prizes and len(view.names) > 2 and won > lost:
        needed = min(-lost / (won - lost), 1)
        price = (remark("coach.price_with_prizes", amount=jsonable(view.turn.call), needed=needed),)
    spread = {"least": min(equities), "most": max(equities)}
    return Grade.of(
        view,
        move,
        method="equity",
        values={"fold": 0.0, stay: gains[0]},
        error=doubt + ERRORS_TO_DECIDE * odds[0].std_error * (won - lost),
        reasons=(*price, remark("coach.all_in.equity", equity=equities[0], **spread)),
        assumptions=(state_range(assumed), remark("coach.all_in.doubt")),
        ranges=(assumed,),
    )


def resized(weights: Weights, factor: float) -> Weights:
    """Take out a range's worst hands, or add the best that it lacks, to scale its size."""
    change, found = (factor - 1) * fsum(weights.values()), dict(weights)
    for name in STARTING_HANDS if change > 0 else reversed(STARTING_HANDS):
        room = {hand: (change > 0) - weights.get(hand, 0.0) for hand in hands_named(name)}
        if total := fsum(room.values()):
            part = min(change / total, 1)
            found |= {hand: weights.get(hand, 0.0) + part * each for hand, each in room.items()}
            change -= total
            if part < 1 or not change:
                break
    return {hand: weight for hand, weight in found.items() if weight}
