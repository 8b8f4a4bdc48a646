"""The equities in a situation, as precisely as a person who is waiting can have them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from random import Random

from poker_domain.base.errors import OutOfReachError
from poker_domain.limits import MAX_ODDS_PLAYERS
from poker_domain.odds.equity import equity
from poker_domain.odds.results import Odds
from poker_domain.play.estimates.simulation import Estimate, simulate, trial_cost
from poker_domain.play.estimates.situation import Situation
from poker_domain.rules.cards import UNKNOWN, cards_in

SECONDS, QUICK_COUNT_SECONDS = 0.08, 0.03
FEWEST_TRIALS = 1_000
# With so many trials, the standard error is under a quarter of a percentage point.
ENOUGH_TRIALS = 50_000


@lru_cache(32)  # Most moves leave the situation as it was.
def equities_in(situation: Situation) -> tuple[Sequence[Estimate], bool]:
    """Return each player's equity, and whether it is exact."""
    rules, players = situation.rules, situation.players
    if len(players) == 1:
        return [Estimate(1.0, 0.0)], True
    # `equity` knows nothing of draws, of stud's shared card, or of hands that differ in size.
    has_draws = any(p.draws_left or (p.hidden and p.last_draw is not None) for p in players)
    has_odd_cards = situation.board.bit_count() + situation.board_to_come != rules.board_size
    sizes = {player.known.bit_count() + player.hidden for player in players}
    if has_draws or has_odd_cards or len(sizes) > 1 or len(players) > MAX_ODDS_PLAYERS:
        trials = max(int(SECONDS * 1e6 / trial_cost(situation)), FEWEST_TRIALS)
        is_settled = not (has_draws or situation.own_to_come or situation.board_to_come)
        is_settled = is_settled and not any(player.hidden for player in players)
        return simulate(situation, 1 if is_settled else trials, Random(0)), is_settled

    in_play = situation.board + sum([player.known for player in players])
    ask = partial(
        equity,
        [[*cards_in(player.known), *[UNKNOWN] * player.hidden] for player in players],
        board=cards_in(situation.board),
        dead=cards_in(rules.deck_mask ^ situation.unseen ^ in_play),
        variant=rules,
        seed=0,
        threads=1,
    )
    odds = cheapest_odds(ask)
    return [Estimate(player.equity, player.std_error) for player in odds.players], odds.exact


def cheapest_odds(ask: Callable[..., Odds]) -> Odds:
    """Count if that is quick, and otherwise sample. A slow engine does what time allows."""
    with suppress(OutOfReachError):
        return ask(exact=True, max_seconds=QUICK_COUNT_SECONDS)
    with suppress(OutOfReachError):
        return ask(trials=ENOUGH_TRIALS, max_seconds=SECONDS)
    return ask(max_seconds=SECONDS)
