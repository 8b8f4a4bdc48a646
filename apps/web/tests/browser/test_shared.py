import pytest

pytestmark = pytest.mark.exhaustive


@pytest.mark.parametrize("address", ["/ceelo", "/battle?seed=7"])
def test_back_returns_to_the_settings_as_they_were_typed(open_tab, expect, address, submit):
    tab = open_tab(address)
    tab.fill("#name-0", "Ana")
    submit(tab, tab.locator(".button.primary"))
    tab.go_back()
    expect(tab.locator("#name-0")).to_have_value("Ana")


def test_the_home_page_and_a_refusal_are_accessible_and_fit_the_screen(audit):
    def tour(tab):
        for address in ["/", "/nowhere"]:
            tab.goto(address)
            yield address

    audit(tour)


def test_a_double_click_does_not_press_what_appears_under_it(
    open_tab, screen, button, double_click, expect
):
    tab = open_tab("/battle?seed=7", screen)
    double_click(tab, button(tab, "Skip to the end"))
    expect(tab.locator("#verdict")).to_be_visible()


def test_a_double_click_does_not_press_what_moves_under_it(open_tab, button, double_click):
    tab = open_tab("/")
    tab.evaluate("""() => {
        const main = document.querySelector("main");
        main.innerHTML = "<button>Leave</button><button>Leave as well</button>";
        main.addEventListener("click", event => event.target.closest("button")?.remove());
    }""")
    double_click(tab, button(tab, "Leave"))
    assert tab.locator("main button").all_inner_texts() == ["Leave as well"]


def test_a_button_that_stays_takes_both_clicks(open_tab, button, double_click):
    tab = open_tab("/battle?seed=7")
    double_click(tab, button(tab, "Next round"))
    assert "round=2" in tab.url


def test_the_language_switch_keeps_what_was_typed_but_not_sent(open_tab, submit, expect):
    tab = open_tab("/battle?seed=7")
    tab.fill("#name-1", "Zoé")
    tab.fill("#health", "12")
    submit(tab, tab.get_by_role("link", name="Français"))
    expect(tab.locator("#name-1")).to_have_value("Zoé")
    expect(tab.locator("#health")).to_have_value("12")
    tab.goto("/battle?seed=7")
    expect(tab.locator("#health")).to_have_value("30")


@pytest.mark.parametrize("screen", ["phone", "short"])
@pytest.mark.parametrize("address", ["/poker?hand=AsKs&hand=QhQd&dead=1x", "/battle?seed=x"])
def test_a_mistake_is_in_view_with_its_field(open_tab, screen, address, expect):
    tab = open_tab(address, screen)
    expect(tab.locator(".mistake")).to_be_in_viewport(ratio=1)
    expect(tab.locator("[aria-invalid]")).to_be_in_viewport(ratio=1)


def test_firefox_guards_a_control_that_has_just_appeared(open_firefox):
    tab = open_firefox("/")
    control = 'document.querySelector("main").appendChild(document.createElement("button"))'
    assert tab.evaluate(f"getComputedStyle({control}).pointerEvents") == "none"


def test_firefox_keeps_what_was_typed_through_the_language_switch_and_back(open_firefox):
    tab = open_firefox("/battle?seed=7")
    tab.fill("#name-0", "Zoé")
    tab.submit(".languages [hreflang=fr]")
    assert (tab.text("label[for=name-0]"), tab.value("#name-0")) == ("Joueur 1", "Zoé")
    with tab.expect_navigation():
        tab.type("#name-1", "Bo\n")
    assert "name=Zo%C3%A9&name=Bo" in tab.url
    tab.go_back()
    assert tab.value("#name-1") == "Bo"
