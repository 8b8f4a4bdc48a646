"""What later releases must keep: names, signatures, JSON keys, seeded games and saved files."""

import dataclasses
import inspect
import json
import pickle
import re
from operator import attrgetter

import pytest

import battle_domain
from battle_domain import Battle, Card, Deck, compare, odds_history, read_deck, write_deck

SIGNATURES = {
    "Battle": "(first, second)",
    "Card": "(name, life, damage)",
    "Deck": "(cards=None, seed=None)",
    "Player": "(name, health=30, cards=())",
    "compare": (
        "(before, after, games=1000000, health=30, seed=None, executor=None, *, progress=None)"
    ),
    "format_margin": "(std_error, *, lang='en')",
    "format_number": "(value, decimals=0, *, lang='en')",
    "format_percent": "(share, *, exact=False, lang='en')",
    "live_odds": "(battle, *, after=None, trials=None, seed=0)",
    "new_seed": "()",
    "odds_history": "(battle, *, progress=None)",
    "read_deck": "(content, *, seed=None)",
    "simulate": ("(deck, games=1000000, health=30, seed=None, executor=None, *, progress=None)"),
    "write_deck": "(deck, format='csv')",
    "Battle.deal": "(cards=None, *, seed=None, health=30, names=None, lang='en')",
    "Battle.play": "(self)",
    "Battle.play_round": "(self)",
    "Card.overflow": "(self, enemy)",
    "Deck.distribute_cards": "(self, first, second)",
    "Deck.shuffle": "(self)",
    "Odds.chance_of": "(self, winner)",
    "Report.to_csv": "(self)",
}
JSON_KEYS = {
    "BattleResult": "winner knockout names health rounds seed",
    "Card": "name life damage",
    "CardChange": "name before after edited win_rate",
    "CardReport": "name life damage win_rate std_error balance",
    "Change": "before after std_error significant",
    "Comparison": "significant draw_rate knockout_rate mean_rounds cards before after",
    "Odds": "round names win draw loss exact trials std_error",
    "OddsHistory": "odds turning_point",
    "Report": (
        "games health seed draw_rate draw_std_error knockout_rate knockout_std_error "
        "mean_rounds rounds_std_error lengths fair_rate tolerance cards"
    ),
    "Round": "number names cards damage_taken health_before health",
    "TurningPoint": "round winner before after",
}
OTHER_NAMES = (
    "DEFAULT_GAMES DEFAULT_HEALTH Balance BattleError BattleOverError "
    "DeckFileError Fault MissingExtraError limits"
)


@pytest.fixture(scope="module")
def results():
    battle = Battle.deal(seed=7)
    result, history = battle.play(), odds_history(battle)
    comparison = compare(Deck(seed=7), Deck(seed=7), 100, seed=1)
    found = [
        *(result, result.rounds[0], result.rounds[0].cards[0]),
        *(history, history.odds[0], history.turning_point),
        *(comparison, comparison.cards[0], comparison.draw_rate),
        *(comparison.after, comparison.after.cards[0]),
    ]
    return {type(one).__name__: one for one in found}


def test_no_public_name_is_lost():
    promised = {*SIGNATURES, *JSON_KEYS, *OTHER_NAMES.split()}
    assert set(battle_domain.__all__) >= {name for name in promised if "." not in name}


def test_no_limit_is_lost():
    promised = (
        "MAX_CARDS MAX_COLUMNS MAX_FILE_BYTES MAX_GAMES MAX_HEADER_ROW MAX_NAME_LENGTH MAX_POINTS "
        "MAX_ROWS MAX_SETTINGS_ELEMENTS MAX_TRIALS MAX_WORKBOOK_ELEMENTS MAX_WORKBOOK_PARTS "
        "MAX_WORKBOOK_ROWS MAX_WORKBOOK_SHEETS"
    )
    assert set(dir(battle_domain.limits)) >= set(promised.split())


@pytest.mark.parametrize("name", SIGNATURES)
def test_a_signature_gains_only_optional_keywords(name):
    signature = inspect.signature(attrgetter(name)(battle_domain))
    bare = [one.replace(annotation=one.empty) for one in signature.parameters.values()]
    promised = re.findall(r"(\w+)(?:=[^,]*)?[,)]", SIGNATURES[name])
    kept, added = bare[: len(promised)], bare[len(promised) :]
    assert str(inspect.Signature(kept)) == SIGNATURES[name]
    assert all(one.default is not one.empty or one.kind is one.VAR_KEYWORD for one in added)


@pytest.mark.parametrize("name", JSON_KEYS)
def test_a_result_keeps_its_keys_and_is_frozen_picklable_and_explained(results, name):
    result, keys = results[name], JSON_KEYS[name].split()
    assert list(result.to_dict())[: len(keys)] == keys
    assert json.loads(json.dumps(result.to_dict())) == result.to_dict()
    assert {pickle.loads(pickle.dumps(result))} == {result}
    assert len({result.explain(lang) for lang in ("en", "es", "fr")}) == 3
    with pytest.raises(dataclasses.FrozenInstanceError):
        setattr(result, keys[0], None)


def test_a_seeded_deck_and_its_shuffle_stay():
    deck = Deck(seed=7)
    generated = list(deck)
    deck.shuffle()
    assert [card.name for card in generated[:3]] == [
        "Infernal Dragon",
        "Drowsy Ogre",
        "Restless Griffin",
    ]
    assert " ".join(str(generated.index(card)) for card in deck) == (
        "5 19 15 7 12 20 4 29 17 14 24 0 10 21 8 23 9 18 22 11 27 16 3 26 13 2 1 28 6 25"
    )


def test_a_seeded_battle_stays():
    assert " ".join(
        "{}-{}".format(*played.health) for played in Battle.deal(seed=7).play().rounds
    ) == (
        "26-30 26-30 26-26 26-22 26-18 26-18 20-18 19-18 16-17 16-10 16-10 16-10 16-10 16-10 15-10"
    )


def test_a_saved_deck_stays():
    cards = [Card("Élan, fils", 3, 4), Card("=1+1", 0, 7)]
    saved = '\ufeffname,life,damage\n"Élan, fils",3,4\n\'=1+1,0,7\n'.encode()
    assert write_deck(cards) == saved
    assert read_deck(saved).cards == cards
    assert Deck(cards[1:]).to_dict() == {"cards": [{"name": "=1+1", "life": 0, "damage": 7}]}
