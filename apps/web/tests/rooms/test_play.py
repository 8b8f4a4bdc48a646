"""Playing in a room through the API."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from threading import Event

import pytest

from croupier_web import limits
from croupier_web.rooms import hosting, settings
from croupier_web.rooms.store import FILE_NAME
from poker_domain import Stakes, Table


def wait_for(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_a_game_and_a_name_are_enough_and_the_host_deals_first(open_room):
    room = open_room("Ana", "Bo")
    assert room.try_move("Bo", "deal").status_code == 403
    view = room.move("Ana", "deal")["view"]
    assert view.keys() == Table(Stakes((1, 2))).view().to_dict().keys()
    assert (len(view["cards"]), view["pot"], room.view()["cards"]) == (2, 3, [])
    room.move(room.turn(), "fold")
    assert room.move("Bo", "deal")["view"]["hand_number"] == 2


@pytest.mark.parametrize("move", ["", "dance", "raise 1", "raise 999", "check", "deal", "rebuy", "\ud800", "x" * 9999], ids=range(9))  # fmt: skip
def test_a_wrong_move_is_refused_and_changes_nothing(open_room, move):
    room = open_room("Ana", "Bo")
    room.move("Ana", "deal")
    before = room.state("Ana")
    body = json.dumps({"version": before["version"], "move": move})
    headers = room.headers(room.turn()) | {"Content-Type": "application/json"}
    refusal = room.client.post(f"{room.address}/move", content=body, headers=headers)
    assert refusal.status_code == 422
    assert refusal.json()["message"]
    assert room.state("Ana") == before


def test_only_the_player_whose_turn_it_is_may_move(open_room):
    room, other = open_room("Ana", "Bo"), open_room("Cy")
    room.move("Ana", "deal")
    [waiting] = {"Ana", "Bo"} - {room.turn()}
    assert room.try_move(waiting, "fold").json()["message"] == f"it is {room.turn()}'s turn"
    assert room.try_move(None, "fold").status_code == 401
    assert room.client.get(room.address, headers=other.headers("Cy")).status_code == 401
    assert room.client.get("/api/rooms/" + "a" * 24).status_code == 404


def test_of_requests_at_once_only_one_is_played(open_room):
    room = open_room("Ana", "Bo")
    version = room.move("Ana", "deal")["version"]
    name = room.turn()
    with ThreadPoolExecutor(8) as pool:
        answers = pool.map(
            lambda _: room.post("move", name, version=version, move="call"), range(8)
        )
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 7
    assert room.state()["version"] == version + 1


@pytest.mark.parametrize(
    "keys",
    [
        {"seed": 7},
        {"game": "chess"},
        {"rules": "street"},
        {"game": "ceelo", "blinds": [1, 2]},
        {"game": "ceelo", "rules": "mine"},
        {"game": "ceelo", "chips": "0.50"},
        {"variant": "snap"},
        {"variant": "stud", "bots": 8},
        {"blinds": [2, 1]},
        {"chips": 0},
        {"chips": 1.5},
        {"clock": 1},
        {"bots": 9},
        {"name": " "},
        {"name": "x" * 25},
        {"name": "A\u202eb"},
    ],
    ids=str,
)
def test_a_wrong_setting_is_refused_and_stores_nothing(client, tmp_path, keys):
    assert (
        client.post("/api/rooms", json={"game": "poker", "name": "Ana"} | keys).status_code == 422
    )
    assert not (tmp_path / FILE_NAME).exists()


def test_money_is_kept_to_the_cent(open_room):
    room = open_room("Ana", "Bo", blinds=["$.05", "0.10"], chips="$20.00")
    room.play_hand("fold")
    assert sorted(map(Decimal, room.ledger().values())) == [Decimal("-0.05"), Decimal("0.05")]


@pytest.mark.parametrize("game", ["poker", "ceelo"])
@pytest.mark.parametrize("name", ["ana", " ANA ", "Ａna", "A\u200dna", "bot 1"])
def test_a_name_is_taken_however_it_is_written(open_room, game, name):
    assert open_room("Ana", game=game, bots=1).join(name).status_code == 422


def test_a_name_stays_its_owners_after_they_leave(open_room):
    room = open_room("Ana", "Bo")
    room.move("Bo", "leave")
    assert room.join("Bo").status_code == 422


@pytest.mark.parametrize("game", ["poker", "ceelo"])
def test_a_bot_makes_way_for_a_person_until_every_seat_is_a_persons(open_room, game):
    room = open_room(*"ABCDEFGH", game=game, bots=8)
    assert [name for name in room.chips() if len(name) > 1] == ["Bot 1"]
    assert room.join("I").status_code == 200
    assert room.join("J").json()["message"] == "all 9 seats are taken"


def test_a_player_comes_back_with_the_chips_that_they_left_with(open_room):
    room = open_room("Ana", "Bo")
    room.play_hand("fold")
    chips, ledger = room.chips(), room.ledger()
    for _ in range(2):
        room.move("Bo", "leave")
        assert "Bo" not in room.chips()
        room.move("Bo", "sit in")
    assert (room.chips(), room.ledger()) == (chips, ledger)


@pytest.mark.parametrize("move", ["leave", "sit out"])
@pytest.mark.parametrize("game", ["poker", "ceelo"])
def test_chips_that_come_back_with_a_player_are_not_bought_again(client, open_room, game, move):
    room = open_room("Ana", "Bo", game=game)
    for _ in range(2):
        room.move("Bo", move)
        room.move("Bo", "sit in")
    entries = client.get(f"{room.address}/ledger").json()["entries"]
    assert {"name": "Bo", "bought_in": 200, "chips": 200, "net": 0} in entries
    assert "Bo,200,200,0" in client.get(f"{room.page}/ledger.csv").text


def test_one_who_sits_out_is_not_dealt_in(open_room):
    room = open_room("Ana", "Bo", "Cy")
    room.move("Cy", "sit out")
    assert sorted(room.move("Ana", "deal")["view"]["names"]) == ["Ana", "Bo"]


def test_only_a_player_without_chips_may_buy_in_again(open_room):
    room = open_room("Ana", "Bo")
    while all(room.chips().values()):
        room.play_hand("all in")
    [broke] = [name for name, chips in room.chips().items() if not chips]
    room.move(broke, "rebuy")
    assert room.try_move(broke, "rebuy").status_code == 422
    assert (room.chips()[broke], room.ledger()[broke]) == (200, -200)


@pytest.mark.parametrize("action", hosting.Action.__args__)
def test_the_hosts_jobs_are_the_hosts_alone(open_room, action):
    assert open_room("Ana", "Bo").try_hosting(action, by="Bo", name="Ana").status_code == 403


def test_a_change_of_game_holds_from_the_next_hand(open_room):
    room = open_room("Ana", "Bo")
    room.move("Ana", "deal")
    room.hosting("change", settings={"variant": "plo", "limit": "pot-limit", "blinds": [5, 10]})
    assert len(room.view("Bo")["cards"]) == 2
    room.move(room.turn(), "fold")
    view = room.move("Ana", "deal")["view"]
    assert (len(view["cards"]), view["pot"], view["stakes"]["limit"]) == (4, 15, "pot-limit")


def test_the_host_adds_chips_pauses_removes_and_hands_over(open_room):
    room = open_room("Ana", "Bo", "Cy")
    room.hosting("add_chips", name="bo", chips=50)
    room.hosting("remove", name="Cy")
    assert room.chips() == {"Ana": 200, "Bo": 250}
    assert room.try_move("Cy", "sit in").status_code == 403
    room.move("Ana", "deal")
    room.hosting("pause")
    assert room.try_move(room.turn(), "call").json()["message"] == "the host has paused the game"
    room.hosting("hand_over", name="Bo")
    assert room.try_hosting("resume").status_code == 403
    room.hosting("resume", by="Bo")
    room.move(room.turn(), "call")


def test_a_host_who_leaves_passes_the_role_to_a_person(open_room):
    room = open_room("Ana", "Bo", bots=1)
    assert room.move("Ana", "leave")["status"]["host"] == "Bo"


@pytest.mark.parametrize(("move", "host"), [("leave", "Bo"), ("sit out", "Ana")])
@pytest.mark.parametrize("game", ["poker", "ceelo"])
def test_a_room_that_its_host_left_goes_to_the_next_who_sits_down(open_room, game, move, host):
    room = open_room("Ana", game=game, bots=1)
    room.move("Ana", move)
    room.join("Bo")
    assert room.move(host, "deal")["status"]["host"] == host


def test_a_seat_is_given_again_only_when_the_host_agrees(open_room):
    room = open_room("Ana", "Bo", "Cy")
    room.move("Ana", "deal")
    cards, old = room.view("Bo")["cards"], room.headers("Bo")
    claim = room.post("claim", None, name="bo").json()
    room.tokens["Bo"] = claim["token"]
    assert room.view("Bo")["cards"] == []
    assert room.state("Ana")["status"]["claims"] == [{"name": "Bo", "code": claim["code"]}]
    assert room.try_hosting("give_seat", by="Cy", code=claim["code"]).status_code == 403
    room.hosting("give_seat", code=claim["code"])
    assert room.view("Bo")["cards"] == cards
    assert room.client.get(room.address, headers=old).status_code == 401


def test_any_player_may_give_the_host_their_seat_again(open_room):
    room = open_room("Ana", "Bo")
    claim = room.post("claim", None, name="Ana").json()
    room.hosting("give_seat", by="Bo", code=claim["code"])
    room.tokens["Ana"] = claim["token"]
    room.hosting("pause")


def test_the_clock_folds_for_an_absent_player_who_then_sits_out(open_room, monkeypatch):
    monkeypatch.setattr(settings, "MIN_CLOCK_SECONDS", 1)
    room = open_room("Ana", "Bo", clock=1)
    absent = room.move("Ana", "deal")["view"]["turn"]["name"]
    wait_for(lambda: room.turn() is None)
    assert room.ledger()[absent] == -1
    room.hosting("change", settings={"clock": 0})
    room.move("Ana", "deal")
    room.move(room.turn(), "call")
    view = room.hosting("time_out")["view"]
    assert view["street"] == "flop", "with nothing to call, the clock checks"
    assert [player["name"] for player in view["players"] if player["sitting_out"]] == [absent]


def test_bots_play_their_own_turns(open_room, quick_bots):
    room = open_room("Ana", bots=3)
    room.move("Ana", "deal")
    while True:
        wait_for(lambda: room.turn() in ("Ana", None))
        if room.turn() is None:
            break
        room.move("Ana", "call")
    assert sum(room.ledger().values()) == 0
    assert room.view()["events"][-1]["kind"] == "result"


def test_a_thinking_bot_holds_up_no_other_room(open_room, quick_bots, monkeypatch):
    is_thinking, may_finish, play_bot = Event(), Event(), Table.play_bot

    def slow_bot(table):
        is_thinking.set()
        assert may_finish.wait(20)
        return play_bot(table)

    monkeypatch.setattr(Table, "play_bot", slow_bot)
    slow, other = open_room("Ana", bots=1), open_room("Bo", "Cy")
    slow.move("Ana", "deal")
    if slow.turn() == "Ana":
        slow.move("Ana", "call")
    assert is_thinking.wait(20)
    other.play_hand()
    assert slow.turn() == "Bot 1"
    may_finish.set()


def test_dice_are_thrown_by_the_server_and_once(open_room):
    room = open_room("Ana", "Bo", game="ceelo")
    assert room.try_move("Ana", "stake 10").status_code == 422
    room.move("Ana", "deal")
    room.move("Ana", "stake 10")
    version = room.move("Bo", "miser 10")["version"]
    for wrong in ("throw 4-5-6", "stake 10", "deal", "call"):
        assert room.try_move("Ana", wrong).status_code == 422
    assert room.move("Ana", "throw")["view"]["throws"][0]
    assert room.post("move", "Ana", version=version, move="throw").status_code == 409


def test_at_dice_the_rules_change_between_rounds_and_the_game_goes_on(open_room):
    room = open_room("Ana", "Bo", game="ceelo")
    room.move("Ana", "deal")
    for name, move in [("Ana", "stake 10"), ("Bo", "stake 10"), ("Ana", "throw")]:
        room.move(name, move)
    assert room.hosting("change", settings={"rules": "bank"})["view"]["rules"] == "one-throw"
    while not room.view()["rounds_played"]:
        room.move(room.turn(), "throw")
    assert (room.view()["rules"], room.turn()) == ("bank", "Bo")
    assert sorted(room.ledger().values()) == [-10, 10]


def test_at_dice_two_missed_turns_sit_a_player_out_with_their_seat(open_room):
    room = open_room("Ana", "Bo", "Cy", game="ceelo")
    room.move("Ana", "deal")
    assert room.hosting("time_out")["view"]["stakes"] == [1, 0, 0]
    room.move("Bo", "stake 5"), room.move("Cy", "stake 5")
    room.hosting("time_out")
    while not room.view()["rounds_played"]:
        room.move(room.turn(), "throw")
    assert [player["sitting_out"] for player in room.view()["players"]] == [True, False, False]
    assert (room.turn(), room.chips()["Ana"] in (199, 202)) == ("Bo", True)


def test_at_dice_the_bots_stop_when_no_person_has_chips(open_room, quick_bots):
    room = open_room("Ana", game="ceelo", bots=2)
    room.move("Ana", "deal")
    version = room.move("Ana", "sit out")["version"]
    time.sleep(0.2)
    assert room.state()["version"] == version
    room.move("Ana", "sit in")
    assert room.chips()["Ana"] == 200


def test_a_flood_of_moves_is_refused_and_spares_the_other_seats(open_room, monkeypatch):
    monkeypatch.setattr("croupier_web.rooms.live.MOVES_A_SEAT", (5, 0.001))
    room = open_room("Ana", "Bo")
    answers = [room.try_move("Bo", "dance") for _ in range(6)]
    assert [answer.status_code for answer in answers] == [422] * 5 + [429]
    assert answers[-1].headers["retry-after"]
    room.move("Ana", "deal")


def test_a_flood_of_arrivals_is_refused(open_room):
    room = open_room("Ana")
    statuses = {room.join("Ana").status_code for _ in range(2 * limits.ARRIVALS_A_ROOM[0])}
    assert statuses == {422, 429}


def test_one_caller_opens_only_so_many_rooms_at_once(client, monkeypatch):
    monkeypatch.setattr("croupier_web.rooms.registry.ROOMS_A_CALLER", (2, 0.001))
    answers = [client.post("/api/rooms", json={"game": "poker", "name": "Ana"}) for _ in range(3)]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
