"""No answered move is lost, whatever happens to the server or its disk."""

import asyncio
import random
import sqlite3
import sys
import threading
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import httpx2
import pytest
from fastapi.testclient import TestClient

from croupier_web.app import create_app
from croupier_web.main import main
from croupier_web.rooms import store


def database(folder):
    return closing(sqlite3.connect(folder / store.FILE_NAME, isolation_level=None))


def next_move(view, chance):
    """Choose a legal move, in either game, and say whose it is."""
    turn = view["turn"]
    if turn is None:
        broke = [player["name"] for player in view["players"] if not player["chips"]]
        return (broke[0], "rebuy") if broke else ("Ana", "deal")
    if "action" in turn:
        return turn["name"], "throw" if turn["action"] == "throw" else "stake 1"
    return turn["name"], chance.choice(
        ["call"] * 4 + ["fold"] + ["min"] * bool(turn["min_raise_to"])
    )


@pytest.mark.parametrize("game", ["poker", "ceelo"])
@pytest.mark.parametrize("moves", [0, 9])
def test_a_restart_loses_nothing(open_room, tmp_path, game, moves):
    with TestClient(create_app(tmp_path)) as client:
        room = open_room("Ana", "Bo", game=game, client=client)
        for _ in range(moves):
            room.move(*next_move(room.view(), random.Random(moves)))
        room.post("claim", None, name="Bo")
        before = [room.state(name) for name in ("Ana", "Bo", None)]
    with TestClient(create_app(tmp_path)) as room.client:
        assert [room.state(name) for name in ("Ana", "Bo", None)] == before
        room.move(*next_move(room.view(), random.Random(0)))


@pytest.fixture
def start_from(tmp_path):
    """Make the database from a dump, and then start a server."""

    def start(name):
        with database(tmp_path) as connection:
            connection.executescript(Path(__file__).with_name(name).read_text())
        return servers.enter_context(TestClient(create_app(tmp_path)))

    with ExitStack() as servers:
        yield start


def test_rooms_stored_with_the_first_schema_still_play(start_from):
    client = start_from("rooms_v1.sql")
    poker, dice = "/rooms/tgkq5cfb5pqayemkzutptutf", "/rooms/mvchund57pwgmtfmlgxp63zs"

    def move(room, token, **body):
        return client.post(f"/api{room}/move", json=body, headers={"Authorization": f"Bearer {token}"}).json()["view"]  # fmt: skip

    assert move(poker, "ana-poker", version=12, move="call")["cards"] == ["Ks", "Ac"]
    assert client.get(f"{poker}/hands/1").status_code == 200
    assert move(dice, "bo-ceelo", version=7, move="stake 7")["turn"]["action"] == "throw"
    entries = client.get(f"/api{dice}/ledger").json()["entries"]
    assert {entry["name"]: entry["net"] for entry in entries} == {"Ana": -5, "Bo": 5}


@pytest.mark.parametrize(
    ("name", "moves", "turn", "ledger"),
    [
        ("lobby", ["Cy sit in", "Ana deal"], "Ana", "Ana,200,200 Bo,205,205 Bot 1,200,200 Cy,200,200"),
        ("changed", ["Ana deal"], "Bo", "Ana,200,220 Bo,200,190 Cy,200,190"),
        ("second", ["Cy sit in", "Bo stake 3"], "Ana", "Ana,200,183 Bo,200,183 Cy,200,234"),
        ("poker", ["Cy sit in"], None, "Ana,20.00,19.75 Bo,20.00,20.25 Cy,20.00,20.00"),
    ],
)  # fmt: skip
def test_rooms_of_the_first_schema_keep_their_ledgers_and_their_players_chips(
    start_from, tmp_path, name, moves, turn, ledger
):
    """In each, players had left and come back. "changed" and "second" had changed their rules."""
    client = start_from("rooms_v1_with_returns.sql")
    address = f"/api/rooms/{name.ljust(24, 'a')}"

    def check_ledger():
        entries = client.get(f"{address}/ledger").json()["entries"]
        assert " ".join(sorted("{name},{bought_in},{chips}".format(**e) for e in entries)) == ledger

    check_ledger()
    for token, move in (each.split(" ", 1) for each in moves):
        body = {"version": client.get(address).json()["version"], "move": move}
        state = client.post(f"{address}/move", json=body, headers={"Authorization": f"Bearer {token}"}).json()  # fmt: skip
    assert (state["view"]["turn"] or {}).get("name") == turn
    check_ledger()
    with TestClient(create_app(tmp_path)) as restarted:
        assert restarted.get(address).json()["view"]["players"] == state["view"]["players"]


