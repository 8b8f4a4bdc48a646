import pytest

from battle_domain import Battle, BattleOverError, Card, Deck, Player


@pytest.fixture
def clash(dealt):
    """Play one round between cards given as (damage, life)."""

    def play(first, second, health=(30, 30)):
        pair = [Card("Ogre", first[1], first[0]), Card("Imp", second[1], second[0])]
        return dealt(pair, health).play_round()

    return play


def test_five_damage_against_four_life_costs_the_player_one(clash):
    played = clash((5, 5), (4, 4))
    assert (played.damage_taken, played.health) == ((0, 1), (30, 29))


def test_damage_no_greater_than_life_hurts_nobody(clash):
    played = clash((5, 5), (3, 5))
    assert (played.damage_taken, played.health) == ((0, 0), (30, 30))


def test_ten_damage_against_five_life_costs_the_player_five(clash):
    played = clash((10, 5), (5, 5))
    assert (played.damage_taken, played.health) == ((0, 5), (30, 25))


def test_both_cards_strike_at_once(clash):
    played = clash((10, 5), (10, 5))
    assert (played.damage_taken, played.health) == ((5, 5), (25, 25))


def test_health_stops_at_zero_though_the_whole_overflow_is_told(clash):
    played = clash((10, 1), (0, 1), health=(3, 3))
    assert (played.health_before, played.damage_taken, played.health) == ((3, 3), (0, 9), (3, 0))


def test_a_round_spends_both_top_cards_and_changes_the_players(cards, dealt):
    order = cards((1, 5), (2, 2), (3, 3), (4, 4))
    battle = dealt(order)
    assert battle.play_round().cards == (order[0], order[1])
    assert [(player.health, player.cards) for player in battle.players] == [
        (29, [order[2]]),
        (27, [order[3]]),
    ]


@pytest.mark.parametrize(
    ("pairs", "winner", "knockout", "rounds", "sentence"),
    [
        (
            [(1, 9), (1, 2), (0, 0), (9, 9)],
            *(0, True, 1),
            "Ana wins by knockout in round 1, with 4 health left",
        ),
        (
            [(1, 6), (1, 9), (0, 0), (9, 9)],
            *(None, True, 1),
            "Draw: both players are knocked out in round 1",
        ),
        (
            [(1, 2), (1, 3), (5, 5), (5, 5)],
            *(1, False, 2),
            "Bo wins on health, 4 to 3, as the cards run out",
        ),
        (
            [(1, 2), (1, 2), (9, 99)],
            *(None, False, 1),
            "Draw: the cards run out with both players on 4 health",
        ),
    ],
    ids=["knockout", "double knockout", "higher health", "equal health and an odd card"],
)
def test_a_battle_ends_by(cards, dealt, pairs, winner, knockout, rounds, sentence):
    result = dealt(cards(*pairs), (5, 5)).play()
    assert (result.winner, result.knockout, len(result.rounds)) == (winner, knockout, rounds)
    assert result.explain() == sentence


def test_players_without_cards_are_judged_on_health():
    result = Battle(Player("Ana", 3), Player("Bo", 4)).play()
    assert (result.winner, result.rounds) == (1, ())


def test_the_result_holds_the_rounds_played_one_by_one_too():
    battle = Battle.deal(seed=3)
    first = battle.play_round()
    assert battle.play().rounds[0] is first
    assert battle.play() == Battle.deal(seed=3).play()


def test_no_round_follows_the_end():
    battle = Battle.deal(seed=3)
    result = battle.play()
    with pytest.raises(BattleOverError):
        battle.play_round()
    assert battle.play() == result


def test_a_dealt_battle_is_the_one_that_the_deck_deals():
    ana, bo = Player("Ana"), Player("Bo")
    Deck(seed=7).distribute_cards(ana, bo)
    assert Battle.deal(seed=7, names=["Ana", "Bo"]).play().rounds == Battle(ana, bo).play().rounds


@pytest.mark.real_chance
def test_an_unseeded_battle_tells_the_seed_that_replays_it():
    result = Battle.deal().play()
    assert result.seed != Battle.deal().play().seed
    assert Battle.deal(seed=result.seed).play() == result


def test_dealing_a_battle_leaves_the_deck_whole():
    deck = Deck(seed=1)
    Battle.deal(deck).play()
    assert deck.cards == Deck(seed=1).cards


def test_a_round_shows_its_arithmetic(clash):
    assert clash((10, 5), (6, 4)).explain() == (
        "Round 1: Ogre (life 5, damage 10) meets Imp (life 4, damage 6); "
        "Ana takes 6 − 5 = 1; Bo takes 10 − 4 = 6"
    )
    assert clash((1, 1), (1, 1)).explain("fr").endswith(" ; personne n'est touché")


def test_two_players_of_one_name_are_told_apart():
    assert Battle.deal(names=["Ana", "ana"]).names == ("Ana (1)", "ana (2)")
    assert Battle.deal(names=["x" * 200] * 2).names[1].endswith("x (2)")
