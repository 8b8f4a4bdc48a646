"""Nothing in a file is dropped or misread without a word."""

import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from poker_domain import ArgumentError, Notice, Scoreboard, deal, judge, judge_file

ROW = "As Kd,Qh Qd,2c 7d 9h"
LINE = "Ana: As Kd Bo: Qh Qd Board: 2c 7d 9h"


def verdict(*names, hands=("As Kd", "Qh Qd")):
    return judge(hands, "2c 7d 9h", names=names or ("Ana", "Bo"))


def read(text, **options):
    """Return the results, and each notice as its line, kind and text."""
    notices = []
    results = [line.result for line in judge_file(text.encode(), notify=notices.append, **options)]
    return results, [(notice.number, notice.kind, notice.text) for notice in notices]


@pytest.mark.parametrize("card", ["Kx", "K", "7", "ten", "??"])
@pytest.mark.parametrize("streets", ["3s,{}", "{},3s"])
def test_a_bad_card_on_any_street_is_refused(card, streets):
    [error], _ = read(f"Ana,Bo,Flop,Turn,River\n{ROW},{streets.format(card)}")
    assert "is not a card" in str(error)
    assert card in str(error)


@pytest.mark.parametrize(
    "hand", ["AA", "aa", "99", "AKs", "T9o", "76s", "A K", "A-K", "7 2", "Kx Jx", "??", "xx", "random"]
)  # fmt: skip
def test_a_hand_without_suits_is_refused_even_in_the_first_row(hand):
    [error], notices = read(f"Cy,Ana,Bo,Board\n{hand},{ROW}")
    assert ("is not a card" in str(error), notices) == (True, [])
    assert hand in str(error)


def test_a_bad_card_in_a_cell_of_its_own_is_refused():
    [error], _ = read("Ana,,Bo,,Board,,\nAs,Kx,Qh,Qd,2c,7d,9h")
    assert "'Kx'" in str(error)


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("Date", ["2026-01-02", "2026-01-03"]),
        ("#", ["22", "23"]),
        ("Pot", ["55", "99"]),
        ("Blind", ["10", "22"]),
        ("Dealer", ["AJ", "JK"]),
        ("Table", ["Kitchen", "4"]),
        ("Notes", ["As Ks", "close"]),
        ("Cy", ["away", "out"]),
    ],
)
def test_a_column_that_is_passed_over_is_named_once(heading, cells):
    text = "\n".join([f"{heading},Ana,Bo,Board", *(f"{cell},{ROW}" for cell in cells)])
    assert read(text) == ([verdict()] * 2, [(2, "column", heading)])


def test_a_column_without_a_heading_is_named_by_its_first_cell():
    assert read(f"Ana,Bo,Board\n{ROW},close") == ([verdict()], [(2, "cell", "close")])


def test_titles_are_named_and_plain_comments_are_not():
    text = f"Friday\n# private\nAna,Bo,Board\n\n{ROW}\n#2 {ROW}\nFriday\n{ROW}"
    results, notices = read(text)
    assert results == [verdict()] * 2
    assert notices == [(1, "title", "Friday"), (6, "comment", f"#2 {ROW}"), (7, "title", "Friday")]


def test_every_one_of_many_titles_is_named():
    results, notices = read("".join(f"Title {number}\n" for number in range(50)) + LINE)
    assert (results, [number for number, *_ in notices]) == ([verdict()], list(range(1, 51)))


def test_a_new_header_holds_from_there_on():
    text = f"Ana,Bo,Board\n{ROW}\nBo,Ana,Board\n{ROW}\nAna,Bo,Board\n{ROW}"
    assert read(text) == ([verdict(), verdict("Bo", "Ana"), verdict()], [])
    scoreboard = Scoreboard()
    for line in judge_file(text.encode()):
        scoreboard.add(line)
    assert scoreboard.wins() == {"Ana": 1, "Bo": 2}


def test_a_new_header_with_nothing_of_the_last_is_named():
    results, notices = read(f"Ana,Bo,Board\n{ROW}\nCy;Di;Mesa\n{ROW.replace(',', ';')}")
    assert (results, notices) == (
        [verdict(), verdict("Cy", "Di")],
        [(3, "new_header", "Cy;Di;Mesa")],
    )


@pytest.mark.parametrize(
    "row",
    ["Jan,,,no game", "Total,3,2,", "Jan,AA,KK,all in", "Jan,couché,won,", "oh, well", "Jan,-,-,-"],
)
def test_a_row_without_cards_is_refused_and_the_header_still_holds(row):
    (first, error, last), _ = read(f"Date,Ana,Bo,Board\nJan,{ROW}\n{row}\nJan,{ROW}")
    assert (first, last) == (verdict(), verdict())
    assert str(error).startswith(f"line 3: {row!r} holds no cards")


