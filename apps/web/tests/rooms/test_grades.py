"""Asking "How did I play?" in a room."""

import json
import time

import pytest
from bs4 import BeautifulSoup

import poker_domain as poker
from croupier_web.rooms.pages import scenes

# With equal prizes no move gains anything, so a grade shows that they were used.
TOURNAMENT = {"buy_in": 10, "prizes": [1, 1], "chips": 200, "blinds": [1, 2]}


def get(room, address, name):
    return room.client.get(address, headers=room.headers(name))


def page(room, path, name):
    return BeautifulSoup(get(room, room.page + path, name).text, "html.parser")


def links(room, path, name):
    return [link["href"] for link in page(room, path, name)("a", string="How did I play?")]


def ask(room, number, name):
    return get(room, f"{room.address}/hands/{number}/coach", name)


def test_the_link_is_for_those_who_played_and_only_once_the_hand_is_over(open_room):
    room = open_room("Ana", "Bo")
    first = [f"{room.page}/hands/1?coach=1"]
    assert links(room, "", "Ana") == []
    room.move("Ana", "deal"), room.join("Cy")
    assert links(room, "", "Ana") == []
    assert get(room, first[0], "Ana").status_code == ask(room, 1, "Ana").status_code == 404
    room.move("Ana", "fold")
    for path in ("", "/hands"):
        found = [links(room, path, name) for name in ("Ana", "Bo", "Cy", None)]
        assert found == [first, first, [], []]
    assert [ask(room, 1, name).status_code for name in ("Ana", "Cy", None)] == [200, 403, 401]
    assert not page(room, "/hands/1?coach=1", None).select(".choices, #watch")
    room.move("Ana", "deal")
    assert (links(room, "", "Ana"), links(room, "/hands", "Ana")) == ([], first)


@pytest.mark.parametrize(("terms", "prizes"), [({}, None), (TOURNAMENT, [10, 10])])
def test_the_page_and_the_api_give_the_grades_of_the_hand_s_file(open_room, terms, prizes):
    room = open_room("Ana", "Bo", **terms)
    room.move("Ana", "deal"), room.move("Ana", "raise 6"), room.move("Bo", "fold")
    hidden = room.view("Ana")["cards"]
    [line] = poker.read_histories(get(room, f"{room.page}/hands.phhs", "Bo").content)
    coaching = poker.coach(line.result, "Bo", prizes)
    assert ask(room, 1, "Bo").json() == json.loads(json.dumps(coaching.to_dict() | {"prizes": prizes}))  # fmt: skip
    replay, [grade] = page(room, "/hands/1?coach=1", "Bo"), coaching.grades
    assert (grade.cause == "equal-prizes") == bool(prizes)
    shown = " ".join(replay.select_one("#grades").text.split())
    for sentence in (grade.explain_verdict(), *grade.explain_reasons().splitlines()):
        assert sentence in shown
    assert not any(replay.select(f"[data-card='{card}']") for card in hidden)


def test_a_hand_keeps_its_prizes_and_one_from_before_they_were_kept_takes_the_latest(open_room, monkeypatch):  # fmt: skip
    room = open_room("Ana", "Bo", buy_in="2.50")
    room.play_hand("fold"), room.join("Cy")
    assert ask(room, 1, "Ana").json()["prizes"] == ["5.00"]
    [(_, text)] = room.live.store.hands(room.id, 1, 1)
    old = json.loads(text) | {"version": 3}
    del old["hand"]["prizes"]
    monkeypatch.setattr(room.live.store, "hands", lambda *_: [(1, json.dumps(old))])
    assert ask(room, 1, "Ana").json()["prizes"] == ["7.50"]


def test_an_all_in_has_no_grades_until_its_last_card(open_room, monkeypatch):
    monkeypatch.setattr(scenes, "STREET_SECONDS", 1_000)
    room = open_room("Ana", "Bo")
    room.play_hand("all in")
    assert links(room, "", "Ana") == links(room, "/hands", "Ana") == []
    assert get(room, f"{room.page}/hands/1?coach=1", "Ana").status_code == 404
    room.live.result_at = time.monotonic() - 3_000 + 0.2
    assert ask(room, 1, "Ana").status_code == 200
    assert not scenes.seconds_to_verdict(room.live)


def test_a_new_device_gets_no_grades_of_cards_that_it_may_not_see(open_room):
    room = open_room("Ana", "Bo")
    room.play_hand("fold")
    review = f"{room.page}/review?view=coach"
    room.client.post(f"{review}&grade=1", headers=room.headers("Ana"))
    assert "Grade these hands" not in get(room, review, "Ana").text
    claim = room.post("claim", None, name="Ana").json()
    room.hosting("give_seat", by="Bo", code=claim["code"])
    room.tokens["Ana"] = claim["token"]
    assert links(room, "", "Ana") == links(room, "/hands", "Ana") == []
    assert ask(room, 1, "Ana").status_code == 403
    assert "Grade these hands" in get(room, review, "Ana").text
    assert not page(room, "/hands/1?coach=1", "Ana").select(".choices")


def test_without_script_the_bar_says_whose_turn_it_was(open_room):
    room = open_room("Ana", "Bo")
    room.play_hand("fold"), room.move("Ana", "deal")
    bars = {name: page(room, "/hands/1", name).select_one("#watch").text for name in ("Ana", "Bo")}
    assert [name for name, text in bars.items() if "Your turn" in text] == [room.turn()]


def test_a_tournaments_review_grades_for_its_prizes_as_a_hand_s_page_does(open_room):
    room = open_room("Ana", "Bo", **TOURNAMENT)
    room.play_hand("fold")
    action = page(room, "/review?view=coach", "Ana").select_one("#grading")["action"]
    review = BeautifulSoup(
        room.client.post(action, headers=room.headers("Ana")).text, "html.parser"
    )
    reason = page(room, "/hands/1?coach=1", "Ana").select_one(".reasons li").text
    assert reason in review.select_one(".ungraded-choices").text
