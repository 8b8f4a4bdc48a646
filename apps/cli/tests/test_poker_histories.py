import csv
import json
import tomllib
import zipfile

import pytest

from croupier_cli.language import LANGUAGES

HAND = """\
PokerStars Hand #{number}:  Hold'em No Limit ($1/$2 USD) - 2024/03/01 20:{number:02}:00 ET
Table 'Vesta' 2-max Seat #1 is the button
Seat 1: {hero} ($100 in chips)
Seat 2: Bo ($100 in chips)
{hero}: posts small blind $1
Bo: posts big blind $2
*** HOLE CARDS ***
Dealt to {hero} [As Ah]
{hero}: raises $98 to $100 and is all-in
Bo: calls $98 and is all-in
*** FLOP *** [2c 7d 9h]
*** TURN *** [2c 7d 9h] [3s]
*** RIVER *** [2c 7d 9h 3s] [{river}]
{hero}: shows [As Ah]
Bo: shows [Ks Kh]
{winner} collected $198 from pot
*** SUMMARY ***
Total pot $200 | Rake $2

"""


def hand(number, hero="Ana"):
    river, winner = ("Kd", "Bo") if number % 3 == 0 else ("4d", hero)
    return HAND.format(number=number, hero=hero, river=river, winner=winner)


@pytest.fixture
def session(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.txt").write_text(hand(1) + hand(2) + hand(3))
    return "a.txt"


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_review_fits_80_columns_in_each_language(croupier, session, lang):
    run = croupier("poker", "review", session, "--lang", lang)
    assert (run.code, run.err) == (0, "")
    assert max(map(len, run.out.splitlines())) <= 80
    assert all(part in run.out for part in ("+96", "╭", "•", "VPIP", "Bad beats", "--hand 3"))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_game_has_a_row_and_with_enough_hands_its_own_figures(croupier, lang):
    typed = "".join(map(hand, range(30))) + hand(40).replace("No Limit", "Pot Limit")
    run = croupier("poker", "review", "-", "--lang", lang, typed=typed)
    assert max(map(len, run.out.splitlines())) <= 80
    assert (run.out.count("+960"), run.out.count("bb/100)"), "…" in run.out) == (2, 2, False)


def test_files_folders_archives_and_a_pipe_are_reviewed_together(croupier, session, tmp_path):
    (tmp_path / "old" / "deep").mkdir(parents=True)
    (tmp_path / "old" / ".hidden").write_text("notes")
    with zipfile.ZipFile(tmp_path / "old" / "deep" / "b.zip", "w") as archive:
        archive.writestr("b.txt", hand(3) + hand(4))
    run = croupier("poker", "review", session, "old", "-", "--json", typed=hand(5))
    found = json.loads(run.out)
    assert (run.code, found["hands"], found["repeated"]) == (0, 5, 1)
    assert found["totals"][0]["net"] == "292.00"


@pytest.mark.parametrize("command", ["review", "review --csv", "replay", "convert"])
@pytest.mark.usefixtures("session")
def test_a_guess_at_the_encoding_is_named_once_unless_it_is_settled(croupier, tmp_path, command):
    (tmp_path / "a.txt").write_bytes((hand(1, "Дракон") + hand(2, "Дракон")).encode("cp1251"))
    guessed = croupier("poker", *command.split(), "a.txt")
    assert (guessed.code, "Дракон" in guessed.out) == (0, True)
    assert (guessed.out + guessed.err).count("read as 'cp1251'") == 1

    (tmp_path / "a.txt").write_bytes(hand(1, "Żółw").encode("cp1250"))
    settled = croupier("poker", *command.split(), "a.txt", "--encoding", "cp1250")
    assert (settled.code, "Żółw" in settled.out, settled.err) == (0, True, "")
    assert command != "review" or "a.txt --encoding cp1250 --hand 1" in settled.out


def test_workers_give_the_same_review(croupier, session):
    alone = croupier("poker", "review", session, "--json", "--player", "Bo")
    assert croupier("poker", "review", session, "--json", "--player", "Bo", "--workers", 2) == alone


def test_csv_has_a_row_for_each_hand_and_no_formula(croupier):
    run = croupier("poker", "review", "-", "--csv", typed=hand(1, "=1+1") * 2 + hand(3, "=1+1"))
    rows = list(csv.DictReader(run.out.splitlines()))
    assert [(row["player"], row["net"]) for row in rows] == [
        ("'=1+1", "98.00"),
        ("'=1+1", "-100.00"),
    ]
    assert "counted once: 1" in run.err


def test_a_name_is_only_text_in_the_terminal(croupier):
    for command in ("review", "replay"):
        run = croupier("poker", command, "-", typed=hand(1, "[red]\x1b[2J"))
        assert ("[red]" in run.out, "\x1b" in run.out) == (True, False)


def test_hands_that_cannot_be_read_are_listed_and_the_rest_reviewed(croupier):
    typed = hand(1) + hand(2).replace("calls", "sees") * 22
    run, every = (croupier("poker", "review", "-", *more, typed=typed) for more in ([], ["--all"]))
    assert (run.code, "Hands: 1" in run.out) == (2, True)
    assert run.err.startswith("croupier: line 29: 'Bo: sees $98")
    assert run.err.endswith("problems not listed: 2. review --all lists every one\n")
    assert every.err.count("cannot be read") == 22


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("review", "--sample"), ("review a.txt --sample", "or else"), ("review nowhere", "nowhere: "), ("review empty", "holds no files"), ("review a.txt --json --csv", "choose one of"),
        ("review a.txt --player ana", "such as Bo, Ana"), ("review notes.txt", "no hand history"), ("replay a.txt --hand 9", "has the number 9"),
        ("replay notes.txt", "no hand history"), ("convert a.txt -o a.txt", "--force"), ("convert a.txt -o a.phh", "only one hand"),
        ("review a.txt --encoding klingon", "unknown encoding 'klingon'"), ("judge AsKs QdQh --encoding cp1252", "only with --file"),
        ("judge --file a.txt", "run croupier poker review a.txt"),
    ],
)  # fmt: skip
def test_a_mistake_gets_one_line(croupier, session, tmp_path, arguments, said):
    (tmp_path / "empty").mkdir()
    (tmp_path / "notes.txt").write_text("Dear diary")
    run = croupier("poker", *arguments.split())
    assert (run.code, run.out, run.err.count("\n")) == (2, "", 1)
    assert said in run.err


