import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from fastapi.testclient import TestClient

from croupier_web.app import create_app

QUIET_BROWSER = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


class Page:
    """A page as a browser without script sees it."""

    def __init__(self, client, response):
        self.client = client
        self.response = response
        self.url = str(response.url)
        self.html = BeautifulSoup(response.text, "html.parser")

    def all(self, selector):
        return [
            element
            for element in self.html.select(selector)
            if not any(part.has_attr("hidden") for part in (element, *element.parents))
        ]

    def texts(self, selector):
        return [re.sub(r"[ \n]+", " ", element.text).strip() for element in self.all(selector)]

    def text(self, selector):
        [text] = self.texts(selector)
        return text

    def cards(self, selector):
        return {element["data-card"] for element in self.all(selector)}

    def value(self, field):
        return self.html.find(id=field)["value"]

    def mistakes(self):
        return {
            field["id"]: self.text(f"#{field['aria-describedby']}")
            for field in self.all("[aria-invalid]")
        }

    def follow(self, label):
        [link] = [link for link in self.all("a") if label in link.text]
        return Page(self.client, self.client.get(self.response.url.join(link["href"])))

    def press(self, label, file=None, **typed):
        [button] = [
            button
            for button in self.all("button")
            if button.get("aria-label", button.text).strip().startswith(label)
        ]
        form, sent = button.find_parent("form"), {}
        for field in [*form.select("input[name], select"), *[button] * button.has_attr("name")]:
            if field.get("type") == "file":
                continue
            if field.get("type") in ("radio", "checkbox") and not field.has_attr("checked"):
                continue
            chosen = field.select_one("[selected]") or field.find("option") or field
            sent.setdefault(field["name"], []).append(chosen["value"])
        sent |= typed
        if form.get("method") != "post":
            return Page(self.client, self.client.get(form["action"], params=sent))
        files = {"file": ("deck", file)} if file is not None else None
        return Page(self.client, self.client.post(form["action"], data=sent, files=files))


@pytest.fixture(scope="session")
def app():
    return create_app()


@pytest.fixture
def client(app):
    with TestClient(app) as client:
        yield client


@pytest.fixture
def visit(client):
    def visit(address, **query):
        return Page(client, client.get(address, params=query or None))

    return visit


@pytest.fixture(scope="session")
def server():
    """The address of the real command, on a free port of loopback."""
    command = [sys.executable, "-m", "croupier_web", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.terminate()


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

    def open_tab(address, **options):
        contexts.append(browser.new_context(base_url=server, **{"locale": "en"} | options))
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
