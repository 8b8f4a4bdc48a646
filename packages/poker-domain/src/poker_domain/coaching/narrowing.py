"""A player's range after a street, from how the solution plays each hand."""

from poker_domain.ranges.weights import Weights
from poker_domain.solver.solution import Solution

# People do not play as the solver does. So this share of those who make a move are taken to make
# it with any hand that they had before.
STRAY_SHARE = 0.1
# A move that the solver makes less often than this says less and less about the hand.
LEAST_FREQUENCY = 0.1
WEIGHT_PLACES = 2
LEAST_WEIGHT = 10**-WEIGHT_PLACES


def narrowed(solution: Solution, line: tuple[str, ...], player: int) -> Weights:
    """Weigh each hand by how likely it was to make the player's moves. The likeliest gets 1."""
    node, weights = solution.at(""), solution.spot._hands[player]
    for move in line:
        if node.player == player:
            made, frequencies = node._place.index_of(move), node.frequencies
            frequency = frequencies[made] if frequencies else 0
            stray = STRAY_SHARE * max(frequency, LEAST_FREQUENCY)
            weights = {h: w * (node._strategies[h][made] + stray) for h, w in weights.items()}
        node = node.at([move])
    most = max(weights.values())
    return {
        hand: w for hand, weight in weights.items() if (w := round(weight / most, WEIGHT_PLACES))
    }
