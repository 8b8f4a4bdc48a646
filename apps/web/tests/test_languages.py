import re
from io import BytesIO
from pathlib import Path

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po

import croupier_web

PACKAGE = Path(croupier_web.__file__).parent
KICKER = "/poker?hand=AhKd&hand=AsQc&board=Ac9d7s4h2c"


@pytest.fixture(scope="module")
def messages():
    methods = [("**.py", "python"), ("**.html", "jinja2")]
    keywords = DEFAULT_KEYWORDS | {"RequestError": None, "announce": None, "say": (2,)}
    found = extract_from_dir(PACKAGE, methods, {"**.html": {"silent": "false"}}, keywords)
    return {(message, context) for _, _, message, _, context in found}


@pytest.fixture(params=sorted(PACKAGE.glob("locales/*/")), ids=lambda folder: folder.name)
def entries(request):
    """The entries of all of one language's files."""
    files = [BytesIO(path.read_bytes()) for path in request.param.glob("*.po")]
    return [entry for file in files for entry in read_po(file, abort_invalid=True) if entry.id]


def test_a_message_that_two_games_use_has_one_translation(entries):
    translations = {}
    for entry in entries:
        assert translations.setdefault((entry.id, entry.context), entry.string) == entry.string


def test_a_catalogue_translates_every_message_and_no_other(messages, entries):
    assert {(entry.id, entry.context) for entry in entries} == messages
    for entry in entries:
        sources = entry.id if entry.pluralizable else [entry.id]
        translations = entry.string if entry.pluralizable else [entry.string]
        assert not entry.fuzzy
        for translation in translations:
            assert translation, entry.id
            assert set(re.findall(r"%\S*?\)s|%", translation)) == set(
                re.findall(r"%\S*?\)s|%", sources[0])
            )
            # Jinja trusts a translation, and would not escape these.
            assert not set(translation) & set('<>&"')


@pytest.mark.parametrize(
    ("header", "lang"),
    [
        ("", "en"),
        ("fr-CA,fr;q=0.9,en;q=0.8", "fr"),
        ("de, en;q=0.2, ES-mx;q=0.7", "es"),
        ("fr;q=0, de", "en"),
        ("fr;Q=0.1, es;Q=0.9", "es"),
        ("de,\tfr\t;\tq=0.5,\ten;q=0.1", "fr"),
        ("es;q=x, *, fr;q=0.1", "fr"),
    ],
)
def test_the_browser_chooses_the_language(client, header, lang):
    answer = client.get("/", headers={"Accept-Language": header})
    assert f'<html lang="{lang}">' in answer.text


def test_the_switch_keeps_the_game_and_is_remembered(visit):
    page = visit(KICKER).follow("Español")
    assert page.text("#verdict").startswith("Jugador 1 gana")
    assert "Empezar la partida" in visit("/ceelo").texts("button")


def test_no_french_line_starts_with_punctuation_and_what_was_typed_stays(visit):
    page = visit("/poker", hand=["As2c", "Ad3c"], board="KsKdJhJc4d", name="A : B", lang="fr")
    assert "\xa0: " in page.text("#verdict")
    assert not re.search(" [;:]", page.text("main"))
    assert (page.texts("#verdict .amount"), page.value("name-0")) == (["K-K-J-J-A"], "A : B")
    assert visit("/poker/ranges", range="50 : AA", lang="fr").text("#range-0") == "50 : AA"


def test_a_mistake_is_in_the_visitors_language(visit):
    mistakes = visit("/poker?hand=AhKx&hand=AsQc&bet=x&lang=fr").mistakes()
    assert "pas une carte" in mistakes["hand-0"]
    assert "pas un montant" in mistakes["bet-0"]


@pytest.mark.parametrize(("lang", "outs"), [("es", "4 combinaciones"), ("fr", "4 combinaisons")])
def test_plurals_follow_the_language(visit, lang, outs):
    assert outs in visit("/poker", hand=["AKs", "QhQd"], lang=lang).texts(".aside")


def test_spanish_groups_thousands_with_a_space_as_the_games_do(visit):
    page = visit(f"{KICKER}&bet=20000&bet=20000&lang=es")
    assert page.texts("tbody td")[:3] == ["20\xa0000", "40\xa0000", "+20\xa0000"]