@pytest.mark.parametrize("row", ["As Ad 9c 5h 3s,Ks Kd Tc 6h 2s", LINE.replace(" Bo:", ", Bo:")])
def test_a_remark_with_a_comma_is_no_new_header(row):
    (first, error, last), notices = read(f"{row}\noh well, never mind\n{row}")
    assert (first, "holds no cards" in str(error), notices) == (last, True, [])


def test_the_header_outlasts_a_first_row_that_cannot_be_read():
    (error, showdown), notices = read(f"Ana,Bo,Board\nAs Kd Qh\n{ROW}")
    assert (str(error)[:7], showdown, notices) == ("line 2:", verdict(), [])


@pytest.mark.parametrize("label", ["Dead", "Burn", "burn 1", "Quemadas", "Cartes mortes", "Mucked"])
@pytest.mark.parametrize("form", ["Ana,Bo,Board,{0}\n" + ROW + ",{1}", "\n{0}: {1} " + LINE])
def test_dead_cards_are_no_player_but_cannot_repeat_a_card(label, form):
    assert read(form.format(label, "9s 9d")) == ([verdict()], [(2, "dead", label)])
    for repeated in ("9s As", "9s 9h", "9s 9s", "9s 9x"):
        [error], _ = read(form.format(label, repeated))
        assert repeated[3:] in str(error)


def test_with_shared_cards_a_dead_card_may_be_in_a_hand():
    assert read(f"{LINE} Dead: As", allow_shared=True)[0] == [verdict()]


@pytest.mark.parametrize("word", ["fold", "Muck", "se couche", "retirada", "-"])
def test_a_player_who_folded_or_mucked_sits_out(word):
    for text in (f"Cy,Ana,Bo,Board\n{word},{ROW}", f"Cy: {word} {LINE}", f"{LINE} Cy: {word}"):
        assert read(text) == ([verdict()], [])
    assert "fewer than two" in str(*read(f"Ana: As Kd Bo: {word} Board: 2c 7d 9h")[0])


@pytest.mark.parametrize("names", [("JK", "Bo"), ("Ana", "JK"), ("JK Lee", "JK Fox"), ("JK", "AJ")])
def test_jk_is_still_a_name(names):
    for form in ("{},{},Board\n" + ROW, "{}: As Kd {}: Qh Qd Board: 2c 7d 9h"):
        assert read(form.format(*names)) == ([verdict(*names)], [])


@pytest.mark.parametrize("hands", [("AS JK", "QH JK"), ("Jk Jk", "Qh Qd"), ("JK JK", "[R♠ D♠]")])
@pytest.mark.parametrize("form", ["Ana,Bo,Board\n{},{},2c 7d 9h", "Ana: {} Bo: {} Board: 2c 7d 9h"])
def test_jokers_and_french_cards_are_cards(hands, form):
    assert read(form.format(*hands)) == ([verdict(hands=hands)], [])


@given(st.sampled_from(["holdem", "five-card", "omaha"]), st.integers(), st.booleans())
def test_a_deal_with_jokers_reads_back_from_its_line(variant, seed, capitals):
    dealt = deal(9, variant, seed, wild="Jk")
    [result], _ = read(dealt.explain().upper() if capitals else dealt.explain(), variant=variant)
    assert (result.dealt, result.board) == (dealt.hands, dealt.board)


@pytest.mark.parametrize("kind", ["title", "comment", "column", "cell", "dead", "new_header"])
@pytest.mark.parametrize("lang", ["en", "es", "fr"])
def test_a_notice_says_where_and_what(kind, lang):
    notice = pickle.loads(pickle.dumps(Notice(12, kind, "Burn")))
    assert "12" in notice.explain(lang)
    assert "'Burn'" in notice.explain(lang)


def test_notify_must_be_a_function():
    with pytest.raises(ArgumentError, match="expected a function"):
        judge_file(b"", notify=[])


def test_under_a_header_a_line_may_still_be_labelled_or_bare():
    bare = "As Ad 9c 5h 3s Ks Kd Tc 6h 2s"
    results, _ = read(f"Cy,Di,Board\n{ROW}\n{LINE}\n{bare}\n{ROW}")
    named = verdict("Cy", "Di")
    assert results == [named, verdict(), judge([bare[:14], bare[15:]]), named]


def test_a_split_hi_lo_pot_is_a_tie_and_a_scoop_is_a_win():
    scoreboard = Scoreboard()
    text = b"Ks Kh Kd 9c 2s, As 7d 4h 3d 2d\nAh 5h 4c 3c 2s, As 7d 4h 3d 2d"
    for line in judge_file(text, "stud-hi-lo"):
        scoreboard.add(line)
    assert (scoreboard.wins(), scoreboard.ties) == ({"Player 1": 1, "Player 2": 0}, 1)
