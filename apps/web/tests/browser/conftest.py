"""What the pages' browser tests share. Each page has a test file of its own in this folder."""

import os
import shutil
from contextlib import nullcontext
from pathlib import Path
from threading import Thread

import httpx2
import pytest
import uvicorn

from croupier_web.app import create_app

from ..rooms.conftest import Room
from .firefox import Tab, launch, wait_until

# The shell comes first: it opens a tab five times faster, as it draws no window around it.
CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser"]
QUIET_CHROMIUM = [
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
    # What a phone's browser leaves of its screen.
    "browser": {"viewport": {"width": 390, "height": 720}, "has_touch": True},
    "narrow": {"viewport": {"width": 360, "height": 740}, "has_touch": True},
    # What is left of a phone's screen above its keyboard.
    "short": {"viewport": {"width": 390, "height": 420}, "has_touch": True},
}
# Marks the page once a room's first event has come.
NOTE_FIRST_EVENT = """window.EventSource = class extends EventSource {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", () => (document.documentElement.dataset.hasEvent = ""));
  }
}"""


def wait_for_first_event(tab):
    """A room's first event draws its page anew, so nothing on it can be measured before."""
    tab.wait_for_selector("html[data-has-event]")


def missing(reason):
    (pytest.fail if os.environ.get("CROUPIER_REQUIRE_BROWSER") else pytest.skip)(reason)


@pytest.fixture(scope="module")
def driver():
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        missing("Playwright is not installed")
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="module")
def browser(driver):
    path = next(filter(None, map(shutil.which, CHROMIUMS)), driver.chromium.executable_path)
    if not Path(path).exists():
        missing("no Chromium on PATH, and Playwright has none: run playwright install chromium")
    with driver.chromium.launch(executable_path=path, args=QUIET_CHROMIUM) as browser:
        yield browser


@pytest.fixture(scope="session")
def firefox(tmp_path_factory):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        missing("no firefox-esr or firefox on PATH")
    with launch(program, tmp_path_factory.mktemp("firefox")) as send:
        yield send


@pytest.fixture
def open_firefox(firefox, server):
    """`open_firefox(address)` gives a new Tab, of firefox.py."""

    def open_firefox(address):
        firefox("SwitchToWindow", handle=firefox("NewWindow", type="tab")["handle"])
        tab = Tab(firefox, server)
        tab.goto(address)
        return tab

    yield open_firefox
    firefox("DeleteAllCookies")


@pytest.fixture
def open_tab(browser, server):
    """Open tabs in Chromium, which fail the test on a script error, a blocked resource or another site."""
    contexts, faults = [], []

    def open_tab(address, screen="desktop", **options):
        options = {"locale": "en", "base_url": server} | SCREENS[screen] | options
        contexts.append(browser.new_context(**options))
        contexts[-1].add_init_script(NOTE_FIRST_EVENT)
        tab = contexts[-1].new_page()
        tab.set_default_timeout(20_000)
        tab.on("pageerror", faults.append)
        tab.on("console", lambda said: "Content Security" in said.text and faults.append(said.text))
        site = options["base_url"]
        tab.on("request", lambda sent: sent.url.startswith(site) or faults.append(sent.url))
        tab.goto(address)
        return tab

    yield open_tab
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(scope="module")
def room_server(tmp_path_factory):
    """A server in this process, so that a test can shorten its waits and choose its cards."""
    app = create_app(tmp_path_factory.mktemp("rooms"))
    server = uvicorn.Server(uvicorn.Config(app, port=0, log_level="warning", timeout_graceful_shutdown=1))  # fmt: skip
    thread = Thread(target=server.run)
    thread.start()
    wait_until(lambda: server.started, "the server to start")
    port = server.servers[0].sockets[0].getsockname()[1]
    with httpx2.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=30) as client:
        client.app, client.loop = app, server.servers[0].get_loop()
        yield client
    server.should_exit = True
    thread.join()


