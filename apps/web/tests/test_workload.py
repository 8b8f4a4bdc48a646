"""One visitor cannot stall the rest. These tests speak ASGI, so that a visitor can leave."""

import asyncio
import json
import re
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from threading import Semaphore

import httpx2
import pytest

import poker_domain
from croupier_web.http import workload
from croupier_web.http.workload import QUEUES, deck_work, long_work, quick_work

ODDS = "/api/poker/equity", {"players": ["AhAd", "KhKd"], "board": "2c3d7h"}
CHART = "/api/poker/push_fold", {"stacks": [1000] * 9, "blinds": [50, 100]}
VERDICT = "/api/poker/pots", {"seats": [{"hand": "", "bet": 5}] * 2}
DECK_FILE = "/api/battle/deck", {}
FLOP = {"ranges": ["30%", "30%"], "board": "Td 9d 6h", "pot": 600, "stack": 900, "accuracy": 0.0001}


class Visit:
    """One request, from a visitor's address."""

    def __init__(self, app, visitor, path, body):
        self.status, self.body, self.messages = None, b"", asyncio.Queue()
        self.messages.put_nowait({"type": "http.request", "body": json.dumps(body).encode()})
        scope = {"type": "http", "method": "POST", "path": path, "query_string": b""}
        scope |= {"client": (visitor, 1), "headers": [(b"content-type", b"application/json")]}
        self.task = asyncio.create_task(app(scope, self.messages.get, self.hear))

    async def hear(self, message):
        self.status = message.get("status", self.status)
        self.body += message.get("body", b"")

    def leave(self):
        self.messages.put_nowait({"type": "http.disconnect"})

    async def answer(self):
        await asyncio.wait_for(asyncio.shield(self.task), 20)
        return self.status


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.01)


def admitted(queue):
    return len(queue.running), len(queue.waiting)


@pytest.fixture
def scenario(app, client):
    """Run `await play(ask)` on the application's own event loop. At its end all visitors leave."""

    async def run(play):
        async with AsyncExitStack() as stack:

            def ask(visitor, request):
                visit = Visit(app, visitor, *request)
                stack.push_async_callback(visit.answer)
                stack.callback(visit.leave)
                return visit

            await play(ask)
        assert all(admitted(queue) == (0, 0) for queue in QUEUES)

    return lambda play: client.portal.call(run, play)


@pytest.fixture
def endless(monkeypatch):
    """`endless(name)` has that function of poker work on real odds, until it is let finish."""

    def endless(name):
        finish, equity = Semaphore(0), poker_domain.equity

        def work(*_, **__):
            while not finish.acquire(timeout=0.02):
                equity(["AsKs", "random"], trials=1)
            return equity(["AsKs", "random"], trials=1)

        monkeypatch.setattr(poker_domain, name, work)
        return finish.release

    return endless


def test_a_visitor_who_leaves_frees_the_queue(scenario, endless):
    endless("push_fold")

    async def play(ask):
        running = ask("ana", CHART)
        await until(lambda: admitted(long_work) == (1, 0))
        waiting = ask("ana", CHART)
        await until(lambda: admitted(long_work) == (1, 1))
        waiting.leave()
        await until(lambda: admitted(long_work) == (1, 0))
        running.leave()
        await until(lambda: admitted(long_work) == (0, 0))

    scenario(play)


def test_one_visitor_leaves_places_and_room_to_run(scenario, endless):
    endless("push_fold")

    async def play(ask):
        half = long_work.places // 2
        for _ in range(half):
            ask("ana", CHART)
        await until(lambda: admitted(long_work) == (1, half - 1))
        assert await ask("ana", CHART).answer() == 503
        ask("bo", CHART)
        await until(lambda: admitted(long_work) == (2, half - 1))
        assert await ask("ana", ODDS).answer() == 200

    scenario(play)


def test_visitors_take_turns(scenario, endless, monkeypatch):
    monkeypatch.setattr(long_work, "at_once", 1)
    finish = endless("push_fold")

    async def play(ask):
        visits = []
        for visitor in ("ana", "ana", "ana", "bo"):
            visits.append(ask(visitor, CHART))
            await until(lambda: sum(admitted(long_work)) == len(visits))
        finish()
        assert await visits[0].answer() == 200
        await until(lambda: long_work.running)
        assert long_work.running[0].visitor == "bo"

    scenario(play)


def test_full_queues_refuse_at_once_and_leave_threads_for_cheap_requests(scenario, endless):
    endless("push_fold")
    endless("equity")

    async def play(ask):
        for queue, request in ((long_work, CHART), (quick_work, ODDS)):
            for visitor in range(queue.places):
                ask(str(visitor), request)
        await until(lambda: sum(admitted(long_work) + admitted(quick_work)) == places)
        assert len(quick_work.running) == quick_work.at_once
        assert await ask("zoe", ODDS).answer() == 503
        assert await ask("zoe", VERDICT).answer() == 200

    places = long_work.places + quick_work.places
    assert places > workload.THREADS_FOR_CHEAP_PAGES
    scenario(play)


@pytest.mark.parametrize(
    ("path", "body"), [ODDS, ("/api/battle/simulate", {}), ("/api/battle/balance", {})]
)
def test_work_past_its_deadline_is_stopped_and_says_so(client, monkeypatch, path, body):
    monkeypatch.setattr(workload, "GRACE_SECONDS", -60)
    answer = client.post(path, json=body)
    assert answer.status_code == 422
    assert re.match(
        r"this takes more than \d+ seconds, so it was stopped", answer.json()["message"]
    )


def test_a_files_process_ends_with_its_visitor_and_holds_up_no_odds(scenario, monkeypatch):
    command = sys.executable, "-c", "import time; time.sleep(60)"
    monkeypatch.setattr("croupier_web.battle.files.COMMAND", command)
    monkeypatch.setattr(deck_work, "seconds", 60)

    async def play(ask):
        for visitor in range(deck_work.at_once):
            ask(str(visitor), DECK_FILE)
        await until(lambda: len(deck_work.running) == deck_work.at_once)
        assert await ask("0", ODDS).answer() == 200

    scenario(play)


# The server, with one route whose work never looks at its job.
STUBBORN_SERVER = """
import signal, time, poker_domain
from croupier_web.main import main
signal.signal(signal.SIGINT, signal.default_int_handler)
poker_domain.chances = lambda **_: print("busy", flush=True) or time.sleep(60)
raise SystemExit(main(["--port", "0", "--no-rooms"]))
"""


@pytest.mark.exhaustive
@pytest.mark.skipif(sys.platform == "win32", reason="a process cannot be sent Ctrl-C there")
@pytest.mark.skipif(poker_domain.ENGINE != "native", reason="charts and flops need the C engine")
def test_ctrl_c_stops_a_busy_server():
    command = [sys.executable, "-c", STUBBORN_SERVER]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server,
        ThreadPoolExecutor(5) as visitors,
    ):
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]

            def ask(path, body):
                return httpx2.post(address + path, json=body, timeout=60, trust_env=False)

            stoppable = [CHART, CHART, ("/api/poker/solve", FLOP)]
            asked = [visitors.submit(ask, *request) for request in stoppable]
            time.sleep(2)
            visitors.submit(ask, "/api/poker/chances", {"hand": "AsKs"})
            assert server.stdout.readline() == "busy\n"
            server.send_signal(signal.SIGINT)
            assert server.wait(30) == 0  # The stubborn work would take 60.
            assert {each.result().json()["message"] for each in asked} == {"the server is stopping"}
        finally:
            server.kill()