@pytest.mark.parametrize(("game", "nets"), [("poker", [4, -2, -2]), ("ceelo", [10, -5, -5])])
def test_a_long_quiet_room_with_disguised_names_opens_whole_and_plays_on(start_from, game, nets):
    """The first schema let a Cyrillic Ana and a blank name sit beside Ana."""
    client, page = start_from("rooms_v1_with_lookalikes.sql"), f"/rooms/{game.ljust(24, 'a')}"
    seats = {name: {"Authorization": f"Bearer seat-{at}"} for at, name in enumerate(["Ana", "\u0410na", "\u3164"])}  # fmt: skip
    entries = client.get(f"/api{page}/ledger").json()["entries"]
    assert [(entry["name"], entry["net"]) for entry in entries] == list(zip(seats, nets, strict=True))  # fmt: skip
    if game == "poker":
        cards = [client.get(f"/api{page}", headers=seat).json()["view"]["cards"] for seat in seats.values()]  # fmt: skip
        assert cards == [["9s", "9h"], ["8h", "6c"], ["4d", "5d"]]
        assert client.get(f"{page}/hands/1", headers=seats["\u3164"]).status_code == 200
    for _ in range(8):
        state = client.get(f"/api{page}").json()
        name, move = next_move(state["view"], random.Random(0))
        body = {"version": state["version"], "move": move}
        assert client.post(f"/api{page}/move", json=body, headers=seats[name]).status_code == 200
    for name in ("\u0410na", "\u3164"):
        body = {"version": client.get(f"/api{page}").json()["version"], "action": "remove", "name": name}  # fmt: skip
        assert client.post(f"/api{page}/host", json=body, headers=seats["Ana"]).status_code == 200
    assert client.post(f"/api{page}/join", json={"name": "\u0391na"}).status_code == 422


def test_a_bot_that_is_thinking_at_shutdown_saves_nothing(open_room, tmp_path, monkeypatch):
    thinking, closed = threading.Event(), threading.Event()
    close = store.Store.close

    def think(room):
        thinking.set()
        closed.wait(20)

    async def close_and_linger(self):
        await close(self)
        closed.set()
        await asyncio.sleep(0.2)

    monkeypatch.setattr("croupier_web.rooms.moves.play_bot", think)
    monkeypatch.setattr(store.Store, "close", close_and_linger)
    with TestClient(create_app(tmp_path)) as client:
        room = open_room("Ana", client=client, bots=3)
        version = room.move("Ana", "deal")["version"]
        assert thinking.wait(20)
    with database(tmp_path) as connection:
        assert list(connection.execute("SELECT version FROM rooms")) == [(version,)]


def test_no_rooms_leaves_the_data_folder_alone(tmp_path, monkeypatch):
    monkeypatch.setattr("croupier_web.main.serve", lambda app, listener: None)
    assert main(["--port", "0", "--no-rooms", "--data", str(tmp_path / "rooms")]) == 0
    assert list(tmp_path.iterdir()) == []


def test_the_file_is_made_by_the_first_room_and_holds_no_token(client, open_room, tmp_path):
    client.get("/api/rooms/" + "a" * 24)
    assert [path.name for path in tmp_path.iterdir()] == [store.LOCK_NAME]
    room = open_room("Ana", "Bo")
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert room.id.encode() in stored
    assert not any(token.encode() in stored for token in room.tokens.values())
    if sys.platform != "win32":
        assert {path.stat().st_mode & 0o077 for path in tmp_path.iterdir()} == {0}


@pytest.mark.skipif(sys.platform == "win32", reason="needs permission bits")
@pytest.mark.parametrize(("others", "folder_mode"), [([], 0o700), (["notes.txt"], 0o755)])
def test_a_database_that_others_could_read_is_closed_to_them(tmp_path, others, folder_mode):
    path = tmp_path / store.FILE_NAME
    with closing(store.connect(path)):  # While it is open, its journals stay, as after a crash.
        for name in others:
            (tmp_path / name).touch()
        for entry in (tmp_path, *tmp_path.iterdir()):
            entry.chmod(0o755)
        store.connect(path).close()
        modes = {entry.name: entry.stat().st_mode & 0o077 for entry in tmp_path.iterdir()}
    ours = {f"{path.name}{suffix}": 0 for suffix in ("", "-wal", "-shm")}
    assert modes == ours | dict.fromkeys(others, 0o055)
    assert tmp_path.stat().st_mode & 0o777 == folder_mode


def test_without_rooms_nothing_is_stored_and_the_old_pages_work(tmp_path):
    with TestClient(create_app(tmp_path, rooms=False)) as client:
        assert client.post("/api/rooms", json={"game": "poker", "name": "Ana"}).status_code == 404
        assert client.get("/rooms").status_code == 404
        home = client.get("/").text
        assert "nothing is stored" in home
        assert "/rooms" not in home
        assert "Player 2 wins" in client.get("/poker?hand=2H3D5S9CKD&hand=2C3H4S8CAH").text
    assert list(tmp_path.iterdir()) == []


