import pytest

pytestmark = pytest.mark.exhaustive

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 800}
FOREST = b"name,life,damage\nBear,9,9\nStag,6,6\nFox,3,6\nMouse,2,1\n"


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    expect.set_options(timeout=20_000)
    return expect


def button(tab, name):
    return tab.get_by_role("button", name=name, exact=True)


def submit(tab, control):
    with tab.expect_navigation():
        control.click()


def upload(tab, content, label):
    tab.set_input_files("#file", {"name": "deck.csv", "mimeType": "text/csv", "buffer": content})
    submit(tab, button(tab, label))


def test_poker_is_played_by_tapping_and_survives_reload_and_back(open_tab, expect):
    tab = open_tab("/poker", viewport=PHONE, has_touch=True)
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


def test_the_picker_works_by_keyboard_and_a_range_uses_no_card(open_tab, expect):
    tab = open_tab("/poker?hand=QQ%2B,AKs&hand=", viewport=DESKTOP)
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


def test_ceelo_is_played_to_its_end_and_survives_reload_and_back(open_tab, expect):
    tab = open_tab("/ceelo")
    tab.fill("#name-0", "Ana")
    submit(tab, button(tab, "Start the game"))
    submit(tab, button(tab, "Max: 100"))
    expect(button(tab, "Throw the dice")).to_be_focused()
    with tab.expect_navigation():
        tab.keyboard.press("Enter")
    thrown = tab.locator(".throwers").aria_snapshot()
    tab.reload()
    assert (
        tab.locator(".cube").first.evaluate("cube => getComputedStyle(cube).animationName")
        != "none"
    )
    tab.go_back()
    expect(tab.locator(".cube")).to_have_count(0)
    tab.go_forward()
    assert tab.locator(".throwers").aria_snapshot() == thrown

    tab.emulate_media(reduced_motion="reduce")
    submit(tab, tab.get_by_role("link", name="New table"))
    tab.get_by_label("Chinchirorin").check()
    tab.fill("#chips", "2")
    submit(tab, button(tab, "Start the game"))
    while not button(tab, "Play again").count():
        submit(tab, tab.locator(".move button").last)
    expect(tab.locator("#verdict")).to_contain_text("wins the game with 4 chips")


def test_a_battle_is_stepped_then_autoplayed_to_its_end_and_shared(open_tab, expect, server):
    tab = open_tab("/battle?seed=7", permissions=["clipboard-read", "clipboard-write"])
    tab.clock.install()
    button(tab, "Next round").click()
    expect(tab.locator(".overflow:visible")).to_have_text("−4")
    tab.reload()
    expect(tab.locator(".health strong:visible")).to_have_text(["Health 26", "Health 30"])
    button(tab, "Autoplay").click()
    tab.clock.run_for(30_000)
    expect(tab.locator("#verdict")).to_be_visible()
    expect(tab.locator("#announcer")).to_contain_text("Player 1 wins on health, 15 to 10")
    expect(tab.get_by_role("link", name="Play again")).to_be_focused()

    button(tab, "Copy link").click()
    assert tab.evaluate("navigator.clipboard.readText()") == f"{server}/battle?seed=7"
    submit(tab, tab.get_by_role("link", name="Play again"))
    assert tab.input_value("#seed") != "7"


@pytest.mark.parametrize("address", ["/ceelo", "/battle?seed=7"])
def test_back_returns_to_the_settings_as_they_were_typed(open_tab, expect, address):
    tab = open_tab(address)
    tab.fill("#name-0", "Ana")
    submit(tab, tab.locator(".button.primary"))
    tab.go_back()
    expect(tab.locator("#name-0")).to_have_value("Ana")


def test_an_uploaded_deck_is_played_and_reported_without_script(open_tab, expect):
    tab = open_tab("/battle?seed=7", java_script_enabled=False, reduced_motion="reduce")
    upload(tab, FOREST, "Play")
    for _ in range(2):
        submit(tab, button(tab, "Next round"))
    expect(tab.locator("#verdict")).to_be_visible()
    submit(tab, button(tab, "Balance report"))
    expect(tab.locator(".balance bdi")).to_have_text(["Bear", "Stag", "Fox", "Mouse"])


def test_an_oversized_file_is_refused_before_it_is_sent(open_tab, tmp_path):
    (tmp_path / "big").write_bytes(b"x" * 5_000_001)
    tab = open_tab("/battle?seed=x")
    tab.set_input_files("#file", tmp_path / "big")
    assert "5,000,000 bytes" in tab.locator("#file").evaluate("file => file.validationMessage")


def tour(tab):
    """Show every kind of page, and yield a name for each."""
    for address in [
        "/",
        "/nowhere",
        "/poker",
        "/poker?hand=AdAc&hand=KhKs&hand=&bet=100&bet=400&bet=20&board=Ah7d6sKd2c",
        "/poker?hand=AsKs&hand=QhQd&board=Js7s2d",
        "/poker?hand=AsKx&hand=QQ%2B&dead=2c",
        "/poker?variant=stud-hi-lo&do=deal",
        "/ceelo",
    ]:
        tab.goto(address)
        yield address
    for _ in range(3):
        submit(tab, tab.locator(".button.primary, .button.gold"))
    yield "a round of Cee-lo"
    for address in ["/battle?seed=7&round=1", "/battle?seed=7&round=15", "/battle/report?seed=7"]:
        tab.goto(address)
        yield address
    upload(tab, FOREST + b"Owl,x,1\n", tab.locator("[value=play]").inner_text())
    yield "a deck with a mistake"


@pytest.mark.parametrize(
    ("viewport", "scheme", "locale"), [(DESKTOP, "light", "en"), (PHONE, "dark", "fr")]
)
def test_every_page_is_accessible_fits_and_keeps_still_on_request(
    open_tab, viewport, scheme, locale
):
    from axe_playwright_python.sync_playwright import Axe

    tab = open_tab(
        "/", viewport=viewport, color_scheme=scheme, locale=locale, reduced_motion="reduce"
    )
    faults = {}
    for name in tour(tab):
        assert tab.evaluate("document.getAnimations().length") == 0, name
        assert tab.evaluate("document.documentElement.scrollWidth") <= viewport["width"], name
        for violation in Axe().run(tab).response["violations"]:
            faults[name, violation["id"]] = [node["html"][:100] for node in violation["nodes"]]
    assert faults == {}


def test_figures_stay_whole_and_level_beside_long_words_on_a_phone(open_tab):
    tab = open_tab(f"/poker?hand=AsKs&hand=QhQd&name={'W' * 30}&lang=fr", viewport=PHONE)
    count_lines = """cell => {
        const text = new Range();
        text.selectNodeContents(cell);
        return text.getClientRects().length;
    }"""
    assert tab.locator(".rates td").last.evaluate(count_lines) == 1
    tab.goto("/battle/report?seed=7")
    assert len({total.bounding_box()["y"] for total in tab.locator(".totals dd").all()}) == 1
