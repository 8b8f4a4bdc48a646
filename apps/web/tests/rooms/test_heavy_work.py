"""A room's reviews, bots and odds hold up nobody else."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count
from threading import Event, Semaphore

import pytest

from croupier_web import limits
from croupier_web.http import workload
from croupier_web.rooms import moves
from croupier_web.rooms.live import Listener
from croupier_web.rooms.pages import hands, scenes
from poker_domain import equity


@pytest.fixture
def hold(monkeypatch):
    """`hold(module, name)` keeps each call waiting. It gives the calls' count, and their release."""
    release = Event()

    def hold(module, name):
        calls, function = Semaphore(0), getattr(module, name)

        def held(*arguments, **options):
            calls.release()
            assert release.wait(20)
            return function(*arguments, **options)

        monkeypatch.setattr(module, name, held)
        return calls, release

    yield hold
    release.set()


def test_odds_replays_and_moves_are_answered_while_reviews_run(client, open_room, hold):
    room = open_room("Ana", "Bo", wild="2")
    room.play_hand()
    calls, release = hold(hands, "SharedStore")
    with ThreadPoolExecutor() as visitors:
        address = f"{room.page}/review"
        reviews = [
            visitors.submit(client.get, address, headers=room.headers(n)) for n in room.tokens
        ]
        assert calls.acquire(timeout=20)
        assert client.get("/poker?hand=AhAd&hand=KhKd&board=2c7d9s").status_code == 200
        assert client.get(f"{room.page}/hands/1").status_code == 200
        room.play_hand()
        assert not any(each.done() for each in reviews)
        release.set()
    assert [each.result().status_code for each in reviews] == [200, 200]


@pytest.mark.parametrize("seconds", [0, 2])
def test_a_review_out_of_time_says_what_it_leaves_out(client, open_room, monkeypatch, seconds):
    room = open_room("Ana", "Bo")
    for _ in range(3):
        room.play_hand()
    address, headers = f"{room.page}/review", room.headers("Ana")
    assert "Time ran out" not in client.get(address, headers=headers).text
    room.play_hand()
    monkeypatch.setattr(workload, "monotonic", count(step=0.7).__next__)
    monkeypatch.setattr(workload.long_work, "seconds", seconds)
    page = client.get(address, headers=headers).text
    assert f"Time ran out after {seconds} seconds, so the latest hands are left out." in page


@pytest.mark.usefixtures("quick_bots")
def test_a_change_does_not_wait_for_a_bot_and_is_not_lost_to_it(open_room, hold):
    room = open_room("Ana", bots=1)
    calls, release = hold(moves, "play_bot")
    room.move("Ana", "deal")
    if room.turn() == "Ana":
        room.move("Ana", "call")
    assert calls.acquire(timeout=20)
    assert room.join("Bo").status_code == 200
    version = room.state()["version"]
    release.set()
    assert any(room.state()["version"] > version for _ in range(5_000))
    assert "Bo" in room.chips()


@pytest.mark.usefixtures("quick_bots")
def test_a_bot_that_thinks_past_its_deadline_checks_or_folds(open_room, monkeypatch):
    monkeypatch.setattr(limits, "ROOM_WORK_SECONDS", 0)
    monkeypatch.setattr(moves, "play_bot", lambda _: equity(["AsKs", "?? ??"], trials=10**7))
    room = open_room("Ana", bots=1)
    room.move("Ana", "deal"), room.move("Ana", "all in")
    deadline = time.monotonic() + 20
    while room.turn():
        assert time.monotonic() < deadline
    assert room.ledger()["Ana"] == 2


def test_an_all_in_whose_odds_pass_their_deadline_shows_its_verdict(client, open_room, monkeypatch):
    monkeypatch.setattr(limits, "ROOM_WORK_SECONDS", 0)
    room = open_room("Ana", "Bo")
    room.play_hand("all in")
    page = client.get(room.page).text
    assert 'id="verdict"' in page
    assert "odds on each street" not in page


def test_a_showdowns_event_does_not_wait_for_slow_odds(client, open_room, hold):
    room = open_room("Ana", "Bo")
    _, release = hold(scenes, "odds_by_street")
    room.play_hand()
    listener = Listener(None)
    room.live.listeners.append(listener)
    parts = partial(client.portal.call, partial(scenes.public_of, room.live, "en", odds_may_follow=True))  # fmt: skip
    assert 'id="verdict"' in parts().parts["felt"]
    assert not parts().parts["odds"]
    release.set()
    client.portal.call(asyncio.wait_for, listener.has_news.wait(), 20)
    assert parts().parts["odds"]
