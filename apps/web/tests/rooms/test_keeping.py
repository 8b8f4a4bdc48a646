"""What a night produced stays until its host deletes it, however long ago and however full the server."""

import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest
from bs4 import BeautifulSoup
from fastapi.testclient import TestClient

from croupier_web.app import create_app
from croupier_web.main import main
from croupier_web.rooms import store
from croupier_web.rooms.live import Listener
from poker_domain import read_histories

DAY = 24 * 3600


def sql(folder, statement, *values):
    with closing(sqlite3.connect(folder / store.FILE_NAME)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def fill_to(client, share):
    """Move the limit, so that the rooms take this share of it."""
    space = client.app.state.rooms.space
    space.limit = space.store.used / share


def download(room, name, query=""):
    return room.client.get(f"{room.page}/hands.phhs{query}", headers=room.headers(name))


def test_a_room_is_whole_after_a_quiet_year(open_room, tmp_path):
    played, empty = open_room("Ana", "Bo"), open_room("Cy")
    played.play_hand()
    ledger = played.ledger()
    sql(tmp_path, "UPDATE rooms SET changed_at = ?", time.time() - 365 * DAY)
    with TestClient(create_app(tmp_path)) as played.client:
        open_room("Di", client=played.client)
        assert played.ledger() == ledger
        assert played.client.get(f"{played.page}/hands/1").status_code == 200
        assert played.client.get(empty.address).status_code == 200


def test_a_late_hand_drops_no_early_one(open_room, tmp_path):
    room = open_room("Ana", "Bo")
    room.play_hand()
    with closing(store.connect(tmp_path / store.FILE_NAME)) as connection:
        version = room.state()["version"] + 1
        assert store.write(connection, store.Save(room.id, version, "", True, (100_000, "")))
    assert sql(tmp_path, "SELECT number FROM hands") == [(1,), (100_000,)]


def test_only_the_host_deletes_a_room_and_nothing_of_it_stays(client, open_room, tmp_path):
    room, other = open_room("Anastasia", "Bo"), open_room("Cy")
    room.play_hand()
    statuses = [client.delete(room.address, headers=room.headers(name)).status_code for name in (None, "Bo")]  # fmt: skip
    assert statuses == [401, 403]
    from_elsewhere = room.headers("Anastasia") | {"Origin": "https://other.example"}
    assert client.delete(room.address, headers=from_elsewhere).status_code == 403
    assert client.delete(room.address, headers=room.headers("Anastasia")).status_code == 204
    assert [client.get(each.address).status_code for each in (room, other)] == [404, 200]
    assert sql(tmp_path, "SELECT count(*) FROM hands") == [(0,)]
    assert not any(b"Anastasia" in path.read_bytes() for path in tmp_path.iterdir())


@pytest.mark.parametrize(("game", "downloads"), [("poker", 2), ("ceelo", 1)])
def test_the_page_offers_downloads_and_asks_before_deleting(client, open_room, game, downloads):
    room = open_room("Ana", "Bo", game=game)
    if game == "poker":
        room.play_hand()
    address, host = f"{room.page}/delete", room.headers("Ana")
    assert address in client.get(room.page, headers=host).text
    assert address not in client.get(room.page, headers=room.headers("Bo")).text
    assert client.post(address, data={"confirmed": "on"}, headers=room.headers("Bo")).status_code == 403  # fmt: skip
    page = BeautifulSoup(client.post(address, headers=host).text, "html.parser")
    files = [client.get(a["href"], headers=host) for a in page.select("main a") if "Download" in a.text]  # fmt: skip
    assert ["Ana" in file.text for file in files] == [True] * downloads
    assert "has been deleted" in client.post(address, data={"confirmed": "on"}, headers=host).text
    assert client.get(room.page).status_code == 404


def test_the_hands_are_downloaded_as_their_player_saw_them(open_room, monkeypatch):
    room = open_room("Ana", "Bo")
    for _ in range(3):
        room.play_hand("fold")
    hands = [line.result for line in read_histories(download(room, "Bo").content)]
    assert [hand.id for hand in hands] == ["1", "2", "3"]
    assert sum(hand.net[hand.hero] for hand in hands) == room.ledger()["Bo"]
    assert not any(hand.hands[hand.seat_of("Ana")] for hand in hands)
    monkeypatch.setattr("croupier_web.rooms.pages.hands.HANDS_AT_A_TIME", 2)
    assert "Download hands 3 to 3" in room.client.get(f"{room.page}/hands").text
    assert [line.result.id for line in read_histories(download(room, None, "?first=3").content)] == ["3"]  # fmt: skip


def test_a_hand_that_phh_cannot_hold_is_downloaded_in_words(open_room):
    room = open_room("Ana", "Bo", wild="2")
    room.play_hand("fold")
    lines = download(room, "Ana").text.strip().splitlines()
    assert all(line.startswith("#") for line in lines)
    assert any("folds" in line for line in lines)
    assert any(room.view("Ana")["cards"][0] in line for line in lines)


def test_a_full_server_warns_first_and_deletes_nothing_played(client, open_room, caplog):
    room, old = open_room("Ana", "Bo"), open_room("Cy", "Di")
    for each in (room, *[old] * 8):
        each.play_hand("fold")
    assert "nearly full" not in client.get(room.page).text
    fill_to(client, 0.92)
    assert "nearly full" in client.get("/rooms").text
    room.move("Ana", "deal")
    assert "nearly full" in BeautifulSoup(client.get(room.page).text, "html.parser").find(id="log").text  # fmt: skip
    assert [record.getMessage().count("--space") for record in caplog.records] == [1]

    fill_to(client, 1)
    room.move(room.turn(), "fold")  # The hand in play is finished.
    for refused in (room.try_move("Ana", "deal"), client.post("/api/rooms", json={"game": "ceelo", "name": "Ed"})):  # fmt: skip
        assert refused.status_code == 503
        assert "Nothing is lost" in refused.json()["message"]
    assert client.get("/api/rooms/space").json()["level"] == "full"
    assert len(caplog.records) == 2
    assert len(list(read_histories(download(old, "Cy").content))) == 8

    client.delete(old.address, headers=old.headers("Cy"))
    room.move("Ana", "deal")


def test_rooms_in_which_nothing_was_played_never_lock_a_server(client, open_room, tmp_path):
    played, watched, *unplayed = [open_room("Ana", "Bo") for _ in range(30)]
    played.play_hand("fold")
    client.app.state.rooms.live[watched.id].listeners.append(Listener(None))
    sql(tmp_path, "UPDATE rooms SET changed_at = 0 WHERE id IN (?, ?, ?)", played.id, watched.id, unplayed[5].id)  # fmt: skip

    def kept():
        return [client.get(room.address).status_code == 200 for room in (played, watched, *unplayed)]  # fmt: skip

    fill_to(client, 0.92)
    open_room("Cy")
    assert kept() == [True] * 7 + [False] + [True] * 22
    fill_to(client, 1)
    for _ in range(40):
        newest = open_room("Cy", "Di")
    newest.play_hand("fold")
    assert kept() == [True] * 2 + [False] * 28


@pytest.mark.usefixtures("any_rate")
@pytest.mark.parametrize("game", ["poker", "ceelo"])
def test_a_room_takes_a_new_guest_every_week_for_years(open_room, game):
    room = open_room("Ana", "Bo", game=game)
    for week in range(110):
        assert room.join(f"Guest {week}").status_code == 200
        room.move(f"Guest {week}", "leave")
    room.move("Guest 0", "sit in")
    assert room.move("Ana", "deal")["view"]["turn"]
    assert len(room.ledger()) == 112


def test_a_second_server_is_refused_until_the_first_is_gone(start_server, tmp_path, capsys):
    process, _ = start_server()
    assert main(["--port", "0", "--data", str(tmp_path)]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert "another croupier-web is using this folder" in line
    process.kill()
    process.wait()
    process, _ = start_server()
    assert f"0.0 of the 2,000 MB allowed in {tmp_path}" in process.stdout.readline()


def test_an_app_that_another_program_serves_locks_its_folder_too(start_server, tmp_path):
    process, _ = start_server()
    with pytest.raises(store.FolderInUseError), TestClient(create_app(tmp_path)):
        pass
    process.kill()
    process.wait()
    command = [sys.executable, "-m", "croupier_web"]
    with TestClient(create_app(tmp_path)):
        second = subprocess.run([*command, "--port", "0", "--data", tmp_path], timeout=30)
    assert second.returncode == 2


def test_the_default_folder_is_locked_too(start_server, tmp_path, monkeypatch):
    monkeypatch.setattr("croupier_web.main.serve", lambda app, listener: None)
    monkeypatch.setenv("CROUPIER_DATA", str(tmp_path))
    process, _ = start_server()
    assert [main(["--port", "0", *more]) for more in ([], ["--no-rooms"])] == [2, 0]
    process.kill()
    process.wait()
    assert main(["--port", "0"]) == 0
