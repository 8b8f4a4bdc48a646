from collections import Counter
from fractions import Fraction
from functools import cache
from importlib import import_module
from itertools import combinations, product

import pytest

import poker_domain
from poker_domain import Card, Range
from poker_domain.engine import portable
from poker_domain.rules.cards import DECK, split_cards
from poker_domain.rules.variants import BY_NAME


@pytest.fixture
def native():
    """The C module. test_engines.py fails if it is missing where it should have been built."""
    if poker_domain.ENGINE != "native":
        pytest.skip("needs the C module")
    yield poker_domain.engine.kernel
    poker_domain.engine.kernel.use_avx2(True)


@pytest.fixture(
    params=[
        "loaded",
        pytest.param("plain-c", marks=pytest.mark.other_engine),
        pytest.param("portable", marks=pytest.mark.other_engine),
    ]
)
def kernel(request):
    """The engine that users get, then the C module without AVX2, then the portable engine."""
    if request.param == "portable":
        return portable
    if request.param == "plain-c":
        assert not request.getfixturevalue("native").use_avx2(False)
    return poker_domain.engine.kernel


@pytest.fixture
def each_engine(kernel, monkeypatch):
    """Run the public functions on each engine in turn."""
    users = "engine.rule_book engine.batch showdown.hand showdown.judge odds.question odds.exact"
    for module in [*users.split(), "odds.dealers", "odds.preflop"]:
        monkeypatch.setattr(import_module(f"poker_domain.{module}"), "kernel", kernel)
    return kernel


@cache
def best_value(ranking, hole, board, two_from_hand, kept):
    if len(hole) > kept:
        return max(best_value(ranking, two, board, False, kept) for two in combinations(hole, kept))
    if ranking.name == "badugi":
        return badugi_value(hole)
    fives = combinations(hole + board, 5)
    if two_from_hand:
        fives = (a + b for a, b in product(combinations(hole, 2), combinations(board, 3)))
    return max(map(ranking.value, fives))


def badugi_value(hole):
    hands = [cards for size in range(1, 5) for cards in combinations(hole, size)]
    return max(
        (len(cards), sorted(-((card.rank + 1) % 13) for card in cards))
        for cards in hands
        if len({card.suit for card in cards}) == len({card.rank for card in cards}) == len(cards)
    )


def deals(hands, left, size):
    """Yield each way to finish the hands, with its weight and the cards that it leaves."""
    if not hands:
        yield (), Fraction(1), left
        return
    if isinstance(hands[0], Range):
        options = [(h, Fraction(hands[0].weight(h))) for h in hands[0] if set(h) <= set(left)]
    else:
        options = [(hands[0] + more, 1) for more in combinations(left, size - len(hands[0]))]
    for hand, weight in options:
        for others, share, rest in deals(hands[1:], [c for c in left if c not in hand], size):
            yield (hand, *others), weight * share, rest


def cards_in(text):
    return tuple(Card(piece) for piece in split_cards(text) if piece != "??")


@cache
def count_by_hand(players, board, live, variant):
    rules, board = BY_NAME[variant], cards_in(board)
    hands = [player if isinstance(player, Range) else cards_in(player) for player in players]
    size = (
        len(next(iter(hands[0]))) if isinstance(hands[0], Range) else len(split_cards(players[0]))
    )
    size = size if rules.board_size else rules.hand_size
    kept = size if rules.two_from_hand else rules.hand_size - rules.discards
    total, wins, ties, equity = 0, Counter(), Counter(), Counter()
    for holes, weight, left in deals(hands, cards_in(live), size):
        for runout in combinations(left, rules.board_size - len(board)):
            halves = [
                [
                    best_value(ranking, hole, board + runout, rules.two_from_hand, kept)
                    for hole in holes
                ]
                for ranking in filter(None, (rules.ranking, rules.low))
            ]
            halves = [values for values in halves if any(values)]
            total += weight
            for seat in range(len(holes)):
                share = sum(
                    Fraction(values[seat] == max(values), values.count(max(values)) * len(halves))
                    for values in halves
                )
                wins[seat] += weight * (share == 1)
                ties[seat] += weight * (0 < share < 1)
                equity[seat] += weight * share
    return total, [(wins[at], ties[at], equity[at]) for at in range(len(players))]


@pytest.fixture
def brute_force():
    """The odds by the rule book alone, when only the `live` cards are left to deal."""

    def brute_force_odds(players, board, live, variant):
        shown = cards_in(" ".join([board, live, *(p for p in players if isinstance(p, str))]))
        lowest = BY_NAME[variant].ranking.lowest_rank
        dead = [card for card in DECK if card not in shown and card.rank >= lowest]
        return dead, *count_by_hand(tuple(players), board, live, variant)

    return brute_force_odds
