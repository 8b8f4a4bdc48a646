from string import Formatter

import pytest

from battle_domain import (
    Battle,
    Card,
    Deck,
    display_name,
    format_margin,
    format_number,
    format_percent,
    read_deck,
    simulate,
    write_deck,
)
from battle_domain.wording import LANGUAGES, en


def fields(phrases):
    return {
        key: {field for _, field, _, _ in Formatter().parse(phrase) if field}
        for key, phrase in phrases.items()
    }


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_language_has_the_same_phrases_and_fields(lang):
    assert fields(LANGUAGES[lang].words.PHRASES) == fields(en.PHRASES)


@pytest.mark.parametrize(
    ("lang", "sentence"),
    [
        ("en", "Player 1 wins on health, 15 to 10, as the cards run out"),
        ("es", "Jugador 1 gana por salud, 15 a 10, al acabarse las cartas"),
        ("fr", "Joueur 1 gagne aux points de vie, 15 à 10, les cartes étant épuisées"),
    ],
)
def test_a_result_is_told_in_each_language(lang, sentence):
    assert Battle.deal(seed=7, lang=lang).play().explain(lang) == sentence


def test_games_are_counted_in_the_singular_and_the_plural():
    assert simulate(Deck(), 1).explain("es").startswith("Estimación con 1 partida:")
    assert simulate(Deck(), 2).explain("fr").startswith("Estimation sur 2 parties :")


def test_a_card_is_reported_as_an_estimate(cards):
    best = simulate(cards((9, 9), (1, 1)), 10_000).ranked[0]
    assert best.explain() == "Card 0 wins an estimated >99.9% (±0.01 points): too strong"


@pytest.mark.parametrize(
    ("share", "exact", "text"),
    [
        (0, True, "0%"),
        (1, True, "100%"),
        (0, False, "<0.1%"),
        (1, False, ">99.9%"),
        (0.0001, True, "<0.1%"),
        (0.9999, True, ">99.9%"),
        (0.125, False, "12.5%"),
        (0.0625, False, "6.3%"),
        (0.0045, False, "0.5%"),
    ],
)
def test_only_a_certainty_reads_as_none_or_all(share, exact, text):
    assert format_percent(share, exact=exact) == text


@pytest.mark.parametrize(("share", "text"), [(1 / 16, "6.3%"), (0.1445, "14.5%"), (0.0015, "0.2%")])
def test_a_half_is_rounded_up(share, text):
    assert format_percent(share) == text
    assert (format_number(2.5), format_number(0.125, 2)) == ("3", "0.13")


def test_figures_take_the_marks_of_the_language():
    assert format_percent(0.125, lang="fr") == "12,5\xa0%"
    assert format_number(12345.5, 2, lang="es") == "12\xa0345,50"
    assert format_margin(0.0001, lang="fr") == "±0,01"


def test_a_generated_name_is_translated_for_people_and_never_in_data():
    first = Battle.deal(seed=7).play_round()
    assert "Chevalier féroce (vie 6, attaque 6) contre Golem infernal" in first.explain("fr")
    assert first.to_dict()["cards"][0]["name"] == "Fierce Knight"
    assert "demasiado fuerte: Dragón infernal" in simulate(Deck(seed=7), 10**5, seed=7).explain(
        "es"
    )


def test_a_saved_generated_deck_is_translated_and_a_designers_own_is_not():
    edited = [Card("Fierce Knight", 1, 2), Card("Bold Imp", 3, 4)]
    for cards, shown in (
        (edited, "Chevalier féroce"),
        ([*edited, Card("Yeti", 1, 1)], "Fierce Knight"),
    ):
        assert display_name(read_deck(write_deck(cards)).cards[0].name, "fr") == shown
