"""Driving the system's own Firefox through Marionette, the WebDriver server that is built into it.

Playwright needs its own build of Firefox, and Selenium needs geckodriver, which Debian lacks.
"""

import json
import socket
import subprocess
import time
from base64 import b64decode
from contextlib import contextmanager
from itertools import count

WAIT_SECONDS = 30
ENTER = "\ue007"
PREFERENCES = {
    # Firefox takes a free port, and writes it to the profile.
    "marionette.port": 0,
    # The server's address is numeric, so without DNS Firefox can reach nothing else.
    "network.dns.disabled": True,
    "network.connectivity-service.enabled": False,
    "intl.accept_languages": "en",
    # Without this, a window that has no screen never has the focus.
    "focusmanager.testmode": True,
}


def wait_until(condition, what):
    deadline = time.monotonic() + WAIT_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline, f"timed out waiting for {what}"
        time.sleep(0.05)
    return value


@contextmanager
def launch(program, profile):
    """Start Firefox, and yield a function that sends it a WebDriver command."""
    lines = [f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in PREFERENCES.items()]
    (profile / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    port_file = profile / "MarionetteActivePort"
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            port = wait_until(lambda: port_file.exists() and port_file.read_text(), "Firefox")
            with (
                socket.create_connection(("127.0.0.1", int(port)), 2 * WAIT_SECONDS) as connection,
                connection.makefile("rwb") as stream,
            ):
                yield start_session(stream)
        finally:
            process.terminate()


def start_session(stream):
    """Each message is its length, a colon, and JSON."""
    numbers = count()

    def receive():
        length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
        return json.loads(stream.read(int(length)))

    def send(command, **parameters):
        message = json.dumps([0, next(numbers), f"WebDriver:{command}", parameters]).encode()
        stream.write(b"%d:%s" % (len(message), message))
        stream.flush()
        _, _, error, result = receive()
        assert not error, f"{command}: {error['message']}"
        return result.get("value", result) if isinstance(result, dict) else result

    receive()
    send("NewSession", timeouts={"implicit": 1000 * WAIT_SECONDS})
    return send


class Tab:
    """Elements are named by CSS selectors, and waited for."""

    def __init__(self, send, server):
        self.send = send
        self.server = server

    @property
    def url(self):
        return self.send("GetCurrentURL")

    def goto(self, address):
        self.send("Navigate", url=self.server + address.removeprefix(self.server))

    def go_back(self):
        self.send("Back")

    def go_forward(self):
        self.send("Forward")

    def reload(self):
        self.send("Refresh")

    def evaluate(self, expression):
        return self.send("ExecuteScript", script=f"return {expression}", args=[])

    def count(self, selector):
        return self.evaluate(f"document.querySelectorAll({json.dumps(selector)}).length")

    def text(self, selector):
        return self.send("GetElementProperty", id=self.find(selector), name="textContent").strip()

    def value(self, selector):
        return self.send("GetElementProperty", id=self.find(selector), name="value")

    def wait_for_text(self, selector, text):
        found = f"document.querySelector({json.dumps(selector)})?.textContent"
        # A script also gives nothing if its page is unloaded meanwhile.
        wait_until(lambda: text in (self.evaluate(found) or ""), f"{text!r} in {selector}")

    def click(self, selector):
        """Click, once the control takes clicks."""
        self.settle()
        self.send("ElementClick", id=self.find(selector))

    def submit(self, selector):
        """Click, and wait for the page that follows."""
        with self.expect_navigation():
            self.click(selector)

    def fill(self, selector, text):
        self.send("ElementClear", id=self.find(selector))
        self.type(selector, text)

    def type(self, selector, keys):
        """Type into a field, with "\\n" for Enter. A file field takes a path."""
        self.send("ElementSendKeys", id=self.find(selector), text=str(keys).replace("\n", ENTER))

    def screenshot(self, path):
        path.write_bytes(b64decode(self.send("TakeScreenshot", full=False)))

    def settle(self):
        still = "document.getAnimations().every(each => each.playState !== 'running')"
        wait_until(lambda: self.evaluate(still), "the animations to end")

    @contextmanager
    def expect_navigation(self):
        loaded = "document.readyState === 'complete' && performance.timeOrigin"
        before = wait_until(lambda: self.evaluate(loaded), "the page")
        yield
        wait_until(lambda: self.evaluate(loaded) not in (False, None, before), "the next page")

    def find(self, selector):
        [element] = self.send("FindElement", using="css selector", value=selector).values()
        return element
