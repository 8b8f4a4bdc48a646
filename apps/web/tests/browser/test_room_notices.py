"""Those concerned see at once what the host did."""

import pytest

from croupier_web.rooms.pages import scenes

pytestmark = pytest.mark.exhaustive


def test_added_chips_are_announced_over_the_moves_and_then_make_way(open_room, page_of, expect, monkeypatch, game):  # fmt: skip
    monkeypatch.setattr(scenes, "NOTICE_SECONDS", 5)
    room = open_room("Ana", "Bo", game=game)
    room.move("Ana", "deal")
    bo = page_of(room, "Bo")
    room.hosting("add_chips", name="Bo", chips=50)
    expect(bo.locator("#notices")).to_have_text("Ana adds 50 to Bo’s chips")
    expect(bo.locator("#notices")).to_be_in_viewport(ratio=1)
    expect(bo.locator("#log")).not_to_contain_text("Bo adds")
    expect(bo.locator("#notices")).to_be_hidden()


def test_a_game_of_dice_says_why_it_changed_or_stopped(open_room, page_of, expect):
    room = open_room("Ana", "Bo", game="ceelo")
    room.move("Ana", "deal"), room.move("Ana", "stake 5")
    watcher = page_of(room)
    room.hosting("change", settings={"rules": "bank"})
    expect(watcher.locator("#notices")).to_have_text("Ana changes the game. From the next round: Bank")  # fmt: skip
    expect(watcher.locator(".felt")).to_contain_text("the stakes are given back")
    room.hosting("remove", name="Bo")
    expect(watcher.locator("#notices")).to_contain_text("Ana removes Bo from the table")
    expect(watcher.locator("#awaited")).to_have_text("The table waits until two players can play")


def test_a_removed_player_who_asks_to_come_back_waits_for_the_host(open_room, page_of, button, submit, expect, game):  # fmt: skip
    room = open_room("Ana", "Bo", game=game)
    room.hosting("remove", name="Bo")
    ana, bo = page_of(room, "Ana"), page_of(room, "Bo")
    for answer, outcome in [("Refuse", "has refused"), ("Give the seat", "the host to start")]:
        submit(bo, button(bo, "Ask to come back"))
        expect(bo.locator("#prompt")).to_contain_text("Waiting for the host to let you come back")
        expect(bo.locator("#dock form")).to_have_count(0)
        expect(ana.locator(".claim")).to_contain_text("Bo asks to come back")
        button(ana, answer).click()
        expect(bo.locator("#prompt")).to_contain_text(outcome)
    assert room.chips() == {"Ana": 200, "Bo": 200}


def test_one_who_is_refused_a_seat_is_told(open_room, page_of, expect):
    room = open_room("Ana", "Bo")
    claim = room.post("claim", None, name="Bo").json()
    room.tokens["Bo"] = claim["token"]
    asker = page_of(room, "Bo")
    room.hosting("refuse_seat", code=claim["code"])
    expect(asker.locator("#dock")).to_contain_text("Your request for Bo’s seat was refused.")


def test_the_host_finds_a_player_who_sits_out_and_is_told_plainly_of_too_many_chips(open_room, page_of, expect, game):  # fmt: skip
    room = open_room("Ana", "Bo", "Cy", game=game)
    room.move("Ana", "deal"), room.move("Bo", "sit out")
    ana = page_of(room, "Ana")
    ana.click("#change-players summary")
    expect(ana.locator("[aria-label=Bo] strong")).to_have_text("Bo Sitting out")
    ana.fill("#more-Bo", "9999999999")
    ana.click("[aria-label=Bo] [value=add_chips]")
    expect(ana.locator("#outcome")).to_contain_text("from 0 to below 1,000,000,000")
