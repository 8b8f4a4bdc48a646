from string import Formatter

import pytest

from ceelo_domain import (
    RULE_SETS,
    CeeloError,
    Rules,
    Table,
    Throw,
    judge,
    odds_table,
    throw_odds,
    wording,
)


def fields(phrases):
    return {
        key: {field for _, field, _, _ in Formatter().parse(text) if field}
        for key, text in phrases.items()
    }


@pytest.mark.parametrize("lang", ["es", "fr"])
def test_the_languages_have_the_same_keys_and_fields(lang):
    assert fields(wording.LANGUAGES[lang].PHRASES) == fields(wording.LANGUAGES["en"].PHRASES)


def test_everything_in_a_game_explains_itself_in_each_language(rules):
    table = Table(["Ana", "Bo", "Cy"], rules, chips=4, seed=3)
    results = [rules, odds_table(rules), *odds_table(rules).rows]
    while table.turn:
        results += [table.turn, *table.chances(), *table.step(), table.ledger()]
    for result in [*results, *table.history, *table.players]:
        sentences = {result.explain(lang) for lang in wording.LANGUAGES}
        assert len(sentences) == 3
        assert not any("None" in text or text.endswith(".") for text in sentences)


@pytest.mark.parametrize(
    ("lang", "sentence"),
    [
        ("es", "Jugador 2 gana con un trío de 5 frente a una suma de 9"),
        ("fr", "Joueur 2 gagne avec un triple 5 contre un total de 9"),
    ],
)
def test_unnamed_players_are_numbered_in_the_readers_language(lang, sentence):
    assert judge(["135", "555"]).explain(lang) == sentence


@pytest.mark.parametrize(("name", "joined"), [("Inés", "e"), ("Hilda", "e"), ("Iago", "y")])
def test_the_spanish_and_follows_the_sound_of_the_next_name(name, joined):
    verdict = judge(["456"] * 3, names=["Ana", "Bo", name])
    assert verdict.explain("es").startswith(f"Ana, Bo {joined} {name} empatan")


@pytest.mark.parametrize(
    ("lang", "one", "two"),
    [("en", "1 chip", "2 chips"), ("es", "1 ficha", "2 fichas"), ("fr", "1 jeton", "2 jetons")],
)
def test_chips_take_the_right_plural(lang, one, two):
    ana, bo = Table(["Ana", "Bo"], chips=[1, 2]).players
    assert ana.explain(lang).endswith(one)
    assert bo.explain(lang).endswith(two)


@pytest.mark.parametrize(
    ("lang", "written"), [("en", "20,000"), ("es", "20\u00a0000"), ("fr", "20\u00a0000")]
)
def test_thousands_are_set_apart_and_read_back(lang, written):
    table = Table(["Ana", "Bo"], chips=20_000)
    assert written in table.turn.explain(lang)
    with pytest.raises(CeeloError) as refusal:
        table.act("Ana", "stake 20001")
    assert written in refusal.value.explain(lang)
    assert written in table.act("Ana", f"stake {written}")[0].explain(lang)


def test_percentages_are_written_the_local_way():
    assert throw_odds("226").explain("es") == (
        "Contra 1 rival, un punto de 6 gana el 90,97\u00a0% de las veces; "
        "sale en el 6,94\u00a0% de los turnos"
    )


def test_a_throw_and_its_combination_name_themselves():
    assert Throw(4, 2, 3).explain("fr") == "la suite 2-3-4"
    assert throw_odds("423").combination.label("es") == "escalera 2-3-4"


def test_an_error_is_translated_down_to_its_cause():
    with pytest.raises(CeeloError) as refusal:
        Table(["Ana", "Bo"]).throw("Bo")
    assert refusal.value.explain("fr") == (
        "Bo ne peut pas lancer maintenant : Ana doit miser de 1 à 100 jetons"
    )


def test_a_name_is_never_read_as_a_template():
    assert judge(["456", "123"], names=["{0}{made}", "%s"]).explain().startswith("{0}{made} wins")


def test_a_rule_set_is_named_in_the_readers_language():
    one_throw = Rules.named("one-throw")
    assert [one_throw.explain_name(lang) for lang in ("en", "es", "fr")] == [
        "One throw",
        "Una tirada",
        "Un lancer",
    ]
    assert one_throw.derive("chez Zoé").explain_name("es") == "chez Zoé"
    assert odds_table(one_throw).explain("es") == "Con las reglas de una tirada nadie tiene ventaja"
    with pytest.raises(CeeloError) as refusal:
        judge(["135", "226"], "street")
    assert "avec les règles de rue" in refusal.value.explain("fr")


@pytest.mark.parametrize("name", RULE_SETS)
def test_every_rule_set_has_its_names(name):
    assert {f"title_{name}", f"called_{name}"} <= set(wording.LANGUAGES["en"].PHRASES)
