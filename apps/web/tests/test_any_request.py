"""What holds for every page: text stays text, limits are stated, and nothing is a server error."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battle_domain import Card, write_deck
from battle_domain.limits import MAX_FILE_BYTES
from croupier_web import limits
from croupier_web.http.links import pack

MARKUP = "\"'><img src=x>&{{7}}%s"
DECK = pack(write_deck([Card(MARKUP, 1, 5), Card("Imp", 2, 3)]))
SHOWDOWN = {"hands": ["2H 3D 5S 9C KD"]}


@pytest.mark.parametrize(
    "reach",
    [
        lambda visit: visit("/poker", hand=["AsAd", "KsKd"], name=[MARKUP, ""], board="2c7d9h"),
        lambda visit: visit("/poker", hand=["?? ??", ""], name=[MARKUP, ""], bet=[2, 1]),
        lambda visit: visit("/poker", hand=["AsAd", "KsKd"], bet=MARKUP),
        lambda visit: visit("/ceelo").press("Start", name=[MARKUP, ""], kind=["computer"] * 2),
        lambda visit: visit("/battle", seed=1, name=[MARKUP, ""], deck=DECK, round=1),
        lambda visit: visit("/battle/report", seed=1, deck=DECK),
    ],
)
def test_a_name_stays_text(visit, reach):
    page = reach(visit)
    assert "<img src=x>&{{7}}%s" in page.html.main.text
    assert "<img src=x" not in page.response.text
    assert "&amp;lt;" not in page.response.text
    assert set(page.html.find(property="og:description").attrs) == {"property", "content"}


@pytest.mark.parametrize("path", ["/", "/poker", "/ceelo", "/battle", "/battle/report", "/nowhere"])
def test_a_page_loads_only_our_own_files_under_a_strict_policy(client, visit, path):
    page = visit(path)
    policy = page.response.headers["content-security-policy"]
    assert policy.startswith("default-src 'none'")
    assert set(re.findall(r" ([^ ;]+)(?=;|$)", policy)) == {"'none'", "'self'"}
    assert not page.html.select("[style], style, script:not([src])")
    for element in page.html.select("script, link, img"):
        address = element.get("src") or element["href"]
        assert address.startswith("/static/")
        assert client.get(address).status_code == 200


def test_a_wrong_address_or_method_is_explained(client, visit):
    assert visit("/docs").text("h1") == "There is nothing at this address"
    answer = client.get("/api/poker/judge")
    assert (answer.status_code, answer.headers["allow"]) == (405, "POST")
    assert "GET" in answer.json()["message"]


@pytest.mark.parametrize("declared", [True, False])
@pytest.mark.parametrize(
    ("path", "limit"),
    [
        ("/api/poker/judge", limits.MAX_BODY_BYTES),
        ("/api/battle/deck", MAX_FILE_BYTES),
        ("/ceelo", limits.MAX_BODY_BYTES),
    ],
)
def test_a_body_past_its_limit_is_413(client, path, limit, declared):
    body = b"x" * (limit + 1)
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    answer = client.post(path, content=body if declared else iter([body]), headers=headers)
    assert answer.status_code == 413
    assert f"{limit:,} bytes" in answer.text


def test_a_link_past_its_limit_is_414(visit):
    page = visit("/poker", hand="A" * limits.MAX_LINK_LENGTH)
    assert page.response.status_code == 414
    assert "32,000 characters" in page.text("h1")


def test_a_link_cannot_unpack_past_its_limit(visit):
    page = visit("/ceelo", table=pack(b" " * (limits.MAX_UNPACKED_BYTES + 1)))
    assert "damaged or cut short" in page.text(".mistake")


def test_a_page_seats_only_so_many(client, visit):
    assert "at most 23" in visit("/poker", hand=[""] * 24).text("h1")
    assert "at most 23" in visit("/poker", hand=[""] * 23, do="add").text(".mistake")
    assert "at most 12" in client.post("/ceelo", data={"name": list("abcdefghijklm")}).text


WORDS = ["", "As Kd", "QhQd", "2c 7d 9h", "2s3s4s5s6s", "?? ??", "JJ", "5", "-1", "9" * 30, "razz"]
WORDS += ["deal", "add", "remove-0", "computer", "bank", "report", "again", DECK]
KEYS = ["hand", "board", "name", "bet", "variant", "dead", "dead_money", "allow_shared", "do"]
KEYS += ["table", "kind", "rules", "chips", "stake", "seed", "health", "round", "file", "lang"]
FIELDS = st.dictionaries(
    st.sampled_from(KEYS), st.lists(st.sampled_from(WORDS) | st.text(max_size=8), max_size=3)
)


@pytest.mark.parametrize(
    ("method", "path"),
    [("GET", "/poker"), ("GET", "/battle"), ("POST", "/ceelo"), ("POST", "/battle")],
)
@settings(max_examples=40)
@given(fields=FIELDS)
def test_no_form_is_a_server_error(client, monkeypatch, method, path, fields):
    # A process for each deck is slow, and would turn a crash in the reader into a refusal.
    monkeypatch.setattr("croupier_web.battle.files.in_own_process", lambda task: task())
    sent = {"params" if method == "GET" else "data": {"deck": DECK, **fields}}
    assert client.request(method, path, **sent).status_code in (200, 422)
