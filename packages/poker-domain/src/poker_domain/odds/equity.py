"""The chances of several players against each other, and of one hand alone."""

from collections.abc import Iterable

from poker_domain.base.checks import read_list, read_names
from poker_domain.base.workers import Progress, Workers
from poker_domain.limits import MAX_ODDS_PLAYERS
from poker_domain.odds.outs import find_outs
from poker_domain.odds.planning import compute_odds
from poker_domain.odds.preflop import preflop_odds
from poker_domain.odds.question import read_question
from poker_domain.odds.results import Chances, Odds
from poker_domain.odds.tallies import chances_from, odds_from
from poker_domain.ranges import Range
from poker_domain.rules.cards import CardsLike
from poker_domain.rules.variants import Variant
from poker_domain.rules.wilds import WildLike


def equity(
    players: Iterable[CardsLike | Range],
    board: CardsLike = "",
    dead: CardsLike = "",
    variant: str | Variant | None = None,
    exact: bool | None = None,
    trials: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    *,
    names: Iterable[str | None] | None = None,
    progress: Progress | None = None,
    max_seconds: float | None = None,
    wild: WildLike | None = None,
) -> Odds:
    """Return each player's chances, for 2 to 10 hands or ranges. `??` is an unknown card.

    With `exact=None` the answer is exact where that is quick; `trials` asks for sampling. A seed
    gives the same estimate on any number of threads. `progress(done, total)` is called as the
    work goes on. Work that is estimated at more than `max_seconds` of one core is refused before
    it starts. Raises `PokerError`.
    """
    entries = read_list(players, "players", 2, MAX_ODDS_PLAYERS)
    known_names = read_names(names, len(entries))
    is_bare = type(board) is type(dead) is str and not (board or dead)
    has_defaults = trials is None and seed is None and wild is None and max_seconds is None
    has_no_workers = progress is None and (
        threads is None or (type(threads) is int and threads == 1)
    )
    is_plain = is_bare and has_defaults and has_no_workers and variant in (None, "holdem")
    if (
        is_plain
        and (exact is None or exact is True)
        and (odds := preflop_odds(entries, known_names))
    ):
        return odds
    question = read_question(entries, board, dead, variant, "players", wild, max_seconds)
    answer = compute_odds(question, exact, trials, seed, Workers(threads, progress), max_seconds)
    return odds_from(question, answer, known_names, find_outs(question))


def chances(
    hand: CardsLike | Range,
    board: CardsLike = "",
    dead: CardsLike = "",
    variant: str | Variant | None = None,
    exact: bool | None = None,
    trials: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    *,
    progress: Progress | None = None,
    max_seconds: float | None = None,
    wild: WildLike | None = None,
) -> Chances:
    """Return one hand's chances of finishing in each category. The options are `equity`'s."""
    question = read_question([hand], board, dead, variant, ("hand",), wild, max_seconds)
    answer = compute_odds(question, exact, trials, seed, Workers(threads, progress), max_seconds)
    return chances_from(question, answer)
