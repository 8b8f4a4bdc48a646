"""Rooms, each player in a browser of their own at the size of a phone."""

import re
import subprocess
import sys
import time

import pytest

pytestmark = pytest.mark.exhaustive

CUT_OFF = "Cut off from the table"
WITH_QUICK_BOTS = """
import random
from ceelo_domain import chance
from croupier_web.main import main
from croupier_web.rooms import autoplay
from poker_domain.play import shuffle
chance.OPERATING_SYSTEM, shuffle.urandom = random.Random(1), random.Random(1).randbytes
autoplay.BOT_SECONDS = autoplay.BOT_SECONDS_AFTER_RESULT = 0.05
main(["--port", "0"])
"""
# A page ignores a tap for half a second after the last one that it sent.
REPEAT_SECONDS = 0.55


@pytest.fixture(scope="module")
def server():
    command = [sys.executable, "-c", WITH_QUICK_BOTS]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.terminate()


@pytest.fixture
def phone(open_tab):
    return lambda address, **more: open_tab(address, "phone", reduced_motion="reduce", **more)


@pytest.fixture
def host(phone, button, submit):
    """`host(game, ...)` opens a room from the home page, as Ana."""

    def host(game="poker", **choices):
        tab = phone("/")
        submit(tab, tab.get_by_role("link", name="Open a room"))
        tab.check(f"[value={game}]")
        tab.fill("#name", "Ana")
        for field, value in choices.items():
            tab.select_option(f"#{field}", value)
        submit(tab, button(tab, "Open the room"))
        return tab

    return host


@pytest.fixture
def guest(phone, submit):
    def guest(address, name, **options):
        tab = phone(address, **options)
        tab.fill("#name", name)
        submit(tab, tab.locator(".visitor button"))
        return tab

    return guest


def state(tab):
    return tab.request.get(re.sub("/rooms/", "/api/rooms/", tab.url)).json()


def catch_up(tab, version):
    """Wait until the page shows this version, or one of the next few."""
    tab.wait_for_selector(", ".join(f"[data-version='{version + later}']" for later in range(30)))


def press(tab, selector):
    """Press a control of the latest table, and wait until the page shows what it did."""
    version = state(tab)["version"]
    catch_up(tab, version)
    time.sleep(max(getattr(tab, "pressed_at", 0) + REPEAT_SECONDS - time.monotonic(), 0))
    tab.evaluate("document.getAnimations().forEach(guard => guard.finish())")
    tab.locator(selector).click()
    tab.pressed_at = time.monotonic()
    catch_up(tab, version + 1)


def play_until(tabs, is_done, choose):
    """Make each person's move in their own browser, and wait for the bot's."""
    watcher = tabs["Ana"]
    while not is_done((now := state(watcher))["view"]):
        if tab := tabs.get(now["view"]["turn"]["name"]):
            catch_up(tab, now["version"])
            press(tab, choose(tab, now["view"]))
        else:
            catch_up(watcher, now["version"] + 1)


def cut_and_mend(tab, expect, meanwhile):
    tab.context.set_offline(True)
    expect(tab.locator("#connection")).to_contain_text(CUT_OFF)
    meanwhile()
    tab.context.set_offline(False)
    expect(tab.locator("#connection")).to_be_empty()


def gains_in_ledger(tab):
    tab.get_by_role("link", name="Ledger").click()
    tab.wait_for_selector(".ledger")
    return [int(text.replace("−", "-")) for text in tab.locator("td:last-child").all_inner_texts()]


def test_three_phones_and_a_bot_play_ten_hands_of_poker(host, guest, expect):
    ana = host(bots="1")
    tabs = {"Ana": ana, "Bo": guest(ana.url, "Bo")}

    def is_over(view):
        return view["turn"] is None

    def fold(tab, view):
        return "[value=fold]" if view["turn"]["call"] else "[value=check]"

    def all_in(tab, view):
        if view["turn"]["min_raise_to"] == view["turn"]["max_raise_to"]:
            return "[form=raise]" if view["turn"]["max_raise_to"] else "[value=call]"
        tab.get_by_role("button", name="All in").click()
        return "[form=raise]"

    for number in range(1, 10):
        if number == 3:
            cut_and_mend(tabs["Bo"], expect, lambda: press(ana, "[value=deal]"))
            expect(tabs["Bo"].locator(".game")).to_contain_text("Hand 3")
        else:
            press(ana, "[value=deal]")
        if number == 2:
            tabs["Cy"] = guest(ana.url, "Cy")
            expect(tabs["Cy"].locator("#prompt")).to_contain_text("In the next hand")
        if number == 4:
            tabs["Bo"].reload()
            shown = tabs["Bo"].locator("#dock [data-card]").evaluate_all("all => all.map(card => card.dataset.card)")  # fmt: skip
            assert shown == state(tabs["Bo"])["view"]["cards"]
        play_until(tabs, is_over, fold)

    # Three different stacks, all in, make a side pot whatever the cards.
    ana.click("#change-players summary")
    for name, chips in [("Bo", "1000"), ("Cy", "2000")]:
        ana.fill(f"#more-{name}", chips)
        press(ana, f"[aria-label={name}] [value=add_chips]")
    press(tabs["Cy"], "[value=deal]")
    play_until(tabs, is_over, all_in)
    expect(ana.locator(".equity").first).to_be_visible()
    for tab in tabs.values():
        expect(tab.locator("#verdict")).to_contain_text("Side pot")
        expect(tab.locator(".game")).to_contain_text("Hand 10")
    gains = gains_in_ledger(ana)
    assert (len(gains), sum(gains), any(gains)) == (4, 0, True)


