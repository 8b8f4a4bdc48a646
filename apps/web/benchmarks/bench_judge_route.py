"""The judge route beside an empty POST route of the same server, and while odds are computed.

The server is a child process on loopback, which this script starts and stops.
"""

import asyncio
import json
import multiprocessing
import re
import socket
import statistics
import time
from collections import Counter
from dataclasses import dataclass, field

from fastapi import APIRouter

from croupier_web.app import create_app
from croupier_web.main import listen, serve
from poker_domain import ENGINE, deal

CONNECTIONS = 16
TURNS = 10
REQUESTS_A_TURN = 5_000
PROBES = 400
TARGET_RATIO = 0.5
TARGET_SECONDS = 0.1
LENGTH = re.compile(rb"content-length: (\d+)")


def run_server(listener: socket.socket) -> None:
    async def empty() -> None:
        pass

    router = APIRouter()
    router.add_api_route("/empty", empty, methods=["POST"])
    app = create_app(rooms=False)
    app.include_router(router)
    # Routes are tried in order, so the empty one goes first and has the advantage.
    app.router.routes.insert(0, app.router.routes.pop())
    serve(app, listener)


def post(path: str, arguments: object = None) -> bytes:
    body = b"" if arguments is None else json.dumps(arguments).encode()
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    return f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body


def showdown(seed: int) -> bytes:
    dealt = deal(2, "holdem", seed).to_dict()
    hands = [" ".join(hand) for hand in dealt["hands"]]
    return post("/api/poker/judge", {"hands": hands, "board": " ".join(dealt["board"])})


@dataclass
class Caller:
    port: int
    statuses: Counter[int] = field(default_factory=Counter)
    seconds: list[float] = field(default_factory=list)

    async def call(self, requests: list[bytes], pause: float = 0) -> None:
        """Send requests one after another on one connection."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        try:
            for request in requests:
                start = time.perf_counter()
                writer.write(request)
                head = await reader.readuntil(b"\r\n\r\n")
                await reader.readexactly(int(LENGTH.findall(head)[0]))
                self.seconds.append(time.perf_counter() - start)
                self.statuses[int(head.split()[1])] += 1
                if pause:
                    await asyncio.sleep(pause)
        finally:
            writer.close()

    async def rate(self, requests: list[bytes]) -> float:
        start = time.perf_counter()
        await asyncio.gather(*(self.call(requests[at::CONNECTIONS]) for at in range(CONNECTIONS)))
        return len(requests) / (time.perf_counter() - start)


async def compare_rates(port: int, showdowns: list[bytes]) -> None:
    empty, judge = Caller(port), Caller(port)
    nothing = [post("/empty")] * len(showdowns)
    await Caller(port).rate(nothing[:500] + showdowns[:500])
    turns = [(await empty.rate(nothing), await judge.rate(showdowns)) for _ in range(TURNS)]
    ratios = [judged / emptied for emptied, judged in turns]
    for name, caller, rates in zip(
        ("empty", "judge"), (empty, judge), zip(*turns, strict=True), strict=True
    ):
        sent = caller.statuses.total()
        print(
            f"{name} route: {statistics.median(rates):,.0f} requests a second, "
            f"{sent - caller.statuses[200]} errors in {sent:,} (target: 0)"
        )
    print(
        f"judge / empty: {statistics.median(ratios):.2f}, from {min(ratios):.2f} to "
        f"{max(ratios):.2f} in {TURNS} turns (target: at least {TARGET_RATIO})"
    )


async def probe(port: int, showdowns: list[bytes], name: str, load: bytes | None) -> None:
    """Time single verdicts while four other callers keep asking for `load`."""
    heavy, judge = Caller(port), Caller(port)
    loads = [asyncio.create_task(heavy.call([load] * 10_000)) for _ in range(4) if load]
    await judge.call(showdowns[:PROBES], pause=0.01)
    for task in loads:
        task.cancel()
    # A last heavy request queues behind the abandoned ones, and so waits them out.
    await Caller(port).call([load] * 2 if load else [])
    cuts = statistics.quantiles(judge.seconds, n=100)
    print(
        f"judge {name}: median {1000 * cuts[49]:.1f} ms, 99th percentile {1000 * cuts[98]:.1f} ms "
        f"(target: under {1000 * TARGET_SECONDS:.0f}), {PROBES - judge.statuses[200]} errors; "
        f"{heavy.statuses[200]} heavy requests answered meanwhile"
    )


async def measure(port: int) -> None:
    showdowns = [showdown(seed) for seed in range(REQUESTS_A_TURN)]
    await compare_rates(port, showdowns)
    loads = {
        "alone": None,
        "during poker odds": post("/api/poker/equity", {"players": ["AsKs", "QQ+,AKs", "random"]}),
        "during battle odds": post("/api/battle/odds", {"seed": 7}),
    }
    for name, load in loads.items():
        await probe(port, showdowns, name, load)


def main() -> None:
    print(f"{CONNECTIONS} connections, hold'em showdowns of two players, {ENGINE} engine")
    with listen("127.0.0.1", 0) as listener:
        server = multiprocessing.Process(target=run_server, args=(listener,))
        server.start()
        try:
            asyncio.run(measure(listener.getsockname()[1]))
        finally:
            server.terminate()
            server.join()


if __name__ == "__main__":
    main()
