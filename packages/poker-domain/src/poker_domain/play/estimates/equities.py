"""The equities in a situation, as precisely as a person who is waiting can have them."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import Any

from poker_domain.base.errors import OutOfReachError
from poker_domain.limits import MAX_ODDS_PLAYERS
from poker_domain.odds.equity import equity
from poker_domain.odds.results import Odds
from poker_domain.play.estimates.simulation import Estimate, simulate, trial_cost
from poker_domain.play.estimates.situation import Situation
from poker_domain.rules.cards import UNKNOWN, cards_in

SECONDS, QUICK_COUNT_SECONDS = 0.08, 0.03
# Where every hand is known, as after an all-in, people expect the exact figure.
KNOWN_COUNT_SECONDS = 0.5
# With wild cards every deal is played out, so most all-ins would use all of that.
WILD_COUNT_SECONDS = 0.06
FEWEST_TRIALS = 1_000
# With so many trials, the standard error is under a quarter of a percentage point.
ENOUGH_TRIALS = 50_000
# A hand's table, its replay and each player's review ask about the same situations. One takes
# about a kilobyte, and this many hold the all-ins of thousands of hands.
SITUATIONS_KEPT = 4_096


@lru_cache(SITUATIONS_KEPT)
def equities_in(situation: Situation) -> tuple[Sequence[Estimate], bool]:
    """Return each player's equity, and whether it is exact."""
    rules, players = situation.rules, situation.players
    all_known = not any(player.hidden for player in players)
    if len(players) == 1:
        return [Estimate(1.0, 0.0)], True
    # `equity` knows nothing of draws, of stud's shared card, or of hands that differ in size.
    has_draws = any(p.draws_left or (p.hidden and p.last_draw is not None) for p in players)
    has_odd_cards = situation.board.bit_count() + situation.board_to_come != rules.board_size
    sizes = {player.known.bit_count() + player.hidden for player in players}
    if has_draws or has_odd_cards or len(sizes) > 1 or len(players) > MAX_ODDS_PLAYERS:
        trials = max(int(SECONDS * 1e6 / trial_cost(situation)), FEWEST_TRIALS)
        has_cards_to_come = has_draws or situation.own_to_come or situation.board_to_come
        is_settled = all_known and not has_cards_to_come
        return simulate(situation, 1 if is_settled else trials, Random(0)), is_settled

    known_seconds = WILD_COUNT_SECONDS if rules.wild else KNOWN_COUNT_SECONDS
    odds = cheapest_odds(situation, known_seconds if all_known else QUICK_COUNT_SECONDS)
    return [Estimate(player.equity, player.std_error) for player in odds.players], odds.exact


def cheapest_odds(situation: Situation, count_seconds: float) -> Odds:
    """Count if that is quick, and otherwise sample. A slow engine does what time allows."""
    with suppress(OutOfReachError):
        return odds_in(situation, exact=True, max_seconds=count_seconds)
    with suppress(OutOfReachError):
        return odds_in(situation, trials=ENOUGH_TRIALS, max_seconds=SECONDS)
    return odds_in(situation, max_seconds=SECONDS)


def odds_in(situation: Situation, **method: Any) -> Odds:
    """Ask `equity` about a situation without draws. The keywords are its own."""
    rules, players = situation.rules, situation.players
    in_play = situation.board + sum([player.known for player in players])
    return equity(
        [[*cards_in(player.known), *[UNKNOWN] * player.hidden] for player in players],
        board=cards_in(situation.board),
        dead=cards_in(rules.deck_mask ^ situation.unseen ^ in_play),
        variant=rules,
        seed=0,
        threads=1,
        **method,
    )
