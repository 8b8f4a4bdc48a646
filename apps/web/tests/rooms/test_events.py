"""Server-sent events, from the real command."""

import json
import signal
import socket
import sys
from contextlib import ExitStack

import pytest

from croupier_web import limits


@pytest.fixture
def listen():
    """`listen(room, name)` gives the answer, with its `events` as they come."""
    with ExitStack() as stack:

        def listen(room, name=None):
            stream = room.client.stream("GET", f"{room.address}/events", headers=room.headers(name))
            answer = stack.enter_context(stream)
            lines = (line for line in answer.iter_lines() if line.startswith("data: "))
            answer.events = (json.loads(line.removeprefix("data: ")) for line in lines)
            return answer

        yield listen


def test_each_listener_gets_its_own_view_at_once_and_after_each_move(
    open_room, start_server, listen
):
    room = open_room("Ana", "Bo", client=start_server()[1])
    streams = {name: listen(room, name) for name in ("Ana", "Bo", None)}
    assert streams[None].headers["content-type"].startswith("text/event-stream")
    for move in ("deal", "call", "check"):
        for name, stream in streams.items():
            assert next(stream.events) == room.state(name)
        room.move(room.turn() or "Ana", move)

    claim = room.post("claim", None, name="Bo").json()
    version = room.hosting("give_seat", code=claim["code"])["version"]
    last = next(event for event in streams["Bo"].events if event["version"] == version)
    assert last["view"]["cards"] == [], "a stream that was open loses the seat with its token"


def test_listeners_are_limited_but_a_player_always_gets_in(open_room, start_server, listen):
    room = open_room("Ana", client=start_server()[1])
    watching = [listen(room) for _ in range(limits.MAX_SPECTATORS + 1)]
    assert [answer.status_code for answer in watching[-2:]] == [200, 429]
    oldest, *_, newest = [listen(room, "Ana") for _ in range(limits.MAX_LISTENERS_A_SEAT + 1)]
    assert len(list(oldest.events)) == 1
    assert next(newest.events)["status"]["name"] == "Ana"
    watching[0].close()
    assert any(listen(room).status_code == 200 for _ in range(20))


@pytest.mark.exhaustive
def test_a_listener_that_never_reads_holds_up_nobody(open_room, start_server, listen):
    _, client = start_server()
    room = open_room(*"ABCDEFGHI", client=client, chips=10_000)
    with socket.socket() as stuck:
        stuck.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stuck.connect((client.base_url.host, client.base_url.port))
        stuck.sendall(f"GET {room.address}/events HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        reading = listen(room)
        state = next(reading.events)
        # These make some ten megabytes of events, which is more than the sockets' buffers hold.
        for _ in range(900):
            turn = state["view"]["turn"]
            name, move = (turn["name"], "call") if turn else ("A", "deal")
            version = room.post("move", name, version=state["version"], move=move).json()["version"]
            state = next(reading.events)
            assert state["version"] == version


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl+C to one process")
def test_ctrl_c_ends_the_streams_and_stops_quietly(open_room, start_server, listen):
    process, client = start_server()
    stream = listen(open_room("Ana", client=client))
    next(stream.events)
    process.send_signal(signal.SIGINT)
    assert list(stream.events) == []
    assert (process.wait(20), process.stderr.read()) == (0, "")
