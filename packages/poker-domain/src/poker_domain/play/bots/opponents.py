"""What an opponent probably holds, from their bets in this hand and their habits."""

from bisect import bisect_left, bisect_right
from math import sqrt
from random import Random
from typing import NamedTuple

from poker_domain.engine.scoring import random_cards
from poker_domain.play.estimates.draws import cards_to_keep
from poker_domain.play.estimates.simulation import Rank, hidden_cards, rankers, ranking_cost
from poker_domain.play.estimates.situation import SeatCards, Situation
from poker_domain.play.habits import RAISES, Habits
from poker_domain.play.views import View

# A stranger is taken to have played this many hands at the usual rates.
USUAL_HANDS = 5
MANIAC_RAISES = 0.8
# A bet of more than this many pots suggests a hand like an all-in, whoever makes it.
OVERBET = 2
NARROWEST = 0.08
# With fewer hands to stand for a range, one lucky pair of aces could make kings fold.
FEWEST_LIKELY = 7
# However strongly a player bets, this share of their hands is taken to be anything at all.
BLUFFS = 0.12
# Enough ways to finish a deal to tell good starting hands from bad ones.
RUNOUTS = 12
FEWEST_DEALT, MOST_DEALT = 24, 150
# The very best hands are found among this many times the hands, and by this many times the runouts.
NARROW_EFFORT = 2


class Style(NamedTuple):
    """The share of their hands in which a player does each thing. The defaults are a stranger's."""

    raised: float = 0.35
    raised_all_in: float = 0.03
    folded: float = 0.5
    stood_pat: float = 0.1


def style_of(view: View, seat: int) -> Style:
    habits = view.habits[seat] if view.habits else Habits()
    return Style._make(
        (getattr(habits, name) + usual * USUAL_HANDS) / (habits.hands + USUAL_HANDS)
        for name, usual in Style()._asdict().items()
    )


def range_width(view: View, seat: int) -> float:
    """Return the share of all hands, from the best down, with which a seat would have bet so."""
    style, width, pot, highest = style_of(view, seat), 1.0, 0.0, 0.0
    for event in view.events:
        amount, total = float(event.amount), float(event.total)
        if event.kind == "street" and event.street != view.rules.streets[0].name:
            width, highest = sqrt(width), 0  # New cards make old bets say less.
        elif event.seat == seat and event.kind in RAISES:
            increase = total - highest
            width *= raising_range(style, increase / (pot + (amount - increase) or increase))
        elif event.seat == seat and event.kind == "call":
            width *= 1 - style.folded * min(amount / pot, 1)
        pot += -amount if event.kind == "uncalled" else amount
        highest = max(highest, total)
    return max(width, NARROWEST)


def raising_range(style: Style, pots: float) -> float:
    """Return the share of hands with which a player raises by this many pots."""
    strictness = (1 + sqrt(pots)) / 2
    if pots > OVERBET:
        return max(float(min(style.raised, Style().raised) ** strictness), style.raised_all_in)
    return float(style.raised**strictness)


def with_likely_hands(
    view: View, situation: Situation, seats: list[int], budget: float, rng: Random
) -> Situation:
    """Give each player the hands that fit their play, in about `budget` microseconds."""
    players, ranked = [], dict[SeatCards, list[int]]()
    share = budget / (len(seats) - 1)
    for seat, player in zip(seats, situation.players, strict=True):
        if player.last_draw == 0 and style_of(view, seat).stood_pat > 1 / 3:
            player = player._replace(last_draw=None)  # Good hands are not dealt that often.
        width = range_width(view, seat) if player.hidden else 1
        if width < 0.9 or (player.hidden and player.last_draw is not None):
            if player not in ranked:
                effort = NARROW_EFFORT if width <= NARROWEST else 1
                ranked[player] = best_first(situation, player, share, effort, rng)
            hands = ranked[player]
            best = hands[: max(round(width * len(hands)), FEWEST_LIKELY)]
            bluffs = max(round(BLUFFS * len(hands)), 1)
            repeats = max(round(len(hands) / len(best)), 1)
            player = player._replace(likely=best * repeats + hands[:: len(hands) // bluffs])
        players.append(player)
    return situation._replace(players=tuple(players))


def best_first(
    situation: Situation, player: SeatCards, budget: float, effort: int, rng: Random
) -> list[int]:
    """Deal a player many hands, and sort them from the most promising down."""
    rules, to_come = situation.rules, situation.own_to_come + situation.board_to_come
    runouts = RUNOUTS * effort if to_come else 1
    cost = 2 + runouts * (1 + ranking_cost(situation)) + 25 * (player.last_draw is not None)
    count = min(max(int(budget * effort * effort / cost), FEWEST_DEALT), MOST_DEALT)
    hands = [hidden_cards(rules, player, situation.unseen, rng) for _ in range(count)]
    merits = mean_standings(situation, player.known, hands, runouts, rng)
    if player.draws_left and rules.ranking.lowest_wins:
        # Four low cards and a king are worth more than they would be at a showdown.
        for hand in merits:
            merits[hand] += cards_to_keep(rules, player.known | hand, player.draws_left).bit_count()
    return sorted(hands, key=merits.__getitem__, reverse=True)


def mean_standings(
    situation: Situation, known: int, hands: list[int], runouts: int, rng: Random
) -> dict[int, float]:
    """Return the share of the other hands that each one beats, over a few ways to end the deal."""
    rank_high, rank_low = rankers(situation)
    found: dict[int, list[float]] = {hand: [0.5] for hand in hands}
    for _ in range(runouts):
        own = random_cards(situation.unseen, situation.own_to_come, rng)
        shared = random_cards(situation.unseen ^ own, situation.board_to_come, rng)
        possible = [hand for hand in found if not hand & (own | shared)]
        finished, board = [known | hand | own for hand in possible], situation.board | shared
        for rank in filter(None, (rank_high, rank_low)):
            for hand, standing in zip(possible, standings(rank, finished, board), strict=True):
                found[hand].append(standing)
    return {hand: sum(shares) / len(shares) for hand, shares in found.items()}


def standings(rank: Rank, hands: list[int], board: int) -> list[float]:
    strengths = [rank(hand, board) for hand in hands]
    ordered, both = sorted(strengths), 2 * len(hands)
    return [(bisect_left(ordered, s) + bisect_right(ordered, s)) / both for s in strengths]
