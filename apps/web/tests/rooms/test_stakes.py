"""A poker room's limit, bring-in and amounts."""

import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from croupier_web.rooms import store
from croupier_web.rooms.pages.forms import as_fields, read_settings
from croupier_web.rooms.settings import Settings

# Rooms opened as "plo" and "stud" when those were no-limit and had blinds.
STORED = json.loads(Path(__file__).with_name("rooms_before_variant_limits.json").read_text())


def stakes(room):
    return room.view()["next_game"]["stakes"]


@pytest.mark.parametrize(
    ("settings", "limit"),
    [
        ({"variant": "plo"}, "pot-limit"),
        ({"variant": "PLO-8"}, "pot-limit"),
        ({"variant": "plo", "limit": "no-limit"}, "no-limit"),
    ],
)
def test_a_short_name_sets_a_limit_that_was_left_out(open_room, settings, limit):
    opened, changed = open_room("Ana", **settings), open_room("Ana", limit="fixed-limit")
    changed.hosting("change", settings=settings)
    changed.hosting("change", settings={"clock": 30})
    assert stakes(opened)["limit"] == stakes(changed)["limit"] == limit


def test_a_link_to_the_form_with_a_short_name_chooses_its_limit(client):
    page = BeautifulSoup(client.get("/rooms?variant=plo").text, "html.parser")
    assert page.select_one("#limit [selected]")["value"] == "pot-limit"


def test_stud_has_a_bring_in(client, open_room):
    opened, changed = open_room("Ana", "Bo", variant="stud"), open_room("Ana", "Bo")
    changed.hosting("change", settings={"variant": "razz"})
    for room in (opened, changed):
        assert room.move("Ana", "deal")["view"]["turn"]["kind"] == "bring_in"
        page = BeautifulSoup(client.get(room.page).text, "html.parser")
        assert page.select_one("h2.game").text.endswith("no limit, bring-in 1")


def test_the_usual_stack_is_100_big_blinds(open_room):
    assert open_room("Ana", blinds=[50, 100]).chips() == {"Ana": 10_000}
    assert open_room("Ana", blinds=[50, 100], chips=200).chips() == {"Ana": 200}


@pytest.mark.parametrize("variant", STORED)
def test_a_stored_room_keeps_its_stakes_through_other_changes(client, open_room, tmp_path, variant):
    open_room("Bo")  # This makes the database.
    room = "a" * 24
    with closing(sqlite3.connect(tmp_path / store.FILE_NAME)) as database, database:
        row = room, time.time(), json.dumps(STORED[variant])
        database.execute("INSERT INTO rooms VALUES (?, 1, ?, ?, 1)", row)
    answer = client.post(
        f"/api/rooms/{room}/host",
        json={"version": 1, "action": "change", "settings": {"ante": 1}},
        headers={"Authorization": "Bearer ana-token"},
    )
    kept = answer.json()["view"]["next_game"]["stakes"]
    assert (kept["limit"], kept["bring_in"], kept["ante"]) == ("no-limit", 0, 1)


@pytest.mark.parametrize(
    ("field", "text", "cause"),
    [
        ("chips", "1.000", "may mark thousands or decimals"),
        ("blinds", "500/1.000", "may mark thousands or decimals"),
        ("blinds", "100,200", "write 100/200 for separate amounts, or 100200"),
        ("blinds", "100 200", "write 100/200 for separate amounts, or 100200"),
        ("ante", "0.125", "too many decimals"),
    ],
)
def test_a_doubtful_amount_is_refused_with_its_cause(client, field, text, cause):
    page = BeautifulSoup(client.post("/rooms", data={field: text}).text, "html.parser")
    assert cause in page.select_one(f"#{field}-mistake").text


@pytest.mark.parametrize("text", ["100/200", "100-200", "100, 200"])
def test_the_form_reads_blinds_as_the_command_does(client, text):
    page = client.post("/rooms", data={"blinds": text})
    assert client.get(f"/api{page.url.path}").json()["view"]["stakes"]["blinds"] == [100, 200]


@pytest.mark.parametrize("lang", ["en", "es", "fr"])
@pytest.mark.parametrize("blinds", [[12_500], ["0.50"], [12_500, 25_000], ["0.25", "0.50"]])
def test_the_form_reads_back_the_blinds_that_it_shows(blinds, lang):
    fields = as_fields(Settings(blinds=blinds), lang)
    assert read_settings(fields, "poker").blinds == blinds


@pytest.mark.parametrize("is_form", [False, True])
def test_a_move_for_money_is_read_in_the_language_of_the_request(client, is_form):
    page = client.post("/rooms", data={"blinds": "0.50/1", "chips": "50000", "bots": "1"})
    path = page.url.path

    def send(move, lang):
        fields = {"move": move, "version": client.get(f"/api{path}").json()["version"]}
        headers = {"Accept": "application/json", "Accept-Language": lang}
        if is_form:
            return client.post(path, data=fields, headers=headers)
        return client.post(f"/api{path}/move", json=fields, headers=headers)

    send("deal", "en")
    assert "10000 ou 10,00" in send("raise 10,000", "fr").text
    assert send("raise 10,000", "en").status_code == 200
    assert '"10000.00"' in client.get(f"/api{path}").text