def test_three_phones_and_a_bot_play_ten_rounds_of_dice(host, guest, expect):
    ana = host("ceelo", bots="1")
    tabs = {"Ana": ana, "Bo": guest(ana.url, "Bo", locale="es")}
    press(ana, "[value=deal]")

    def choose(tab, view):
        if view["turn"]["action"] == "throw":
            return "[value=throw]"
        tab.fill("[name=amount]", "5")
        return "[form=raise]"

    def until(action, name):
        play_until(tabs, lambda view: (view["turn"]["action"], view["turn"]["name"]) == (action, name), choose)  # fmt: skip

    until("throw", "Ana")
    tabs["Cy"] = guest(ana.url, "Cy")
    expect(tabs["Cy"].locator(".seat.me")).to_contain_text("In the next round")
    cut_and_mend(tabs["Cy"], expect, lambda: press(ana, "[value=throw]"))
    expect(tabs["Cy"].locator("[data-name=Ana] .cube")).to_have_count(3)

    until("stake", "Ana")
    until("throw", "Bo")
    bo = tabs["Bo"]
    version = state(bo)["version"]
    press(bo, "[value=throw]")
    play_until(tabs, lambda view: not view["turn"]["computer"], choose)
    thrown = state(bo)
    stale = {"version": str(version), "move": "throw"}
    bo.goto(f"{bo.url}/ledger")
    bo.go_back()
    catch_up(bo, thrown["version"])
    again = bo.request.post(f"{bo.url}?lang=es", form=stale)
    assert "no se ha hecho nada" in again.text()
    bo.reload()
    assert state(bo) == thrown

    play_until(tabs, lambda view: view["rounds_played"] == 10, choose)
    gains = gains_in_ledger(ana)
    assert (len(gains), sum(gains)) == (4, 0)


def test_a_double_tap_checks_once_even_when_the_next_turn_is_ones_own(host, guest, double_click):
    ana = host()
    tabs = {"Ana": ana, "Bo": guest(ana.url, "Bo")}
    press(ana, "[value=deal]")
    press(tabs[state(ana)["view"]["turn"]["name"]], "[value=call]")
    before = state(ana)
    tab = tabs[before["view"]["turn"]["name"]]
    catch_up(tab, before["version"])
    double_click(tab, tab.locator("[value=check]"))
    catch_up(tab, before["version"] + 1)
    tab.wait_for_timeout(300)
    assert state(ana)["version"] == before["version"] + 1


@pytest.mark.smoke
def test_a_raise_is_made_by_keyboard_and_told_to_a_screen_reader(host, guest, expect, settle):
    ana = host()
    tabs = {"Ana": ana, "Bo": guest(ana.url, "Bo")}
    press(ana, "[value=deal]")
    name = state(ana)["view"]["turn"]["name"]
    mover, [other] = tabs.pop(name), tabs.values()
    expect(mover.locator("#prompt")).to_be_focused()
    expect(mover.locator("#announcer")).to_contain_text(
        re.compile(r"Your cards: \w+ of .*fold, call 1")
    )
    while not mover.evaluate("document.activeElement.type === 'range'"):
        mover.keyboard.press("Tab")
    for key in ("ArrowRight", "ArrowRight", "Tab"):
        mover.keyboard.press(key)
    expect(mover.locator("[form=raise]")).to_have_text("Raise to 6")

    guest(ana.url, "Cy")
    expect(mover.locator("[data-name=Cy]")).to_be_visible()
    expect(mover.locator("[name=amount]")).to_be_focused()
    settle(mover)
    mover.keyboard.press("Enter")
    expect(other.locator("#announcer")).to_contain_text(f"{name} raises to 6")


