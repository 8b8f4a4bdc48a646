"""The next cards that change who is ahead."""

from dataclasses import dataclass
from typing import NamedTuple

from poker_domain.base.record import Record
from poker_domain.engine import rule_book
from poker_domain.engine.interface import Spot
from poker_domain.odds.question import Question
from poker_domain.rules.cards import CARDS_BY_NUMBER, Card, numbers_in
from poker_domain.rules.categories import AnyCategory
from poker_domain.rules.ranking import Ranking
from poker_domain.rules.variants import FLOP


@dataclass(frozen=True)
class Out(Record):
    card: Card
    ahead: tuple[int, ...]  # Who leads once it falls.
    category: AnyCategory  # What they lead with.
    low_ahead: tuple[int, ...]  # Who then has the best low, in hi-lo.


class Standing(NamedTuple):
    ahead: tuple[int, ...] = ()
    low_ahead: tuple[int, ...] = ()
    outs: tuple[Out, ...] = ()


def find_outs(question: Question) -> Standing:
    """There are outs only on a flop or a turn, with every hand known."""
    spot, rules = question.spot, question.rules
    if not FLOP <= len(question.board) < spot.board_size:
        return Standing()
    if any(holding.known.bit_count() < spot.hand_size for holding in spot.holdings):
        return Standing()

    now = leaders(spot, rules.ranking, spot.board), leaders(spot, rules.low, spot.board)
    outs = []
    for number in numbers_in(spot.deck):
        board = spot.board | 1 << number
        ahead, low_ahead = leaders(spot, rules.ranking, board), leaders(spot, rules.low, board)
        if (ahead, low_ahead) != now:
            hand = rule_book.best_hand(rules, rules.ranking, spot.holdings[ahead[0]].known, board)
            outs.append(Out(CARDS_BY_NUMBER[number], ahead, hand.category, low_ahead))
    return Standing(*now, tuple(outs))


def leaders(spot: Spot, ranking: Ranking | None, board: int) -> tuple[int, ...]:
    if ranking is None:
        return ()
    strengths = [rule_book.rank(spot.rules, ranking, held.known, board) for held in spot.holdings]
    best = max(strengths)
    return tuple([seat for seat, strength in enumerate(strengths) if strength == best > 0])
