"""An absent host, seats that are given again, and actions from a table that has since changed."""

import time

import httpx2
import pytest
from fastapi.testclient import TestClient

from croupier_web.app import create_app
from croupier_web.rooms import absence, streams


@pytest.fixture
def go_away(monkeypatch):
    """`go_away(room)` has the host make a last request, after which the wait for them is short."""

    def go_away(room):
        with monkeypatch.context() as patch:
            patch.setattr(absence, "HOST_AWAY_SECONDS", 0.01)
            room.state(room.host)
        room.wait_for_host_to_be_away()

    return go_away


def give_seat(room, name, by):
    claim = room.post("claim", None, name=name).json()
    room.hosting("give_seat", by=by, code=claim["code"])
    room.tokens[name] = claim["token"]


@pytest.mark.parametrize("game", ["poker", "ceelo"])
def test_only_those_at_the_table_stand_in_and_only_while_the_host_is_away(open_room, go_away, game):
    room = open_room("Ana", "Bo", "Cy", game=game, clock=600)
    room.hosting("remove", name="Cy"), room.move("Ana", "deal"), room.hosting("pause")
    go_away(room)
    assert room.post("host", None, version=0, action="resume").status_code == 401
    assert room.try_hosting("resume", by="Cy").status_code == 403
    assert room.try_hosting("add_chips", by="Bo", name="Bo").status_code == 403
    room.hosting("resume", by="Bo")
    room.state("Ana")  # Any request shows that she is back.
    assert room.try_hosting("hand_over", by="Bo", name="Bo").status_code == 403
    go_away(room)
    room.hosting("time_out", by="Bo")
    status = room.hosting("hand_over", by="Bo", name="Bo")["status"]
    assert (status["host"], status["host_is_away"]) == ("Bo", False)
    assert room.try_hosting("hand_over", by="Ana", name="Ana").status_code == 403


def test_one_who_takes_the_role_cannot_erase_a_debt_but_its_owner_can(client, open_room, go_away):
    room = open_room("Ana", "Bo")
    room.play_hand("fold")
    go_away(room)
    room.hosting("hand_over", by="Bo", name="Bo")
    assert client.delete(room.address, headers=room.headers("Bo")).status_code == 403
    room.hosting("hand_over", by="Bo", name="Ana")
    assert client.delete(room.address, headers=room.headers("Ana")).is_success


@pytest.mark.parametrize("game", ["poker", "ceelo"])
@pytest.mark.parametrize("wait", ["start", "pause", "own turn", "a guest's turn", "request"])
def test_a_host_who_is_heard_from_but_leaves_the_room_waiting_is_away(open_room, monkeypatch, game, wait):  # fmt: skip
    limit = "HOST_PAUSE_SECONDS" if wait in ("start", "pause") else "HOST_IDLE_SECONDS"
    monkeypatch.setattr(absence, limit, 0.05)
    room = open_room("Ana", "Bo", "Cy", game=game, clock=600 * (wait == "request"))
    if wait != "start":
        room.move("Ana", "deal")
        room.play_until_turn_of("Ana" if wait == "own turn" else "Cy")
    if wait == "pause":
        room.hosting("pause")
    if wait == "request":
        room.move("Ana", "sit out"), room.post("claim", None, name="Cy")
    room.wait_for_host_to_be_away()
    assert room.state("Ana")["status"]["host_is_away"]
    assert room.hosting("hand_over", by="Bo", name="Bo")["status"]["host"] == "Bo"


def test_a_host_is_not_idle_between_hands_or_while_a_clock_runs(open_room, monkeypatch):
    monkeypatch.setattr(absence, "HOST_IDLE_SECONDS", 0.01)
    timed, resting = open_room("Ana", "Bo", clock=600), open_room("Ana", "Bo")
    timed.move("Ana", "deal"), resting.move("Ana", "deal")
    resting.wait_for_host_to_be_away()
    resting.move("Ana", "fold")
    time.sleep(0.05)
    assert not any(room.state()["status"]["host_is_away"] for room in (timed, resting))


def test_a_stranger_cannot_take_the_seat_of_a_host_who_is_only_idle(open_room, monkeypatch):
    monkeypatch.setattr(absence, "HOST_PAUSE_SECONDS", 0.01)
    room = open_room("Ana", bots=1)
    room.tokens["asker"] = room.post("claim", None, name="Ana").json()["token"]
    room.wait_for_host_to_be_away()
    assert room.try_hosting("give_seat", by="asker").status_code == 403


def test_nobody_but_the_host_moves_for_another_guest(open_room, go_away):
    room = open_room("Ana", "Bo", "Cy")
    room.move("Ana", "deal")
    go_away(room)
    assert (room.turn(), room.try_hosting("time_out", by="Bo").status_code) == ("Cy", 403)


