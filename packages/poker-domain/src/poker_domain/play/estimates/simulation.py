"""Equity from random deals that are played to the end, draws included.

Unlike `equity`, this serves any number of players and any number of draws, and deals the same
cards on both engines.
"""

from collections import Counter
from collections.abc import Callable
from functools import partial
from math import comb, sqrt
from random import Random
from typing import NamedTuple

from poker_domain.base.workers import stop_if_asked
from poker_domain.engine import kernel, rule_book
from poker_domain.engine.interface import POT, RANKING_INDEXES
from poker_domain.engine.scoring import random_cards, shares
from poker_domain.play.estimates.draws import cards_to_keep
from poker_domain.play.estimates.situation import SeatCards, Situation
from poker_domain.rules.cards import numbers_in
from poker_domain.rules.ranking import Ranking
from poker_domain.rules.variants import Variant

Rank = Callable[[int, int], int]  # From the masks of a hand and of the board to a strength.

# A player who changed few cards held a good hand. This many draws nearly always find one.
MOST_TRIES = 6


class Estimate(NamedTuple):
    equity: float
    std_error: float


def simulate(situation: Situation, trials: int, rng: Random) -> list[Estimate]:
    """Estimate each player's share of the pot at a showdown."""
    stop_if_asked()
    rank_high, rank_low = rankers(situation)
    outcomes = Counter[tuple[int, ...]]()
    for _ in range(trials):
        hands, board = finish_deal(situation, rng)
        lows = [rank_low(hand, board) for hand in hands] if rank_low else ()
        outcomes[tuple(shares([rank_high(hand, board) for hand in hands], lows))] += 1

    estimates = []
    for at in range(len(situation.players)):
        mean = sum([units[at] * count for units, count in outcomes.items()]) / trials
        squares = sum([(units[at] - mean) ** 2 * count for units, count in outcomes.items()])
        estimates.append(Estimate(mean / POT, sqrt(squares) / trials / POT))
    return estimates


def finish_deal(situation: Situation, rng: Random) -> tuple[list[int], int]:
    """Return each player's last hand, and the whole board."""
    rules, players, board, unseen, own_to_come, board_to_come = situation
    hands = []
    for player in players:
        hidden = hidden_cards(rules, player, unseen, rng) if player.hidden else 0
        unseen ^= hidden
        hands.append(player.known | hidden)
    muck = 0
    for at, player in enumerate(players):
        if own_to_come:
            dealt = random_cards(unseen, own_to_come, rng)
            hands[at], unseen = hands[at] | dealt, unseen ^ dealt
        for draws_left in range(player.draws_left, 0, -1):
            given_up = hands[at] ^ cards_to_keep(rules, hands[at], draws_left)
            if given_up.bit_count() > unseen.bit_count():
                unseen, muck = unseen | muck, 0
            drawn = random_cards(unseen, given_up.bit_count(), rng)
            hands[at], unseen, muck = hands[at] ^ given_up | drawn, unseen ^ drawn, muck | given_up
    return hands, board | random_cards(unseen, board_to_come, rng)


def hidden_cards(rules: Variant, player: SeatCards, unseen: int, rng: Random) -> int:
    """Deal the cards that a player may be holding face down."""
    for _ in range(MOST_TRIES if player.likely else 0):
        cards = player.likely[int(rng.random() * len(player.likely))]
        if cards & unseen == cards:
            return cards
    cards = random_cards(unseen, player.hidden, rng)
    if player.last_draw is None or player.known:
        return cards
    # Improve the hand until it would change no more cards than the player did, then change those.
    for _ in range(MOST_TRIES):
        kept = cards_to_keep(rules, cards, player.draws_left + 1)
        if player.hidden - kept.bit_count() <= player.last_draw:
            break
        cards = kept | random_cards(unseen ^ kept, player.hidden - kept.bit_count(), rng)
    worst_first = numbers_in(cards ^ kept) + numbers_in(kept)
    given_up = sum([1 << number for number in worst_first[: player.last_draw]])
    return cards ^ given_up | random_cards(unseen ^ cards, player.last_draw, rng)


def rankers(situation: Situation) -> tuple[Rank, Rank | None]:
    """Return the quickest way to rank a finished hand for the high, and for the low if any."""
    rules = situation.rules

    def ranker(ranking: Ranking) -> Rank:
        if needs_rule_book(situation):
            return partial(rule_book.rank, rules, ranking)
        index, rank, two_from_hand = RANKING_INDEXES[ranking], kernel.rank, rules.two_from_hand
        return lambda hand, board: rank(index, hand, board, two_from_hand)

    return ranker(rules.ranking), ranker(rules.low) if rules.low else None


def needs_rule_book(situation: Situation) -> bool:
    rules = situation.rules
    sizes = [player.known.bit_count() + player.hidden for player in situation.players]
    has_tables = rules.ranking in RANKING_INDEXES and not rules.wild
    return not has_tables or rules.must_discard(max(sizes))


def ranking_cost(situation: Situation) -> float:
    """Return roughly how many microseconds the native engine takes to rank one hand.

    Work is sized by this on either engine, so that both make the same moves.
    """
    rules = situation.rules
    if not needs_rule_book(situation):
        return (1.5 if rules.two_from_hand else 0.7) * (2 if rules.low else 1)
    if not rules.wild:
        return 12
    fives = comb(rules.hand_size, 2) * 10 if rules.two_from_hand else 21
    return 5 + fives / 3 * (1 + 2 * rules.discards)


def trial_cost(situation: Situation) -> float:
    """Return the same for one trial of `simulate`."""
    draws = 0
    for player in situation.players:
        draws += player.draws_left + 3 * (player.last_draw is not None and not player.likely)
    return 3 + len(situation.players) * (1 + ranking_cost(situation)) + 6 * draws
