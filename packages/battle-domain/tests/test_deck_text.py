import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battle_domain import Card, DeckFileError, read_deck, write_deck
from battle_domain.limits import MAX_FILE_BYTES

CARDS = [Card("Ogre", 5, 10), Card("Cœur rusé", 3, 4)]
HEADER = "name,life,damage\n"
CLEAN = HEADER + "Ogre,5,10\nCœur rusé,3,4\n"
SAVED = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "Windows line ends": CLEAN.replace("\n", "\r\n") + "\x1a",
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "any order and case": "DAMAGE,Cost,Name,LiFe\n10,1,Ogre,5\n4,2,Cœur rusé,3",
    "a title": "Name: my deck; v2, final\nLife\n\n" + CLEAN,
    "a title in brackets": "[Draft]\n" + CLEAN,
    "a separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "empty rows": "\n,,\n" + CLEAN.replace("\n", "\n , ,\n\n"),
    "an offset table": ",name,life,damage,\n,Ogre,5,10,\n,Cœur rusé,3,4,\n,,,,a note",
    "padding": ' name , life ,damage\n "Ogre" ,\xa05,10\0\n\u200bCœur rusé ,\t3, 4',
    "decimal commas": "nom;vie;attaque\nOgre;5,0;10,00\nCœur rusé;3,0;4",
    "quoted decimal commas": HEADER + 'Ogre,"5,0",10.0\nCœur rusé,3,4',
    "accents stored apart": CLEAN.replace("é", "e\u0301"),
    "a total and an average": CLEAN + "Total,8,14\nMoyenne,4,\n",
    "a total and a whole average": CLEAN + "Total,8,14\nAverage,4,7\n",
    "a header printed again": CLEAN.replace("10\n", "10\n" + HEADER),
    "comments": CLEAN.replace("Ogre", "# Big ones\nOgre"),
    "a code fence": f"```csv\n{CLEAN}```\n",
    "a note with commas": "name,life,damage,notes\nOgre,5,10,big, ugly\nCœur rusé,3,4",
    "plainer headings": "Card,Name,Life (old),Life,Damage\n1,Ogre,0,5,10\n2,Cœur rusé,0,3,4",
    "an attack with a name": "name,HP,attack,damage\nOgre,5,Club,10\nCœur rusé,3,Bite,4",
    "a column given twice": "name,life,HP,damage\nOgre,5,5,10\nCœur rusé,3,3,4",
    "a JSON list": '[{"Nom":"Ogre","PDV":5.0,"PA":"10"}, {"nom":"Cœur rusé","pdv":3,"pa":4}]',
    "JSON with more in it": json.dumps({"v": 1, "deck": {"cards": [c.to_dict() for c in CARDS]}}),
}


def refusal(content):
    with pytest.raises(DeckFileError) as caught:
        read_deck(content if isinstance(content, bytes) else content.encode())
    return caught.value


@pytest.mark.parametrize("text", SAVED.values(), ids=SAVED)
def test_a_file_reads_like_a_clean_one_with(text):
    assert read_deck(text.encode()).cards == CARDS


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("text", [CLEAN, SAVED["a JSON list"]], ids=["csv", "json"])
def test_the_encoding_makes_no_difference(text, encoding):
    assert read_deck(text.encode(encoding)).cards == CARDS


@pytest.mark.parametrize(
    "header",
    [
        "nom,PDV,PA",
        "Nom,Vie,Dégâts",
        "NOM DE LA CARTE,Points de vie,Puissance d’attaque",
        "nombre,vida,daño",
        "Nombre,Salud,Ataque",
        "card_name,health,attack",
        "Name:,H.P.,Attack (1-10)",
        "nom,vie,degats",
        "nom,vie,attaque",
    ],
)
def test_the_usual_headings_are_understood(header):
    assert read_deck(CLEAN.replace(HEADER, header + "\n").encode()).cards == CARDS