def test_a_player_without_their_cookie_is_given_their_seat_again(
    host, guest, button, submit, expect
):
    ana = host()
    old = guest(ana.url, "Bo")
    press(ana, "[value=deal]")
    cards = state(old)["view"]["cards"]
    new = guest(ana.url, "bo")
    submit(new, button(new, "I am Bo: ask for my seat"))
    expect(ana.locator(".claim")).to_contain_text(new.inner_text("#code"))
    press(ana, "[value=give_seat]")
    expect(new.locator(f"#dock [data-card='{cards[0]}']")).to_be_visible()
    expect(old.locator(".visitor")).to_be_visible()


def test_the_host_sees_what_a_control_did_without_scrolling(host, button, expect):
    ana = host(bots="1")
    ana.click("#change-players summary")
    press(ana, "[aria-label=Ana] [value=add_chips]")
    expect(ana.locator("#outcome")).to_contain_text(re.compile("Ana .* 200"))
    ana.click("#change-game summary")
    ana.fill("#blinds", "5,10")
    time.sleep(REPEAT_SECONDS)
    button(ana, "Save the changes").click()
    expect(ana.locator("#outcome")).to_contain_text("write 5/10")
    for shown in ("#outcome", "#blinds"):
        expect(ana.locator(shown)).to_be_in_viewport()


def test_nine_players_stay_on_a_short_phone_and_on_a_television(host, phone, expect):
    ana = host()
    ana.set_viewport_size({"width": 360, "height": 640})
    api = ana.url.replace("/rooms/", "/api/rooms/")
    names = [f"Wolfeschlegelsteinhaus {number}" for number in range(8)]
    tokens = {name: ana.request.post(f"{api}/join", data={"name": name}).json()["token"] for name in names}  # fmt: skip
    television = phone(f"{ana.url}/tv")
    television.set_viewport_size({"width": 1280, "height": 720})

    def others(move):
        while (turn := (now := state(ana))["view"]["turn"]) and turn["name"] in tokens:
            headers = {"Authorization": f"Bearer {tokens[turn['name']]}"}
            assert ana.request.post(f"{api}/move", data={"version": now["version"], "move": move}, headers=headers).ok  # fmt: skip

    press(ana, "[value=deal]")
    others("call")
    expect(ana.locator("[value=fold]")).to_be_visible()
    assert ana.evaluate("scrollY") > 0
    press(ana, "[value=fold]")
    expect(ana.locator(".game")).to_be_in_viewport(ratio=1)
    others("all in")
    expect(television.locator("#verdict")).to_be_in_viewport(ratio=1, timeout=20_000)


def test_a_page_whose_events_are_refused_says_why(host, expect):
    ana = host()
    refusal = {"message": "there is no such room"}
    ana.route("**/events?*", lambda route: route.fulfill(status=404, json=refusal))
    ana.reload()
    expect(ana.locator("#connection")).to_have_text("There is no such room")
    ana.unroute("**/events?*")
    expect(ana.locator("#connection")).to_be_empty()


def test_a_room_is_accessible_and_fits_the_screen(audit, submit):
    def tour(tab):
        tab.goto("/rooms")
        yield "opening"
        for game in ("poker", "ceelo"):
            tab.goto("/rooms")
            tab.check(f"[value={game}]")
            if game == "poker":
                tab.select_option("#variant", "five-card-draw")
            submit(tab, tab.locator(".opening > button"))
            room = tab.url
            api = room.replace("/rooms/", "/api/rooms/")
            names = [f"Wolfeschlegelsteinhaus {number}" for number in range(8)]
            tokens = {name: tab.request.post(f"{api}/join", data={"name": name}).json()["token"] for name in names}  # fmt: skip
            press(tab, "[value=deal]")
            tab.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
            shown = set()
            while (turn := (now := state(tab))["view"]["turn"]) and not now["view"].get(
                "rounds_played"
            ):
                kind = turn.get("kind") or turn["action"]
                if turn["name"] not in tokens and kind not in shown:
                    catch_up(tab, now["version"])
                    shown.add(kind)
                    yield f"{game}: {kind}"
                move = {"draw": "stand pat", "stake": "stake 5", "throw": "throw"}.get(kind, "call")
                headers = {"Authorization": f"Bearer {tokens[turn['name']]}"} if turn["name"] in tokens else {}  # fmt: skip
                assert tab.request.post(f"{api}/move", data={"version": now["version"], "move": move}, headers=headers).ok  # fmt: skip
            tab.wait_for_selector("#verdict")
            yield f"{game}: verdict"
            tab.goto(f"{room}/tv")
            yield f"{game}: television"
            if game == "poker":
                tab.goto(f"{room}/hands")
                yield "hands"
        tab.goto(f"{room}/ledger")
        yield "ledger"
        tab.context.clear_cookies()
        tab.goto(room)
        yield "visitor"

    audit(tour)
