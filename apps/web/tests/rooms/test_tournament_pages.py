"""What the pages of a tournament offer, and what they hold back during an all-in."""

import time

import pytest
from bs4 import BeautifulSoup

from croupier_web.rooms.pages import scenes

from .test_tournaments import knock_out


@pytest.fixture
def texts(client, any_rate):
    def texts(room, name, selector, path=""):
        html = client.get(room.page + path, headers=room.headers(name)).text
        found = BeautifulSoup(html, "html.parser").select(selector)
        return [" ".join(each.text.split()) for each in found]

    return texts


def test_the_host_is_offered_to_decline_a_rebuy_only_after_the_last_card(open_room, texts, monkeypatch):  # fmt: skip
    monkeypatch.setattr(scenes, "STREET_SECONDS", 60)
    room = open_room("Ana", "Bo", buy_in=10, rebuys_until=1)
    loser = knock_out(room, ["Ana", "Bo"])
    [winner] = {"Ana", "Bo"} - {loser}
    room.hosting("hand_over", name=winner)
    assert texts(room, winner, "[value=time_out]") == []
    monkeypatch.setattr(scenes, "STREET_SECONDS", 1e-9)
    room.live.shared.clear()
    assert texts(room, winner, "#dock [value=time_out]") == [f"No rebuy for {loser}"]


@pytest.mark.parametrize(("rebuys", "offered"), [({}, []), ({"rebuys_until": 1}, ["Ask to come back"])])  # fmt: skip
def test_one_who_was_removed_may_ask_to_return_only_if_that_can_be_granted(open_room, texts, rebuys, offered):  # fmt: skip
    room = open_room("Ana", "Bo", "Cy", buy_in=10, **rebuys)
    room.play_hand("fold"), room.hosting("remove", name="Cy")
    assert texts(room, "Cy", "#dock .button") == offered


def test_the_end_leads_the_removed_to_the_ledger_and_a_latecomer_to_the_next_room(open_room, texts):
    room = open_room("Ana", "Bo", buy_in=10)
    room.play_hand("fold"), room.hosting("remove", name="Bo")
    assert texts(room, "Bo", "#dock .button") == ["How did I play?", "Who pays whom"]
    following = room.post("again", "Ana").json()["room"]
    assert texts(room, None, f"#dock [href='/rooms/{following}']") == ["Go to the next tournament"]


def test_the_hosts_button_says_whether_it_ends_a_level_or_a_break(open_room, texts):
    room = open_room("Ana", "Bo", buy_in=10, break_every=1)
    room.play_hand("fold")
    for label in ("End this level", "End the break"):
        assert texts(room, "Ana", "#controls [value=next_level]") == [label]
        room.hosting("next_level")


def test_the_ledger_has_a_column_of_prizes_once_a_place_is_final(open_room, texts):
    room = open_room("Ana", "Bo", "Cy", buy_in=10, late_entry_until=0)
    room.play_hand("fold")
    assert texts(room, None, "thead th", "/ledger") == ["Player", "Paid", "Worth now"]
    room.move("Cy", "leave")
    assert texts(room, None, "tbody tr", "/ledger")[-1] == "3. Cy 10 0.00 −10.00"


@pytest.mark.parametrize("path", ["/ledger.csv", "/delete"])
def test_a_ledger_to_settle_by_waits_for_an_all_in_but_a_program_does_not(client, open_room, monkeypatch, any_rate, path):  # fmt: skip
    monkeypatch.setattr(scenes, "STREET_SECONDS", 60)
    room = open_room("Ana", "Bo", buy_in=10)
    loser = knock_out(room, ["Ana", "Bo"])
    assert room.ledger()[loser] == -10
    started = time.monotonic()
    room.live.result_at = started - 3 * 60 + 0.3
    assert client.get(room.page + path, headers=room.headers("Ana")).is_success
    assert time.monotonic() - started > 0.25


def test_a_review_says_what_the_tournament_cost_and_paid(open_room, texts):
    room = open_room("Ana", "Bo", buy_in=10)
    room.play_hand("fold"), room.move("Bo", "leave")
    result = "Ana is up 10: paid 10, and got 20 for place 1."
    assert result in texts(room, "Ana", ".heading .hint", "/review")