def test_replay_tells_the_hand_that_is_asked_for_or_else_the_first(croupier, session):
    run = croupier("poker", "replay", session, "--hand", "#3")
    assert (run.code, run.err) == (0, "")
    assert all(part in run.out for part in ("Hand 3", "Equity: ", "pot odds", "Bo wins"))
    assert max(map(len, run.out.splitlines())) <= 80
    first = croupier("poker", "replay", session, "--json")
    assert (json.loads(first.out)["id"], "--hand ID" in first.err) == ("1", True)


def test_convert_writes_one_hand_plainly_and_several_under_numbers(croupier, session, tmp_path):
    assert tomllib.loads(croupier("poker", "convert", session, "--hand", 2).out)["hand"] == 2
    assert croupier("poker", "convert", session, "-o", "b.phhs").out == "Wrote b.phhs (hands: 3)\n"
    assert list(tomllib.loads((tmp_path / "b.phhs").read_text())) == ["1", "2", "3"]
    before, after = (json.loads(croupier("poker", "review", file, "--json").out) for file in (session, "b.phhs"))  # fmt: skip
    assert before["totals"][0]["series"] == after["totals"][0]["series"]


def test_convert_says_which_hands_phh_cannot_hold(croupier):
    run = croupier(
        "poker", "convert", "-", typed=hand(1).replace("No Limit", "Pot Limit") + hand(2)
    )
    assert (run.code, tomllib.loads(run.out)["hand"]) == (2, 2)
    assert "hand 1 is left out: PHH has no variant" in run.err


def test_the_sample_stands_in_for_files(croupier):
    found = json.loads(croupier("poker", "replay", "--sample", "--hand", 2, "--json").out)
    assert (found["id"], found["names"][found["hero"]], found["findings"]) == ("2", "Ada", [])


@pytest.mark.parametrize("options", [(), ("--hand", "1")])
def test_the_whole_copy_is_replayed_and_not_a_cut_one_before_it(croupier, options):
    cut = hand(1).partition(" | Rake")[0][:-1] + "\n"
    assert "Audit" in croupier("poker", "replay", "-", typed=cut).out
    run = croupier("poker", "replay", "-", *options, typed=cut + hand(1))
    assert (run.code, run.err, "Audit" in run.out) == (0, "", False)


SUMMARY = """\
Winamax Poker - Tournament summary : Night(1234567890)
Player : Ana
Buy-In : 450€ + 500€ + 50€
Registered players : 12000
Tournament started 2024/03/03 10:00:00 UTC
You finished in 1000th place
You won 12000€ + Ticket 1050€ + Bounty 10250€
"""


@pytest.mark.parametrize("lang", LANGUAGES)
def test_summaries_alone_are_reviewed_in_80_columns(croupier, lang):
    run = croupier("poker", "review", "-", "--lang", lang, typed=SUMMARY)
    assert (run.code, run.err, max(map(len, run.out.splitlines())) <= 80) == (0, "", True)
    assert all(part in run.out for part in ("1234567890", "1000/12000", "1050", "+22"))
    [found] = json.loads(croupier("poker", "review", "-", "--json", typed=SUMMARY).out)[
        "tournaments"
    ]
    assert (found["cost"], found["prize"], found["place"]) == ("1000.00", "12000.00", 1000)
