"""What the pages' browser tests share. Each page has a test file of its own in this folder."""

import os
import shutil
from pathlib import Path

import pytest

QUIET_BROWSER = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
SCREENS = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "phone": {"viewport": {"width": 390, "height": 844}, "has_touch": True},
    "narrow": {"viewport": {"width": 360, "height": 740}, "has_touch": True},
    # What is left of a phone's screen above its keyboard.
    "short": {"viewport": {"width": 390, "height": 420}, "has_touch": True},
}


@pytest.fixture(scope="module")
def browser():
    missing = pytest.fail if os.environ.get("CROUPIER_REQUIRE_BROWSER") else pytest.skip
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        missing("Playwright is not installed")
    with sync_playwright() as playwright:
        path = shutil.which("chromium") or shutil.which("chromium-browser")
        path = path or playwright.chromium.executable_path
        if not Path(path).exists():
            missing("no Chromium on PATH, and Playwright has none: run playwright install chromium")
        with playwright.chromium.launch(executable_path=path, args=QUIET_BROWSER) as browser:
            yield browser


@pytest.fixture
def open_tab(browser, server):
    """Open tabs, which fail the test on a script error, a blocked resource or another site."""
    contexts, faults = [], []

    def open_tab(address, screen="desktop", **options):
        options = {"locale": "en"} | SCREENS[screen] | options
        contexts.append(browser.new_context(base_url=server, **options))
        tab = contexts[-1].new_page()
        tab.set_default_timeout(20_000)
        tab.on("pageerror", faults.append)
        tab.on("console", lambda said: "Content Security" in said.text and faults.append(said.text))
        tab.on("request", lambda sent: sent.url.startswith(server) or faults.append(sent.url))
        tab.goto(address)
        return tab

    yield open_tab
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(params=["desktop", "phone"])
def screen(request):
    """Run a test at 1280 pixels and again at 390: `open_tab(address, screen)`."""
    return request.param


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    expect.set_options(timeout=20_000)
    return expect


@pytest.fixture
def button():
    """`button(tab, name)` finds a button by its whole name."""
    return lambda tab, name: tab.get_by_role("button", name=name, exact=True)


@pytest.fixture
def submit():
    """`submit(tab, control)` clicks, and waits for the page that follows."""

    def submit(tab, control):
        with tab.expect_navigation():
            control.click()

    return submit


@pytest.fixture(params=[("desktop", "light", "en"), ("narrow", "dark", "fr")], ids="-".join)
def audit(request, open_tab):
    """`audit(tour)` checks that pages are accessible, fit the screen and keep still on request.

    `tour(tab)` shows one page after another, and yields a name for each.
    """
    from axe_playwright_python.sync_playwright import Axe

    screen, scheme, locale = request.param

    def audit(tour):
        tab = open_tab("/", screen, color_scheme=scheme, locale=locale, reduced_motion="reduce")
        width = tab.viewport_size["width"]
        faults = {}
        for name in tour(tab):
            assert tab.evaluate("document.getAnimations().length") == 0, name
            assert tab.evaluate("document.documentElement.scrollWidth") <= width, name
            for violation in Axe().run(tab).response["violations"]:
                faults[name, violation["id"]] = [node["html"][:100] for node in violation["nodes"]]
        assert faults == {}

    return audit
