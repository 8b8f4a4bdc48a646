"""The grade of a hand's move at one node of a solution, with its reasons."""

from poker_domain.base.money import Amount
from poker_domain.coaching.grade import Grade
from poker_domain.rules.card_checks import BOARD
from poker_domain.rules.cards import CardsLike, read_cards
from poker_domain.rules.variants import FLOP
from poker_domain.solver.node import Node
from poker_domain.solver.reasons.certainty import error_at
from poker_domain.solver.sizes import STREETS


def grade_at(node: Node, cards: CardsLike, move: str, big_blind: Amount) -> Grade:
    """Grade a move written in any way that `Node.at` reads, or a fold in place of a check."""
    values = dict(zip(node.moves, [v / float(big_blind) for v in node.values(cards)], strict=True))
    if move == "fold":
        values = {"fold": 0.0} | values
    else:
        move = node.moves[node.at([move])._place.path[-1]]
    return Grade(
        STREETS[len(node.board) - FLOP],
        read_cards(cards, BOARD),
        node.board,
        node.pot,
        node.call,
        big_blind,
        move,
        "solver",
        values=values,
        frequencies=dict(zip(node.moves, node.strategy(cards), strict=True)),
        error=error_at(node) / float(big_blind),
        spot=node._spot,
        line=node.line,
    )