@pytest.mark.parametrize("takes_role", [True, False])
def test_a_seat_shows_no_dealt_card_unless_the_rightful_host_gave_it(client, open_room, go_away, takes_role):  # fmt: skip
    room = open_room("Ana", "Bo")
    room.play_hand("fold"), room.move("Ana", "deal")
    if takes_role:
        go_away(room)
        room.hosting("hand_over", by="Bo", name="Bo")
    give_seat(room, "Ana", by="Bo")
    give_seat(room, "Ana", by=room.state()["status"]["host"])
    view = room.view("Ana")
    assert (view["cards"], view["dealt"], view["hands"]) == ([], [], room.view()["hands"])
    room.move("Bo", "raise 6"), room.move("Ana", "fold")
    for path in ("", "/hands", "/hands/1", "/hands/2", "/review"):
        page = client.get(room.page + path, headers=room.headers("Ana"))
        assert page.status_code == 200
        assert not any(f'data-card="{rank}' in page.text for rank in "23456789TJQKA"), path
    assert len(room.move("Ana", "deal")["view"]["cards"]) == 2


@pytest.mark.parametrize("variant", ["five-card-draw", "pineapple"])
def test_hidden_cards_cannot_be_found_by_trying_to_discard_them(client, open_room, variant):
    room = open_room("Ana", "Bo", variant=variant)
    held = room.move("Ana", "deal")["view"]["cards"]
    give_seat(room, "Ana", by="Bo")
    while not ((turn := room.view()["turn"])["discards"] and turn["name"] == "Ana"):
        name = turn["name"]
        room.move(name, f"discard {room.view(name)['cards'][0]}" if turn["discards"] else "call")
    assert "Let the table choose" in client.get(room.page, headers=room.headers("Ana")).text
    assert "are hidden" in room.try_move("Ana", f"discard {held[0]}").json()["message"]
    assert room.move("Ana", "stand pat")["view"]["discarded"] == []


def test_after_a_restart_the_wait_starts_afresh_and_hidden_cards_stay_hidden(tmp_path, open_room, go_away):  # fmt: skip
    with TestClient(create_app(tmp_path / "restarted")) as first:
        room = open_room("Ana", "Bo", client=first)
        room.move("Ana", "deal")
        go_away(room)
        room.hosting("hand_over", by="Bo", name="Bo")
    with TestClient(create_app(tmp_path / "restarted")) as room.client:
        assert room.try_hosting("hand_over", by="Ana", name="Ana").status_code == 403
        give_seat(room, "Ana", by="Bo")
        assert room.view("Ana")["cards"] == []


def test_a_host_who_listens_keeps_the_seat_and_the_role(open_room, monkeypatch):
    monkeypatch.setattr(streams, "HEARTBEAT_SECONDS", 0.02)
    monkeypatch.setattr(absence, "HOST_AWAY_SECONDS", 0.5)
    room = open_room("Ana", "Bo")
    code = room.post("claim", None, name="Ana").json()["code"]
    listening = room.client.portal.start_task_soon(listen, room)
    time.sleep(0.8)
    assert "Ana is still at the table" in room.try_hosting("give_seat", by="Bo", code=code).text
    listening.cancel()
    room.wait_for_host_to_be_away()
    room.hosting("give_seat", by="Bo", code=code)


async def listen(room):
    transport = httpx2.ASGITransport(room.client.app)
    async with httpx2.AsyncClient(transport=transport, base_url="http://test") as client:
        await client.get(f"{room.address}/events", headers=room.headers("Ana"))


@pytest.mark.parametrize(("names", "status"), [(["Ana"], 200), (["Ana", "Bo"], 403)])
def test_a_seat_is_taken_without_asking_only_from_an_absent_host_among_bots(open_room, go_away, names, status):  # fmt: skip
    room = open_room(*names, bots=1)
    room.tokens["asker"] = room.post("claim", None, name="Ana").json()["token"]
    assert room.try_hosting("give_seat", by="asker").status_code == 403
    go_away(room)
    assert room.try_hosting("give_seat", by="asker").status_code == status


def test_one_who_was_removed_cannot_sit_down_under_another_name(open_room):
    room = open_room("Ana", "Bo")
    room.hosting("remove", name="Bo")
    assert room.post("join", "Bo", name="Cy").status_code == 403


@pytest.mark.parametrize("game", ["poker", "ceelo"])
@pytest.mark.parametrize(
    ("route", "body", "statuses"),
    [
        ("move", {"move": "Sit  out"}, [200, 409]),
        ("move", {"move": "leave"}, [200, 409]),
        ("host", {"action": "pause"}, [200, 409]),
        ("host", {"action": "add_bot"}, [200, 409]),
        ("host", {"action": "add_chips", "name": "Bo"}, [200, 409]),
        ("host", {"action": "time_out"}, [409, 409]),
        ("host", {"action": "next_level"}, [409, 409]),
        ("move", {"move": "deal"}, [409, 409]),
    ],
    ids=str,
)
def test_an_old_version_does_once_for_what_does_not_depend_on_the_table(open_room, game, route, body, statuses):  # fmt: skip
    room = open_room("Ana", "Bo", game=game)
    seen = room.move("Ana", "deal")["version"]
    room.move_simply()
    assert room.post(route, "Ana", version=seen + 2, **body).status_code == 409
    assert [room.post(route, "Ana", version=seen, **body).status_code for _ in range(2)] == statuses


@pytest.mark.parametrize("chips", [10**9, -1, "5000000k", "9" * 12])
def test_too_many_chips_are_refused_in_plain_words(open_room, chips):
    refusal = open_room("Ana").try_hosting("add_chips", name="Ana", chips=chips).json()
    assert refusal["argument"] == "chips"
    assert "is out of range: expected an amount from 0 to below" in refusal["message"]
