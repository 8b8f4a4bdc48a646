import string
from collections import defaultdict

import pytest
import typer

from croupier_cli import phrases
from croupier_cli.main import app, main
from croupier_cli.options import LANGUAGES
from croupier_cli.usage.translation import Translator, load_catalogue

GAMES = typer.main.get_command(app).commands
PAGES = ["", *GAMES, *(f"{game} {name}" for game in GAMES for name in GAMES[game].commands)]


@pytest.fixture(scope="module")
def english_by_game():
    """Every text that some page of help asks to have translated. The top page's game is ""."""
    asked = defaultdict(set)

    def record(translator, english):
        asked[translator.game].add(english)
        return english

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Translator, "look_up", record)
        for page in PAGES:
            assert main([*page.split(), "--help"]) == 0
    return asked


@pytest.mark.parametrize("game", ["", *GAMES])
def test_every_help_text_is_translated(english_by_game, game):
    catalogue = {**load_catalogue(), **load_catalogue(game)}
    lacking = [
        (english, lang)
        for english in sorted(english_by_game[game])
        for lang in LANGUAGES[1:]
        if not catalogue.get(english, {}).get(lang)
    ]
    assert not lacking, f"add to croupier_cli/{game}/help_texts.py: {lacking}"


@pytest.mark.parametrize("game", ["", *GAMES])
def test_a_catalogue_holds_no_text_that_is_out_of_use(english_by_game, game):
    # TEXT awaits any option that does not name its value.
    in_use = english_by_game[game] if game else {"TEXT"}.union(*english_by_game.values())
    assert sorted(set(load_catalogue(game)) - in_use) == []


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.parametrize(("lang", "usage"), [("es", "Uso: "), ("fr", "Utilisation : ")])
def test_no_english_is_left_on_a_translated_page(croupier, page, lang, usage):
    run = croupier(*page.split(), "--help", "--lang", lang)
    assert (run.code, run.err) == (0, "")
    assert run.out.startswith(f"{usage}croupier {page}")
    assert not {"the", "The", "default,", "Example:", "Commands"} & set(run.out.split())


def test_help_follows_the_locale(croupier, monkeypatch):
    monkeypatch.setenv("LC_ALL", "es_MX.UTF-8")
    assert "croupier ceelo judge [OPCIONES] TIRADA..." in croupier("ceelo", "judge", "-h").out


def test_help_gives_an_options_limits_and_default(croupier):
    assert "From 0 to 99." in " ".join(croupier("ceelo", "play", "-h").out.split())
    assert "to throw. By default, 1." in " ".join(croupier("ceelo", "odds", "-h").out.split())


@pytest.mark.parametrize("lang", LANGUAGES[1:])
def test_the_shared_phrases_have_the_same_keys_and_fields_in_each_language(lang):
    def fields(sentences):
        parse = string.Formatter().parse
        return {key: {part[1] for part in parse(text)} - {None} for key, text in sentences.items()}

    assert fields(phrases.PHRASES[lang]) == fields(phrases.PHRASES["en"])
