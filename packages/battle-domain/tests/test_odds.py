import sys
from collections import Counter

import pytest

from battle_domain import Battle, Card, Deck, Player, live_odds, odds_history

SEVEN = [(1, 6), (2, 2), (5, 1), (3, 7), (4, 4), (0, 3), (2, 2)]


def shares(winners):
    counts = Counter(winners)
    return [counts[winner] / counts.total() for winner in (0, None, 1)]


@pytest.mark.parametrize("count", [2, 3, 6, 7])
@pytest.mark.parametrize("health", [(1, 1), (3, 5), (30, 28)])
def test_exact_odds_agree_with_every_game(cards, dealt, every_game, count, health):
    deck = cards(*SEVEN[:count])
    odds = live_odds(dealt(deck, health))
    assert (odds.exact, odds.trials, odds.std_error) == (True, None, 0)
    expected = shares(result.winner for _, result in every_game(deck, health))
    assert [odds.win, odds.draw, odds.loss] == pytest.approx(expected, abs=1e-12)


def test_the_shorter_hand_decides_how_many_rounds_are_left(cards):
    strong, *weak = cards((1, 5), (1, 1), (1, 1), (1, 1))
    odds = live_odds(Battle(Player("Ana", cards=[strong]), Player("Bo", cards=weak)))
    assert (odds.win, odds.draw, odds.loss) == (0.25, 0.5, 0.25)


@pytest.mark.parametrize("count", [7, 10])
def test_sampling_agrees_with_counting(dealt, count):
    battle = dealt(Deck(seed=2).cards[:count], (7, 5))
    exact, sampled = live_odds(battle), live_odds(battle, trials=30_000)
    assert (exact.exact, sampled.exact, sampled.trials) == (True, False, 30_000)
    for winner in (0, None, 1):
        assert abs(sampled.chance_of(winner) - exact.chance_of(winner)) < 4 * sampled.std_error


def test_an_estimate_agrees_with_many_battles_on_thirty_cards(dealt):
    def shuffled(seed):
        deck = Deck(thirty, seed)
        deck.shuffle()
        return dealt(deck.cards, (30, 21))

    thirty = Deck(seed=7).cards
    played = shares(shuffled(seed).play().winner for seed in range(4_000))
    odds = live_odds(shuffled(0), trials=40_000)
    assert [odds.win, odds.draw, odds.loss] == pytest.approx(played, abs=0.025)


@pytest.mark.parametrize("count", [8, 30])
def test_odds_do_not_peek_at_order_or_owner(dealt, count):
    deck = Deck(seed=7).cards[:count]
    assert live_odds(dealt(deck, (9, 12))) == live_odds(dealt(deck[::-1], (9, 12)))


def test_equal_health_means_equal_chances():
    odds = live_odds(Battle.deal(seed=7))
    assert odds.win == odds.loss
    assert odds.win + odds.draw + odds.loss == pytest.approx(1)


def test_the_history_is_what_the_live_odds_were():
    battle = Battle.deal(seed=7)
    live = [live_odds(battle)]
    while not battle.is_over:
        battle.play_round()
        live.append(live_odds(battle))
    steps = []
    assert odds_history(battle, progress=lambda *step: steps.append(step)).odds == tuple(live)
    assert steps == [(done, 16) for done in range(1, 17)]
    assert [odds.exact for odds in live] == [False] * 10 + [True] * 6
    assert live[-1].chance_of(battle.play().winner) == 1


def test_an_estimate_says_so_and_is_never_certain(dealt):
    odds = live_odds(dealt(Deck(seed=7).cards, (1000, 1)))
    assert odds.std_error > 0
    assert odds.explain() == "Ana: >99.9%, draw: <0.1%, Bo: <0.1% (estimate, ±0.1 points)"


def test_the_turning_point_is_the_round_that_did_most_for_the_winner(cards, dealt):
    battle = dealt(cards((1, 1), (1, 1), (1, 1), (1, 9), (1, 1), (1, 1)))
    assert odds_history(battle).turning_point is None
    assert odds_history(battle).explain() == "Ana: 50.0%, draw: 0%, Bo: 50.0% (exact)"
    battle.play()
    assert odds_history(battle).explain() == (
        "Round 2 turned the game: Bo's chance of winning went from 50.0% to 100%"
    )


def test_a_draw_can_have_a_turning_point(cards, dealt):
    battle = dealt(cards((1, 1), (1, 1), (1, 9)))
    battle.play()
    assert "the chance of a draw went from 33.3% to 100%" in odds_history(battle).explain()


def test_a_battle_never_in_doubt_has_no_turning_point(cards, dealt):
    battle = dealt(cards((5, 1), (5, 1)))
    battle.play()
    assert odds_history(battle).turning_point is None


def test_long_games_are_sampled_less_often_and_say_so():
    deck = [Card(f"Card {n}", n % 10, n % 7) for n in range(2_000)]
    odds = live_odds(Battle.deal(deck, health=10**6, seed=1))
    assert odds.trials == 100
    assert odds.std_error > 0.04


def test_a_long_battle_is_followed_in_steps(monkeypatch):
    monkeypatch.setattr("battle_domain.odds.MAX_HISTORY_STEPS", 4)
    battle = Battle.deal(seed=7)
    battle.play()
    history = odds_history(battle)
    assert [odds.round for odds in history.odds] == [0, 4, 8, 12, 15]
    assert history.explain().startswith("Rounds 13 to 15 turned the game")


def test_the_longest_battle_is_followed_in_ten_steps():
    deck = [Card(f"Card {n}", n % 10, n % 7) for n in range(10_000)]
    battle = Battle.deal(deck, health=10**9, seed=1)
    battle.play()
    assert [odds.round for odds in odds_history(battle).odds] == list(range(0, 5_001, 500))


@pytest.mark.parametrize("health", [(30, 21), (4, 5), (10**9, 10**9 - 3)])
def test_the_odds_agree_with_and_without_numpy(dealt, monkeypatch, health):
    battle = dealt(Deck(seed=7).cards[:23], health)
    fast = live_odds(battle)
    monkeypatch.setitem(sys.modules, "numpy", None)
    plain = live_odds(battle, trials=40_000)
    assert live_odds(battle) != fast
    for winner in (0, None, 1):
        assert abs(fast.chance_of(winner) - plain.chance_of(winner)) < 4 * fast.std_error
