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
