"""What the app does for a proxy. browser/test_nginx.py puts a real one in front of it."""

import random

import pytest

from croupier_web.http.proxy import LONGEST_LOCATION, visitor_of

from .conftest import Page

PROXIED = {"X-Forwarded-For": "203.0.113.7"}
NOISE = random.Random(0).randbytes(4_000).hex()
DECK = "name,life,damage,notes\n" + "".join(f"Ogre {at},3,2,{NOISE[at::8]}\n" for at in range(8))


def test_a_long_redirect_is_followed_for_a_proxy_and_for_nobody_else(client):
    def upload(headers):
        files = {"file": ("deck.csv", DECK.encode())}
        return client.post("/battle", data={"seed": "1"}, files=files, headers=headers, follow_redirects=False)  # fmt: skip

    location = upload({}).headers["location"]
    assert len(location) > LONGEST_LOCATION
    page = Page(client, upload(PROXIED))
    assert page.response.status_code == 200
    assert page.html.body["data-moved-to"] == location
    assert page.html.select_one("noscript meta")["content"] == f"0; url={location}"
    assert page.text("main") == Page(client, client.get(location)).text("main")


@pytest.mark.parametrize("address", ["/battle?", "/poker/?", "/poker/ranges/?"])
def test_no_route_gives_a_proxy_a_long_header(client, address):
    answer = client.get(f"{address}name={NOISE}", headers=PROXIED, follow_redirects=False)
    assert answer.status_code < 500
    assert sum(len(name) + len(value) for name, value in answer.headers.items()) < 4_000


def test_a_short_redirect_is_left_alone(client):
    assert client.get("/battle", headers=PROXIED, follow_redirects=False).status_code == 303


def test_one_home_is_one_visitor():
    hosts = ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "::ffff:192.0.2.1", "192.0.2.1", "192.0.2.2"]  # fmt: skip
    visitors = [visitor_of({"client": (host, 1)}) for host in hosts]
    assert [visitors.index(each) for each in visitors] == [0, 0, 2, 3, 3, 5]