@pytest.fixture
def open_room(room_server):
    """`open_room("Ana", "Bo", game="ceelo")` gives a room that the test plays through the API."""
    yield lambda *names, **settings: Room(room_server, names, **settings)
    # Bots and clocks that played on would take the next test's dice.
    rooms = room_server.app.state.rooms
    for room_id in list(rooms.live):
        room_server.loop.call_soon_threadsafe(rooms.forget, room_id)


@pytest.fixture
def page_of(open_tab, room_server):
    """`page_of(room, "Bo")` opens a room on that player's phone, or on a visitor's."""

    def page_of(room, name=None, screen="browser", path="", **options):
        site = str(room_server.base_url).rstrip("/")
        cookies = [{"name": "seat", "value": room.tokens[name], "domain": "127.0.0.1", "path": room.page}] if name else []  # fmt: skip
        tab = open_tab(room.page + path, screen, base_url=site, storage_state={"cookies": cookies}, **options)  # fmt: skip
        if options.get("java_script_enabled", True):
            wait_for_first_event(tab)
        return tab

    return page_of


@pytest.fixture(params=["poker", "ceelo"])
def game(request):
    return request.param


@pytest.fixture(params=["desktop", "phone"])
def screen(request):
    """Run a test at 1280 pixels and again at 390: `open_tab(address, screen)`."""
    return request.param


@pytest.fixture
def expect(driver):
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


@pytest.fixture
def hold_requests():
    """`first = hold_requests(tab, pattern)` leaves them unanswered. `first()` waits for a route."""

    def hold_requests(tab, pattern, **options):
        held = []
        tab.route(pattern, lambda route: held.append(route), **options)
        # Playwright runs handlers only during one of its own calls.
        return lambda: wait_until(lambda: tab.wait_for_timeout(0) or held, "a request")[0]

    return hold_requests


@pytest.fixture
def settle():
    """`settle(tab)` waits until controls take clicks and keys. Playwright's `click` waits itself."""
    still = "document.getAnimations().every(each => each.playState !== 'running')"
    return lambda tab: wait_until(lambda: tab.evaluate(still), "the animations to end")


@pytest.fixture
def double_click(settle):
    """`double_click(tab, control)` clicks twice on one spot, whatever is there the second time.

    With `navigates=True` the second click comes as soon as the next page is there.
    """

    def double_click(tab, control, navigates=False):
        settle(tab)
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        # Animations stand still, so that a slow machine's second click is not late.
        clock = tab.context.new_cdp_session(tab)
        clock.send("Animation.enable")
        clock.send("Animation.setPlaybackRate", {"playbackRate": 0})
        with tab.expect_navigation() if navigates else nullcontext():
            tab.mouse.click(*spot)
        tab.evaluate("new Promise(requestAnimationFrame)")
        tab.mouse.click(*spot)
        clock.send("Animation.setPlaybackRate", {"playbackRate": 1})
        settle(tab)

    return double_click


@pytest.fixture
def copied_link():
    """`copied_link(tab)` presses "Copy link", and returns what it copied. For Chromium."""

    def copied_link(tab):
        tab.context.grant_permissions(["clipboard-read", "clipboard-write"])
        tab.evaluate("navigator.clipboard.writeText('')")
        tab.locator("[data-copied]").click()
        return wait_until(lambda: tab.evaluate("navigator.clipboard.readText()"), "the link")

    return copied_link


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
            if tab.locator("#room[data-events]").count():
                wait_for_first_event(tab)
            running = tab.evaluate(
                "document.getAnimations().map(each => each.id || each.animationName)"
            )
            assert set(running) <= {"click-guard"}, name
            assert tab.evaluate("document.documentElement.scrollWidth") <= width, name
            for violation in Axe().run(tab).response["violations"]:
                faults[name, violation["id"]] = [node["html"][:100] for node in violation["nodes"]]
        assert faults == {}

    return audit
