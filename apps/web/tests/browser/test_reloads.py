"""An impatient visitor's reloads leave no work behind."""

import re
import subprocess
import sys

import pytest

pytestmark = pytest.mark.exhaustive

# The sample's review never ends. The server prints a line as each one starts, and why it stops.
WITH_ENDLESS_REVIEWS = """
import time, poker_domain
from croupier_web.histories import sample
from croupier_web.main import main

def endless():
    print("started", flush=True)
    try:
        while True:
            poker_domain.equity(["AsKs", "random"], trials=1)
            time.sleep(0.02)
    except Exception as error:
        print(type(error).__name__, flush=True)
        raise

sample.sample_store = endless
main(["--port", "0", "--no-rooms"])
"""


@pytest.fixture(scope="module")
def process():
    command = [sys.executable, "-c", WITH_ENDLESS_REVIEWS]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def server(process):
    return re.search(r"http://\S+", process.stdout.readline())[0]


def test_each_reload_ends_the_last_ones_work_and_odds_are_answered(open_tab, process, expect):
    tab = open_tab("/poker/review", "phone")
    browser = tab.context.new_cdp_session(tab)
    for attempt in range(8):
        tab.evaluate("void setTimeout(() => location.assign('/poker/review/sample'))")
        assert process.stdout.readline() == "started\n"
        if attempt == 7:
            other = open_tab("/poker?hand=AhAd&hand=KhKd&board=2c7d9s", "phone")
            expect(other.locator("main")).to_contain_text("91.6")
        browser.send("Page.stopLoading")
        assert process.stdout.readline() == "ClientDisconnect\n"
