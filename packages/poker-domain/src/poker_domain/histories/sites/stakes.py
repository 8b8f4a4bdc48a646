"""A hand's forced bets and stakes, from what its heading and its lines say together."""

from functools import lru_cache
from typing import Any

from poker_domain.betting.stakes import FIXED_LIMIT, Stakes
from poker_domain.histories.sites import blinds
from poker_domain.histories.sites.heading import Heading
from poker_domain.histories.sites.site import Site
from poker_domain.histories.stakes_shown import cap_shown, stakes_shown
from poker_domain.histories.transcript import Action
from poker_domain.rules.variants import Variant


def read_stakes(
    site: Site,
    heading: Heading,
    places: int,
    stacks: list[int],
    written: list[Action],
    actions: list[Action],
) -> tuple[tuple[Action, ...], Stakes, int]:
    """Take the forced bets that are `written`. Return all of them, the stakes and the big blind."""
    rules, posts, kinds = heading.game.rules, written, {kind for kind, _, _ in written}
    if not kinds.isdisjoint(blinds.UNCLEAR):
        posts = list(blinds.settled(written, is_stud=rules.is_stud))
    stated = [site.read_amount(text, places) for text in heading.game.stakes]
    limit = heading.game.limit or blinds.limit_played(stated, posts, actions, rules)
    are_bets = limit == FIXED_LIMIT and not heading.gives_blinds
    if not stated:
        small_bet = blinds.small_bet_played(posts, actions, rules)
        stated, are_bets = [small_bet, 2 * small_bet], True
    big_blind, big_bet = blinds.bet_sizes(stated, posts, stacks, are_bets=are_bets)
    if (
        site.omits_blinds
        and heading.tournament
        and not rules.is_stud
        and kinds <= {"ante", "all_in"}
    ):
        antes = [post for post in posts if post[0] == "ante"]
        small_blind = big_blind // 2 if are_bets else stated[0]
        posts = antes + blinds.unwritten_blinds([*written, *actions], small_blind, big_blind)
    placed, stakes = placed_with_stakes(
        posts, actions, rules, limit, places, (big_blind, big_bet), site.late_small_blind
    )
    return placed, stakes, big_blind


def placed_with_stakes(
    posts: list[Action],
    actions: list[Action],
    rules: Variant,
    limit: str,
    places: int,
    bets: tuple[int, int],
    late_small_blind: str = "dead_blind",
) -> tuple[tuple[Action, ...], Stakes]:
    """Take the big blind and the big bet. Name each forced bet by its position, with the stakes."""
    big_blind, big_bet = bets
    bring_ins = [n for kind, _, n in actions if kind == "bring_in"] if rules.is_stud else []
    return cached_stakes(
        tuple(posts),
        late_small_blind,
        limit,
        places,
        big_blind=big_blind,
        small_bet=big_blind,
        big_bet=big_bet if limit == FIXED_LIMIT else big_blind,
        bring_in=max(bring_ins, default=0),
        cap=cap_shown(limit, actions, has_blinds=not rules.is_stud),
    )


@lru_cache(256)  # They are the same hand after hand.
def cached_stakes(
    posts: tuple[Action, ...], late_small_blind: str, limit: str, places: int, **sizes: Any
) -> tuple[tuple[Action, ...], Stakes]:
    placed = tuple(blinds.placed(list(posts), sizes["big_blind"], late_small_blind))
    return placed, stakes_shown(limit, places, placed, **sizes)
