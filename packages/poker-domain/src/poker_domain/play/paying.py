"""The end of a hand, in numbers alone: who must show, and what each seat is paid.

`settle` pays the same with the same pots and divisions. It also explains, which takes far longer.
"""

from collections.abc import Sequence

from poker_domain.engine import rule_book
from poker_domain.play.betting import Betting
from poker_domain.rules.card_checks import BOARD
from poker_domain.rules.cards import Cards, unique_mask
from poker_domain.rules.variants import Variant
from poker_domain.showdown.pots import build_pots, divide_pot, evenly

# For each board, a hand's high strength and its low one, which is 0 if it has no low.
Strengths = list[tuple[int, int]]


def strengths_of(rules: Variant, hand: Cards, boards: Sequence[Cards]) -> Strengths:
    found = []
    for board in boards:
        shared = unique_mask(board, BOARD)
        own = unique_mask(hand, BOARD, shared)
        low = rule_book.rank(rules, rules.low, own, shared) if rules.low else 0
        found.append((rule_book.rank(rules, rules.ranking, own, shared), low))
    return found


def can_win(hand: Strengths, shown: dict[int, Strengths]) -> bool:
    """Does a hand at least tie with those already shown, for the high or for the low?"""
    [(high, low)] = hand  # Several boards come only with an all-in, when every hand is shown.
    best_high = max([other[0][0] for other in shown.values()], default=0)
    return high >= best_high or (low > 0 and low >= max([o[0][1] for o in shown.values()]))


def payouts(betting: Betting, shown: dict[int, Strengths], boards: int) -> list[int]:
    pots, returned = build_pots(betting.put_in, tuple(betting.live), betting.dead_money)
    paid = list(returned)
    for eligible, amount in pots.items():
        contesting = [seat for seat in eligible if seat in shown]
        if len(contesting) < 2:
            paid[(contesting or eligible)[0]] += amount
            continue
        for board, units in enumerate(evenly(amount, boards)):
            highs, lows = zip(*[shown[seat][board] for seat in contesting], strict=True)
            shares = divide_pot(units, best(contesting, highs), best(contesting, lows), len(paid))
            for seat in contesting:
                paid[seat] += shares[seat]
    return paid


def best(seats: list[int], strengths: Sequence[int]) -> tuple[int, ...]:
    top = max(strengths)
    return tuple([seat for seat, found in zip(seats, strengths, strict=True) if found == top > 0])
