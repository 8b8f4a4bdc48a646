"""Why a hand's move at a node is good or bad: its equity, the price, and what a bet achieves."""

from poker_domain.base.record import jsonable
from poker_domain.betting.moves import total_of
from poker_domain.coaching.remarks import Remark, remark
from poker_domain.solver.cells import write_hand
from poker_domain.solver.node import Node
from poker_domain.solver.reasons.bets import answers_to, purpose_of
from poker_domain.solver.reasons.matchup import Matchup
from poker_domain.solver.reasons.of_hand import kinds_of
from poker_domain.solver.reasons.phrases import LEAST_NAMED
from poker_domain.solver.reasons.worth import price_at


def reasons_at(node: Node, matchup: Matchup, made: str, better: str) -> tuple[Remark, ...]:
    """`better` is the best move, or the one that was made if that is no mistake."""
    hand, equity = matchup.hand, matchup.equity(matchup.reach)
    reasons = [
        remark("coach.holding", cards=write_hand(hand), kinds=kinds_of(node, hand), equity=equity)
    ]
    if node.call:
        needed, realised = price_at(node, node.values(write_hand(hand)), equity)
        phrase = "coach.price_with_prizes" if node._spot.prizes else "coach.price"
        reasons.append(remark(phrase, amount=jsonable(node.call), needed=needed))
        if realised is not None:
            reasons.append(remark("coach.realised", equity=equity, share=realised))
    elif made == "fold":
        reasons.append(remark("coach.free_check"))
    for move in filter(total_of, dict.fromkeys([made, better])):
        reasons += effect_of_bet(node, matchup, move, is_made=move == made)
    if better == "check" and total_of(made):
        reasons += effect_of_check(node.at([better]), matchup)
    return tuple(reasons)


def effect_of_check(reply: Node, matchup: Matchup) -> list[Remark]:
    """Say how often the opponent would bet, which may be why a strong hand does better to check."""
    if reply.player is None:  # The check ends the street.
        return []
    check = reply.moves.index("check")
    bets = {other: w * (1 - reply._strategies[other][check]) for other, w in matchup.reach.items()}
    if (share := matchup.share(bets)) < LEAST_NAMED:
        return []
    return [remark("coach.check_would_induce", share=share, equity=matchup.equity(bets))]


def effect_of_bet(node: Node, matchup: Matchup, move: str, *, is_made: bool) -> list[Remark]:
    folds, stays = answers_to(node.at([move]), matchup)
    phrase = "coach.bet_folds" if is_made else "coach.bet_would_fold"
    reasons = [remark(phrase, move=move, share=round(matchup.share(folds), 3))]
    if matchup.share(stays) >= LEAST_NAMED:
        purpose = f"reason.{purpose_of(node, matchup, folds, stays)}"
        it_is = "reason.is" if is_made else "reason.would_be"
        reasons.append(remark(purpose, it_is=it_is, equity=matchup.equity(stays)))
    return reasons
