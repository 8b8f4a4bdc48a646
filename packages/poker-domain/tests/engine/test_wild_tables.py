"""The C engine's wild cards, against the rule book."""

from random import Random

import pytest

from poker_domain import VARIANTS, Variant, equity
from poker_domain.engine import dealing, rule_book
from poker_domain.engine.interface import Holding, Spot
from poker_domain.odds.dealers import dealer_for
from poker_domain.rules.cards import numbers_in

GAMES = [game for game in map(Variant.named, VARIANTS) if game.takes_wild_cards]
GAMES.append(Variant.named("omaha").with_hand_size(6))
WILDS = ["7", "Jk", "Js Jh", "A Jk", "6 8 T Q Jk"]


def random_spot(rules, seats, rng):
    """Half of the decks have few ranks or few suits, which makes the rare hands common."""
    deck = numbers_in(rules.deck_mask)
    rng.shuffle(deck)
    odd_ones = rng.choice([lambda n: 0, lambda n: 0, lambda n: n % 4 > 1, lambda n: n < 32])
    cards = iter([1 << number for number in sorted(deck, key=odd_ones)])

    def take(size):
        return sum(next(cards) for _ in range(size - rng.choice([0, 0, 1])))

    holdings = tuple(Holding(take(rules.hand_size)) for _ in range(seats))
    board = take(rules.board_size) if rules.board_size else 0
    return Spot.of(rules, rules.hand_size, board, sum(cards), holdings)


def check_random_spots(native, rules, count):
    rng = Random(repr(rules))
    for _ in range(count):
        spot = random_spot(rules, rng.choice([1, 2, 4]), rng)
        known = spot.board.bit_count() + sum(each.known.bit_count() for each in spot.holdings)
        missing = rules.hand_size * len(spot.holdings) + rules.board_size - known
        draws = bytes(rng.randrange(spot.deck.bit_count() - at) for at in range(missing))
        expected = dealing.walk(rule_book.rank, spot, draws, 3)
        assert native.walk(spot, draws, 3) == expected, spot


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_wild_games_are_dealt_in_c_as_the_rule_book_has_them(native, game):
    for rules in [game.with_wild(wild) for wild in WILDS] + [game] * game.discards:
        check_random_spots(native, rules, 25)
        assert dealer_for(random_spot(rules, 2, Random(0))).sample is native.sample


@pytest.mark.exhaustive
@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_many_more_wild_deals_follow_the_rule_book_without_avx2(native, game):
    native.use_avx2(False)
    for wild in WILDS:
        check_random_spots(native, game.with_wild(wild), 600)


@pytest.mark.parametrize("players", [["Jk As", "QQ+"], ["2c2dAsKs", "Jk 9h 8h ??"]])
def test_a_sample_with_wild_cards_agrees_with_the_count(players):
    asked = {"board": "2h 7h Ts Qd", "wild": "2"}
    counted = equity(players, **asked, exact=True).players[0]
    sampled = equity(players, **asked, trials=3_000, seed=1).players[0]
    assert sampled.equity == pytest.approx(counted.equity, abs=4 * sampled.std_error)
