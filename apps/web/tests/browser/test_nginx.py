"""The manual's nginx configuration, run on loopback with a self-signed certificate."""

import re
import shutil
import socket
import ssl
import subprocess
from pathlib import Path

import httpx2
import openpyxl
import pytest

from croupier_web.limits import MAX_HISTORY_BYTES, MAX_LINK_LENGTH, ROOMS_A_CALLER

from .conftest import missing
from .firefox import wait_until

pytestmark = pytest.mark.exhaustive

MANUAL = Path(__file__).parents[4] / "docs" / "web.md"
TEMPORARY = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))  # fmt: skip


def two_free_ports():
    with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as other:  # fmt: skip
        return one.getsockname()[1], other.getsockname()[1]


def is_listening(port):
    with socket.socket() as caller:
        return caller.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("nginx")
    request = "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(request.split(), cwd=folder, check=True, capture_output=True)
    return folder


@pytest.fixture(scope="module")
def server(server, folder):
    """nginx, in front of the usual server. Only the ports and the certificate's folder are changed."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not program:
        missing("no nginx")
    [site] = re.findall(r"```nginx.*?\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    plain_port, port = two_free_ports()
    for theirs, ours in {
        "listen 80": f"listen 127.0.0.1:{plain_port}",
        "listen 443": f"listen 127.0.0.1:{port}",
        "http://127.0.0.1:8000": server,
        "/etc/letsencrypt/live/cards.example.org": str(folder),
    }.items():
        assert theirs in site
        site = site.replace(theirs, ours)
    whole = (
        f"daemon off; master_process off; pid nginx.pid; events {{}} http {{ {TEMPORARY} {site} }}"
    )
    (folder / "nginx.conf").write_text(whole)
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            wait_until(lambda: is_listening(port), "nginx to listen")
            yield f"https://127.0.0.1:{port}"
        finally:
            nginx.terminate()


@pytest.fixture
def caller(server, folder):
    """`caller("127.0.0.2")` is a program at that address."""

    def caller(address="127.0.0.1"):
        trusting = ssl.create_default_context(cafile=folder / "fullchain.pem")
        transport = httpx2.HTTPTransport(verify=trusting, local_address=address)
        return httpx2.Client(base_url=server, transport=transport, trust_env=False, timeout=30)

    return caller


def test_a_room_has_a_secure_link_and_cookie_and_live_events(open_tab, server, expect, button, submit):  # fmt: skip
    host = open_tab("/rooms", "phone", ignore_https_errors=True)
    submit(host, button(host, "Open the room"))
    invitation = host.locator(".invite a").get_attribute("href")
    assert invitation.startswith(f"{server}/rooms/")
    guest = open_tab(f"{invitation}?lang=en", "phone", ignore_https_errors=True)
    guest.fill("#name", "Bo")
    submit(guest, button(guest, "Sit down"))
    assert {(cookie["name"], cookie["secure"]) for cookie in guest.context.cookies()} == {("seat", True), ("rooms", True), ("lang", True)}  # fmt: skip
    expect(host.locator("#felt")).to_contain_text("Bo", timeout=10_000)


@pytest.mark.parametrize("script", [True, False])
def test_a_workbook_opens_at_its_long_link(open_tab, tmp_path, expect, script):
    book = openpyxl.Workbook()
    for row in [("name", "life", "damage"), *((f"Ogre {at}", at, 9 - at) for at in range(1, 9))]:
        book.active.append(row)
    book.save(tmp_path / "deck.xlsx")
    tab = open_tab("/battle?seed=1", ignore_https_errors=True, java_script_enabled=script)
    tab.set_input_files("#file", tmp_path / "deck.xlsx")
    tab.locator("form:has(#file) [type=submit]").first.click()
    tab.wait_for_url(lambda address: len(address) > 4_096)
    assert tab.reload().request.method == "GET"
    expect(tab.locator("main")).to_contain_text("Ogre")


def test_the_limits_on_links_and_uploads_are_the_apps_own(caller):
    with caller() as client:
        assert client.get(f"/poker?x={'a' * (MAX_LINK_LENGTH - 10)}").status_code == 200
        for size, words in ((-1, "no hand starts"), (1, "the request is too large")):
            content = b"a\n" * ((MAX_HISTORY_BYTES + 2 * size) // 2)
            answer = client.post("/api/poker/histories/read", content=content)
            assert words in answer.json()["message"]


def test_each_caller_has_their_own_limit_and_cannot_forge_an_address(caller):
    def opens(client, forged):
        headers = {"X-Forwarded-For": forged, "X-Real-IP": forged, "Forwarded": f"for={forged}"}
        return client.post("/api/rooms", json={"game": "ceelo", "name": "Ana"}, headers=headers)

    with caller("127.0.0.2") as greedy, caller("127.0.0.3") as other:
        answers = [opens(greedy, f"10.0.{at // 250}.{at % 250}") for at in range(ROOMS_A_CALLER[0] + 10)]  # fmt: skip
        assert "too many requests" in answers[-1].json()["message"]
        assert opens(other, "127.0.0.2").status_code == 200
