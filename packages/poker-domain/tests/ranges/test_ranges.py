import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from poker_domain import Card, Range, RangeError, RepeatedCardError


@pytest.mark.parametrize(
    ("text", "size", "spelled_out"),
    [
        ("QQ+", 18, "QQ,KK,AA"),
        ("J9s+", 8, "J9s,JTs"),
        ("AJo+", 36, "AJo,AQo,AKo"),
        ("99-77", 18, "77,88,99"),
        ("77 - 99", 18, "77,88,99"),
        ("A5s-A2s", 16, "A2s,A3s,A4s,A5s"),
        ("AKs-JTs", 16, "AKs,KQs,QJs,JTs"),
        ("T8–75", 64, "T8,97,86,75"),
        ("AK", 16, "AKs,AKo"),
        ("ka", 16, "AK"),
        ("a10S+ 1010", 22, "ATs,AJs,AQs,AKs,TT"),
        ("A♥ K♥, AsKs,", 2, "AhKh,KsAs"),
        ("QQ+,KK,AsAh", 18, "QQ+"),
        ("QQ+,KK:0", 12, "QQ,AA"),
        ("KK,QQ+:0,kk", 6, "KK"),
        ("Random", 1326, "22+,A2+,K2+,Q2+,J2+,T2+,92+,82+,72+,62+,52+,42+,32"),
    ],
)
def test_a_range_holds_what_its_words_span(text, size, spelled_out):
    assert (len(Range(text)), Range(text)) == (size, Range(spelled_out))


def test_a_later_word_overrides_a_weight():
    hands = Range("AK, AKs:0.5, AsKs : .25")
    assert [hands.weight(hand) for hand in ("AsKd", "AhKh", "KsAs", "AsQs")] == [1, 0.5, 0.25, 0]
    assert ("AhKh" in hands, "AsQs" in hands, hands == "AK") == (True, False, False)


def test_a_range_lists_its_hands_as_cards():
    assert list(Range("2c3d,AhKh")) == [(Card("Ah"), Card("Kh")), (Card("3d"), Card("2c"))]


@pytest.mark.parametrize(
    ("text", "compact"),
    [
        ("AA,KK,QQ,99,88,22", "QQ+,99-88,22"),
        ("AKs,AKo,AQs,AQo,KQs,A5s,A4s,K9o", "AQ+,A5s-A4s,KQs,K9o"),
        ("AKs:0.5,AA,QhJh", "AA,QhJh,AKs:0.5"),
        ("random", "random"),
    ],
)
def test_a_range_prints_back_compactly(text, compact):
    assert str(Range(text)) == compact


KINDS = st.sampled_from(["22+", "JJ", "A2s+", "KTo+", "Q8", "T9s-54s", "AhKh", "7c2d", "random"])
WEIGHTS = st.sampled_from(["", ":0"]) | st.floats(1e-9, 1).map(lambda weight: f":{weight}")


@given(st.lists(st.tuples(KINDS, WEIGHTS).map("".join), max_size=6))
def test_a_range_reads_back_from_its_text(words):
    hands = Range(",".join([*words, "AsAh"]))
    assert len({hands, eval(repr(hands)), pickle.loads(pickle.dumps(hands))}) == 1


@pytest.mark.parametrize(
    "word",
    [
        *["AKx", "AAs", "A", "AKQ", "QQ++", "AKs-Q9s", "AKs-AQo", "99-AKs", "AA-AK", "As"],
        *["AhKh+", "AhKhQh", "QQ-", "AKs:", "AKs:2", "AKs:-1", "AKs:nan", "AKs:1e-300", "AK:1:1"],
        *["ſſ", "AKs:٠.٥"],
    ],
)
def test_an_unknown_word_is_an_error_and_is_never_skipped(word):
    with pytest.raises(RangeError) as refusal:
        Range(f"JJ,{word},TT")
    assert repr(word) in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "empty"), (" , ", "empty"), ("AA:0", "empty"), (None, "None"), ("AA," * 4000, "3000")],
    ids=["nothing", "commas", "weightless", "none", "wordy"],
)
def test_a_range_needs_some_hands_and_not_endless_words(text, cause):
    with pytest.raises(RangeError, match=cause):
        Range(text)


def test_a_hand_in_a_range_cannot_repeat_a_card():
    with pytest.raises(RepeatedCardError, match="Ah"):
        Range("AhAh")
