"""What can be proved of a choice from its pot odds alone, whatever the opponents hold.

A loss is a lower bound: it weighs a fold against paying to see the showdown, and no bet or bluff.
"""

from collections.abc import Iterator
from itertools import combinations

from poker_domain.base.errors import ImpossibleDealError, MoveError, PokerError, RangeError
from poker_domain.base.money import sum_amounts
from poker_domain.coaching.grade import Grade
from poker_domain.coaching.money import opponents_of, payoffs_of, state_price
from poker_domain.coaching.remarks import Remark, remark
from poker_domain.coaching.standings import Standings, is_beaten_by, standings_of, sure_share
from poker_domain.coaching.terms import Terms
from poker_domain.histories.transcript import UNKNOWN_STACK
from poker_domain.limits import MAX_PRIZE_PLAYERS
from poker_domain.play.views import View
from poker_domain.solver.push_fold.payoffs import Payoffs

# Every way for the opponents to stay or fold is tried, which doubles the work for each of them.
MOST_OPPONENTS = 9
CAUSES = {RangeError: "no-hands-left", ImpossibleDealError: "no-hands-left", MoveError: "irregular"}


def cause_of(refusal: PokerError) -> str:
    """Say why there is no grade, when the solver or a chart has refused the choice."""
    if refusal._cause.endswith(".needs_compiler"):
        return "needs-compiler"
    return CAUSES.get(type(refusal), "out-of-reach")


def grade_by_pot_odds(view: View, move: str, terms: Terms, cause: str, *more: Remark) -> Grade:
    """Grade a choice that nothing can solve, for this cause. Without a proof it has no grade."""
    turn, opponents = view.turn, opponents_of(view)
    if not (turn and turn.is_betting and opponents):
        return without_grade(view, move, cause)
    reasons = [*state_price(view, terms.prizes), *more]
    if move == "fold" and not turn.call:
        reasons.append(remark("coach.proof.free_check"))
    boards = standings_of(view, opponents) if len(opponents) <= MOST_OPPONENTS else []
    stay, gain = "call" if turn.call else "check", None
    if boards and (share := sure_share(boards, opponents)):
        phrase = "coach.proof.wins" if share == 1 else "coach.proof.shares"
        reasons.append(remark(phrase, share=share))
        # Staying in is better than folding, but a raise may be better still.
        if move == "fold" or (move == stay and turn.max_raise_to is None):
            least = min(gains_by_staying(view, terms, boards), default=0)
            gain = least if least > 0 else None
    elif boards and turn.call and is_beaten(view, boards):
        reasons.append(remark("coach.proof.beaten"))
        if move in ("fold", stay):
            gain = max(gains_by_staying(view, terms, []), default=None)
    if gain is None:
        return without_grade(view, move, cause, *reasons)
    return Grade.of(
        view,
        move,
        method="pot-odds",
        values={"fold": 0.0, stay: gain},
        reasons=tuple(reasons),
        assumptions=(remark("coach.proof.assumed", move=stay),),
    )


def without_grade(view: View, move: str, cause: str, *reasons: Remark) -> Grade:
    return Grade.of(view, move, cause=cause, reasons=(remark(f"coach.cause.{cause}"), *reasons))


def is_beaten(view: View, boards: list[Standings]) -> bool:
    """Does every opponent beat the hand, or one who has matched a call that ends the betting?"""
    opponents = opponents_of(view)
    better = [seat for seat in opponents if is_beaten_by(boards, seat)]
    total = sum_amounts([view.put_in[view.seat or 0], view.turn.call if view.turn else 0])
    is_matched = any(view.put_in[seat] >= total for seat in better)
    return better == opponents or (is_matched and not to_act(view))


def to_act(view: View) -> list[int]:
    """List the opponents who would still have a move, if the viewer checked or called."""
    highest = max(view.bets)
    seats = [seat for seat in opponents_of(view) if view.stacks[seat]]
    return [seat for seat in seats if not highest or view.bets[seat] < highest]


def gains_by_staying(view: View, terms: Terms, boards: list[Standings]) -> Iterator[float]:
    """Yield what calling every bet gains over a fold, for each way that the betting can end.

    The hand takes its sure share, or nothing if there are no `boards`. With prizes it also matters
    who takes the rest, so against several opponents there is no figure.
    """
    seat, opponents = view.seat or 0, opponents_of(view)
    if terms.prizes and (len(opponents) > 1 or len(view.names) > MAX_PRIZE_PLAYERS):
        return
    payoffs = payoffs_of(view, terms.prizes)
    if max(payoffs.stacks) >= UNKNOWN_STACK:
        return
    folded = payoffs.worth((opponents[0],))[seat]
    for bets, live in endings(view, payoffs):
        pots, chips = payoffs.pots(bets, (seat, *live))
        for eligible, amount in pots.items():
            rivals = [each for each in eligible if each != seat]
            share = 0.0 if rivals else 1.0
            if rivals and boards and seat in eligible:
                share = sure_share(boards, rivals)
            chips[seat] += share * amount
            chips[opponents[0]] += (1 - share) * amount
        yield payoffs.worth_of(chips)[seat] - folded


def endings(view: View, payoffs: Payoffs) -> Iterator[tuple[list[int], tuple[int, ...]]]:
    """Yield each seat's chips in the pot, and the opponents who stay, at the ends of the betting.

    Between two stacks a gain changes evenly with the last bet, so only those sizes are tried.
    """
    seat, opponents, all_in = view.seat or 0, opponents_of(view), payoffs.all_in
    faced, waiting = max(payoffs.posted), to_act(view)
    raises = {all_in[each] for each in opponents if waiting and all_in[each] > faced}
    for level in (faced, *raises):
        may_fold = waiting if level == faced else [at for at in opponents if view.stacks[at]]
        for count in range(min(len(may_fold), len(opponents) - 1) + 1):
            for folding in combinations(may_fold, count):
                live = tuple([each for each in opponents if each not in folding])
                bets = list(payoffs.posted)
                for each in (seat, *live):
                    bets[each] = min(all_in[each], level)
                yield bets, live