def test_a_migration_keeps_the_rooms_and_is_undone_if_it_fails(open_room, tmp_path, monkeypatch):
    with TestClient(create_app(tmp_path)) as client:
        room = open_room("Ana", client=client)
    step, schema = "ALTER TABLE rooms ADD note", len(store.MIGRATIONS)
    for script, status, version in [(f"{step}; FAIL", 503, schema), (step, 200, schema + 1)]:
        with monkeypatch.context() as patch:
            patch.setattr(store, "MIGRATIONS", [*store.MIGRATIONS, script])
            with TestClient(create_app(tmp_path)) as client:
                assert client.get(room.address).status_code == status
        with database(tmp_path) as connection:
            assert list(connection.execute("PRAGMA user_version")) == [(version,)]


@pytest.mark.parametrize("fault", ["a later release", "not a database", "file exists"])
def test_a_folder_that_cannot_be_used_is_one_line(tmp_path, capsys, fault):
    folder = tmp_path
    if fault == "a later release":
        with database(tmp_path) as connection:
            connection.execute("PRAGMA user_version = 99")
    else:
        (tmp_path / store.FILE_NAME).write_text("Dear diary, " * 50)
        folder = tmp_path / store.FILE_NAME if fault == "file exists" else tmp_path
    assert main(["--port", "0", "--data", str(folder)]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert fault in line


def test_two_apps_on_one_folder_never_undo_each_others_moves(open_room, tmp_path):
    room = open_room("Ana", "Bo")
    first, version = room.client, room.state()["version"]
    with TestClient(create_app(tmp_path)) as room.client:
        dealt = room.move("Ana", "deal")
    room.client = first
    assert room.post("move", "Ana", version=version, move="deal").status_code == 409
    assert room.state("Ana") == dealt


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a running process")
def test_a_full_disk_refuses_the_move_and_harms_nothing(open_room, start_server, tmp_path):
    import resource

    process, client = start_server()
    room, chance = open_room("Ana", "Bo", client=client), random.Random(1)
    _, hard = limit = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
    # The last write that fits is cut off in the middle of a page.
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (150_001, hard))
    for _ in range(100):
        before, move = room.state("Ana"), next_move(room.view(), chance)
        if (answer := room.try_move(*move)).status_code != 200:
            break
    assert answer.status_code == 503
    assert "nothing was changed" in answer.json()["message"]
    assert room.state("Ana") == before
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, limit)
    room.move(*move)
    after = room.state("Ana")
    process.kill()
    process.wait()
    _, room.client = start_server()
    assert room.state("Ana") == after
    assert after["version"] == before["version"] + 1


class Player(threading.Thread):
    """Plays every seat of a room as fast as it can, until the server dies."""

    def __init__(self, room, seed):
        super().__init__()
        self.room, self.chance = room, random.Random(seed)
        self.name_of_seat, self.answered, self.refusals = None, room.state(), []

    def run(self):
        with suppress(httpx2.TransportError):
            while True:
                name, move = next_move(self.answered["view"], self.chance)
                answer = self.room.post("move", name, version=self.answered["version"], move=move)
                if answer.status_code == 200:
                    self.name_of_seat, self.answered = name, answer.json()
                elif answer.status_code != 429:
                    self.refusals.append(answer.text)


@pytest.mark.exhaustive
def test_fifty_kills_lose_no_answered_move_and_no_chip(open_room, start_server, tmp_path):
    process, client = start_server()
    chance = random.Random(50)
    rooms = [open_room("Ana", "Bo", "Cy", game=game, client=client) for game in ("poker", "poker", "ceelo")]  # fmt: skip
    for kill in range(50):
        players = [Player(room, kill) for room in rooms]
        for player in players:
            player.start()
        threading.Event().wait(chance.uniform(0.02, 0.25))
        process.kill()
        process.wait()
        for player in players:
            player.join()
        process, client = start_server()
        for player in players:
            player.room.client = client
            state = player.room.state(player.name_of_seat)
            # The one move that was sent, but not yet answered, may have been saved.
            assert state == player.answered or state["version"] == player.answered["version"] + 1
            assert sum(player.room.ledger().values()) == 0
            assert player.refusals == []
    assert all(room.state()["version"] > 100 for room in rooms)
    with database(tmp_path) as connection:
        assert list(connection.execute("PRAGMA integrity_check")) == [("ok",)]
        [(hands,)] = connection.execute("SELECT count(*) FROM hands WHERE room = ?", (rooms[0].id,))
    view = rooms[0].view()
    assert hands == view["hand_number"] - bool(view["turn"])
