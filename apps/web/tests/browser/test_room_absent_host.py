"""A room goes on when its host has gone."""

import pytest

from croupier_web.rooms import absence
from croupier_web.rooms.pages import table

pytestmark = pytest.mark.exhaustive

AWAY_SECONDS = 4  # Long enough for a busy machine to say that the host is here.


@pytest.fixture(autouse=True)
def short_wait(monkeypatch):
    monkeypatch.setattr(absence, "HOST_AWAY_SECONDS", AWAY_SECONDS)
    monkeypatch.setattr(table, "HERE_SECONDS", 1)


def test_the_others_move_for_a_host_who_closed_the_page_and_take_the_role(open_room, page_of, button, expect, game):  # fmt: skip
    room = open_room("Ana", "Bo", game=game)
    room.move("Ana", "deal")
    room.play_until_turn_of("Ana")
    ana, bo = page_of(room, "Ana"), page_of(room, "Bo")
    cards = room.view("Ana").get("cards", [])
    ana.close()
    expect(bo.locator("#dock")).to_contain_text("Ana, the host, is away.")
    button(bo, "Move for Ana").click()
    expect(bo.locator("#log")).to_contain_text("Bo moves for Ana")
    button(bo, "Become the host").click()
    expect(bo.locator("#controls")).to_contain_text("You are the host")
    for card in cards:
        expect(bo.locator(f"#dock [data-card='{card}'], .seat [data-card='{card}']")).to_have_count(0)  # fmt: skip


def test_a_pause_is_ended_without_script_once_its_host_has_gone(open_room, page_of, button, submit):
    room = open_room("Ana", "Bo")
    room.hosting("pause")
    room.wait_for_host_to_be_away()
    bo = page_of(room, "Bo", java_script_enabled=False)
    bo.wait_for_timeout(600)  # Until its buttons take taps.
    submit(bo, button(bo, "Resume"))
    assert not room.state()["status"]["paused"]


@pytest.mark.parametrize("has_script", [True, False])
def test_a_host_whose_page_is_open_is_not_silent(open_room, page_of, has_script):
    room = open_room("Ana", "Bo")
    page_of(room, "Ana", java_script_enabled=has_script).wait_for_timeout(1_250 * AWAY_SECONDS)
    assert room.try_hosting("hand_over", by="Bo", name="Bo").status_code == 403


def test_a_host_is_away_when_their_phone_dies_with_its_stream_still_open(open_room, page_of):
    room = open_room("Ana", "Bo")
    ana = page_of(room, "Ana")
    ana.route("**/here", lambda route: route.abort())
    room.wait_for_host_to_be_away()
    assert room.live.listeners


def test_one_who_is_alone_with_bots_takes_their_seat_back(open_room, page_of, button, submit, expect):  # fmt: skip
    room = open_room("Ana", bots=1)
    room.move("Ana", "deal")
    cards = room.view("Ana")["cards"]
    new = page_of(room)
    new.fill("#name", "Ana")
    submit(new, button(new, "Sit down"))
    submit(new, button(new, "I am Ana: ask for my seat"))
    button(new, "Take my seat back").click()
    expect(new.locator(f"#dock [data-card='{cards[0]}']")).to_be_visible()


def test_the_home_page_leads_back_to_the_rooms_in_which_one_sat(open_room, page_of, submit, expect):
    room, watched = open_room("Ana", "Bo", game="ceelo"), open_room("Cy")
    bo = page_of(room, "Bo")
    bo.goto(watched.page)
    bo.goto("/")
    link = bo.locator(".own-rooms a")
    expect(link).to_have_text("Cee-lo in Ana’s room Ana, Bo")
    expect(link).to_be_in_viewport()
    submit(bo, link)
    expect(bo.locator(".who")).to_have_text("Bo")


def test_a_host_who_leaves_the_page_open_and_never_moves_is_moved_for(open_room, page_of, button, expect, monkeypatch, game):  # fmt: skip
    monkeypatch.setattr(absence, "HOST_IDLE_SECONDS", 1)
    room = open_room("Ana", "Bo", game=game)
    room.move("Ana", "deal")
    room.play_until_turn_of("Ana")
    _, bo = page_of(room, "Ana"), page_of(room, "Bo")
    button(bo, "Move for Ana").click()
    expect(bo.locator("#log")).to_contain_text("Bo moves for Ana")


def test_a_host_who_reads_their_grades_stays_present_and_is_told_of_their_turn(open_room, page_of, expect):  # fmt: skip
    room = open_room("Ana", "Bo", clock=60)
    room.play_hand("fold")
    ana = page_of(room, "Ana")
    ana.get_by_role("link", name="How did I play?").click()
    expect(ana.locator("#watch")).to_contain_text("This bar tells you")
    ana.wait_for_timeout(1_250 * AWAY_SECONDS)
    assert not room.state()["status"]["host_is_away"]
    room.move("Bo", "deal"), room.move("Bo", "call")
    expect(ana.locator("#watch.urgent")).to_contain_text("Your turn")
    expect(ana.locator("#watch .clock")).to_contain_text(" s")
    expect(ana.locator("#watch")).to_be_in_viewport(ratio=1)
    ana.get_by_role("link", name="Back to the table").click()
    expect(ana.locator("[data-turn]")).to_be_visible()
