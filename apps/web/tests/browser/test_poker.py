import pytest

pytestmark = pytest.mark.exhaustive


def test_poker_is_played_by_tapping_and_survives_reload_and_back(open_tab, expect, button, submit):
    tab = open_tab("/poker", "narrow")
    for card in ["Ah", "Kd", "As", "Qc", "Ac", "9d", "7s"]:
        tab.tap(f"#picker [value={card!r}]")
    expect(tab.locator("#verdict")).to_contain_text("Player 1 is the favourite")
    expect(button(tab, "ace of hearts")).to_be_disabled()
    for card in ["4h", "3c"]:
        tab.tap(f"#picker [value={card!r}]")
    button(tab, "Take back").tap()
    expect(button(tab, "3 of clubs")).to_be_enabled()
    button(tab, "2 of clubs").tap()
    expect(tab.locator("#verdict")).to_contain_text("the king kicker beats the queen")
    best, idle = (tab.locator(f".board .{role}").first.bounding_box() for role in ("best", "idle"))
    assert best["y"] < idle["y"]

    tab.reload()
    expect(tab.locator("#board")).to_have_value("Ac 9d 7s 4h 2c")
    submit(tab, button(tab, "Deal at random"))
    tab.go_back()
    expect(tab.locator("#hand-0")).to_have_value("Ah Kd")
    tab.go_back()
    expect(tab.locator("#hand-0")).to_have_value("")


def test_the_picker_works_by_keyboard_and_a_range_uses_no_card(open_tab, expect, button, submit):
    tab = open_tab("/poker?hand=QQ%2B,AKs&hand=")
    button(tab, "Take back").focus()
    for key in ["Tab", "ArrowRight", "Enter", "ArrowDown", "Enter"]:
        tab.keyboard.press(key)
    expect(tab.locator("#hand-1")).to_have_value("Ks Kh")
    expect(tab.locator("#announcer")).to_contain_text("favourite")
    submit(tab, tab.get_by_role("link", name="Français"))
    expect(tab.locator("#hand-1")).to_have_value("Ks Kh")


def test_the_picker_greys_out_the_cards_that_a_variant_leaves_out(open_tab, expect):
    tab = open_tab("/poker?variant=short-deck")
    greyed = tab.locator("#picker [aria-disabled=true]")
    expect(greyed).to_have_text(["5", "4", "3", "2"] * 4)
    tab.select_option("#variant", "holdem")
    expect(greyed).to_have_count(0)


def test_the_picker_does_not_open_on_the_board_of_a_game_without_one(open_tab, expect):
    tab = open_tab("/poker?variant=stud&do=deal")
    expect(tab.locator("#picking")).to_have_text("Player 2: tap the cards")


def test_enter_in_a_field_judges_and_removes_nobody(open_tab, expect):
    tab = open_tab("/poker?hand=AsAd&hand=KsKd&hand=QsQx&board=2c7d9h3s4c")
    expect(tab.locator("#hand-2")).to_be_focused()
    tab.fill("#hand-2", "QsQd")
    tab.press("#hand-2", "Enter")
    expect(tab.locator(".seat .tabs")).to_have_count(3)
    expect(tab.locator(".mistake")).to_have_count(0)


def test_figures_stay_whole_beside_long_words_on_a_phone(open_tab):
    tab = open_tab(f"/poker?hand=AsKs&hand=QhQd&name={'W' * 30}&lang=fr", "narrow")
    count_lines = """cell => {
        const text = new Range();
        text.selectNodeContents(cell);
        return text.getClientRects().length;
    }"""
    assert tab.locator(".rates td").last.evaluate(count_lines) == 1


def test_the_poker_pages_are_accessible_and_fit_the_screen(audit):
    def tour(tab):
        for address in [
            "/poker",
            "/poker?hand=AdAc&hand=KhKs&hand=&bet=100&bet=400&bet=20&board=Ah7d6sKd2c",
            "/poker?hand=AsKs&hand=QhQd&board=Js7s2d",
            "/poker?hand=AsKx&hand=QQ%2B&dead=2c",
            "/poker?variant=stud-hi-lo&do=deal",
        ]:
            tab.goto(address)
            yield address

    audit(tour)
