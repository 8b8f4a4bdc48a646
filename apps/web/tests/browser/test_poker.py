import pytest

pytestmark = pytest.mark.exhaustive

RIVER = "/poker?hand=As+Ad&hand=Kh+Kd&board=2c+7d+9h+Js+3s"


@pytest.mark.smoke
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


def test_a_hand_is_settled_in_firefox_through_a_refusal_back_and_reload(open_firefox):
    tab = open_firefox("/poker")
    tab.fill("#hand-0", "As Ad")
    for card in ["Kh", "Kd", "2c", "7d", "9h", "Js", "3s"]:
        tab.click(f"#picker [value={card!r}]")
    tab.wait_for_text("#verdict", "Player 1 wins")
    tab.fill("#bet-0", "1,000")
    tab.fill("#bet-1", "lots")
    tab.submit("#deal .primary")
    for step in (tab.reload, lambda: tab.goto("/"), tab.go_back):
        step()
    assert "'lots' is not an amount" in tab.text("#bet-1-mistake")
    assert (tab.value("#bet-0"), tab.value("#board")) == ("1,000", "2c 7d 9h Js 3s")
    tab.fill("#bet-1", "1000")
    tab.wait_for_text(".winner", "Takes 2000")
    assert tab.count(".mistake") == 0
    tab.go_back()
    tab.wait_for_text("#bet-1-mistake", "lots")
    assert tab.value("#bet-1") == "lots"


def test_the_link_and_the_language_switch_hold_what_was_just_typed(
    open_tab, screen, expect, submit, copied_link
):
    tab = open_tab(RIVER, screen)
    tab.route("**/poker?*AKs*", lambda route: None, times=1)
    tab.fill("#hand-1", "QQ+, AKs")
    assert "hand=QQ%2B%2C+AKs" in copied_link(tab)
    tab.unroute_all()
    submit(tab, tab.get_by_role("link", name="Français"))
    expect(tab.locator("#hand-1")).to_have_value("QQ+, AKs")


def test_a_slow_or_cut_network_shows_no_old_winner(open_tab, screen, expect, button, hold_requests):
    tab = open_tab(RIVER, screen)
    first_held = hold_requests(tab, "**/poker?*")
    tab.fill("#board", "2c 7d 9h Js Ks")
    expect(tab.locator("#waiting")).to_be_in_viewport()
    expect(tab.locator(".felt")).to_have_css("opacity", "0.35")
    first_held().abort()
    expect(tab.locator("#failure")).to_be_in_viewport()
    expect(tab.locator("#verdict")).to_be_hidden()
    tab.unroute_all()
    button(tab, "Try again").click()
    expect(tab.locator("#verdict")).to_contain_text("Player 2 wins")
    expect(tab.locator("#waiting:visible, #failure:visible")).to_have_count(0)


def test_an_answer_that_never_comes_is_given_up(open_tab, expect):
    tab = open_tab(RIVER)
    tab.clock.install()
    tab.route("**/poker?*", lambda route: None)
    tab.fill("#board", "2c 7d 9h Js Ks")
    tab.clock.run_for(11_000)
    expect(tab.locator("#failure")).to_be_visible()


@pytest.mark.parametrize("size", ["desktop", "phone", "short"])
def test_a_repeated_card_is_named_on_leaving_its_field(open_tab, expect, size):
    tab = open_tab(RIVER, size)
    tab.fill("#board", "2c 7d As")
    expect(tab.locator("#verdict")).to_contain_text("As is in two places")
    expect(tab.locator(".mistake")).to_have_count(0)
    tab.press("#board", "Tab")
    expect(tab.locator("#board-mistake")).to_contain_text("of Player 1 and on the board")
    expect(tab.locator("#board-mistake")).to_be_in_viewport(ratio=1)
    tab.fill("#board", "2c 7d 9h")
    expect(tab.locator(".mistake, [aria-invalid]")).to_have_count(0)


def test_an_empty_hand_is_noted_only_once_the_verdict_is_asked_for(
    open_tab, screen, expect, button, submit
):
    tab = open_tab("/poker?hand=As+Ad&hand=", screen)
    tab.fill("#board", "2c 7d 9h Js 3s")
    tab.press("#board", "Tab")
    expect(tab.locator("#verdict")).to_contain_text("pair of aces")
    expect(tab.locator(".mistake")).to_have_count(0)
    submit(tab, button(tab, "Who wins?"))
    expect(tab.locator("#hand-1-mistake")).to_be_in_viewport(ratio=1)


def test_a_blank_bet_is_noted_beside_it(open_tab, screen, expect):
    tab = open_tab(RIVER, screen)
    tab.fill("#bet-1", "50")
    expect(tab.locator("#bet-0-mistake")).to_contain_text("all that Player 1 put in")
    expect(tab.locator(".chips")).to_have_count(0)


def test_shared_cards_with_bets_get_pots_and_a_true_reason(open_tab, screen, expect):
    tab = open_tab("/poker?hand=AsAd&hand=AsKd&bet=5&bet=5&board=2c7d9hJs3s", screen)
    tab.get_by_text("More options").click()
    tab.get_by_label("Different hands may hold the same card").check()
    expect(tab.locator(".pots")).to_contain_text("these hands share a card")
    expect(tab.locator(".mistake")).to_have_count(0)


def test_the_deck_stays_under_the_finger_and_says_the_result(open_tab, expect):
    tab = open_tab("/poker?hand=As+Ad&hand=Kh+Kd&board=2c+7d", "phone")
    card = tab.locator("#picker [value='9h']")
    card.tap()
    before = card.bounding_box()["y"]
    expect(tab.locator("#outcome")).to_contain_text("Player 1 is the favourite")
    assert card.bounding_box()["y"] == pytest.approx(before, abs=3)


@pytest.mark.parametrize("lang", ["en", "es", "fr"])
def test_the_method_is_on_the_first_screen_and_amounts_and_ranks_stay_whole(open_tab, expect, lang):
    tab = open_tab(f"/poker?hand=AsKs&hand=QhQd&lang={lang}", "short")
    expect(tab.locator(".method")).to_be_in_viewport(ratio=1)
    bets = "bet=123456789012.50&bet=123456789012.50"
    tab.goto(f"/poker?hand=As2c&hand=Ad3c&board=KsKdJhJc4d&{bets}&lang={lang}")
    expect(tab.locator("#verdict .amount")).to_have_text("K-K-J-J-A")
    lines = "all => all.map(each => each.getClientRects().length)"
    assert set(tab.locator("span.amount").evaluate_all(lines)) == {1}
    assert tab.evaluate("document.documentElement.scrollWidth") <= 390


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
            "/poker?hand=Jk2d&hand=KhQh&hand=muck&bet=5&bet=5&bet=5&board=2h7h9c&board=3c4c9d&wild=2",
            "/poker?hand=JhJd&hand=QQ+",
        ]:
            tab.goto(address)
            yield address

    audit(tour)
