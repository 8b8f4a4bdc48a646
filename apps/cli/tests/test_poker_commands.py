import json
import re

import pytest

from poker_domain import Seat, Variant, chances, deal, equity, hand_order, judge, settle

HANDS = ["2H 3D 5S 9C KD", "2C 3H 4S 8C AH"]
LINE = " ".join(HANDS)


def test_judge_shows_each_hand_and_ends_with_the_verdict(croupier):
    run = croupier("poker", "judge", *HANDS)
    assert (run.code, run.err) == (0, "")
    assert "A♥ 8♣ 4♠ 3♥ 2♣" in run.out
    assert run.out.endswith("\nPlayer 2 wins with high card: ace\n")


def test_judge_shows_the_board_and_the_low(croupier):
    options = ["--board", "4s8c3sKcQd", "--variant", "omaha-hi-lo", "--lang", "fr"]
    run = croupier("poker", "judge", "AsAd3d2s", "KhKd4h5h", *options)
    assert "Tableau : 4♠ 8♣ 3♠ K♣ Q♦" in run.out
    assert "8♣ 4♠ 3♠ 2♠ A♠" in run.out


@pytest.mark.parametrize(
    ("arguments", "result"),
    [
        (["judge", HANDS[0], HANDS[0], "--allow-shared"], judge(HANDS[:1] * 2, allow_shared=True)),
        (["deal", "--players", 3, "--seed", 7], deal(3, seed=7)),
        (["settle", "AsAd:5", "Fold=2", "--dead-money", 1], settle([Seat("AsAd", 5), Seat(None, 2)], dead_money=1)),
        (["odds", "AsKs", "QQ", "--board", "Ts9s2d", "--dead", "3s"], equity(["AsKs", "QQ"], "Ts9s2d", "3s")),
        (["odds", "AsKs", "random", "--trials", 99, "--seed", 1], equity(["AsKs", "random"], trials=99, seed=1)),
        (["judge", *HANDS, "--wild", "2", "--wild", "Kd"], judge(HANDS, wild="2 Kd")),
        (["hands", "--variant", "badugi"], hand_order("badugi")),
        (["deal", "--wild", "Jk", "--seed", 7], deal(seed=7, wild="Jk")),
        (["odds", "AsKs", "QhQd", "--board", "Ts9s2d3c", "--wild", "2"], equity(["AsKs", "QhQd"], "Ts9s2d3c", wild="2")),
        (["odds", "AsKs", "--board", "Ts9s2d3c", "--wild", "2"], chances("AsKs", "Ts9s2d3c", wild="2")),
        (["odds", "AsKs", "--board", "Ts9s2d"], chances("AsKs", "Ts9s2d")),
    ],
)  # fmt: skip
def test_json_is_the_results_own(croupier, arguments, result):
    run = croupier("poker", *arguments, "--json")
    assert (json.loads(run.out), run.err) == (result.to_dict(), "")


def test_a_deal_can_be_piped_into_judge(croupier):
    dealt = croupier("poker", "deal", "--variant", "omaha", "--players", 4, "--lang", "es").out
    judged = croupier("poker", "judge", "--file", "-", "--lang", "es", typed=dealt).out
    assert "# Omaha. " + judged.splitlines()[0] == dealt.splitlines()[1]


def test_a_wild_card_is_drawn_as_what_it_stands_for(croupier):
    run = croupier("poker", "judge", "2c 2d As Ah Kd", "Jk Ks Qs Js Ts", "--wild", "2")
    assert run.out.startswith("Five cards (wild: 2 Jk)\nPlace")
    assert "Jk K♠ Q♠ J♠ T♠  A♠* K♠ Q♠ J♠ T♠" in run.out
    assert "* a wild card" in run.out
    assert "*" not in croupier("poker", "judge", *HANDS, "--wild", "7").out


def test_badugi_shows_the_cards_that_play(croupier):
    run = croupier("poker", "judge", "As2s3d4c", "Kh Qd Jc 9s", "--variant", "badugi")
    assert run.out.splitlines()[1].split() == ["Place", "Player", "Dealt", "Best", "cards", "Hand"]
    assert "A♠ 2♠ 3♦ 4♣  4♣ 3♦ A♠ " in run.out


def test_wild_cards_hold_for_a_whole_file(croupier):
    typed = "2H 3D 5S 9C KD, 7C 7H 4S 8C AH"
    run = croupier("poker", "judge", "--file", "-", "--wild", "2", "--wild", "3", typed=typed)
    assert run.out.startswith("Player 1 wins with three of a kind, kings")


@pytest.mark.parametrize("lang", ["en", "es", "fr"])
def test_the_order_of_the_hands_fits_80_columns(croupier, lang):
    lines = croupier("poker", "hands", "--lang", lang).out.splitlines()
    assert max(map(len, lines)) <= 80
    assert "A♠ K♠ Q♠ J♠ T♠" in lines[3]
    assert re.sub(r"\D", "", lines[3]) == "4" + "649740" + "4324" + "30940"


def test_dead_cards_add_up(croupier):
    assert "97.67%" in croupier("poker", "odds", "AsAd", "KhKd", "--dead", "Ks", "--dead", "Kc").out