@pytest.mark.parametrize(
    ("text", "life"),
    [
        *[(five, 5) for five in ("+5", "05", "5.", "5,00E+00", "５", "'5", "5.0000")],
        *[(thousand, 1000) for thousand in ("1 000", "1\u202f000", "1,000.00", "1.000,0", "1e3")],
        ("1,000,000", 10**6),
        ("0.000", 0),
    ],
)
def test_a_whole_number_may_be_written_as(text, life):
    assert read_deck(f"name;life;damage\nOgre;{text};1".encode()).cards[0].life == life


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "empty"),
        *[(fraction, "not a whole number") for fraction in ("2.5", "2,5", "1e-9999")],
        *[(negative, "negative") for negative in ("-1", "−1")],
        *[(word, "not a number") for word in ("NaN", "inf", "#REF!", "5²", "1_0", "9" * 5000)],
        *[(huge, "over the limit of 1,000,000,000") for huge in ("1000000001", "1e9999")],
        *[(either, "decimals or thousands") for either in ("1,000", "5.000")],
    ],
    ids=lambda value: value[:20],
)
def test_a_number_is_never_guessed(text, problem):
    (fault,) = refusal(f"name;life;damage\nOgre;{text};1").faults
    assert (fault.row, fault.column) == (2, "life")
    assert problem in fault.explain()


@pytest.mark.parametrize(("lives", "row"), [(["x", 5], 1), ([5, "x"], 2)])
def test_a_mistake_in_one_copy_is_not_also_a_repeated_name(lives, row):
    copies = [{"name": "Ogre", "life": life, "damage": 1} for life in lives]
    assert [(fault.row, fault.column) for fault in refusal(json.dumps(copies)).faults] == [
        (row, "life")
    ]


def test_one_message_lists_every_row_and_column_at_fault():
    error = refusal("My deck\n\nName,HP,Attack\nOgre,5,-1\n\nogre,2.5\n,1,1\n")
    assert str(error) == (
        "5 mistakes in the deck: row 4, column 'Attack': '-1' is negative, expected 0 or more; "
        "row 6, column 'Name': 'ogre' repeats the name in row 4, with other numbers; "
        "row 6, column 'HP': '2.5' is not a whole number; "
        "row 6, column 'Attack': empty, expected a whole number; "
        "row 7, column 'Name': empty, expected a name"
    )
    assert [fault["row"] for fault in error.to_dict()["faults"]] == [4, 6, 6, 6, 7]


def test_a_missing_column_does_not_hide_other_faults():
    missing, fractional = refusal("Deck\nname,life,cost\nOgre,0.5,1\n").faults
    assert missing.explain().startswith("row 2: no column gives the damage")
    assert (fractional.row, fractional.column) == (3, "life")


def test_a_flood_of_faults_is_cut_short_in_the_message_alone():
    error = refusal(HEADER + "".join(f"Card {n},x,1\n" for n in range(150)))
    assert len(error.faults) == 150
    assert str(error) == (
        "150 mistakes in the deck: row 2, column 'life': 'x' is not a number "
        "(likewise rows 3, 4, 5, 6, 7 and 144 more); "
        "to leave out such rows, as for spells, use skip_incomplete"
    )


def test_many_kinds_of_fault_stay_a_few_lines():
    bad = ["x", "", "-1", "0.5", "1e99"]
    error = refusal(HEADER + "".join(f"C{n},{bad[n % 5]},{bad[n % 4]}\n" for n in range(109)))
    assert len(error.faults) == 218
    assert all(len(error.explain(lang)) < 500 for lang in ("en", "es", "fr"))


@pytest.mark.parametrize("figures", ["8,15", "0,0", "4,7"])
def test_a_card_may_be_called_total(figures):
    assert read_deck(f"{CLEAN}Total,{figures}".encode()).cards[-1].name == "Total"


def test_a_lone_average_is_a_card_if_it_can_be_one():
    assert len(read_deck(f"{HEADER}Strong,9,9\nWeak,1,1\nAverage,5,5".encode())) == 3
    assert len(read_deck(f"{HEADER}Strong,9,9\nWeak,1,2\nAverage,5,5.5".encode())) == 2


