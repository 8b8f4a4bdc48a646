"""The grade of a hand's move at one node of a solution."""

from poker_domain.base.errors import Location
from poker_domain.base.money import Amount, sum_amounts
from poker_domain.betting.moves import BETS
from poker_domain.coaching.grade import LEAST_IN_A_MIX, Grade
from poker_domain.coaching.node_reasons import reasons_at
from poker_domain.rules.cards import CardsLike, read_cards
from poker_domain.solver.node import Node
from poker_domain.solver.reasons.certainty import error_at
from poker_domain.solver.reasons.matchup import Matchup
from poker_domain.solver.sizes import street_of

# About how far a small tree's losses can be from a large one's, as a share of the pot.
# It doubles when a bet is faced, and again for a raise.
TREE_ERROR = {"flop": 0.04, "turn": 0.02, "river": 0.02}
MOST_DOUBLINGS = 2


def grade_at(node: Node, cards: CardsLike, move: str, big_blind: Amount) -> Grade:
    """Grade a move written in any way that `Node.at` reads, or a fold in place of a check."""
    street, scale = street_of(node.board), big_blinds_per_value(node, big_blind)
    zero = worth_of_folding(node)
    values = dict(zip(node.moves, [(v - zero) * scale for v in node.values(cards)], strict=True))
    if move != "fold":
        move = node.moves[node._place.index_of(move)]
    if move == "fold" or node.call:
        values["fold"] = 0.0
    frequencies = dict(zip(node.moves, node.strategy(cards), strict=True))

    bets = sum([option.kind in BETS for option in node._place.played])
    tree_error = TREE_ERROR[street] * 2 ** min(bets, MOST_DOUBLINGS) * node._pot_worth
    # A perfect solution mixes only moves of equal value, so a gap between them is its error too.
    best = max(values, key=values.__getitem__)
    gaps = [values[best] - values[m] for m, share in frequencies.items() if share >= LEAST_IN_A_MIX]
    error = max(error_at(node) * scale, tree_error * scale, *gaps)
    better = best if values[best] - values[move] > error else move
    matchup = Matchup(node, node._place.read_hand(cards), node._opposing)
    return Grade(
        street=street,
        cards=read_cards(cards, Location("hand")),
        board=node.board,
        pot=node.pot,
        call=node.call,
        big_blind=big_blind,
        move=move,
        method="solver",
        values=values,
        frequencies=frequencies,
        error=error,
        equity=matchup.equity(matchup.reach),
        reasons=reasons_at(node, matchup, move, better),
        spot=node._spot,
        line=node.line,
    )


def big_blinds_per_value(node: Node, big_blind: Amount) -> float:
    """With prizes, a big blind is worth its share of the prize pool."""
    spot = node._spot
    if not spot.prizes:
        return 1 / float(big_blind)
    chips = sum_amounts([spot.pot, *spot.stacks, *spot.other_stacks])
    return float(chips) / float(big_blind) / sum(map(float, spot.prizes))


def worth_of_folding(node: Node) -> float:
    """In chips it is nothing. With prizes, it is what the stack that is left is worth."""
    if not node._spot.prizes:
        return 0.0
    payoffs, player = node._spot._payoffs, node._place.mover()
    spent = node._place.branch.put_in[player]
    won = payoffs.pot + spent
    return payoffs.worth((won, -spent) if player else (-spent, won))[player]
