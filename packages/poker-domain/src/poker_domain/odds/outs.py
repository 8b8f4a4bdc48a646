"""The next cards that change who is ahead."""

from typing import NamedTuple

from poker_domain.base.record import Record
from poker_domain.engine import kernel
from poker_domain.engine.interface import NO_LOW, Spot
from poker_domain.odds.question import Question
from poker_domain.rules.cards import DECK, Card, numbers_in
from poker_domain.rules.ranking import Category
from poker_domain.showdown.hand import best_hand


class Out(Record):
    card: Card
    ahead: tuple[int, ...]  # Who leads once it falls.
    category: Category  # What they lead with.
    low_ahead: tuple[int, ...]  # Who then has the best low, in hi-lo.


class Standing(NamedTuple):
    ahead: tuple[int, ...] = ()
    low_ahead: tuple[int, ...] = ()
    outs: tuple[Out, ...] = ()


def find_outs(question: Question) -> Standing:
    """There are outs only on a flop or a turn, with every hand known."""
    spot, rules = question.spot, question.rules
    if not 0 < len(question.board) < spot.board_size:
        return Standing()
    if any(holding.known.bit_count() < spot.hand_size for holding in spot.holdings):
        return Standing()

    now = leaders(spot, spot.high, spot.board), leaders(spot, spot.low, spot.board)
    outs = []
    for number in numbers_in(spot.deck):
        board = spot.board | 1 << number
        ahead, low_ahead = leaders(spot, spot.high, board), leaders(spot, spot.low, board)
        if (ahead, low_ahead) != now:
            hole = spot.holdings[ahead[0]].known
            hand = best_hand(rules.ranking, hole, board, spot.two_from_hand)
            outs.append(Out(DECK[number], ahead, hand.category, low_ahead))
    return Standing(*now, tuple(outs))


def leaders(spot: Spot, ranking: int, board: int) -> tuple[int, ...]:
    if ranking == NO_LOW:
        return ()
    two = spot.two_from_hand
    strengths = [kernel.rank(ranking, holding.known, board, two) for holding in spot.holdings]
    best = max(strengths)
    return tuple([seat for seat, strength in enumerate(strengths) if strength == best > 0])
