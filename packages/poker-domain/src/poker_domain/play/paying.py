"""The end of a hand, in numbers alone: who must show, and what each seat is paid.

`settle` pays the same with the same pots and divisions. It also explains, which takes far longer.
"""

from collections.abc import Sequence
from operator import add

from poker_domain.betting.betting import Betting
from poker_domain.engine import rule_book
from poker_domain.rules.card_checks import BOARD
from poker_domain.rules.cards import Cards, unique_mask
from poker_domain.rules.variants import Variant
from poker_domain.showdown.pots import build_pots, divide_pot, evenly

# For each board, a hand's high strength and its low one, which is 0 if it has no low.
Strengths = list[tuple[int, int]]


def masks_of(boards: Sequence[Cards]) -> list[int]:
    return [unique_mask(board, BOARD) for board in boards]


def strengths_of(rules: Variant, hand: Cards, boards: list[int]) -> Strengths:
    found = []
    for board in boards:
        own = unique_mask(hand, BOARD, board)
        low = rule_book.rank(rules, rules.low, own, board) if rules.low else 0
        found.append((rule_book.rank(rules, rules.ranking, own, board), low))
    return found


def can_win(hand: Strengths, shown: dict[int, Strengths]) -> bool:
    """Does a hand at least tie with those already shown, for the high or for the low?"""
    [(high, low)] = hand  # Several boards come only with an all-in, when every hand is shown.
    wins_high, wins_low = True, low > 0
    for [(other_high, other_low)] in shown.values():
        wins_high &= high >= other_high
        wins_low &= low >= other_low
    return wins_high or wins_low


def pay_pots(betting: Betting, shown: dict[int, Strengths], boards: int) -> None:
    stacks, live = betting.stacks, tuple(betting.live)
    if betting.has_all_in():
        pots, returned = build_pots(betting.put_in, live, betting.dead_money)
        stacks[:] = map(add, stacks, returned)
    else:
        pots = {live: betting.pot()}  # Only an all-in makes side pots.
    for eligible, amount in pots.items():
        contesting = [seat for seat in eligible if seat in shown] or list(eligible)
        if len(contesting) == 1:
            stacks[contesting[0]] += amount
            continue
        for board, units in enumerate(evenly(amount, boards)):
            highs, lows = zip(*[shown[seat][board] for seat in contesting], strict=True)
            winners, low_winners = best(contesting, highs), best(contesting, lows)
            if len(winners) == 1 and not low_winners:
                stacks[winners[0]] += units
            else:
                stacks[:] = map(add, stacks, divide_pot(units, winners, low_winners, len(stacks)))


def best(seats: list[int], strengths: Sequence[int]) -> tuple[int, ...]:
    top = max(strengths)
    return tuple([seat for at, seat in enumerate(seats) if strengths[at] == top]) if top else ()