@pytest.mark.parametrize("command", [["deal"], ["odds", "AsKs"], ["odds", "AsKs", "QhQd"]])
def test_a_variant_is_shown_by_its_translated_name(croupier, command):
    run = croupier("poker", *command, "--variant", "6+", "--lang", "es")
    assert Variant.named("short-deck").explain("es") in run.out


def test_odds_are_marked_exact_or_carry_their_error(croupier):
    exact = croupier("poker", "odds", "AsKs", "QhQd", "--board", "Ts9s2d").out
    assert "53.54%" in exact
    assert "Exact, over all 990 deals" in exact
    assert "Player 1 takes the lead with a flush: Qs Js" in exact
    for hands in (["AsKs", "QhQd"], ["AsKs"]):
        estimate = croupier("poker", "odds", *hands, "--trials", 500).out
        assert "±" in estimate.splitlines()[1]
        assert "Estimate from 500 random deals" in estimate


def test_a_bad_line_goes_to_standard_error_and_the_rest_are_judged(croupier, tmp_path):
    file = tmp_path / "hands.txt"
    file.write_text(f"{LINE}\n\n{LINE[:-1]}X\n{LINE}\n", "utf-16")
    run = croupier("poker", "judge", "--file", file)
    assert run.code == 2
    assert run.out.splitlines() == [
        *["Player 2 wins with high card: ace"] * 2,
        "Showdowns: 2; wins: Player 1 (0), Player 2 (2); ties: 0; lines refused: 1",
    ]
    assert run.err.startswith("croupier: line 3: 'AX'")


def test_a_guess_at_a_files_encoding_is_named_unless_it_is_settled(croupier, tmp_path):
    file = tmp_path / "hands.txt"
    file.write_text("Fée: As Ad 9c 5h 3s  Bo: Ks Kd Tc 6h 2s", "mac-roman")
    guessed = croupier("poker", "judge", "--file", file)
    assert (guessed.code, guessed.out[:8]) == (0, "Fée wins")
    assert "read as 'mac-roman'" in guessed.err
    settled = croupier("poker", "judge", "--file", file, "--encoding", "cp1252")
    assert (settled.out[:8], settled.err) == ("FŽe wins", "")


def test_under_json_the_tally_goes_to_standard_error(croupier):
    run = croupier("poker", "judge", "--file", "-", "--json", typed=f"{LINE}\n" * 2500)
    assert list(map(json.loads, run.out.splitlines())) == [judge(HANDS).to_dict()] * 2500
    assert (run.code, run.err) == (
        0,
        "Showdowns: 2500; wins: Player 1 (0), Player 2 (2500); ties: 0\n",
    )


def test_names_stay_plain_text(croupier):
    name = "[red]\x1b[2J:smile:\x9b"
    sheet = f"Ana,{name}\n{','.join(HANDS)}"
    for run in (
        croupier("poker", "judge", *HANDS, "--name", "Ana", "--name", name),
        croupier("poker", "judge", "--file", "-", typed=sheet),
        croupier("poker", "settle", "fold:1", "??:1", "--name", "Ana", "--name", name),
        croupier("poker", "odds", "AA", "KK", "--name", "Ana", "--name", name),
    ):
        assert "[red]\ufffd[2J:smile:\ufffd" in run.out
        assert not {"\x1b", "\x9b"} & set(run.out)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["judge", HANDS[0], "2C 3H 4S 8C RC"], "'RC'"),
        (["judge", HANDS[0], HANDS[0], "--lang", "es"], "ya está en juego"),
        (["judge", "2H 3D"], "board"),
        (["judge"], "--file"),
        (["judge", *HANDS, "--file", "-"], "leave them out"),
        (["judge", "--file", "no-such-file"], "no-such-file"),
        (["judge", "--file", "-", "--variant", "gin"], "'gin'"),
        (["deal", "--players", 30], "too few cards"),
        (["judge", *HANDS, "--board", "7c7d7h", "--board", "7s6s6d"], "--board"),
        (["odds", "AsKs", "--board", "7c7d7h", "--board", "7s6s6d"], "--board"),
        (["judge", *HANDS, "--wild", "X"], "'X' cannot be wild"),
        (["odds", "AA", "AA", "AA"], "same cards"),
        (["odds", "random", "random", "random", "--exact"], "sample"),
    ],
)
def test_bad_input_is_one_line_and_exit_code_2(croupier, arguments, cause):
    run = croupier("poker", *arguments)
    assert (run.code, run.out, run.err.count("\n")) == (2, "", 1)
    assert cause in run.err


def test_what_a_file_passes_over_is_named_on_standard_error(croupier):
    sheet = "Friday\nDate,Ana,Bo,Burn,Board\nJan,As Kd,Qh Qd,9s 9d,2c 7d 9h\n"
    run = croupier("poker", "judge", "--file", "-", typed=sheet)
    assert (run.code, run.out.splitlines()[-1]) == (
        0,
        "Showdowns: 1; wins: Ana (0), Bo (1); ties: 0",
    )
    assert [line.split("'")[1] for line in run.err.splitlines()] == ["Friday", "Date", "Burn"]
