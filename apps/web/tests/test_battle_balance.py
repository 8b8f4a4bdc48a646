"""A designer's own file: how the page and the API read it, balance it and give it back."""

import random
import sys

import pytest

from battle_domain import Deck, balance, read_deck
from croupier_web import limits
from croupier_web.http.links import pack

SHEET = b"""Card;Cost;ATK;HP;Copies
Rat;1;2;1;4
Guard;1;1;4;4
Scout;2;5;2;4
Monk;3;5;5;3
Viper;3;9;1;3
Gate;2;0;8;2
Brute;4;8;4;3
Titan;9;13;11;1
"""
# A note that cannot be compressed makes the file too large for a link.
LARGE = SHEET + b";" + random.Random(1).randbytes(30_000).hex().encode() + b"\n"
ODD = b"Unit,Armor,Punch,Count\nYeti,2,3,9\nHex,,,9\nMole,6,1,9\n"


@pytest.fixture
def start(visit):
    return visit("/battle", seed=1)


@pytest.fixture(scope="module")
def plan():
    return balance(read_deck(SHEET), seed=1, games=limits.MAX_DEALT_CARDS // 48)


@pytest.mark.parametrize("button", ["Play", "Balance report"])
@pytest.mark.parametrize("file", [SHEET, LARGE], ids=["small", "large"])
def test_the_page_says_how_a_file_was_read(start, button, file):
    told = start.press(button, file=file).text("#reading")
    assert "Read 24 cards (8 without the copies)" in told
    assert "cost from 'Cost'" in told


def test_a_refused_file_is_read_again_with_other_choices_and_no_new_upload(start):
    refused = start.press("Balance report", file=ODD)
    assert "use “How to read the file”" in refused.mistakes()["file"]
    assert refused.texts("#life_column option") == ["Automatic", "Unit", "Armor", "Punch", "Count"]
    mapped = refused.press(
        "Balance report", name_column="Unit", life_column="Armor", damage_column="Punch"
    )
    assert "Row 3, column 'Armor': empty" in mapped.mistakes()["file"]
    report = mapped.press("Balance report", skip_incomplete="1")
    assert "Read 18 cards" in report.text("#reading")
    assert "Read 2 cards" in report.press("Balance report", copies_column="-").text("#reading")


def test_a_refused_file_leaves_the_earlier_deck_to_play(start):
    refused = start.press("Play", file=SHEET).press("Play", file=b"name,life,damage\nOgre,-1,1")
    assert len(refused.press("Play").all(".slip")) == 24


def test_without_the_deck_its_file_goes_too(start):
    page = start.press("Play", file=SHEET, skip_rows="2, 3").press("Play", deck=[])
    assert page.url.endswith("/battle?seed=1")


@pytest.mark.parametrize("first", [SHEET, LARGE], ids=["small", "large"])
def test_another_file_is_read_afresh_and_the_same_one_as_before(start, first):
    page = start.press("Play", file=first, skip_rows="2", encoding="cp1251", name_column="Card")
    assert "Read 20 cards" in page.press("Play", file=first).text("#reading")
    other = "name,life,damage\nFée,1,2\nElf,3,4\nOrc,2,5".encode()
    assert "Fée" in page.press("Balance report", file=other).texts(".balance bdi")
    assert "Read 2 cards" in page.press("Play", file=other, skip_rows="3").text("#reading")


def test_a_plan_is_for_the_health_and_the_locks_that_were_typed(start):
    report = start.press("Balance report", file=SHEET)
    page = report.press("Balance the deck", health="12", lock="7", skip_rows="2")
    assert "at a health of 12" in page.text("#summary")
    assert page.text("#goals [checked] + span bdi") == "Titan"
    assert page.value("health") == "12"


def test_a_deck_that_always_draws_gets_a_warning_first(visit):
    page = visit("/battle/balance", seed=1, deck=pack(SHEET), life_min=20, knockouts=0)
    assert page.text(".findings header").startswith("Warning: every game is drawn")
    assert "Balanced deck" not in page.response.text


def test_a_deck_too_large_to_play_is_not_offered(visit):
    page = visit("/battle/balance", seed=1, deck=pack(b"name,hp,atk,qty\nA,1,1,240\nB,1,1,1"))
    assert not page.all("#play")
    assert "plays at most 200 cards" in page.text(".findings")


@pytest.mark.parametrize("place", ["30", "-1", "Titan"])
def test_a_lock_on_no_card_is_refused(visit, place):
    assert "expected 0 to 29" in visit("/battle/balance", lock=place).text("#lock-mistake")


def test_too_many_rows_to_leave_out_are_refused_and_none_is_passed_over(start):
    page = start.press("Play", file=SHEET, skip_rows="2 " * 200 + "3")
    assert page.mistakes() == {"skip_rows": "Too many rows: expected at most 200"}


def test_the_address_of_a_refusal_holds_it_or_says_that_the_file_is_gone(start, visit):
    for file, told in ((SHEET, "mistake"), (LARGE, "choose it again")):
        refused = start.press("Play", file=file + b"Owl;1;x;1;1", name=["Ana", "Bo"])
        again = visit("/battle" + refused.html.body["data-query"])
        assert told in again.mistakes()["file"]
        assert again.value("name-1") == "Bo"


def test_the_plan_is_the_domains_and_the_sheet_comes_back(start, plan):
    page = start.press("Balance report", file=SHEET).press("Balance with these")
    assert page.text("#summary") == plan.summary()
    assert page.texts(".changes bdi") == [change.name for change in plan.changes]
    sheet = page.follow("Download your sheet").response
    assert sheet.headers["content-disposition"] == 'attachment; filename="deck-balanced.csv"'
    assert sheet.content.startswith(b"Card;Cost;ATK;HP;Copies\n")
    assert read_deck(sheet.content).cards == plan.deck.cards
    assert page.follow("See its report").text(".verdict").startswith("No card is clearly")


def test_a_file_too_large_for_a_link_is_chosen_again_to_be_written_back(start, plan):
    page = start.press("Balance report", file=LARGE).press("Balance with these")
    assert read_deck(page.follow("Download the new deck").response.content).cards == plan.deck.cards
    sheet = page.press("Download your sheet", file=LARGE).response.content
    assert (read_deck(sheet).cards, sheet[-60_000:]) == (plan.deck.cards, LARGE[-60_000:])
    other = page.press("Download your sheet", file=b"name,life,damage\nOgre,1,1")
    assert "no card called 'Rat'" in other.mistakes()["file"]


def test_a_goal_that_a_lock_puts_out_of_reach_is_said_to_be(start):
    report = start.press("Balance report", file=SHEET)
    page = report.press("Balance with these", lock="7", knockouts="40,5 %", cost_column="-")
    assert page.text(".verdict") == "The goal could not be reached"
    assert "Titan (locked)" in page.text("#summary")
    assert "goal of 40.5%" in page.text("#summary")


@pytest.mark.parametrize(
    ("goals", "field"),
    [
        ({"life_min": "x"}, "life_min"),
        ({"damage_min": 9, "damage_max": 2}, "damage_max"),
        ({"knockouts": 101}, "knockouts"),
    ],
)
def test_a_bad_goal_stands_beside_its_field(visit, goals, field):
    assert list(visit("/battle/balance", seed=7, **goals).mistakes()) == [field]


def test_only_a_deck_file_is_ever_handed_back(visit):
    page = visit("/battle/sheet", seed=1, filename="run.bat", source=pack(b"echo hello"))
    assert "content-disposition" not in page.response.headers


@pytest.mark.parametrize(
    "send",
    [
        lambda client: client.post("/api/battle/deck", content=SHEET),
        lambda client: client.post("/battle", files={"file": ("deck", SHEET)}),
        lambda client: client.get("/battle", params={"seed": 1, "deck": pack(SHEET)}),
    ],
    ids=["API", "form", "link"],
)
def test_a_reader_that_never_ends_is_killed(client, monkeypatch, send):
    monkeypatch.setattr(
        "croupier_web.battle.files.COMMAND", (sys.executable, "-c", "while 1: pass")
    )
    monkeypatch.setattr("croupier_web.http.workload.deck_work.seconds", 0.2)
    assert "takes too long to read" in send(client).text


def test_the_api_reads_with_options_and_explains_on_request(client):
    options = (
        "name_column=Unit&life_column=Armor&damage_column=Punch&copies_column=&skip_incomplete=true"
    )
    told = client.post(f"/api/battle/deck?{options}&explain=true&lang=fr", content=ODD).json()
    assert [card["name"] for card in told["cards"]] == ["Yeti", "Mole"]
    assert told["reading"]["notes"][-1]["rows"] == [3]
    assert told["explanation"].startswith("2 cartes lues")


def test_the_api_carries_costs_from_a_file_to_a_report(client):
    deck = client.post("/api/battle/deck", content=SHEET).json()
    report = client.post("/api/battle/simulate", json=deck | {"games": 100}).json()
    assert [card["cost"] for card in report["cards"]] == [1, 1, 2, 3, 3, 2, 4, 9]


def test_the_api_balances_a_deck_with_copies(client):
    first, *others = Deck(seed=7)
    cards = [first.to_dict() | {"copies": 2}, *(card.to_dict() for card in others)]
    goals = {
        "locked": [others[0].name],
        "life": [None, 9],
        "knockouts": 0.5,
        "games": 20_000,
        "seed": 1,
    }
    told = client.post("/api/battle/balance", json={"cards": cards, **goals}).json()
    assert told == balance([first, first, *others], **goals).to_dict()


@pytest.mark.parametrize(
    ("path", "body", "argument"),
    [
        ("balance", {"locked": ["Nobody"]}, "locked"),
        ("balance", {"life": [9, 1]}, "life"),
        ("balance", {"games": 600_000}, "games"),
        (
            "balance",
            {"cards": [{"name": str(n), "life": 1, "damage": 1} for n in range(101)]},
            "cards",
        ),
        ("odds", {"cards": [{"name": "Imp", "life": 1, "damage": 1, "copies": 201}]}, "cards"),
    ],
)
def test_the_api_names_the_key_at_fault(client, path, body, argument):
    answer = client.post(f"/api/battle/{path}", json=body)
    assert (answer.status_code, answer.json()["argument"]) == (422, argument)
