import pytest

pytestmark = pytest.mark.exhaustive


def test_ceelo_is_played_to_its_end_and_survives_reload_and_back(
    open_tab, expect, button, settle, submit
):
    tab = open_tab("/ceelo")
    tab.fill("#name-0", "Ana")
    submit(tab, button(tab, "Start the game"))
    submit(tab, button(tab, "Max: 100"))
    expect(button(tab, "Throw the dice")).to_be_focused()
    settle(tab)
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


def test_the_ceelo_pages_are_accessible_and_fit_the_screen(audit, submit):
    def tour(tab):
        for address in ["/ceelo"]:
            tab.goto(address)
            yield address
        for _ in range(3):
            submit(tab, tab.locator(".button.primary, .button.gold"))
        yield "a round"

    audit(tour)
