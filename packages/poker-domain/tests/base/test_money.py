"""The one grammar of amounts."""

from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from poker_domain import (
    AmbiguousAmountError,
    ArgumentError,
    Game,
    MoveError,
    Seat,
    Stakes,
    parse_amount,
    parse_amounts,
    parse_number,
    pots,
    write_amount,
)

LANGUAGES = ("en", "es", "fr")
CHIPS, CENTS = Stakes((1, 2)), Stakes((Decimal("0.05"), Decimal("0.10")))


@given(st.integers(10, 10**12), st.integers(0, 5), st.sampled_from(LANGUAGES))
def test_whatever_is_printed_is_read_back(units, places, lang):
    chip = Decimal(1).scaleb(-places) if places else 1
    amount = units * chip
    text = write_amount(lang, amount)
    assert repr(parse_amount(text, lang=lang, places=places)) == repr(amount)
    assert parse_number(write_amount(lang, -amount), lang=lang, places=places) == -amount
    game = Game([10**13] * 2, Stakes((chip, 2 * chip)))
    assert game.act(f"raise {text}", lang)[0].total == amount


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        (" 12.50 ", Decimal("12.50")),
        ("12,5", Decimal("12.5")),
        ("0.125", Decimal("0.125")),
        ("1,000.50", Decimal("1000.50")),
        ("1.000,50", Decimal("1000.50")),
        ("1\u202f000,50", Decimal("1000.50")),
        ("10 000", 10_000),
        ("1,000,000", 1_000_000),
        ("1.000.000", 1_000_000),
    ],
)
@pytest.mark.parametrize("lang", [*LANGUAGES, None])
def test_an_amount_with_one_reading_is_read_in_any_language(text, amount, lang):
    assert repr(parse_amount(text, lang=lang)) == repr(amount)


@pytest.mark.parametrize(
    "text",
    ["", "-5", "+5", "1e3", "12.", ".5", "٣", "NaN", 5, "1,000,50", "10 00", "1,000 000", "9" * 200],
)  # fmt: skip
def test_other_text_is_not_an_amount(text):
    with pytest.raises(ArgumentError, match="not an amount"):
        parse_amount(text)


@pytest.mark.parametrize("lang", [*LANGUAGES, None])
def test_a_point_before_three_digits_is_refused_everywhere_with_the_cause(lang):
    cause = r"'\.' may mark thousands or decimals: write 1000 or 1\.00$"
    with pytest.raises(AmbiguousAmountError, match=cause):
        parse_amount("1.000", lang=lang)
    with pytest.raises(AmbiguousAmountError, match=cause):
        pots([Seat("", 5000)] * 2, rake="1.000")
    for stakes in (CHIPS, CENTS):
        with pytest.raises(MoveError, match=cause):
            Game([5000] * 2, stakes).act("raise 1.000", lang)


@pytest.mark.parametrize("lang", ["es", "fr", None])
def test_a_comma_marks_thousands_only_in_english_or_in_whole_chips(lang):
    assert parse_amount("1,234") == Game([5000] * 2, CENTS).act("r 1,234", "en")[0].total == 1234
    assert Game([5000] * 2, CHIPS).act("raise 1,234", lang)[0].total == 1234
    with pytest.raises(MoveError, match=r"write 1234 or 1,2340$"):
        Game([5000] * 2, CENTS).act("raise 1,234", lang)


@given(st.lists(st.integers(0, 10**12), min_size=2), st.booleans(), st.sampled_from(LANGUAGES))
def test_a_printed_list_is_read_back(units, is_money, lang):
    amounts = [Decimal(each).scaleb(-2) for each in units] if is_money else units
    for slash in ("/", " / "):
        text = slash.join(write_amount(lang, amount) for amount in amounts)
        assert parse_amounts(text, lang=lang) == amounts


@pytest.mark.parametrize(
    ("text", "amounts"),
    [
        ("", ""),
        ("100-200", "100 200"),
        ("100 - 200", "100 200"),
        ("100, 200", "100 200"),
        ("12 500 / 7500", "12500 7500"),
        ("50 30 20", "50 30 20"),
        ("50,30,20", "50 30 20"),
        ("1000 500 250", "1000 500 250"),
        ("10 000  20  000", "10000 20000"),
        ("12\u202f500 7500", "12500 7500"),
        ("12\u00a0500,50", "12500.50"),
        ("0,25 0,50", "0.25 0.50"),
        ("0.25,0.50", "0.25 0.50"),
        ("12,500 7,500", "12500 7500"),
        ("10,000", "10000"),
        ("1.000,50", "1000.50"),
    ],
)
def test_a_list_with_one_reading_is_read(text, amounts):
    assert list(map(str, parse_amounts(text))) == amounts.split()


@pytest.mark.parametrize(
    ("text", "apart", "joined"),
    [
        ("100,200", "100/200", "100200"),
        ("100 200", "100/200", "100200"),
        ("1,2", "1/2", "1.2"),
        ("500 300 200", "500/300/200", "500300200"),
        ("1,000,500", "1000/500", "1000500"),
        ("10 000 500", "10000/500", "10000500"),
        ("12 500 7500", "12/500/7500", "12500/7500"),
        ("12 500, 7500", "12/500/7500", "12500/7500"),
        ("12,50,7,50", "12/50/7/50", "12.50/7.50"),
    ],
)
def test_a_list_with_two_readings_is_refused_with_a_spelling_of_each(text, apart, joined):
    with pytest.raises(AmbiguousAmountError) as refusal:
        parse_amounts(text, "prizes")
    assert refusal.value.argument == "prizes"
    for spelling in (apart, joined):
        assert all(f" {spelling} " in refusal.value.explain(lang) for lang in LANGUAGES)
        assert "/".join(map(str, parse_amounts(spelling))) == spelling


@pytest.mark.parametrize("text", ["1//2", "1/", "-1/2", "5 -3", "1,,2", "1 to 2", None])
def test_no_part_of_a_list_is_dropped(text):
    with pytest.raises(ArgumentError, match="is not an amount"):
        parse_amounts(text)