def test_json_has_no_row_of_totals():
    cards = [*CARDS, Card("Total", 8, 14)]
    assert read_deck(write_deck(cards, "json")).cards == cards


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (" \n", "the file is empty"),
        (HEADER, "lists no cards"),
        ("Ogre,5,10", "no row names the columns .* 'Ogre, 5, 10'"),
        (HEADER + "Ogre,5,0,10,0", "row 2: more cells than the header"),
        ("life,damage,name\n5,10,Ogre, the Big", "row 2: more cells than the header"),
        ('name,life,damage,notes\nOgre,5,10,"big\nImp,1,1,small', "row 2 opens a quotation mark"),
        (HEADER + "x" * 200_000, "row 2 .* too long a cell"),
        (HEADER + "x" * 201 + ",1,1", "not text of 1 to 200 characters"),
        ("name,life,HP,damage\nOgre,5,6,10", "column 'HP': means the same as 'life'"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1", "not text"),
        (b"\xff\xfea", "not text"),
        ('{"cards": [\n{"name": "Ogre",, }]}', "JSON is broken at line 2, column 17"),
        ("[" * 100_000, "expected the JSON to list cards"),
        ('{"cards": 3}', "expected the JSON to list cards"),
        ("[1, 2]", "expected the JSON to list cards"),
        ('// Mine\n[{\n"name": "Ogre"}]', "JSON is broken at line 1, column 1, near '// Mine"),
        ("[]", "lists no cards"),
        ('[{"name": "Ogre", "life": 1}]', "^no column gives the damage"),
        ('[{"name": "Ogre", "life": true, "damage": 1}]', "card 1, key 'life': 'True'"),
        ('[{"name": ["Ogre"], "life": 1, "damage": 1}]', "card 1, key 'name'"),
        ('[{"name": "\\ud800", "life": 1, "damage": 1}]', "card 1, key 'name'"),
        ('[{"name": "Ogre", "life": 1, "damage": 1}, 7]', "card 2, key 'name': empty"),
        (b" " * (MAX_FILE_BYTES + 1), "the limit is 5 MB"),
        (CLEAN + ",,,note\n" * 50_000, "too many rows"),
        (HEADER + "Ogre,1,1\n" * 10_001, "at most 10,000"),
        (HEADER + "Ogre,1,1\n" * 100_000, "at most 10,000"),
        (json.dumps([{}] * 10_001), "at most 10,000"),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_a_refusal_names_its_cause(content, message):
    with pytest.raises(DeckFileError, match=message):
        read_deck(content if isinstance(content, bytes) else content.encode())


def test_ten_thousand_cards_and_their_total_are_within_the_limit():
    rows = "".join(f"Card {n},1,1\n" for n in range(10_000))
    assert len(read_deck(f"{HEADER}{rows}Total,10000,10000".encode())) == 10_000


@pytest.mark.parametrize("format", ["csv", "tsv", "json", "xlsx"])
@settings(max_examples=30)
@given(
    names=st.lists(
        st.text("abé龍'\"=+-@,;\t\n #5", min_size=1).filter(lambda name: name == name.strip()),
        min_size=1,
        max_size=8,
        unique_by=lambda name: tuple(name.split()),
    ),
    points=st.integers(0, 10**9),
)
def test_a_written_deck_reads_back(format, names, points):
    cards = [Card(name, points, number) for number, name in enumerate(names)]
    assert read_deck(write_deck(cards, format)).cards == cards


@pytest.mark.parametrize("sign", "=+-@＝＋－＠")
def test_a_name_that_starts_like_a_formula_is_written_as_text(sign):
    cards = [Card(f"{sign}1", 1, 1)]
    assert f"\n'{sign}1," in write_deck(cards).decode()
    assert read_deck(write_deck(cards)).cards == cards


def test_a_written_file_cannot_drive_a_terminal():
    assert b"\x1b" not in write_deck([Card("\x1b[31mOgre", 1, 1)])


@pytest.mark.parametrize("format", ["csv", "json", "xlsx"])
def test_a_name_that_looks_guarded_already_keeps_its_apostrophe(format):
    cards = [Card("'=1", 1, 2), Card("=1", 3, 4)]
    assert read_deck(write_deck(cards, format)).cards == cards


@pytest.mark.parametrize("padding", [" ", "\x1f"])
def test_padding_behind_a_guarding_apostrophe_is_still_padding(padding):
    assert read_deck(f"name,life,damage\n'{padding}@+1,0,7".encode()).cards == [Card("@+1", 0, 7)]
