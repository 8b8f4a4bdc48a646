import pytest

pytestmark = pytest.mark.exhaustive

PATH = "/poker/solver"
TURN = "range=AA,33&range=QQ&board=Kh+9d+7c+5s&pot=100&stack=300"
# It takes many seconds, and is never left to finish.
SLOW = f"{PATH}/solution?range=15%25&range=15%25&board=Ks+9h+6d&pot=100&stack=200&accuracy=0.01%25"


@pytest.mark.smoke
def test_a_river_is_painted_solved_and_walked(open_tab, button, expect, copied_link, hold_requests):  # fmt: skip
    tab = open_tab(f"{PATH}?range=AA&range=QQ&board=Kh+9d+7c+5s&bets=pot&raises=none", "phone")
    button(tab, "2 of hearts").click()
    tab.fill("#pot", "100")
    tab.fill("#stack", "300")
    expect(tab.locator("#size")).to_contain_text("of the 500 MB allowed")
    # "Solve" waits for a tap that the server has not yet answered.
    first_held = hold_requests(tab, "**/charts?*", times=1)
    tab.locator("#side-0").get_by_role("button", name="33", exact=True).click()
    button(tab, "Solve").click()
    first_held().continue_()
    tab.get_by_role("link", name="Bet 100").click()
    tab.locator("[name=cell][value=QQ]").click()
    expect(tab.locator("#hands tbody tr")).to_have_count(6)
    friend = open_tab(copied_link(tab))
    expect(friend.locator("#title-hands")).to_have_text("The hands of QQ")
    assert "range=AA%2C33" in friend.url


def test_a_solve_is_stopped_and_one_whose_tab_is_closed_makes_way(open_tab, button, expect):
    first = open_tab(SLOW)
    expect(first.locator("#so-far")).to_contain_text("Iterations")
    second = open_tab(SLOW)
    expect(second.locator("#so-far")).to_contain_text("Waiting for a turn")
    first.close()
    expect(second.locator("#so-far")).to_contain_text("Iterations")
    button(second, "Stop here").click()
    expect(second.locator("#ended-early")).to_be_visible()


def test_the_pages_are_accessible_and_fit_the_screen(audit):
    def tour(tab):
        tab.goto(f"{PATH}?{TURN}&bets=big&rake=5%25")
        yield "form"
        tab.route("**/solution?*run=*", lambda route: route.abort(), times=1)
        # The server keeps solutions, so each screen has a spot of its own.
        spot = f"{TURN}&bets=25%25,pot,all+in&rake=1%25&rake_cap={tab.viewport_size['width']}"
        tab.goto(f"{PATH}/solution?{spot}&iterations=2&cell=AA")
        tab.wait_for_selector("#refusal")
        yield "no answer"
        tab.click("#start")
        tab.wait_for_selector("#hands")
        yield "hands"
        tab.goto(f"{tab.url}&line=check,check")
        yield "deck"

    audit(tour)
