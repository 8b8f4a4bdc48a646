import random
from collections import Counter

import pytest

from battle_domain import Battle, BattleError, Card, Deck, Player
from battle_domain.chance import STEPS, random_below


@pytest.mark.parametrize("seed", [None, 0, 1, -1, 10**40])
def test_a_generated_deck_has_thirty_different_cards(seed):
    deck = Deck(seed=seed)
    assert len({card.name for card in deck}) == len({(c.life, c.damage) for c in deck}) == 30
    thrice_each = Counter(3 * list(range(1, 11)))
    assert Counter(c.life for c in deck) == Counter(c.damage for c in deck) == thrice_each


def test_about_half_of_generated_battles_end_by_knockout():
    assert 270 < sum(Battle.deal(seed=seed).play().knockout for seed in range(600)) < 330


def test_every_order_is_as_likely_as_any_other(cards):
    four = cards((1, 1), (2, 2), (3, 3), (4, 4))
    deck, orders = Deck(four, seed=1), Counter()
    for _ in range(24_000):
        deck.cards = list(four)
        deck.shuffle()
        orders[tuple(card.life for card in deck)] += 1
    assert len(orders) == 24
    # Chi-squared with 23 degrees of freedom passes 49.7 once in a thousand times.
    assert sum((count - 1000) ** 2 / 1000 for count in orders.values()) < 49.7


def test_a_draw_that_would_favour_low_numbers_is_thrown_away():
    class Loaded(random.Random):
        draws = iter([(STEPS - 1) / STEPS, 5 / STEPS])

        def random(self):
            return next(self.draws)

    assert random_below(3, Loaded()) == 2


@pytest.mark.real_chance
def test_the_shuffle_is_our_own_and_leaves_the_global_generator_alone(monkeypatch):
    for borrowed in ("shuffle", "sample"):
        monkeypatch.delattr(random, borrowed)
        monkeypatch.delattr(random.Random, borrowed)
    state = random.getstate()
    Battle.deal().play()
    assert random.getstate() == state


def test_a_seed_and_its_negative_differ():
    assert Deck(seed=7).cards != Deck(seed=-7).cards


def test_cards_are_dealt_alternately_from_the_top(cards):
    deck = Deck(cards(*[(n, n) for n in range(5)]), seed=1)
    deck.shuffle()
    order, ana, bo = list(deck), Player("Ana"), Player("Bo")
    deck.distribute_cards(ana, bo)
    assert (ana.cards, bo.cards, deck.cards) == (order[0::2], order[1::2], [])


def test_dealing_shuffles_if_nobody_has():
    shuffled, ana = Deck(seed=7), Player("Ana")
    shuffled.shuffle()
    Deck(seed=7).distribute_cards(ana, Player("Bo"))
    assert ana.cards == shuffled.cards[0::2] != Deck(seed=7).cards[0::2]


def test_a_generated_deck_once_saved_plays_the_same_game():
    assert Battle.deal(Deck(seed=7).cards, seed=7).play() == Battle.deal(seed=7).play()


@pytest.mark.parametrize("count", [0, 1])
def test_fewer_than_two_cards_cannot_be_dealt(cards, count):
    deck, ana = Deck(cards(*[(1, 1)] * count)), Player("Ana")
    with pytest.raises(BattleError, match=f"at least 2 cards, and the deck has {count}"):
        deck.distribute_cards(ana, Player("Bo"))
    assert (len(deck), ana.cards) == (count, [])


def test_a_refused_deal_changes_nothing():
    deck, ana = Deck(seed=1), Player("Ana")
    with pytest.raises(BattleError, match="both sides"):
        deck.distribute_cards(ana, ana)
    assert (deck.cards, ana.cards) == (Deck(seed=1).cards, [])


def test_cards_may_share_numbers_but_not_a_name():
    assert len(Deck([Card("Élan", 1, 1), Card("Elan", 1, 1)])) == 2
    with pytest.raises(BattleError, match="two cards are called") as refusal:
        Deck([Card("Élan", 1, 1), Card("e\u0301LAN ", 2, 2)])
    assert (refusal.value.argument, refusal.value.item) == ("cards", 1)


def test_a_deck_and_a_player_keep_lists_of_their_own(cards):
    mine = cards((1, 1), (2, 2))
    Deck(mine).distribute_cards(Player("Ana", cards=mine), Player("Bo"))
    assert mine == cards((1, 1), (2, 2))


def test_a_repr_can_be_pasted_back(cards):
    deck, player = Deck(seed=1), Player("Ana", 5, cards((1, 2)))
    assert eval(repr(deck)).cards == deck.cards
    assert vars(eval(repr(player))) == vars(player)
