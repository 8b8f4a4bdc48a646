import time
from decimal import Decimal

import pytest
from fastapi.testclient import TestClient

from croupier_web.app import create_app
from croupier_web.rooms import levels
from croupier_web.rooms.pages import scenes

TERMS = {"buy_in": 20, "prizes": [70, 30], "minutes_per_level": 10}


@pytest.fixture
def room(open_room, any_rate):
    return open_room("Ana", "Bo", "Cy", **TERMS)


def tournament(room):
    return room.view()["tournament"]


def wait_for(is_so):
    deadline = time.monotonic() + 20
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def knock_out(room, names):
    """Have two players go all in until one has no chips, and return that one's name."""
    while not (broke := [name for name in names if not room.chips()[name]]):
        room.move(room.host, "deal")
        while name := room.turn():
            room.move(name, "all in" if name in names else "fold")
    return broke[0]


def page(room, name, path=""):
    return " ".join(room.client.get(room.page + path, headers=room.headers(name)).text.split())


def test_a_tournament_pays_by_place_and_a_leaver_takes_no_chips(room, monkeypatch):
    monkeypatch.setattr(scenes, "STREET_SECONDS", 1e-9)
    room.play_hand("fold")
    room.move("Cy", "leave")
    assert "no rebuys" in room.try_move("Cy", "sit in").text
    assert "nobody pays yet" in page(room, None, "/ledger")
    second = knock_out(room, ["Ana", "Bo"])
    assert room.ledger() == {"Ana": 22, "Bo": 22, "Cy": -20} | {second: -2}
    assert "is over" in room.try_move("Ana", "deal").text
    assert b"Cy,3,20,0,-20," in room.client.get(f"{room.page}/ledger.csv").content


def test_the_pages_do_not_say_who_is_out_while_the_cards_still_come(room, monkeypatch):
    monkeypatch.setattr(scenes, "STREET_SECONDS", 60)
    loser = knock_out(room, ["Ana", "Bo"])
    assert "Players left: 3 of 3" in page(room, None, "/tv")
    assert "in place 3" not in page(room, loser)
    monkeypatch.setattr(scenes, "STREET_SECONDS", 1e-9)
    room.hosting("next_level")
    assert "Players left: 2 of 3" in page(room, None, "/tv")
    assert "You finish in place 3" in page(room, loser)


def test_a_level_ends_by_itself_and_a_break_follows(open_room, monkeypatch):
    monkeypatch.setattr(levels, "LEVEL_SAVE_SECONDS", 0.02)
    room = open_room("Ana", "Bo", buy_in=5, minutes_per_level=10, break_every=1)
    assert not tournament(room)["is_clock_running"]
    room.move("Ana", "deal")
    room.live.room.made_at -= 599.5
    wait_for(lambda: tournament(room)["on_break"])
    room.move(room.turn(), "fold")
    assert "on a break" in room.try_move("Bo", "deal").text
    assert room.try_hosting("next_level", by="Bo").status_code == 403
    room.hosting("next_level")
    assert room.move("Bo", "deal")["view"]["stakes"]["blinds"] == [2, 4]


def test_the_clock_stops_in_a_pause_and_while_the_server_is_down(open_room, tmp_path):
    with TestClient(create_app(tmp_path / "own")) as client:
        room = open_room("Ana", "Bo", client=client, **TERMS)
        room.move("Ana", "deal")
        room.live.room.made_at -= 100
        room.hosting("pause")
        room.live.room.made_at -= 200
        room.hosting("resume")
        room.live.room.made_at -= 50
        assert "data-level-clock>7:" in page(room, None, "/tv")
        version = room.state()["version"]
    with TestClient(create_app(tmp_path / "own")) as room.client:
        assert 430 < tournament(room)["seconds_left"] <= 450
        assert room.state()["version"] == version


def test_the_clock_is_saved_while_nobody_moves(room, monkeypatch):
    monkeypatch.setattr(levels, "LEVEL_SAVE_SECONDS", 0.02)
    version = room.move("Ana", "deal")["version"]
    room.live.room.made_at -= 100

    def saved():
        found = room.client.portal.call(room.live.store.load, room.id)
        return type(room.live.room).from_json(room.id, *found)

    wait_for(lambda: saved().game.tournament.seconds_left < 500)
    assert saved().version == room.move(room.turn(), "fold")["version"] - 1 == version


def test_rebuys_and_late_entry_add_to_the_pool_until_their_level_ends(open_room, any_rate):
    room = open_room("Ana", "Bo", buy_in="2.50", rebuys_until=1)
    loser = knock_out(room, ["Ana", "Bo"])
    assert "rebuy or decline" in room.try_move("Ana", "deal").text
    room.move(loser, "rebuy"), room.join("Cy"), room.hosting("next_level")
    assert "still has chips" in room.try_move("Cy", "rebuy").text
    assert room.move("Ana", "deal")["view"]["tournament"]["pool"] == "10.00"
    assert "entry is closed" in room.join("Di").text


def test_the_host_declines_a_rebuy_for_an_absent_player(open_room, any_rate):
    room = open_room("Ana", "Bo", buy_in=10, rebuys_until=1)
    loser = knock_out(room, ["Ana", "Bo"])
    room.hosting("time_out")
    assert (tournament(room)["is_over"], room.ledger()[loser]) == (True, -10)


