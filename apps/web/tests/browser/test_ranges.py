import re

import pytest

pytestmark = pytest.mark.exhaustive

PATH = "/poker/ranges"
SPOT = f"{PATH}?range=15%25&range=AhKh&board=Ts+9s+2d"


def cell(tab, name, side=0):
    return tab.locator(f"#side-{side} .chart").get_by_role("button", name=name, exact=True)


def middle(tab, name):
    box = cell(tab, name).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def swipe(tab, start, end, hold=0):
    finger = tab.context.new_cdp_session(tab)

    def touch(kind, *points):
        points = [{"x": x, "y": y} for x, y in points]
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", start)
    tab.clock.run_for(hold)
    for step in range(1, 9):
        touch("touchMove", [a + (b - a) * step / 8 for a, b in zip(start, end, strict=True)])
    touch("touchEnd")


@pytest.mark.smoke
def test_a_mouse_paints_and_erases_and_the_link_holds_it(open_tab, settle, expect, copied_link):
    tab = open_tab(PATH)
    settle(tab)
    tab.mouse.move(*middle(tab, "AA"))
    tab.mouse.down()
    tab.mouse.move(*middle(tab, "TT"))
    tab.mouse.up()
    expect(tab.locator("#range-0")).to_have_value("TT+")
    cell(tab, "KK").click()
    cell(tab, "KK", side=1).click()
    expect(tab.locator("#range-1")).to_have_value("KK")
    expect(tab.locator(".share strong").first).to_have_text(re.compile(r"^34\.\d\d%"))
    friend = open_tab(copied_link(tab))
    expect(friend.locator("#range-0")).to_have_value("AA,QQ-TT")


def test_a_finger_paints_and_can_still_scroll(open_tab, settle, expect):
    tab = open_tab(PATH, "phone")
    settle(tab)
    # The page's clock stands still, so that a slow machine does not turn a swipe into a long press.
    tab.clock.install(time=0), tab.clock.pause_at(3_600)
    swipe(tab, middle(tab, "AKs"), middle(tab, "ATs"))
    swipe(tab, middle(tab, "99"), middle(tab, "66"))
    swipe(tab, middle(tab, "AKo"), middle(tab, "AJo"), hold=400)
    cell(tab, "22").tap()
    assert tab.evaluate("scrollY") == 0
    swipe(tab, middle(tab, "Q2o"), middle(tab, "QJo"))
    tab.clock.resume()
    expect(tab.locator("#range-0")).to_have_value("99-66,22,ATs+,AJo+")
    tab.wait_for_function("() => scrollY > 100")
    assert tab.locator("#side-0 .chart [aria-pressed=true]").count() == 12
    expect(tab.locator("#equities")).to_be_in_viewport(ratio=1)


def test_the_keyboard_paints(open_tab, settle, expect):
    tab = open_tab(PATH)
    settle(tab)
    cell(tab, "AA").focus()
    for key in ["Space", "Shift+ArrowRight", "ArrowDown", "Enter", "Tab"]:
        tab.keyboard.press(key)
    expect(tab.locator("#range-0")).to_have_value("KK+,AKs")
    expect(tab.locator("#top-0")).to_be_focused()


def test_typed_text_outlasts_taps_and_the_slider(open_tab, screen, expect):
    tab = open_tab(PATH, screen)
    field = tab.locator("#range-0")
    field.fill("[50]AA, KK[/50], QQ")
    expect(cell(tab, "AA")).to_have_attribute("aria-pressed", "mixed")
    for name in ["QQ", "AA", "AKs"]:
        cell(tab, name).click()
    expect(field).to_have_value("[50]AA, KK[/50], QQ − QQ | AA,AKs")
    tab.locator("#top-0").fill("20")
    expect(field).to_have_value("20%")
    tab.locator("#side-0 [data-undo]").click()
    expect(field).to_have_value("[50]AA, KK[/50], QQ − QQ | AA,AKs")

    field.fill("QQ+, AKx")
    cell(tab, "22").click()
    expect(tab.locator("#range-0-mistake")).to_contain_text("'AKx'")
    expect(field).to_have_value("QQ+, AKx")
    expect(cell(tab, "22")).to_have_attribute("aria-pressed", "false")
    field.fill("QQ+")
    expect(tab.locator(".mistake")).to_have_count(0)


