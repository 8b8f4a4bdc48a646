import pytest

from croupier_web.histories import leaks
from croupier_web.http.links import link
from poker_domain import ENGINE

from ..hand_histories import NARROW_RANGES, folded_nuts

pytestmark = [
    pytest.mark.exhaustive,
    pytest.mark.skipif(ENGINE != "native", reason="a flop needs the C engine"),
]


def open_coach(tab):
    tab.fill("#text", "".join(map(folded_nuts, (1, 2, 3))))
    tab.click("#upload button.primary")
    tab.wait_for_selector("#reviewed")
    tab.goto(link(tab.url, [("view", "coach"), ("ranges", NARROW_RANGES)]))


def test_a_run_shows_each_turn_and_can_be_stopped_and_continued(
    open_tab, room_server, monkeypatch, expect
):
    monkeypatch.setattr(leaks, "COACH_TURN_SECONDS", 0)
    tab = open_tab("/poker/review", "browser", base_url=str(room_server.base_url).rstrip("/"))
    open_coach(tab)
    turns = []

    def answer_only_the_first(turn):
        turns.append(turn)
        if len(turns) == 1 or turn.request.method == "GET":
            turn.continue_()

    tab.route("**/*grade=briefly", answer_only_the_first)
    tab.click("#start")
    expect(tab.locator("progress")).to_have_attribute("value", "1")
    expect(tab.locator("#leaks")).to_be_visible()
    # The second turn grades its hand, and its answer never comes.
    assert tab.request.post(tab.get_attribute("#grading", "data-briefly")).ok
    tab.get_by_role("button", name="Stop here").click()
    expect(tab.locator("progress")).to_have_attribute("value", "2")
    tab.unroute("**/*grade=briefly")
    tab.get_by_role("button", name="Go on grading").click()
    expect(tab.locator("#start")).to_be_hidden()
    expect(tab.locator("#so-far")).to_contain_text("Hands: 3")

    tab.locator("#costliest a").first.click()
    expect(tab.locator(".caption .graded.costly:visible")).to_be_in_viewport()
    tab.locator(".choices button").nth(1).click()
    expect(tab.locator(".caption .sentence:visible")).to_have_text("Ana checks")
    expect(tab.locator(".grade-verdict:visible")).to_contain_text("Checking")


def test_the_pages_are_accessible_and_fit_the_screen(audit):
    def tour(tab):
        tab.goto("/poker/review")
        open_coach(tab)
        tab.click("#start")
        tab.wait_for_selector("#start", state="hidden")
        tab.click(".terms summary")
        yield "leaks"
        tab.locator("#costliest a").first.click()
        tab.locator(".grade summary:visible").click()
        yield "replay"
        tab.locator(".grade a:visible").click()
        tab.wait_for_selector("#as-coach")
        yield "solver"

    audit(tour)