def test_a_bot_makes_way_only_before_the_start_and_never_blocks_a_deal(open_room, quick_bots):
    room = open_room("Ana", "Bo", bots=8, buy_in=10, chips=10**6)
    assert tournament(room)["pool"] == 90
    room.move("Ana", "sit out"), room.move("Bo", "sit out"), room.move("Ana", "deal")
    assert "seats are taken" in room.join("Cy").text
    wait_for(lambda: not room.turn())
    chop = room.move("Bo", "propose deal")["view"]["tournament"]["chop"]
    payouts = dict(zip(chop["names"], chop["payouts"], strict=True))
    assert f"You would get {payouts['Ana']}" in page(room, "Ana")
    room.move("Ana", "agree"), room.move("Bo", "agree")
    assert all(Decimal(room.ledger()[name]) == Decimal(payouts[name]) - 10 for name in payouts)


@pytest.mark.parametrize(
    ("action", "keys"),
    [
        ("add_chips", {"name": "Bo"}),
        *[("change", {"settings": {key: value}}) for key, value in {"blinds": [5, 10], "chips": 9, "buy_in": 1, "prizes": [1], "hands_per_level": 3, "limit": "pot-limit"}.items()],
    ],
)  # fmt: skip
def test_the_host_cannot_change_what_is_played_for(room, action, keys):
    before = room.move("Ana", "deal")["version"]
    refusal = room.try_hosting(action, **keys)
    assert (refusal.status_code, room.state()["version"]) == (422, before)
    assert "tournament" in refusal.json()["message"]
    after = room.hosting("change", settings={"variant": "plo", "clock": 60})
    assert after["view"]["next_game"]["stakes"]["limit"] == "pot-limit"


def test_before_the_first_hand_everything_can_change(open_room):
    room = open_room("Ana", "Bo", "Cy", bots=1)
    room.move("Cy", "leave")
    room.hosting("change", settings={"buy_in": 5, "chips": 1000, "prizes": "2/1"})
    room.hosting("change", settings={"hands_per_level": 3})
    assert room.join("Cy").status_code == 422
    room.move("Cy", "sit in")
    assert set(room.chips().values()) == {1000}
    assert (tournament(room)["prizes"], tournament(room)["hands_left"]) == (["13.33", "6.67"], 3)


def test_a_cash_game_that_has_started_stays_one(open_room):
    room = open_room("Ana", "Bo")
    room.move("Ana", "deal")
    assert "open a new one" in room.try_hosting("change", settings={"buy_in": 5}).text
    assert "does not play a tournament" in room.try_move("Ana", "propose deal").text


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("buy_in", -1), ("buy_in", "0.001"), ("prizes", [30, 70]), ("prizes", []), ("prizes", [1] * 10),
        ("prizes", "many"), ("minutes_per_level", 0), ("levels", "2/4 5"), ("levels", "0.0001/0.0002"),
        ("rebuys_until", -1), ("break_every", 0),
    ],
)  # fmt: skip
def test_a_wrong_setting_is_refused_by_name_in_the_api_and_the_form(client, key, value):
    refusal = client.post("/api/rooms", json={"game": "poker", "name": "Ana", key: value})
    assert (refusal.status_code, refusal.json()["argument"]) == (422, key)
    typed = "/".join(map(str, value)) or "0" if isinstance(value, list) else value
    form = client.post("/rooms", data={key: typed}).text
    assert f'id="{key}-mistake"' in form
    assert 'id="tournament" open' in form


def test_playing_again_opens_one_new_room_for_those_who_ask(room):
    assert room.post("again", "Bo").status_code == 422
    room.play_hand("fold"), room.move("Cy", "leave"), room.move("Ana", "leave")
    ledger = room.ledger()
    first, second = (room.post("again", name).json() for name in ("Cy", "Bo"))
    state = room.client.get(f"/api/rooms/{second['room']}").json()
    assert (first["room"], state["status"]["host"]) == (second["room"], "Cy")
    assert (state["view"]["tournament"]["prizes"], room.ledger()) == ([28, 12], ledger)
    twice = room.client.post(f"{room.page}/again", headers=room.headers("Bo"))
    assert twice.url.path == f"/rooms/{first['room']}"


def test_null_clears_that_setting_and_no_other(open_room):
    room = open_room("Ana", "Bo", buy_in=20, minutes_per_level=5, rebuys_until=2)
    room.hosting("change", settings={"rebuys_until": None, "hands_per_level": None})
    assert (tournament(room)["rebuys_until"], tournament(room)["seconds_left"]) == (None, 300)
    room.hosting("change", settings={"buy_in": None, "minutes_per_level": None})
    assert tournament(room) is None
    assert open_room("Ana", game="ceelo", buy_in=None).state()["status"]["game"] == "ceelo"


def test_a_buy_in_that_is_a_float_is_told_how_money_is_written(client):
    refusal = client.post("/api/rooms", json={"game": "poker", "name": "Ana", "buy_in": 2.5}).json()
    assert (refusal["argument"], "money in quotes" in refusal["message"]) == ("buy_in", True)