def test_undo_takes_back_a_paste_and_a_run_of_typing_each_by_itself(open_tab, expect):
    tab = open_tab(PATH)
    field = tab.locator("#range-0")
    cell(tab, "AA").click()
    expect(field).to_have_value("AA")
    field.press("End")
    field.press_sequentially(",KK")
    tab.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.evaluate("navigator.clipboard.writeText(',T9s')")
    field.press("ControlOrMeta+v")
    expect(field).to_have_value("AA,KK,T9s")
    for earlier in ["AA,KK", "AA", ""]:
        tab.locator("#side-0 [data-undo]").click()
        expect(field).to_have_value(earlier)


def test_a_board_leads_to_hits_the_next_card_and_the_call(open_tab, screen, button, expect):
    tab = open_tab(f"{PATH}?range=15%25&range=AhKh", screen)
    for name in ["10 of spades", "9 of spades", "2 of diamonds"]:
        button(tab, name).click()
    button(tab, "Keep only: set").click()
    expect(tab.locator("#range-0")).to_have_value("15% & TT-99")
    expect(tab.locator("#hits tbody th").first).to_have_text("Set")
    tab.locator("#undo-hits").click()
    expect(tab.locator("#range-0")).to_have_value("15%")
    expect(button(tab, "Remove: top pair")).to_be_visible()
    tab.locator("#cell-JJ").click()
    expect(tab.locator("#combos")).to_contain_text("JsJh")
    tab.locator("#next-Ac").click()
    expect(tab.locator("#board")).to_have_value("Ts 9s 2d Ac")
    tab.fill("#pot", "1000")
    tab.fill("#call", "900")
    expect(tab.locator(".decision strong")).to_have_text("Fold")


def test_a_deal_grows_a_row_at_a_time_and_survives_the_language_switch(open_tab, submit, expect):
    tab = open_tab(PATH, "phone")
    expect(tab.locator("#stack-3")).to_be_hidden()
    for seat in range(4):
        tab.fill(f"#stack-{seat}", "1000")
    tab.fill("#prize-0", "50.00")
    expect(tab.locator("#deal-values strong")).to_have_text(["12.50"] * 4)
    submit(tab, tab.get_by_role("link", name="Français"))
    expect(tab.locator("#deal-values strong")).to_have_text(["12,50"] * 4)


def test_no_old_result_shows_while_the_server_is_away(open_tab, button, expect):
    tab = open_tab(SPOT)
    tab.route(f"**{PATH}/*", lambda route: route.abort())
    cell(tab, "22").click()
    expect(tab.locator("#failure")).to_be_visible()
    expect(tab.locator(":is(#equities, #hits, #grid, #next) .result:visible")).to_have_count(0)
    tab.unroute(f"**{PATH}/*")
    button(tab, "Try again").click()
    expect(tab.locator("#range-0")).to_have_value("15% | 22")
    expect(tab.locator(".share strong").first).to_be_visible()


def test_firefox_paints_and_follows(open_firefox):
    tab = open_firefox(SPOT)
    tab.click('#side-0 [value="paint 0 22"]')
    tab.wait_for_text("#hits tbody small", "9")
    assert tab.value("#range-0") == "15% | 22"


def test_the_page_is_accessible_and_fits_the_screen(audit):
    def tour(tab):
        full = f"{SPOT}&pot=150&call=50&stack=5000&stack=300&prize=50&prize=30&cell=AJs"
        for address in [full, f"{PATH}?range=AKx&range=AA@50,KK&stack=x&variant=short-deck"]:
            tab.goto(address)
            yield address

    audit(tour)
