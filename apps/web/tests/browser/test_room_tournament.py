"""A whole tournament, each player in a browser of their own at the size of a phone."""

import re
import subprocess
import sys
from contextlib import ExitStack

import pytest

from .test_rooms import catch_up, play_until, press, state

pytestmark = pytest.mark.exhaustive

WITH_QUICK_ALL_INS = """
import random, sys
from croupier_web.main import main
from croupier_web.rooms import levels
from croupier_web.rooms.pages import scenes
from poker_domain.play import shuffle
shuffle.urandom = random.Random(1).randbytes  # The first all-in has one winner.
levels.LEVEL_SAVE_SECONDS = scenes.STREET_SECONDS = 0.2
main(["--port", sys.argv[1], "--data", sys.argv[2]])
"""


@pytest.fixture
def start(tmp_path):
    """`start(port)` runs a server on this test's folder, and gives its process and its address."""
    with ExitStack() as stack:

        def start(port):
            command = [sys.executable, "-c", WITH_QUICK_ALL_INS, str(port), tmp_path]
            process = stack.enter_context(
                subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
            )
            stack.callback(process.kill)
            return process, re.search(r"http://[\d.:]+", process.stdout.readline())[0]

        yield start


def seconds_shown(tab):
    minutes, seconds = tab.locator("[data-level-clock]").inner_text().split(":")
    return 60 * int(minutes) + int(seconds)


def test_three_phones_play_a_tournament_with_a_rebuy_a_restart_and_a_deal(
    start, open_tab, button, submit, expect
):
    process, site = start(0)
    ana = open_tab("/rooms", "browser", base_url=site, reduced_motion="reduce")
    ana.get_by_text("Tournament", exact=True).click()
    form = {"name": "Ana", "buy_in": "20", "prizes": "70/30", "rebuys_until": "1", "break_every": "1"}  # fmt: skip
    for field, typed in form.items():
        ana.fill(f"#{field}", typed)
    submit(ana, button(ana, "Open the room"))
    tabs = {"Ana": ana}
    for name in ("Bo", "Cy"):
        tab = tabs[name] = open_tab(ana.url, "browser", base_url=site, reduced_motion="reduce")
        expect(tab.locator("#level")).to_contain_text("Buy-in: 20")
        tab.fill("#name", name)
        submit(tab, tab.locator(".visitor button"))
    television = open_tab(f"{ana.url}/tv", base_url=site)

    def play_hand(all_in=()):
        def choose(tab, view):
            if view["turn"]["name"] not in all_in:
                return "[value=fold]" if view["turn"]["call"] else "[value=check]"
            if view["turn"]["max_raise_to"] is None:
                return "[value=call]"
            tab.get_by_role("button", name="All in", exact=True).click()
            return "[form=raise]"

        press(ana, "[value=deal]")
        play_until(tabs, lambda view: view["turn"] is None, choose)
        return [each["name"] for each in state(ana)["view"]["players"] if not each["chips"]]

    [broke] = play_hand(all_in=("Bo", "Cy"))
    expect(television.locator("#level")).to_contain_text("Players left: 2 of 3")
    press(tabs[broke], "[value=rebuy]")
    expect(television.locator("#level")).to_contain_text("Prizes so far: 56 / 24")

    before = seconds_shown(ana)
    process.kill(), process.wait()
    expect(ana.locator("#connection")).to_contain_text("Cut off")
    start(site.rpartition(":")[2])
    assert before - 5 < state(ana)["view"]["tournament"]["seconds_left"] < before + 2 < 902
    for tab in (*tabs.values(), television):
        expect(tab.locator("#connection")).to_be_empty()

    press(ana, "#controls [value=next_level]")
    expect(television.locator("#level")).to_contain_text("Break, before level 2: blinds 2/4")
    assert 280 < seconds_shown(television) <= 300
    press(ana, "#dock [value=next_level]")
    play_hand()
    press(tabs["Cy"], "[value='propose deal']")
    chop = state(ana)["view"]["tournament"]["chop"]
    payouts = dict(zip(chop["names"], map(str, chop["payouts"]), strict=True))
    for name, tab in tabs.items():
        expect(tab.locator("#prompt")).to_contain_text(f"You would get {payouts[name]}")
        press(tab, "[value=agree]")

    for tab in (*tabs.values(), television):
        catch_up(tab, state(ana)["version"])
        rows = tab.locator("#standings tbody tr")
        shown = {row.locator("th").inner_text(): row.locator("td").nth(1).inner_text() for row in rows.all()}  # fmt: skip
        assert shown == payouts
        expect(rows.last).to_be_in_viewport()
    submit(ana, ana.get_by_role("link", name="Who pays whom"))
    expect(ana.locator("#payments")).to_contain_text(f"{broke} pays")
    for name in ("Bo", "Cy"):
        submit(tabs[name], button(tabs[name], "Play again"))
    assert tabs["Bo"].url == tabs["Cy"].url
    expect(tabs["Bo"].locator("#level")).to_contain_text("Players left: 2 of 2")
    expect(television).to_have_url(f"{tabs['Bo'].url}/tv")
