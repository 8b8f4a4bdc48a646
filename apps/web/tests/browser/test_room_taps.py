"""What a player sees as they scroll, and what a tap does while the table changes."""

import pytest

pytestmark = pytest.mark.exhaustive


def centre_of(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_the_start_of_the_game_shows_the_table_to_one_who_scrolled_in_the_lobby(open_room, page_of, expect, game):  # fmt: skip
    room = open_room("Ana", "Bo", game=game)
    bo = page_of(room, "Bo")
    bo.evaluate("scrollTo(0, 60)")
    room.move("Ana", "deal")
    expect(bo.locator(".before-play")).to_have_count(0)
    for shown in (".game", ".seats", ".own"):
        expect(bo.locator(shown)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("size", ["browser", "desktop"])
def test_a_turn_shows_at_the_foot_of_the_screen_while_one_reads_the_log(open_room, page_of, expect, game, size):  # fmt: skip
    room = open_room("Ana", "Bo", "Cy", game=game)
    room.move("Ana", "deal")
    room.play_until_turn_of("Cy")
    ana = page_of(room, "Ana", size)
    ana.locator("#log li").last.scroll_into_view_if_needed()
    room.play_until_turn_of("Ana")
    for shown in ("[data-turn]", "#dock .moves"):
        expect(ana.locator(shown)).to_be_in_viewport(ratio=1)
    expect(ana.locator("#log")).to_be_in_viewport()


@pytest.mark.parametrize("variant", ["holdem", "stud"])
def test_no_move_ever_takes_the_place_of_next_hand(open_room, page_of, button, expect, settle, variant):  # fmt: skip
    room = open_room("Ana", "Bo", variant=variant)
    room.play_hand()
    bo = page_of(room, "Bo")
    spot = centre_of(button(bo, "Next hand"))
    room.move("Ana", "deal")
    room.play_until_turn_of("Bo")
    version = room.state()["version"]
    expect(bo.locator("[data-turn]")).to_be_visible()
    settle(bo)
    bo.touchscreen.tap(*spot)
    bo.wait_for_timeout(300)
    assert room.state()["version"] == version


def test_a_button_that_takes_anothers_place_waits_before_it_takes_a_tap(open_room, page_of, expect, settle, game):  # fmt: skip
    room = open_room("Ana", "Bo", game=game)
    codes = [room.post("claim", None, name="Bo").json()["code"]]
    ana = page_of(room, "Ana")
    settle(ana)
    spot = centre_of(ana.locator("[value=give_seat]"))
    clock = ana.context.new_cdp_session(ana)
    clock.send("Animation.setPlaybackRate", {"playbackRate": 0})  # A slow machine must not be late.
    codes.append(room.post("claim", None, name="Bo").json()["code"])
    expect(ana.locator(".claim")).to_have_count(2)
    ana.evaluate("document.getAnimations().forEach(each => each.currentTime = 750)")
    assert centre_of(ana.locator("[value=give_seat]").last) == spot
    ana.touchscreen.tap(*spot)
    ana.wait_for_timeout(300)
    assert [claim["code"] for claim in room.state("Ana")["status"]["claims"]] == codes


@pytest.mark.parametrize(("label", "done"), [("Sit out", "Ana sits out"), ("Pause the game", "Ana pauses")])  # fmt: skip
def test_what_does_not_depend_on_the_betting_is_done_though_the_table_has_changed(open_room, page_of, button, expect, game, label, done):  # fmt: skip
    room = open_room("Ana", "Bo", game=game)
    room.move("Ana", "deal")
    ana = page_of(room, "Ana")

    def after_another_move(route):
        room.move_simply()
        route.continue_()

    ana.route(f"**{room.page}?*", after_another_move)
    button(ana, label).click()
    expect(ana.locator("#log")).to_contain_text(done)


def test_the_host_is_offered_to_move_for_another_player_by_name(open_room, page_of, expect, game):
    room = open_room("Ana", "Bo", game=game)
    room.move("Ana", "deal")
    room.play_until_turn_of("Ana")
    ana = page_of(room, "Ana")
    expect(ana.locator("[value=time_out]")).to_have_count(0)
    room.play_until_turn_of("Bo")
    expect(ana.locator("[value=time_out]")).to_have_text("Move for Bo")
    ana.click("[value=time_out]")
    expect(ana.locator("#log")).to_contain_text("Ana moves for Bo")


def test_one_who_missed_a_blind_may_wait_for_the_big_one(open_room, page_of, button, expect):
    room = open_room("Ana", "Bo", "Cy", "Di")
    room.move("Bo", "sit out"), room.play_hand("fold")
    bo = page_of(room, "Bo")
    button(bo, "Wait for the big blind").click()
    expect(bo.locator(".seat.me")).to_contain_text("Waiting for the big blind")
    while "Bo" not in room.view()["names"]:
        room.play_hand("fold")
    posts = [e["kind"] for e in room.view()["events"] if e["name"] == "Bo" and "blind" in e["kind"]]
    assert (room.view()["hand_number"], posts) == (4, ["big_blind"])


def test_a_size_is_taken_though_its_button_has_just_covered_another(open_room, page_of, button, expect):  # fmt: skip
    room = open_room("Ana", "Bo")
    room.play_hand()
    bo = page_of(room, "Bo")
    bo.context.new_cdp_session(bo).send("Animation.setPlaybackRate", {"playbackRate": 0})
    room.move("Ana", "deal")
    expect(bo.locator("[data-turn]")).to_be_visible()
    expect(bo.locator("[value=call]")).to_have_css("filter", "brightness(0.7)")
    bo.evaluate("document.getAnimations().forEach(each => each.currentTime = 750)")
    bo.touchscreen.tap(*centre_of(button(bo, "All in")))
    expect(bo.locator("[name=amount]")).to_have_value(str(room.view()["turn"]["max_raise_to"]))
