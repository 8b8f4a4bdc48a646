"""Bots against each other, on the same cards from each seat."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import closing
from typing import TYPE_CHECKING

from poker_domain.base.checks import as_integer, read_list, read_names, whole_number
from poker_domain.base.errors import ArgumentError, Location
from poker_domain.base.mean import Mean
from poker_domain.base.money import Amount, read_amount
from poker_domain.base.workers import Progress, check_callback, check_executor, map_in_order
from poker_domain.betting.stakes import Stakes, read_stakes
from poker_domain.limits import MAX_MATCH_HANDS, MAX_NAME_LENGTH, MAX_PLAYERS
from poker_domain.play.bots import Bot, read_bot
from poker_domain.play.game import Game, check_players
from poker_domain.play.match.results import BotResult, Match, series_points
from poker_domain.play.match.session import Session, play_session
from poker_domain.play.shuffle import new_key
from poker_domain.rules.variants import Variant, with_wild_cards
from poker_domain.rules.wilds import WildLike

if TYPE_CHECKING:
    from concurrent.futures import Executor

USUAL_STAKES = Stakes(blinds=(1, 2))
# Long enough to learn an opponent's habits, and short enough to share among workers. It never
# depends on the executor, so neither does the result.
SESSION_HANDS = 240
MOST_WAITING = 1_024


def match(
    bots: Iterable[str | Bot],
    hands: int = 20_000,
    seed: int | None = 1,
    executor: Executor | None = None,
    *,
    variant: str | Variant = "holdem",
    stakes: Stakes = USUAL_STAKES,
    stack: Amount | None = None,
    wild: WildLike | None = None,
    names: Iterable[str | None] | None = None,
    progress: Progress | None = None,
) -> Match:
    """Play bots against each other. A bot is a built-in one's name, or a function of a view.

    Each deal is played once from every seat, so `hands` is rounded up to whole deals. Every hand
    starts with `stack` chips: 100 big blinds by default. A seed gives the same result on any
    `executor`, and without one. `progress(done, total)` is called as the hands are played.
    Raises `BotError` if a bot raises or makes a move that is not allowed.
    """
    entries = enumerate(read_list(bots, "bots", 2, MAX_PLAYERS))
    players = tuple([read_bot(bot, Location("bots", at)) for at, bot in entries])
    seats, called = len(players), bot_names(players, names)
    deals = -(-whole_number(hands, Location("hands"), 2 * seats, MAX_MATCH_HANDS) // seats)
    rules = with_wild_cards(Variant.named(variant), wild, ())
    check_players(rules, seats, 1, "bots")
    stakes = read_stakes(stakes, Location("stakes")).for_variant(variant)
    stack = stakes.usual_stack if stack is None else read_match_stack(stack)
    Game([stack] * seats, stakes, rules)  # What cannot be dealt is refused here, not in a worker.
    check_executor(executor)
    check_callback(progress, "progress")

    key, step = new_key(seed, "match"), SESSION_HANDS // seats
    sessions = (
        Session(players, called, rules, stakes, stack, key, range(deals)[first : first + step])
        for first in range(0, deals, step)
    )
    means, series, points = [Mean() for _ in players], list[list[float]](), series_points(deals)
    with closing(map_in_order(play_session, sessions, executor, MOST_WAITING)) as outcomes:
        for session, outcome in outcomes:
            for deal, winnings in zip(session.deals, outcome, strict=True):
                for mean, won in zip(means, winnings, strict=True):
                    mean.add(won)
                if deal + 1 in points:
                    series.append([mean.total for mean in means])
            if progress:
                progress(session.deals.stop * seats, deals * seats)
    scale = 100 / seats  # From one deal to 100 hands.
    results = tuple(
        BotResult(name, scale * (mean.total / deals), mean.error(scale) or 0.0, so_far)
        for name, mean, so_far in zip(called, means, zip(*series, strict=True), strict=True)
    )
    series_hands = tuple([point * seats for point in points])
    game = rules.name, rules.wild, stakes, stack, as_integer(seed), rules.reference
    return Match(results, deals * seats, deals, series_hands, *game)


def read_match_stack(stack: object) -> Amount:
    if not (amount := read_amount(stack, Location("stack"))):
        raise ArgumentError("no_stack", argument="stack")
    return amount


def bot_names(bots: tuple[str | Bot, ...], names: Iterable[str | None] | None) -> tuple[str, ...]:
    """Call a bot by its own or its function's name. Those that share a name are numbered."""
    chosen = [
        name or (bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__))
        for bot, name in zip(bots, read_names(names, len(bots)), strict=True)
    ]
    chosen = [str(name)[: MAX_NAME_LENGTH - 3] for name in chosen]
    return tuple(
        f"{name} {chosen[:at].count(name) + 1}" if chosen.count(name) > 1 else name
        for at, name in enumerate(chosen)
    )
