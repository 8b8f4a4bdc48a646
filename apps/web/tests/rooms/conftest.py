import re
import subprocess
import sys
import time
from contextlib import ExitStack

import httpx2
import pytest
from fastapi.testclient import TestClient

from croupier_web.app import create_app
from croupier_web.rooms import autoplay, rates


class Room:
    """A room as programs use it. The first name is the host's, and None is a spectator."""

    def __init__(self, client, names, game="poker", **settings):
        self.client, self.host = client, names[0]
        opened = client.post("/api/rooms", json={"game": game, "name": self.host, **settings})
        assert opened.status_code == 200, opened.text
        self.id, self.tokens = opened.json()["room"], {self.host: opened.json()["token"]}
        self.address, self.page = f"/api/rooms/{self.id}", f"/rooms/{self.id}"
        for name in names[1:]:
            assert self.join(name).status_code == 200

    def headers(self, name):
        return {"Authorization": f"Bearer {self.tokens[name]}"} if name else {}

    def post(self, route, caller, /, **body):
        return self.client.post(f"{self.address}/{route}", json=body, headers=self.headers(caller))

    def join(self, name):
        answer = self.client.post(f"{self.address}/join", json={"name": name})
        if answer.status_code == 200:
            self.tokens[name] = answer.json()["token"]
        return answer

    def state(self, name=None):
        return self.client.get(self.address, headers=self.headers(name)).json()

    def view(self, name=None):
        return self.state(name)["view"]

    def turn(self):
        return (self.view()["turn"] or {}).get("name")

    def try_move(self, name, move):
        return self.post("move", name, version=self.state()["version"], move=move)

    def move(self, name, move):
        answer = self.try_move(name, move)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def try_hosting(self, action, by=None, **keys):
        version = self.state()["version"]
        return self.post("host", by or self.host, version=version, action=action, **keys)

    def hosting(self, action, **keys):
        answer = self.try_hosting(action, **keys)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def play_hand(self, move="call"):
        self.move(self.host, "deal")
        while name := self.turn():
            self.move(name, move)

    def move_simply(self):
        """Call, stake or throw for whoever must move."""
        turn = self.view()["turn"]
        self.move(turn["name"], {"stake": "stake 5", "throw": "throw"}.get(turn.get("action"), "call"))  # fmt: skip

    def play_until_turn_of(self, name):
        while self.turn() != name:
            self.move_simply()

    def wait_for_host_to_be_away(self):
        deadline = time.monotonic() + 20
        while not self.state()["status"]["host_is_away"]:
            assert time.monotonic() < deadline
            time.sleep(0.02)

    @property
    def live(self):
        return self.client.app.state.rooms.live[self.id]

    def chips(self):
        seated = [player for player in self.view()["players"] if not player.get("left")]
        return {player["name"]: player["chips"] for player in seated}

    def ledger(self):
        entries = self.client.get(f"{self.address}/ledger").json()["entries"]
        return {entry["name"]: entry["net"] for entry in entries}


@pytest.fixture
def client(tmp_path):
    with TestClient(create_app(tmp_path)) as client:
        yield client


@pytest.fixture
def open_room(request):
    """`open_room("Ana", "Bo", game="ceelo")`, in process, or else on the server `client`.

    The app in process locks the test's folder, so it starts only when it is needed.
    """

    def open_room(*names, client=None, **settings):
        return Room(client or request.getfixturevalue("client"), names, **settings)

    return open_room


@pytest.fixture
def quick_bots(monkeypatch):
    monkeypatch.setattr(autoplay, "BOT_SECONDS", 0)
    monkeypatch.setattr(autoplay, "BOT_SECONDS_AFTER_RESULT", 0)


@pytest.fixture
def any_rate(monkeypatch):
    monkeypatch.setattr(rates.TokenBucket, "take", lambda _: None)


@pytest.fixture
def start_server(tmp_path):
    """`start_server()` runs the real command on this test's folder, and gives it and a client."""
    with ExitStack() as stack:

        def start_server():
            command = [sys.executable, "-m", "croupier_web", "--port", "0", "--data", tmp_path]
            process = stack.enter_context(
                subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
            )
            stack.callback(process.kill)
            greeting = process.stdout.readline()
            assert greeting, process.stderr.read()
            address = re.search(r"http://\S+", greeting)[0]
            client = httpx2.Client(base_url=address, trust_env=False, timeout=30)
            return process, stack.enter_context(client)

        yield start_server
