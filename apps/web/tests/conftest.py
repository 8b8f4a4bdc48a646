import re
import subprocess
import sys

import pytest
from bs4 import BeautifulSoup
from fastapi.testclient import TestClient

from croupier_web.app import create_app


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

    def press(self, label, file=None, within="", **typed):
        [button] = [
            button
            for button in self.all(f"{within} button")
            if button.get("aria-label", button.text).strip().startswith(label)
        ]
        form = button.find_parent("form") or self.html.find(id=button["form"])
        sent = {}
        for field in [
            *form.select("input[name], select[name], textarea"),
            *[button] * button.has_attr("name"),
        ]:
            if field.get("type") == "file":
                continue
            if field.get("type") in ("radio", "checkbox") and not field.has_attr("checked"):
                continue
            chosen = field.select_one("[selected]") or field.find("option") or field
            sent.setdefault(field["name"], []).append(chosen.get("value", chosen.text))
        sent |= typed
        if form.get("method") != "post":
            path = form.get("action", self.response.url.path)
            return Page(self.client, self.client.get(path, params=sent))
        files = {"file": ("deck", file)} if file is not None else None
        return Page(self.client, self.client.post(form["action"], data=sent, files=files))


@pytest.fixture(scope="session", autouse=True)
def data_folder(tmp_path_factory):
    """No test, and no server that one starts, stores rooms in the user's own folder."""
    folder = tmp_path_factory.mktemp("data")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CROUPIER_DATA", str(folder))
        yield folder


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


@pytest.fixture
def upload(client):
    def upload(*contents, **typed):
        sent = [("file", (f"hands-{at}", content)) for at, content in enumerate(contents, 1)]
        return Page(client, client.post("/poker/review", data=typed, files=sent or None))

    return upload


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The address of the real command, on a free port of loopback."""
    command = [sys.executable, "-m", "croupier_web", "--port", "0"]
    command += ["--data", tmp_path_factory.mktemp("server")]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.terminate()
