"""What each throw is worth under a rule set."""

from collections.abc import Mapping, Sequence

from ceelo_domain.combinations import COMBINATION_OF, NO_SCORE, WAYS, Combination, members
from ceelo_domain.throw import Throw


class Scoring:
    """A rule set's ranking and multiples, with each family spelled out.

    `ranks` holds the combinations that count, best first, and is higher for the better.
    `multiples` holds the stakes that each wins at once: negative if it loses, 0 if play goes on.
    `scoring_ways` is how many of the 216 throws score.
    `tie_multiple` is the stakes that a player wins by tying with the banker.
    """

    def __init__(
        self, ranking: Sequence[str], multiples: Mapping[str, int], tie_multiple: int
    ) -> None:
        self.tie_multiple = tie_multiple
        best_first = [
            made
            for name in ranking
            for made in members(name)
            if made.name == name or made.name not in ranking
        ]
        if NO_SCORE not in best_first:
            best_first.append(NO_SCORE)
        self.ranks = {made: -place for place, made in enumerate(best_first)}
        self.scoring_ways = sum(WAYS[made] for made in best_first)
        self.multiples = {
            made: multiples.get(made.name, multiples.get(made.family, 0)) for made in best_first
        }

    def score(self, throw: Throw) -> Combination:
        made = COMBINATION_OF[throw.dice]
        return made if made in self.ranks else NO_SCORE

    def against_bank(self, banker: Combination, player: Combination) -> int:
        """Return the stakes that a player wins: negative for a loss, 0 for a push."""
        lead = self.ranks[player] - self.ranks[banker]
        by_rank = (lead > 0) - (lead < 0) or self.tie_multiple
        return -self.multiples[banker] or self.multiples[player] or by_rank
