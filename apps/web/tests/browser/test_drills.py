import pytest

from poker_domain import ENGINE

pytestmark = pytest.mark.exhaustive

SOLUTION = "/poker/solver/solution?range=KK,43s&range=QQ&board=Ks9h5d2c7h&pot=600&stack=6000"
LOWEST = "document.querySelector('.dock').getBoundingClientRect().bottom + scrollY"


def with_seed(tab):
    tab.evaluate("""for (const form of document.forms)
        form.insertAdjacentHTML('beforeend', '<input type=hidden name=seed value=1>')""")


@pytest.mark.skipif(ENGINE != "native", reason="a chart needs the C engine")
def test_nine_seats_the_buttons_and_the_verdict_fit_a_phone(open_tab, submit):
    tab = open_tab("/poker/drill", "browser", locale="fr")
    with_seed(tab)
    tab.fill("#stacks", " ".join(["30000"] * 9))
    tab.fill("#blinds", "5000/10000")
    tab.fill("#hands", "3")
    tab.set_default_timeout(70_000)
    submit(tab, tab.locator(".primary"))
    for _ in range(3):
        for control in (".offers button", "#next"):
            assert tab.locator(".seat").count() == 9
            assert tab.evaluate(LOWEST) <= 720
            submit(tab, tab.locator(control).last)
    assert "sur 3" in tab.inner_text("#score")


def test_a_double_tap_makes_one_move_and_a_step_back_shows_its_verdict(
    open_tab, submit, double_click, expect
):
    tab = open_tab("/poker/drill", "browser")
    with_seed(tab)
    submit(tab, tab.locator("[value=river]"))
    double_click(tab, tab.locator(".offers button").first, navigates=True)
    verdict = tab.inner_text("#verdict")
    submit(tab, tab.locator("#next"))
    tab.go_back()
    expect(tab.locator("#verdict")).to_have_text(verdict, use_inner_text=True)
    expect(tab.locator("#score")).to_contain_text("of 1")


def test_the_pages_are_accessible(audit, submit):
    def tour(tab):
        tab.goto("/poker/drill")
        yield "choice"
        tab.goto(SOLUTION)
        tab.wait_for_selector("#practise")
        with_seed(tab)
        submit(tab, tab.locator("#practise button"))
        yield "question"
        submit(tab, tab.locator(".offers button").last)
        yield "verdict"
        submit(tab, tab.locator("#score"))
        tab.click("summary")
        yield "score"
        tab.goto("/poker/drill/gone/1")
        yield "expired"

    audit(tour)
