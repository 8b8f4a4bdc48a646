"""The time from a move to its listeners, in one room alone and in 200 rooms at once.

Each room has six players, each listening, and makes a move a second. It is measured for programs,
which get JSON, and for browsers, which get the drawn page. The server is the real command on
loopback, with its rooms in a temporary folder. This script shares the computer's cores with it.
"""

import asyncio
import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from croupier_web.limits import MAX_LISTENERS
from croupier_web.main import allow_open_files

ROOMS, LISTENERS, SECONDS = 200, 6, 20
MOVES_ALONE = 200
TARGET_MILLISECONDS = {"programs": 100, "browsers": 250}
GIVE_UP_SECONDS = 20
LENGTH = re.compile(rb"content-length: (\d+)")
VERSION = re.compile(rb'data: \{"version":(\d+)')
STREAMS = {"programs": "/api/rooms", "browsers": "/rooms"}


@dataclass
class Tally:
    delays: list[float] = field(default_factory=list)
    moves: int = 0
    errors: int = 0

    def report(self, rooms: str, listeners: str) -> None:
        cuts = statistics.quantiles(self.delays, n=100)
        print(
            f"{rooms}, to {listeners}: median {1000 * cuts[49]:.1f} ms, 99th percentile "
            f"{1000 * cuts[98]:.1f} ms (target: under {TARGET_MILLISECONDS[listeners]}), "
            f"{self.errors} errors in {self.moves:,} moves (target: 0)"
        )


class Listener(asyncio.Protocol):
    def __init__(self, room: "Room") -> None:
        self.room, self.version = room, -1

    def data_received(self, data: bytes) -> None:
        if versions := VERSION.findall(data):
            self.version = int(versions[-1])
            self.room.heard(self)


class Room:
    def __init__(self, port: int, seed: int) -> None:
        self.port, self.chance = port, random.Random(seed)
        self.tokens: dict[str, str] = {}
        self.listeners: dict[Listener, asyncio.BaseTransport] = {}
        self.waiting: set[Listener] = set()
        self.all_heard = asyncio.Event()
        self.heard_at: list[float] = []
        self.state: dict[str, Any] = {"version": LISTENERS - 1, "view": {"turn": None}}
        self.awaited = 0

    async def post(self, path: str, body: object, token: str = "") -> Any:
        """Use a new connection, as a phone does whose last move was a while ago."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        try:
            content = json.dumps(body)
            writer.write(
                f"{head('POST', path, token)}Content-Type: application/json\r\n"
                f"Content-Length: {len(content)}\r\n\r\n{content}".encode()
            )
            answer = await reader.readuntil(b"\r\n\r\n")
            text = await reader.readexactly(int(LENGTH.findall(answer)[0]))
        finally:
            writer.close()
        if answer.split()[1] != b"200":
            raise OSError(text)
        return json.loads(text)

    async def open(self) -> None:
        opened = await self.post("/api/rooms", {"game": "poker", "name": "0", "chips": 100_000})
        self.id, self.tokens["0"] = opened["room"], opened["token"]
        for name in map(str, range(1, LISTENERS)):
            joined = await self.post(f"/api/rooms/{self.id}/join", {"name": name})
            self.tokens[name] = joined["token"]
        # So that the rooms are at different moments of a hand, and some reach a showdown.
        for _ in range(self.chance.randrange(12)):
            await self.send_move()

    async def listen(self, root: str) -> None:
        self.hang_up()
        loop = asyncio.get_running_loop()
        for _ in self.tokens:
            transport, listener = await loop.create_connection(
                lambda: Listener(self), "127.0.0.1", self.port
            )
            self.listeners[listener] = transport
        self.expect(self.state["version"])
        for transport, token in zip(self.listeners.values(), self.tokens.values(), strict=True):
            transport.write(f"{head('GET', f'{root}/{self.id}/events', token)}\r\n".encode())
        await asyncio.wait_for(self.all_heard.wait(), GIVE_UP_SECONDS)

    def hang_up(self) -> None:
        while self.listeners:
            self.listeners.popitem()[1].close()

    def expect(self, version: int) -> None:
        self.awaited, self.waiting, self.heard_at = version, set(self.listeners), []
        self.all_heard.clear()

    def heard(self, listener: Listener) -> None:
        if listener in self.waiting and listener.version >= self.awaited:
            self.waiting.remove(listener)
            self.heard_at.append(time.perf_counter())
            if not self.waiting:
                self.all_heard.set()

    async def send_move(self) -> None:
        name, move = "0", "deal"
        if turn := self.state["view"]["turn"]:
            choices = ["call"] * 5 + ["fold"] * 5 * bool(turn["call"]) + ["min"]
            name, move = turn["name"], self.chance.choice(choices)
        body = {"version": self.state["version"], "move": move}
        self.state = await self.post(f"/api/rooms/{self.id}/move", body, self.tokens[name])

    async def play(self, moves: int, gap: float, tally: Tally) -> None:
        """Time each move from when it was due, so that falling behind counts as delay."""
        first = time.perf_counter() + self.chance.uniform(0, gap)
        for number in range(moves):
            due = first + number * gap if gap else time.perf_counter()
            await asyncio.sleep(due - time.perf_counter())
            self.expect(self.state["version"] + 1)
            tally.moves += 1
            try:
                async with asyncio.timeout(GIVE_UP_SECONDS):
                    await self.send_move()
                    await self.all_heard.wait()
            except (OSError, EOFError):
                tally.errors += 1
                return
            tally.delays += [moment - due for moment in self.heard_at]


def head(method: str, path: str, token: str) -> str:
    bearer = f"Authorization: Bearer {token}\r\n" if token else ""
    return f"{method} {path} HTTP/1.1\r\nHost: localhost\r\n{bearer}"


def memory(server: int) -> str:
    status = Path(f"/proc/{server}/status")
    if not status.exists():
        return "not measured on this system"
    return f"{int(re.findall(r'VmRSS:.*?([0-9]+)', status.read_text())[0]) / 1024:.0f} MiB"


async def measure(port: int, server: int) -> None:
    rooms = [Room(port, seed) for seed in range(ROOMS)]
    await rooms[0].open()
    for name, root in STREAMS.items():
        await rooms[0].listen(root)
        await rooms[0].play(MOVES_ALONE, 0, tally := Tally())
        tally.report("one room", name)
    print(f"memory with one room: {memory(server)}")
    await asyncio.gather(*(room.open() for room in rooms[1:]))
    for name, root in STREAMS.items():
        await asyncio.gather(*(room.listen(root) for room in rooms))
        tally = Tally()
        await asyncio.gather(*(room.play(SECONDS, 1, tally) for room in rooms))
        tally.report(f"{ROOMS} rooms", name)
        print(f"memory under that load: {memory(server)}")
    for room in rooms:
        room.hang_up()


def main() -> None:
    allow_open_files(MAX_LISTENERS)
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "croupier_web", "--port", "0", "--data", folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                port = re.findall(r"127.0.0.1:(\d+)", server.stdout.readline())[0]
                asyncio.run(measure(int(port), server.pid))
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
